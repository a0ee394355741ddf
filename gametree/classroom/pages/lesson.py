"""One notebook as a page: its text, what its cells gave, and what its Python must know."""

import ast
import re
import zlib
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from gametree.classroom.launcher import only_shows
from gametree.classroom.pages.notebook_html import output_html, prose_html
from gametree.classroom.pages.running import read_notebook, run_notebook
from gametree.course.answer_sheet import AnswerSheet
from gametree.course.exercise import Exercise
from gametree.course.lessons import OWN
from gametree.course.page.kernel import without_magics
from gametree.course.work.page import answers_place, link_to_answers
from gametree.drawing.picture import svg_text
from gametree.files import read_text
from gametree.language import get_language, say, using_language, words
from gametree.widgets.hosts.linking import PACKAGE
from gametree.widgets.hosts.page import PAGE_DATA, Page

SCRIPT = PACKAGE / "course" / "page" / "lesson.js"
PIECE = 200_000  # characters; WebKit takes seconds to read the runtime as one element
LARGEST_MODULE = 1_000_000
_START = re.compile(r'<button value="gametree-start".*')  # a page is running already


def lesson_page(file: Path, folder: Path, runtime: str, address: str = "", links: str = "") -> str:
    """Run a notebook in `folder`. The page holds the `runtime`, or loads it from an `address`."""
    notebook = read_notebook(file)
    run_notebook(notebook, file.name, folder)
    # A page is for students, so the teacher's notes and solutions stay out of it.
    cells = [c for c in notebook.cells if "teacher" not in c.metadata.get("tags", ())]
    code = [cell for cell in cells if cell.cell_type == "code" and cell.source.strip()]
    widgets = [widget for cell in code for widget in _widgets(cell)]
    with using_language(widgets[0]["data"]["language"] if widgets else get_language()):
        page, parts, originals = Page(), [], _originals(code)
        for cell in cells:
            if cell.cell_type == "markdown":
                text = _START.sub("", cell.source)
                parts.append(prose_html(text, folder, cell.get("attachments")))
            elif cell in code:
                index = [each is cell for each in code].index(True)
                parts.append(_cell_html(page, cell, index, originals[index]["look"]))
        has_code = any(original["look"] == "open" for original in originals)
        parts += _ending(page, widgets, has_code)
        if links:
            parts = [f"<nav>{links}</nav>", *parts, f'<p class="gt-links">{links}</p>']
        settings = {
            "language": get_language(),
            "words": words("pages"),
            "cells": originals,
            "given": _own_modules([cell.source for cell in code], folder),
            "runtime": address,
        }
        prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        heading = re.search(r"^# +(.+)", prose, re.MULTILINE)
        pieces = (runtime[at : at + PIECE] for at in range(0, len(runtime), PIECE))
        end = "".join(f'<script type="text/plain">{piece}</script>' for piece in pieces)
        title = heading[1] if heading else file.stem
        return page.html(title, "\n".join(parts), SCRIPT, settings, end)


def _widgets(cell: Any) -> list[dict[str, Any]]:
    bundles = (output.get("data", {}) for output in cell.outputs)
    return [bundle[PAGE_DATA] for bundle in bundles if PAGE_DATA in bundle]


def _data_of(kind: type[Exercise | AnswerSheet], widgets: list[dict[str, Any]]) -> list[Any]:
    return [w["data"] for w in widgets if Path(w["scripts"][0]).name == kind.script.name]


def _originals(code: list[Any]) -> list[dict[str, Any]]:
    """Each cell as cell.js takes it. Its student's code is kept under a name from its source."""
    originals, seen = list[dict[str, Any]](), Counter[str]()
    for cell in code:
        seen[cell.source] += 1
        look = "folded" if only_shows(cell.source) else "open"
        if look == "folded" and any(_data_of(k, _widgets(cell)) for k in (Exercise, AnswerSheet)):
            look = "none"
        defined = re.findall(r"(?m)^(?:def|class) (\w+)", cell.source)
        originals.append(
            {
                "source": cell.source,
                "shows": any(output.get("name") != "stderr" for output in cell.outputs),
                "look": look,
                "design": f"code {zlib.crc32(cell.source.encode()):x} {seen[cell.source]}",
                "title": say("pages.my_code", name=(defined or [len(originals) + 1])[-1]),
            }
        )
    return originals


def _cell_html(page: Page, cell: Any, index: int, look: str) -> str:
    results = "".join(
        page.place(output.data[PAGE_DATA])
        if PAGE_DATA in output.get("data", {})
        else output_html(output)
        for output in cell.outputs
        if output.get("name") != "stderr"
    )
    source = f'<div class="gt-source"><pre>{svg_text(cell.source)}</pre></div>' * (look == "open")
    results = f'<div class="gt-gives">{results}</div>'
    html = f'<div class="gt-output" data-cell="{index}">{source}{results}</div>'
    return answers_place(html) if _data_of(AnswerSheet, _widgets(cell)) else html


def _ending(page: Page, widgets: list[dict[str, Any]], has_code: bool) -> list[str]:
    """A way to hand in: a link to the answer sheet, or one of our own if there is none."""
    signed = {data["lesson"] for data in _data_of(AnswerSheet, widgets)}
    unsigned: dict[str, dict[str, str]] = {}
    for data in _data_of(Exercise, widgets):
        if data["lesson"] not in signed:
            unsigned.setdefault(data["lesson"], {})[data["card"]["question"]["id"]] = data["title"]
    if has_code and not signed and not unsigned:
        unsigned[OWN] = {}
    sheets = [page.place(AnswerSheet(lesson, titles)) for lesson, titles in unsigned.items()]
    return [*sheets, link_to_answers()] if signed else sheets


def _own_modules(sources: list[str], folder: Path) -> dict[str, str]:
    """The modules beside the notebook that these sources import, and any that those do."""
    found: dict[str, str] = {}
    for source in sources:  # grows as it is read
        for name in _imported(source):
            for module in filter(
                Path.is_file, [folder / f"{name}.py", *folder.glob(f"{name}/**/*.py")]
            ):
                is_kind = module.with_suffix(".js").is_file()  # which has a script and messages
                endings = (".py", ".js", ".css", ".toml") if is_kind else (".py",)
                for file in filter(Path.is_file, map(module.with_suffix, endings)):
                    if (key := file.relative_to(folder).as_posix()) not in found:
                        found[key] = read_text(file, LARGEST_MODULE)
                        sources += [found[key]] * (file == module)
    return found


def _imported(source: str) -> list[str]:
    names, nodes = [], []
    with suppress(SyntaxError):
        nodes = list(ast.walk(ast.parse(without_magics(source))))
    for node in nodes:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names.append(str(node.module))
    return sorted({name.partition(".")[0] for name in names} - {"gametree"})
