"""Reading the cells of an .xlsx file, as Excel, LibreOffice or Hancom Cell saved it."""

import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time
from functools import cached_property
from typing import Any, NamedTuple

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter

from gametree.language import InputError, say

MOST_UNPACKED_BYTES = 50_000_000
_STYLES = "xl/styles.xml"
# Hancom Cell gives some styles twice, its own way and the usual way. openpyxl would skip both.
_OWN_WAY = re.compile(
    rb"<mc:Choice\b.*?</mc:Choice>|</?mc:(AlternateContent|Fallback)\b[^>]*>", re.DOTALL
)
_HIDDEN_ROW = re.compile(rb'<(?:\w+:)?row (?=[^>]*hidden="[1t])(?:[^>]* )?r="(\d+)"')


class Cell(NamedTuple):
    sheet: str
    row: int
    column: int
    value: Any = None  # a formula's own text; `Book.shown` has its result
    is_formula: bool = False
    number_format: str = ""

    @property
    def address(self) -> str:
        return f"{self.sheet}!{get_column_letter(self.column)}{self.row}"


Rows = dict[int, dict[int, Cell]]  # only the cells that hold something, by row and column


def cell_text(value: object) -> str:
    if isinstance(value, date | time):
        return f"{value:%Y-%m-%d %H:%M}"
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:.12g}"
    return "" if value is None else unicodedata.normalize("NFC", str(value).strip())


class Book:
    """Raises InputError, with the file's `name`, wherever it turns out to be no workbook."""

    def __init__(self, data: bytes, name: object) -> None:
        self.name = name
        self._results: dict[str, Rows] = {}
        with self._reading():
            self._data = self._with_usual_styles(data)
            self._book: Any = load_workbook(io.BytesIO(self._data), read_only=True)
        self.creator = self._book.properties.creator
        self.titles = [sheet.title for sheet in self._book.worksheets]
        self.visible = [
            title for title in self.titles if self._book[title].sheet_state == "visible"
        ]

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
                yield
        except InputError:
            raise
        except Exception:  # openpyxl has no error of its own for a damaged file
            raise InputError(say("roster.not_a_workbook", name=self.name)) from None

    def _with_usual_styles(self, data: bytes) -> bytes:
        with zipfile.ZipFile(io.BytesIO(data)) as source:
            if sum(part.file_size for part in source.infolist()) > MOST_UNPACKED_BYTES:
                megabytes = MOST_UNPACKED_BYTES // 10**6
                raise InputError(say("common.file_too_large", name=self.name, megabytes=megabytes))
            if _STYLES not in source.namelist() or not _OWN_WAY.search(source.read(_STYLES)):
                return data
            mended = io.BytesIO()
            with zipfile.ZipFile(mended, "w") as target:
                for name in source.namelist():
                    part = source.read(name)
                    target.writestr(name, _OWN_WAY.sub(b"", part) if name == _STYLES else part)
        return mended.getvalue()

    @cached_property
    def _book_of_results(self) -> Any:
        with self._reading():
            return load_workbook(io.BytesIO(self._data), read_only=True, data_only=True)

    def _rows_of(self, sheet: Any) -> Rows:
        rows: Rows = {}
        with self._reading():
            sheet.reset_dimensions()  # some programs state a wrong size
            for cell in (cell for row in sheet.iter_rows() for cell in row):
                value = "" if cell.data_type == "str" and cell.value is None else cell.value
                if value is not None:
                    place = (sheet.title, cell.row, cell.column)
                    shown_as = cell.number_format if cell.data_type == "n" else ""
                    found = Cell(*place, value, cell.data_type == "f", shown_as)
                    rows.setdefault(cell.row, {})[cell.column] = found
        return rows

    def rows(self, title: str) -> Rows:
        return self._rows_of(self._book[title]) if title in self.titles else {}

    def hidden_rows(self, title: str) -> set[int]:
        """A sheet that is read so as to save memory does not say which rows a filter hides."""
        with self._reading(), self._book[title]._get_source() as source:
            return set(map(int, _HIDDEN_ROW.findall(source.read())))

    def shown(self, cell: Cell) -> Cell:
        """The cell with its formula's result. One that was saved with none stays a formula."""
        if not cell.is_formula:
            return cell
        if cell.sheet not in self._results:
            self._results[cell.sheet] = self._rows_of(self._book_of_results[cell.sheet])
        return self._results[cell.sheet].get(cell.row, {}).get(cell.column, cell)

    def text(self, cell: Cell | None) -> str:
        """What a cell shows, with the zeros that a format such as "000" puts before 7."""
        if cell is None:
            return ""
        cell = self.shown(cell)
        zeros = re.match(r"0+(?![.,\d])", cell.number_format or "")
        return cell_text(cell.value).zfill(len(zeros[0]) if zeros else 0)
