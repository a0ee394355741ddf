"""Which rows of a class list are students, and what each says. What is unclear is asked."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from gametree.classroom.roster.rows import ID_MEANINGS, ListRow, header_in, meaning_of, meanings_in
from gametree.language import InputError, say

# Takes a question, its choices, and what it is about. Gives the choice's place, or None.
Ask = Callable[[str, Sequence[str], object], int | None]

SUMMARY_ROW = re.compile(
    r"(합 ?계|총 ?원|총 ?인원|총 ?계|총|계|total|((반|학급|전체|class) ?)?(평 ?균|average|mean))\b"
    r"[\W\d]*(명|students)?\W*"
    r"|\d+ ?(명|students|pupils)",
    re.I,
)
_TITLE = re.compile(
    r"명단|명렬|출석부|\d ?학년|\d ?반$|roster|class list|^(class|period) \w+$|^(year|grade) \d"
    r"|^\d{1,2}-?[A-Z]$|:$",
    re.I,
)
# What Google Classroom, Canvas and NEIS put among the students.
_NO_STUDENT = re.compile(
    r"date|points( possible)?|class average|날짜|점수|수업 평균|student, test"
    r"|정 ?답|배 ?점|.+학교",
    re.I,
)
_ID = r"[A-Za-z]{0,3}\d[\d-]*"
_NUMBERED = re.compile(rf"({_ID})(?:(?:번|[.)])?\s+|[.)]|(?=[가-힣]{{2}})번?)([^\d\s].*)")
_CLASS_AND_NUMBER = re.compile(r"(?:(\d) ?[/-] ?)?(.+?) ?[/-] ?(\d+)")


@dataclass
class Line:
    """One student."""

    row: ListRow
    number: str  # "" where the list has none
    name: str
    grade: str = ""
    room: str = ""  # the class within the grade
    columns: Mapping[str, str] = field(default_factory=dict)
    other_numbers: Sequence[str] = ()


def _number(cell: str) -> str:
    """Without Excel's ways to keep zeros, or the ".0" that a program added."""
    return re.sub(r"""^(?:="|')(\d+)"?$|^(\d+)\.0+$""", r"\1\2", cell)


def _without_unit(cell: str) -> str:
    """3 for "03반"."""
    return re.sub(r"^0(?=\d)|(?<=\d) ?(반|학년)$", "", _number(cell))


class Columns:
    """The columns of a list by their meanings, or of one of several that stand side by side."""

    def __init__(self, heads: Mapping[int, str], meanings: Mapping[int, str], rows: list[ListRow]):
        self.heads = heads
        self.meanings = meanings
        self.first = {meaning: place for place, meaning in reversed(list(meanings.items()))}
        filled = (m for m in ID_MEANINGS if any(self.cell(row, m) for row in rows))
        self.numbering = next(filled, "")  # Moodle's own column for it is empty

    def cell(self, row: ListRow, meaning: str) -> str:
        return row.cell(self.first.get(meaning))

    @property
    def is_clear(self) -> bool:
        meanings = list(self.meanings.values())
        needed = ["name"] if "name" in meanings else ["first", "last"]
        return all(meanings.count(each) <= 1 for each in (*needed, self.numbering))

    def name_in(self, row: ListRow) -> str:
        name = self.cell(row, "name")
        surname = self.cell(row, "last")
        if "name" not in self.first:
            return f"{self.cell(row, 'first')} {surname}".strip()
        if {"성", "이름"} <= set(self.heads.values()):
            return surname + name
        # Beside "Surname", "Name" may be the given name only. Alone, 성 may also mean sex.
        is_whole = "first" in self.first or "성" in self.heads.values()
        has_surname = name != surname and re.search(rf"\b{re.escape(surname)}\b", name)
        is_korean = re.fullmatch("[가-힣]+", name) and name.startswith(surname)
        return name if is_whole or has_surname or is_korean or not name else f"{name} {surname}"

    def line(self, row: ListRow) -> Line:
        own = {place: _number(row.cell(place)) for place in self.meanings}
        line = Line(row, _number(self.cell(row, self.numbering)), self.name_in(row))
        line.grade = _without_unit(self.cell(row, "grade"))
        line.room = _without_unit(self.cell(row, "class"))
        if parts := _CLASS_AND_NUMBER.fullmatch(self.cell(row, "class_number")):
            line.grade = parts[1] or line.grade
            line.room = _without_unit(parts[2])
            line.number = parts[3] if self.numbering == "class_number" else line.number
        line.columns = {self.heads[place]: cell for place, cell in own.items()}
        ids = [own[p] for p in own if self.meanings[p] in ("id", "account", "number", "other_id")]
        line.other_numbers = [each for each in ids if each and each != line.number]
        return line


class LineReader:
    def __init__(self, rows: list[ListRow], name: str, ask: Ask) -> None:
        self.name = name
        self.ask = ask
        self.header = header_in(rows)
        # A header may stand again on each printed page.
        self.rows = [row for row in rows if not self.header or not self._is_header(row)]
        self._wanted = [
            row
            for row in self.rows
            if not row.is_hidden and not SUMMARY_ROW.fullmatch(" ".join(row.cells).strip())
        ]

    def _is_header(self, row: ListRow) -> bool:
        is_copy = self.header is not None and row.cells == self.header.cells
        return is_copy or None not in meanings_in(row)

    def refusal(self, problem: str, row: ListRow) -> InputError:
        return InputError(say("roster.at_row", **self._place_of(row), problem=problem))

    def _place_of(self, row: ListRow) -> dict[str, object]:
        return {"name": self.name, "row": row.number, "text": row.text}

    def _is_student(self, problem: str, row: ListRow, *, may_be_one: bool = False) -> bool:
        """Ask about a row. Raises InputError if it is neither left out nor taken."""
        question = say("roster.at_row", **self._place_of(row), problem=problem)
        choices = [say("roster.leave_out"), *([say("roster.is_student")] if may_be_one else [])]
        answer = self.ask(question, choices, ["row", row.cells])
        if answer is None:
            raise InputError(f"{question} {say('roster.or_answer')}")
        return answer == 1

    def lines(self) -> list[Line]:
        """Raises InputError, with the row, for a question that gets no answer."""
        if not self.header:
            return self._without_header()
        rows = [row for row in self._wanted if row.number > self.header.number]
        if len(self.header.cells) == 1:
            rows = [row._replace(cells=[", ".join(filter(None, row.cells))]) for row in rows]
            return [
                Line(row, "", row.cells[0], columns={self.header.cells[0]: row.cells[0]})
                for row in rows
                if not _TITLE.search(row.cells[0]) and not _NO_STUDENT.fullmatch(row.cells[0])
            ]
        blocks = self._blocks(self.header, rows)
        if not all(columns.is_clear for columns in blocks):
            blocks = [self._named_by_teacher(say("roster.two_columns"), self.header, rows)]
        width = len(self.header.cells)
        return [
            line for columns in blocks for line in self._lines_under_header(columns, rows, width)
        ]

    def _blocks(self, header: ListRow, rows: list[ListRow]) -> list[Columns]:
        """A printed list may go on beside itself, under the same headings."""
        known = [place for place, head in enumerate(header.cells) if meaning_of(head)]
        heads = [header.cells[place] for place in known]
        width = len(set(heads))
        if heads != heads[:width] * (len(heads) // width):
            width = len(heads)
        blocks = [known[start : start + width] for start in range(0, len(known), width)]
        return [
            Columns(
                {place: header.cells[place] for place in block},
                {place: str(meaning_of(header.cells[place])) for place in block},
                rows,
            )
            for block in blocks
        ]

    def _named_by_teacher(self, problem: str, unclear: ListRow, rows: list[ListRow]) -> Columns:
        shown = [*([self.header] if self.header else []), *rows][:4]
        places = range(max(len(row.cells) for row in shown))
        samples = [" / ".join(row.cell(place) for row in shown) for place in places]
        about = [unclear.cells, len(samples)]
        question = f"{self.refusal(problem, unclear)}\n{say('roster.which_names')}"
        names = self.ask(question, samples, ["names", about])
        choices = [*samples, say("roster.no_numbers")]
        asked = (say("roster.which_numbers"), choices, ["numbers", about])
        numbers = None if names is None else self.ask(*asked)
        if names is None or numbers is None:
            raise InputError(f"{self.refusal(problem, unclear)} {say('roster.or_answer')}")
        heads = {numbers: say("roster.id"), names: say("roster.name")}
        meanings = {numbers: "id", names: "name"}
        return Columns(heads, {p: meanings[p] for p in meanings if p in places}, rows)

    def _lines_under_header(
        self, columns: Columns, rows: list[ListRow], width: int
    ) -> Iterator[Line]:
        for row in rows:
            line = columns.line(row)
            if _NO_STUDENT.fullmatch(line.name) or (not line.number and _TITLE.search(line.name)):
                continue
            if not line.name:  # a footer, or a number with nobody at it; else a name is missing
                more = [cell for place, cell in enumerate(row.cells) if place not in columns.heads]
                is_beside = self.header and len(set(self.header.cells)) < len(self.header.cells)
                if re.fullmatch(_ID, line.number) and any(more) and not is_beside:
                    self._is_student(say("roster.no_name"), row)
            elif any(row.cells[width:]):  # most likely a comma inside a name
                self._is_student(say("roster.extra_cells"), row)
            elif (
                line.number
                or not columns.numbering
                or self._is_student(say("roster.no_id"), row, may_be_one=True)
            ):
                yield line

    def _without_header(self) -> list[Line]:
        """One name a line, each with a number before or after it, or none of them."""
        rows = [row for row in self._wanted if not self._is_title(row)]
        lines = [_line_in(row) for row in rows]
        if unclear := [row for row, line in zip(rows, lines, strict=True) if not line]:
            if len(unclear) > len(rows) // 2:
                columns = self._named_by_teacher(say("roster.no_header"), unclear[0], rows)
                return list(
                    self._lines_under_header(columns, rows, max(len(row.cells) for row in rows))
                )
            for row in unclear:
                self._is_student(say("roster.no_header"), row)
        found = [line for line in lines if line and line.name]
        if not any(line.number for line in found):
            return found
        return [
            line
            for line in found
            if line.number or self._is_student(say("roster.no_id"), line.row, may_be_one=True)
        ]

    def _is_title(self, row: ListRow) -> bool:
        text, *more = filter(None, row.cells)
        if more or _NUMBERED.fullmatch(text):
            return False
        if _TITLE.search(text) or meaning_of(text):
            return True
        if row is not self._wanted[0] or len(self._wanted) < 3:
            return False
        # The first line is a title if it alone has no number before it, or alone has digits.
        later = [" ".join(filter(None, each.cells)) for each in self._wanted[1:]]
        alone_has_digits = re.search(r" \S*\d", text) and not re.search(r"\d", "".join(later))
        return bool(alone_has_digits) or all(map(_NUMBERED.fullmatch, later))


def _line_in(row: ListRow) -> Line | None:
    """A row that has no header above it; None if it is unclear. A number alone has no name."""
    cells = list(map(_number, filter(None, row.cells)))
    if len(cells) == 1 and re.fullmatch(r"\d+(번|[.)])?", cells[0]):
        return Line(row, "", "")
    if len(cells) == 1 and (numbered := _NUMBERED.fullmatch(cells[0])):
        cells = list(numbered.groups())
    cells[0] = re.sub(r"^[-*•·] ", "", cells[0])  # a bullet
    ids = [cell for cell in cells if re.fullmatch(_ID, cell)] if len(cells) > 1 else []
    names = [cell for cell in cells if cell not in ids]
    return Line(row, "".join(ids), names[0]) if len(names) == 1 and len(ids) <= 1 else None
