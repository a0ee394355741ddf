"""A Korean exam ends its sentences as a test does, and leaves the teacher's own as they are."""

import re
from pathlib import Path

import pytest
from pypdf import PdfReader

import gametree as gt
from gametree.course.lessons import LESSONS

POLITE = r"봅시다|까요|니다|니까\?|나요|가요"
OWN = ["순서가 왜 중요할까요? 써 봅시다.", "옳은 것을 골라 봅시다.", "달라집니다.", "같습니다."]
QUIZ = f"""
[[question]]
kind = "prune"
level = 3

[[question]]
kind = "round"

[[question]]
like = "strategy.mine"

[[question]]
like = "minimax.back_up"
prompt = "{OWN[0]}"

[[question]]
kind = "choice"
prompt.ko = "{OWN[1]}"
options = ["{OWN[2]}", "{OWN[3]}"]
answer = 2
"""


def printed(lesson, folder, **options):
    """The paper's text, without the spaces that a PDF does not keep."""
    gt.set_language("ko")
    gt.make_sheets(1, lesson, folder, seed=1, **options)
    pages = PdfReader(folder / "handout" / "sheets.pdf").pages
    return squeezed("".join(page.extract_text() for page in pages))


def squeezed(text):
    return re.sub(r"[\s\u2060]", "", text)


@pytest.mark.parametrize("lesson", LESSONS)
def test_no_built_in_question_keeps_a_worksheets_ending(lesson, tmp_path):
    assert not re.findall(f".{{0,12}}(?:{POLITE})", printed(lesson, tmp_path, exam=True, level=3))


def test_on_paper_and_on_the_page_only_the_teachers_text_is_left(tmp_path, page):
    quiz = tmp_path / "quiz.toml"
    quiz.write_text(QUIZ, encoding="utf-8")
    paper = printed(quiz, tmp_path / "exam", exam=True)
    page.goto(next(Path(tmp_path, "exam", "handout", "pages").iterdir()).as_uri())
    page.get_by_text(OWN[3]).wait_for()
    for text in (paper, squeezed(page.inner_text("body"))):
        assert all(squeezed(own) in text for own in OWN)
        assert all(ours in text for ours in ("β를쓰시오.", "가지치기하시오.", "몇개인가?"))
        assert re.findall("봅시다|까요", text) == ["까요", "봅시다", "봅시다"]
    worksheet = printed(quiz, tmp_path / "worksheet")
    assert "β를써봅시다." in worksheet and "시오" not in worksheet
