"""The marks as three tables, for the workbook and for CSV."""

from collections.abc import Iterable
from typing import NamedTuple

from gametree.classroom.excel.writing import csv_bytes
from gametree.classroom.marking.marked_class import MarkedClass, MarkedRow
from gametree.classroom.marking.questions import Column, rounded
from gametree.classroom.record.facts import Value
from gametree.course.questions.marking import pose, scheme_for
from gametree.course.questions.mistakes import mistake_name
from gametree.language import say

Cells = dict[str, Value]  # by each column's key, such as "total" or "mark:minimax.board"


class MarksTable(NamedTuple):
    heads: Cells
    rows: list[Cells]  # one for each of the class's rows

    def lines(self) -> list[list[Value]]:
        return [[cells.get(key) for key in self.heads] for cells in (self.heads, *self.rows)]


def _students(marked: MarkedClass) -> MarksTable:
    """Someone known only from a workbook made elsewhere starts with what that showed."""
    heads: Cells = {"id": say("roster.id"), "name": say("roster.name")}
    if len({result.label.group for result in marked.results}) > 1:
        heads["group"] = say("roster.group")
    rows: list[Cells] = [
        {**r.taken_over, "id": r.label.student.id, "name": r.label.name, "group": r.label.group}
        for r in marked.results
    ]
    return MarksTable(heads, rows)


def _mistakes(keys: Iterable[str | None]) -> str:
    return "; ".join(mistake_name(key) for key in keys if key)


def marks_table(marked: MarkedClass, *, for_typing: bool) -> MarksTable:
    """One who handed nothing in has no marks, rather than 0.

    A table `for_typing` has the written questions too, and its total includes them.
    """
    heads, rows = _students(marked)
    questions = marked.questions
    out_of = questions.out_of if for_typing else questions.automatic_out_of
    heads |= {"status": say("marks.status"), "total": f"{say('marks.total')} ({out_of:g})"}
    for column in marked.columns:
        title = column.title
        title = say("exercises.optional", title=title) if column.is_optional else title
        if for_typing or not column.is_written:
            heads[column.key] = f"{title} ({column.out_of})"
    if for_typing:
        heads["automatic"] = f"{say('marks.automatic')} ({questions.automatic_out_of:g})"
    heads["mistakes"] = say("marks.mistakes")
    heads["earlier_mistakes"] = say("marks.earlier_mistakes")
    heads["notes"] = say("marks.notes")
    for cells, row in zip(rows, marked.rows, strict=True):
        result = row.result
        cells |= {column.key: result.mark(column) for column in marked.columns}
        cells["status"] = result.status
        cells["total"] = result.total
        cells["automatic"] = marked.automatic_total(result)
        if not for_typing and result.total is not None and "total" not in result.typed:
            marks = [result.mark(column) or 0 for column in marked.columns if column.is_automatic]
            cells["total"] = rounded(sum(marks))
        if result.versions or row.notes:
            earlier = dict.fromkeys(attempt.marks.mistake for attempt in row.earlier)
            cells["mistakes"] = _mistakes(row.mistakes)
            cells["earlier_mistakes"] = _mistakes(key for key in earlier if key not in row.mistakes)
            cells["notes"] = " ".join(row.notes)
        cells["notes"] = result.typed.get("notes", cells.get("notes"))
    return MarksTable(heads, rows)


def comment_on(row: MarkedRow, column: Column) -> str:
    """The first wrong step in one question."""
    taken_over = row.result.taken_over
    if column.id not in row.attempts or (column.id not in row.result.counted and taken_over):
        return str(taken_over.get(f"comment:{column.id}") or "")
    marks = row.attempts[column.id].marks
    name = f"{mistake_name(marks.mistake)}: " if marks.mistake else ""
    return "" if marks.right else name + marks.sentence


def parts_table(marked: MarkedClass) -> MarksTable:
    """The marks for each part of the rubric, and what went wrong in each question."""
    heads, rows = _students(marked)
    for number, column in enumerate(marked.columns, 1):
        if column.is_written:
            continue
        for part in scheme_for(column.question)["rubric"] if column.question else ():
            heads[f"{part['key']}:{column.id}"] = f"{number}. {part['name']} ({part['points']})"
        heads[f"comment:{column.id}"] = f"{number}. {say('marks.comment')}"
        for cells, row in zip(rows, marked.rows, strict=True):
            cells[f"comment:{column.id}"] = comment_on(row, column)
            if column.id in row.result.counted:
                parts = row.attempts[column.id].marks.parts
                cells |= {f"{key}:{column.id}": points for key, points in parts.items()}
    return MarksTable(heads, rows)


def written_table(marked: MarkedClass) -> MarksTable:
    """The free text side by side, each with a column for the teacher's mark."""
    heads, rows = _students(marked)
    for number, column in enumerate(marked.columns, 1):
        if not column.is_written:
            continue
        prompt = column.title
        points = str(column.out_of)
        if column.question:
            prompt = f"{number}. {pose(column.question)['prompt']}"
            rubric = scheme_for(column.question)["rubric"]
            points = "; ".join(f"{part['name']} ({part['points']})" for part in rubric)
        heads[f"text:{column.id}"] = prompt
        heads[column.key] = say("marks.your_mark", number=number, points=points)
        for cells, row in zip(rows, marked.rows, strict=True):
            cells[column.key] = row.result.mark(column)
            if column.id in row.essays:
                cells[f"text:{column.id}"] = "\n\n".join(row.essays[column.id])
    for cells, row in zip(rows, marked.rows, strict=True):
        cells["designs"] = "\n\n".join(row.designs) or cells.get("designs")
    if any(cells["designs"] for cells in rows):
        heads["designs"] = say("marks.designs")
    return MarksTable(heads, rows)


def marks_csv(marked: MarkedClass) -> bytes:
    """The three tables side by side."""
    tables = (marks_table(marked, for_typing=False), parts_table(marked), written_table(marked))
    repeated = len(_students(marked).heads)
    lines = zip(*(table.lines() for table in tables), strict=True)
    return csv_bytes(
        [*marks, *parts[repeated:], *texts[repeated:]] for marks, parts, texts in lines
    )
