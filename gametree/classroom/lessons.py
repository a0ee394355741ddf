"""The lessons that ship with the package: their names, titles and files."""

import re
from pathlib import Path

from gametree.exercises.bank import LESSONS
from gametree.language import get_language, one_of, say

_PACKAGE = Path(__file__).parents[1]


def lesson_named(typed: str) -> str:
    """The lesson meant by "alpha_beta", "alpha-beta", "04_alpha_beta" or "4"."""
    text = str(typed).strip()
    if re.fullmatch(r"0?[1-6]", text):
        return LESSONS[int(text) - 1]
    return one_of(say("lessons.lesson"), re.sub(r"^0[1-6]_", "", text), LESSONS)


def file_stem(lesson: str) -> str:
    return f"{LESSONS.index(lesson) + 1:02}_{lesson}"


def title(lesson: str) -> str:
    return say(f"lessons.{lesson}")


def shipped_folder() -> Path:
    """The built notebooks in the current language: inside a wheel, or beside a checkout."""
    installed = _PACKAGE / "notebooks"
    return (installed if installed.is_dir() else _PACKAGE.parent / "notebooks") / get_language()


def contents(ending: str) -> str:
    """A Markdown table of the lessons, which links to files with this ending."""
    rows = [
        f"| {number} | [{title(lesson)}]({file_stem(lesson)}{ending}) "
        f"| {say(f'lessons.{lesson}_summary')} |"
        for number, lesson in enumerate(LESSONS, 1)
    ]
    head = f"| {say('lessons.number')} | {say('lessons.lesson')} | {say('lessons.summary')} |"
    return "\n".join([f"# {say('lessons.course')}", "", head, "|--:|:--|:--|", *rows])
