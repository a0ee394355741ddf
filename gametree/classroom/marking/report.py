"""The one-page class report, its shorter form for the end of a cell, and the slips to give back."""

from pathlib import Path
from statistics import mean, median
from typing import Any

from gametree.classroom.marking.marked_class import MarkedClass, MarkedRow
from gametree.classroom.marking.questions import rounded
from gametree.classroom.marking.results import Result
from gametree.classroom.marking.tables import comment_on
from gametree.classroom.printing import print_pdf, printed
from gametree.classroom.summary import some_of
from gametree.course.questions.mistakes import mistake_name
from gametree.drawing.picture import svg_text
from gametree.language import number_text, say

TEMPLATE = Path(__file__).with_name("report.typ")
SLIPS = Path(__file__).with_name("slips.typ")
# What fits on the page. The workbook has the rest.
MOST_MISSING_LETTERS = 330
MOST_PROBLEMS = 4
LONGEST_LINE = 230
MOST_MISTAKES = 7
MOST_CLASSES = 10


def overview(marked: MarkedClass) -> list[str]:
    """How many have marks, and how they did: in all, and in each class."""
    results = marked.results
    questions = marked.questions
    is_complete = not marked.marker.unmarked(results)

    def without_written(result: Result) -> float | None:
        marks = [result.mark(column) for column in marked.columns if column.is_automatic]
        return rounded(sum(mark or 0 for mark in marks)) if set(marks) - {None} else None

    def figures(some: list[Result]) -> str:
        done = [result for result in some if result.total is not None]
        counts = say("marks.marked", count=len(done), students=len(some))
        each = (result.total if is_complete else without_written(result) for result in done)
        totals = [total for total in each if total is not None]
        if not totals:
            return counts
        spread = {"mean": round(mean(totals), 1), "median": median(totals)}
        spread |= {"low": min(totals), "high": max(totals)}
        if is_complete:
            return f"{counts} {say('marks.whole_figures', out_of=questions.out_of, **spread)}"
        return f"{counts} {say('marks.figures', out_of=questions.automatic_out_of, **spread)}"

    groups = dict.fromkeys(result.label.group for result in results)
    each = [f"[{g}] {figures([r for r in results if r.label.group == g])}" for g in groups if g]
    if len(groups) == 1:
        return each or [figures(results)]
    return [figures(results), *each[:MOST_CLASSES]]


def missing_line(marked: MarkedClass) -> str:
    """Those with no marks, each with the status that the teacher typed."""
    has_classes = len({result.label.group for result in marked.results}) > 1

    def named(result: Result) -> str:
        name = result.label.text_with_class if has_classes else result.label.text
        name = name if result.person else say("roster.version", id=name)
        return f"{name} ({result.status})" if "status" in result.typed else name

    names = [named(result) for result in marked.results if result.total is None]
    if not names:
        is_known = marked.record.students.has_list or marked.questions.is_worksheet
        return say("marks.nobody_missing" if is_known else "marks.no_list")
    most = max(1, MOST_MISSING_LETTERS // max(len(name) + 2 for name in names))
    return say("marks.missing", count=len(names), names=some_of(names, most))


def _slip(marked: MarkedClass, row: MarkedRow) -> dict[str, Any]:
    marks = [row.result.mark(column) for column in marked.columns]
    has_marks = any(mark is not None for mark in marks)
    lines = [
        [
            column.title,
            f"{'–' if mark is None else number_text(mark)} / {number_text(column.out_of)}",
            "" if mark == column.out_of else comment_on(row, column),
        ]
        for column, mark in zip(marked.columns, marks, strict=True)
        if mark is not None or (has_marks and not column.is_optional)
    ]
    total = f"{number_text(row.result.total or 0)} / {number_text(marked.questions.out_of)}"
    return {"student": row.result.label.text_with_class, "total": total, "lines": lines}


def slips_pdf(marked: MarkedClass, paper: str) -> bytes:
    """For each student who has marks: those, and the first wrong step in each question."""
    slips = [_slip(marked, row) for row in marked.rows if row.result.total is not None]
    return print_pdf(SLIPS, paper, {"title": marked.questions.title, "slips": slips}, "marks")


def _shortened(line: str) -> str:
    half = LONGEST_LINE // 2
    return line if len(line) <= LONGEST_LINE else f"{line[:half]}…{line[-half:]}"


def report_pdf(marked: MarkedClass, paper: str) -> bytes:
    mistakes = marked.commonest_mistakes()[:MOST_MISTAKES]
    reteach = marked.reteach()
    problems = list(map(_shortened, marked.problems[:MOST_PROBLEMS]))
    if (more := len(marked.problems) - MOST_PROBLEMS) > 0:
        problems.append(say("marks.more_problems", count=more))
    data = {
        "title": marked.questions.title,
        "overview": overview(marked),
        "missing": missing_line(marked),
        "problems": problems,
        # Each bar has a label, its length as a share of the longest possible, and its figure.
        "mistakes": [[mistake_name(key), n / mistakes[0][1], str(n)] for key, n in mistakes],
        "questions": [
            [column.title, min(share, 1), f"{share:.0%}"]
            for column, share in marked.shares().items()
        ],
        "reteach": reteach
        and {
            "heading": reteach.heading,
            "lines": reteach.lines,
            "pictures": [[caption, printed(picture)] for caption, picture in reteach.pictures],
        },
    }
    return print_pdf(TEMPLATE, paper, data, "marks")


def report_html(marked: MarkedClass) -> str:
    head = [say("roster.name"), f"{say('marks.automatic')} ({marked.questions.automatic_out_of})"]
    rows = [
        [
            r.result.label.text_with_class,
            number_text(marked.automatic_total(r.result) or 0),
            "; ".join(map(mistake_name, r.mistakes)),
            " ".join(r.notes),
        ]
        for r in marked.rows
        if r.result.has_work
    ]
    html = _table([[*head, say("marks.mistakes"), say("marks.notes")], *rows])
    if reteach := marked.reteach():
        html += f"<p><b>{say('marks.reteach')}: {svg_text(reteach.heading)}</b></p>"
        html += "".join(f"<p>{svg_text(line)}</p>" for line in reteach.lines)
        html += "".join(f"<p>{text}<br>{picture.html()}</p>" for text, picture in reteach.pictures)
    return html


def _table(rows: list[list[str]]) -> str:
    def line(tag: str, cells: list[str]) -> str:
        inside = (f'<{tag} style="text-align:left">{svg_text(cell)}</{tag}>' for cell in cells)
        return f"<tr>{''.join(inside)}</tr>"

    body = "".join(line("td", row) for row in rows[1:])
    return f"<table><thead>{line('th', rows[0])}</thead><tbody>{body}</tbody></table>"
