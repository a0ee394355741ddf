"""Whether a workbook belongs to a piece of work in a record, which may not have made it."""

import os
from contextlib import suppress
from pathlib import Path

from gametree.classroom.marking.questions import Questions
from gametree.classroom.marking.workbook import released
from gametree.classroom.marking.workbook.form import Form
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
    if form.work == f"workbook {form.id}":
        if not released.have_same_places(form.columns, Questions(record, work).columns):
            return False
        form.is_worksheet = bool(record.work(work).keys)
    elif form.record or not form.is_worksheet:
        return form.work == work
    elif not work.startswith(form.work) or not _is_same_printing(form, record, work):
        return False
    form.work = work
    return True


def _is_same_printing(form: Form, record: Record, work: str) -> bool:
    """Before the record, a folder could be used again for other questions under the same id."""
    if record.printed_as(form.work) == [work]:
        return True
    questions = Questions(record, work)
    kinds = [[column.is_written for column in each.columns] for each in (form, questions)]
    return not questions.columns or (form.title == questions.title and kinds[0] == kinds[1])


def unplaced_workbooks(record: Record, work: str, folder: Path) -> list[Workbook]:
    """This work's, of those in the class's folder or in `folder` that the record has not met there.

    That is one that was downloaded from the room, or an earlier release's one for paper marks.
    """
    met = {place for each in record.works.values() for place in each.places}
    loose = sorted({*record.path.parent.glob("*.xlsx"), *folder.glob("*.xlsx")})
    paper = folder / MARKS_FILE
    found = []
    for path in [paper, *(loose if "" in record.work(work).places else ())]:
        if os.path.isfile(path) and place_of(record, path) not in met:  # noqa: PTH113
            with suppress(NotAForm):
                workbook = Workbook.open(path)
                is_ours = workbook.form.id in record.work(work).forms
                if is_ours or (path == paper and belongs(workbook, record, work)):
                    found.append(workbook)
    return found
