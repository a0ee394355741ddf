"""The one-page class report, and its shorter form for the end of a cell."""

from pathlib import Path

from gametree.course.marking.marked_class import MarkedClass
from gametree.course.questions.mistakes import mistake_name
from gametree.course.sheets.printing import print_pdf, printed
from gametree.course.sheets.roster import label
from gametree.course.summary import some_of
from gametree.drawing.picture import svg_text
from gametree.language import number_text, say

TEMPLATE = Path(__file__).with_name("report.typ")
# What fits on the page. The workbook has the rest.
MOST_MISSING_LETTERS = 330
MOST_PROBLEMS = 4
LONGEST_LINE = 230
MOST_MISTAKES = 7


def missing_line(marked: MarkedClass) -> str:
    names = [label(result.student) for result in marked.missing]
    if not names:
        return say("marks.nobody_missing" if marked.has_list else "marks.no_list")
    most = MOST_MISSING_LETTERS // max(len(name) + 2 for name in names)
    return say("marks.missing", count=len(names), names=some_of(names, most))


def _short(line: str) -> str:
    half = LONGEST_LINE // 2
    return line if len(line) <= LONGEST_LINE else f"{line[:half]}…{line[-half:]}"


def report_pdf(marked: MarkedClass, paper: str) -> bytes:
    mistakes, reteach = marked.commonest_mistakes()[:MOST_MISTAKES], marked.reteach()
    problems = list(map(_short, marked.problems[:MOST_PROBLEMS]))
    if (more := len(marked.problems) - MOST_PROBLEMS) > 0:
        problems.append(say("marks.more_problems", count=more))
    data = {
        "title": marked.title,
        "overview": marked.overview(),
        "missing": missing_line(marked),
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
    head = [say("roster.name"), f"{say('marks.total')} ({marked.out_of})"]
    rows = [
        [
            label(r.student),
            number_text(r.total or 0),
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
