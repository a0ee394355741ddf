"""Code that fails, loops or eats the memory, a second student, and a browser with no Python."""

import re

import pytest
from playwright.sync_api import expect

from gametree.language import using_language
from tests.browsing import PATIENCE, export_notebook, open_page, press, run_code, sign_in

pytestmark = pytest.mark.xdist_group("bad code")


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    with using_language("en"):
        return export_notebook(
            tmp_path_factory.mktemp("code"),
            "import gametree as gt\ngt.answer_sheet('minimax')",
            "gt.step_through(gt.alphabeta, gt.NumberTree([[3, 5], [2, 9]]))",
            "gt.play(opponent='friend')",
            "tuner = gt.tune_weights()\ntuner",
            "def mine():\n    return 'stub'",
            "mine()",
        )


def opened(page, file):
    open_page(page, file)
    return [page.locator(f'[data-cell="{index}"]') for index in range(1, 6)]


def test_errors_are_short_and_text_stays_text(page, file):
    *_, cell = opened(page, file)
    told = {
        'def f(x):\n    return 1 / x\nprint("<b>")\nf(0)': (
            "<b> Line 4: f(0) Line 2: return 1 / x ZeroDivisionError: division by zero"
        ),
        "x = (1,": "Line 1: x = (1, SyntaxError: '(' was never closed",
        "def f(): f()\nf()": "Line 2: f() Line 1: def f(): f() RecursionError",
        "gt.NumberTree('[[')": "The bracket “[” at character 2 is never closed",
        "import numpy": "no module named numpy",
        "gt.charts.strength()": "takes the notebook",
        "gt.experiment\ntype(gt.charts).__name__": "_NoCharts",
        "input()": "input() cannot be answered",
        "exit()": "SystemExit",
        "print('a' * 10**6)": "The rest of what was printed is left out",
        "x = 1": "nothing to show",
    }
    for code, sentence in told.items():
        expect(run_code(cell, code)).to_contain_text(sentence, use_inner_text=True)


def test_start_again_loses_no_code_whatever_comes_next(page, file):
    *_, cell = opened(page, file)
    editor = cell.locator(".cm-content")
    editor.fill("'first'")
    press(cell, "Start again")
    expect(cell.locator(".gt-gives")).to_have_text("'stub'")
    editor.press("x")
    expect(editor).to_contain_text("x")
    editor.fill("'second'")
    press(cell, "Start again")
    editor.fill("'third'")
    for code in ("'second'", "'first'", "'third'", "'second'"):
        press(cell, "Back to my code")
        expect(editor).to_have_text(code)


PRACTICE = """entries = {
    "good": "import gametree as gt\\nevaluate = gt.LineWeights()",
    "divides": "def choose(p): return 1 / 0",
    "loops": "def choose(p):\\n  while True:\\n    try:\\n      while 1: pass\\n    except: pass",
    "recurses": "def choose(p): return max(choose(p) for _ in 'a')",
}
for name in entries:
    with open(name + ".py", "w") as file: file.write(entries[name])
gt.tournament(".", seconds=0.5, openings=1)"""


def test_in_a_practice_tournament_bad_entries_forfeit(page, file):
    *_, cell = opened(page, file)
    results = run_code(cell, PRACTICE)
    expect(results.locator(".gt-standings tbody tr").first).to_contain_text("good6")
    for reason in ("ZeroDivisionError", "Line 4: It was still running", "RecursionError"):
        expect(results).to_contain_text(reason)
    endless = "def mine(p): return max(mine(p) for _ in 'a')\ngt.check(mine, like=gt.minimax)"
    expect(run_code(cell, endless)).to_contain_text(re.compile("✗|Python broke down"))
    expect(run_code(cell, "1 + 1")).to_have_text("2")


@pytest.mark.thorough
def test_stop_ends_an_experiment_and_whatever_a_cell_waits_behind(page, file):
    *_, function, cell = opened(page, file)
    results = run_code(function, "def mine():\n    while True: pass\ngt.experiment(mine)")
    press(results, "Run the experiment")
    expect(page.locator(".gt-python")).to_contain_text("Python is working")
    press(results, "Stop")
    expect(results.get_by_role("status")).to_have_text("Stopped.")
    expect(run_code(cell, "1 + 1")).to_have_text("2")

    press(results, "Run it again")
    press(cell, "Run")
    press(cell, "Stop")
    expect(cell.get_by_role("alert")).to_contain_text("Stopped")
    expect(results.get_by_role("status")).to_have_text("Stopped.")
    expect(run_code(cell, "1 + 2")).to_have_text("3")


def test_stop_and_a_lack_of_memory_lose_nothing(page, file):
    stepper, board, tuner, function, cell = opened(page, file)
    press(board, "square 5")  # before Python is there
    expect(board.get_by_role("button", name="square 5, X")).to_be_visible(timeout=PATIENCE)
    tuner.get_by_role("spinbutton", name="2 stones").fill("7")
    run_code(function, "def mine():\n    return 'my own'")
    cell.locator(".cm-content").fill("print('going')\nwhile True: pass")
    cell.locator(".cm-content").press("Shift+Enter")
    expect(cell.locator("samp")).to_have_text("going")
    press(stepper, "Last step")
    expect(stepper.get_by_role("status")).to_contain_text("The value is 3")
    press(board, "square 1")  # waits its turn
    press(cell, "Stop")
    expect(cell.get_by_role("alert")).to_contain_text("Stopped")
    expect(board.get_by_role("button", name="square 1, O")).to_be_visible(timeout=PATIENCE)
    hungry = "kept = []\nwhile True: kept.append(bytes(10**7))"
    expect(run_code(cell, hungry)).to_contain_text("ran out of memory")
    expect(run_code(cell, "mine(), tuner.weights.two")).to_have_text("('my own', 7)")


def test_the_next_student_gets_none_of_the_last_ones_code_names_or_files(page, file):
    *_, function, cell = opened(page, file)
    sheet, asking = page.locator(".gt-answer-sheet"), "import os\nmine(), os.listdir()"
    sign_in(sheet, "01", "Ann")
    run_code(function, "def mine():\n    return 'Ann'")
    run_code(cell, "open('ann.txt', 'w').close()")
    press(sheet, "I am someone else")
    sign_in(sheet, "02", "Ben")
    expect(function.locator(".cm-content")).to_contain_text("stub")
    expect(run_code(cell, asking)).to_have_text("('stub', [])")
    press(sheet, "I am someone else")
    press(sheet, "01 Ann")
    expect(function.locator(".cm-content")).to_contain_text("Ann")
    expect(run_code(cell, asking)).to_have_text("('Ann', ['ann.txt'])")


@pytest.mark.parametrize("lack", ["workers", "the instructions"])
def test_a_browser_that_cannot_run_python_says_so_and_still_steps(page, file, tmp_path, lack):
    text = file.read_text(encoding="utf-8")
    if lack == "workers":
        page.add_init_script("delete window.Worker")
    else:
        text = text.replace("new Response(files[", "new Response(files.none?.[")
    (tmp_path / "a.html").write_text(text, encoding="utf-8")
    stepper, board, *_, cell = opened(page, tmp_path / "a.html")
    expect(page.locator(".gt-python")).to_contain_text("This browser cannot run Python")
    press(stepper, "Last step")
    expect(stepper.get_by_role("status")).to_contain_text("The value is 3")
    press(board, "square 5")
    expect(board.get_by_role("alert")).to_contain_text("cannot run Python")
    expect(cell.get_by_role("button", name="Run")).to_be_disabled()
