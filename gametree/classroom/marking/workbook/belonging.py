"""Whether a workbook belongs to a piece of work in a record, which may not have made it."""

import os
from pathlib import Path

from gametree.classroom.marking.questions import Questions
from gametree.classroom.marking.workbook import released
from gametree.classroom.marking.workbook.reading import NotAForm, Workbook, place_of
from gametree.classroom.record import Record
from gametree.classroom.record.key import MARKS_FILE


def belongs(workbook: Workbook, record: Record, work: str) -> bool:
    """It must be for the same questions and the same class.

    A first release's workbook does not say which work it is for, and is told here if it fits.
    """
    form = workbook.form
    if form.record == record.id:
        return form.work == work
    if record.students.is_another_class(workbook.labels):
        return False
    is_unnamed = form.work == f"workbook {form.id}"
    if is_unnamed and released.have_same_places(form.columns, Questions(record, work).columns):
        form.work = work
        form.is_worksheet = bool(record.work(work).keys)
    return form.work == work


def paper_workbook(record: Record, work: str, folder: Path) -> list[Workbook]:
    """The one for paper marks in a worksheet's folder, if the record does not know of it yet."""
    path = folder / MARKS_FILE
    if not os.path.isfile(path) or place_of(record, path) in record.work(work).places:  # noqa: PTH113
        return []
    try:
        workbook = Workbook.open(path)
    except NotAForm:
        return []
    return [workbook] if belongs(workbook, record, work) else []
