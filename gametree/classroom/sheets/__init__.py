"""From a class list to each student's worksheet, and the teacher's key."""

import os
import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gametree.classroom.file_set import spare_name, way_to, write_together
from gametree.classroom.labels import Label
from gametree.classroom.marking.marked_class import MarkedClass
from gametree.classroom.marking.workbook.belonging import unplaced_workbooks
from gametree.classroom.marking.workbook.reading import NotAForm, Workbook
from gametree.classroom.marking.workbook.typed import read_typed
from gametree.classroom.marking.workbook.writing import renewed
from gametree.classroom.printing import PAPERS, Pages, unprintable
from gametree.classroom.record import Record
from gametree.classroom.record.folders import open_class
from gametree.classroom.record.key import KEY_FILE, MARKS_FILE, ROUND, Key, Sheet
from gametree.classroom.record.lists import take_list
from gametree.classroom.record.students import Person
from gametree.classroom.record.worksheets import Worksheets, as_new_work, keep_key
from gametree.classroom.roster import ClassList, Roster, read_roster
from gametree.classroom.sheets.handout import (
    Layout,
    handout_pdf,
    handout_pictures,
    page_name,
    worksheet_page,
)
from gametree.classroom.sheets.plans import Options, asked, plan, sheet_for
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
class Printed(Summary):
    students: list[Student]
    seed: int


def make_sheets(
    roster: Roster | None,
    lesson: str | Path,
    output: str | Path,
    *,
    seed: int | None = None,
    level: int | None = None,
    convention: str | None = None,
    paper: str = "A4",
    tree: object = None,
    replace: bool = False,
    exam: bool | None = None,
    compact: bool = False,
    yes: bool = False,
) -> Printed:
    """Write each student's worksheet under `output`/handout, and the key under teacher.

    `roster` is a file, pasted lines, a list of names, or a number of unnamed versions; or None,
    for the class as the record has it.
    `lesson` is a lesson's name or a question file, `level` is 1 to 3 (usually 2), and `convention`
    is the form of alpha-beta. Everyone gets the number `tree` as well, or a list of NumberTrees.
    An `exam` has only the questions, with their points. A `compact` layout saves paper.
    The class's record is in `output` or a folder above it, or else is made there. A list that has
    changed is asked about, unless `yes` accepts the likeliest answers.
    A folder that has a key keeps its seed, the options that are not given, and each student's
    questions. The result lists the files.
    Raises InputError for bad input, and for any other change to a key without `replace`.
    """
    found = find_lesson(lesson)
    folder = user_path(output)
    paper = one_of("paper", paper, PAPERS)
    record, work = open_class(folder, skips_damaged_key=replace)
    before = Worksheets(record, work) if work else None
    old = before.key if before else None
    for path in (folder / SHEETS_FILE, folder / KEY_PDF) if not (old or replace) else ():
        if os.path.lexists(path):
            raise InputError(say("common.file_exists", name=path))
    class_list = _class_in(record) if roster is None else read_roster(roster, record.ask_once)
    is_again = old and old.lesson.name == found.name
    held = Options.of_key(old) if old and is_again else Options(found, 2, "alphabeta")
    options = Options(
        found,
        whole_number("level", held.level if level is None else level, least=1, most=len(LEVELS)),
        one_of("convention", convention or held.convention, CONVENTIONS),
        held.trees if tree is None else _own_trees(tree),
        held.is_exam if exam is None else bool(exam),
    )
    if seed is None:
        seed = old.seed if old else secrets.choice(SECRET_SEEDS)
    seed = whole_number("seed", seed, least=0)
    stages = plan(options)
    recipes = asked(*stages)
    key = Key(found, seed, options.for_key(recipes), [])
    if old and ROUND in old.options:
        key.options[ROUND] = old.options[ROUND]
    is_same_work = old is not None and key.is_same_work(old)
    people: Sequence[Person | None] = [None] * len(class_list.labels)
    lines: list[str] = []
    if roster is None:
        people = record.students.in_class()
    elif class_list.has_names:
        had_sheets = before.people if before else ()
        people, lines = take_list(record, class_list, yes=yes, force=replace, had_sheets=had_sheets)
    earlier = before if before and is_same_work else Worksheets(record, "")
    for label, person in zip(class_list.labels, people, strict=True):
        drawn_for = earlier.drawn_for(person) if person else label.student.id
        key.sheets.append(sheet_for(key, recipes, person.label if person else label, drawn_for))
    change = _change(before, key, people) if before else ""
    if change and not replace:
        raise InputError(say("sheets.key_exists", name=folder / KEY_FILE, change=change))
    key = key if is_same_work else as_new_work(record, key)
    sheets = key.sheets
    had = {sheet.drawn_for for sheet in old.sheets} if old and not change else set()
    added = [sheet for sheet in sheets if had and sheet.drawn_for not in had]
    is_replaced = (folder / KEY_FILE).is_file() and not had
    spare = spare_name(folder / KEY_FILE)
    layout = Layout(paper, options.is_exam, bool(compact))
    if work:
        lines += read_typed(record, work, unplaced_workbooks(record, work, folder))
    if not is_same_work:
        if record.work(work).arrivals or record.work(work).typed:
            lines.append(say("sheets.new_work"))
        work = key.printing
    keep_key(record, work, key, people, text=key.to_text())
    for_paper = _for_paper(record, work, folder / MARKS_FILE)

    def files() -> Iterator[tuple[Path, bytes | None]]:
        if is_replaced:  # sheets that were handed out can still be marked with it
            yield spare, (folder / KEY_FILE).read_bytes()
        yield folder / KEY_FILE, key.to_text().encode("utf-8")
        yield from for_paper.items()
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

    is_new = not record.is_stored
    write_together(folder, files(), then=record.save)
    written = {SHEETS_FILE: "sheets", PAGES_FOLDER: "pages", KEY_PDF: "key", KEY_FILE: "key_data"}
    written[MARKS_FILE] = "marks"
    links = {folder / path: say(f"sheets.file_{what}") for path, what in written.items()}
    if added:
        links[folder / ADDED_FILE] = say("sheets.file_added", names=_names(added))
    if is_replaced:
        links[spare] = say("sheets.file_replaced")
    links |= {path: say("marks.file_replaced") for path in for_paper if path not in links}
    if is_new:
        links[Path(way_to(record.path, Path()))] = say("record.file")
    lines.append(say("sheets.made", title=found.heading, count=len(sheets), names=_names(sheets)))
    if boxed := [sheet for sheet in sheets if unprintable(sheet.title)]:
        lines.append(say("sheets.unprintable", names=_names(boxed)))
    return Printed(lines, links, [sheet.label.student for sheet in sheets], seed)


def preview_exam(questions: str | Path, paper: str = "A4") -> Pages:
    """One student's exam from a question file, or from its text, as it would be printed.

    It shows itself in a notebook, and writes nothing. Raises InputError for a faulty file.
    """
    lesson = find_lesson(questions)
    stages = plan(Options(lesson, 2, "alphabeta", is_exam=True))
    sheet = sheet_for(Key(lesson, 0, {}, []), asked(*stages), Label(Student("01")), "")
    return handout_pictures(lesson, stages, sheet, Layout(one_of("paper", paper, PAPERS), True))


def _own_trees(given: object) -> list[NumberTree]:
    """A list of NumberTrees is several trees. Any other list is one tree's branches."""
    if isinstance(given, list) and given and all(isinstance(each, NumberTree) for each in given):
        return given
    return [] if given == "" else [NumberTree(given)]


def _class_in(record: Record) -> ClassList:
    labels = [person.label for person in record.students.in_class()]
    if not labels:
        raise InputError(say("kit.no_students"))
    return ClassList(labels, [])


def _for_paper(record: Record, work: str, path: Path) -> dict[Path, bytes]:
    """The files to write so that the folder's workbook has a row for everyone, and no others."""
    marked = MarkedClass(record, work)
    with suppress(NotAForm):
        form = Workbook.open(path).form if path.is_file() else None
        if form and form.id in record.work(work).forms and form.record:
            had = [row.label for row in form.rows], [column.out_of for column in form.columns]
            if had == ([r.label for r in marked.results], [c.out_of for c in marked.columns]):
                return {}
    return renewed(marked, path)


def _change(before: Worksheets, new: Key, people: Sequence[Person | None]) -> str:
    """What the new key would take from the old one; "" if students have only come or left."""
    old = before.key
    was, now = ({"lesson": k.lesson.name, "seed": k.seed, **k.options} for k in (old, new))
    for option in was | now:
        if was.get(option) != now.get(option):
            return say("sheets.other_option", option=option, was=quoted(was.get(option, "")))
    sheets = {p or sheet.drawn_for: sheet for p, sheet in zip(people, new.sheets, strict=True)}
    pairs = [
        (sheet, sheets.get(person or sheet.drawn_for))
        for sheet, person in zip(old.sheets, before.people, strict=True)
        if not person or person.is_in_class
    ]
    if gone := [sheet for sheet, kept in pairs if not kept]:
        return say("sheets.other_students", names=_names(gone))
    is_same = all(kept and kept.questions == sheet.questions for sheet, kept in pairs)
    return "" if is_same else say("sheets.other_questions")


def _names(sheets: list[Sheet]) -> str:
    return some_of([sheet.title for sheet in sheets], 5)
