"""Students who share one PC, in the Jupyter that `gametree` opens."""

import json
import time

from playwright.sync_api import expect

from tests.browsing import (
    PATIENCE,
    download,
    offline_page,
    press,
    run_gametree,
    sign_in,
    start_lesson,
)

LESSON = "04_alpha_beta.ipynb"
ANNS = "def my_alphabeta(position):\n    return 'Ann'\nsecret = 1\nprint('She', 'ran it')"
BENS = "def my_alphabeta(position)\n    return 'Ben, with a typo'"
CELLS = """jupyterapp.shell.currentWidget.model.sharedModel.cells
  .map((cell) => [cell.cell_type, cell.source])"""


def type_code(page, cell, code):
    cell.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def handed_in(page):
    """The code in the signed-in student's download."""
    file = json.loads(download(page.locator(".gt-answer-sheet")).path().read_bytes())
    designs = [each for each in file["designs"] if each["design"].startswith("code ")]
    return {each["title"]: each["shown"].strip() for each in designs if each["shown"]}


def test_two_students_write_code_and_after_a_restart_each_hands_in_their_own(browser, tmp_path):
    with run_gametree(tmp_path) as server, offline_page(browser) as page:
        server.shorten(LESSON, r"alpha_beta\.needed|def my_alphabeta|def measure")
        on_disk = (server.folder / LESSON).read_bytes()
        server.open(page, LESSON, run=False)
        fresh = page.evaluate(CELLS)
        start_lesson(page)
        sheet, cells = page.locator(".gt-answer-sheet"), page.locator(".jp-CodeCell")
        sign_in(sheet, "01", "Ann")

        page.locator(".gt-exercise .gt-prompt").click()
        page.keyboard.type("mddxab")
        cells.nth(2).locator(".jp-InputPrompt").click()
        page.keyboard.type("mddxab")
        assert page.evaluate(CELLS) == fresh

        type_code(page, cells.nth(2), ANNS)
        page.keyboard.press("Alt+Enter")  # runs it, and adds a cell
        expect(cells.nth(2)).to_contain_text("She ran it")
        type_code(page, cells.nth(3), "while secret: pass")
        page.keyboard.press("Control+Enter")
        cells.nth(4).locator(".jp-InputPrompt").click()
        for command in ("change-cell-to-markdown", "delete-cell"):
            page.evaluate(f"jupyterapp.commands.execute('notebook:{command}').then(() => null)")
        page.evaluate("void jupyterapp.shell.currentWidget.model.sharedModel.moveCell(0, 2)")
        server.save(page)

        # Her Python is still busy, and knows her names.
        press(sheet, "I am someone else")
        assert page.evaluate(CELLS) == fresh
        expect(page.locator(".gt-experiment")).to_be_visible(timeout=PATIENCE)
        expect(page.get_by_text("She ran it")).to_have_count(0)
        sign_in(sheet, "02", "Ben")
        cells.nth(2).locator(".cm-content").click()
        page.keyboard.press("ControlOrMeta+z")
        assert page.evaluate(CELLS) == fresh
        type_code(page, cells.nth(2), "print('Known:', 'secret' in dir())")
        page.keyboard.press("Control+Enter")
        expect(cells.nth(2)).to_contain_text("Known: False")

        type_code(page, cells.nth(2), BENS[:-5])
        page.reload()  # in mid-word
        expect(cells.nth(2)).to_contain_text("Ben, with a", timeout=PATIENCE)
        type_code(page, cells.nth(2), BENS)  # with no widget, and so no kernel, to save it
        file = server.folder / "alpha_beta-02-Ben.answers.json"
        deadline = time.monotonic() + PATIENCE / 1000
        while not (file.exists() and b"typo" in file.read_bytes()):
            assert time.monotonic() < deadline
            time.sleep(0.1)
    assert (server.folder / LESSON).read_bytes() == on_disk

    with run_gametree(tmp_path) as server, offline_page(browser) as page:
        server.open(page, LESSON, run=False, view="notebooks")
        sheet, cells = page.locator(".gt-answer-sheet"), page.locator(".jp-CodeCell")
        start_lesson(page)
        assert page.evaluate(CELLS) == fresh
        press(sheet, "02 Ben")
        assert page.evaluate(CELLS) == [*fresh[:3], ["code", BENS], *fresh[4:]]
        start_lesson(page)
        expect(page.locator(".gt-experiment")).to_be_visible()  # his typo stops nothing
        assert handed_in(page) == {"My code (my_alphabeta)": BENS}

        press(sheet, "I am someone else")
        press(sheet, "01 Ann")
        hers = [["code", ANNS], ["code", "while secret: pass"]]
        assert page.evaluate(CELLS) == [*fresh[:3], *hers, *fresh[4:]]
        assert sorted(handed_in(page).values()) == [ANNS, "while secret: pass"]
