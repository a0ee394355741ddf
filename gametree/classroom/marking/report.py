"""The one-page class report, its shorter form for the end of a cell, and the slips to give back."""

from pathlib import Path
from statistics import mean, median
from typing import Any

from gametree.classroom.marking.marked_class import MarkedClass
from gametree.classroom.marking.workbook import Row, Workbook
from gametree.classroom.sheets.printing import print_pdf, printed
from gametree.classroom.sheets.roster import label
from gametree.classroom.summary import some_of
from gametree.course.questions.mistakes import mistake_name
from gametree.drawing.picture import svg_text
from gametree.language import number_text, say
from gametree.language.catalogue import in_every_language

TEMPLATE = Path(__file__).with_name("report.typ")
SLIPS = Path(__file__).with_name("slips.typ")
# What fits on the page. The workbook has the rest.
MOST_MISSING_LETTERS = 330
MOST_PROBLEMS = 4
LONGEST_LINE = 230
MOST_MISTAKES = 7
MOST_CLASSES = 10


def overview(marks: Workbook) -> list[str]:
    """How many have marks, and how they did: in all, and in each class."""
    rows = marks.rows()
    is_complete = not marks.unmarked(rows)
    counted = [n for n, q in enumerate(marks.questions) if not (q.is_optional or q.is_written)]
    out_of = marks.out_of if is_complete else sum(marks.questions[n].out_of for n in counted)

    def figures(some: list[Row]) -> str:
        done = [(row, row.total) for row in some if not isinstance(row.total, str)]
        totals = [
            total if is_complete else round(sum(row.marks[n] or 0 for n in counted), 2)
            for row, total in done
            if is_complete or any(mark is not None for mark in row.marks)
        ]
        counts = say("marks.marked", count=len(done), students=len(some))
        if not totals:
            return counts
        spread = {
            "mean": round(mean(totals), 1),
            "median": median(totals),
            "out_of": round(out_of, 2),
        }
        key = "marks.whole_figures" if is_complete else "marks.figures"
        return f"{counts} {say(key, low=min(totals), high=max(totals), **spread)}"

    groups = dict.fromkeys(row.listed.group for row in rows)
    each = [f"[{g}] {figures([r for r in rows if r.listed.group == g])}" for g in groups]
    if len(groups) == 1 and all(groups):
        return each
    return [figures(rows), *(each[:MOST_CLASSES] if len(groups) > 1 else [])]


def missing_line(marked: MarkedClass, marks: Workbook) -> str:
    """Those with no marks. An absence is given in the teacher's own word."""
    plain = ("", *in_every_language("marks.status_missing"))
    rows = marks.rows()
    several = len({row.listed.group for row in rows}) > 1
    names = [
        label(row.student, row.listed if several else None)
        + f" ({row.total})" * (row.total not in plain)
        for row in rows
        if isinstance(row.total, str)
    ]
    if not names:
        return say("marks.nobody_missing" if marked.has_list else "marks.no_list")
    most = max(1, MOST_MISSING_LETTERS // max(len(name) + 2 for name in names))
    return say("marks.missing", count=len(names), names=some_of(names, most))


def slips_pdf(marks: Workbook, paper: str) -> bytes:
    """For each student who has marks: those, and the first wrong step in each question."""

    def slip(row: Row) -> dict[str, Any]:
        lines = [
            [
                q.title,
                f"{'–' if mark is None else number_text(mark)} / {number_text(q.out_of)}",
                said,
            ]
            for q, mark, comment in zip(marks.questions, row.marks, row.comments, strict=True)
            for said in ["" if mark == q.out_of else comment]
            if mark is not None or (not q.is_optional and any(m is not None for m in row.marks))
        ]
        total = f"{number_text(float(row.total))} / {number_text(marks.out_of)}"
        return {"student": label(row.student, row.listed), "total": total, "lines": lines}

    slips = [slip(row) for row in marks.rows() if not isinstance(row.total, str)]
    return print_pdf(SLIPS, paper, {"title": marks.head["title"], "slips": slips}, "marks")


def _short(line: str) -> str:
    half = LONGEST_LINE // 2
    return line if len(line) <= LONGEST_LINE else f"{line[:half]}…{line[-half:]}"


def report_pdf(marked: MarkedClass, marks: Workbook, paper: str) -> bytes:
    mistakes, reteach = marked.commonest_mistakes()[:MOST_MISTAKES], marked.reteach()
    problems = list(map(_short, marked.problems[:MOST_PROBLEMS]))
    if (more := len(marked.problems) - MOST_PROBLEMS) > 0:
        problems.append(say("marks.more_problems", count=more))
    data = {
        "title": marked.title,
        "overview": overview(marks),
        "missing": missing_line(marked, marks),
        "problems": problems,
        # Each bar has a label, its length as a share of the longest possible, and its figure.
        "mistakes": [[mistake_name(key), n / mistakes[0][1], str(n)] for key, n in mistakes],
        "questions": [
            [marked.columns[place].title, share, f"{share:.0%}"]
            for place, share in marked.shares().items()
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
    head = [say("roster.name"), f"{say('marks.automatic')} ({marked.out_of})"]
    rows = [
        [
            label(r.student, r.listed),
            number_text(marked.total(r) or 0),
            "; ".join(map(mistake_name, r.mistakes)),
            " ".join(r.notes),
        ]
        for r in marked.handed_in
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
