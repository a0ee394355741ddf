"""Each student's marks in one piece of work, from the record.

Question by question: what the teacher typed counts; else the best of the versions that stand.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from gametree.classroom.labels import Label
from gametree.classroom.marking.questions import Attempt, Column, Questions, rounded
from gametree.classroom.record import Record
from gametree.classroom.record.facts import Value
from gametree.classroom.record.students import Person
from gametree.classroom.record.versions import Version
from gametree.language import say

ABSENT = "absent"  # as a status is recorded, in whichever language it was typed


@dataclass
class Result:
    """One row of the marks. An unnamed version that nobody has done has no `person`."""

    label: Label
    person: Person | None = None
    worksheet: str = ""  # the id of their sheet, if it is an unnamed version
    has_work: bool = False
    versions: list[Version] = field(default_factory=list)  # all that stand
    counted: dict[str, Version] = field(default_factory=dict)  # by question
    automatic: dict[str, float | None] = field(default_factory=dict)  # by each mark's key
    typed: dict[str, Value] = field(default_factory=dict)
    taken_over: dict[str, Value] = field(default_factory=dict)  # cells of a workbook made elsewhere
    total: float | None = None

    def mark(self, column: Column) -> float | None:
        typed = self.typed.get(column.key)
        return typed if isinstance(typed, int | float) else self.automatic.get(column.key)

    @property
    def is_absent(self) -> bool:
        return self.typed.get("status") == ABSENT

    @property
    def status(self) -> str:
        if self.is_absent:
            return say("marks.status_absent")
        usual = say("marks.status_missing" if self.total is None else "marks.status_marked")
        return str(self.typed.get("status", usual))


class Marker:
    """With `is_afresh` every answer is judged again; otherwise its recorded mark is used."""

    def __init__(self, record: Record, work: str, *, is_afresh: bool) -> None:
        self.record = record
        self.work = record.work(work)
        self.questions = Questions(record, work)
        self._score = record.scorer(work, is_afresh=is_afresh)
        self._attempts: dict[str, Attempt] = {}
        self._typed = self._typed_cells()
        self._taken_over = self._cells_taken_over()

    def _typed_cells(self) -> dict[Person, dict[str, Value]]:
        cells: dict[Person, dict[str, Value]] = defaultdict(dict)
        for student, arrival, key, value in self.work.typed:
            if owner := self.work.arrivals[arrival].student if arrival else student:
                cells[self.record.students[owner]][key] = value
        return {p: {k: v for k, v in own.items() if v is not None} for p, own in cells.items()}

    def _cells_taken_over(self) -> dict[Person, dict[str, Value]]:
        """Each mark is its share of the question's present points."""
        cells: dict[Person, dict[str, Value]] = defaultdict(dict)
        for workbook in self.work.taken_over:
            columns = [Column(*each) for each in workbook["columns"]]
            for student, row in workbook["rows"].items():
                own = cells[self.record.students[student]]
                marks = {}
                for old in (c for c in columns if c.key in row):
                    now = self.questions.by_id.get(old.id, old)
                    points = rounded(row[old.key] * now.out_of / old.out_of)
                    marks[old.key] = max(points, float(own.get(old.key) or 0))
                own |= row | marks
        return cells

    def worksheet_of(self, version: Version) -> str:
        return self.work.arrivals[version.arrival].worksheet

    def _name_of(self, version: Version) -> str:
        return f"{self.questions.edition} {self.worksheet_of(version)} {version.digest}"

    def attempt(self, version: Version) -> Attempt:
        name = self._name_of(version)
        if name not in self._attempts:
            self._attempts[name] = self.questions.attempt(version, self.worksheet_of(version))
        return self._attempts[name]

    def points(self, version: Version) -> float | None:
        """None for a written answer, which is the teacher's to mark."""
        return self._score(self._name_of(version), lambda: self.attempt(version).marks.points)

    def _worth(self, version: Version) -> tuple[float, bool, int, str]:
        """Practising on another tree costs nothing; of written answers, the fullest is first."""
        length = sum(map(len, version.entry.answer.values()))
        return self.points(version) or 0, not version.entry.solution, length, version.digest

    def _automatic_points(self, result: Result, column: Column) -> float | None:
        tries = [v for v in result.versions if v.item == column.id and column.question]
        tries = [version for version in tries if not version.is_design]
        earlier = result.taken_over.get(column.key)
        points: float | None = None
        if tries:
            best = result.counted[column.id] = (
                max(tries, key=self._worth) if tries[1:] else tries[0]
            )
            if not column.is_optional or best.entry.answer:
                points = self.points(best)
            if column.is_written:
                return points
        elif result.has_work and not column.is_optional:
            points = None if result.taken_over.get(f"text:{column.id}") else 0
        return max(earlier, points or 0) if isinstance(earlier, int | float) else points

    def result(self, person: Person) -> Result:
        columns = self.questions.columns
        sheets = self.questions.sheets
        result = Result(person.label, person)
        result.versions = self.record.standing_of(self.work.id, person)
        result.typed = self._typed.get(person, {})
        result.taken_over = self._taken_over.get(person, {})
        arrivals = self.record.arrivals_of(self.work.id).get(person, ())
        result.has_work = any(not arrival.is_row for arrival in arrivals)
        if sheets and (version := sheets.version_of(person)):
            result.worksheet = version.worksheet
            result.label = Label.typed(version.label.number, person.label.name)
        result.automatic = {
            column.key: self._automatic_points(result, column) for column in columns
        }
        result.has_work |= any(mark is not None for mark in result.automatic.values())
        marks = [result.mark(column) for column in columns if not column.is_optional]
        typed = result.typed.get("total")
        if isinstance(typed, int | float):
            result.total = typed
        elif not result.is_absent and (result.has_work or set(marks) - {None}):
            result.total = rounded(sum(mark or 0 for mark in marks))
        return result

    def results(self) -> list[Result]:
        """For all who were set this work, and for anyone else who has some."""
        students = self.record.students
        sheets = self.questions.sheets
        were_set = set(sheets.people if sheets else students.in_class())
        were_set = {p for p in were_set if p and (p.is_in_class or p.was_listed)}
        if sheets and sheets.versions and students.has_list:
            were_set |= set(students.in_class())
        have_some = {*self.record.arrivals_of(self.work.id), *self._taken_over}
        have_some |= {person for person, cells in self._typed.items() if cells}
        listed = were_set | have_some
        results = [self.result(person) for person in students.everyone() if person in listed]
        if not sheets or None not in sheets.people:
            return results
        begun = {result.worksheet for result in results}
        blank = [s for s in sheets.key.sheets if s.worksheet not in begun]
        results += [Result(sheet.label, worksheet=sheet.worksheet) for sheet in blank]
        return sorted(results, key=lambda result: result.label.order)

    def unmarked(self, results: list[Result]) -> int:
        """How many written answers of those who have marks still wait for the teacher."""
        columns = self.questions.columns
        written = [column for column in columns if column.is_written and not column.is_optional]
        begun = [r for r in results if r.total is not None and "total" not in r.typed]
        return sum(result.mark(column) is None for result in begun for column in written)
