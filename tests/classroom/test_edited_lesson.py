"""A teacher edits their edition, and the students' notebook, the plan and the marks follow."""

import copy
import json
import shutil
import unicodedata

import nbformat
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import gametree as gt
from gametree.classroom.pages.editing import students_text
from gametree.classroom.record import Record
from gametree.classroom.room.lessons import Lessons
from gametree.course.lessons import LESSONS, shipped_folder
from gametree.course.lessons.outline import Outline, shipped_outline
from tests.browsing import download, sign_in, start_lesson
from tests.classroom.editions import SIDES, add_after, place_of, saved, small_edition
from tests.classroom.teaching import csv_rows, replying
from tests.questions import IDS, lesson_question, right_answer
from tests.scripted_class import answers_text, entry, write_files


@pytest.fixture
def mine(tmp_path):
    return small_edition(tmp_path)


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(pdf).pages]


def test_no_teachers_cell_reaches_a_student_however_it_was_copied(mine, tmp_path):
    note, solution = (mine.cells[place_of(mine, f"SECRET {what}")] for what in ("note", "sol"))
    add_after(mine, "two bags", note.source, "markdown")  # pasted as text, which has no tag
    add_after(mine, "two bags", solution.source)
    add_after(mine, "two bags", "#교사용: 내 풀이\nSECRET = 1")
    add_after(mine, "two bags", unicodedata.normalize("NFD", "# 교사용\nSECRET = 2"))
    mine.cells.append(copy.deepcopy(solution))
    solution.source = "def stub():\n    return 'SECRET, typed over ours'"
    mine.cells[place_of(mine, "needed")].source += f"\n\n{mine.cells[-1].source}"  # merged
    heading = mine.cells[place_of(mine, "by hand")]
    heading.source += "\n\n> SECRET ![](attachment:key.png)\nand SECRET still\n\nGo left first."
    heading.attachments = {"key.png": {"image/png": "SECRET"}}
    mine.cells[1].outputs = [nbformat.v4.new_output("stream", text="SECRET result")]
    mine.metadata.widgets = {"state": "SECRET"}
    outline = Outline(mine, tmp_path / "mine.ipynb")
    text = students_text(outline)
    assert "SECRET" not in text and "Main path" not in text and outline.added_cells == []
    assert text.count("return ...") == 1 and "Go left first." in text and "needed" in text


def test_a_quotation_in_a_notebook_that_is_not_our_edition_is_for_students(tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell("> Know thyself")])
    assert "Know thyself" in students_text(Outline(notebook, tmp_path / "mine.ipynb"))


def test_the_teacher_is_asked_about_a_cell_that_they_added(mine, tmp_path):
    add_after(mine, "two bags", "The answer is 9.", "markdown")
    file = saved(mine, tmp_path / "mine.ipynb")
    with replying("2"), pytest.raises(gt.InputError, match="begin a note with “>”"):
        gt.export(file, tmp_path / "students.ipynb")
    assert not (tmp_path / "students.ipynb").exists()
    with pytest.raises(gt.InputError, match="your own notebook"):
        gt.export(file, file, replace=True)


def test_two_exercises_of_one_name_are_refused_by_their_cells(mine, tmp_path):
    add_after(mine, "prune1", 'gt.exercise("alpha_beta.needed")')
    with pytest.raises(gt.InputError, match=r"Cell 9 of mine.*alpha_beta\.needed.*cell 6"):
        gt.export(saved(mine, tmp_path / "mine.ipynb"), tmp_path / "students.ipynb")


def test_the_plan_has_its_minutes_worked_out_afresh(mine, tmp_path):
    assert "Main path, 7.5 min" in mine.cells[place_of(mine, "Main path")].source
    del mine.cells[place_of(mine, "prune1")]
    add_after(mine, "needed", SIDES)
    add_after(mine, "needed", " ".join(["word"] * 237), "markdown")
    add_after(mine, "by hand", f"> {'A long note. ' * 900}", "markdown")
    gt.export(saved(mine, tmp_path / "mine.ipynb"), tmp_path / "plan.pdf")
    plan = " ".join(pages_of(tmp_path / "plan.pdf"))
    # 240 words at 120 a minute, our 2 minutes, and 1.5 for a choice.
    assert "Open: two bags (5.5 min)" in plan and "Apply: by hand (0.5 min)" in plan
    assert "Extension (optional, 10.5 min)" in plan and plan.count("Main path") == 1
    assert "Open 5.5 · Apply 0.5" in plan and "Exercise: Sides" in plan and "Pruning" not in plan
    assert "SECRET note" in plan and plan.count("long") == 900


def test_no_heading_of_a_plan_is_repeated_on_its_next_page(tmp_path):
    pages = pages_of(gt.export("one_period", tmp_path / "plan.pdf").files[0])
    stages = shipped_outline("one_period").stages[1:]
    assert len(pages) > 1 and [" ".join(pages).count(stage) for stage in stages] == [1] * 4


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_built_in_lesson_lists_every_exercise_that_it_calls(lesson):
    listed = [each.id for each in shipped_outline(lesson).exercises(lesson)]
    text = (shipped_folder() / f"{LESSONS[lesson]}.ipynb").read_text(encoding="utf-8")
    assert len(listed) == text.count("gt.exercise(") and set(listed) <= set(IDS)


@pytest.mark.xdist_group("in_jupyter")
@pytest.mark.thorough
def test_in_jupyter_the_list_and_the_marks_follow_the_edit(mine, page, jupyter, tmp_path):
    del mine.cells[place_of(mine, "prune1")]
    add_after(mine, "needed", SIDES)
    add_after(mine, "Extension", 'gt.exercise("minimax.open_lines")')  # another lesson's
    add_after(mine, "two bags", "Take your time.", "markdown")
    shutil.copy(saved(mine, tmp_path / "mine.ipynb"), jupyter.folder / "left here.ipynb")
    said = gt.export(tmp_path / "mine.ipynb", jupyter.folder / "today.ipynb")
    assert "Students will see what you have added: cell 6, “Take your time.”" in repr(said)
    jupyter.open(page, "today.ipynb", run=False)
    refused = page.request.get(f"{jupyter.address}/files/left here.ipynb")
    assert refused.status == 403 and "SECRET" not in refused.text()
    start_lesson(page)
    sheet = page.locator(".gt-answer-sheet")
    expect(sheet.locator(".gt-chips li")).to_contain_text(["The leaf", "Sides", ", optional"])
    expect(sheet.get_by_role("status")).to_have_text("Exercises done: 0 / 2")
    sign_in(sheet, "41", "Edited")
    page.get_by_label("MIN", exact=True).check()
    expect(page.locator(".gt-exercise .gt-saved").nth(1)).to_have_text("Saved")
    assert page.evaluate("jupyterapp.shell.currentWidget.model.getMetadata('gametree').lesson")
    download(sheet).save_as(tmp_path / "in" / "a.json")
    for file in jupyter.folder.glob("*Edited.answers.json"):
        file.unlink()
    gt.mark(tmp_path / "in", output=tmp_path / "marks.csv")
    head, row = csv_rows(tmp_path / "marks.csv")
    assert row[head.index("Total (4)")] == "3" and "Pruning" not in " ".join(head)


def test_work_on_an_exercise_that_is_removed_counts_again_when_it_is_put_back(mine, tmp_path):
    questions = map(lesson_question, ["alpha_beta.needed", "alpha_beta.prune1"])
    answers = [entry(question, right_answer(question)) for question in questions]
    write_files(tmp_path / "in", {"a.json": answers_text("alpha_beta", ("1", "Ann"), answers)})
    whole = saved(mine, tmp_path / "whole.ipynb")
    del mine.cells[place_of(mine, "prune1")]
    for lesson, total in ((saved(mine, tmp_path / "short.ipynb"), "1"), (whole, "6")):
        gt.mark(tmp_path / "in", output=tmp_path / "marks.csv", lesson=lesson, replace=True)
        head, row = csv_rows(tmp_path / "marks.csv")
        assert row[head.index(f"Total ({total})")] == total
    record = Record(tmp_path / "marks.gametree.sqlite")
    assert Lessons(record, tmp_path, "").own == []  # marking by it shows students nothing of it


@pytest.mark.parametrize(
    "forged", [7, "ab", [[1]], [[[], 2, 3, 4]], [["alpha_beta.x", "", 0, "["]]]
)
def test_a_damaged_list_in_a_hand_in_stops_no_marking(tmp_path, forged):
    question = lesson_question("alpha_beta.needed")
    file = json.loads(answers_text("alpha_beta", ("1", "A"), [entry(question, {"choice": "a"})]))
    file["designs"] = [{"design": "exercises", "value": forged, "shown": ""}]
    write_files(tmp_path / "in", {"a.json": json.dumps(file)})
    assert "1 of 1" in str(gt.mark(tmp_path / "in", output=tmp_path / "marks.csv"))
