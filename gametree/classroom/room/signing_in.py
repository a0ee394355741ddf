"""Personal codes, and the sittings that they open. A sitting's token is a browser's cookie."""

import re
import secrets
import time
from typing import NamedTuple

from gametree.classroom.record import Record
from gametree.classroom.record.students import Person
from gametree.classroom.record.versions import digest_of
from gametree.language.typed import tidy

# Digits need no switch of a Korean keyboard or of a tablet's; these look like no other character.
DIGITS = "23456789"
CODE_LENGTH = 8
SCHOOL_DAY = 8 * 3600  # seconds


class Sitting(NamedTuple):
    id: str  # the digest of its token, so that the record holds nothing to sign in with
    student: str  # whose code it was, though they may since have been joined to another
    person: Person


def spaced(code: str) -> str:
    return f"{code[:4]} {code[4:]}"


def issue_code(record: Record, person: Person, *, replaces: bool = False) -> str:
    """A code that `replaces` the student's others also ends the sittings that those opened."""
    code = ""
    while not code or code in record.codes:
        code = "".join(secrets.choice(DIGITS) for _ in range(CODE_LENGTH))
    record.add("code", student=person.id, code=code, replaces=replaces)
    for id, sign_in in list(record.sign_ins.items()) if replaces else ():
        if record.students[sign_in.student] is person:
            record.add("sign_out", sitting=id)
    return code


def student_with(record: Record, typed: str) -> str | None:
    """The id of the student in the class whose code this is, however it was spaced."""
    id = record.codes.get(re.sub(r"\D", "", tidy(typed)))
    return id if id and record.students[id].is_in_class else None


def sign_in(record: Record, student: str) -> str:
    """The token of a new sitting. The student's others go on, so nobody at work is displaced."""
    token = secrets.token_urlsafe(24)
    record.add("sign_in", sitting=digest_of(token), student=student, until=time.time() + SCHOOL_DAY)
    return token


def sitting_of(record: Record, token: str) -> Sitting | None:
    id = digest_of(token)
    found = record.sign_ins.get(id)
    if not found or found.until < time.time() or not record.students[found.student].is_in_class:
        return None
    return Sitting(id, found.student, record.students[found.student])
