"""Reading and saving the marks workbook, which is the teacher's.

Columns and students are found by their headings and names, so the teacher may sort, and add rows,
columns and sheets. A hidden sheet remembers what gametree wrote.
"""

import json
import zlib
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple, Self

from gametree.classroom.marking import excel, formulas
from gametree.classroom.sheets.roster import TOTAL_ROW, Listed, label
from gametree.course.work.answers_file import Student
from gametree.files import read_bytes
from gametree.language import InputError, quoted, say
from gametree.language.catalogue import in_every_language
from gametree.language.typed import plain_number, read_number

FORMAT = 1
MOST_BYTES = 50_000_000
MEMORY = "gametree"  # the hidden sheet


class Asked(NamedTuple):
    title: str
    out_of: float
    is_written: bool
    is_optional: bool


class Row(NamedTuple):
    """A student's marks as the workbook shows them."""

    student: Student
    listed: Listed
    total: float | str  # or why there is none: "missing", "absent", or the teacher's own word
    marks: list[float | None]
    comments: list[str]


def cell_text(value: object) -> str:
    return (
        "" if value is None else f"{value:.12g}" if isinstance(value, float) else str(value).strip()
    )


def fingerprint_of(value: object) -> int:
    return zlib.crc32("".join(cell_text(value).split()).encode("utf-8", "replace"))


class Workbook:
    """A workbook that `mark` or `sheets` wrote, or with no `data` a new one."""

    def __init__(self, name: object = "", data: bytes | None = None) -> None:
        self.name, self.problems = name, list[str]()
        self.book, self.results = excel.new_book(), excel.Results()
        self.head: dict[str, Any] = {"format": FORMAT, "sheets": {}, "problems": []}
        self.students: dict[Student, dict[str, Any]] = {}  # their Listed, and their fingerprints
        if data is not None:
            self._open(data)

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls(path, read_bytes(path, MOST_BYTES))

    def _open(self, data: bytes) -> None:
        version = FORMAT
        try:
            self.book, self.results = excel.open_book(data) or (None, {})
            lines = ("".join(filter(None, line)) for line in self.book[MEMORY].values)
            self.head, *students = map(json.loads, lines)
            self.students = {Student.from_json(each): each for each in students}
            if (version := self.head["format"] + 0) == FORMAT and self.questions:
                return
        except (ValueError, LookupError, TypeError, AttributeError):
            pass
        raise InputError(
            say("answers.newer" if version > FORMAT else "marks.not_ours", name=self.name)
        )

    @property
    def questions(self) -> list[Asked]:
        return [Asked(*each) for each in self.head["questions"]]

    @property
    def out_of(self) -> float:
        return plain_number(round(sum(q.out_of for q in self.questions if not q.is_optional), 2))

    def _places(self, kind: str) -> tuple[Any, dict[str, int], dict[Student, int]]:
        """A sheet, the column of each of our keys, and the row of each student."""
        title, heads = self.head["sheets"][kind]
        sheet: Any = next((each for each in self.book.worksheets if each.title == title), None)
        found = {fingerprint_of(c.value): c.column for c in reversed(sheet[1])} if sheet else {}
        if lost := [text for text, mark in heads.values() if mark not in found]:
            raise InputError(
                say("marks.lost_column", name=self.name, sheet=title, head=quoted(lost[0]))
            )
        columns = {key: found[mark] for key, (_, mark) in heads.items()}
        rows: dict[Student, int] = {}
        by_id = Counter(student.id for student in self.students)
        alone = {s.id: s for s in self.students if by_id[s.id] == 1 and s.id and s.name}
        who = (columns.get("id"), columns.get("name"))
        signed = {c.row for c in excel.cells(sheet) if c.row > 1 and c.column in who and c.value}
        for row in sorted(signed):
            number, name = (cell_text(sheet.cell(row, column).value) for column in who)
            student = Student.from_json({"id": number, "name": name})
            if student not in self.students:
                if TOTAL_ROW.fullmatch(f"{number} {name}".strip()):
                    continue
                student = alone.get(student.id, student)  # a name that was retyped
            if rows.setdefault(student, row) != row and (student.name or not self.head["versions"]):
                raise InputError(
                    say("marks.two_rows", name=self.name, sheet=title, student=label(student))
                )
        return sheet, columns, rows

    def _typed(self, cell: Any, most: float | None) -> float | str | None:
        """A mark; or the word that a total holds. A number typed as text is made a number."""
        value, place = cell.value, f"{cell.parent.title}!{cell.coordinate}"
        if cell.data_type == "f":
            if formulas.OURS in str(value):
                return None
            value = self.results.get((cell.parent.title, cell.coordinate), "?")
        number = read_number(cell_text(value))
        if not cell_text(value) or (number is None and most is None):
            return cell_text(value) or None
        if number is None or not 0 <= number <= (MOST_BYTES if most is None else most):
            blanks = {
                "name": self.name,
                "cell": place,
                "text": quoted(value),
                "most": most or self.out_of,
            }
            raise InputError(say("marks.not_a_mark", **blanks))
        if cell.data_type == "s":
            cell.value, cell.quotePrefix = number, False
        return plain_number(number)

    def rows(self) -> list[Row]:
        """Raises InputError, with its cell, for something typed that is no mark."""
        sheets = {kind: self._places(kind) for kind in ("marks", "parts", "written")}
        questions, absent = self.questions, in_every_language("marks.status_absent")

        def cell(kind: str, student: Student, key: str) -> Any:
            sheet, columns, rows = sheets[kind]
            is_there = student in rows and key in columns
            return sheet.cell(rows[student], columns[key]) if is_there else None

        def mark(student: Student, place: int) -> Any:
            cells = (cell(kind, student, f"q{place}") for kind in ("marks", "written"))
            typed = [self._typed(each, questions[place].out_of) for each in cells if each]
            return next((each for each in typed if each is not None), None)

        found = []
        for student in sheets["marks"][2]:
            marks = [mark(student, place) for place in range(len(questions))]
            counted = [
                m
                for m, q in zip(marks, questions, strict=True)
                if m is not None and not q.is_optional
            ]
            status = cell_text(cell("marks", student, "status").value)
            total = self._typed(cell("marks", student, "total"), None)
            if total is None:
                is_marked = counted and status.casefold() not in absent
                total = plain_number(round(sum(counted), 2)) if is_marked else status
            said = (cell("parts", student, f"comment{place}") for place in range(len(questions)))
            listed = Listed.from_json(self.students.get(student, {}))
            found.append(
                Row(student, listed, total, marks, [cell_text(c and c.value) for c in said])
            )
        return found

    def unmarked(self, rows: list[Row]) -> int:
        """How many written answers of those who have marks still wait for the teacher."""
        written = [n for n, q in enumerate(self.questions) if q.is_written and not q.is_optional]
        begun = [r for r in rows if not isinstance(r.total, str) and set(r.marks) != {None}]
        return sum(row.marks[place] is None for row in begun for place in written)

    def to_bytes(self) -> bytes:
        if MEMORY in self.book:
            del self.book[MEMORY]
        memory = self.book.create_sheet(MEMORY)
        memory.sheet_state = "hidden"
        for row, record in enumerate([self.head, *self.students.values()], 1):
            text = json.dumps(record, separators=(",", ":")).replace(" ", "\\u0020")
            for column, start in enumerate(range(0, len(text), 30_000), 1):  # a cell holds no more
                excel.put(memory.cell(row, column), text[start : start + 30_000])
        return excel.book_bytes(self.book, self.results)


def is_first_releases(data: bytes) -> bool:
    """Whether it is a workbook of ours from before they remembered what was written."""
    book, _ = excel.open_book(data) or (None, {})
    return book is not None and book.properties.creator == "gametree" and MEMORY not in book
