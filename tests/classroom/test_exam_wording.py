"""A Korean exam ends its sentences as a test does, and leaves the teacher's own as they are."""

import re
from pathlib import Path

import pytest
from pypdf import PdfReader

import gametree as gt
from gametree.classroom.sheets.exam_wording import as_in_a_test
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


@pytest.mark.parametrize(
    ("worksheet", "test"),
    [
        ("X가 둘 차례입니다. 값을 써 봅시다.", "X가 둘 차례이다. 값을 쓰시오."),
        ("값을 구해 봅시다. 다시 세어 봅시다.", "값을 구하시오. 다시 세어 보시오."),
        ("몇 개일까요? 어디가 좋을까요?", "몇 개인가? 어디가 좋은가?"),
        ("어디서 멈출까요? 왜 필요할까요?", "어디서 멈추는가? 왜 필요한가?"),
        ("알 수 있을까요? 왜 가지 않을까요?", "알 수 있는가? 왜 가지 않는가?"),
        ("먼저 둡니다. 읽습니다. 끝났습니다. 없습니다.", "먼저 둔다. 읽는다. 끝났다. 없다."),
        ("≥5와 같이 씁니다. 써도 됩니다(예: 5).", "≥5와 같이 쓰시오. 써도 된다(예: 5)."),
        ("승률이 가장 높습니다. 진 판이 적습니다.", "승률이 가장 높다. 진 판이 적다."),
        ("Which square is best?", "Which square is best?"),
    ],
)
def test_the_endings(worksheet, test):
    assert as_in_a_test(worksheet) == test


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
