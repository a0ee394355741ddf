"""Reading a class list, however a school's system or a teacher saved it."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gametree.classroom.labels import Label
from gametree.classroom.roster.lines import Ask, Line, LineReader
from gametree.classroom.roster.rows import MOST_STUDENTS, ListRow, text_rows, workbook_rows
from gametree.classroom.summary import some_of
from gametree.course.work.answers_file import LONGEST_NAME, Student
from gametree.files import decode, read_bytes
from gametree.language import InputError, quoted, say, whole_number

MOST_BYTES = 5_000_000
_MANGLED = re.compile(r"\d(\.\d+)?E\+\d+|\d{4}-\d\d-\d\d \d\d:\d\d|\d+월 \d+일", re.I)

Roster = int | str | Path | Sequence[str]


class ClassList(NamedTuple):
    labels: list[Label]
    left_out: list[ListRow]

    @property
    def has_names(self) -> bool:
        """Whether it is a list, and no mere count of versions."""
        return bool(self.labels[0].name)

    def lines(self) -> list[str]:
        """Who was read, and which rows were not."""
        groups = Counter(label.group for label in self.labels if label.group)
        read = say("roster.read", count=len(self.labels))
        if len(groups) > 1:
            read += f" ({', '.join(f'{group}: {size}' for group, size in groups.items())})"
        lines = [read, " · ".join(label.text for label in self.labels)]
        rows = [
            say("roster.hidden_row" if r.is_hidden else "roster.row", row=r.number, text=r.text)
            for r in self.left_out
        ]
        return [*lines, say("roster.left_out", rows=some_of(rows, 12))] if rows else lines


def read_roster(roster: Roster, ask: Ask = lambda *_: None) -> ClassList:
    """The students in a file, in pasted lines or in a list; or that many unnamed versions.

    A row or a column that is unclear is put to `ask`. Raises InputError if that gives no answer.
    """
    # os.path, as it answers False where pathlib would raise on a very long "name"
    is_typed = isinstance(roster, str) and not os.path.isfile(roster)  # noqa: PTH113
    if is_typed and re.fullmatch(r"-?\d{1,18}", str(roster).strip()):
        roster = int(str(roster))
    if isinstance(roster, list | tuple):
        roster = "\n".join(map(str, roster)) + "\n"
    if isinstance(roster, str) and (re.search("[\r\n]", roster) or not roster.strip()):
        name = say("roster.pasted")
        return _class_list(LineReader(text_rows(roster, name), name, ask))
    if not isinstance(roster, str | Path):
        count = whole_number(say("roster.versions"), roster, least=1, most=MOST_STUDENTS)
        return ClassList([Label(Student(f"{n:02}")) for n in range(1, count + 1)], [])
    name = str(roster)
    data = read_bytes(roster, MOST_BYTES)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):  # the second: .xls, or a password
        return _class_list(LineReader(workbook_rows(data, name), name, ask))
    return _class_list(LineReader(text_rows(decode(data, name), name), name, ask))


def _class_from_titles(lines: list[Line], left_out: list[ListRow]) -> None:
    """A title such as "2학년 3반" or "Class 3C" is the class of the rows below it."""
    titles = {}
    for row in left_out:
        text = " ".join(row.cells).strip()
        if len(found := set(re.findall(r"(\d) ?학년 ?(\d+) ?반", text))) == 1:
            titles[row.number] = found.pop()
        elif named := re.fullmatch(r"(?i)(?:class )?(\d{1,2}-?[A-Z])", text):
            titles[row.number] = ("", named[1])
    for line in lines:
        above = [number for number in titles if number < line.row.number]
        if above and not line.room:
            line.grade, line.room = titles[above[-1]]


def _label(line: Line, needs_class: bool) -> Label:
    """Number 3 of class 1 in grade 2 is also 20103, which is their id if it `needs_class`."""
    number = line.number
    others = line.other_numbers
    group = f"{line.grade}-{line.room}" if line.grade and line.room else line.room
    if number and line.room and (needs_class or len(number) < 3):
        whole = f"{group}-{number:0>2}"
        short = []
        if line.grade and f"{line.grade}{line.room}{number}".isdigit() and len(number) < 3:
            whole = f"{line.grade}{line.room:0>2}{number:0>2}"
            short = [f"{line.grade}{line.room}{number:0>2}", f"{group}-{number}"]
        others = [number if needs_class else whole, *short, *others]
        number = whole if needs_class else number
    student = Student.from_json({"id": number, "name": line.name})
    return Label(student, group, line.columns, tuple(others))


def _class_list(reader: LineReader) -> ClassList:
    lines = reader.lines()
    if not lines:
        raise InputError(say("roster.empty", name=reader.name))
    if len(lines) > MOST_STUDENTS:
        raise InputError(say("roster.too_many", name=reader.name, most=MOST_STUDENTS))
    read = {line.row.number for line in lines}
    left_out = [row for row in reader.rows if row.number not in read]
    _class_from_titles(lines, left_out)
    numbered = [line for line in lines if line.number]
    places = {(line.grade, line.room, line.number) for line in numbered}
    is_shared = len({line.number for line in numbered}) < len(places)  # between classes
    for part in ("grade", "room") if is_shared else ():
        if 0 < len(blank := [line for line in lines if not getattr(line, part)]) < len(lines):
            raise reader.refusal(say("roster.no_class"), blank[0].row)
    labels = []
    rows_by_id: dict[str, Line] = {}
    namesakes = Counter[str]()
    for line in lines:
        if _MANGLED.fullmatch(line.number):
            raise reader.refusal(say("roster.mangled_id"), line.row)
        if max(len(line.number), len(line.name)) > LONGEST_NAME:
            raise reader.refusal(say("roster.too_long", most=LONGEST_NAME), line.row)
        label = _label(line, is_shared)
        if not line.number:  # from the name, so that it stays the same when the list is sorted
            namesakes[line.name] += 1
            count = namesakes[line.name]
            id = line.name if count == 1 else f"{line.name} ({count})"
            label = Label.from_json(label.to_json() | {"id": id})
        first = rows_by_id.setdefault(label.student.id, line)
        if first is not line:
            problem = say("roster.same_id", id=quoted(label.student.id), other=first.row.number)
            raise reader.refusal(problem, line.row)
        labels.append(label)
    return ClassList(labels, left_out)
