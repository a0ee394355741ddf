"""A teacher's notebook as their students get it: running it, and the students' own notebook."""

import ast
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import nbformat

from gametree.classroom.asking import can_ask, choose
from gametree.classroom.launcher import only_shows
from gametree.classroom.pages.running import read_notebook, run_notebook
from gametree.course.answer_sheet import AnswerSheet
from gametree.course.exercise import Exercise
from gametree.course.lessons import LESSONS, OWN
from gametree.course.lessons.outline import Listed, NotebookCell, Outline
from gametree.course.page.kernel import without_magics
from gametree.language import InputError, get_language, quoted, say, using_language
from gametree.widgets.hosts.page import PAGE_DATA

STUDENTS_EDITION = "gametree_lesson"  # in a notebook's metadata, with the lesson's name
WIDGET_MINUTES = 3  # for a game, or a few sentences
CHOICE_MINUTES = 1.5
NODE_MINUTES = 25 / 60  # for each that is worked by hand

make: Any = nbformat.v4


def widgets_in(cell: NotebookCell) -> list[dict[str, Any]]:
    bundles = (output.get("data", {}) for output in cell.outputs)
    return [bundle[PAGE_DATA] for bundle in bundles if PAGE_DATA in bundle]


def data_of(kind: type[Exercise | AnswerSheet], *cells: NotebookCell) -> list[Any]:
    widgets = (widget for cell in cells for widget in widgets_in(cell))
    return [w["data"] for w in widgets if Path(w["scripts"][0]).name == kind.script.name]


def language_of(outline: Outline) -> str:
    widgets = (widget for cell in outline.students_cells for widget in widgets_in(cell))
    return str(next((widget["data"]["language"] for widget in widgets), get_language()))


def code_names(sources: Iterable[str]) -> Iterator[str]:
    """What a student's version of each code cell is kept under, on a page and in Jupyter alike."""
    seen = Counter[str]()
    for source in sources:
        seen[source] += 1
        yield f"{zlib.crc32(source.encode()):x} {seen[source]}"


def usual_minutes(card: dict[str, Any]) -> float:
    """How long an exercise takes."""
    if not card["help"]:
        return WIDGET_MINUTES
    nodes = {name.partition(":")[2] for name in card["help"]["answer"] if ":" in name}
    return max(CHOICE_MINUTES, len(nodes) * NODE_MINUTES)


def run(outline: Outline, folder: Path) -> None:
    """Run the students' cells in a folder, and note what each gives."""
    code = {cell.number: cell for cell in outline.students_cells if cell.kind == "code"}
    # The others leave a gap each, so that a failure has the number that the teacher sees.
    cells = [make.new_code_cell() for _ in range(max(code, default=0))]
    for number, cell in code.items():
        cells[number - 1] = make.new_code_cell(cell.source, metadata={"tags": cell.tags})
    run_notebook(make.new_notebook(cells=cells), outline.file.name, folder)
    for number, cell in code.items():
        cell.outputs = cells[number - 1].outputs
    sheets = data_of(AnswerSheet, *code.values())
    lessons = [data["lesson"] for data in (*sheets, *data_of(Exercise, *code.values()))]
    outline.name = lessons[0] if lessons else OWN
    outline.has_answer_sheet = bool(sheets)
    _note_exercises(outline)


def _note_exercises(outline: Outline) -> None:
    # A teacher's question file may say what is optional, and then its answer sheet knows.
    sheets = [
        s for s in data_of(AnswerSheet, *outline.students_cells) if s["lesson"] not in LESSONS
    ]
    optional = [id for sheet in sheets for id, _, is_so, _ in sheet["exercises"] if is_so]
    first_seen: dict[str, int] = {}
    for cell in outline.students_cells:
        cell.exercises = []
        shown = data_of(Exercise, cell)
        for data in shown:
            id = data["card"]["question"]["id"]
            keys = data.get("keys", "")
            if id in first_seen:
                places = {"first": first_seen[id], "cell": cell.number}
                raise InputError(say("pages.twice", name=outline.file.name, id=id, **places))
            first_seen[id] = cell.number
            is_optional = id in optional or '"optional": true' in keys
            cell.exercises.append(Listed(id, data["title"], is_optional, keys))
        cell.usual_minutes = sum(usual_minutes(data["card"]) for data in shown)
        if widgets_in(cell) and not shown and not data_of(AnswerSheet, cell):
            cell.usual_minutes = WIDGET_MINUTES


def _borrow(outline: Outline) -> bool:
    """Make other lessons' exercises this one's own, so that they count. True if it had any."""
    if len({data["lesson"] for data in data_of(AnswerSheet, *outline.students_cells)}) != 1:
        return False
    before = [cell.source for cell in outline.students_cells]
    for cell in outline.students_cells:
        for listed in cell.exercises:
            if not listed.id.startswith(f"{outline.name}."):
                call = rf"""exercise\(\s*(["']{re.escape(listed.id)}["'])"""
                name = re.sub(r"\W", "_", listed.id)[-60:]
                cell.source = re.sub(call, rf'exercise(\1, name="{name}"', cell.source)
    return before != [cell.source for cell in outline.students_cells]


def _calls(source: str, function: str) -> list[ast.Call]:
    with suppress(SyntaxError):
        nodes = ast.walk(ast.parse(without_magics(source)))
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        return [call for call in calls if ast.unparse(call.func).endswith(function)]
    return []


def _rewrite(cell: NotebookCell, source: str, call: ast.Call, text: str) -> None:
    """`source` is the cell's as the call was found in it."""
    cell.source = cell.source.replace(ast.get_source_segment(source, call) or text, text)


def _list_on_sheet(outline: Outline, cell: NotebookCell) -> None:
    """An answer sheet comes before its exercises, and so has to be told of them."""
    source = cell.source
    sheets = zip(data_of(AnswerSheet, cell), _calls(source, "answer_sheet"), strict=False)
    for data, call in sheets:
        exercises = outline.exercises(data["lesson"])
        data |= AnswerSheet.listing(exercises, is_edited=True)
        lesson = ast.unparse([*call.args, *(each.value for each in call.keywords)][0])
        rows = "".join(f"    {list(listed)!r},\n" for listed in exercises)
        _rewrite(cell, source, call, f"{ast.unparse(call.func)}({lesson}, [\n{rows}])")


def _drop_model_answers(cell: NotebookCell) -> None:
    source = cell.source
    for call in _calls(source, "exercise"):
        if any(each.arg == "model" for each in call.keywords):
            call.keywords = [each for each in call.keywords if each.arg != "model"]
            _rewrite(cell, source, call, ast.unparse(call))


def read_lesson(file: Path, notebook: Any = None) -> Outline:
    """A teacher's notebook, with its students' cells run in its folder.

    Raises InputError, with the cell's number, if one fails or repeats an exercise.
    """
    outline = Outline(notebook or read_notebook(file), file.absolute())
    run(outline, outline.file.parent)
    if _borrow(outline):
        run(outline, outline.file.parent)
    for cell in outline.students_cells:
        _list_on_sheet(outline, cell)
        _drop_model_answers(cell)
    if outline.is_edition:
        with using_language(language_of(outline)):
            take_out_minutes(outline)
    return outline


def take_out_minutes(outline: Outline) -> None:
    for section in outline.sections:
        section.cells[0].source = section.text(section.cells[0], is_timed=False)


def students_notebook(outline: Outline) -> Any:
    """Only what is named here is copied, so no result or setting of the teacher's goes with it."""
    cells = []
    for cell in outline.students_cells:
        made = getattr(make, f"new_{cell.kind}_cell")(cell.source, id=f"cell-{cell.number}")
        if tags := [tag for tag in cell.tags if tag not in ("teacher", "period")]:
            made.metadata.tags = tags
        if cell.kind == "code":
            made.metadata.scrolled = False  # or Notebook 7 puts a tall output in a small box
            if only_shows(cell.source):
                made.metadata.jupyter = {"source_hidden": True}
        pictures = cell.stored.get("attachments", {}).items()
        if shown := {name: each for name, each in pictures if name in unquote(cell.source)}:
            made.attachments = shown
        cells.append(made)
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
    return make.new_notebook(cells=cells, metadata=metadata | {STUDENTS_EDITION: outline.name})


def students_text(outline: Outline) -> str:
    return f"{make.writes(students_notebook(outline))}\n"


def about_added(cells: list[NotebookCell]) -> str:
    listed = (say("pages.added_cell", cell=c.number, text=quoted(c.source, 40)) for c in cells)
    return say("pages.added_cells", cells="; ".join(listed))


def confirm_added(cells: list[NotebookCell]) -> list[str]:
    """Only the teacher knows whom a new cell is for. Gives what to say if they cannot be asked."""
    if not cells:
        return []
    if not can_ask():
        return [f"{about_added(cells)} {say('lessons.how_to_keep')}"]
    if choose(about_added(cells), [say("pages.for_students"), say("pages.not_for_students")]) != 0:
        raise InputError(say("lessons.how_to_keep"))
    return []
