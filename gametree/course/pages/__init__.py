"""`export`: a lesson, or any notebook that uses gametree, as one web page."""

import os
import re
import tempfile
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from gametree.course import lessons
from gametree.course.answer_sheet import AnswerSheet
from gametree.course.exercise import Exercise
from gametree.course.file_set import write_together
from gametree.course.launcher import add_kernel
from gametree.course.lessons import LESSONS
from gametree.course.pages.notebook_html import code_html, prose_html
from gametree.course.work.page import answers_place, keeping_answers, link_to_answers
from gametree.files import check_free, read_text, user_path
from gametree.language import InputError, get_language, quoted, say, using_language
from gametree.widgets.hosts import EXPORTING
from gametree.widgets.hosts.page import PAGE_DATA, Page

LARGEST_NOTEBOOK = 50_000_000
SECONDS_PER_CELL = 300
_START = re.compile(r'<button value="gametree-start".*')  # a page is running already


@dataclass(frozen=True)
class Exported:
    files: list[Path]

    def __repr__(self) -> str:
        return "\n".join(say("cli.wrote", name=file.as_posix()) for file in self.files)


def export(lesson: str | Path, output: str | Path, replace: bool = False) -> Exported:
    """Write a lesson, or the notebook at a path, as the web page `output`.

    "all" fills the folder `output` with every lesson. The result lists the `.files`.
    Raises InputError if a cell fails, or if a different file is there and `replace` is false.
    """
    output = user_path(output)
    if str(lesson).lower() == "all":
        pages = _all_pages(output)
    elif output.suffix.lower() not in (".html", ".htm"):
        raise InputError(say("common.unknown_format", name=output, formats="html"))
    elif str(lesson).lower().endswith(".ipynb"):
        notebook = user_path(lesson)
        pages = {output: _page(notebook, notebook.absolute().parent)}
    else:
        pages = {output: _lesson_page(lessons.lesson_named(str(lesson)))}
    files = {path: page.encode("utf-8") for path, page in pages.items()}
    for path, content in () if replace else files.items():
        check_free(path, content)
    write_together(next(iter(files)).parent, files.items())
    return Exported(list(files))


def _all_pages(output: Path) -> dict[Path, str]:
    index = output if output.suffix.lower() in (".html", ".htm") else output / "index.html"
    if os.path.isfile(index.parent):  # noqa: PTH113 (pathlib may raise)
        raise InputError(say("pages.not_a_folder", name=index.parent))
    contents = prose_html(f"{lessons.contents('.html')}\n\n{say('pages.how_to_start')}")
    pages = {index: Page().html(say("lessons.course"), contents)}
    for lesson in LESSONS:
        pages[index.with_name(f"{LESSONS[lesson]}.html")] = _lesson_page(lesson)
    return pages


def _lesson_page(lesson: str) -> str:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as empty:
        return _page(lessons.shipped_folder() / f"{LESSONS[lesson]}.ipynb", Path(empty))


def _read(file: Path) -> Any:
    text = read_text(file, LARGEST_NOTEBOOK)
    try:
        with warnings.catch_warnings(action="ignore"):  # about cells' ids, which it mends itself
            notebook = nbformat.reads(text, as_version=4)  # type: ignore[no-untyped-call]
            nbformat.validate(notebook)
    except (ValueError, TypeError, AttributeError, nbformat.ValidationError):
        raise InputError(say("pages.not_a_notebook", name=file)) from None
    return notebook


def _run(notebook: Any, name: str, folder: Path) -> None:
    """Run every cell afresh, in this very Python, with the widgets giving their page data."""
    reached = [0]
    # Jupyter's libraries open their own files without naming an encoding.
    quietly = warnings.catch_warnings(action="ignore", category=EncodingWarning)
    with quietly, tempfile.TemporaryDirectory() as own:
        add_kernel(Path(own))
        kernels = KernelSpecManager(kernel_dirs=[str(Path(own) / "kernels")])
        client = NotebookClient(
            notebook,
            AsyncKernelManager(kernel_name="python3", kernel_spec_manager=kernels),
            timeout=SECONDS_PER_CELL,
            on_cell_start=lambda cell, cell_index: reached.append(cell_index + 1),
        )
        environment = {**os.environ, EXPORTING: "1", "GAMETREE_LANG": get_language()}
        try:
            with Path(os.devnull).open("wb") as silence:
                client.execute(cwd=str(folder), env=environment, stderr=silence, cleanup_kc=True)
        except CellExecutionError as error:
            problem = quoted(f"{error.ename}: {error.evalue}", 200)
            raise InputError(
                say("pages.cell_failed", name=name, cell=reached[-1], problem=problem)
            ) from None
        except (CellTimeoutError, DeadKernelError):
            raise InputError(say("pages.cell_stuck", name=name, cell=reached[-1])) from None


def _widgets(cell: Any) -> list[dict[str, Any]]:
    bundles = (output.get("data", {}) for output in cell.get("outputs", ()))
    return [bundle[PAGE_DATA] for bundle in bundles if PAGE_DATA in bundle]


def _page(file: Path, folder: Path) -> str:
    notebook = _read(file)
    _run(notebook, file.name, folder)
    # A page is for students, so the teacher's notes and solutions stay out of it.
    cells = [cell for cell in notebook.cells if "teacher" not in cell.metadata.get("tags", ())]
    widgets = [widget for cell in cells for widget in _widgets(cell)]
    with using_language(widgets[0]["data"]["language"] if widgets else get_language()):
        page, parts = Page(), []
        for cell in cells:
            if cell.cell_type == "markdown":
                text = _START.sub(say("pages.sign"), cell.source)
                parts.append(prose_html(text, folder, cell.get("attachments")))
            elif cell.cell_type == "code":
                is_sheet = bool(_data_of(AnswerSheet, _widgets(cell)))
                html = code_html(cell) + "".join(map(page.place, _widgets(cell)))
                parts.append(answers_place(html) if is_sheet else html)
        parts += _ending(page, widgets)
        prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        heading = re.search(r"^# +(.+)", prose, re.MULTILINE)
        return keeping_answers(page, heading[1] if heading else file.stem, "\n".join(parts))


def _data_of(kind: type[Exercise | AnswerSheet], widgets: list[dict[str, Any]]) -> list[Any]:
    return [
        widget["data"] for widget in widgets if Path(widget["scripts"][0]).name == kind.script.name
    ]


def _ending(page: Page, widgets: list[dict[str, Any]]) -> list[str]:
    """A way to hand in: a link to the answer sheet, or one of our own if there is none."""
    signed = {data["lesson"] for data in _data_of(AnswerSheet, widgets)}
    unsigned: dict[str, dict[str, str]] = {}
    for data in _data_of(Exercise, widgets):
        if data["lesson"] not in signed:
            unsigned.setdefault(data["lesson"], {})[data["card"]["question"]["id"]] = data["title"]
    sheets = [page.place(AnswerSheet(lesson, titles)) for lesson, titles in unsigned.items()]
    return [*sheets, link_to_answers()] if signed else sheets
