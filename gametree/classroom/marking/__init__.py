"""`mark`: taking hand-ins and typed marks into the class record, and writing its marks out."""

import os
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from gametree.classroom.excel.reading import cell_text
from gametree.classroom.file_set import way_to, write_together
from gametree.classroom.labels import Label
from gametree.classroom.marking.marked_class import MarkedClass
from gametree.classroom.marking.questions import Questions
from gametree.classroom.marking.report import (
    missing_line,
    overview,
    report_html,
    report_pdf,
    slips_pdf,
)
from gametree.classroom.marking.tables import marks_csv
from gametree.classroom.marking.workbook.belonging import belongs, unplaced_workbooks
from gametree.classroom.marking.workbook.form import FormSheet
from gametree.classroom.marking.workbook.reading import NotAForm, Workbook
from gametree.classroom.marking.workbook.typed import read_typed
from gametree.classroom.marking.workbook.writing import renewed
from gametree.classroom.printing import PAPERS
from gametree.classroom.record import RECORD_FILE, Record
from gametree.classroom.record.arrivals import Intake, ask_about, work_of
from gametree.classroom.record.designs import write_entries
from gametree.classroom.record.folders import (
    LOCK_FILE,
    SEATS_FILE,
    class_folder,
    has_any,
    open_class,
    take_key,
)
from gametree.classroom.record.handins import read_handins
from gametree.classroom.record.key import KEY_FILE
from gametree.classroom.record.lessons import keep_notebook, keep_questions
from gametree.classroom.summary import Summary, some_of
from gametree.course.lessons import LESSONS, find_lesson, is_notebook
from gametree.files import check_free, earlier_name, format_of, user_path
from gametree.language import InputError, one_of, say
from gametree.language.typed import read_number


@dataclass(frozen=True, repr=False)
class ClassMarks(Summary):
    _marked: MarkedClass

    def _details_html(self) -> str:
        return report_html(self._marked)


def mark(
    folder: str | Path,
    handins: str | Path | None = None,
    output: str | Path = "marks.xlsx",
    *,
    lesson: str | Path | None = None,
    paper: str = "A4",
    replace: bool = False,
) -> ClassMarks:
    """Take `handins`, a folder or a zip, into the record of the class in `folder`, and mark them.

    For work that `serve` saved, give only its folder. With no class's folder, give only the
    hand-ins, and a record is kept beside the marks. `lesson` picks one lesson's answers, by its
    name, its question file or its notebook. The marks go to `output` (.xlsx or .csv). What was
    typed in a workbook there is read first, and that file moves to `earlier`. The report, and for
    a workbook the slips, go beside it; the result sums them up.
    Raises InputError, and changes nothing, if there is nothing to mark or a cell cannot be a mark;
    and unless `replace` is true, for another class's hand-ins or if `output` is some other file.
    """
    output = user_path(output)
    paper = one_of("paper", paper, PAPERS)
    is_csv = format_of(output, ("xlsx", "csv")) == "csv"
    home, source = _home_and_source(folder, handins)
    record, printed = _record_for(home, source, output)
    files, problems = read_handins(source) if source else ([], [])
    kept: dict[Path, bytes] = {}
    if record.students.is_another_class([Label(file.answers.student) for file in files]):
        if not replace:
            raise InputError(say("marks.other_class", name=source, record=record.path))
        if record.path.name != RECORD_FILE:
            kept[earlier_name(record.path)] = record.path.read_bytes()
            record = Record(record.path, is_new=True)
    chosen = _chosen_lesson(record, lesson) if lesson else ""
    old = None if is_csv else _old_workbook(output, replace)
    names: dict[str, list[str]] = {}  # of the files, by the work that they answer
    for file in files:
        if answered := work_of(record, file.answers, printed):
            names.setdefault(answered, []).append(file.file)
    work = _work_to_mark(record, printed, names, chosen, old)
    given = unplaced_workbooks(record, work, home) if home else []
    if old and belongs(old, record, work):
        given.append(old)
    elif old and not replace:
        raise InputError(say("marks.other_marks", name=output, title=old.form.title))
    elif old and old.form.record == record.id:
        read_typed(record, old.form.work, [old])
    problems += filter(None, map(Intake(record, printed).take_file, files))
    problems += read_typed(record, work, given)
    ask_about(record, work)
    marked = MarkedClass(record, work)
    marked.problems[:0] = [*problems, *_other_work(record, work, names)]
    has_come = record.work(work).arrivals or any(r.total is not None for r in marked.results)
    if not has_come or (source and not names):
        said = (
            say("marks.nothing", name=source) if source else say("marks.needs_handins", name=home)
        )
        raise InputError(" ".join([said, *marked.problems[:1]]))
    changed = _changed_marks(marked, old) if old and old in given else []
    written = _write(marked, output, paper, kept, replace)
    first, *classes = overview(marked)
    lines = [f"{marked.questions.title}: {first}", *classes, missing_line(marked), *changed]
    return ClassMarks([*lines, *marked.problems], written, marked)


def _chosen_lesson(record: Record, typed: str | Path) -> str:
    """Its name. A teacher's own is kept in the record."""
    lesson = None if is_notebook(typed) else find_lesson(typed)
    if lesson:
        keep_questions(record, lesson)
        return lesson.name
    from gametree.classroom.pages import editing  # Jupyter is slow to load

    outline = editing.read_lesson(user_path(typed))
    keep_notebook(record, outline)
    return outline.name


def _home_and_source(
    folder: str | Path, handins: str | Path | None
) -> tuple[Path | None, Path | None]:
    """The class's folder and the hand-ins. One that is given alone may be either."""
    if handins:
        source = user_path(handins)
        if has_any(source, [KEY_FILE]) and not (folder and has_any(user_path(folder), [KEY_FILE])):
            raise InputError(say("marks.needs_handins", name=source))
        return user_path(folder) if folder else None, source
    given = user_path(folder)
    is_home = has_any(given, [RECORD_FILE, KEY_FILE, SEATS_FILE, LOCK_FILE])
    return (given, None) if is_home else (None, given)


def _record_for(home: Path | None, source: Path | None, output: Path) -> tuple[Record, str]:
    """The record, and the id of the worksheet that was printed in `home`, or ""."""
    key = None
    if home:
        keys = [home] if home.suffix == ".json" else [home / KEY_FILE.name]
        key = next((file for file in keys if has_any(file.parent, [file.name])), None)
        if not key and not os.path.isdir(home):  # noqa: PTH112 (pathlib may raise)
            raise InputError(say("marks.no_folder", name=home))
        if not key:
            return open_class(home)
    folder = class_folder(key or source or output) or class_folder(output)
    beside = Path(os.path.abspath(output.with_name(f"{output.stem}.{RECORD_FILE}")))  # noqa: PTH100
    record = open_class(folder)[0] if folder and not beside.exists() else Record(beside)
    return record, take_key(record, key) if key else ""


def _old_workbook(output: Path, replace: bool) -> Workbook | None:
    try:
        return Workbook.open(output) if os.path.lexists(output) else None
    except NotAForm:
        if replace:
            return None
        raise


def _work_to_mark(
    record: Record,
    printed: str,
    names: dict[str, list[str]],
    chosen: str,
    old: Workbook | None,
) -> str:
    """One run marks one thing: the folder's worksheet if any came in, else what most have done."""
    counts = Counter({work: len(files) for work, files in names.items()})
    sheets = Questions(record, printed).sheets if printed else None
    own_lesson = sheets.key.lesson.name if sheets else ""
    if chosen and (chosen != own_lesson or counts[chosen]):
        return chosen
    if printed and (counts[printed] or not counts):
        return printed
    if counts[own_lesson]:
        return own_lesson
    if not counts and old and old.form.work in record.works:
        return old.form.work
    counts = counts or Counter({work: len(record.arrivals_of(work)) for work in record.works})
    in_order = [*reversed(LESSONS), *sorted(counts)]
    return max(in_order, key=lambda work: counts[work])


def _other_work(record: Record, work: str, names: dict[str, list[str]]) -> list[str]:
    return [
        say("marks.other_sheets", names=some_of(files, 3))
        if record.work(other).keys
        else say("marks.other_lesson", names=some_of(files, 3), lesson=other)
        for other, files in names.items()
        if other != work
    ]


def _changed_marks(marked: MarkedClass, old: Workbook) -> list[str]:
    """A sentence on those whose automatic total is not what the last workbook showed."""
    record = marked.record
    sheet = FormSheet(old.book, old.form, "marks")
    ids = old.students_in(record)
    now = {result.person: result for result in marked.results}
    changes = []
    for number, _, place in old.rows_of(sheet):
        if place is None or ids[place] not in record.students:
            continue
        cell = sheet.cell(number, "automatic" if "automatic" in sheet.columns else "total")
        was = read_number(cell_text(cell.value))
        result = now.get(record.students[ids[place]])
        if result and was is not None and was != (total := marked.automatic_total(result)):
            changes.append(
                f"{result.label.text} {was:g} → {'–' if total is None else f'{total:g}'}"
            )
    return [say("marks.changed", changes=some_of(changes, 40))] if changes else []


def _write(
    marked: MarkedClass, output: Path, paper: str, kept: dict[Path, bytes], replace: bool
) -> dict[Path, str]:
    """The files and the record change together, or not at all. Gives each file's use."""
    record = marked.record
    report, slips = (output.with_name(f"{output.stem}-{end}.pdf") for end in ("report", "slips"))
    is_csv = output.suffix.lower() == ".csv"
    made = {report: report_pdf(marked, paper)}
    made |= {output: marks_csv(marked)} if is_csv else {slips: slips_pdf(marked, paper)}
    for path, content in () if replace else made.items():
        is_remade = path.suffix == ".pdf" and path.is_file() and b"Typst" in path.read_bytes()
        if not is_remade:
            check_free(path, content)
    files = kept | ({} if is_csv else renewed(marked, output)) | made
    is_new = not record.is_stored
    write_together(output.parent, files.items(), then=record.save)
    if record.path.name == RECORD_FILE:
        write_entries(record, record.path.parent)
        record.save()
    uses = {output: say("marks.file_marks"), report: say("marks.file_report")}
    uses |= {} if is_csv else {slips: say("marks.file_slips")}
    uses |= {path: say("marks.file_replaced") for path in files if path not in uses}
    return uses | ({Path(way_to(record.path, Path())): say("record.file")} if is_new else {})
