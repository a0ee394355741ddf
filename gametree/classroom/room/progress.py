"""The class as the teacher's page shows it, read from the answers files as they stand."""

import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from gametree.classroom.marking.marked_class import reteach_from
from gametree.classroom.marking.scores import MOST_VARIANTS, Work, as_posed, lesson_question
from gametree.classroom.room.room import Room
from gametree.classroom.room.seats import SECONDS_AWAY, Seat
from gametree.course.lessons.question_file import Lesson
from gametree.course.questions.marking import judge, pose, question_title
from gametree.course.questions.mistakes import mistake_name
from gametree.course.questions.question import Question
from gametree.course.work.answers_file import SUFFIX, AnswersFile, Entry, read_answers
from gametree.drawing.picture import svg_text
from gametree.language import InputError, say
from gametree.search import SEARCHES
from gametree.tracing import trace
from gametree.widgets.hosts.page import Page
from gametree.widgets.stepper import TraceViewer

LONGEST_SHOWN = 2_000  # characters of a written answer


class Cell(NamedTuple):
    """One student's place in one exercise."""

    state: str = "left"  # or "working", "written", "right" or "mistake"
    text: str = ""  # the written answer, or the mistake's name
    checks: int = 0
    work: Work | None = None


class Row(NamedTuple):
    changed: int  # the file's time, in nanoseconds
    size: int
    lesson: str
    cells: list[Cell]


class Progress:
    """It judges only what has changed since it was last asked."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.rows: dict[Path, Row] = {}

    def _questions(self, lesson: Lesson) -> list[Question]:
        if self.room.key:
            return self.room.key.sheets[0].questions
        return [lesson_question(recipe, 0) for recipe in lesson.questions.values()]

    def _cells(self, seat: Seat, answers: AnswersFile, before: list[Cell]) -> list[Cell]:
        lesson, sheet, cells = self.room.lessons[answers.lesson], self.room.sheet(seat), []
        for place, question in enumerate(sheet.questions if sheet else self._questions(lesson)):
            tries = [e for e in answers.entries if e.question.id == question.id and e.answer]
            cell = Cell()
            for entry in reversed(tries[-1:] if sheet else tries[-MOST_VARIANTS:]):
                if not sheet:
                    recipe = list(lesson.questions.values())[place]
                    question = as_posed(recipe, entry)
                found = _cell(question, entry, before[place] if before else Cell())
                # The latest counts, but beginning another tree does not undo a right one.
                if cell.state == "left" or (cell.state, found.state) == ("working", "right"):
                    cell = found
                if cell.state != "working":
                    break
            cells.append(cell)
        return cells

    def _rows(self, seat: Seat) -> dict[str, Row]:
        """By lesson. A file that cannot be read just now is passed over; marking will name it."""
        rows = []
        for file in self.room.seats.files(seat).glob(f"*{SUFFIX}"):
            with suppress(OSError, ValueError, KeyError):
                facts, row = file.stat(), self.rows.get(file)
                if not row or row[:2] != (facts.st_mtime_ns, facts.st_size):
                    answers = read_answers(file.read_text(encoding="utf-8"), file.name)
                    before = row.cells if row and row.lesson == answers.lesson else []
                    cells = self._cells(seat, answers, before)
                    row = Row(facts.st_mtime_ns, facts.st_size, answers.lesson, cells)
                self.rows[file] = row
                rows.append(row)
        return {row.lesson: row for row in sorted(rows, key=lambda row: row.changed)}

    def _class(self, name: str) -> tuple[Lesson, list[tuple[Seat, list[Cell]]]]:
        """With no lesson's `name`, the one that most students last worked on."""
        everyone = [(seat, self._rows(seat)) for seat in list(self.room.seats.all.values())]
        latest = Counter(list(rows)[-1] for _, rows in everyone if rows)
        lessons = self.room.lessons
        lesson = lessons.get(name) or lessons[max(lessons, key=lambda each: latest[each])]
        empty = [Cell()] * len(self._questions(lesson))
        return lesson, [
            (s, r[lesson.name].cells if lesson.name in r else empty) for s, r in everyone
        ]

    def table(self, name: str) -> dict[str, Any]:
        lesson, everyone = self._class(name)
        questions, now = self._questions(lesson), time.time()
        titles = [recipe.title_in_a_list for recipe in lesson.questions.values()]
        titles = list(map(question_title, questions)) if self.room.key else titles
        made = ({c.work.marks.mistake for c in cells if c.work} for _, cells in everyone)
        counts = Counter(key for keys in made for key in sorted(filter(None, keys)))
        return {
            "lesson": lesson.name,
            "heading": lesson.heading,
            "columns": [
                {"title": title, "prompt": pose(question)["prompt"] if question.is_written else ""}
                for title, question in zip(titles, questions, strict=True)
            ],
            "students": [
                {"name": seat.name, "key": seat.key, "isHere": now - seat.seen < SECONDS_AWAY}
                | {"cells": [cell[:3] for cell in cells]}
                for seat, cells in everyone
            ],
            "mistakes": [
                {"key": key, "text": say("room.made_by", mistake=mistake_name(key), count=count)}
                for key, count in counts.most_common(3)
            ],
        }

    def mistake_page(self, name: str, key: str) -> str:
        """A question on which the mistake is being made: both ways, and the search to step through.

        It names nobody, as it is for the projector.
        """
        works = (cell.work for _, cells in self._class(name)[1] for cell in cells if cell.work)
        made = [work for work in works if work.marks.mistake == key]
        if not made:
            raise InputError(say("room.put_right"))
        often = Counter(work.question.id for work in made)
        work = max(made, key=lambda w: (w.question.search() is not None, often[w.question.id]))
        lesson, page = reteach_from(mistake_name(key), work), Page()
        search = work.question.search()
        stepper = page.place(TraceViewer([trace(SEARCHES[search[0]], search[1])])) if search else ""
        # With the stepper here, the line about how to get one is not needed.
        parts = [f"<p>{svg_text(line)}</p>" for line in lesson.lines[: 1 if search else None]]
        parts += [f"<h2>{caption}</h2>{picture.html()}" for caption, picture in lesson.pictures]
        heading = f"<h1>{svg_text(lesson.heading)}</h1>"
        body = f'{heading}{stepper}<div class="gt-prose">{"".join(parts)}</div>'
        return page.html(lesson.heading, body)


def _cell(question: Question, entry: Entry, before: Cell) -> Cell:
    if question.is_written:
        return Cell("written", entry.answer.get("text", "")[:LONGEST_SHOWN])
    work = before.work
    if not work or work[:2] != (question, entry.answer):
        work = Work(question, entry.answer, judge(question, entry.answer))
    if mistake := work.marks.mistake:
        return Cell("mistake", mistake_name(mistake), entry.checks, work)
    return Cell("right" if work.marks.right else "working", "", entry.checks, work)
