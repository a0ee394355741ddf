"""One PC with two lessons on it, in either host, as students would use it."""

from playwright.sync_api import expect

import gametree as gt
from gametree.course.work.page import keeping_answers
from gametree.widgets.hosts.page import Page
from tests.browsing import press

ESSAYS = ("strategy.mine", "strategy.reflect", "minimax.reflect")
CALLS = [
    'gt.answer_sheet("strategy")',
    *(f'gt.exercise("{id}")' for id in ESSAYS[:2]),
    'gt.answer_sheet("minimax")',
    f'gt.exercise("{ESSAYS[2]}")',
]


class Tab:
    def __init__(self, room, page):
        self.room, self.page = room, page
        self.sheets, self.exercises = page.locator(".gt-answer-sheet"), page.locator(".gt-exercise")
        self.sheet, self.boxes = self.sheets.first, self.exercises.locator("textarea")
        self.essay = self.boxes.first

    def wait(self):
        expect(self.boxes).to_have_count(len(ESSAYS))
        expect(self.exercises.locator("[inert]")).to_have_count(0)
        return self

    def write(self, text, number=0, wait=True):
        self.boxes.nth(number).fill(text)
        if wait:
            expect(self.exercises.nth(number).locator(".gt-saved")).to_contain_text("Saved")

    def sign_out(self):
        press(self.sheet, "I am someone else")

    def reload(self):
        self.room.load(self.page)
        self.wait()

    def open_file(self, path):
        with self.page.expect_file_chooser() as chooser:
            press(self.sheet, "Open my answers")
        chooser.value.set_files(path)


class Room:
    def __init__(self, context, folder):
        self.context, self.folder = context, folder

    def tab(self):
        page = self.context.new_page()
        self.load(page)
        return Tab(self, page).wait()


class PageRoom(Room):
    def __init__(self, context, folder):
        super().__init__(context, folder)
        page = Page()
        body = "".join(page.place(eval(call, {"gt": gt})) for call in CALLS)
        (folder / "a.html").write_text(keeping_answers(page, "Lessons", body), encoding="utf-8")

    def load(self, page):
        page.goto((self.folder / "a.html").as_uri())

    def restart(self, tab):
        tab.reload()

    def put(self, tab, name, text):
        tab.page.evaluate(
            "([k, text]) => localStorage.setItem(`gametree:${k}`, text)", [name, text]
        )

    def stored(self, tab):
        items = tab.page.evaluate("Object.entries(localStorage)")
        return {key[9:]: text for key, text in items if key.startswith("gametree:")}


class JupyterRoom(Room):
    """Each tab has a notebook of its own, and so a kernel of its own, in one folder."""

    def __init__(self, context, jupyter, name):
        super().__init__(context, jupyter.folder / name)
        self.jupyter, self.notebooks = jupyter, {}
        self.folder.mkdir()

    def load(self, page):
        if page not in self.notebooks:
            self.notebooks[page] = f"{self.folder.name}/{len(self.notebooks)}.ipynb"
            page.on("dialog", lambda leaving: leaving.accept())
            self.jupyter.write(
                self.notebooks[page], f"import gametree as gt\ndisplay({', '.join(CALLS)})"
            )
        self.jupyter.open(page, self.notebooks[page], view="notebooks")

    def restart(self, tab):
        self.jupyter.restart(tab.page)
        self.jupyter.run_all(tab.page)
        tab.wait()

    def put(self, tab, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def stored(self, tab):
        return {f.name: f.read_text(encoding="utf-8") for f in self.folder.glob("*.answers.json")}
