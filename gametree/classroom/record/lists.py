"""Taking a class list into the record. A list that has changed is one question for the teacher."""

import json
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from gametree.classroom.asking import choose, confirm_list, line_to_change
from gametree.classroom.labels import Label
from gametree.classroom.record import Record
from gametree.classroom.record.arrivals import Intake
from gametree.classroom.record.students import Person, Students
from gametree.classroom.record.versions import digest_of
from gametree.classroom.roster import ClassList
from gametree.classroom.summary import some_of
from gametree.language import InputError, say

ALIKE = 0.8  # the share of their letters that two names have in common, if one corrects the other


def _likeness(one: Label, other: Label) -> float:
    """Hangul is compared letter by letter, not syllable by syllable."""
    first, second = (unicodedata.normalize("NFD", label.plain_name) for label in (one, other))
    return SequenceMatcher(None, first, second).quick_ratio()


def _names(people: Sequence[Person]) -> str:
    return some_of([person.label.text_with_class for person in people], 40)


@dataclass
class ListChange:
    """How a list's rows become the class."""

    students: Students
    labels: list[Label]
    people: list[Person | None]  # for each row; None is a new student
    have_left: bool = True  # whether those who are not on this list have left the class

    def __post_init__(self) -> None:
        self._unplaced = self._others()
        gone = self.missing()
        self.unclear = [
            row
            for row, label in enumerate(self.labels)
            if not self.people[row] and (gone or self._lookalikes(label))
        ]
        for row in self.unclear:
            self.people[row] = self._with_same_name(self.labels[row])
        for row in self.unclear:
            self.people[row] = self.people[row] or self._with_corrected_name(self.labels[row])
        self.have_left = len(self.missing()) <= len(self.labels)

    def _others(self) -> list[Person]:
        placed = set(self.people)
        others = [person for person in self.students.everyone() if person not in placed]
        return sorted(others, key=lambda person: not person.is_in_class)

    def _lookalikes(self, label: Label) -> list[Person]:
        return [person for person in self.students.lookalikes(label) if person in self._unplaced]

    def _with_same_name(self, label: Label) -> Person | None:
        named = self.students.named(label)
        return next((person for person in self._others() if person in named), None)

    def _with_corrected_name(self, label: Label) -> Person | None:
        at_number = [p for p in self._others() if p.label.plain_number == label.plain_number]
        alike = [p for p in at_number if p.is_in_class and _likeness(p.label, label) >= ALIKE]
        return alike[0] if alike else None

    def missing(self) -> list[Person]:
        return [person for person in self._others() if person.listed]

    def lines(self) -> list[str]:
        """Each part of the question, with its present answer."""
        lines = []
        for row in self.unclear:
            text = self.labels[row].text_with_class
            if person := self.people[row]:
                lines.append(say("record.row_is", row=text, student=self._described(person)))
            else:
                lines.append(say("record.row_is_new", row=text))
        if self.missing() and self.have_left:
            lines.append(say("record.have_left", names=_names(self.missing())))
        elif self.missing():
            lines.append(say("record.are_elsewhere", names=_names(self.missing())))
        return lines

    def _described(self, person: Person) -> str:
        """Namesakes in a list with no numbers can be told only by where they stood."""
        text = person.label.text_with_class
        if not person.is_in_class:
            return say("record.who_left", student=text)
        if person.listed and not person.label.number:
            return say("record.at_place", student=text, place=person.place + 1)
        return text

    def alter(self, line: int) -> None:
        if line == len(self.unclear):
            self.have_left = not self.have_left
            return
        row = self.unclear[line]
        question = say("record.who_is_row", row=self.labels[row].text_with_class)
        choice = choose(
            question, [say("record.new_student"), *map(self._described, self._unplaced)]
        )
        if choice is not None:
            person = self._unplaced[choice - 1] if choice else None
            self.people = [None if each is person else each for each in self.people]
            self.people[row] = person


def _agree(change: ListChange) -> None:
    """Show the likeliest answers until the teacher accepts them."""
    while (line := line_to_change(change.lines())) is not None:
        change.alter(line)


def note_list(
    record: Record,
    labels: Sequence[Label],
    people: Sequence[Person],
    left: Sequence[Person] = (),
) -> None:
    """Make these rows the class. What the teacher corrected stays, until its row changes."""
    for label, person in zip(labels, people, strict=True):
        if label not in (person.listed, person.label):
            record.add("label", student=person.id, label=label.to_json())
    rows = [[person.id, label.to_json()] for label, person in zip(labels, people, strict=True)]
    gone = [person.id for person in left]
    change = record.add("list", digest=_digest(labels), rows=rows, left=gone)
    Intake(record).settle_what_now_fits(change)


def _digest(labels: Sequence[Label]) -> str:
    return digest_of(json.dumps([label.to_json() for label in labels]))


def take_list(
    record: Record,
    class_list: ClassList,
    *,
    yes: bool = False,
    force: bool = False,
    had_sheets: Sequence[Person | None] = (),
) -> tuple[list[Person], list[str]]:
    """The student on each row, and sentences that say who was read and what has changed.

    `yes` accepts the likeliest answers. With `force`, a list that looks like another class's is
    asked about, and if all who are missing `had_sheets` that it replaces, they have left.
    Raises InputError for another class's list, and for a question that gets no answer.
    """
    labels = class_list.labels
    students = record.students
    if record.last_list.get("digest") == _digest(labels):
        return [students[id] for id, _ in record.last_list["rows"]], class_list.lines()
    if [person and person.listed for person in had_sheets] == labels:
        return [person for person in had_sheets if person], class_list.lines()
    if students.has_list and students.is_another_class(labels) and not force:
        raise InputError(say("record.another_class", name=record.path.parent))
    lines = class_list.lines()
    if not students.has_list and not yes and confirm_list(lines):
        lines = lines[:1]
    change = ListChange(students, labels, students.match(labels, is_new_list=True))
    if force and not change.unclear and set(change.missing()) <= set(had_sheets):
        change.have_left = True
    elif change.lines() and not yes:
        _agree(change)
    lines += change.lines()
    left = change.missing() if change.have_left else []
    pairs = zip(labels, change.people, strict=True)
    people = [person or record.issue(label) for label, person in pairs]
    note_list(record, labels, people, left)
    return people, lines


def adopt(
    record: Record,
    labels: Sequence[Label],
    *,
    ids: Sequence[str] = (),
    former: Sequence[Sequence[Label]] = (),
) -> list[Person]:
    """The students of a key, a room or a workbook that was made without this record.

    `ids` are those that another record issued, and `former` each one's corrected names. Whoever
    is not surely one of the class becomes a student apart, whom the teacher can join to another;
    so no mark can reach the wrong one.
    """
    students = record.students
    people = []
    matched = students.match(labels, former=former)
    for row, label in enumerate(labels):
        id = ids[row] if ids else ""
        past = former[row] if former else ()
        person = students[id] if id in students else matched[row] or record.issue(label, id)
        for known in (*past, label):
            if known not in person.labels:
                record.add("label", student=person.id, label=known.to_json(), is_past=True)
        if not students.has_list and not person.is_in_class:
            record.add("member", student=person.id, is_in_class=True)
        people.append(person)
    return people
