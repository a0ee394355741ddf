"""The students of a class, and the one rule for whose something is.

An issued id decides. Without one, the number and the name must both fit one student, or whichever
of them the class has. Anything else is a question for the teacher.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from gametree.classroom.labels import Label

LONGEST_SEAT_NUMBER = 2  # digits; a longer number is the school's, and outlasts a change of class


@dataclass(eq=False)
class Person:
    id: str  # issued by us, and never changed
    label: Label
    issued: int  # how many came before them
    past: list[Label] = field(default_factory=list)
    listed: Label | None = None  # as the latest class list has them
    was_listed: bool = False  # in any
    place: int = 0  # in that list
    is_in_class: bool = False
    joined_to: "Person | None" = None  # the teacher has said that the two are one

    @property
    def labels(self) -> list[Label]:
        return [*self.past, self.label]


def fits(given: Label, known: Label) -> bool:
    if given.spellings.isdisjoint(known.spellings):
        return False
    if not known.number and not (known.numbers and given.other_numbers):
        return not given.group or not known.group or given.group == known.group
    shared = given.numbers & known.numbers
    if given.group and known.group and given.group != known.group:
        return any(len(number) > LONGEST_SEAT_NUMBER for number in shared)
    # Where a list has only 7, a student still signs 20107: year 2, class 1, number 7.
    is_short = len(known.number) <= LONGEST_SEAT_NUMBER and not known.group
    ends_so = re.fullmatch(rf"\d{{2,3}}{re.escape(known.number.zfill(2))}", given.number)
    return bool(shared or (is_short and ends_so))


class Students:
    def __init__(self) -> None:
        self.has_list = False
        self._all: dict[str, Person] = {}
        self._by_name: dict[str, list[Person]] = defaultdict(list)

    def __contains__(self, id: str) -> bool:
        return id in self._all

    def __getitem__(self, id: str) -> Person:
        """The student with this id, or the one to whom they have been joined."""
        person = self._all[id]
        while person.joined_to:
            person = person.joined_to
        return person

    @property
    def count(self) -> int:
        return len(self._all)

    def everyone(self) -> list[Person]:
        """Those who have left too: in the list's order, and then by number and name."""
        people = [person for person in self._all.values() if not person.joined_to]
        return sorted(people, key=lambda p: (not p.listed, p.place, p.label.order, p.issued))

    def in_class(self) -> list[Person]:
        return [person for person in self.everyone() if person.is_in_class]

    def names(self) -> dict[Person, str]:
        """Everyone in a few characters, with a "(2)" where two would read alike."""
        names = {}
        counts = Counter[str]()
        for person in self.everyone():
            text = person.label.text
            counts[text.casefold()] += 1
            count = counts[text.casefold()]
            names[person] = text if count == 1 else f"{text} ({count})"
        return names

    def give_label(self, id: str, label: Label, *, is_past: bool = False) -> None:
        person = self._all.setdefault(id, Person(id, label, self.count))
        if is_past:
            person.past.append(label)
        elif label != person.label:
            person.past.append(person.label)
            person.label = label
        for spelling in label.spellings:
            if person not in self._by_name[spelling]:
                self._by_name[spelling].append(person)

    def join(self, id: str, into: str) -> None:
        one = self[id]
        other = self[into]
        if one is not other:
            one.joined_to = other
            other.is_in_class |= one.is_in_class
            if one.listed and not other.listed:
                other.listed = one.listed
                other.place = one.place

    def _with_name(self, label: Label) -> list[Person]:
        return [p for spelling in sorted(label.spellings) for p in self._by_name.get(spelling, ())]

    def _once_each(self, people: list[Person]) -> list[Person]:
        return list(dict.fromkeys(self[person.id] for person in people))

    def named(self, label: Label) -> list[Person]:
        """Those who have, or once had, this name."""
        return self._once_each(self._with_name(label))

    def fitting(self, label: Label) -> list[Person]:
        """Those whom a number and a name fit, or once did."""
        named = self._with_name(label)
        return self._once_each([p for p in named if any(fits(label, old) for old in p.labels)])

    def signing(self, label: Label) -> list[Person]:
        """Those who sign just so. With no list that is all there is to go by."""
        named = self._with_name(label)
        alike = [p for p in named if any(old.signature == label.signature for old in p.labels)]
        return self._once_each(alike)

    def lookalikes(self, label: Label) -> list[Person]:
        """Those who share the name or the number, the likeliest first."""
        numbered = [p for p in self.everyone() if label.plain_number in p.label.numbers]
        return list(dict.fromkeys([*self.fitting(label), *self.named(label), *numbered]))

    def match(
        self,
        labels: Sequence[Label],
        *,
        former: Sequence[Sequence[Label]] = (),
        is_new_list: bool = False,
        is_whole: bool = True,
    ) -> list[Person | None]:
        """For each row of a list, a key or a workbook, the student whom it surely means.

        `former` has each row's labels from before they were corrected.
        A new list is held against the class as it stands, and anything else against its past too.
        Rows that are not the `is_whole` class say nothing of those who are not among them.
        """
        found = [self._match_row(label, is_new_list) for label in labels]
        rows = Counter(found)
        found = [person if rows[person] == 1 else None for person in found]
        # When one of two namesakes comes, goes or is renumbered, the other may have their number.
        unclear = [label for label, person in zip(labels, found, strict=True) if not person]
        unclear += [p.listed for p in self.everyone() if is_whole and p.listed and rows[p] != 1]
        names = {label.plain_name for label in unclear}
        found = [
            None if label.plain_name in names else person
            for label, person in zip(labels, found, strict=True)
        ]
        for row, past in enumerate(former):
            once = {person for label in past for person in self.fitting(label)} - set(found)
            found[row] = found[row] or (once.pop() if len(once) == 1 else None)
        return found

    def _match_row(self, label: Label, is_new_list: bool) -> Person | None:
        people = self.fitting(label)
        if is_new_list:
            people = [p for p in people if p.is_in_class]
            people = [p for p in people if fits(label, p.listed or p.label) or fits(label, p.label)]
        if len(people) > 1:  # "Kim" and "Kim (2)", in a list with no numbers
            people = [p for p in people if p.listed and p.listed.student == label.student]
        return people[0] if len(people) == 1 else None

    def is_another_class(self, labels: Sequence[Label]) -> bool:
        """Whether more of these are strangers, in place of our students, than are our students."""
        ours = self.in_class()
        met = {person for label in labels for person in self.named(label)}
        strangers = [label for label in labels if label.name and not self.named(label)]
        if not self.has_list:  # anyone may be new, but not at a number that is taken
            taken = {person.label.plain_number for person in ours} - {""}
            strangers = [label for label in strangers if label.plain_number in taken]
        replaced = min(len({label.signature for label in strangers}), len(set(ours) - met))
        return replaced > max(1, len(met), len(ours) // 4)
