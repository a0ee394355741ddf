"""The one reader of a lesson's notebook: whose each cell is, its sections, and their minutes.

A section runs from one heading to the next, and a `##` heading also begins a stage. A section
takes the time to read it, and the `minutes` in its cells' metadata. These are estimates.
"""

import json
import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from gametree.course.lessons import LESSONS, find_recipe, shipped_folder
from gametree.course.lessons.question_file import Lesson
from gametree.language import say
from gametree.language.catalogue import in_every_language

TEACHERS_EDITION = "gametree_teacher"  # in a notebook's metadata
OUR_CELL = "cell-"  # how the ids of the cells that we wrote begin
WORDS_A_MINUTE = 120
KOREAN_WORDS_A_MINUTE = 90

_OPTIONAL = in_every_language("lessons.optional")
_MINUTES = "|".join(in_every_language("lessons.minutes")).replace("#", r"[\d.]+")
_MARK = "|".join([*_OPTIONAL, _MINUTES])
_HEADING = re.compile(rf"(#+) +(.+?)(?: *\(((?:(?:{_MARK}),? *)+)\))? *$", re.M | re.I)
# A tag cannot be seen, and is lost when text is pasted or cells are merged. These two are not.
_TEACHER = "|".join(in_every_language("lessons.teacher"))
_TEACHERS_CODE = re.compile(rf"^# *(?:{_TEACHER})\b.*", re.M | re.S | re.I)
_TEACHERS_TEXT = re.compile(r"^ *>.*(?:\n *\S.*)*", re.M)


class Listed(NamedTuple):
    """One of a lesson's exercises."""

    id: str
    title: str
    is_optional: bool = False
    keys: str = ""  # as JSON, if a cell defines it


@dataclass
class NotebookCell:
    number: int  # in its file, from 1
    kind: str  # "code" or "markdown"
    source: str
    stored: dict[str, Any]  # as the file has it
    is_teachers: bool = False
    exercises: list[Listed] = field(default_factory=list)
    usual_minutes: float = 0  # for what it shows, if its metadata gives none
    outputs: list[Any] = field(default_factory=list)

    @property
    def tags(self) -> list[str]:
        return list(self.stored["metadata"].get("tags", ()))

    @property
    def minutes(self) -> float:
        given = self.stored["metadata"].get("minutes")
        is_given = isinstance(given, int | float) and 0 <= given < math.inf
        doing = given if is_given else self.usual_minutes
        words = re.findall(r"\S*\w\S*", self.source) if self.kind == "markdown" else []
        is_korean = re.search("[가-힣]", self.source)
        return doing + len(words) / (KOREAN_WORDS_A_MINUTE if is_korean else WORDS_A_MINUTE)


@dataclass
class NotebookSection:
    level: int = 0  # of its heading; 0 if the notebook begins without one
    title: str = ""
    period: int = 1
    stage: int = 0  # the opening is stage 0
    is_optional: bool = False
    cells: list[NotebookCell] = field(default_factory=list)

    @property
    def minutes(self) -> float:
        """To the half minute above."""
        return math.ceil(2 * sum(cell.minutes for cell in self.cells if not cell.is_teachers)) / 2

    def text(self, cell: NotebookCell, *, is_timed: bool) -> str:
        """A cell's text. A heading says if its section is optional, and may say how long it is."""
        if cell is not self.cells[0] or self.level < 2:
            return cell.source
        marks = [say("lessons.optional")] if self.is_optional else []
        if is_timed:
            marks.append(say("lessons.minutes").replace("#", f"{self.minutes:g}"))
        heading = f"{self.title} ({', '.join(marks)})" if marks else self.title
        return _HEADING.sub(lambda found: f"{found[1]} {heading}", cell.source, count=1)


def _parts(number: int, stored: dict[str, Any], is_edition: bool) -> Iterator[NotebookCell]:
    """The students' part of a cell, and then the teacher's. A solution brings its stub."""
    # Hangul that was pasted on a Mac may be in pieces, and would then mark nothing.
    source = unicodedata.normalize("NFC", "".join(stored["source"]))
    cell = NotebookCell(number, stored["cell_type"], source.strip("\n"), stored)
    if "teacher" in cell.tags:
        yield replace(cell, source=str(stored["metadata"].get("stub", "")))
        yield replace(cell, is_teachers=True)
    elif is_edition:
        marked = _TEACHERS_CODE if cell.kind == "code" else _TEACHERS_TEXT
        yield replace(cell, source=marked.sub("", cell.source).strip("\n"))
        yield replace(cell, source="\n\n".join(marked.findall(cell.source)), is_teachers=True)
    else:
        yield cell


class Outline:
    """A notebook as a lesson. Its cells' exercises are filled in by running it."""

    def __init__(self, notebook: dict[str, Any], file: Path) -> None:
        self.file = file
        self.name = ""  # of the lesson under which its work is kept
        self.has_answer_sheet = False  # which gives that name; else its first exercise does
        self.is_edition = TEACHERS_EDITION in notebook["metadata"]
        self.sections: list[NotebookSection] = []
        stubs = set()
        for number, stored in enumerate(notebook["cells"], 1):
            for cell in _parts(number, stored, self.is_edition):
                is_stub = "teacher" in cell.tags and not cell.is_teachers
                if cell.source.strip() and not (is_stub and cell.source in stubs):
                    self._add(cell)
                if is_stub:  # a solution that was copied has it again
                    stubs.add(cell.source)

    def _add(self, cell: NotebookCell) -> None:
        last = self.sections[-1] if self.sections else NotebookSection()
        is_text = cell.kind == "markdown" and not cell.is_teachers
        if heading := is_text and _HEADING.match(cell.source):
            level = len(heading[1])
            is_marked = any(word in (heading[3] or "").lower() for word in _OPTIONAL)
            period = last.period + 1 if "period" in cell.tags else last.period
            stage = last.stage + 1 if level == 2 else last.stage
            is_optional = is_marked or "optional" in cell.tags
            self.sections.append(NotebookSection(level, heading[2], period, stage, is_optional))
        elif not self.sections:
            self.sections.append(last)
        self.sections[-1].cells.append(cell)

    @property
    def title(self) -> str:
        return next((each.title for each in self.sections if each.level == 1), self.file.stem)

    @property
    def stages(self) -> list[str]:
        return [say("lessons.opening"), *(s.title for s in self.sections if s.level == 2)]

    @property
    def students_cells(self) -> list[NotebookCell]:
        return [cell for each in self.sections for cell in each.cells if not cell.is_teachers]

    @property
    def added_cells(self) -> list[NotebookCell]:
        """What a teacher has added to our edition, and students would get; but not exercises."""
        cells = self.students_cells if self.is_edition else []
        others = [cell for cell in cells if not cell.exercises and "teacher" not in cell.tags]
        return [cell for cell in others if not cell.stored.get("id", "").startswith(OUR_CELL)]

    def exercises(self, lesson: str) -> list[Listed]:
        """Those whose work is kept under a lesson's name, in order."""
        return [
            listed._replace(is_optional=listed.is_optional or section.is_optional)
            for section in self.sections
            for cell in section.cells
            for listed in cell.exercises
            if listed.id.startswith(f"{lesson}.")
        ]

    def main_path(self) -> dict[int, dict[int, float]]:
        """The minutes of each stage in each period, without what is optional."""
        periods: dict[int, dict[int, float]] = {}
        for section in self.sections:
            if not section.is_optional:
                stages = periods.setdefault(section.period, {})
                stages[section.stage] = stages.get(section.stage, 0) + section.minutes
        return periods

    def timings(self) -> list[str]:
        """Such as "Main path, 38 min: Start 1 · Open 7 · …", in Markdown, for each period."""
        names = [title.partition(":")[0] for title in self.stages]
        periods = self.main_path()
        return [
            say(
                "lessons.plan_of_period" if len(periods) > 1 else "lessons.plan",
                period=period,
                minutes=sum(stages.values()),
                stages=" · ".join(f"{names[stage]} {time:g}" for stage, time in stages.items()),
            )
            for period, stages in periods.items()
        ]


def shipped_outline(name: str, edition: str = "") -> Outline:
    """A built-in lesson, with no need to run it: ours name each exercise in so many words."""
    file = shipped_folder() / edition / f"{LESSONS[name]}.ipynb"
    outline = Outline(json.loads(file.read_bytes()), file)
    outline.name = name
    for cell in outline.students_cells:
        ids = re.findall(r'^gt\.exercise\("(.+)"\)$', cell.source, re.M)
        cell.exercises = [Listed(id, find_recipe(id).title) for id in ids]
    return outline


def usual_exercises(lesson: Lesson) -> list[Listed]:
    """Those of a built-in lesson's notebook, or else all that a question file has."""
    if lesson.is_built_in and shipped_folder().is_dir():  # a page's Python has no notebooks
        return shipped_outline(lesson.name).exercises(lesson.name)
    return [Listed(each.id, each.title, each.is_optional) for each in lesson.questions.values()]
