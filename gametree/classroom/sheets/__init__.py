"""From a class list to each student's worksheet, and the teacher's key."""

import os
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from dataclasses import replace as changed
from pathlib import Path

from gametree.classroom.file_set import spare_name, write_together
from gametree.classroom.sheets.handout import (
    Layout,
    handout_pdf,
    handout_pictures,
    page_name,
    worksheet_page,
)
from gametree.classroom.sheets.key import KEY_FILE, MARKS_FILE, Key, Sheet, new_sheet, read_key
from gametree.classroom.sheets.plans import Options, asked, plan, questions_for
from gametree.classroom.sheets.printing import PAPERS, Pages, unprintable
from gametree.classroom.sheets.roster import Listed, Roster, Students, label, read_roster
from gametree.classroom.sheets.solutions import key_pdf
from gametree.classroom.summary import Summary, some_of
from gametree.course.lessons import find_lesson
from gametree.course.lessons.question_file import LEVELS
from gametree.course.questions.pruning import CONVENTIONS
from gametree.course.work.answers_file import Student
from gametree.files import user_path
from gametree.games import NumberTree
from gametree.language import InputError, one_of, quoted, say, whole_number

SHEETS_FILE = Path("handout", "sheets.pdf")
ADDED_FILE = Path("handout", "added.pdf")
PAGES_FOLDER = Path("handout", "pages")
KEY_PDF = Path("teacher", "key.pdf")
SECRET_SEEDS = range(10**14, 10**15)  # too many to try, yet exact in JSON and in a spreadsheet


@dataclass(frozen=True, repr=False)
class Worksheets(Summary):
    students: list[Student]
    seed: int


def make_sheets(
    roster: Roster,
    lesson: str | Path,
    output: str | Path,
    *,
    seed: int | None = None,
    level: int | None = None,
    convention: str | None = None,
    paper: str = "A4",
    tree: object = None,
    replace: bool = False,
    more_trees: Sequence[object] = (),
    exam: bool | None = None,
    compact: bool = False,
) -> Worksheets:
    """Write each student's worksheet under `output`/handout, and the key under teacher.

    `roster` is a file, pasted lines, a list of names, or a number of unnamed versions.
    `lesson` is a lesson's name or a question file, `level` is 1 to 3 (usually 2), and `convention`
    is the form of alpha-beta. Everyone gets the number `tree` as well, and any `more_trees`.
    An `exam` has only the questions, with their points. A `compact` layout saves paper.
    A folder that has a key keeps its seed, and the options that are not given; it may gain
    students, and have names corrected. The result lists the files.
    Raises InputError for bad input, and for any other change to a key without `replace`.
    """
    found, folder, paper = find_lesson(lesson), user_path(output), one_of("paper", paper, PAPERS)
    class_list, old = read_roster(roster), _key_in(folder, replace)
    is_again = old and old.lesson.name == found.name
    held = Options.of_key(old) if old and is_again else Options(found, 2, "alphabeta")
    trees = [NumberTree(each) for each in (tree, *more_trees) if each not in (None, "")]
    options = Options(
        found,
        whole_number("level", held.level if level is None else level, least=1, most=len(LEVELS)),
        one_of("convention", convention or held.convention, CONVENTIONS),
        held.trees if tree is None and not trees else trees,
        held.is_exam if exam is None else bool(exam),
    )
    if seed is None:
        seed = old.seed if old else secrets.choice(SECRET_SEEDS)
    seed, stages = whole_number("seed", seed, least=0), plan(options)
    recipes = asked(*stages)
    sheets = [
        new_sheet(found, student, questions_for(recipes, found.name, seed, student.id), listed)
        for student, listed in _with_former_names(class_list.students, old).items()
    ]
    key = Key(found, seed, options.for_key(recipes), sheets)
    change = _change(old, key) if old else ""
    if change and not replace:
        raise InputError(say("sheets.key_exists", name=folder / KEY_FILE, change=change))
    before = {sheet.student.id for sheet in old.sheets} if old and not change else set()
    added = [sheet for sheet in sheets if before and sheet.student.id not in before]
    is_replaced = (folder / KEY_FILE).is_file() and not before
    spare, layout = spare_name(folder / KEY_FILE), Layout(paper, options.is_exam, bool(compact))

    def files() -> Iterator[tuple[Path, bytes | None]]:
        # Which needs the key, and so cannot be imported before this package.
        from gametree.classroom.marking.merging import for_paper

        if is_replaced:  # sheets that were handed out can still be marked with it
            yield spare, (folder / KEY_FILE).read_bytes()
        yield folder / KEY_FILE, key.to_text().encode("utf-8")
        yield from for_paper(key, folder / MARKS_FILE).items()
        yield folder / KEY_PDF, key_pdf(key, stages, paper)
        yield folder / SHEETS_FILE, handout_pdf(found, stages, sheets, layout)
        if added or is_replaced:
            yield folder / ADDED_FILE, handout_pdf(found, stages, added, layout) if added else None
        for sheet in sheets:
            page = worksheet_page(found, stages, sheet, options.is_exam)
            yield folder / PAGES_FOLDER / page_name(sheet), page.encode("utf-8")
        now = {page_name(sheet).casefold() for sheet in sheets}
        for name in map(page_name, old.sheets if old else ()):
            if name.casefold() not in now:
                yield folder / PAGES_FOLDER / name, None

    write_together(folder, files())
    written = {SHEETS_FILE: "sheets", PAGES_FOLDER: "pages", KEY_PDF: "key", KEY_FILE: "key_data"}
    written[MARKS_FILE] = "marks"
    links = {folder / path: say(f"sheets.file_{what}") for path, what in written.items()}
    if added:
        links[folder / ADDED_FILE] = say("sheets.file_added", names=_names(added))
    if is_replaced:
        links[spare] = say("sheets.file_replaced")
    lines = class_list.lines() if sheets[0].student.name else []
    lines.append(say("sheets.made", title=found.heading, count=len(sheets), names=_names(sheets)))
    if boxed := [sheet for sheet in sheets if unprintable(label(sheet.student))]:
        lines.append(say("sheets.unprintable", names=_names(boxed)))
    return Worksheets(lines, links, list(class_list.students), seed)


def preview_exam(questions: str | Path, paper: str = "A4") -> Pages:
    """One student's exam from a question file, or from its text, as it would be printed.

    It shows itself in a notebook, and writes nothing. Raises InputError for a faulty file.
    """
    lesson, student = find_lesson(questions), Student("01")
    stages = plan(Options(lesson, 2, "alphabeta", is_exam=True))
    sheet = new_sheet(lesson, student, questions_for(asked(*stages), lesson.name, 0, ""), Listed())
    return handout_pictures(lesson, stages, sheet, Layout(one_of("paper", paper, PAPERS), True))


def _with_former_names(students: Students, old: Key | None) -> Students:
    """A few new names at old numbers are corrections. More than that is another class."""
    before = {sheet.student.id: sheet for sheet in old.sheets} if old else {}
    pairs = [(student, before[student.id]) for student in students if student.id in before]
    if sum(new != was.student for new, was in pairs) > max(1, len(pairs) // 4):
        return students
    former = {new: {*was.listed.former, was.student.name} - {new.name, ""} for new, was in pairs}
    return {s: changed(each, former=sorted(former.get(s, ()))) for s, each in students.items()}


def _key_in(folder: Path, replace: bool) -> Key | None:
    """The folder's key. What is there without a key that can be read needs `replace`."""
    if os.path.isfile(folder / KEY_FILE):  # noqa: PTH113 (pathlib may raise)
        try:
            return read_key(folder / KEY_FILE)
        except InputError:
            if not replace:
                raise
    for path in (folder / SHEETS_FILE, folder / KEY_PDF):
        if os.path.lexists(path) and not replace:
            raise InputError(say("common.file_exists", name=path))
    return None


def _change(old: Key, new: Key) -> str:
    """What the new key would take from the old one, or "" if it only adds students."""
    before, after = ({"lesson": k.lesson.name, "seed": k.seed, **k.options} for k in (old, new))
    for option in before | after:
        if before.get(option) != after.get(option):
            return say("sheets.other_option", option=option, was=quoted(before.get(option, "")))
    sheets = {
        Student(sheet.student.id, name): sheet
        for sheet in new.sheets
        for name in (sheet.student.name, *sheet.listed.former)
    }
    if gone := [sheet for sheet in old.sheets if sheet.student not in sheets]:
        return say("sheets.other_students", names=_names(gone))
    same = all(sheets[sheet.student].questions == sheet.questions for sheet in old.sheets)
    return "" if same else say("sheets.other_questions")


def _names(sheets: list[Sheet]) -> str:
    return some_of([label(sheet.student) for sheet in sheets], 5)
