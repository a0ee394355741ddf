"""From a class list to each student's worksheet, and the teacher's key."""

import os
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from gametree.course.file_set import write_together
from gametree.course.lessons import find_lesson
from gametree.course.lessons.question_file import LEVELS, Recipe
from gametree.course.questions.pruning import CONVENTIONS
from gametree.course.sheets.handout import handout_pdf, page_name, worksheet_page
from gametree.course.sheets.key import KEY_FILE, Key, Sheet, new_sheet, read_key
from gametree.course.sheets.plans import Options, asked, plan, questions_for
from gametree.course.sheets.printing import PAPERS, unprintable
from gametree.course.sheets.roster import Roster, label, read_roster
from gametree.course.sheets.solutions import key_pdf
from gametree.course.summary import Summary, some_of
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
    level: int = 2,
    convention: str = "alphabeta",
    paper: str = "A4",
    tree: object = None,
    replace: bool = False,
) -> Worksheets:
    """Write each student's worksheet under `output`/handout, and the key under teacher.

    `roster` is a file, pasted lines, a list of names, or a number of unnamed versions.
    `lesson` is a lesson's name or a question file, `level` is 1 to 3, and `convention` is the
    form of alpha-beta. `tree` is a number tree that everyone gets as well.
    A folder that has a key keeps its `seed`, and may gain students. The result lists the files.
    Raises InputError for bad input, and for any other change to a key without `replace`.
    """
    options = Options(
        find_lesson(lesson),
        whole_number("level", level, least=1, most=len(LEVELS)),
        one_of("convention", convention, CONVENTIONS),
        None if tree is None or tree == "" else NumberTree(tree),
    )
    folder, paper = user_path(output), one_of("paper", paper, PAPERS)
    students, old = read_roster(roster), _key_in(folder, replace)
    if seed is None:
        seed = (
            old.seed
            if old
            else secrets.SystemRandom().randrange(SECRET_SEEDS.start, SECRET_SEEDS.stop)
        )
    seed = whole_number("seed", seed, least=0)

    stages = plan(options)
    recipes, name = asked(*stages), options.lesson.name
    sheets = [
        new_sheet(options.lesson, student, questions_for(recipes, name, seed, student.id))
        for student in students
    ]
    key = Key(options.lesson, seed, _described(options, recipes), sheets)
    change = _change(old, key) if old else ""
    if change and not replace:
        raise InputError(say("sheets.key_exists", name=folder / KEY_FILE, change=change))
    before = {sheet.student for sheet in old.sheets} if old and not change else set()
    added = [sheet for sheet in sheets if before and sheet.student not in before]
    is_replaced = (folder / KEY_FILE).is_file() and not before
    spares = (folder / KEY_FILE.with_stem(f"key-replaced-{n}") for n in count(1))
    spare = next(path for path in spares if not os.path.lexists(path))

    def files() -> Iterator[tuple[Path, bytes | None]]:
        if is_replaced:  # sheets that were handed out can still be marked with it
            yield spare, (folder / KEY_FILE).read_bytes()
            yield folder / ADDED_FILE, None
            for sheet in old.sheets if old else ():
                yield folder / PAGES_FOLDER / page_name(sheet), None
        yield folder / KEY_FILE, key.to_text().encode("utf-8")
        yield folder / KEY_PDF, key_pdf(key, stages, paper)
        yield folder / SHEETS_FILE, handout_pdf(key.lesson, stages, sheets, paper)
        if added:
            yield folder / ADDED_FILE, handout_pdf(key.lesson, stages, added, paper)
        for sheet in sheets:
            page = worksheet_page(key.lesson, stages, sheet)
            yield folder / PAGES_FOLDER / page_name(sheet), page.encode("utf-8")

    write_together(folder, files())
    written = {SHEETS_FILE: "sheets", PAGES_FOLDER: "pages", KEY_PDF: "key", KEY_FILE: "key_data"}
    links = {folder / path: say(f"sheets.file_{what}") for path, what in written.items()}
    if added:
        links[folder / ADDED_FILE] = say("sheets.file_added", names=_names(added))
    if is_replaced:
        links[spare] = say("sheets.file_replaced")
    lines = [say("sheets.made", title=key.lesson.heading, count=len(sheets), names=_names(sheets))]
    if boxed := [sheet for sheet in sheets if unprintable(label(sheet.student))]:
        lines.append(say("sheets.unprintable", names=_names(boxed)))
    return Worksheets(lines, links, students, seed)


def _described(options: Options, recipes: list[Recipe]) -> dict[str, object]:
    described: dict[str, object] = {"level": options.level}
    if any("convention" in recipe.keys for recipe in recipes):
        described["convention"] = options.convention
    if options.tree is not None:
        described |= {"tree": str(options.tree), "root": options.tree.root}
    return described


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
    sheets = {sheet.student: sheet for sheet in new.sheets}
    if gone := [sheet for sheet in old.sheets if sheet.student not in sheets]:
        return say("sheets.other_students", names=_names(gone))
    same = all(sheets[sheet.student].questions == sheet.questions for sheet in old.sheets)
    return "" if same else say("sheets.other_questions")


def _names(sheets: list[Sheet]) -> str:
    return some_of([label(sheet.student) for sheet in sheets], 5)
