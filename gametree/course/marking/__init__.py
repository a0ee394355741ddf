"""From a folder or a zip of hand-ins to marks and a class report."""

import os
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from gametree.course.file_set import write_together
from gametree.course.lessons import LESSONS, built_in, find_lesson
from gametree.course.lessons.question_file import Lesson
from gametree.course.marking.handins import HandIn, read_handins
from gametree.course.marking.marked_class import Column, MarkedClass
from gametree.course.marking.owners import notebook_owners, worksheet_owners
from gametree.course.marking.report import missing_line, report_html, report_pdf
from gametree.course.marking.scores import result_for
from gametree.course.marking.tables import csv_bytes, workbook_bytes
from gametree.course.questions.marking import question_title
from gametree.course.room.seats import ANSWERS, SEATS_FILE, Seats
from gametree.course.sheets.key import KEY_FILE, Key, read_key
from gametree.course.sheets.printing import PAPERS
from gametree.course.summary import Summary, some_of
from gametree.course.work.answers_file import Student
from gametree.files import check_free, format_of, user_path
from gametree.language import InputError, one_of, quoted, say

_WRITERS = {"xlsx": workbook_bytes, "csv": csv_bytes}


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
    The marks go to `output` (.xlsx or .csv) and the report beside it; the result sums them up.
    Raises InputError if nothing can be marked, or if `output` is there and `replace` is false.
    """
    output, paper = user_path(output), one_of("paper", paper, PAPERS)
    write, chosen = _WRITERS[format_of(output, _WRITERS)], find_lesson(lesson) if lesson else None
    marked = marked_class(folder, handins, chosen)

    report = output.with_name(f"{output.stem}-report.pdf")
    files = {output: write(marked), report: report_pdf(marked, paper)}
    for path, content in () if replace else files.items():
        check_free(path, content)  # the teacher may have added marks of their own
    write_together(output.parent, files.items())
    lines = [f"{marked.title}: {marked.overview()}", missing_line(marked), *marked.problems]
    written = {output: say("marks.file_marks"), report: say("marks.file_report")}
    return ClassMarks(lines, written, marked)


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
        raise InputError(say("marks.needs_handins", name=source))
    students = [sheet.student for sheet in key.sheets if sheet.student.name] if key else []
    if was_served and not key and (seats := Seats(home)).is_listed:
        students = [seat.student for seat in seats.all.values()]
    return _mark(key, students, source, lesson)


def _key_in(folder: Path) -> Key | None:
    for path in (folder / KEY_FILE, folder / KEY_FILE.name, folder):
        if path.suffix == ".json" and os.path.isfile(path):  # noqa: PTH113
            return read_key(path)
    if not os.path.isdir(folder):  # noqa: PTH112
        raise InputError(say("marks.no_folder", name=folder))
    return None


def _mark(
    key: Key | None, students: list[Student], source: Path, lesson: Lesson | None
) -> MarkedClass:
    """One run marks one thing: the key's worksheets if any came in, else one lesson's notebook."""
    handins, problems = read_handins(source)
    worksheets = [handin for handin in handins if handin.answers.worksheet]
    notebooks = [handin for handin in handins if not handin.answers.worksheet]
    # Naming the key's own lesson asks for its notebooks only if there are some.
    is_chosen = lesson and any(handin.answers.lesson == lesson.name for handin in notebooks)
    is_ours = key and (lesson or key.lesson).name == key.lesson.name and not is_chosen
    ours = {sheet.worksheet for sheet in key.sheets} if key and is_ours else set()
    if key and any(handin.answers.worksheet in ours for handin in worksheets):
        lesson, questions, others = key.lesson, key.sheets[0].questions, notebooks
        titles = list(map(question_title, questions))
        owners = worksheet_owners(key, worksheets, problems)
    else:
        lesson = lesson or _commonest_lesson(notebooks, key)
        questions = [recipe.question() for recipe in lesson.questions.values()]
        titles = [recipe.title for recipe in lesson.questions.values()]
        others = [handin for handin in notebooks if handin.answers.lesson != lesson.name]
        if worksheets:
            names = some_of([handin.file for handin in worksheets], 3)
            problems.insert(0, say("marks.needs_key", names=names))
        owners = notebook_owners(
            students, [h for h in notebooks if h.answers.lesson == lesson.name], problems
        )
    results = [result_for(owner, lesson, problems) for owner in owners]
    problems += _other_lessons(others)
    if not any(result.work for result in results):
        raise InputError(" ".join([say("marks.nothing", name=source), *problems[:1]]))
    columns = [
        Column(f"{n}. {title}", q)
        for n, (title, q) in enumerate(zip(titles, questions, strict=True), 1)
    ]
    has_list = bool(students or owners[0].sheet)
    return MarkedClass(lesson.heading, columns, results, problems, has_list)


def _commonest_lesson(notebooks: list[HandIn], key: Key | None) -> Lesson:
    """The key's lesson if anyone did it; else the one that most did, and of those the latest."""
    counts = Counter(handin.answers.lesson for handin in notebooks)
    if key and counts[key.lesson.name]:
        return key.lesson
    return built_in(max(reversed(LESSONS), key=lambda lesson: counts[lesson]))


def _other_lessons(handins: list[HandIn]) -> list[str]:
    lines = []
    for lesson in dict.fromkeys(handin.answers.lesson for handin in handins):
        names = some_of([handin.file for handin in handins if handin.answers.lesson == lesson], 3)
        if lesson in LESSONS:
            lines.append(say("marks.other_lesson", names=names, lesson=lesson))
        else:
            lines.append(say("marks.unknown_lesson", names=names, lesson=quoted(lesson)))
    return lines
