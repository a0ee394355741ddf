"""The lesson with no number stands alone, and is a built-in lesson everywhere."""

import csv
import json
import re

import pytest
from pypdf import PdfReader

import gametree as gt
from gametree.classroom.pages.exporting import _links
from gametree.course.lessons import built_in, contents, lesson_named
from gametree.course.lessons.question_file import Recipe
from gametree.games import follow
from tests.classroom.room.serving import Device, serving
from tests.questions import lesson_question, right_answer
from tests.scripted_class import answers_text, entry, handin, stored_key, write_files


def test_it_comes_first_and_the_others_keep_their_numbers():
    rows = re.findall(r"^\| (\d?) \| \[.+\]\((.+)\)", contents(""), re.MULTILINE)
    assert rows[:2] == [("", "one_period"), ("1", "01_strategy")] and rows[-1][0] == "6"
    assert [lesson_named(typed) for typed in ("one-period", 1)] == ["one_period", "strategy"]
    for typed in (0, "on"):
        with pytest.raises(gt.InputError, match="one_period"):
            lesson_named(typed)
    assert re.findall('href="(.+?)"', _links("one_period", "index.html")) == ["index.html"]
    assert "one_period" not in _links("strategy", "index.html")


def test_no_borrowed_text_leans_on_another_lesson():
    lesson = built_in("one_period")
    on_paper = [item for stage in lesson.stages for item, _ in stage.items]
    for recipe in (*lesson.questions.values(), *(i for i in on_paper if isinstance(i, Recipe))):
        texts = json.dumps({**recipe.keys, "like": ""}, ensure_ascii=False)
        assert not re.search(r"lesson|Monte Carlo|차시|지난|몬테카를로", texts), recipe.id
    assert lesson_question("one_period.compare").data["recall"] == "one_period.mine"


def test_what_the_teachers_notes_say():
    tree = lesson_question("one_period.worksheet").tree.root
    trace = gt.trace(gt.alphabeta, tree)
    cuts = [follow(tree, step.path).name for step in trace.steps if step.kind == "cut"]
    assert (trace.value, len(trace.leaves), cuts) == (11, 8, ["H", "M", "N", "K"])
    board = gt.TicTacToe(lesson_question("one_period.draw").data["board"])
    assert {move: gt.minimax(board.play(move)) for move in board.moves()} == {1: -1, 2: 1, 6: 0}


def test_from_its_sheet_and_its_room_to_the_gradebook(tmp_path):
    gt.make_sheets(["01 Ann"], "one_period", tmp_path / "paper", seed=1)
    key = stored_key(tmp_path / "paper")
    assert key["format"] == 3 and "questions" not in key  # as for any built-in lesson
    pages = PdfReader(tmp_path / "paper" / "handout" / "sheets.pdf").pages
    text = "".join(page.extract_text() for page in pages)
    assert "IV. Reflect" in text and "AB(n;" in text
    write_files(tmp_path / "in", {"a.json": handin(key["students"][0])})
    gt.mark(tmp_path / "paper", tmp_path / "in", tmp_path / "sheet.xlsx")

    question = lesson_question("one_period.worksheet")
    work = answers_text("one_period", ("01", "Ann"), [entry(question, right_answer(question))])
    with serving(tmp_path / "room") as room:
        ann = Device(room.students).sign_up("01", "Ann")
        assert ann.page.index("one_period.html") < ann.page.index("01_strategy.html")
        status, page = ann.get("one_period.html")
        assert status == 200 and b"depth-first search" in page
        assert ann.save(work) == 200
    gt.mark(tmp_path / "room", output=tmp_path / "lesson.xlsx")

    gt.gradebook([tmp_path / "sheet.xlsx", tmp_path / "lesson.xlsx"], tmp_path / "term.csv")
    _, row = csv.reader((tmp_path / "term.csv").read_text(encoding="utf-8-sig").splitlines())
    assert "Ann" in row and "missing" not in row
