"""The marks workbook, which is the teacher's: marking again changes only what gametree wrote.

A hidden sheet holds a fingerprint of each cell as it was written. A cell that no longer has its
fingerprint was typed, and stays. Columns and students are found by their headings and names,
so the teacher may sort, and add rows, columns and sheets.
"""

import json
import zlib
from collections import Counter
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from openpyxl.styles import PatternFill

from gametree.course.file_set import spare_name
from gametree.course.marking import excel, formulas
from gametree.course.marking.marked_class import MarkedClass, worksheet_columns
from gametree.course.marking.scores import Result
from gametree.course.marking.tables import Table, marks_table, parts_table, written_table
from gametree.course.sheets.key import Key
from gametree.course.sheets.roster import TOTAL_ROW, Listed, label
from gametree.course.work.answers_file import Student
from gametree.files import read_bytes
from gametree.language import InputError, quoted, say
from gametree.language.catalogue import in_every_language
from gametree.language.typed import plain_number, read_number

FORMAT = 1
MOST_BYTES = 50_000_000
MEMORY = "gametree"  # the hidden sheet
TYPED = -1  # in place of a fingerprint
_SHADE = PatternFill("solid", fgColor="FFF3C4")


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


def _text(value: object) -> str:
    return (
        "" if value is None else f"{value:.12g}" if isinstance(value, float) else str(value).strip()
    )


def _fingerprint(value: object) -> int:
    return zlib.crc32("".join(_text(value).split()).encode("utf-8", "replace"))


def _asked(marked: MarkedClass) -> list[Asked]:
    return [Asked(c.title, c.out_of, c.question.is_written, c.is_optional) for c in marked.columns]


def _work(marked: MarkedClass) -> str:
    return marked.worksheet or marked.columns[0].question.lesson if marked.columns else ""


class Marks:
    """A workbook that `mark` or `sheets` wrote, or with no `data` a new one."""

    def __init__(self, name: object = "", data: bytes | None = None) -> None:
        self.name, self.problems = name, list[str]()
        self.book, self.results = excel.new_book(), excel.Results()
        self.head: dict[str, Any] = {"format": FORMAT, "sheets": {}, "problems": []}
        self.students: dict[Student, dict[str, Any]] = {}  # their Listed, and their fingerprints
        if data is not None:
            self._open(data)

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
        found = {_fingerprint(c.value): c.column for c in reversed(sheet[1])} if sheet else {}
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
            number, name = (_text(sheet.cell(row, column).value) for column in who)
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

    def is_for(self, marked: MarkedClass) -> bool:
        """Whether it is for the same questions, and for the same class."""
        shape = [question[1:] for question in _asked(marked)]
        named = {student for student in self.students if student.name}
        now = {
            Student(r.student.id, n)
            for r in marked.results
            for n in (r.student.name, *r.listed.former)
        }
        is_same = self.head["work"] == _work(marked) and [q[1:] for q in self.questions] == shape
        return is_same and (not named or not named.isdisjoint(now))

    def update(self, marked: MarkedClass) -> None:
        """A student with nothing new keeps what they had, so a late hand-in can be marked alone."""
        versions = self.head.get("versions") or any(not r.student.name for r in marked.results)
        self.head |= {"title": marked.title, "work": _work(marked), "questions": _asked(marked)}
        self.head |= {
            "is_worksheet": bool(marked.worksheet),
            "versions": bool(marked.worksheet and versions),
        }
        tables = {"marks": marks_table(marked, True), "parts": parts_table(marked)}
        for kind, table in (tables | {"written": written_table(marked)}).items():
            self._fill(kind, table, marked.results)
        for result in marked.results:
            for name in result.listed.former:
                self.students.pop(Student(result.student.id, name), None)
        self._settle()
        self._list_problems([*marked.problems, *self.problems])

    def _fill(self, kind: str, table: Table, results: list[Result]) -> None:
        if kind not in self.head["sheets"]:
            made = self.book.create_sheet(say(f"marks.sheet_{kind}"))
            made.freeze_panes, self.head["sheets"][kind] = "C2", [made.title, {}]
        sheet, columns, rows = self._places(kind)
        for key in [key for key in table.heads if key not in columns]:
            columns[key] = sheet.max_column + 1 if columns else 1
            excel.add_column(
                sheet, columns[key], table.heads[key], [r.get(key) for r in table.rows]
            )
            head = sheet.cell(1, columns[key]).value
            self.head["sheets"][kind][1][key] = [head[:40], _fingerprint(head)]
        free = 1 + max((c.row for c in excel.cells(sheet) if c.value is not None), default=1)
        for result, values in zip(results, table.rows, strict=True):
            student = result.student
            was = next(
                (s for n in result.listed.former if (s := Student(student.id, n)) in rows), student
            )
            memory = self.students.setdefault(student, dict(self.students.get(was, {})))
            memory |= student._asdict() | result.listed.to_json()
            is_new, marks = was not in rows, memory.setdefault(kind, {})
            row, free = (free, free + 1) if is_new else (rows[was], free)
            for key, column in columns.items():
                cell, was_typed = sheet.cell(row, column), marks.get(key) == TYPED
                if self._is_typed(cell, marks.get(key)) and key not in ("id", "name"):
                    marks[key], cell.fill = TYPED, _SHADE
                    if kind == "parts" and isinstance(values.get(key), float):
                        self.problems.append(
                            say("marks.typed_in_parts", cell=f"{sheet.title}!{cell.coordinate}")
                        )
                elif is_new or result.work or was_typed or key in ("name", "group"):
                    if was_typed:  # and has been emptied, to have ours back
                        cell.fill = PatternFill()
                    excel.put(cell, values.get(key))
                    marks[key] = _fingerprint(cell.value)

    def _settle(self) -> None:
        """Say who has marks, on paper too, and add the formulas."""
        (sheet, columns, rows), (texts, beside, below) = map(self._places, ("marks", "written"))
        ids, last = [student.id for student in rows], max(below.values(), default=2)
        who = ["id"] if all(ids) and len(set(ids)) == len(ids) else ["id", "name"]
        written = {key: formulas.column(texts, place, last) for key, place in beside.items()}
        absent = in_every_language("marks.status_absent")
        for row in self.rows():
            cells = {key: sheet.cell(rows[row.student], place) for key, place in columns.items()}
            names = {key: cell.coordinate for key, cell in cells.items()}
            memory, total = self.students.get(row.student, {}).get("marks", {}), row.total
            has_marks = not isinstance(total, str) or set(row.marks) != {None}
            if not self._is_typed(cells["status"], memory.get("status")):
                status = say("marks.status_marked" if has_marks else "marks.status_missing")
                excel.put(cells["status"], status)
                memory["status"], total = (
                    _fingerprint(status),
                    status if isinstance(total, str) else total,
                )
            elif has_marks and isinstance(total, str):
                self.problems.append(say("marks.absent_with_marks", student=label(row.student)))
            theirs = [(written[key], names[key]) for key in who]
            wanted: dict[str, tuple[str, Any]] = {
                f"q{n}": (formulas.written_mark(written[f"q{n}"], theirs), row.marks[n])
                for n, question in enumerate(self.questions)
                if question.is_written
            }
            counted = [names[f"q{n}"] for n, q in enumerate(self.questions) if not q.is_optional]
            wanted["total"] = formulas.total(counted, names["status"], absent), total
            for key, (formula, result) in wanted.items():
                if not self._is_typed(cells[key], None):
                    cells[key].value, cells[key].quotePrefix = formula, False
                    self.results[sheet.title, names[key]] = "" if result is None else result

    def _list_problems(self, problems: list[str]) -> None:
        """A line beside which the teacher has written stays."""
        title = self.head.setdefault("problems_sheet", say("marks.sheet_problems"))
        if title not in self.book:
            excel.add_column(self.book.create_sheet(title), 1, title, [" " * 130], widest=130)
        sheet = self.book[title]
        for line in reversed(list(sheet.iter_rows(min_row=2))):
            is_ours = _fingerprint(line[0].value) in self.head["problems"]
            if is_ours and not any(cell.value for cell in line[1:]):
                sheet.delete_rows(line[0].row)
        there = {_fingerprint(cell.value) for cell in sheet["A"]}
        self.head["problems"] = list(map(_fingerprint, problems))
        for row, problem in enumerate(
            (p for p in problems if _fingerprint(p) not in there), sheet.max_row + 1
        ):
            excel.put(sheet.cell(row, 1), problem)

    def _typed(self, cell: Any, most: float | None) -> float | str | None:
        """A mark; or the word that a total holds. A number typed as text is made a number."""
        value, place = cell.value, f"{cell.parent.title}!{cell.coordinate}"
        if cell.data_type == "f":
            if formulas.OURS in str(value):
                return None
            value = self.results.get((cell.parent.title, cell.coordinate), "?")
        number = read_number(_text(value))
        if not _text(value) or (number is None and most is None):
            return _text(value) or None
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
            status = _text(cell("marks", student, "status").value)
            total = self._typed(cell("marks", student, "total"), None)
            if total is None:
                is_marked = counted and status.casefold() not in absent
                total = plain_number(round(sum(counted), 2)) if is_marked else status
            said = (cell("parts", student, f"comment{place}") for place in range(len(questions)))
            listed = Listed.from_json(self.students.get(student, {}))
            found.append(Row(student, listed, total, marks, [_text(c and c.value) for c in said]))
        return found

    def is_typed_in(self) -> bool:
        """Whether any cell of ours differs from what was written, or there are more cells."""
        for kind in self.head["sheets"]:
            sheet, columns, rows = self._places(kind)
            if sheet.max_column > len(columns) or rows.keys() - self.students.keys():
                return True
            for student, key in product(rows, columns):
                if self._is_typed(
                    sheet.cell(rows[student], columns[key]), self.students[student][kind].get(key)
                ):
                    return True
        return False

    @staticmethod
    def _is_typed(cell: Any, fingerprint: int | None) -> bool:
        text = _text(cell.value)
        return bool(text) and formulas.OURS not in text and _fingerprint(text) != fingerprint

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


def open_marks(path: Path) -> Marks:
    return Marks(path, read_bytes(path, MOST_BYTES))


def for_paper(key: Key, path: Path) -> dict[Path, bytes]:
    """The files to write so that a key's workbook has a row for everyone, and loses nothing."""
    results = [Result(sheet.student, sheet.listed) for sheet in key.sheets]
    marked = MarkedClass(
        key.lesson.heading, worksheet_columns(key), results, [], True, key.printing
    )
    marks, files = Marks(path), {}
    if path.exists() and (old := open_marks(path)).is_for(marked):
        if all(result.student in old.students for result in results):
            return {}
        marks = old
    elif path.exists():
        files[spare_name(path)] = read_bytes(path, MOST_BYTES)
    marks.update(marked)
    return files | {path: marks.to_bytes()}
