"""What a workbook held when it was written. Its hidden sheet says so, in lines of JSON."""

import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from gametree.classroom.excel.reading import Book, Cell, Rows, cell_text
from gametree.classroom.labels import Label
from gametree.classroom.marking.questions import Column
from gametree.language import InputError, quoted, say

FORMAT = 2  # adds the record's ids
HIDDEN_SHEET = "gametree"
LINE = 30_000  # characters in a cell of that sheet
HEADINGS_WITHIN = 30  # rows, since a teacher may put a title above them


def fingerprint(value: object) -> int:
    """Blind to the spaces and line ends that spreadsheets change."""
    return zlib.crc32("".join(cell_text(value).split()).encode("utf-8", "replace"))


def own_key(kind: str, heading: str) -> str:
    """Of a column that the teacher added to one of the sheets."""
    return f"own:{kind}:{heading}"


@dataclass
class FormRow:
    label: Label
    student: str = ""  # the issued id
    worksheet: str = ""  # the id of their sheet, if it is an unnamed version
    prints: dict[str, dict[str, int]] = field(default_factory=dict)  # by sheet and column
    typed: list[str] = field(default_factory=list)  # the keys of what came from the teacher
    marks_for: dict[str, str] = field(default_factory=dict)  # the arrival of each written answer
    former: list[Label] = field(default_factory=list)

    @property
    def is_student(self) -> bool:
        """Whether it is someone's, and no mere version."""
        return bool(self.label.name or not self.worksheet)

    def to_json(self) -> dict[str, Any]:
        stored = vars(self) | {"label": self.label.to_json()}
        return {key: value for key, value in stored.items() if value}


@dataclass
class Form:
    id: str
    work: str
    title: str
    is_worksheet: bool
    columns: list[Column]
    sheets: dict[str, Any]  # by kind: its title, and each heading's start and fingerprint by key
    rows: list[FormRow]
    record: str = ""  # its id; "" in a workbook from before the record
    home: str = ""  # the record's path, from the workbook's folder

    def to_lines(self) -> list[list[str]]:
        head = vars(self) | {"columns": [column[:5] for column in self.columns], "rows": []}
        lines = []
        for part in [{"format": FORMAT, **head}, *(row.to_json() for row in self.rows)]:
            text = json.dumps(part, separators=(",", ":")).replace(" ", "\\u0020")
            lines.append([text[start : start + LINE] for start in range(0, len(text), LINE)])
        return lines

    @classmethod
    def from_json(cls, head: dict[str, Any], rows: Iterable[dict[str, Any]]) -> "Form":
        given = {key: value for key, value in head.items() if key != "format"}
        given["columns"] = [Column(*column) for column in head["columns"]]
        given["rows"] = [FormRow(Label.from_json(row.pop("label")), **row) for row in rows]
        return cls(**given)


def hidden_lines(book: Book) -> list[Any]:
    rows = book.rows(HIDDEN_SHEET).values()
    return [json.loads("".join(cell.value for cell in row.values())) for row in rows]


def _is_read(key: str) -> bool:
    return key in ("id", "name", "row", "status", "total") or key.startswith("mark:")


class FormSheet:
    """One of a form's sheets as the teacher left it: sorted, perhaps, and with more in it.

    Raises InputError if a heading that we need has gone, or one of theirs stands twice.
    """

    def __init__(self, book: Book, form: Form, kind: str) -> None:
        self.kind = kind
        self.title, heads = form.sheets[kind]
        every_row = book.rows(self.title)
        ours = {mark: key for key, (_, mark) in heads.items()}

        def found_in(row: int) -> int:
            return sum(fingerprint(cell.value) in ours for cell in every_row[row].values())

        top = max(list(every_row)[:HEADINGS_WITHIN], key=found_in, default=0)
        self.rows: Rows = {row: cells for row, cells in every_row.items() if row > top}
        self.columns: dict[str, int] = {}
        for place, cell in every_row.get(top, {}).items():
            key = ours.pop(fingerprint(cell.value), None) or own_key(kind, book.text(cell))
            if self.columns.setdefault(key, place) != place:
                raise InputError(say("marks.two_columns", name=book.name, cell=cell.address))
        if needed := [key for key in ours.values() if _is_read(key)]:
            lost = quoted(heads[needed[0]][0])
            raise InputError(say("marks.lost_column", name=book.name, sheet=self.title, head=lost))

    def cell(self, row: int, key: str) -> Cell:
        place = self.columns.get(key, 1)
        blank = Cell(self.title, row, place)
        return self.rows[row].get(place, blank) if key in self.columns else blank
