"""Deciding whose each hand-in is. Where that is in doubt it is listed, not guessed."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from gametree.course.marking.handins import HandIn
from gametree.course.sheets.key import Key, Sheet
from gametree.course.sheets.roster import has_number, label, plain
from gametree.course.work.answers_file import Student
from gametree.language import InputError, quoted, say


@dataclass
class Owner:
    """A student, and all that came in from them."""

    student: Student
    sheet: Sheet | None = None  # None when the lesson's notebook is being marked
    handins: list[HandIn] = field(default_factory=list)


def signature(student: Student) -> str:
    return quoted(" ".join(student).strip())


class _Register:
    """The class list, for looking students up by what they typed."""

    def __init__(self, students: list[Student]) -> None:
        self.students = set(students)
        self.by_id: dict[str, list[Student]] = defaultdict(list)
        self.by_name: dict[str, list[Student]] = defaultdict(list)
        for student in students:
            if has_number(student):
                self.by_id[plain(student).id].append(student)
            self.by_name[plain(student).name].append(student)

    def find(self, handin: HandIn) -> Student:
        typed = handin.answers.student
        if typed in self.students:
            return typed
        numbered, named = (
            self.by_id.get(plain(typed).id, []),
            self.by_name.get(plain(typed).name, []),
        )
        # One of the two may be mistyped, but they must not point to different students.
        fitting = [s for s in numbered if s in named] if numbered and named else numbered or named
        if len(fitting) == 1:
            return fitting[0]
        blanks = {"name": handin.file, "student": signature(typed)}
        if not numbered and not named:
            raise InputError(say("marks.unknown_student", **blanks))
        could_be = ", ".join(dict.fromkeys(map(label, numbered + named)))
        raise InputError(say("marks.unclear_student", students=could_be, **blanks))


def _in_order(student: Student) -> list[str]:
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(20), part) for part in student]


def _one_each(handins: list[HandIn], sheet: Sheet | None = None) -> list[Owner]:
    """Students who are on no list, and are known only by how they signed."""
    owners: dict[Student, Owner] = {}
    for handin in handins:
        signed = handin.answers.student
        student = signed._replace(id=sheet.student.id) if sheet else signed
        owners.setdefault(plain(student), Owner(student, sheet)).handins.append(handin)
    return sorted(owners.values(), key=lambda owner: _in_order(owner.student))


def worksheet_owners(key: Key, handins: list[HandIn], problems: list[str]) -> list[Owner]:
    """Each page carries its sheet's id. Several students may have done one unnamed version."""
    by_sheet: dict[str, list[HandIn]] = {sheet.worksheet: [] for sheet in key.sheets}
    for handin in handins:
        if handin.answers.worksheet in by_sheet:
            by_sheet[handin.answers.worksheet].append(handin)
        else:
            signed = signature(handin.answers.student)
            problems.append(say("marks.other_worksheet", name=handin.file, student=signed))
    register, owners = _Register([sheet.student for sheet in key.sheets]), []
    for sheet in key.sheets:
        if not sheet.student.name:
            owners += _one_each(by_sheet[sheet.worksheet], sheet) or [Owner(sheet.student, sheet)]
            continue
        owners.append(Owner(sheet.student, sheet))
        for handin in by_sheet[sheet.worksheet]:
            try:
                if register.find(handin) != sheet.student:
                    blanks = {
                        "student": signature(handin.answers.student),
                        "owner": label(sheet.student),
                    }
                    raise InputError(say("marks.borrowed_sheet", name=handin.file, **blanks))
                owners[-1].handins.append(handin)
            except InputError as error:
                problems.append(str(error))
    return owners


def notebook_owners(
    students: list[Student], handins: list[HandIn], problems: list[str]
) -> list[Owner]:
    """The `students` are the class; with no list, whoever handed something in."""
    problems += [say("marks.unsigned", name=h.file) for h in handins if not any(h.answers.student)]
    handins = [handin for handin in handins if any(handin.answers.student)]
    if not students:
        return _one_each(handins)
    register, owners = _Register(students), {student: Owner(student) for student in students}
    for handin in handins:
        try:
            owners[register.find(handin)].handins.append(handin)
        except InputError as error:
            problems.append(str(error))
    return list(owners.values())


def signed_otherwise(owner: Owner, handin: HandIn) -> bool:
    typed, listed = plain(handin.answers.student), plain(owner.student)
    other_id = has_number(owner.student) and typed.id not in ("", listed.id)
    return other_id or typed.name not in ("", listed.name)
