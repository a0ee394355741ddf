"""Opening a workbook, and finding each student's row in it."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from gametree.classroom.excel.reading import Book
from gametree.classroom.file_set import way_to
from gametree.classroom.labels import Label
from gametree.classroom.marking.workbook import released
from gametree.classroom.marking.workbook.form import (
    FORMAT,
    HIDDEN_SHEET,
    Form,
    FormRow,
    FormSheet,
    hidden_lines,
)
from gametree.classroom.record import Record
from gametree.classroom.record.lists import adopt
from gametree.classroom.record.versions import digest_of
from gametree.files import WRONG_SHAPE, read_bytes
from gametree.language import InputError, say

MOST_BYTES = 50_000_000


class NotAForm(InputError):
    pass


def place_of(record: Record, path: Path) -> str:
    return way_to(path, record.path.parent)


def _form_in(book: Book) -> Form | None:
    """None if it is newer. Raises one of Python's own errors if it is no workbook of ours."""
    if HIDDEN_SHEET not in book.titles and book.creator == "gametree":
        return released.from_first_release(book)
    head, *rows = hidden_lines(book)
    if head["format"] > FORMAT:
        return None
    return Form.from_json(head, rows) if head["format"] > 1 else released.from_format_1(head, rows)


@dataclass
class Workbook:
    path: Path
    digest: str
    book: Book
    form: Form
    _adopted: list[str] | None = None

    @classmethod
    def open(cls, path: Path) -> "Workbook":
        """Raises NotAForm for a file that is damaged or is not ours, and InputError for a newer."""
        data = read_bytes(path, MOST_BYTES)
        try:
            book = Book(data, path)
            form = _form_in(book)
        except WRONG_SHAPE:
            raise NotAForm(say("marks.not_ours", name=path)) from None
        if form is None:
            raise InputError(say("answers.newer", name=path))
        return cls(path, digest_of(data), book, form)

    @property
    def _named(self) -> list[FormRow]:
        return [row for row in self.form.rows if row.is_student]

    @property
    def labels(self) -> list[Label]:
        """Of its students. An unnamed version's number is not its student's."""
        return [Label.typed("", r.label.name) if r.worksheet else r.label for r in self._named]

    def students_in(self, record: Record) -> list[str]:
        """Each row's id in a record, which adopts them if it did not make this workbook.

        An unnamed version has an id that is no student's.
        """
        work = record.work(self.form.work)
        for taken_over in work.taken_over:
            if taken_over["form"] == self.form.id:
                return list(taken_over["students"])
        if self.form.id in work.forms:
            return [row.student for row in self.form.rows]
        if self._adopted is None:
            named = self._named
            ids = [row.student for row in named]
            former = [row.former for row in named]
            people = iter(adopt(record, self.labels, ids=ids, former=former))
            self._adopted = [next(people).id if row.is_student else "" for row in self.form.rows]
        return self._adopted

    def rows_of(self, sheet: FormSheet) -> Iterator[tuple[int, Label, int | None]]:
        """Each row's number and label, and its place in the form; None if the teacher added it.

        Raises InputError for two rows of one student, or a row that has been given another's name.
        """
        rows = self.form.rows
        by_id = {row.student: place for place, row in enumerate(rows) if row.student}
        by_signature: dict[tuple[str, str], list[int]] = {}
        for place, row in enumerate(rows):
            by_signature.setdefault(row.label.signature, []).append(place)
        found: dict[int, int] = {}
        for number in sheet.rows:
            id, *who = (self.book.text(sheet.cell(number, key)) for key in ("row", "id", "name"))
            label = Label.typed(*who)
            alike = by_signature.get(label.signature, [])
            exact = [place for place in alike if rows[place].label.student == label.student]
            # A workbook from before the record has no ids.
            only = exact or alike
            own = by_id.get(id) if by_id else only[0] if len(only) == 1 else None
            if own is None:
                if any(who):
                    yield number, label, None
                continue
            row = rows[own]
            about = {"name": self.path, "sheet": sheet.title, "row": number}
            is_renamed = label.name and label.plain_name != row.label.plain_name
            if row.label.name and (
                is_renamed or (alike and own not in alike and not row.worksheet)
            ):
                raise InputError(say("marks.other_name", **about, student=row.label.text))
            if row.is_student and found.setdefault(own, number) != number:
                raise InputError(say("marks.two_rows", **about, student=row.label.text))
            is_blank_version = not row.is_student and row.student in ("", f"v{row.worksheet}")
            yield number, label, None if label.name and is_blank_version else own


def changed_workbooks(record: Record, work: str, notes: list[str]) -> list[Workbook]:
    """Those that the record knows of for this work, and that have been saved since it read them.

    `notes` gets a sentence for each that can no longer be read.
    """
    found = []
    for place, digest in record.work(work).places.items():
        path = Path(os.path.normpath(record.path.parent / place))
        if os.path.isfile(path) and digest_of(read_bytes(path, MOST_BYTES)) != digest:  # noqa: PTH113
            try:
                workbook = Workbook.open(path)
            except NotAForm:  # the name may have been given to something else
                notes.append(say("marks.not_read", name=path))
                continue
            if workbook.form.id in record.work(work).forms:
                found.append(workbook)
    return found
