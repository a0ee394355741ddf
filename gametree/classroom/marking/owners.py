"""Deciding whose each hand-in is. Where that is in doubt it is listed, not guessed."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from gametree.classroom.marking.handins import HandIn
from gametree.classroom.sheets.key import Key, Sheet
from gametree.classroom.sheets.roster import Listed, Students, has_number, label, plain
from gametree.classroom.summary import some_of
from gametree.course.work.answers_file import Student
from gametree.language import InputError, quoted, say


@dataclass
class Owner:
    """A student, and all that came in from them."""

    student: Student
    sheet: Sheet | None = None  # None when the lesson's notebook is being marked
    listed: Listed = field(default_factory=Listed)
    handins: list[HandIn] = field(default_factory=list)


def signature(student: Student) -> str:
    return quoted(" ".join(student).strip())


def _spellings(name: str) -> set[str]:
    """In any case and spacing, and with the surname first or last."""
    parts = name.casefold().replace(",", " ").split()
    return {"".join(parts), " ".join(sorted(parts))} - {""}


def _plain_number(number: str) -> str:
    """7 for 07, and 2-1-3 for "2학년 1반 03번"."""
    if re.fullmatch(r"(\d+\s*(학년|반|번|[-/. ])\s*)+\d*", number):
        return "-".join(str(int(part)) for part in re.findall(r"\d+", number))
    return plain(Student(number)).id


class Register:
    """The class list, for looking students up by what they typed."""

    def __init__(self, students: Students) -> None:
        self.students = students
        self.by_number: dict[str, list[Student]] = defaultdict(list)
        self.by_name: dict[str, list[Student]] = defaultdict(list)
        for student, listed in students.items():
            for number in {*map(_plain_number, (student.id, *listed.numbers))}:
                self.by_number[number].append(student)
            for name in set().union(*map(_spellings, (student.name, *listed.former))):
                self.by_name[name].append(student)

    def _may_be(self, student: Student, number: str) -> bool:
        """Whether the list says nothing against a number that it does not have."""
        is_shortened = len(student.id) < 3 and not self.students[student].group
        ends_so = re.fullmatch(r"\d{4,5}", number) and number.endswith(student.id.zfill(2))
        return not has_number(student) or bool(is_shortened and ends_so)

    def find(self, typed: Student, file: str) -> Student:
        """The one student whom all that was typed fits. Raises InputError, naming the `file`."""
        if typed in self.students:
            return typed
        numbered = self.by_number.get(_plain_number(typed.id), []) if typed.id else []
        spelt = (s for name in sorted(_spellings(typed.name)) for s in self.by_name.get(name, ()))
        named = list(dict.fromkeys(spelt))
        fitting = numbered + named
        if typed.id and typed.name:
            fitting = [s for s in named if s in numbered]
            fitting = fitting or [s for s in named if self._may_be(s, typed.id)]
        if len(fitting) == 1:
            return fitting[0]
        blanks = {"name": file, "student": signature(typed)}
        if not numbered and not named:
            raise InputError(say("marks.unknown_student", **blanks))
        could_be = [label(s, self.students[s]) for s in dict.fromkeys(named + numbered)]
        raise InputError(say("marks.unclear_student", students=some_of(could_be, 4), **blanks))


def in_order(*texts: str) -> list[str]:
    """A key for sorting that puts 9 before 10."""
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(20), text) for text in texts]


def _one_each(handins: list[HandIn], sheet: Sheet | None = None) -> list[Owner]:
    """Students who are on no list, and are known only by how they signed."""
    owners: dict[Student, Owner] = {}
    for handin in handins:
        signed = handin.answers.student
        student = signed._replace(id=sheet.student.id) if sheet else signed
        owners.setdefault(plain(student), Owner(student, sheet)).handins.append(handin)
    return sorted(owners.values(), key=lambda owner: in_order(*owner.student))


def worksheet_owners(key: Key, handins: list[HandIn], problems: list[str]) -> list[Owner]:
    """Each page carries its sheet's id. Several students may have done one unnamed version."""
    by_sheet: dict[str, list[HandIn]] = {sheet.worksheet: [] for sheet in key.sheets}
    for handin in handins:
        if handin.answers.worksheet in by_sheet:
            by_sheet[handin.answers.worksheet].append(handin)
        else:
            signed = signature(handin.answers.student)
            problems.append(say("marks.other_worksheet", name=handin.file, student=signed))
    register, owners = Register({sheet.student: sheet.listed for sheet in key.sheets}), []
    for sheet in key.sheets:
        if not sheet.student.name:
            owners += _one_each(by_sheet[sheet.worksheet], sheet) or [Owner(sheet.student, sheet)]
            continue
        owners.append(Owner(sheet.student, sheet, sheet.listed))
        for handin in by_sheet[sheet.worksheet]:
            try:
                if register.find(handin.answers.student, handin.file) != sheet.student:
                    blanks = {
                        "student": signature(handin.answers.student),
                        "owner": label(sheet.student),
                    }
                    raise InputError(say("marks.borrowed_sheet", name=handin.file, **blanks))
                owners[-1].handins.append(handin)
            except InputError as error:
                problems.append(str(error))
    return owners


def notebook_owners(students: Students, handins: list[HandIn], problems: list[str]) -> list[Owner]:
    """The `students` are the class; with no list, whoever handed something in."""
    problems += [say("marks.unsigned", name=h.file) for h in handins if not any(h.answers.student)]
    handins = [handin for handin in handins if any(handin.answers.student)]
    if not students:
        return _one_each(handins)
    register, owners = Register(students), {s: Owner(s, None, each) for s, each in students.items()}
    for handin in handins:
        try:
            owners[register.find(handin.answers.student, handin.file)].handins.append(handin)
        except InputError as error:
            problems.append(str(error))
    return list(owners.values())
