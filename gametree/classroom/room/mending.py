"""What the teacher can put right on their page. Each change is one event, which can be undone."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gametree.classroom.labels import Label
from gametree.classroom.record.arrivals import Intake, candidates, described, give, question_about
from gametree.classroom.record.facts import Arrival
from gametree.classroom.record.store import Event
from gametree.classroom.room.room import Room
from gametree.classroom.room.signing_in import issue_code, spaced
from gametree.language import InputError, say

MOST_CHANGES = 50  # that are listed
NEW_STUDENT = "new"


def _typed(number: str, name: str) -> Label:
    label = Label.typed(number, name)
    if not label.name:
        raise InputError(say("answering.name_needed"))
    return label


def _renamed(old: Label, new: Label) -> Label:
    """The list's own columns are what a gradebook shows, so they must follow or go."""
    changes = {old.name: new.name, old.number: new.number}
    changed = [was for was, now in changes.items() if was != now]
    is_plain = all(list(old.columns.values()).count(was) == 1 for was in changed)
    columns = {
        head: changes[cell] if cell in changed else cell for head, cell in old.columns.items()
    }
    others = old.other_numbers if new.number == old.number else ()
    return replace(
        old, student=new.student, columns=columns if is_plain else {}, other_numbers=others
    )


class Mending:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.record = room.record
        self.students = room.record.students
        self.actions: dict[str, Callable[..., None]] = {
            "add": self.add,
            "rename": self.rename,
            "member": self.set_member,
            "join": self.join,
            "give": self.give,
            "new_code": self.new_code,
            "undo": self.undo,
        }

    def add(self, number: str, name: str) -> None:
        in_class = self.students.in_class()
        self.room.check_room_for(len(in_class) + 1)
        groups = {person.label.group for person in in_class}
        label = replace(_typed(number, name), group=groups.pop() if len(groups) == 1 else "")
        self.set_member(self.record.issue(label).id, is_in_class=True)

    def set_member(self, student: str, is_in_class: bool) -> None:
        person = self.students[student]
        facts = {"is_in_class": bool(is_in_class), "by_hand": [person.label.text]}
        change = self.record.add("member", student=person.id, **facts)
        if is_in_class:
            self.room.add_sheet(person)
            Intake(self.record).settle_what_now_fits(change)

    def rename(self, student: str, number: str, name: str) -> None:
        person = self.students[student]
        label = _renamed(person.label, _typed(number, name))
        names = [person.label.text, label.text]
        change = self.record.add("label", student=person.id, label=label.to_json(), by_hand=names)
        Intake(self.record).settle_what_now_fits(change)

    def join(self, student: str, into: str) -> None:
        one = self.students[student]
        other = self.students[into]
        names = [one.label.text, other.label.text]
        self.record.add("join", student=one.id, into=other.id, by_hand=names)

    def give(self, work: str, arrival: str, student: str) -> None:
        """Move work, or settle whose it is. An empty `student` is nobody."""
        found = self.record.works[work].arrivals[arrival]
        if student == NEW_STUDENT:
            student = self.record.enrol(found.signed).id
        if found.student and found.sitting in self.record.sign_ins:
            self.record.add("sign_out", sitting=found.sitting)  # it is the wrong student's
        give(self.record, found, self.students[student] if student else None, by_hand=[])

    def new_code(self, student: str) -> None:
        issue_code(self.record, self.students[student], replaces=True)

    def undo(self, event: str) -> None:
        if "by_hand" in self.record.events[event].data:
            self.record.add("undo", event=event)

    def _arrival(self, arrival: Arrival) -> dict[str, Any]:
        versions = self.record.versions_in(arrival.work, arrival.id)
        answers = {version.item: version.entry for version in versions if not version.is_design}
        texts = [entry.answer["text"] for entry in answers.values() if "text" in entry.answer]
        about = {"title": self.room.questions(arrival.work).title, "count": len(answers)}
        text = say("room.arrival", place=described(arrival), **about)
        return {
            "work": arrival.work,
            "id": arrival.id,
            "text": text,
            "sample": "".join(texts[:1])[:120],
        }

    def _change(self, event: Event) -> str:
        data = event.data
        if event.kind == "give":
            work = self._arrival(self.record.works[data["work"]].arrivals[data["arrival"]])["text"]
            if not data["student"]:
                return say("room.did_refuse", work=work)
            return say(
                "room.did_give", work=work, student=self.students[data["student"]].label.text
            )
        student = data["by_hand"][0]
        other = data["by_hand"][-1]
        if event.kind == "member":
            return say(
                "room.did_add" if data["is_in_class"] else "room.did_take_out", student=student
            )
        key = "room.did_join" if event.kind == "join" else "room.did_rename"
        return say(key, student=student, other=other)

    def overview(self) -> dict[str, Any]:
        """The class, the questions that wait, and the latest changes."""
        record = self.record
        in_class = self.students.in_class()
        names = Counter(person.label.plain_name for person in in_class)
        numbers = Counter((person.label.group, person.label.plain_number) for person in in_class)
        students = []
        for person, text in self.students.names().items():
            label = person.label
            shares_number = label.number and numbers[label.group, label.plain_number] > 1
            is_alike = not person.listed and (names[label.plain_name] > 1 or bool(shares_number))
            students.append(
                {"id": person.id, "text": text, "number": label.number, "name": label.name}
                | {"isInClass": person.is_in_class, "hasLookalike": is_alike}
            )
        doubts = [
            self._arrival(arrival)
            | {"question": question_about(record, arrival), "isLate": bool(arrival.late_from)}
            | {"likely": [person.id for person in candidates(record, arrival)[:4]]}
            for arrival in record.doubts()
        ]
        by_hand = [event for event in record.events.values() if "by_hand" in event.data]
        changes = [
            {"id": e.id, "at": e.at, "text": self._change(e), "isUndone": e.id in record.undone}
            for e in reversed(by_hand[-MOST_CHANGES:])
        ]
        return {"students": students, "doubts": doubts, "changes": changes}

    def details(self, student: str) -> dict[str, Any]:
        """A student's code, and each sitting and file that counts for them, the latest first."""
        person = self.students[student]
        arrivals = [
            a for w in self.record.works for a in self.record.arrivals_of(w).get(person, ())
        ]
        arrivals.sort(key=lambda arrival: -arrival.order)
        code = "".join(map(spaced, self.record.codes_of(person)[-1:]))
        return {"code": code, "arrivals": list(map(self._arrival, arrivals))}
