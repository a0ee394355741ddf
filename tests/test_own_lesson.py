"""A teacher's own lesson, with no edit inside the package: shown, printed and marked."""

import csv
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import gametree as gt
from gametree.course.lessons import built_in
from gametree.language import using_language
from tests.browsing import press, show_widget, sign_in

QUIZ = """\
title = "Mid-term <b>"

[[question]]
name = "cuts"
kind = "prune"
tree = "[[3,12,8],[2,4,6],[14,5,2]]"
points = 7

[[question]]
like = "minimax.back_up"

[[question]]
kind = "choice"
prompt = "Can pruning change the root's value? #panic()"
options = ["Yes", "No"]
answer = 2

[[question]]
kind = "text"
prompt.en = "Why does the order of moves matter?"
prompt.ko = "수의 순서는 왜 중요할까요?"
points = 3
"""
# Worked out by hand: C is cut after its 2, and D reads all three leaves.
CUTS = {"cut:2.2": "1", "cut:2.3": "1", "value:": "3", "value:1": "3", "value:2": "≤2"}
CUTS["value:3"] = "2"


@pytest.fixture(autouse=True)
def quiz(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("quiz.toml").write_text(QUIZ, encoding="utf-8")


def marks(*arguments, **options):
    gt.mark(*arguments, output="marks.csv", replace=True, **options)
    return list(csv.DictReader(Path("marks.csv").read_text(encoding="utf-8-sig").splitlines()))


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


def test_it_is_answered_in_a_notebook_and_marked(page):
    assert len(gt.answer_sheet("quiz").data["exercises"]) == 4
    widget = show_widget(page, gt.exercise("quiz.q3"))
    press(widget, "Sign in")
    sign_in(page, "7", "")
    press(page, "Close")
    widget.get_by_label("Yes", exact=True).check()
    widget.get_by_role("button", name="Check").click()
    expect(widget.get_by_role("status")).to_contain_text("not the answer")
    widget.get_by_label("No", exact=True).check()
    widget.get_by_role("button", name="Check").click()
    expect(widget.get_by_role("status")).to_contain_text("Right")
    expect(widget.locator(".gt-saved")).to_contain_text("Saved")
    [row] = marks("quiz-7.answers.json", lesson="quiz.toml")
    assert (row["Total (12)"], row["Notes"]) == ("1", "")


def test_it_is_printed_and_its_key_marks_it_without_the_file():
    gt.make_sheets(["01 A", "02 B"], "quiz.toml", "out")
    sheets, key = text_of("out/handout/sheets.pdf"), text_of("out/teacher/key.pdf")
    assert "Mid-term <b>" in sheets and "#panic()" in sheets and "order of moves" in sheets
    assert "② No" in key and "Marks (15)" in key
    Path("quiz.toml").unlink()
    stored = json.loads(Path("out/teacher/key.json").read_text(encoding="utf-8"))
    first, second = stored["students"]
    assert first["questions"][1]["tree"] != second["questions"][1]["tree"]
    given = [CUTS, {}, {"choice": "b"}, {"text": "More is cut."}]
    answers = [{"question": q, "answer": a} for q, a in zip(first["questions"], given, strict=True)]
    handin = {"format": 1, "lesson": "quiz", "worksheet": first["worksheet"], "student": first}
    Path("a.json").write_text(json.dumps(handin | {"answers": answers}), encoding="utf-8")
    row, absent = marks("out", "a.json")
    assert (row["Total (12)"], row["Notes"], absent["Total (12)"]) == ("8", "", "")


def test_a_sample_of_key_format_2_still_opens():
    samples = Path(__file__).parent / "classroom"
    [row] = marks(samples / "format_2.key.json", samples / "format_2.handin.json")
    assert row["Total (12)"] == "12"


def test_a_lesson_in_which_nothing_varies_has_a_key():
    Path("one.toml").write_text('[[question]]\nkind = "text"\nprompt = "Why?"', encoding="utf-8")
    gt.make_sheets(3, "one.toml", "out")
    assert len(PdfReader("out/teacher/key.pdf").pages) == 1


def test_a_changed_answer_does_not_slip_into_an_existing_key():
    gt.make_sheets(1, "quiz", "out")
    Path("quiz.toml").write_text(QUIZ.replace("answer = 2", "answer = 1"), encoding="utf-8")
    with pytest.raises(gt.InputError, match="questions differ"):
        gt.make_sheets(1, "quiz", "out")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_it_reads_the_same_however_it_was_saved(encoding):
    Path("saved.toml").write_bytes(QUIZ.replace("\n", "\r\n").encode(encoding))
    gt.set_language("ko")
    assert gt.exercise("saved.q4").data["card"]["pose"]["prompt"] == "수의 순서는 왜 중요할까요?"


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("answer = 2", "answer = 3", "question 3: answer.* 2"),
        ("answer = 2", 'answer = "No"', "question 3: answer cannot be .*answer = 2"),
        ("answer = 2", "", "question 3: answer is missing"),
        ("answer = 2", "anwser = 2", "question 3: There is no key .anwser.* answer"),
        ('["Yes", "No"]', '["Yes"]', "question 3: Give from 2"),
        ('"prune"', '"prun"', "question 1: kind.*prune"),
        (QUIZ, '[[question]]\nkind = "order"\ntree = "[1,2]"', "question 1: A tree to order"),
        ("5,2]]", "5,2]", "question 1: .*closed"),
        ("points = 7", "points = -1", "question 1: points"),
        ("points = 7", "level = 2", "question 1: tree and level"),
        ("minimax.back_up", "minimax.backup", "question 2: .*nearest is .minimax.back_up"),
        ('like = "minimax.back_up"', 'name = "cuts"', "question 2: The name .cuts"),
        ('"Mid-term <b>"', "“Mid-term”", "line 1.*straight quotes"),
        (QUIZ, "", "from 1 to 100 questions"),
        (QUIZ, '[question]\nkind = "order"', r"\[\[question]]"),
        (QUIZ, QUIZ + '[[stage]]\nitems = ["cut"]', "stage 1: .*quiz.cuts"),
    ],
    ids=range(16),
)
def test_a_faulty_file_is_refused_with_the_place_and_the_remedy(right, wrong, said):
    Path("quiz.toml").write_text(QUIZ.replace(right, wrong), encoding="utf-8")
    with pytest.raises(gt.InputError, match=f"^quiz.toml: .*{said}"):
        gt.make_sheets(2, "quiz.toml", "out")
    assert not Path("out").exists()


def test_it_cannot_take_the_name_of_a_built_in_lesson():
    Path("quiz.toml").rename("minimax.toml")
    with pytest.raises(gt.InputError, match="rename"):
        gt.answer_sheet("minimax.toml")


def test_an_exercise_written_in_a_cell_diagnoses_and_is_marked_with_its_lesson(page):
    gt.answer_sheet("minimax")
    keys = {"kind": "choice", "prompt": "Who wants it small?", "options": ["MAX", "MIN"]}
    widget = show_widget(page, gt.exercise(**keys, answer=2, points=3, title="Sides"))
    press(widget, "Sign in")
    sign_in(page, "7", "")
    press(page, "Close")
    widget.get_by_label("MIN", exact=True).check()
    press(widget, "Check")
    expect(widget.get_by_role("status")).to_contain_text("Right")
    expect(widget.locator(".gt-saved")).to_have_text("Saved")
    [row] = marks("minimax-7.answers.json")
    assert (row["7. Sides (3)"], row["Notes"]) == ("3", "")

    pruning = gt.exercise(kind="prune", tree=gt.NumberTree("[[3,12,8],[2,4,6],[14,5,2]]"))
    uncut = {name: text.lstrip("≤") for name, text in CUTS.items() if "value" in name}
    assert pruning.on_check(0, uncut)["mistake"] == "never_cuts"
    assert gt.exercise(like="alpha_beta.prune3", points=2).has_variants
    for faulty in ({}, {"kind": "prune", "tre": "[1,2]"}, keys):
        with pytest.raises(gt.InputError):
            gt.exercise(**faulty)


def test_an_exam_has_only_its_questions():
    staged = QUIZ + '[[stage]]\nintro = "How to"\nsteps = "alphabeta"\nitems = ["cuts"]'
    Path("quiz.toml").write_text(staged, encoding="utf-8")
    for exam in (False, True):
        gt.make_sheets(1, "quiz.toml", f"out{exam}", exam=exam)
        text = text_of(f"out{exam}/handout/sheets.pdf")
        assert ["How to" in text, "return β" in text, "[7 marks]" not in text] == [not exam] * 3
    assert gt.preview_exam(QUIZ).pictures[0].startswith(b"\x89PNG")


def test_an_exam_prints_what_a_teacher_changed_in_a_copy_of_a_built_in_file():
    ours = 'prompt.ko = "체스 프로그램에는'
    copy = built_in("game_trees").source.replace(ours, 'prompt.ko = "바둑 프로그램에는')
    copy += '[[question]]\nname = "more"\nlike = "strategy.opening"\n[[stage]]\nitems = ["more"]'
    Path("copy.toml").write_text(copy, encoding="utf-8")
    with using_language("ko"):
        gt.make_sheets(1, "copy.toml", "out", exam=True)
    text = "".join(text_of("out/handout/sheets.pdf").split())
    assert "바둑프로그램에는" in text and "체스프로그램에는" not in text
    assert "아홉칸모두비긴다" in text
