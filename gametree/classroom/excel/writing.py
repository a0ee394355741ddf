"""Writing a table as an .xlsx sheet or as CSV. What anyone typed stays text."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import partial
from typing import Any
from xml.sax.saxutils import escape

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.writer.excel import ExcelWriter

from gametree.classroom.record.facts import Value
from gametree.course.questions.answer import clean_text

LONGEST_CELL = 32_767  # Excel's limit
UNDATED = (2000, 1, 1, 0, 0, 0)  # so that the same marks give the same file
_TEXT = Alignment(wrap_text=True, vertical="top", horizontal="left", indent=1)
_BOLD = Font(name="Calibri", size=11, bold=True)

Results = dict[tuple[str, str], Any]  # of the formulas, by their sheets' titles and cells' names


def new_book() -> Any:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "gametree"
    book.properties.created = book.properties.modified = datetime(*UNDATED)
    return book


def storable(text: str) -> str:
    return re.sub("[\ufffe\uffff]", "", clean_text(text))[:LONGEST_CELL]


def csv_bytes(lines: Iterable[Iterable[Value]]) -> bytes:
    """With the mark that tells Excel it is UTF-8."""

    def plain(cell: Value) -> str:
        if not isinstance(cell, str):
            return "" if cell is None else f"{cell:g}"
        # CSV has no types: only an apostrophe stops a spreadsheet from running "=1+1".
        return storable(f"'{cell}" if re.match(r"\s*[=+\-@]", cell) else cell)

    text = io.StringIO()
    csv.writer(text).writerows(map(plain, line) for line in lines)
    return text.getvalue().encode("utf-8-sig")


def put(cell: Any, value: Value) -> None:
    cell.value = storable(value) or None if isinstance(value, str) else value
    if isinstance(cell.value, str):
        cell.data_type = "s"  # openpyxl would take "=1+1" for a formula
        cell.quotePrefix = True  # and Excel would, as soon as the cell was edited
        cell.alignment = _TEXT


def add_sheet(book: Any, title: str, lines: Sequence[Sequence[Value]], widest: int = 60) -> Any:
    """A sheet whose first line is its headings, with widths that suit the values."""
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "C2" if len(lines[0]) > 2 else "A2"
    heights = []
    for column, (head, *values) in enumerate(zip(*lines, strict=True), 1):
        for row, value in enumerate([head, *values], 1):
            put(sheet.cell(row, column), value)
        cell = sheet.cell(1, column)
        cell.font = _BOLD
        cell.fill = PatternFill("solid", fgColor="E8ECF2")
        longest = max((len(str(value or "").encode()) for value in values), default=0)
        heading = len(str(head).encode())
        width = min(max(longest + 2, heading // 4 + 2, 14), widest)
        sheet.column_dimensions[cell.column_letter].width = width
        heights.append(heading // (width - 3) + 1)
    # Not every spreadsheet makes a wrapped row taller by itself.
    sheet.row_dimensions[1].height = 15 * min(max(heights), 6) + 4
    return sheet


def book_bytes(book: Any, results: Results) -> bytes:
    """With the formulas' `results`, which openpyxl leaves out and Protected View needs."""
    dated = io.BytesIO()
    undated = io.BytesIO()
    book.calculation.fullCalcOnLoad = True
    ExcelWriter(book, zipfile.ZipFile(dated, "w")).save()
    titles = {sheet.path[1:]: sheet.title for sheet in book.worksheets}

    def with_result(title: str, found: re.Match[str]) -> str:
        result = results.get((title, found[1]))
        kind = ' t="str"' if isinstance(result, str) else ""
        is_plain = type(result) in (str, int, float)
        value = f"<v>{escape(str(result))}</v>" if is_plain else ""
        return f'<c r="{found[1]}"{found[2]}{kind}>{found[3]}{value}'

    with zipfile.ZipFile(dated) as source, zipfile.ZipFile(undated, "w") as target:
        for name in source.namelist():
            content = source.read(name)
            if name in titles:
                formula = r'<c r="(\w+)"((?: s="\d+")?)>(<f>[^<]*</f>)<v ?(?:/>|></v>)'
                content = re.sub(
                    formula, partial(with_result, titles[name]), content.decode()
                ).encode()
            target.writestr(zipfile.ZipInfo(name, UNDATED), content, zipfile.ZIP_DEFLATED)
    return undated.getvalue()
