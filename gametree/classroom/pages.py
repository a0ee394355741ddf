"""Small pages: one stepper for a slide, and one student's worksheet."""

from collections.abc import Sequence
from pathlib import Path

from gametree.classroom.web_page import web_page, widget_html
from gametree.drawing.picture import svg_text
from gametree.exercises.answers_file import Student
from gametree.exercises.marking import pose
from gametree.exercises.question import Question
from gametree.files import write_file
from gametree.language import say
from gametree.tracing import Trace
from gametree.widgets.answer_sheet import AnswerSheet
from gametree.widgets.base import Widget
from gametree.widgets.exercise import Exercise
from gametree.widgets.stepper import TraceViewer

Stage = tuple[str, str, Sequence[Question]]  # a heading, a few words and the questions


def placed(widget: Widget) -> str:
    """A widget's HTML. It is closed, or ipywidgets would keep it for good."""
    html = widget_html(widget.page_data())
    widget.close()
    return html


def answers_place(sheet_html: str) -> str:
    return f'<div id="answers"></div>{sheet_html}'


def link_to_answers() -> str:
    return f'<div class="gt-prose"><p><a href="#answers">↑ {say("pages.to_answers")}</a></p></div>'


def save_stepper(trace: Trace, path: Path, replace: bool = False) -> Path:
    return write_file(path, web_page(trace.title, placed(TraceViewer([trace]))), replace=replace)


def worksheet_page(
    title: str, lesson: str, student: Student, worksheet_id: str, stages: Sequence[Stage]
) -> str:
    """A worksheet that records answers. It holds none, and so cannot check any."""
    titles: dict[str, str] = {}
    parts = []
    for heading, introduction, questions in stages:
        paragraphs = "".join(f"<p>{svg_text(line)}</p>" for line in introduction.splitlines())
        prose = f"<h2>{svg_text(heading)}</h2>{paragraphs}"
        parts.append(f'<div class="gt-prose">{prose}</div>')
        for question in questions:
            titles[question.id] = f"{len(titles) + 1}. {pose(question)['title']}"
            parts.append(placed(Exercise(question, titles[question.id], marked=False)))
    top = f'<div class="gt-prose"><h1>{svg_text(title)}</h1></div>'
    sheet = answers_place(placed(AnswerSheet(lesson, titles, student)))
    body = "\n".join([top, sheet, *parts, link_to_answers()])
    return web_page(title, body, worksheet_id, student)
