"""Reading a class list, however a school's system or a teacher saved it."""

import csv
import io
import os
import re
import unicodedata
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from datetime import date, time
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from gametree.course.work.answers_file import LONGEST_NAME, Student
from gametree.files import decode, read_bytes
from gametree.language import InputError, quoted, say, whole_number

MOST_STUDENTS = 2_000
MOST_BYTES = 5_000_000
MOST_UNPACKED_BYTES = 50_000_000
MOST_ROWS = MOST_STUDENTS + 500  # room for titles and for a header on every printed page

# What each header means, once its case, spaces and punctuation are gone.
_HEADERS = {
    "name": "이름 성명 학생 학생명 학생이름 학생성명 name names fullname student students "
    "studentname studentsname pupil pupilname learner learnername",
    "first": "firstname givenname forename first",
    "last": "성 lastname familyname surname last",
    "id": "학번 학생번호 수험번호 studentid studentnumber studentno idnumber idno pupilid",
    "account": "id 아이디",
    "number": "번호 출석번호 번 number no num rollno rollnumber #",
    "row": "순번 연번",
}
_MEANINGS = {word: meaning for meaning, words in _HEADERS.items() for word in words.split()}
_ID_MEANINGS = ("id", "account", "number", "row")  # the best first
_TITLE = re.compile(
    r"명단|명렬|출석부|\d ?학년|\d ?반$|roster|class list|^(class|period) \w+$|^(year|grade) \d",
    re.I,
)
_TOTAL = re.compile(r"(합 ?계|총 ?원|총 ?인원|총 ?계|총|계|total)\b[\W\d]*(명|students)?\W*", re.I)
_ID = r"[A-Za-z]{0,3}\d[\d-]*"
_NUMBERED = re.compile(rf"({_ID})(?:(?:번|[.)])?\s+|[.)]|(?=[가-힣]{{2}})번?)([^\d\s].*)")
_DECORATION = re.compile(r"[-=_:|+ ]{3,}|```\w*|sep=.?")  # a table's rules, and Excel's first line
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\ufffe\uffff\u202a-\u202e\x7f]")

Roster = int | str | Path | Sequence[str]


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read_roster(roster: Roster) -> list[Student]:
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
        return _students(_text_rows(roster, say("roster.pasted")), say("roster.pasted"))
    if not isinstance(roster, str | Path):
        count = whole_number(say("roster.versions"), roster, least=1, most=MOST_STUDENTS)
        return [Student(f"{number:02}") for number in range(1, count + 1)]
    data, name = read_bytes(roster, MOST_BYTES), str(roster)
    if data.startswith(b"\xd0\xcf\x11\xe0"):  # .xls, .hwp, or a workbook with a password
        raise InputError(say("roster.not_a_workbook", name=name))
    if data.startswith(b"PK\x03\x04"):
        return _students(_workbook_rows(data, name), name)
    return _students(_text_rows(decode(data, name), name), name)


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


def label(student: Student) -> str:
    """A student in a few characters: "07 Kim", "Kim (2)" or "Version 03"."""
    if not student.name:
        return say("roster.version", id=student.id)
    return " ".join(student).strip() if has_number(student) else student.id


def _rows(table: Iterable[Iterable[str]], name: str) -> list[Row]:
    """The rows that hold anything, with the numbers that a spreadsheet gives them."""
    rows = (Row(n, [_tidy(cell) for cell in cells]) for n, cells in enumerate(table, 1))
    useful = (r for r in rows if any(r.cells) and not _DECORATION.fullmatch("".join(r.cells)))
    filled = list(islice(useful, MOST_ROWS + 1))
    if len(filled) > MOST_ROWS:
        raise InputError(say("roster.too_many", name=name, most=MOST_STUDENTS))
    return filled


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", cell).split()))


def _text_rows(text: str, name: str) -> list[Row]:
    """Split by whichever sign brings out a header, or else a column of numbers."""
    lines = _rows(([line] for line in re.split(r"\r\n|\r|\n", text)), name)
    signs = [sign for sign in "\t;,|" if sign in text] or ["\t"]
    try:
        tables = [
            _rows(
                csv.reader(io.StringIO(text, newline=""), delimiter=s, skipinitialspace=True), name
            )
            for s in signs
        ]
    except csv.Error:
        raise InputError(say("roster.not_a_list", name=name)) from None
    spaced = [Row(row.number, row.cells[0].split(" ", 1)) for row in lines]
    if (header := _header(spaced)) and _meaning(header.cells[0]) in _ID_MEANINGS:
        tables.append(spaced)
    headed = [(header, table) for table in tables if (header := _header(table))]
    if headed:
        header, table = max(headed, key=lambda pair: _fitness(pair[0]))
        if len(header.cells) > 1:
            return table
    for sign, table in zip(signs, tables, strict=False):
        wide = [cells for row in table if len(cells := list(filter(None, row.cells))) > 1]
        # "Kim, Minsu" is one name, but "01,Kim" and "Kim,Minsu,F" are columns.
        are_names = all(len(c) == 2 and not re.search(r"\d", "".join(c)) for c in wide)
        if wide and not (sign == "," and are_names and (headed or ", " in text)):
            return table
    ends = "".join(signs) + " "
    return [Row(row.number, [_unquoted(row.cells[0].strip(ends))]) for row in lines]


def _unquoted(line: str) -> str:
    return line[1:-1].replace('""', '"').strip() if re.fullmatch(r'".*"', line) else line


def _workbook_rows(data: bytes, name: str) -> list[Row]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
                megabytes = MOST_UNPACKED_BYTES // 10**6
                raise InputError(say("common.file_too_large", name=name, megabytes=megabytes))
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            sheets = {title: rows for title, rows in _sheets(data, name) if rows}
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise InputError(say("roster.not_a_workbook", name=name)) from None
    lists = [title for title, rows in sheets.items() if _header(rows)] or list(sheets)
    if len(lists) > 1:
        raise InputError(say("roster.many_sheets", name=name, sheets=quoted(", ".join(lists))))
    return sheets[lists[0]] if lists else []


def _sheets(data: bytes, name: str) -> Iterator[tuple[str, list[Row]]]:
    """Read twice: a formula counts as its stored result, or as its own text if it has none."""
    from openpyxl import load_workbook

    with (
        closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as results,
        closing(load_workbook(io.BytesIO(data), read_only=True)) as formulas,
    ):
        pairs: Any = zip(results.worksheets, formulas.worksheets, strict=True)
        for shown, typed in pairs:
            if shown.sheet_state == "visible":
                shown.reset_dimensions()  # some programs state a wrong size
                typed.reset_dimensions()
                both = zip(shown.iter_rows(), typed.iter_rows(), strict=True)
                yield shown.title, _rows((map(_cell_text, *rows) for rows in both), name)


def _cell_text(shown: Any, typed: Any) -> str:
    value = typed.value if shown.value is None and shown.data_type != "str" else shown.value
    if isinstance(value, date | time):
        return f"{value:%Y-%m-%d %H:%M}"
    if isinstance(value, int | float) and value == int(value):
        zeros = re.match(r"0+(?![.,\d])", shown.number_format or "")  # "000" shows 7 as 007
        return str(int(value)).zfill(len(zeros[0]) if zeros else 0)
    return "" if value is None else str(value)


def _meaning(cell: str) -> str | None:
    """What a header such as "Student ID", "성 명" or "이름(Name)" stands for."""
    text = unicodedata.normalize("NFKC", cell).casefold()
    return _MEANINGS.get(re.sub(r"\((name|id|no\.?|이름|학번|한글)\)|[^\w#]|_", "", text))


def _meanings(row: Row) -> set[str | None]:
    return set(map(_meaning, filter(None, row.cells)))


def _fitness(row: Row) -> tuple[int, bool]:
    """ "Student" alone may also be a title, or a role in a column of roles."""
    return len(_meanings(row) - {None}), any(re.search("name|이름|명", c, re.I) for c in row.cells)


def _header(rows: list[Row]) -> Row | None:
    """The row near the top that names the most columns, one of them the names."""
    headers = [r for r in rows[:30] if "name" in _meanings(r) or {"first", "last"} <= _meanings(r)]
    headers = [r for r in headers if _fitness(r) > (1, False) or not any(map(str.isdigit, r.cells))]
    return max(headers, key=_fitness, default=None)


def _refuse(problem: str, name: str, row: Row, **blanks: object) -> InputError:
    text = quoted(", ".join(filter(None, row.cells)))
    return InputError(say(f"roster.{problem}", name=name, row=row.number, text=text, **blanks))


def _under_header(rows: list[Row], header: Row, name: str) -> Iterator[tuple[Row, str | None, str]]:
    meanings = list(map(_meaning, header.cells))

    def column(meaning: str | None) -> int | None:
        if meaning and meanings.count(meaning) > 1:
            raise _refuse("two_columns", name, header)
        return meanings.index(meaning) if meaning and meaning in meanings else None

    ids = column(next((meaning for meaning in _ID_MEANINGS if meaning in meanings), None))
    names, joint, surnames = [column("name")], " ", None
    if names == [None]:
        names = [column("first"), column("last")]
    elif {"성", "이름"} <= set(header.cells):
        names, joint = [column("last"), *names], ""
    elif "first" not in meanings and "성" not in header.cells:  # alone, 성 may also mean sex
        surnames = column("last")  # beside "Surname", "Name" may be the given name only
    for row in rows:
        is_header = row.cells == header.cells or None not in _meanings(row)  # again, on each page
        if row.number > header.number and not is_header:
            if len(header.cells) > 1 and any(row.cells[len(header.cells) :]):
                raise _refuse("extra_cells", name, row)  # most likely a comma inside a name
            full_name = joint.join(map(row.cell, names)).strip()
            if (surname := row.cell(surnames)) not in full_name and full_name:
                full_name = f"{full_name} {surname}"
            if len(header.cells) == 1:
                full_name = ", ".join(filter(None, row.cells))
            yield row, None if ids is None else row.cell(ids), full_name


def _without_header(rows: list[Row], name: str) -> Iterator[tuple[Row, str | None, str]]:
    """One name a line, each with a number before or after it, or none of them."""
    kinds: set[int] = set()
    for row in rows:
        cells = list(filter(None, row.cells))
        if len(cells) == 1 and not kinds and _TITLE.search(cells[0]):
            continue
        if len(cells) == 1 and (numbered := _NUMBERED.fullmatch(cells[0])):
            cells = list(numbered.groups())
        cells[0] = re.sub(r"^[-*•·] ", "", cells[0])  # a bullet
        ids = [cell for cell in cells if re.fullmatch(_ID, cell)] if len(cells) > 1 else []
        names = [cell for cell in cells if cell not in ids]
        kinds.add(len(ids))
        if len(names) != 1 or len(ids) > 1 or len(kinds) > 1 or names[0].isdigit():
            raise _refuse("no_header", name, row)
        yield row, ids[0] if ids else None, names[0]


def _students(rows: list[Row], name: str) -> list[Student]:
    rows = [
        row for row in rows if any(row.cells) and not _TOTAL.fullmatch(" ".join(row.cells).strip())
    ]
    header = _header(rows)
    listed = _under_header(rows, header, name) if header else _without_header(rows, name)
    students, rows_by_id, namesakes = [], dict[str, int](), Counter[str]()
    for row, number, full_name in listed:
        if not full_name:
            raise _refuse("no_name", name, row)
        if number is None:
            namesakes[full_name] += 1
            count = namesakes[full_name]
            number = full_name if count == 1 else f"{full_name} ({count})"
        elif not number:
            raise _refuse("no_id", name, row)
        elif re.fullmatch(r"\d(\.\d+)?E\+\d+|\d{4}-\d\d-\d\d \d\d:\d\d", number, re.I):
            raise _refuse("mangled_id", name, row)
        else:
            number = re.sub(r"""^(?:="|')(\d+)"?$""", r"\1", number)  # Excel's ways to keep zeros
        if max(len(number), len(full_name)) > LONGEST_NAME:
            raise _refuse("too_long", name, row, most=LONGEST_NAME)
        student = Student.from_json({"id": number, "name": full_name})
        if rows_by_id.setdefault(student.id, row.number) != row.number:
            raise _refuse("same_id", name, row, id=quoted(student.id), other=rows_by_id[student.id])
        students.append(student)
    if not students:
        raise InputError(say("roster.empty", name=name))
    if len(students) > MOST_STUDENTS:
        raise InputError(say("roster.too_many", name=name, most=MOST_STUDENTS))
    return students
