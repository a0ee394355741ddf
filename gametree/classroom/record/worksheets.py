"""A worksheet or an exam in the record: each key that it has had, and whose each sheet is."""

from collections import defaultdict
from collections.abc import Sequence

from gametree.classroom.record import Record
from gametree.classroom.record.key import Key, Sheet, key_from
from gametree.classroom.record.students import Person
from gametree.classroom.record.versions import digest_of


def keep_key(
    record: Record,
    work: str,
    key: Key,
    people: Sequence[Person | None],
    *,
    text: str,
    is_replaced: bool = False,
) -> None:
    """Add a key with its file's `text`. `people` has each sheet's student, or None for a version.

    One that `is_replaced` already is only for marking the sheets that were handed out.
    """
    students = [person.id if person else "" for person in people]
    if record.work(work).keys[-1:] != [(digest_of(text), students)]:
        sheets = [sheet.worksheet for sheet in key.sheets]
        facts = {"students": students, "sheets": sheets, "is_replaced": is_replaced}
        record.add("key", work=work, key=record.keep_text(text), **facts)


def as_new_work(record: Record, key: Key) -> Key:
    """The key, with ids for itself and its sheets that no other work of this class has."""
    printed = {id for work in record.works.values() for id in work.sheets}
    while key.printing in record.works or any(s.worksheet in printed for s in key.sheets):
        key = key.next_round()
    return key


class Worksheets:
    """The sheets of one piece of work. Each is as its latest key has it, with that key's points."""

    def __init__(self, record: Record, work: str) -> None:
        self._record = record
        self._work = work
        self.of_student: dict[Person, Sheet] = {}
        self.versions: dict[str, Sheet] = {}  # the unnamed ones, by number
        self.people: list[Person | None] = []  # of the latest key's sheets
        self._owners: dict[str, list[Person]] = defaultdict(list)  # by a sheet's id
        self._version_numbers: dict[str, str] = {}
        for digest, students in record.work(work).keys:
            self.key = key_from(record.text(digest), record.path)
            self.people = [record.students[id] if id else None for id in students]
            for sheet, person in zip(self.key.sheets, self.people, strict=True):
                if person:
                    self.of_student[person] = sheet
                    self._owners[sheet.worksheet].append(person)
                else:
                    self.versions[sheet.label.number] = sheet
                    self._version_numbers[sheet.worksheet] = sheet.label.number

    def owners(self, worksheet: str) -> list[Person]:
        """For whom the sheet with this id was printed; nobody, if it is an unnamed version."""
        return list(dict.fromkeys(self._owners.get(worksheet, ())))

    def with_id(self, worksheet: str) -> Sheet:
        if owners := self.owners(worksheet):
            return self.of_student[owners[-1]]
        return self.versions[self._version_numbers[worksheet]]

    def version_of(self, person: Person) -> Sheet | None:
        """The unnamed version on which a student has begun."""
        for arrival in self._record.arrivals_of(self._work).get(person, ()):
            if arrival.worksheet in self._version_numbers:
                return self.with_id(arrival.worksheet)
        return None

    def drawn_for(self, person: Person) -> str:
        """What a student's questions are drawn from: their first number, unless another had it."""
        if person in self.of_student:
            return self.of_student[person].drawn_for
        number = person.label.student.id
        is_taken = any(sheet.drawn_for == number for sheet in self.of_student.values())
        return f"{number} {person.id}" if is_taken else number
