"""The marks as tables, and a table as CSV. What a student typed stays text."""

import csv
import io
import re
from collections.abc import Iterable
from typing import NamedTuple

from gametree.classroom.marking.marked_class import MarkedClass
from gametree.classroom.marking.scores import Work
from gametree.course.questions.answer import clean_text
from gametree.course.questions.marking import pose, scheme_for
from gametree.course.questions.mistakes import mistake_name
from gametree.language import say

Cell = str | float | None
Cells = dict[str, Cell]  # by each column's key; "q2" is the mark for the third question

LONGEST_CELL = 32_767  # Excel's limit


class Table(NamedTuple):
    heads: Cells
    rows: list[Cells]  # one for each of the class's results


def _students(marked: MarkedClass) -> Table:
    heads: Cells = {"id": say("roster.id"), "name": say("roster.name")}
    if len({result.listed.group for result in marked.results}) > 1:
        heads["group"] = say("roster.group")
    rows: list[Cells] = [
        {"id": r.student.id, "name": r.student.name, "group": r.listed.group}
        for r in marked.results
    ]
    return Table(heads, rows)


def _mistakes(keys: Iterable[str]) -> str:
    return "; ".join(map(mistake_name, keys))


def marks_table(marked: MarkedClass, for_typing: bool) -> Table:
    """One who handed nothing in has no marks, rather than 0.

    A table `for_typing` has the written questions too, and its total includes them.
    """
    heads, rows = _students(marked)
    whole = round(sum(c.out_of for c in marked.columns if not c.is_optional), 2)
    automatic = "automatic" if for_typing else "total"
    heads |= {"status": say("marks.status"), "total": f"{say('marks.total')} ({whole:g})"}
    for place, column in enumerate(marked.columns):
        title = (
            say("exercises.optional", title=column.title) if column.is_optional else column.title
        )
        if for_typing or not column.question.is_written:
            heads[f"q{place}"] = f"{title} ({column.out_of})"
    heads[automatic] = f"{say(f'marks.{automatic}')} ({marked.out_of:g})"
    heads |= {key: say(f"marks.{key}") for key in ("mistakes", "earlier_mistakes", "notes")}
    for row, result in zip(rows, marked.results, strict=True):
        earlier = dict.fromkeys(work.marks.mistake for work in result.earlier)
        row["status"] = say("marks.status_marked" if result.work else "marks.status_missing")
        row[automatic], row["mistakes"] = marked.total(result), _mistakes(result.mistakes)
        row["earlier_mistakes"] = _mistakes(k for k in earlier if k and k not in result.mistakes)
        row["notes"] = " ".join(result.notes)
        for place, (column, work) in enumerate(zip(marked.columns, result.work, strict=False)):
            row[f"q{place}"] = work.marks.points if work.answer or not column.is_optional else None
    return Table(heads, rows)


def _comment(work: Work) -> str:
    name = f"{mistake_name(work.marks.mistake)}: " if work.marks.mistake else ""
    return "" if work.marks.right else name + work.marks.sentence


def parts_table(marked: MarkedClass) -> Table:
    """The marks for each part of the rubric, and what went wrong in each question."""
    heads, rows = _students(marked)
    for place, column in enumerate(marked.columns):
        if not column.question.is_written:
            for part in scheme_for(column.question)["rubric"]:
                heads[f"{part['key']}{place}"] = f"{place + 1}. {part['name']} ({part['points']})"
            heads[f"comment{place}"] = f"{place + 1}. {say('marks.comment')}"
    for row, result in zip(rows, marked.results, strict=True):
        for place, work in enumerate(result.work):
            row |= {f"{key}{place}": points for key, points in work.marks.parts.items()}
            row[f"comment{place}"] = _comment(work)
    return Table(heads, rows)


def written_table(marked: MarkedClass) -> Table:
    """The free text side by side, each with a column for the teacher's mark."""
    heads, rows = _students(marked)
    for place, column in enumerate(marked.columns):
        if column.question.is_written:
            rubric = scheme_for(column.question)["rubric"]
            points = "; ".join(f"{part['name']} ({part['points']})" for part in rubric)
            heads[f"text{place}"] = f"{place + 1}. {pose(column.question)['prompt']}"
            heads[f"q{place}"] = say("marks.your_mark", number=place + 1, points=points)
    if any(result.designs for result in marked.results):
        heads["designs"] = say("marks.designs")
    for row, result in zip(rows, marked.results, strict=True):
        row["designs"] = "\n".join(result.designs)
        for place, work in enumerate(result.work):
            row[f"text{place}"] = work.answer.get("text", "")
            row[f"q{place}"] = None if work.answer else 0
    return Table(heads, rows)


def storable(text: str) -> str:
    return re.sub("[\ufffe\uffff]", "", clean_text(text))[:LONGEST_CELL]


def csv_bytes(lines: Iterable[Iterable[Cell]]) -> bytes:
    """With the mark that tells Excel it is UTF-8."""

    def plain(cell: Cell) -> str:
        if not isinstance(cell, str):
            return "" if cell is None else f"{cell:g}"
        # CSV has no types: only an apostrophe stops a spreadsheet from running "=1+1".
        return storable(f"'{cell}" if re.match(r"\s*[=+\-@]", cell) else cell)

    text = io.StringIO()
    csv.writer(text).writerows(map(plain, line) for line in lines)
    return text.getvalue().encode("utf-8-sig")


def marks_csv(marked: MarkedClass) -> bytes:
    """The three tables side by side."""
    tables, who = (
        (marks_table(marked, False), parts_table(marked), written_table(marked)),
        _students(marked).heads,
    )
    columns = [
        [head, *(row.get(key) for row in rows)]
        for number, (heads, rows) in enumerate(tables)
        for key, head in heads.items()
        if not number or key not in who
    ]
    return csv_bytes(zip(*columns, strict=True))
