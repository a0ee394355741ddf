"""A class list's rows and its header, from text or from a workbook."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from gametree.classroom.excel.reading import Book
from gametree.language import InputError, quoted, say

MOST_STUDENTS = 2_000
MOST_ROWS = MOST_STUDENTS + 500  # room for titles and for a header on every printed page

# What each header means, once its case, spaces and punctuation are gone.
_HEADERS = {
    "name": "이름 성명 학생 학생명 학생이름 학생성명 name names fullname student students "
    "studentsname pupil learner",
    "first": "firstname givenname forename first",
    "last": "성 lastname familyname surname last",
    "id": "학번 학생번호 수험번호 studentid studentnumber studentno idnumber idno pupilid",
    "account": "id 아이디",
    "number": "번호 출석번호 번 number no num rollno rollnumber #",
    "row": "순번 연번",
    "class_number": "반번호 학년반번호",
    "class": "반 학급 분반 반명 class section group groups period homeroom",
    "grade": "학년",
    # A school's system may need these back, and a student may sign with one.
    "other_id": "학생개인번호 개인번호 sisuserid sisloginid integrationid "
    "username email emailaddress 이메일 이메일주소",
    "term": "학년도 학기",
}
_MEANINGS = {word: meaning for meaning, words in _HEADERS.items() for word in words.split()}
ID_MEANINGS = ("id", "account", "class_number", "number", "row")  # the best first
_WHOSE_NAME = re.compile(r"^(legal|student|pupil|learner)+(?=\w*name$)")  # "Legal Surname"
_DECORATION = re.compile(r"[-=_:|+ ]{3,}|```\w*|sep=.?")  # a table's rules, and Excel's first line
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\ufffe\uffff\u202a-\u202e\x7f]")


class ListRow(NamedTuple):
    number: int
    cells: list[str]
    is_hidden: bool = False

    @property
    def text(self) -> str:
        return quoted(", ".join(filter(None, self.cells)))

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def _rows(table: Iterable[Iterable[str]], name: str) -> list[ListRow]:
    """With the numbers that a spreadsheet gives them."""
    return _filled((ListRow(number, list(cells)) for number, cells in enumerate(table, 1)), name)


def _filled(rows: Iterable[ListRow], name: str) -> list[ListRow]:
    """The rows that hold anything, tidied."""
    rows = (row._replace(cells=list(map(_tidy, row.cells))) for row in rows)
    useful = (r for r in rows if any(r.cells) and not _DECORATION.fullmatch("".join(r.cells)))
    filled = list(islice(useful, MOST_ROWS + 1))
    if len(filled) > MOST_ROWS:
        raise InputError(say("roster.too_many", name=name, most=MOST_STUDENTS))
    return filled


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", cell).split()))


def text_rows(text: str, name: str) -> list[ListRow]:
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
    spaced = [ListRow(row.number, row.cells[0].split(" ", 1)) for row in lines]
    if (header := header_in(spaced)) and meaning_of(header.cells[0]) in ID_MEANINGS:
        tables.append(spaced)
    headed = [(header, table) for table in tables if (header := header_in(table))]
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
    return [ListRow(row.number, [_unquoted(row.cells[0].strip(ends))]) for row in lines]


def _unquoted(line: str) -> str:
    return line[1:-1].replace('""', '"').strip() if re.fullmatch(r'".*"', line) else line


def workbook_rows(data: bytes, name: str) -> list[ListRow]:
    """Of the one sheet that holds a list."""
    book = Book(data, name)
    sheets = {title: rows for title in book.visible if (rows := _sheet_rows(book, title))}
    lists = [title for title, rows in sheets.items() if header_in(rows)] or list(sheets)
    if len(lists) > 1:
        raise InputError(say("roster.many_sheets", name=name, sheets=quoted(", ".join(lists))))
    return sheets[lists[0]] if lists else []


def _sheet_rows(book: Book, title: str) -> list[ListRow]:
    hidden = book.hidden_rows(title)
    rows = (
        ListRow(number, [book.text(cells.get(n + 1)) for n in range(max(cells))], number in hidden)
        for number, cells in book.rows(title).items()
    )
    return _filled(rows, str(book.name))


def meaning_of(cell: str) -> str | None:
    """What a header such as "Student ID", "성 명" or "이름(Name)" stands for."""
    text = unicodedata.normalize("NFKC", cell).casefold()
    word = re.sub(r"\((name|id|no\.?|이름|학번|한글)\)|[^\w#]|_", "", text)
    return _MEANINGS.get(word) or _MEANINGS.get(_WHOSE_NAME.sub("", word))


def meanings_in(row: ListRow) -> set[str | None]:
    return set(map(meaning_of, filter(None, row.cells)))


def _fitness(row: ListRow) -> tuple[int, bool]:
    """ "Student" alone may also be a title, or a role in a column of roles."""
    return len(meanings_in(row) - {None}), any(
        re.search("name|이름|명", c, re.I) for c in row.cells
    )


def header_in(rows: list[ListRow]) -> ListRow | None:
    """The row near the top that names the most columns, one of them the names."""
    headers = [
        r for r in rows[:30] if "name" in meanings_in(r) or {"first", "last"} <= meanings_in(r)
    ]
    headers = [r for r in headers if _fitness(r) > (1, False) or not any(map(str.isdigit, r.cells))]
    return max(headers, key=_fitness, default=None)
