"""Marking again changes only what gametree wrote.

The workbook remembers a fingerprint of each cell as it was written. A cell that no longer has its
fingerprint was typed, and stays.
"""

from itertools import product
from pathlib import Path
from typing import Any

from openpyxl.styles import PatternFill

from gametree.classroom.file_set import spare_name
from gametree.classroom.marking import excel, formulas
from gametree.classroom.marking.marked_class import MarkedClass, worksheet_columns
from gametree.classroom.marking.scores import Result
from gametree.classroom.marking.tables import Table, marks_table, parts_table, written_table
from gametree.classroom.marking.workbook import (
    MOST_BYTES,
    Asked,
    Workbook,
    cell_text,
    fingerprint_of,
)
from gametree.classroom.sheets.key import Key
from gametree.classroom.sheets.roster import label
from gametree.course.work.answers_file import Student
from gametree.files import read_bytes
from gametree.language import say
from gametree.language.catalogue import in_every_language

TYPED = -1  # in place of a fingerprint
_SHADE = PatternFill("solid", fgColor="FFF3C4")


def _asked(marked: MarkedClass) -> list[Asked]:
    return [Asked(c.title, c.out_of, c.question.is_written, c.is_optional) for c in marked.columns]


def _work(marked: MarkedClass) -> str:
    return marked.worksheet or marked.columns[0].question.lesson if marked.columns else ""


class Marks(Workbook):
    """A workbook that takes new marks."""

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
            self.head["sheets"][kind][1][key] = [head[:40], fingerprint_of(head)]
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
                    marks[key] = fingerprint_of(cell.value)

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
                    fingerprint_of(status),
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
            is_ours = fingerprint_of(line[0].value) in self.head["problems"]
            if is_ours and not any(cell.value for cell in line[1:]):
                sheet.delete_rows(line[0].row)
        there = {fingerprint_of(cell.value) for cell in sheet["A"]}
        self.head["problems"] = list(map(fingerprint_of, problems))
        for row, problem in enumerate(
            (p for p in problems if fingerprint_of(p) not in there), sheet.max_row + 1
        ):
            excel.put(sheet.cell(row, 1), problem)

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
        text = cell_text(cell.value)
        return bool(text) and formulas.OURS not in text and fingerprint_of(text) != fingerprint


def for_paper(key: Key, path: Path) -> dict[Path, bytes]:
    """The files to write so that a key's workbook has a row for everyone, and loses nothing."""
    results = [Result(sheet.student, sheet.listed) for sheet in key.sheets]
    marked = MarkedClass(
        key.lesson.heading, worksheet_columns(key), results, [], True, key.printing
    )
    marks, files = Marks(path), {}
    if path.exists() and (old := Marks.read(path)).is_for(marked):
        if all(result.student in old.students for result in results):
            return {}
        marks = old
    elif path.exists():
        files[spare_name(path)] = read_bytes(path, MOST_BYTES)
    marks.update(marked)
    return files | {path: marks.to_bytes()}
