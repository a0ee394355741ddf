"""Opening, filling and saving an .xlsx file."""

import io
import re
import warnings
import zipfile
from datetime import datetime
from functools import partial
from typing import Any
from xml.sax.saxutils import escape

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.writer.excel import ExcelWriter

from gametree.classroom.marking.tables import Cell, storable
from gametree.classroom.sheets.roster_rows import MOST_UNPACKED_BYTES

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


def cells(sheet: Any) -> list[Any]:
    """Only the cells that exist: a sheet may claim a million rows."""
    return list(vars(sheet)["_cells"].values())


def open_book(data: bytes) -> tuple[Any, Results] | None:
    """A workbook, and what its formulas gave when it was saved; None if it is no workbook."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
                return None
            book, shown = (
                load_workbook(io.BytesIO(data), data_only=each) for each in (False, True)
            )
    except Exception:  # openpyxl has no error of its own for a damaged file
        return None
    every = (cell for sheet in book.worksheets for cell in cells(sheet))
    places = ((cell.parent.title, cell.coordinate) for cell in every if cell.data_type == "f")
    return book, {(title, name): shown[title][name].value for title, name in places}


def put(cell: Any, value: Cell) -> None:
    cell.value = storable(value) or None if isinstance(value, str) else value
    if isinstance(cell.value, str):
        cell.data_type = "s"  # openpyxl would take "=1+1" for a formula
        cell.quotePrefix = True  # and Excel would, as soon as the cell was edited
        cell.alignment = _TEXT


def add_column(sheet: Any, place: int, head: Cell, values: list[Cell], widest: int = 60) -> None:
    """Its heading, and a width that suits the values."""
    cell = sheet.cell(1, place)
    put(cell, head)
    cell.font, cell.fill = _BOLD, PatternFill("solid", fgColor="E8ECF2")
    longest = max((len(str(value or "").encode()) for value in values), default=0)
    width = max(longest, len(str(head).encode()) // 4) + 2
    sheet.column_dimensions[cell.column_letter].width = width = min(max(width, 14), widest)
    # Not every spreadsheet makes a wrapped row taller by itself.
    lines, row = len(str(head).encode()) // (width - 3) + 1, sheet.row_dimensions[1]
    row.height = max(row.height or 0, 15 * min(lines, 6) + 4)


def book_bytes(book: Any, results: Results) -> bytes:
    """With the formulas' `results`, which openpyxl leaves out and Protected View needs."""
    dated, undated = io.BytesIO(), io.BytesIO()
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
