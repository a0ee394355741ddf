"""Lessons in a real Jupyter, on a slow PC, through restarts and into the next day.

GAMETREE_SLOW_RUNS=10 opens every lesson that many times, in JupyterLab and in Notebook 7.
"""

import os
import re

import nbformat
import pytest
from playwright.sync_api import expect

import gametree as gt
from gametree.course.lessons import LESSONS
from gametree.course.work import folder
from tests.browsing import (
    PATIENCE,
    offline_page,
    press,
    run_gametree,
    show_widget,
    sign_in,
    start_lesson,
)
from tests.course.shared_pc import JupyterRoom

RUNS = int(os.environ.get("GAMETREE_SLOW_RUNS", 0))
SLOW = [(name, view, n) for n in range(RUNS) for name in LESSONS for view in ("lab", "notebooks")]
# Each widget asks Python for something that does not exist, as only Python can say that.
ASK_ALL = """() => Promise.all([...document.querySelectorAll(".gt-widget")].map((root) =>
  root.host.ask("nothing").catch((error) => error.message)))"""


@pytest.mark.parametrize(("lesson", "view", "run"), SLOW or [("alpha_beta", "lab", 0)])
def test_it_opens_on_a_game_on_a_slow_pc_and_all_answer(page, jupyter, lesson, view, run):
    name = f"{LESSONS[lesson]}.ipynb"
    source = (jupyter.folder / name).read_text(encoding="utf-8")
    (jupyter.folder / f"{view}{run}{name}").write_text(source, encoding="utf-8")
    jupyter.open(page, f"{view}{run}{name}", run=False, view=view)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 6})
    expect(page.locator(".gt-widget").first).to_be_in_viewport(ratio=0.9, timeout=3 * PATIENCE)
    calls = "answer_sheet|exercise|play|explore|path_game|build_strategy|tune_weights|step_through"
    calls += "|hidden_leaves|random_games"
    code = "".join(c.source for c in nbformat.reads(source, 4).cells if c.cell_type == "code")
    count = len(re.findall(rf"gt\.({calls}|check|enter|practise|experiment)\(", code))
    expect(page.locator(".gt-widget")).to_have_count(count, timeout=3 * PATIENCE)
    assert all("on_nothing" in reply for reply in page.evaluate(ASK_ALL))
    expect(page.locator(".gt-exercise [inert], .gt-waiting:not(:empty)")).to_have_count(0)
    expect(page.get_by_role("button", name="Start the lesson")).to_be_in_viewport()
    expect(page.locator(".jp-CodeCell:has(.gt-exercise) .jp-InputArea:visible")).to_have_count(0)
    expect(page.locator(".gt-chips").last).to_have_css("list-style-type", "none")
    expect(page.locator(".gt-work").first).to_have_css("display", "grid")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")


SLOW_SCRIPT = """from gametree.widgets.hosts import jupyter
def slow_once(*scripts, linked=jupyter.linked_script):
    jupyter.linked_script = linked
    return "await new Promise((go) => setTimeout(go, 2500));" + linked(*scripts)
jupyter.linked_script = slow_once"""
LOST_REQUEST = """from gametree.widgets.hosts.jupyter import View
def deaf_once(*request, answer=View._answer, missed=[]):
    View._answer = answer
    answer(*request) if missed else missed.append(request)
View._answer = deaf_once"""


@pytest.mark.parametrize("mishap", [SLOW_SCRIPT, LOST_REQUEST], ids=["slow script", "lost request"])
def test_a_widget_still_answers(in_jupyter, mishap):
    board = in_jupyter.show(f"{mishap}\ngt.play(opponent='friend')")
    press(board, "square 5")
    expect(board.get_by_role("button", name="square 5, X")).to_be_visible()


def test_an_answer_given_after_a_restart_is_not_called_saved_until_it_is(page, jupyter):
    room = JupyterRoom(page.context, jupyter, "restarted")
    tab = room.tab()
    sign_in(tab.sheet, "01", "Ann")
    jupyter.restart(tab.page, clear=False)
    tab.write("typed with no Python", wait=False)
    expect(tab.exercises.first.locator(".gt-saved")).to_have_text("Not saved yet")
    expect(tab.exercises.first).to_contain_text("Python has stopped")
    expect(tab.essay).to_have_value("typed with no Python")
    assert room.stored(tab) == {}
    jupyter.run_all(tab.page)
    expect(tab.exercises.first.locator(".gt-saved")).to_have_text("Saved")
    assert "typed with no Python" in room.stored(tab)["strategy-01-Ann.answers.json"]


def test_a_file_that_is_locked_for_a_moment_is_not_split(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    read, is_locked = folder._stamp_once, False

    def as_on_windows(*file):
        if is_locked:
            raise PermissionError(13, "in use")
        return read(*file)

    monkeypatch.setattr(folder, "_stamp_once", as_on_windows)
    for text, is_locked in (("first", False), ("second", True)):
        widget = show_widget(page, gt.exercise("strategy.mine"))
        press(widget, "Sign in")
        sign_in(page, "01", "Ann")
        press(page, "Close")
        widget.locator("textarea").fill(text)
        expect(widget.locator(".gt-saved")).to_have_text("Not saved yet" if is_locked else "Saved")
    is_locked = False
    expect(widget.locator(".gt-saved")).to_contain_text("Two versions")
    [file] = tmp_path.glob("*.json")
    assert all(text in file.read_text(encoding="utf-8") for text in ("first", "second"))


@pytest.mark.thorough
def test_the_next_day_has_answers_rules_weights_and_entry(browser, tmp_path):
    def lessons(page, server):
        for lesson in ("strategy", "four_in_a_row"):
            server.open(page, f"{LESSONS[lesson]}.ipynb", run=False)
            start_lesson(page)
            yield page.locator(".gt-answer-sheet")

    with run_gametree(tmp_path) as server, offline_page(browser) as page:
        server.shorten(f"{LESSONS['strategy']}.ipynb", r"strategy\.mine|build_strategy")
        server.shorten(f"{LESSONS['four_in_a_row']}.ipynb", r"tune_weights|gt\.enter\(tuner")
        each = lessons(page, server)
        sign_in(next(each), "07", "학생07")
        page.locator(".gt-exercise textarea").first.fill("Centre first")
        press(page, "Add: Block")
        expect(page.locator(".gt-builder .gt-saved")).to_have_text("Saved")
        expect(next(each)).to_contain_text("07 학생07")
        tuner = page.locator(".gt-weights").last
        tuner.get_by_role("spinbutton", name="2 stones").fill("7")
        expect(tuner.locator(".gt-saved")).to_have_text("Saved")
        press(page, "Make this my entry")
        expect(page.locator(".gt-entry .gt-saved")).to_have_text("Saved")

    with run_gametree(tmp_path) as server, offline_page(browser) as page:
        each = lessons(page, server)
        press(next(each), "07 학생07")
        expect(page.locator(".gt-exercise textarea").first).to_have_value("Centre first")
        expect(page.locator(".gt-rule-list li")).to_have_text(["1. Block"])
        next(each)
        expect(page.locator(".gt-weights").last).to_contain_text("two=7")
        expect(page.locator(".gt-weights").first).to_contain_text("two=4")
        expect(page.locator(".gt-entry")).to_contain_text("Your entry is what the sliders show")
    assert not list(server.folder.rglob("entries"))
    for lesson, said in (("strategy", "My rules: Block"), ("four_in_a_row", "two=7")):
        gt.mark(server.folder, output=tmp_path / f"{lesson}.csv", lesson=lesson)
        assert said in (tmp_path / f"{lesson}.csv").read_text(encoding="utf-8")
