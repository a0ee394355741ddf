"""Reading what the teacher typed in workbooks into the record. Each change is read once."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from gametree.classroom.excel.reading import Cell, cell_text
from gametree.classroom.labels import Label
from gametree.classroom.marking.questions import Questions, rounded
from gametree.classroom.marking.results import ABSENT
from gametree.classroom.marking.workbook import formulas, released
from gametree.classroom.marking.workbook.form import FormRow, FormSheet, fingerprint
from gametree.classroom.marking.workbook.reading import Workbook, changed_workbooks, place_of
from gametree.classroom.record import Record
from gametree.classroom.record.arrivals import Intake
from gametree.classroom.record.facts import Typed, Value
from gametree.classroom.record.key import MARKS_FILE
from gametree.classroom.record.students import Person
from gametree.classroom.record.versions import digest_of
from gametree.classroom.record.worksheets import Worksheets
from gametree.classroom.roster.lines import SUMMARY_ROW
from gametree.language import InputError, quoted, say
from gametree.language.catalogue import in_every_language
from gametree.language.typed import read_number

_STATISTIC = re.compile(r"max(imum)?|min(imum)?|median|(최고|최저|최대|최소)[점값]?|중앙값", re.I)


class TypedChange(NamedTuple):
    typed: Typed
    workbook: Workbook
    cell: Cell


def _status(text: str) -> str | None:
    """None for the words that only say whether there are marks."""
    word = " ".join(text.casefold().split())
    if word in in_every_language("marks.status_absent"):
        return ABSENT
    usual = (*in_every_language("marks.status_marked"), *in_every_language("marks.status_missing"))
    return None if word in ("", *usual, *in_every_language("marks.status_not_in")) else text


class _Reading:
    """One workbook, held against what it had when it was written and when it was last read."""

    def __init__(self, record: Record, workbook: Workbook) -> None:
        self.record = record
        self.workbook = workbook
        self.form = form = workbook.form
        self.notes: list[str] = []
        self.changes: list[TypedChange] = []
        self.differences: dict[str, Value] = {}  # from what was written, by cell
        self.place = place_of(record, workbook.path)
        if not form.record:
            released.fit_to(form, Questions(record, form.work).columns)
        self._most = {column.key: column.out_of for column in form.columns}
        self._most["total"] = rounded(sum(c.out_of for c in form.columns if not c.is_optional))
        work = record.work(form.work)
        taken_over = [each["form"] for each in work.taken_over]
        self._is_foreign = form.id not in work.forms or form.id in taken_over
        self._last = work.read.get(form.id, {}).get(self.place)
        self._seen = work.seen.get(form.id, set())
        self._ids = workbook.students_in(record)
        if form.id not in work.forms:
            self._take_over()
        for kind in ("marks", "written"):
            self._read(FormSheet(workbook.book, form, kind))

    def _take_over(self) -> None:
        """The answers behind its marks may never reach this record, so what it shows is kept."""
        rows: dict[str, dict[str, Value]] = {id: {} for id in self._ids if id}
        for kind in self.form.sheets:
            sheet = FormSheet(self.workbook.book, self.form, kind)
            for number, _, place in self.workbook.rows_of(sheet):
                if place is None or not self._ids[place]:
                    continue
                for key in self.form.sheets[kind][1]:
                    cell = sheet.cell(number, key)
                    is_plain = isinstance(cell.value, int | float | str) and not cell.is_formula
                    is_ours = kind == "parts" or self._is_as_written(
                        self.form.rows[place], kind, key, cell
                    )
                    if is_plain and is_ours and key not in ("id", "name", "group", "row", "status"):
                        value = (
                            read_number(cell_text(cell.value)) if key in self._most else cell.value
                        )
                        rows[self._ids[place]] |= {} if value is None else {key: value}
        about = {"title": self.form.title, "is_worksheet": self.form.is_worksheet}
        columns = [column[:5] for column in self.form.columns]
        cells = {"columns": columns, "students": self._ids, "rows": rows}
        self.record.add("taken_over", work=self.form.work, form=self.form.id, **about, **cells)

    def _is_as_written(self, row: FormRow, kind: str, key: str, cell: Cell) -> bool:
        if self._is_foreign and key in row.typed:  # which this record was never told
            return False
        return fingerprint(cell.value) == row.prints.get(kind, {}).get(key, 0)

    def _read(self, sheet: FormSheet) -> None:
        for number, label, place in self.workbook.rows_of(sheet):
            row = FormRow(label) if place is None else self.form.rows[place]
            # One of their own columns may have gone, and with it what they had typed there.
            had = [key for key in row.prints.get(sheet.kind, ()) if key.startswith("own:")]
            known = [*sheet.columns, *had]
            keys = [
                key
                for key in dict.fromkeys(known)
                if key in self._most or key in ("status", "notes") or key.startswith("own:")
            ]
            student = "" if place is None else self._ids[place]
            if student in self.record.students:
                self._name_if_nameless(self.record.students[student], label)
                self._read_row(sheet, number, row, keys, Typed(student, "", "", None))
            elif arrival := self._added_row(sheet, number, label):
                self._read_row(sheet, number, FormRow(label), keys, Typed("", arrival, "", None))

    def _name_if_nameless(self, person: Person, label: Label) -> None:
        """One who signed only a version's number can be given a name in their row."""
        if label.name and not person.label.name:
            named = Label.typed("", label.name).to_json()
            self.record.add("label", student=person.id, label=named)

    def _added_row(self, sheet: FormSheet, number: int, label: Label) -> str:
        """A row of the teacher's own is an arrival, if it has marks and is no mere statistic."""
        cells = [sheet.cell(number, key) for key in self._most]
        filled = [c for c in cells if cell_text(c.value) and not formulas.is_ours(c.value)]
        if not filled and not _status(self.workbook.book.text(sheet.cell(number, "status"))):
            return ""
        words = (label.text, *label.student)
        is_statistic = any(SUMMARY_ROW.fullmatch(w) or _STATISTIC.fullmatch(w) for w in words)
        is_statistic &= not (label.name and label.number.isdecimal())  # "4 Max" is a student
        source = say("marks.row_of", name=self.workbook.path.name, row=number)
        if is_statistic or (filled and all(cell.is_formula for cell in filled)):
            self.notes.append(say("marks.no_student", row=source, text=quoted(label.text)))
            return ""
        worksheet = ""
        if any(row.worksheet and row.label.number == label.number for row in self.form.rows):
            versions = Worksheets(self.record, self.form.work).versions
            worksheet = versions[label.number].worksheet if label.number in versions else ""
            label = Label.typed("", label.name) if label.name and not worksheet else label
        id = digest_of(json.dumps([self.form.id, label.student, worksheet]))
        Intake(self.record).take(
            self.form.work, id, source=source, signed=label, worksheet=worksheet, is_row=True
        )
        return id

    def _read_row(
        self, sheet: FormSheet, number: int, row: FormRow, keys: list[str], whose: Typed
    ) -> None:
        arrivals = self.record.work(self.form.work).arrivals
        for key in keys:
            cell = sheet.cell(number, key)
            if formulas.is_ours(cell.value):
                cell = cell._replace(value=None, is_formula=False)
            if sheet.kind == "marks" and key in self.form.sheets["written"][1]:
                # It only repeats the other sheet's, which format 1 did with a 0 for no answer.
                is_repeat = not self.form.record and self._is_as_written(row, "marks", key, cell)
                is_as_written = is_repeat or not cell_text(cell.value)
            elif key == "total" and not cell_text(cell.value):
                is_as_written = key not in row.typed
            elif key == "total" and self.form.record and key not in row.typed:
                is_as_written = False  # a number, where we wrote a formula
            else:
                is_as_written = self._is_as_written(row, sheet.kind, key, cell)
            name = f"{whose.student or whose.arrival} {sheet.kind} {key}"
            if is_as_written:
                is_new = self._last is not None and name in self._last  # it has been put back
                value = self._value(key, cell) if is_new and key in row.typed else None
            else:
                value = self.differences[name] = self._value(key, cell)
                earlier = self._seen if self._last is None else self._last.items()
                is_new = (name, value) not in earlier
            if is_new:
                arrival = row.marks_for.get(key, "")
                typed = whose._replace(key=key, value=value)
                typed = typed._replace(arrival=arrival) if arrival in arrivals else typed
                self.changes.append(TypedChange(typed, self.workbook, cell))

    def _value(self, key: str, cell: Cell) -> Value:
        """Raises InputError, with its address, for a cell that cannot be a mark."""
        shown = self.workbook.book.shown(cell)
        text = cell_text(shown.value)
        if key == "status":
            return _status(text)
        if key not in self._most:
            is_number = type(shown.value) in (int, float)
            return shown.value if is_number else text or None
        if key == "total" and _status(text) is None:  # as our formula shows for one with no marks
            return None
        number = read_number(text)
        if text and (number is None or not 0 <= number <= self._most[key]):
            where = {"name": self.workbook.path, "cell": cell.address}
            raise InputError(
                say("marks.not_a_mark", **where, text=quoted(text), most=self._most[key])
            )
        return number


def _gives_way(workbook: Workbook) -> bool:
    """Before the record, paper marks were copied to `mark`'s workbook, and mended there."""
    return not workbook.form.record and workbook.path.parts[-2:] == MARKS_FILE.parts


def read_typed(record: Record, work: str, given: Sequence[Workbook] = ()) -> list[str]:
    """Read these workbooks of one piece of work, and any other that has been typed in since.

    Gives sentences about what was left out. Raises InputError for a cell that cannot be a
    mark, and for two that disagree.
    """
    notes: list[str] = []
    workbooks = {
        place_of(record, each.path): each for each in changed_workbooks(record, work, notes)
    }
    workbooks |= {place_of(record, each.path): each for each in given}
    chosen: dict[tuple[str, str], TypedChange] = {}
    for workbook in sorted(workbooks.values(), key=_gives_way):
        reading = _Reading(record, workbook)
        cells = []
        for change in reading.changes:
            student, arrival, key, value = change.typed
            first = chosen.setdefault((student or arrival, key), change)
            if first is change or (first.typed.value is None and not _gives_way(workbook)):
                chosen[student or arrival, key] = change
                cells.append(change.typed)
            elif value not in (None, first.typed.value) and not _gives_way(workbook):
                one, other = (f"{c.workbook.path}, {c.cell.address}" for c in (first, change))
                raise InputError(say("marks.two_marks", one=one, other=other))
        if cells or record.work(work).places.get(reading.place) != workbook.digest:
            whence = {"form": workbook.form.id, "place": reading.place, "digest": workbook.digest}
            record.add("typed", work=work, cells=cells, read=reading.differences, **whence)
        notes += reading.notes
    return notes
