"""One row for each student, though their work lies in several records."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations

from gametree.classroom.labels import Label
from gametree.classroom.record import Record
from gametree.classroom.record.students import Person, Students


@dataclass(eq=False)
class GradebookRow:
    label: Label  # the latest from a class list, if there is one
    is_listed: bool
    class_number: int  # which of the classes that have been met
    records: list[Record]

    @property
    def name_for_answer(self) -> list[str]:
        """By which the teacher's answer about this row is kept."""
        return [self.label.group, *self.label.student]


def _is_listed(person: Person) -> bool:
    return person.was_listed or bool(person.label.columns)


class Rows:
    """Records of one class are matched by the rule for whose something is. Others stay apart."""

    def __init__(self) -> None:
        self.all: list[GradebookRow] = []
        self._classes: list[Students] = []
        self._by_id: dict[str, GradebookRow] = {}  # by any id that a record issued
        self._records: list[Record] = []

    def row_of(self, record: Record, person: Person) -> GradebookRow:
        if record not in self._records:
            self._records.append(record)
            self._add(record)
        return self._by_id[person.id]

    def _class_for(self, people: list[Person]) -> int:
        """The class that has most of these students, unless they are another class."""
        labels = [person.label for person in people]
        met = [
            0 if students.is_another_class(labels) else sum(bool(students.named(x)) for x in labels)
            for students in self._classes
        ]
        if max(met, default=0):
            return met.index(max(met))
        self._classes.append(Students())
        return len(self._classes) - 1

    def _add(self, record: Record) -> None:
        people = record.students.everyone()
        number = self._class_for(people)
        students = self._classes[number]
        students.has_list = True
        labels = [person.label for person in people]
        former = [person.past for person in people]
        matched = students.match(labels, former=former, is_whole=any(map(_is_listed, people)))
        for person, match in zip(people, matched, strict=True):
            row = self._by_id.get(person.id) or (self._by_id[match.id] if match else None)
            is_listed = _is_listed(person)
            if not row or record in row.records:
                row = GradebookRow(person.label, is_listed, number, [])
                self.all.append(row)
            elif is_listed and (person.past or not row.is_listed):
                row.label = person.label
                row.is_listed = True
            row.records.append(record)
            self._by_id[person.id] = row
            id = match.id if match else person.id
            for label in person.labels:
                students.give_label(id, label)
            students[id].is_in_class = True
            students[id].listed = person.label if is_listed else students[id].listed

    def lookalikes(self) -> list[tuple[GradebookRow, GradebookRow]]:
        """Pairs with one name, or one number in one class, that no one list has both of."""
        groups: dict[object, list[GradebookRow]] = defaultdict(list)
        for row in self.all:
            groups[row.label.plain_name or row].append(row)
            if row.label.number:
                groups[row.class_number, row.label.group, row.label.plain_number].append(row)
        pairs = (pair for group in groups.values() for pair in combinations(group, 2))
        return [
            (one, other)
            for one, other in dict.fromkeys(pairs)
            if not (one.is_listed and other.is_listed and set(one.records) & set(other.records))
        ]

    def in_order(self) -> list[GradebookRow]:
        """By class, and then as the lists have them; whoever is on no list comes last."""
        return sorted(self.all, key=lambda row: (not row.is_listed, row.label.order[0]))
