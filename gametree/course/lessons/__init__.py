"""Finding a lesson: one of the question files in this folder, or a teacher's own."""

import os
import re
import unicodedata
from contextlib import suppress
from functools import cache
from pathlib import Path

from gametree.course.lessons.question_file import Lesson, Recipe, placed, read_lesson, unknown
from gametree.files import read_text, user_path
from gametree.language import InputError, get_language, one_of, say, translated

MOST_BYTES = 1_000_000
OWN = "own"  # the lesson of a notebook whose exercises are all written in its cells
_FOLDER = Path(__file__).parent


def _number_in(stem: str) -> int:
    return int(stem[:2]) if stem[:2].isdecimal() else 0


def name_in(stem: str) -> str:
    """The lesson whose files have this stem, such as "04_alpha_beta" or "one_period"."""
    return re.sub(r"^0\d_", "", stem)


# Each lesson's name, and the stem of its files. One with no number stands alone, and comes first.
_STEMS = sorted((file.stem for file in _FOLDER.glob("*.toml")), key=_number_in)
LESSONS = {name_in(stem): stem for stem in _STEMS}


@cache
def built_in(name: str) -> Lesson:
    source = (_FOLDER / f"{LESSONS[name]}.toml").read_text(encoding="utf-8")
    number = _number_in(LESSONS[name])
    return read_lesson(source, name, built_in_recipe, number=number, is_built_in=True)


def built_in_recipe(id: str) -> Recipe:
    lesson, _, name = str(id).partition(".")
    if lesson not in LESSONS:
        raise unknown(id, [q.id for each in LESSONS for q in built_in(each).questions.values()])
    return built_in(lesson).recipe(name)


def lesson_named(typed: object) -> str:
    """The built-in lesson meant by "alpha_beta", "alpha-beta", "04_alpha_beta" or "4"."""
    text = str(typed).strip()
    by_number = {stem[:2]: name for name, stem in LESSONS.items() if _number_in(stem)}
    meant = by_number.get(text.zfill(2), name_in(text))
    return one_of(say("lessons.lesson"), meant, LESSONS)


def own_lesson(source: str, name: str) -> Lesson:
    return read_lesson(source, name, built_in_recipe)


def _own_file(typed: object) -> Path | None:
    """The question file meant by "mine.toml", or by "mine" if mine.toml is there."""
    if str(typed).lower().endswith(".toml"):
        return user_path(typed)
    is_there = os.path.isfile(f"{typed}.toml")  # noqa: PTH113 (pathlib may raise)
    return Path(f"{typed}.toml") if is_there and not _is_built_in(typed) else None


def is_notebook(typed: object) -> bool:
    return str(typed).lower().endswith(".ipynb")


def find_lesson(typed: object) -> Lesson:
    """A built-in lesson, or the one in a question file, which is read afresh each time.

    The file's text may be given in its place. A notebook's name gives a lesson with no questions.
    """
    if isinstance(typed, str) and "[[question]]" in typed:
        return own_lesson(typed, "exam")
    file = _own_file(typed)
    if file is None and typed == OWN:
        return Lesson(OWN, 0, "")
    if file is None and not is_notebook(typed):
        return built_in(lesson_named(typed))
    source = read_text(file, MOST_BYTES) if file else ""
    name = unicodedata.normalize("NFC", Path(file or str(typed)).stem).replace(".", "_")
    with placed("in_file", name=file or typed):
        if _is_built_in(name):
            raise InputError(say("question_file.name_taken"))
        return own_lesson(source, name) if file else Lesson(name, 0, "")


def _is_built_in(typed: object) -> bool:
    with suppress(InputError):
        return bool(lesson_named(typed))
    return False


def find_recipe(id: str) -> Recipe:
    """The question with an id such as "alpha_beta.prune1", or "mine.q1" for one in mine.toml."""
    lesson, _, name = str(id).rpartition(".")
    return find_lesson(lesson).recipe(name) if _own_file(lesson) else built_in_recipe(id)


def shipped_folder() -> Path:
    """The built notebooks, in English if need be: inside a wheel, or beside a checkout."""
    installed = _FOLDER.parents[1] / "notebooks"
    notebooks = installed if installed.is_dir() else _FOLDER.parents[2] / "notebooks"
    return notebooks / (get_language() if (notebooks / get_language()).is_dir() else "en")


def contents(ending: str) -> str:
    """A Markdown table of the lessons, which links to files with this ending."""
    rows = [
        f"| {lesson.number or ''} | [{lesson.title}]({LESSONS[lesson.name]}{ending}) "
        f"| {translated(lesson.keys['summary'])} |"
        for lesson in map(built_in, LESSONS)
    ]
    head = f"| {say('lessons.number')} | {say('lessons.lesson')} | {say('lessons.summary')} |"
    return "\n".join([f"# {say('lessons.course')}", "", head, "|--:|:--|:--|", *rows])
