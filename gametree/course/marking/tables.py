"""The marks as a workbook or as CSV. What a student typed stays text in both."""

import csv
import io
import re
import zipfile
from datetime import datetime
from typing import Any

from gametree.course.marking.marked_class import MarkedClass
from gametree.course.marking.scores import Result
from gametree.course.questions.answer import clean_text
from gametree.course.questions.marking import pose, scheme_for
from gametree.course.questions.mistakes import mistake_name
from gametree.language import say

Cell = str | float | None
Table = list[list[Cell]]

LONGEST_CELL = 32_767  # Excel's limit
UNDATED = (2000, 1, 1, 0, 0, 0)  # so that the same marks give the same file


def _mistakes(keys: list[str]) -> str:
    return "; ".join(map(mistake_name, keys))


def _students(marked: MarkedClass) -> Table:
    table: Table = [[say("roster.id"), say("roster.name")]]
    return table + [[*result.student] for result in marked.results]


def marks_table(marked: MarkedClass) -> Table:
    """A row for each student. One who handed nothing in has no marks, rather than 0."""
    scored = [(n, column) for n, column in enumerate(marked.columns) if not column.is_written]
    head: list[Cell] = [
        say("roster.id"),
        say("roster.name"),
        say("marks.status"),
        f"{say('marks.total')} ({marked.out_of})",
        *(f"{column.title} ({column.out_of})" for _, column in scored),
        say("marks.mistakes"),
        say("marks.earlier_mistakes"),
        say("marks.notes"),
    ]
    table = [head]
    for result in marked.results:
        points = [result.work[n].marks.points if result.work else None for n, _ in scored]
        earlier = (w.marks.mistake for w in result.earlier)
        put_right = [key for key in dict.fromkeys(earlier) if key and key not in result.mistakes]
        words = [_mistakes(result.mistakes), _mistakes(put_right), " ".join(result.notes)]
        table.append([*result.student, _status(result), result.total, *points, *words])
    return table


def _status(result: Result) -> str:
    return say("marks.status_marked" if result.work else "marks.status_missing")


def parts_table(marked: MarkedClass) -> Table:
    """The marks for each part of the rubric, and what went wrong in each question."""
    table = _students(marked)
    for place, column in enumerate(marked.columns):
        if column.is_written:
            continue
        rubric, number = scheme_for(column.question)["rubric"], place + 1
        table[0] += [f"{number}. {part['name']} ({part['points']})" for part in rubric]
        table[0].append(f"{number}. {say('marks.comment')}")
        for row, result in zip(table[1:], marked.results, strict=True):
            marks = result.work[place].marks if result.work else None
            row += [marks.parts.get(part["key"]) if marks else None for part in rubric]
            row.append(marks.sentence if marks and not marks.right else "")
    return table


def written_table(marked: MarkedClass) -> Table:
    """The free text side by side, each with an empty column for the teacher's mark."""
    table = _students(marked)
    for place, column in enumerate(marked.columns):
        if column.is_written:
            points = "; ".join(part["name"] for part in scheme_for(column.question)["rubric"])
            table[0].append(f"{place + 1}. {pose(column.question)['prompt']}")
            table[0].append(say("marks.your_mark", number=place + 1, points=points))
            for row, result in zip(table[1:], marked.results, strict=True):
                row += [result.work[place].answer.get("text", "") if result.work else "", None]
    if any(result.designs for result in marked.results):
        table[0].append(say("marks.designs"))
        for row, result in zip(table[1:], marked.results, strict=True):
            row.append("\n".join(result.designs))
    return table


def _storable(text: str) -> str:
    return re.sub("[\ufffe\uffff]", "", clean_text(text))[:LONGEST_CELL]


def csv_bytes(marked: MarkedClass) -> bytes:
    """The three tables side by side, with the mark that tells Excel it is UTF-8."""

    def plain(cell: Cell) -> str:
        if not isinstance(cell, str):
            return "" if cell is None else f"{cell:g}"
        # CSV has no types: only an apostrophe stops a spreadsheet from running "=1+1".
        return _storable(f"'{cell}" if re.match(r"\s*[=+\-@]", cell) else cell)

    text = io.StringIO()
    rows = zip(marks_table(marked), parts_table(marked), written_table(marked), strict=True)
    csv.writer(text).writerows(map(plain, a + b[2:] + c[2:]) for a, b, c in rows)
    return text.getvalue().encode("utf-8-sig")


def workbook_bytes(marked: MarkedClass) -> bytes:
    from openpyxl import Workbook
    from openpyxl.writer.excel import ExcelWriter

    problems: Table = [[line] for line in (say("marks.sheet_problems"), *marked.problems)]
    tables = {
        "marks": marks_table(marked),
        "parts": parts_table(marked),
        "written": written_table(marked),
        "problems": problems,
    }
    book = Workbook()
    book.remove(book.worksheets[0])
    for name, table in tables.items():
        _fill(book.create_sheet(say(f"marks.sheet_{name}")), table)
    book.properties.creator = "gametree"
    book.properties.created = book.properties.modified = datetime(*UNDATED)
    dated, undated = io.BytesIO(), io.BytesIO()
    ExcelWriter(book, zipfile.ZipFile(dated, "w")).save()
    with zipfile.ZipFile(dated) as source, zipfile.ZipFile(undated, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name, UNDATED), source.read(name), zipfile.ZIP_DEFLATED)
    return undated.getvalue()


def _fill(sheet: Any, table: Table) -> None:
    from openpyxl.styles import Alignment, Font, PatternFill

    wrapped = Alignment(wrap_text=True, vertical="top")
    for row, cells in enumerate(table, 1):
        for column, value in enumerate(cells, 1):
            if value is None or value == "":
                continue
            cell = sheet.cell(row, column, _storable(value) if isinstance(value, str) else value)
            cell.alignment = wrapped
            if isinstance(value, str):
                cell.data_type = "s"  # openpyxl would take "=1+1" for a formula
                cell.quotePrefix = True  # and Excel would, as soon as the cell was edited
    for cell, values in zip(sheet[1], zip(*table, strict=True), strict=True):
        cell.font, cell.fill = Font(bold=True), PatternFill("solid", fgColor="E8ECF2")
        longest = max((len(str(value or "").encode()) for value in values[1:]), default=0)
        width = max(longest, len(str(values[0]).encode()) // 4) + 2
        sheet.column_dimensions[cell.column_letter].width = min(
            max(width, 13), 60 if len(table[0]) > 1 else 130
        )
    sheet.freeze_panes = "C2" if len(table[0]) > 2 else "A2"
