"""`gradebook`: the totals of many marks workbooks as one table, a row for each student."""

import glob
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from gametree.classroom.marking import excel
from gametree.classroom.marking.owners import Register, in_order
from gametree.classroom.marking.tables import Cell, csv_bytes
from gametree.classroom.marking.workbook import Row, Workbook
from gametree.classroom.sheets.roster import Listed, label
from gametree.classroom.sheets.roster_rows import ID_MEANINGS, meaning_of
from gametree.classroom.summary import Summary
from gametree.course.work.answers_file import Student
from gametree.files import format_of, user_path, write_file
from gametree.language import InputError, say
from gametree.language.catalogue import in_every_language

Who = tuple[str, Student]  # with their class, as lists for one class each may all start at 1


@dataclass
class Piece:
    """A piece of work, which several classes' workbooks may share."""

    title: str
    out_of: float
    totals: dict[Who, float | str] = field(default_factory=dict)


def _files(marks: Sequence[str | Path] | str | Path) -> list[Path]:
    """Windows's shells and notebooks leave a pattern such as *.xlsx to us."""
    paths = map(user_path, [marks] if isinstance(marks, str | os.PathLike) else marks)
    matched = (
        [path] if os.path.lexists(path) else sorted(map(Path, glob.glob(str(path)))) or [path]  # noqa: PTH207
        for path in paths
    )
    return list({file.resolve(): file for files in matched for file in files}.values())


class _Term:
    def __init__(self, books: list[tuple[Workbook, list[Row]]]) -> None:
        self.notes: list[str] = []
        self.students: dict[Who, Listed] = {}
        self.pieces: list[Piece] = []
        # Rows from a class list say who there is. Rows that students signed are matched to those.
        listed = [row for _, rows in books for row in rows if row.listed != Listed()]
        former = {
            (r.listed.group, Student(r.student.id, n)) for r in listed for n in r.listed.former
        }
        for row in listed:
            if (who := (row.listed.group, row.student)) not in former:
                self.students[who] = (
                    row.listed if row.listed.former else self.students.get(who, row.listed)
                )
        for marks, rows in books:
            self._add(marks, rows)

    def _add(self, marks: Workbook, rows: list[Row]) -> None:
        groups = dict.fromkeys(group for group, _ in self.students)
        registers = {
            g: Register({s: each for (h, s), each in self.students.items() if h == g})
            for g in groups
        }
        totals: dict[Who, float | str] = {}
        for row in rows:
            # An unnamed version's number is not the student's.
            typed = Student("", row.student.name) if marks.head["versions"] else row.student
            if any(typed):
                who = self._who(typed, row.listed, registers, str(marks.name))
                if totals.setdefault(who, row.total) != row.total:
                    raise InputError(say("gradebook.twice", name=marks.name, student=label(who[1])))
        if count := marks.unmarked(rows):
            self.notes.append(say("gradebook.unmarked", name=marks.name, count=count))
        title = marks.head["title"]
        title = title if marks.head["is_worksheet"] else say("gradebook.practice", title=title)
        alike = [p for p in self.pieces if (p.title, p.out_of) == (title, marks.out_of)]
        piece = next((p for p in alike if p.totals.keys().isdisjoint(totals)), None)
        if not piece:
            piece = Piece(title, marks.out_of)
            self.pieces.append(piece)
            if alike:
                self.notes.append(say("gradebook.again", name=marks.name, title=title))
        piece.totals |= totals

    def _who(
        self, typed: Student, listed: Listed, registers: dict[str, Register], file: str
    ) -> Who:
        if (listed.group, typed) in self.students:
            return listed.group, typed
        found = []
        for group, register in registers.items():
            if listed.group and group != listed.group:
                continue
            with suppress(InputError):
                found.append((group, register.find(typed, file)))
        if len(found) == 1:
            return found[0]
        if any(each != Listed() for each in self.students.values()):
            self.notes.append(say("gradebook.unknown", name=file, student=" ".join(typed).strip()))
        self.students["", typed] = Listed()
        return "", typed

    def table(self) -> list[list[Cell]]:
        """An absence is left out of a student's "Out of", and missing work is not."""
        own = dict.fromkeys(head for each in self.students.values() for head in each.columns)
        heads = {meaning_of(head): head for head in own}
        has_classes = any(group for group, _ in self.students)
        adds_class = has_classes and not {"class", "class_number"} & heads.keys()
        # Where a student who is on no list goes, if the list has such columns.
        signed = next((heads[m] for m in ID_MEANINGS if m in heads), ""), heads.get("name", "")
        adds_names = not all(signed) and not all(each.columns for each in self.students.values())
        missing = ("", *in_every_language("marks.status_missing"))
        first = [say("roster.group")] * adds_class + [*own]
        first += [say("roster.id"), say("roster.name")] * adds_names
        titles = [f"{piece.title} ({piece.out_of:g})" for piece in self.pieces]
        table: list[list[Cell]] = [[*first, *titles, say("marks.total"), say("gradebook.out_of")]]
        for who in sorted(self.students, key=lambda who: (not who[0], in_order(who[0]))):
            listed, totals = self.students[who], [piece.totals.get(who) for piece in self.pieces]
            totals = [
                say("marks.status_missing") if total in missing else total for total in totals
            ]
            owed = (
                piece.out_of
                for piece, total in zip(self.pieces, totals, strict=True)
                if isinstance(total, int | float) or total in missing
            )
            earned = sum(total for total in totals if isinstance(total, int | float))
            named: list[Cell] = [who[0]] * adds_class
            columns = listed.columns or dict(zip(signed, who[1], strict=True))
            named += [*map(columns.get, own), *(who[1] if adds_names else ())]
            table.append([*named, *totals, round(earned, 2), round(sum(owed), 2)])
        return table


def gradebook(
    marks: Sequence[str | Path] | str | Path,
    output: str | Path = "gradebook.xlsx",
    *,
    replace: bool = False,
) -> Summary:
    """Join the workbooks that `mark` or `sheets` wrote, as .xlsx or .csv.

    `marks` are their paths, or patterns such as "*.xlsx". The class list's own columns come first.
    Raises InputError for a file that is no such workbook, or if a different `output` is there and
    `replace` is false.
    """
    output = user_path(output)
    is_csv = format_of(output, ("xlsx", "csv")) == "csv"
    files = [
        f for f in _files(marks) if f.resolve() != output.resolve() and not f.name.startswith("~$")
    ]
    if not files:
        raise InputError(say("gradebook.no_marks"))
    term = _Term([(book, book.rows()) for book in map(Workbook.read, files)])
    table = term.table()
    write_file(output, csv_bytes(table) if is_csv else _workbook(table), replace=replace)
    made = say("gradebook.made", students=len(table) - 1, count=len(term.pieces))
    return Summary([made, *term.notes], {output: say("gradebook.file")})


def _workbook(table: list[list[Cell]]) -> bytes:
    book = excel.new_book()
    sheet = book.create_sheet(say("gradebook.sheet"))
    sheet.freeze_panes = "A2"
    for column, (head, *values) in enumerate(zip(*table, strict=True), 1):
        excel.add_column(sheet, column, head, values)
        for row, value in enumerate(values, 2):
            excel.put(sheet.cell(row, column), value)
    return excel.book_bytes(book, {})
