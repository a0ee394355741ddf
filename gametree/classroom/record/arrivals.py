"""Taking work into the record, for the student whose it is or as a question for the teacher."""

import json

from gametree.classroom.asking import can_ask, choose
from gametree.classroom.labels import Label
from gametree.classroom.record import Record
from gametree.classroom.record.facts import Arrival
from gametree.classroom.record.handins import HandIn
from gametree.classroom.record.store import Event
from gametree.classroom.record.students import Person, fits
from gametree.classroom.record.versions import Version, digest_of
from gametree.classroom.record.worksheets import Worksheets
from gametree.classroom.summary import some_of
from gametree.course.lessons import LESSONS, OWN
from gametree.course.work.answers_file import AnswersFile
from gametree.language import quoted, say

MOST_ANSWERS = 1_000  # in one file; each has to be judged


def work_of(record: Record, answers: AnswersFile, printed: str) -> str:
    """The id of the piece of work that a file answers; "" if this class has none such.

    `printed` is the folder's own, which comes first: before the record, a resit had the same ids.
    """
    if answers.worksheet:
        works = [record.work(printed), *record.works.values()]
        return next((work.id for work in works if answers.worksheet in work.sheets), "")
    work = record.work(answers.lesson)
    is_known = work.id in (*LESSONS, OWN) or work.source or work.notebook
    return answers.lesson if is_known else ""


class Intake:
    """Takes work in for one command."""

    def __init__(self, record: Record, printed: str = "") -> None:
        self.record = record
        self.printed = printed
        self._worksheets: dict[str, Worksheets] = {}

    def _sheets(self, work: str) -> Worksheets:
        if work not in self._worksheets:
            self._worksheets[work] = Worksheets(self.record, work)
        return self._worksheets[work]

    def whose(self, work: str, signed: Label, worksheet: str) -> Person | None:
        """The one student whom a signature means. With no class list, that may be a new one."""
        students = self.record.students
        if owners := self._sheets(work).owners(worksheet) if worksheet else []:
            found = [p for p in owners if any(fits(signed, label) for label in p.labels)]
            return found[0] if len(found) == 1 else None
        if worksheet and signed.name:  # an unnamed version, whose number is not its student's
            signed = Label.typed("", signed.name)
        if not students.has_list:
            found = students.signing(signed)
        else:
            found = students.named(signed) if worksheet else students.fitting(signed)
        if worksheet and not students.has_list:  # namesakes on different versions are two
            sheets = self._sheets(work)
            namesakes = found
            found = [p for p in found if sheets.version_of(p) in (None, sheets.with_id(worksheet))]
            is_in_doubt = any(d.signed.name == signed.name for d in self.record.doubts(work))
            if is_in_doubt or (not found and self._doubt_again(work, namesakes)):
                return None
        if not found and not students.has_list and any(signed.student):
            return self.record.enrol(signed)
        return found[0] if len(found) == 1 else None

    def _doubt_again(self, work: str, namesakes: list[Person]) -> bool:
        """Whether one of them has other work, so that it matters which is which in this."""
        record = self.record
        others = [record.arrivals_of(other) for other in record.works if other != work]
        known = [person for person in namesakes if any(person in other for other in others)]
        for person in known:
            for arrival in record.arrivals_of(work).get(person, ()):
                record.add("give", work=work, arrival=arrival.id, student=None)
        return bool(known)

    def take(
        self,
        work: str,
        id: str,
        *,
        source: str,
        signed: Label,
        worksheet: str,
        person: Person | None = None,
        is_row: bool = False,
    ) -> Arrival:
        """Note that something has come, once. Unless its `person` is known, the rule says whose."""
        if id not in self.record.work(work).arrivals:
            person = person or self.whose(work, signed, worksheet)
            facts = {"source": source, "signed": signed.to_json(), "worksheet": worksheet}
            student = person.id if person else None
            self.record.add(
                "arrival", work=work, arrival=id, student=student, is_row=is_row, **facts
            )
        return self.record.work(work).arrivals[id]

    def take_file(self, handin: HandIn, person: Person | None = None) -> str:
        """Gives a sentence if the file cannot be taken, and else ""."""
        answers = handin.answers
        signed = Label(answers.student)
        work = work_of(self.record, answers, self.printed)
        if not work and answers.worksheet:
            return say("marks.other_worksheet", name=handin.file, student=quoted(signed.text))
        if not work:
            return say("marks.unknown_lesson", name=handin.file, lesson=quoted(answers.lesson))
        if len(answers.pieces) > MOST_ANSWERS:
            return say("marks.too_many_answers", name=handin.file, most=MOST_ANSWERS)
        id = digest_of(json.dumps([work, answers.worksheet, answers.student, answers.pieces]))
        if id not in self.record.work(work).arrivals:
            sheet = answers.worksheet
            self.take(work, id, source=handin.file, signed=signed, worksheet=sheet, person=person)
            for piece in answers.pieces:
                self.record.keep_version(work, Version.of(piece, id))
        return ""

    def settle_what_now_fits(self, change: Event) -> None:
        """A file may come before its student is on the list. Undoing the `change` undoes this."""
        for arrival in self.record.doubts():
            if not arrival.late_from and self.record.students.has_list:
                person = self.whose(arrival.work, arrival.signed, arrival.worksheet)
                if person:
                    give(self.record, arrival, person, because=change.id)


def give(record: Record, arrival: Arrival, person: Person | None, **more: object) -> None:
    """Say whose something is, or with no `person` that it is nobody's."""
    student = person.id if person else ""
    record.add("give", work=arrival.work, arrival=arrival.id, student=student, **more)


def described(arrival: Arrival) -> str:
    """Its file's name, or when the sitting began."""
    return arrival.source or say("marks.in_room", at=arrival.at)


def candidates(record: Record, arrival: Arrival) -> list[Person]:
    """Whose it may be, the likeliest first."""
    if arrival.late_from:
        return [record.students[arrival.late_from]]
    owners = Worksheets(record, arrival.work).owners(arrival.worksheet) if arrival.worksheet else []
    return list(dict.fromkeys([*owners, *record.students.lookalikes(arrival.signed)]))


def question_about(record: Record, arrival: Arrival) -> str:
    likely = [person.label.text_with_class for person in candidates(record, arrival)]
    if arrival.late_from:
        return say("record.late", student=likely[0], at=arrival.at)
    if not any(arrival.signed.student):
        return say("record.unsigned", name=arrival.source)
    blanks = {"name": arrival.source, "student": quoted(arrival.signed.text)}
    if not likely:
        return say("record.unknown_student", **blanks)
    return say("record.unclear_student", students=some_of(likely, 4), **blanks)


def ask_about(record: Record, work: str) -> None:
    """Put each doubt to the teacher, if they are there. One that they pass over stays."""
    if not can_ask():
        return
    for arrival in record.doubts(work):
        names = record.students.names()
        likely = candidates(record, arrival)
        others = [] if arrival.late_from else [say("record.another"), say("record.new_student")]
        choices = [*(names[person] for person in likely), say("record.nobody"), *others]
        choice = choose(question_about(record, arrival), choices)
        if choice is None:
            continue
        person = likely[choice] if choice < len(likely) else None
        if choice == len(likely) + 1:
            place = choose(say("record.whose"), list(names.values()))
            if place is None:
                continue
            person = list(names)[place]
        elif choice == len(likely) + 2:
            person = record.enrol(arrival.signed)
        give(record, arrival, person, by_hand=[])
