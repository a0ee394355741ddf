import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import gametree as gt
from gametree.course.exercise import Exercise
from gametree.course.lessons import find_recipe
from gametree.course.questions.marking import judge, scheme_for
from gametree.course.work.answers_file import Student, read_answers
from gametree.course.work.folder import Worksheet
from gametree.widgets.hosts.page import page_data
from tests.browsing import (
    PATIENCE,
    export_notebook,
    open_page,
    press,
    serious_faults,
    show_widget,
    sign_in,
)
from tests.questions import IDS, entries_in, lesson_question, right_answer
from tests.scripted_class import answers_text, entry, mistaken_answers

SHEET = Worksheet("w", Student("07", "Student A"))


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(folder):
    [path] = folder.glob("*.answers.json")
    return read_answers(path.read_bytes(), path.name)


def test_every_exercise_is_plain_data_and_writes_nothing(tmp_path):
    for id in IDS:
        widget = gt.exercise(id)
        assert (
            json.loads(json.dumps(widget.data, allow_nan=False))["title"] == find_recipe(id).title
        )
        assert widget.respond("read", {"known": {}}) == {"reply": {}}
    assert list(tmp_path.iterdir()) == []


def test_a_handout_holds_no_answer():
    for id in IDS:
        question = lesson_question(id)
        page = json.dumps(page_data(Exercise(question, sheet=SHEET)), ensure_ascii=False)
        assert not any(line in page for line in scheme_for(question)["solution"])
        assert '"help": null' in page
    model = right_answer(lesson_question("strategy.mine"))["text"]
    assert model not in json.dumps(page_data(gt.exercise("strategy.mine")))


def enter(widget, question, answer):
    """Give an answer through the controls, as a student with a mouse would."""
    for field in sorted(answer, key=len):
        if field.startswith("board:"):
            widget.locator(f'[data-field="{field}"]').click()
    for field, text in answer.items():
        if field == "move" and "tree" not in question.data:
            press(widget, f"{'square' if 'board' in question.data else 'column'} {text}")
        elif field in ("choice", "move", "stop", "final"):
            widget.locator(f'input[type=radio][value="{text}"]').nth(-(field == "final")).check()
        elif not field.startswith("board:"):
            widget.locator(f'[data-field="{field}"]').fill(text)


@pytest.mark.parametrize(
    "id",
    [
        "strategy.fork",
        "minimax.back_up",
        "minimax.best_move",
        "minimax.board",
        "alpha_beta.bound",
        "monte_carlo.round",
        "four_in_a_row.block",
    ],
)
@pytest.mark.parametrize("host", ["in_a_page"], indirect=True)  # no kind knows its host
def test_each_kind_can_be_answered(host, id):
    question, widget = lesson_question(id), host.show(f"gt.exercise({id!r})")
    enter(widget, question, right_answer(question))
    press(widget, "Check")
    expect(widget.get_by_role("status")).to_contain_text("✓ Right!")
    expect(widget).to_contain_text("Saved")
    [kept] = entries_in(host.answers())
    assert judge(question, kept.answer).right
    assert host.faults() == []


def test_ordering(page):
    tree = {"tree": [[9, 1], [7, 5]], "root": "max"}
    question = replace(lesson_question("alpha_beta.order"), data=tree)
    widget = show_widget(page, gt.exercise(question))
    press(widget, "Swap: B, C")
    press(widget, "Check")
    expect(widget.get_by_role("status")).to_contain_text("Which leaf of B")
    press(widget, "Swap: leaf 9, leaf 1")
    press(widget, "Check")
    expect(widget.get_by_role("status")).to_contain_text("reads only 3 of the 4")


def test_hints_lead_to_a_solution_that_leaves_the_answer_alone(host):
    widget = host.show("gt.exercise('alpha_beta.prune3')", "ko", dark=True)
    root = widget.get_by_label("A: 값")
    root.fill("99")
    press(widget, "≤")
    for name in ("힌트 1/3", "힌트 2/3", "힌트 3/3", "풀이 보기"):
        press(widget, name)
    expect(root).to_have_value(right_answer(lesson_question("alpha_beta.prune3"))["value:"])
    assert host.faults() == []
    press(widget, "내 답으로 돌아가기")
    expect(root).to_have_value("≤99")
    press(widget, "비슷한 문제")
    expect(root).to_have_value("")
    widget.locator('[data-node="30"]').click()
    expect(widget).to_contain_text("저장했습니다")
    first, second = entries_in(host.answers())
    assert (first.answer, first.solution) == ({"value:": "≤99"}, True)
    assert second.question == lesson_question("alpha_beta.prune3", 1)
    assert second.answer == {"cut:2.2.2.2": "1"}
    press(widget, "처음 문제로")
    expect(root).to_have_value("≤99")


def test_a_handout_only_records(page, tmp_path):
    widget = show_widget(page, Exercise(lesson_question("strategy.opening"), sheet=SHEET))
    widget.get_by_label("All nine").check()
    expect(widget).to_contain_text("Saved")
    expect(widget.get_by_role("button")).to_have_count(0)
    assert entries_in(saved(tmp_path))[0].answer == {"choice": "d"}


def test_the_last_question_shows_the_first_answer_again(page, tmp_path):
    text = "<b>Centre</b> first"
    first = answers_text(
        "strategy", ("1", "A"), [entry(lesson_question("strategy.mine"), {"text": text})]
    )
    (tmp_path / "my copy.answers.json").write_text(first, encoding="utf-8")
    widget = show_widget(page, gt.exercise("monte_carlo.compare"))
    press(widget, "Sign in")
    press(page.get_by_role("dialog"), "1 A")
    assert serious_faults(page) == []
    press(page, "Close")
    expect(page.locator("blockquote")).to_contain_text(text)


def test_a_wrong_answer_is_corrected_by_keyboard_and_outlives_the_kernel(page, jupyter):
    folder = jupyter.folder / "pruning"
    folder.mkdir()
    jupyter.write(
        "pruning/work.ipynb",
        'import gametree as gt; gt.answer_sheet("alpha_beta")',
        'gt.exercise("alpha_beta.prune1")',
    )
    jupyter.open(page, "pruning/work.ipynb")
    question, keys = lesson_question("alpha_beta.prune1"), page.keyboard
    sheet, widget = page.locator(".gt-answer-sheet"), page.locator(".gt-exercise")
    sign_in(sheet, "07", "학생07")
    expect(widget).to_contain_text("07 학생07")
    enter(widget, question, mistaken_answers(question)["never_cuts"])
    press(widget, "Check")
    expect(widget.get_by_role("status")).to_contain_text("That is good minimax, but it reads every")

    # From here on, keys only: back through the five boxes, and into the tree.
    right, rows = right_answer(question), question.data["tree"]
    for path in ("", "4", "3", "2", "1"):
        keys.press("Shift+Tab")
        keys.type(right[f"value:{path}"].replace("≤", "<="))
    for key in ("Shift+Tab", "ArrowDown", *["ArrowLeft"] * 2):
        keys.press(key)
    for move, row in enumerate(rows, 1):
        for leaf in range(1, len(row) + 1):
            if f"cut:{move}.{leaf}" in right:
                keys.press("Space")
            keys.press("ArrowRight")
    for key in ("Tab", *["Enter"] * 6):
        keys.press(key)
    expect(widget.get_by_role("status")).to_contain_text("✓ Right!")
    expect(widget.locator(".gt-saved")).to_have_text("Saved")

    jupyter.restart(page)
    jupyter.run_all(page)
    expect(widget.get_by_role("status")).to_contain_text("✓ Right!")
    expect(widget.get_by_label("A: value")).to_have_value(right["value:"])
    expect(sheet.get_by_role("status")).to_have_text("Exercises done: 1 / 6")  # one is optional
    [kept] = entries_in(saved(folder))
    assert (kept.answer, judge(question, kept.first).mistake) == (right, "never_cuts")


@pytest.mark.thorough
def test_a_reload_brings_back_the_last_tree_with_its_diagnosis(page, tmp_path):
    open_page(
        page, export_notebook(tmp_path, 'import gametree as gt\ngt.exercise("minimax.back_up")')
    )
    widget, question = page.locator(".gt-exercise"), lesson_question("minimax.back_up", 1)
    press(widget, "Another like this")
    expect(widget.get_by_text("Back to the first one")).to_be_enabled(timeout=PATIENCE)
    enter(widget, question, right_answer(question) | {"value:": "99"})
    press(widget, "Check")
    expect(widget.get_by_role("status")).to_contain_text("✗")
    diagnosis = widget.get_by_role("status").text_content()
    expect(widget.locator(".gt-saved")).to_contain_text("Saved")
    page.reload()
    expect(widget.get_by_role("status")).to_have_text(diagnosis, timeout=PATIENCE)
    expect(widget.get_by_label("A: value")).to_have_value("99")


def test_a_hint_leaves_the_diagnosis_in_sight(host):
    widget = host.show('gt.exercise("alpha_beta.needed")')
    widget.get_by_role("radio", name="3").check()
    press(widget, "Check")
    press(widget, "Hint 1/1")
    expect(widget).to_contain_text("Cover one leaf")
    expect(widget.get_by_role("status")).to_contain_text("Before the first leaf")


def test_a_verdict_that_comes_after_the_answer_has_changed_is_dropped(page):
    widget = show_widget(page, gt.exercise("alpha_beta.needed"))
    widget.get_by_role("radio", name="9").check()
    widget.evaluate("w => ['.gt-main', 'input'].forEach((s) => w.querySelector(s).click())")
    expect(widget.locator(".gt-saved")).to_contain_text("Saved")
    expect(widget.get_by_role("status")).to_have_text("")
