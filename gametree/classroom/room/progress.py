"""The class as the teacher's page shows it, from the versions that stand in the record."""

from collections import Counter
from typing import Any, NamedTuple

from gametree.classroom.marking.marked_class import reteach_from
from gametree.classroom.marking.questions import Attempt, Column, Questions
from gametree.classroom.record.designs import entry_in, has_passed, is_check
from gametree.classroom.record.versions import Version
from gametree.classroom.room.room import Room
from gametree.course.questions.answer import clean_text
from gametree.course.questions.marking import pose
from gametree.course.questions.mistakes import mistake_name
from gametree.drawing.picture import svg_text
from gametree.language import InputError, say
from gametree.search import SEARCHES
from gametree.tracing import trace
from gametree.widgets.hosts.page import Page
from gametree.widgets.stepper import TraceViewer

LONGEST_SHOWN = 2_000  # characters of a written answer, or of code


class GridCell(NamedTuple):
    """One student's place in one exercise."""

    state: str = "left"  # or "working", "written", "right", "mistake" or "wrong"
    text: str = ""  # the written answer or the code, or the mistake's name
    checks: int = 0
    attempt: Attempt | None = None


class Seen(NamedTuple):
    """One student, as they stood at a moment."""

    id: str
    name: str
    is_here: bool
    versions: list[tuple[Version, str]]  # each with the id of its sheet


class Snapshot(NamedTuple):
    questions: Questions
    students: list[Seen]


def _busiest(room: Room) -> str:
    """The lesson that most students last sat down to."""
    arrivals = (each for work in room.works for each in room.record.work(work).arrivals.values())
    latest = {each.student: each.work for each in sorted(arrivals, key=lambda each: each.order)}
    return max(room.works, key=Counter(latest.values()).__getitem__)


def snapshot(room: Room, lesson: str) -> Snapshot:
    """All that the grid needs, so that it can be judged beside the server's thread."""
    work = lesson if lesson in room.works else room.pace.lesson or _busiest(room)
    students = []
    for person, name in room.record.students.names().items():
        if person.is_in_class and (not room.printed or room.sheet(person)):
            files = room.saving.files(person, work).items()
            versions = [(version, sheet) for sheet, file in files for version in file.versions]
            students.append(Seen(person.id, name, room.is_here(person), versions))
    return Snapshot(room.questions(work), students)


def _design_cell(design: Version | None) -> GridCell:
    if not design:
        return GridCell()
    shown = clean_text(design.piece.get("shown") or "")[:LONGEST_SHOWN]
    if not is_check(design):
        return GridCell("written", shown)
    return GridCell("right" if has_passed(design) else "wrong", shown)


def _designs(students: list[Seen]) -> list[tuple[dict[str, str], list[GridCell]]]:
    """A column for each search that anyone has checked, and one for the entries that count."""
    each = [[version for version, _ in student.versions] for student in students]
    checks = [
        {version.item: version for version in versions if is_check(version)} for versions in each
    ]
    columns = [
        (
            {"title": f"gt.check: {item.partition(' ')[2][:24]}", "note": say("room.on_device")},
            [_design_cell(own.get(item)) for own in checks],
        )
        for item in sorted({item for own in checks for item in own})[: len(SEARCHES) + 2]
    ]
    if any(entries := list(map(entry_in, each))):
        columns.append(({"title": say("room.entry")}, list(map(_design_cell, entries))))
    return columns


class Progress:
    """It judges only what has changed since it was last asked."""

    def __init__(self) -> None:
        self._judged: dict[tuple[object, ...], GridCell] = {}
        self._in_use: dict[tuple[object, ...], GridCell] = {}

    def _cell(self, questions: Questions, version: Version, sheet: str) -> GridCell:
        entry = version.entry
        if entry.question.is_written:
            return GridCell("written", entry.answer.get("text", "")[:LONGEST_SHOWN])
        key = (questions.edition, sheet, version.slot, *entry.answer.items())
        if key not in self._judged:
            attempt = questions.attempt(version, sheet)
            state = "right" if attempt.marks.right else "working"
            name = mistake_name(attempt.marks.mistake) if attempt.marks.mistake else ""
            self._judged[key] = GridCell("mistake" if name else state, name, 0, attempt)
        self._in_use[key] = self._judged[key]
        return self._judged[key]._replace(checks=entry.checks)

    def _place_in(self, questions: Questions, column: Column, student: Seen) -> GridCell:
        """The latest shows, but beginning another tree does not undo a right one."""
        cell = GridCell()
        for version, sheet in reversed(student.versions):
            if version.item == column.id and not version.is_design and version.entry.answer:
                found = self._cell(questions, version, sheet)
                if cell.state == "left" or found.state == "right":
                    cell = found
                if cell.state != "working":
                    break
        return cell

    def _cells(self, seen: Snapshot) -> list[list[GridCell]]:
        columns = [column for column in seen.questions.columns if column.question]
        cells = [
            [self._place_in(seen.questions, c, each) for c in columns] for each in seen.students
        ]
        self._judged = self._in_use
        self._in_use = {}
        return cells

    def table(self, seen: Snapshot) -> dict[str, Any]:
        rows = self._cells(seen)
        made = ({cell.attempt.marks.mistake for cell in row if cell.attempt} for row in rows)
        counts = Counter(key for keys in made for key in sorted(filter(None, keys)))
        heads = []
        for column in seen.questions.columns:
            if column.question:
                title = column.title
                title = say("exercises.optional", title=title) if column.is_optional else title
                prompt = pose(column.question)["prompt"] if column.is_written else ""
                heads.append({"title": title, "prompt": prompt, "hasText": column.is_written})
        for head, cells in _designs(seen.students):
            heads.append({**head, "prompt": head.get("note", ""), "hasText": True})
            for row, cell in zip(rows, cells, strict=True):
                row.append(cell)
        return {
            "lesson": seen.questions.work,
            "heading": seen.questions.title,
            "columns": heads,
            "students": [
                {"name": student.name, "id": student.id, "isHere": student.is_here}
                | {"cells": [cell[:3] for cell in row]}
                for student, row in zip(seen.students, rows, strict=True)
            ],
            "mistakes": [
                {"key": key, "text": say("room.made_by", mistake=mistake_name(key), count=count)}
                for key, count in counts.most_common(3)
            ],
        }

    def mistake_page(self, seen: Snapshot, key: str) -> str:
        """A question on which the mistake is being made: both ways, and the search to step through.

        It names nobody, as it is for the projector.
        """
        works = (cell.attempt for row in self._cells(seen) for cell in row if cell.attempt)
        made = [work for work in works if work.marks.mistake == key]
        if not made:
            raise InputError(say("room.put_right"))
        often = Counter(work.question.id for work in made)
        work = max(made, key=lambda w: (w.question.search() is not None, often[w.question.id]))
        lesson = reteach_from(mistake_name(key), work)
        page = Page()
        search = work.question.search()
        stepper = page.place(TraceViewer([trace(SEARCHES[search[0]], search[1])])) if search else ""
        # With the stepper here, the line about how to get one is not needed.
        parts = [f"<p>{svg_text(line)}</p>" for line in lesson.lines[: 1 if search else None]]
        parts += [f"<h2>{caption}</h2>{picture.html()}" for caption, picture in lesson.pictures]
        heading = f"<h1>{svg_text(lesson.heading)}</h1>"
        body = f'{heading}{stepper}<div class="gt-prose">{"".join(parts)}</div>'
        return page.html(lesson.heading, body)
