"""Making a workbook afresh from a marked class."""

import json
import os
from pathlib import Path
from typing import Any

from openpyxl.styles import Font, PatternFill

from gametree.classroom.excel.writing import Results, add_sheet, book_bytes, new_book, put, storable
from gametree.classroom.file_set import way_to
from gametree.classroom.marking.marked_class import MarkedClass
from gametree.classroom.marking.results import Result
from gametree.classroom.marking.tables import MarksTable, marks_table, parts_table, written_table
from gametree.classroom.marking.workbook import formulas
from gametree.classroom.marking.workbook.form import (
    HIDDEN_SHEET,
    Form,
    FormRow,
    fingerprint,
    own_key,
)
from gametree.classroom.marking.workbook.reading import MOST_BYTES, place_of
from gametree.classroom.record.versions import digest_of
from gametree.files import earlier_name, is_taken, read_bytes
from gametree.language import InputError, say

_SHADE = PatternFill("solid", fgColor="FFF3C4")  # of what the teacher typed
_FAINT = Font(name="Calibri", size=9, color="767676")


def _row_id(result: Result) -> str:
    return result.person.id if result.person else f"v{result.worksheet}"


def _with_own_columns(table: MarksTable, kind: str, marked: MarkedClass) -> MarksTable:
    """Each row's id comes last of ours, and after it the teacher's own."""
    table.heads["row"] = say("marks.row_id")
    start = own_key(kind, "")
    filled = {key for result in marked.results for key in result.typed}
    for key in dict.fromkeys(typed.key for typed in marked.marker.work.typed):
        if key.startswith(start) and key in filled:
            table.heads[key] = key.removeprefix(start)
    for cells, result in zip(table.rows, marked.results, strict=True):
        cells["row"] = _row_id(result)
        cells |= {key: value for key, value in result.typed.items() if key.startswith(start)}
    return table


def _form(
    marked: MarkedClass, tables: dict[str, MarksTable], titles: dict[str, str], home: str
) -> Form:
    def printed(value: object) -> int:
        return fingerprint(storable(value) if isinstance(value, str) else value)

    rows = []
    for place, result in enumerate(marked.results):
        row = FormRow(result.label, _row_id(result), result.worksheet, typed=list(result.typed))
        for kind in ("marks", "written"):
            cells = tables[kind].rows[place]
            keys = [key for key in tables[kind].heads if cells.get(key) not in (None, "")]
            row.prints[kind] = {key: printed(cells[key]) for key in keys}
        written = [c for c in marked.columns if c.is_written and c.id in result.counted]
        row.marks_for = {column.key: result.counted[column.id].arrival for column in written}
        rows.append(row)
    sheets = {
        kind: [
            titles[kind],
            {k: [str(h)[:40], printed(h)] for k, h in heads.items() if not k.startswith("own:")},
        ]
        for kind, (heads, _) in tables.items()
    }
    questions = marked.questions
    facts = (questions.work, questions.title, questions.is_worksheet, marked.columns, sheets, rows)
    form = Form("", *facts, marked.record.id, home)
    # The same marks give the same file; but once something has been typed, never an earlier one.
    form.id = digest_of(json.dumps([form.to_lines(), len(marked.marker.work.typed)]))
    return form


def _add_formulas(
    marked: MarkedClass, sheets: dict[str, Any], tables: dict[str, MarksTable]
) -> Results:
    """Gives their results. A written answer's mark is typed beside that answer."""
    sheet = sheets["marks"]
    results = Results()
    places = {key: place for place, key in enumerate(tables["marks"].heads, 1)}
    beside = {
        key: formulas.column(sheets["written"].title, place, len(marked.rows) + 1)
        for place, key in enumerate(tables["written"].heads, 1)
    }
    for row, result in enumerate(marked.results, 2):
        names = {key: sheet.cell(row, place).coordinate for key, place in places.items()}
        theirs = [(beside["row"], names["row"])]
        wanted: dict[str, tuple[str, Any]] = {
            column.key: (formulas.written_mark(beside[column.key], theirs), result.mark(column))
            for column in marked.columns
            if column.is_written
        }
        if "total" not in result.typed:
            counted = [names[column.key] for column in marked.columns if not column.is_optional]
            shown = result.status if result.total is None else result.total
            wanted["total"] = formulas.total(counted, names["status"]), shown
        for key, (formula, value) in wanted.items():
            sheet[names[key]] = formula
            results[sheet.title, names[key]] = "" if value is None else value
    return results


def workbook_bytes(marked: MarkedClass, path: Path | None) -> bytes:
    """A new workbook, which the record notes. It is to lie at `path`, if that is known."""
    record = marked.record
    titles = {
        "marks": say("marks.sheet_marks"),
        "parts": say("marks.sheet_parts"),
        "written": say("marks.sheet_written"),
    }
    tables = {
        "marks": marks_table(marked, for_typing=True),
        "parts": parts_table(marked),
        "written": written_table(marked),
    }
    book = new_book()
    sheets = {}
    for kind, table in tables.items():
        _with_own_columns(table, kind, marked)
        sheet = sheets[kind] = add_sheet(book, titles[kind], table.lines())
        for row, result in enumerate(marked.results, 2):
            for place, key in enumerate(table.heads, 1):
                if key == "row":
                    sheet.cell(row, place).font = _FAINT
                elif key in result.typed:
                    sheet.cell(row, place).fill = _SHADE
    sheets["parts"].protection.sheet = True  # with no password: nothing typed there would count
    sheets["parts"].protection.formatColumns = sheets["parts"].protection.formatRows = False
    problems = [[line] for line in (say("marks.sheet_problems"), *marked.problems)]
    add_sheet(book, say("marks.sheet_problems"), problems).column_dimensions["A"].width = 130
    form = _form(marked, tables, titles, way_to(record.path, path.parent) if path else "")
    hidden = book.create_sheet(HIDDEN_SHEET)
    hidden.sheet_state = "hidden"
    for row, line in enumerate(form.to_lines(), 1):
        for place, text in enumerate(line, 1):
            put(hidden.cell(row, place), text)
    data = book_bytes(book, _add_formulas(marked, sheets, tables))
    place_name = place_of(record, path) if path else ""
    work = record.work(form.work)
    if form.id not in work.forms or work.places.get(place_name) != digest_of(data):
        record.add("form", work=form.work, form=form.id, place=place_name, digest=digest_of(data))
    return data


def renewed(marked: MarkedClass, path: Path) -> dict[Path, bytes]:
    """The files to write: a new workbook, after a copy of the one that it replaces."""
    data = workbook_bytes(marked, path)
    if not is_taken(path, data):
        return {path: data}
    for sign in (f"~${path.name}", f".~lock.{path.name}#"):  # Excel's, and LibreOffice's
        if os.path.lexists(path.with_name(sign)):
            raise InputError(say("marks.is_open", name=path, sign=sign))
    return {earlier_name(path): read_bytes(path, MOST_BYTES), path: data}
