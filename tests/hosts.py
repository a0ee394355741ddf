"""The two real hosts, each started once: a test gives `show` the code of a widget.

The `host` fixture runs a test in both.
"""

import time

from playwright.sync_api import expect

from gametree.course.work.answers_file import read_answers
from tests.browsing import (
    PATIENCE,
    export_notebook,
    open_page,
    press,
    run_code,
    serious_faults,
    wait_for_python,
)

# Nothing of the last test's work, or of who did it, may reach this one.
FORGET = """(dark) => {
  for (const name of Object.getOwnPropertySymbols(window)) {
    if (name.description.startsWith("gametree")) delete window[name];
  }
  if (!window.jupyterapp) localStorage.clear();
  const nobody = JSON.stringify({ student: { id: "", name: "" }, sitting: String(Date.now()) });
  for (const key of Object.keys(sessionStorage)) {
    if (key.endsWith("::now")) sessionStorage.setItem(key, nobody);
  }
  document.documentElement.classList.toggle("gt-dark", dark);
}"""


class Host:
    def show(self, code, language="en", dark=False):
        """Run `code`, whose last line is a widget, and give that widget's locator."""
        self.page.evaluate(FORGET, dark)
        self.run(f"import gametree as gt\ngt.set_language({language!r})\n{code}")
        widget = self.page.locator(self.widgets).first
        expect(widget).to_be_visible(timeout=PATIENCE)
        expect(widget.locator("[inert]")).to_have_count(0)
        widget.scroll_into_view_if_needed()
        return widget

    def faults(self):
        return serious_faults(self.page, self.widgets)

    def answers(self):
        [text] = self.stored()
        return read_answers(text.encode("utf-8"), "")


class PageHost(Host):
    widgets = ".gt-gives .gt-widget"

    def __init__(self, page, folder):
        self.page = page
        open_page(page, export_notebook(folder, "import gametree as gt\ngt.play()"))
        press(page, "+ Code")
        wait_for_python(page)

    def run(self, code):
        run_code(self.page.locator("[data-cell]"), code)

    def stored(self):
        items = self.page.evaluate("Object.entries(localStorage)")
        return [text for key, text in items if key.startswith("gametree:")]


class JupyterHost(Host):
    widgets = ".gt-widget"

    def __init__(self, page, jupyter):
        self.page, self.jupyter = page, jupyter
        jupyter.write("host.ipynb", "")
        jupyter.open(page, "host.ipynb", run=False, view="notebooks")

    def run(self, code):
        self.folder = self.jupyter.folder / f"host{time.monotonic_ns()}"
        self.folder.mkdir()
        self.page.evaluate(
            """(code) => {
              const cell = jupyterapp.shell.currentWidget.content.widgets[0];
              cell.model.clearExecution();
              cell.model.sharedModel.setSource(code);
              cell.inputHidden = true;
            }""",
            f"import os\nos.chdir({str(self.folder)!r})\n{code}",
        )
        expect(self.page.locator(self.widgets)).to_have_count(0)
        self.jupyter.run_cell(self.page, 0)

    def stored(self):
        return [file.read_text(encoding="utf-8") for file in self.folder.glob("*.answers.json")]
