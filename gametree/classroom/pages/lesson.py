"""One notebook as a page: its text, what its cells gave, and what its Python must know."""

import ast
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from gametree.classroom.launcher import only_shows
from gametree.classroom.pages.editing import code_names, data_of, language_of
from gametree.classroom.pages.notebook_html import output_html, prose_html
from gametree.course.answer_sheet import AnswerSheet
from gametree.course.exercise import Exercise
from gametree.course.lessons import OWN
from gametree.course.lessons.outline import NotebookCell, Outline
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


def lesson_page(outline: Outline, runtime: str, address: str = "", links: str = "") -> str:
    """A lesson that has been run. The page holds the `runtime`, or loads it from an `address`."""
    folder = outline.file.parent
    code = [cell for cell in outline.students_cells if cell.kind == "code"]
    indexes = {cell.number: index for index, cell in enumerate(code)}
    sheets = [cell for cell in code if data_of(AnswerSheet, cell)]
    with using_language(language_of(outline)):
        page = Page()
        parts = []
        originals = _originals(code)
        for section in outline.sections:
            parts.append(f'<div data-stage="{section.stage}"></div>')  # for a room to hold back
            for cell in (cell for cell in section.cells if not cell.is_teachers):
                if cell.kind == "markdown":
                    text = _START.sub("", cell.source)
                    parts.append(prose_html(text, folder, cell.stored.get("attachments")))
                elif cell.kind == "code":
                    index = indexes[cell.number]
                    html = _cell_html(page, cell, index, originals[index]["look"])
                    parts.append(answers_place(html) if cell in sheets[-1:] else html)
        has_code = any(original["look"] == "open" for original in originals)
        parts += ['<div data-stage="0"></div>', *_ending(page, outline, has_code)]
        if links:
            parts = [f"<nav>{links}</nav>", *parts, f'<p class="gt-links">{links}</p>']
        settings = {
            "language": get_language(),
            "words": words("pages"),
            "cells": originals,
            "given": _own_modules([cell.source for cell in code], folder),
            "runtime": address,
        }
        pieces = (runtime[at : at + PIECE] for at in range(0, len(runtime), PIECE))
        end = "".join(f'<script type="text/plain">{piece}</script>' for piece in pieces)
        return page.html(outline.title, "\n".join(parts), SCRIPT, settings, end)


def _originals(code: list[NotebookCell]) -> list[dict[str, Any]]:
    """Each cell as cell.js takes it. Its student's code is kept under a name from its source."""
    originals: list[dict[str, Any]] = []
    for cell, name in zip(code, code_names(cell.source for cell in code), strict=True):
        look = "folded" if only_shows(cell.source) else "open"
        if look == "folded" and any(data_of(kind, cell) for kind in (Exercise, AnswerSheet)):
            look = "none"
        defined = re.findall(r"(?m)^(?:def|class) (\w+)", cell.source)
        originals.append(
            {
                "source": cell.source,
                "shows": any(output.get("name") != "stderr" for output in cell.outputs),
                "look": look,
                "design": f"code {name}",
                "title": say("pages.my_code", name=(defined or [len(originals) + 1])[-1]),
            }
        )
    return originals


def _cell_html(page: Page, cell: NotebookCell, index: int, look: str) -> str:
    results = "".join(
        page.place(output.data[PAGE_DATA])
        if PAGE_DATA in output.get("data", {})
        else output_html(output)
        for output in cell.outputs
        if output.get("name") != "stderr"
    )
    source = f'<div class="gt-source"><pre>{svg_text(cell.source)}</pre></div>' * (look == "open")
    results = f'<div class="gt-gives">{results}</div>'
    return f'<div class="gt-output" data-cell="{index}">{source}{results}</div>'


def _ending(page: Page, outline: Outline, has_code: bool) -> list[str]:
    """A way to hand in: a link to the answer sheet, or one of our own if there is none."""
    cells = outline.students_cells
    signed = {data["lesson"] for data in data_of(AnswerSheet, *cells)}
    lessons = dict.fromkeys(data["lesson"] for data in data_of(Exercise, *cells))
    unsigned = [lesson for lesson in lessons if lesson not in signed]
    if has_code and not signed and not unsigned:
        unsigned = [OWN]
    sheets = [page.place(AnswerSheet(n, outline.exercises(n), is_edited=True)) for n in unsigned]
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
                        if file == module:
                            sources.append(found[key])
    return found


def _imported(source: str) -> list[str]:
    names = []
    nodes = []
    with suppress(SyntaxError):
        nodes = list(ast.walk(ast.parse(without_magics(source))))
    for node in nodes:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names.append(str(node.module))
    return sorted({name.partition(".")[0] for name in names} - {"gametree"})
