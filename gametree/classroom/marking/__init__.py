"""From a folder or a zip of hand-ins to marks and a class report."""

import os
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from gametree.classroom.file_set import spare_name, write_together
from gametree.classroom.marking.handins import HandIn, read_handins
from gametree.classroom.marking.marked_class import Column, MarkedClass, worksheet_columns
from gametree.classroom.marking.merging import Marks
from gametree.classroom.marking.owners import notebook_owners, worksheet_owners
from gametree.classroom.marking.report import (
    missing_line,
    overview,
    report_html,
    report_pdf,
    slips_pdf,
)
from gametree.classroom.marking.scores import result_for, with_own_questions
from gametree.classroom.marking.tables import marks_csv
from gametree.classroom.marking.workbook import MOST_BYTES, is_first_releases
from gametree.classroom.room.seats import ANSWERS, SEATS_FILE, Seats
from gametree.classroom.sheets.key import KEY_FILE, MARKS_FILE, Key, read_key
from gametree.classroom.sheets.printing import PAPERS
from gametree.classroom.sheets.roster import Students
from gametree.classroom.summary import Summary, some_of
from gametree.course.lessons import LESSONS, OWN, find_lesson
from gametree.course.lessons.question_file import Lesson
from gametree.files import check_free, format_of, read_bytes, user_path
from gametree.language import InputError, one_of, quoted, say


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
    """Mark `handins`, a folder or a zip, against the key that `make_sheets` left in `folder`.

    Answers from the lessons need no key: give only the hand-ins. For work that `serve` saved,
    give only its folder. `lesson` picks one lesson's answers, by its name or its question file.
    The marks go to `output` (.xlsx or .csv). A workbook that is there keeps all that was typed in
    it. The report, and for a workbook the slips, go beside it; the result sums them up.
    Raises InputError if nothing can be marked, or if `output` is some other file and `replace` is
    false.
    """
    output, paper = user_path(output), one_of("paper", paper, PAPERS)
    is_csv = format_of(output, ("xlsx", "csv")) == "csv"
    marked = marked_class(folder, handins, find_lesson(lesson) if lesson else None)
    marks, old = (Marks(output), None) if is_csv else _earlier(marked, folder, output, replace)
    kept = {spare_name(output): old} if old else {}
    marks.update(marked)
    if all(isinstance(row.total, str) for row in marks.rows()):
        raise InputError(
            say("marks.needs_handins" if not handins else "marks.nothing", name=handins or folder)
        )
    report, slips = (output.with_name(f"{output.stem}-{end}.pdf") for end in ("report", "slips"))
    made = {output: marks_csv(marked) if is_csv else marks.to_bytes()}
    made[report] = report_pdf(marked, marks, paper)
    made |= {} if is_csv else {slips: slips_pdf(marks, paper)}
    for path, content in () if replace else made.items():
        is_remade = path.suffix == ".pdf" and path.is_file() and b"Typst" in path.read_bytes()
        if not is_remade and (is_csv or path != output):
            check_free(path, content)
    write_together(output.parent, (kept | made).items())
    first, *classes = overview(marks)
    lines = [f"{marked.title}: {first}", *classes, missing_line(marked, marks)]
    if marks.name != output:
        lines.append(say("marks.from_paper", paper=marks.name, name=output))
    uses = {output: "marks", report: "report", slips: "slips"}
    written = {path: say(f"marks.file_{uses.get(path, 'replaced')}") for path in made | kept}
    return ClassMarks([*lines, *marked.problems, *marks.problems], written, marked)


def _earlier(
    marked: MarkedClass, folder: str | Path, output: Path, replace: bool
) -> tuple[Marks, bytes | None]:
    """The workbook to go on from: `output`, or else the one for paper if it has been typed in.

    With it comes the old file, if that must be kept under another name.
    """
    for_paper = user_path(folder) / MARKS_FILE
    if not os.path.lexists(output):
        paper = Marks.read(for_paper) if marked.worksheet and os.path.lexists(for_paper) else None
        is_typed_in = paper and paper.is_for(marked) and paper.is_typed_in()
        return paper if paper and is_typed_in else Marks(output), None
    data = read_bytes(output, MOST_BYTES)
    try:
        marks = Marks(output, data)
        if not marks.is_for(marked):
            raise InputError(say("marks.other_marks", name=output, title=marks.head["title"]))
        marks.rows()
    except InputError:
        if replace or is_first_releases(data):
            return Marks(output), data
        raise
    has_pictures = re.search(rb"xl/(charts|media|pivotTables)/", data)  # which openpyxl may drop
    return marks, data if has_pictures else None


def marked_class(
    folder: str | Path, handins: str | Path | None, lesson: Lesson | None
) -> MarkedClass:
    """What `mark` finds, before anything is written."""
    home = user_path(folder)
    was_served = bool(folder) and os.path.isfile(home / SEATS_FILE)  # noqa: PTH113 (it may raise)
    handins = handins or (home / ANSWERS if was_served else None)
    key = _key_in(home) if handins and folder else None
    source = user_path(handins or folder)
    if not key and os.path.isfile(source / KEY_FILE):  # noqa: PTH113
        if handins:
            raise InputError(say("marks.needs_handins", name=source))
        return _mark(read_key(source / KEY_FILE), {}, None, None)
    students = {s.student: s.listed for s in key.sheets if s.student.name} if key else {}
    if was_served and not key and (seats := Seats(home)).is_listed:
        students = {seat.student: seat.listed for seat in seats.all.values()}
    return _mark(key, students, source, lesson)


def _key_in(folder: Path) -> Key | None:
    for path in (folder / KEY_FILE, folder / KEY_FILE.name, folder):
        if path.suffix == ".json" and os.path.isfile(path):  # noqa: PTH113
            return read_key(path)
    if not os.path.isdir(folder):  # noqa: PTH112
        raise InputError(say("marks.no_folder", name=folder))
    return None


def _mark(
    key: Key | None, students: Students, source: Path | None, lesson: Lesson | None
) -> MarkedClass:
    """One run marks one thing: the key's worksheets if any came in, else one lesson's notebook.

    With no `source` the key's worksheets were all done on paper.
    """
    handins, problems = read_handins(source) if source else ([], [])
    worksheets = [handin for handin in handins if handin.answers.worksheet]
    notebooks = [handin for handin in handins if not handin.answers.worksheet]
    # Naming the key's own lesson asks for its notebooks only if there are some.
    is_chosen = lesson and any(handin.answers.lesson == lesson.name for handin in notebooks)
    is_ours = key and (lesson or key.lesson).name == key.lesson.name and not is_chosen
    ours = {sheet.worksheet for sheet in key.sheets} if key and is_ours else set()
    if key and ours and (not notebooks or any(h.answers.worksheet in ours for h in worksheets)):
        lesson, columns, others, printing = (
            key.lesson,
            worksheet_columns(key),
            notebooks,
            key.printing,
        )
        owners = worksheet_owners(key, worksheets, problems)
    else:
        lesson, printing = lesson or _commonest_lesson(notebooks, key), ""
        others = [handin for handin in notebooks if handin.answers.lesson != lesson.name]
        theirs = [handin for handin in notebooks if handin.answers.lesson == lesson.name]
        lesson = with_own_questions(lesson, theirs)
        columns = [
            Column(f"{number}. {recipe.title}", recipe.question(), recipe.is_optional)
            for number, recipe in enumerate(lesson.questions.values(), 1)
        ]
        if worksheets:
            names = some_of([handin.file for handin in worksheets], 3)
            problems.insert(0, say("marks.needs_key", names=names))
        owners = notebook_owners(students, theirs, problems)
    results = [result_for(owner, lesson, problems) for owner in owners]
    problems += _other_lessons(others)
    if source and not (columns and any(result.work for result in results)):
        raise InputError(" ".join([say("marks.nothing", name=source), *problems[:1]]))
    has_list = bool(students or printing)
    return MarkedClass(lesson.heading, columns, results, problems, has_list, printing)


def _commonest_lesson(notebooks: list[HandIn], key: Key | None) -> Lesson:
    """The key's lesson if anyone did it; else the one that most did, and of those the latest."""
    counts = Counter(handin.answers.lesson for handin in notebooks)
    if key and counts[key.lesson.name]:
        return key.lesson
    return find_lesson(max([*reversed(LESSONS), OWN], key=lambda lesson: counts[lesson]))


def _other_lessons(handins: list[HandIn]) -> list[str]:
    lines = []
    for lesson in dict.fromkeys(handin.answers.lesson for handin in handins):
        names = some_of([handin.file for handin in handins if handin.answers.lesson == lesson], 3)
        if lesson in (*LESSONS, OWN):
            lines.append(say("marks.other_lesson", names=names, lesson=lesson))
        else:
            lines.append(say("marks.unknown_lesson", names=names, lesson=quoted(lesson)))
    return lines
