"""Reading a class list, however a school's system or a teacher saved it."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from gametree.classroom.sheets.roster_rows import (
    ID_MEANINGS,
    MOST_STUDENTS,
    Row,
    header_in,
    meaning_of,
    meanings_in,
    text_rows,
    workbook_rows,
)
from gametree.classroom.summary import some_of
from gametree.course.work.answers_file import LONGEST_NAME, Student
from gametree.files import decode, read_bytes
from gametree.language import InputError, quoted, say, whole_number

MOST_BYTES = 5_000_000
_TITLE = re.compile(
    r"명단|명렬|출석부|\d ?학년|\d ?반$|roster|class list|^(class|period) \w+$|^(year|grade) \d",
    re.I,
)
TOTAL_ROW = re.compile(
    r"(합 ?계|총 ?원|총 ?인원|총 ?계|총|계|total|((반|학급|전체|class) ?)?(평 ?균|average|mean))\b"
    r"[\W\d]*(명|students)?\W*"
    r"|\d+ ?(명|students|pupils)",
    re.I,
)
# What Google Classroom and Canvas put among the students.
_NO_STUDENT = re.compile(
    r"date|points( possible)?|class average|날짜|점수|수업 평균|student, test", re.I
)
_ID = r"[A-Za-z]{0,3}\d[\d-]*"
_NUMBERED = re.compile(rf"({_ID})(?:(?:번|[.)])?\s+|[.)]|(?=[가-힣]{{2}})번?)([^\d\s].*)")

Roster = int | str | Path | Sequence[str]


@dataclass(frozen=True)
class Listed:
    """What the class list says of a student, beside their number and name."""

    group: str = ""  # their class
    columns: Mapping[str, str] = field(default_factory=dict)  # the list's own, for a gradebook
    numbers: Sequence[str] = ()  # others that they may sign with
    former: Sequence[str] = ()  # names, which the teacher has since corrected

    def to_json(self) -> dict[str, Any]:
        parts = zip(("class", "columns", "numbers", "former"), vars(self).values(), strict=True)
        return {key: part for key, part in parts if part}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Listed":
        columns = {str(head): str(cell) for head, cell in stored.get("columns", {}).items()}
        numbers, former = (tuple(map(str, stored.get(key, ()))) for key in ("numbers", "former"))
        return cls(str(stored.get("class", "")), columns, numbers, former)


Students = dict[Student, Listed]


class ClassList(NamedTuple):
    students: Students
    left_out: list[Row]

    def lines(self) -> list[str]:
        """How many students were read, and which rows were not."""
        groups = Counter(listed.group for listed in self.students.values() if listed.group)
        sizes = ", ".join(f"{group}: {size}" for group, size in groups.items())
        read = say("roster.read", count=len(self.students)) + f" ({sizes})" * (len(groups) > 1)
        rows = [
            say("roster.hidden_row" if r.is_hidden else "roster.row", row=r.number, text=_text(r))
            for r in self.left_out
        ]
        return [read, say("roster.left_out", rows=some_of(rows, 12))] if rows else [read]


class _Line(NamedTuple):
    row: Row
    number: str | None  # None where the list has no numbers
    name: str
    grade: str = ""
    room: str = ""  # the class within the grade
    listed: Listed = Listed()


def read_roster(roster: Roster) -> ClassList:
    """The students in a file, in pasted lines or in a list; or that many unnamed versions.

    Every student gets an id of their own. Where the list gives none, it is the name, so
    that it stays the same when the list is sorted or grows.
    """
    # os.path, as it answers False where pathlib would raise on a very long "name"
    is_typed = isinstance(roster, str) and not os.path.isfile(roster)  # noqa: PTH113
    if is_typed and re.fullmatch(r"-?\d{1,18}", str(roster).strip()):
        roster = int(str(roster))
    if isinstance(roster, list | tuple):
        roster = "\n".join(map(str, roster)) + "\n"
    if isinstance(roster, str) and (re.search("[\r\n]", roster) or not roster.strip()):
        return _students(text_rows(roster, say("roster.pasted")), say("roster.pasted"))
    if not isinstance(roster, str | Path):
        count = whole_number(say("roster.versions"), roster, least=1, most=MOST_STUDENTS)
        return ClassList({Student(f"{n:02}"): Listed() for n in range(1, count + 1)}, [])
    data, name = read_bytes(roster, MOST_BYTES), str(roster)
    if data.startswith(b"\xd0\xcf\x11\xe0"):  # .xls, .hwp, or a workbook with a password
        raise InputError(say("roster.not_a_workbook", name=name))
    if data.startswith(b"PK\x03\x04"):
        return _students(workbook_rows(data, name), name)
    return _students(text_rows(decode(data, name), name), name)


def has_number(student: Student) -> bool:
    """False when the id was made from the name."""
    name = unicodedata.normalize("NFKC", student.name)
    return not re.fullmatch(rf"{re.escape(name)}( \(\d+\))?", student.id)


def plain(student: Student) -> Student:
    """As students type them: 7 for 07, and a name in any case and spacing."""
    return Student(
        student.id.casefold().lstrip("0") or student.id[:1],
        "".join(student.name.casefold().split()),
    )


def label(student: Student, listed: Listed | None = None) -> str:
    """A student in a few characters: "07 Kim", "Kim (2)", "Version 03", or "[2-1] 07 Kim"."""
    if listed and listed.group:
        return f"[{listed.group}] {label(student)}"
    if not student.name:
        return say("roster.version", id=student.id)
    return " ".join(student).strip() if has_number(student) else student.id


def _text(row: Row) -> str:
    return quoted(", ".join(filter(None, row.cells)))


def _refuse(problem: str, name: str, row: Row, **blanks: object) -> InputError:
    return InputError(
        say(f"roster.{problem}", name=name, row=row.number, text=_text(row), **blanks)
    )


def _under_header(rows: list[Row], header: Row, name: str) -> Iterator[_Line]:
    meanings = list(map(meaning_of, header.cells))

    def column(meaning: str) -> int | None:
        if meanings.count(meaning) > 1:
            raise _refuse("two_columns", name, header)
        return meanings.index(meaning) if meaning in meanings else None

    def first(meaning: str) -> int | None:
        return meanings.index(meaning) if meaning in meanings else None

    rows = [row for row in rows if row.number > header.number]
    used = (m for m in ID_MEANINGS if any(row.cell(first(m)) for row in rows))  # Moodle's is empty
    numbering = next(used, "")
    names, joint, surnames = [column("name")], " ", None
    if names == [None]:
        names = [column("first"), column("last")]
    elif {"성", "이름"} <= set(header.cells):
        names, joint = [column("last"), *names], ""
    elif "first" not in meanings and "성" not in header.cells:  # alone, 성 may also mean sex
        surnames = column("last")  # beside "Surname", "Name" may be the given name only
    for row in rows:
        if len(header.cells) > 1 and any(row.cells[len(header.cells) :]):
            raise _refuse("extra_cells", name, row)  # most likely a comma inside a name
        full_name = joint.join(map(row.cell, names)).strip()
        if (surname := row.cell(surnames)) not in full_name and full_name:
            full_name = f"{full_name} {surname}"
        if len(header.cells) == 1:
            full_name = ", ".join(filter(None, row.cells))
        own = {place: _number(row.cell(place)) for place, m in enumerate(meanings) if m}
        is_blank = not full_name and not any(c for n, c in enumerate(row.cells) if n not in own)
        if is_blank or _NO_STUDENT.fullmatch(full_name):  # a numbered row with nobody in it
            continue
        number = _number(row.cell(column(numbering))) if numbering else None
        room, grade = (_number(row.cell(first(meaning))) for meaning in ("class", "grade"))
        room, grade = (re.sub(r"^0(?=\d)|(?<=\d) ?(반|학년)$", "", each) for each in (room, grade))
        if numbering == "class_number" and (
            both := re.fullmatch(r"(.+?) ?[/-] ?(\d+)", str(number))
        ):
            room, number = both.groups()
        others = [own[p] for p in own if meanings[p] in ("id", "account", "number", "other_id")]
        columns = {header.cells[place]: cell for place, cell in own.items()}
        listed = Listed("", columns, tuple(each for each in others if each and each != number))
        yield _Line(row, number, full_name, grade, room, listed)


def _number(cell: str) -> str:
    """Without Excel's ways to keep zeros, or the ".0" that a program added."""
    return re.sub(r"""^(?:="|')(\d+)"?$|^(\d+)\.0+$""", r"\1\2", cell)


def _without_header(rows: list[Row], name: str) -> Iterator[_Line]:
    """One name a line, each with a number before or after it, or none of them."""
    kinds: set[int] = set()
    first, *later = [" ".join(filter(None, row.cells)) for row in rows] or [""]
    # A first line is a title if it alone has no number before it, or alone has digits among words.
    alone_has_digits = re.search(r" \S*\d", first) and not re.search(r"\d", "".join(later))
    differs = len(later) > 1 and (alone_has_digits or all(map(_NUMBERED.fullmatch, later)))
    for row in rows:
        cells = list(map(_number, filter(None, row.cells)))
        is_title = _TITLE.search(cells[0]) or cells[0].endswith(":") or (differs and row is rows[0])
        if len(cells) == 1 and not kinds and is_title and not _NUMBERED.fullmatch(cells[0]):
            continue
        if len(cells) == 1 and kinds == {1} and re.fullmatch(rf"{_ID}(번|[.)])?", cells[0]):
            continue  # a numbered line with nobody on it
        if len(cells) == 1 and (numbered := _NUMBERED.fullmatch(cells[0])):
            cells = list(numbered.groups())
        cells[0] = re.sub(r"^[-*•·] ", "", cells[0])  # a bullet
        ids = [cell for cell in cells if re.fullmatch(_ID, cell)] if len(cells) > 1 else []
        names = [cell for cell in cells if cell not in ids]
        kinds.add(len(ids))
        if len(names) != 1 or len(ids) > 1 or len(kinds) > 1 or names[0].isdigit():
            raise _refuse("no_header", name, row)
        yield _Line(row, ids[0] if ids else None, names[0])


def _with_class(line: _Line, is_needed: bool) -> _Line:
    """Number 3 of class 1 in grade 2 is also 20103, which is their id if that `is_needed`."""
    listed, number = line.listed, line.number
    group = f"{line.grade}-{line.room}" if line.grade and line.room else line.room
    if number and line.room and (is_needed or len(number) < 3):
        whole, short = f"{group}-{number:0>2}", []
        if line.grade and f"{line.grade}{line.room}{number}".isdigit() and len(number) < 3:
            whole = f"{line.grade}{line.room:0>2}{number:0>2}"
            short = [f"{line.grade}{line.room}{number:0>2}", f"{group}-{number}"]
        numbers = (number if is_needed else whole, *short, *listed.numbers)
        listed, number = replace(listed, numbers=numbers), whole if is_needed else number
    return line._replace(number=number, listed=replace(listed, group=group))


def _students(every_row: list[Row], name: str) -> ClassList:
    header = header_in(every_row)
    # A header may stand again on each printed page.
    rows = [
        row
        for row in every_row
        if not header or (row.cells != header.cells and None in meanings_in(row))
    ]
    wanted = [
        r for r in rows if not r.is_hidden and not TOTAL_ROW.fullmatch(" ".join(r.cells).strip())
    ]
    lines = list(_under_header(wanted, header, name) if header else _without_header(wanted, name))
    read = {line.row.number for line in lines}
    left_out = [row for row in rows if row.number not in read]
    titles = " ".join(" ".join(row.cells) for row in left_out if row.number < min(read, default=0))
    if len(titled := set(re.findall(r"(\d) ?학년 ?(\d+) ?반", titles))) == 1:
        [(grade, room)] = titled
        lines = [each if each.room else each._replace(grade=grade, room=room) for each in lines]
    places = {(each.grade, each.room, each.number) for each in lines}
    is_shared = len({each.number for each in lines}) < len(places)  # between classes
    for part in ("grade", "room") if is_shared else ():
        if 0 < len(blank := [each for each in lines if not getattr(each, part)]) < len(lines):
            raise _refuse("no_class", name, blank[0].row)
    students: Students = {}
    rows_by_id, namesakes = dict[str, int](), Counter[str]()
    for row, number, full_name, *_, listed in (_with_class(line, is_shared) for line in lines):
        if not full_name:
            raise _refuse("no_name", name, row)
        if number is None:
            namesakes[full_name] += 1
            count = namesakes[full_name]
            number = full_name if count == 1 else f"{full_name} ({count})"
        elif not number:
            raise _refuse("no_id", name, row)
        elif re.fullmatch(r"\d(\.\d+)?E\+\d+|\d{4}-\d\d-\d\d \d\d:\d\d|\d+월 \d+일", number, re.I):
            raise _refuse("mangled_id", name, row)
        if max(len(number), len(full_name)) > LONGEST_NAME:
            raise _refuse("too_long", name, row, most=LONGEST_NAME)
        student = Student.from_json({"id": number, "name": full_name})
        if rows_by_id.setdefault(student.id, row.number) != row.number:
            raise _refuse("same_id", name, row, id=quoted(student.id), other=rows_by_id[student.id])
        students[student] = listed
    if not students:
        raise InputError(say("roster.empty", name=name))
    if len(students) > MOST_STUDENTS:
        raise InputError(say("roster.too_many", name=name, most=MOST_STUDENTS))
    return ClassList(students, left_out)
