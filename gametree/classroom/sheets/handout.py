"""What students are given: the printed sheets and the offline pages.

Nothing here is told the seed, or asks a question's marking scheme for more than its points.
"""

import re
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from gametree.classroom.printing import Pages, print_class, print_pictures, printed
from gametree.classroom.record.key import Sheet
from gametree.classroom.sheets.plans import Section, asked, only_questions
from gametree.course.answer_sheet import AnswerSheet
from gametree.course.exercise import Exercise
from gametree.course.lessons.outline import Listed
from gametree.course.lessons.question_file import Activity, Lesson, Recipe
from gametree.course.questions.marking import full_marks, pose
from gametree.course.questions.question import Data, Question
from gametree.course.work.folder import Worksheet
from gametree.course.work.page import answers_place, keeping_answers, link_to_answers
from gametree.drawing.picture import Picture, svg_text
from gametree.files import name_part
from gametree.language import say, translated
from gametree.language.catalogue import exam_wording
from gametree.widgets.hosts.page import Page

TEMPLATE = Path(__file__).with_name("sheets.typ")
_TOPICS = ("roster", "worksheets")


class Layout(NamedTuple):
    paper: str
    is_exam: bool = False
    is_compact: bool = False


def _data(lesson: Lesson, stages: list[Section], sheets: list[Sheet], layout: Layout) -> Data:
    if layout.is_compact:
        stages = [only_questions(stage)._replace(steps=stage.steps) for stage in stages]
    is_plain = layout.is_exam or layout.is_compact
    total = round(sum(map(full_marks, sheets[0].questions)), 2) if layout.is_exam else 0
    return {
        "title": lesson.heading,
        "course": say("sheets.in_all", count=total) if layout.is_exam else say("lessons.course"),
        "aims": [] if is_plain else translated(lesson.keys.get("aims", [])),
        "compact": layout.is_compact,
        "stages": list(map(_stage, stages)),
        "sheets": [_sheet(stages, sheet, layout.is_exam) for sheet in sheets],
    }


def _worked(example: Question) -> tuple[Picture | None, list[str]]:
    scheme = example.working()
    return example.solved(scheme).picture, [pose(example)["prompt"], *scheme["solution"]]


def _stage(stage: Section) -> Data:
    picture, lines = _worked(stage.example) if stage.example else (None, [])
    example = {"picture": printed(picture), "lines": lines}
    return {"heading": stage.heading, "intro": stage.intro, "steps": stage.steps, **example}


def handout_pdf(
    lesson: Lesson, stages: list[Section], sheets: list[Sheet], layout: Layout
) -> bytes:
    def data_for(some: list[Sheet]) -> Data:
        return _data(lesson, stages, some, layout)

    return print_class(TEMPLATE, layout.paper, sheets, data_for, *_TOPICS)


def handout_pictures(lesson: Lesson, stages: list[Section], sheet: Sheet, layout: Layout) -> Pages:
    data = _data(lesson, stages, [sheet], layout)
    return Pages(lesson.heading, print_pictures(TEMPLATE, layout.paper, data, *_TOPICS))


def _points(question: Question) -> str:
    return say("sheets.points", count=full_marks(question))


def _sheet(stages: list[Section], sheet: Sheet, is_exam: bool) -> Data:
    label = sheet.label
    numbered = enumerate(sheet.questions, 1)
    said = set[str]()
    return {
        "label": sheet.title,
        "version": "" if label.name else sheet.title,
        "group": label.group,
        "id": label.number if label.name else "",
        "name": label.name if label.number else label.text,
        "items": [
            [
                _question(*next(numbered), said=said, is_exam=is_exam)
                if isinstance(item, Recipe)
                else _activity(item)
                for item in stage.items
            ]
            for stage in stages
        ],
    }


def _activity(activity: Activity) -> dict[str, Any]:
    texts = {key: translated(text) for key, text in activity.items()}
    blocks = []
    if "board" in texts:
        row = {"squares": texts["board"], "count": texts["boards"]}
        blocks.append({"type": "games", "caption": texts.get("caption", ""), **row})
    if "rows" in texts:
        corner, *rows = texts["rows"]
        columns = texts["columns"]
        table = [[corner, *columns], *([row, *[""] * len(columns)] for row in rows)]
        blocks.append({"type": "table", "rows": table, "height": 9})
    return {"number": None, "prompt": texts["prompt"], "rules": [], "blocks": blocks}


def _question(number: int, question: Question, *, said: set[str], is_exam: bool) -> dict[str, Any]:
    """`said` holds the rules that this sheet has printed, as once is enough for most."""
    with exam_wording(is_exam):
        prompt = pose(question)["prompt"]
        rules = question.paper_rules(said)
        paper = question.paper()
    said.update(rules)
    blocks = [
        {name: printed(part) if isinstance(part, Picture) else part for name, part in block.items()}
        for block in paper
    ]
    points = _points(question) if is_exam else ""
    return {"number": number, "prompt": prompt, "points": points, "rules": rules, "blocks": blocks}


def page_name(sheet: Sheet) -> str:
    """Safe on every system. The sheet's id keeps apart names that would come out alike."""
    parts = sheet.label.student if sheet.label.number else [sheet.label.text]
    readable = map(name_part, parts)
    return "-".join(filter(None, [*readable, re.sub(r"\W", "", sheet.worksheet)[:8]])) + ".html"


def worksheet_page(lesson: Lesson, stages: list[Section], sheet: Sheet, is_exam: bool) -> str:
    """A worksheet that records answers. It holds none, and so cannot check any."""
    page = Page()
    questions = iter(sheet.questions)
    whose = Worksheet(sheet.worksheet, sheet.label.student)
    titles: dict[str, str] = {}
    parts = []
    for stage in stages:
        lines = [*stage.intro, *(f"{n}. {step}" for n, step in enumerate(stage.steps, 1))]
        heading = f"<h2>{svg_text(stage.heading)}</h2>" if stage.heading else ""
        prose = "".join(f"<p>{svg_text(line)}</p>" for line in lines)
        if stage.example:
            picture, working = _worked(stage.example)
            prose += (
                f"<h3>{svg_text(say('worksheets.example'))}</h3>{picture.html() if picture else ''}"
            )
            prose += "".join(f"<p>{svg_text(line)}</p>" for line in working)
        parts.append(f'<div class="gt-prose">{heading}{prose}</div>')
        for question in islice(questions, len(asked(stage))):
            titles[question.id] = f"{len(titles) + 1}. {pose(question)['title']}"
            title = f"{titles[question.id]} {_points(question)}" if is_exam else titles[question.id]
            with exam_wording(is_exam):
                parts.append(page.place(Exercise(question, title, sheet=whose)))
    top = f'<div class="gt-prose"><h1>{svg_text(lesson.heading)}</h1></div>'
    listed = [Listed(id, title) for id, title in titles.items()]
    signing = answers_place(page.place(AnswerSheet(lesson.name, listed, whose)))
    body = "\n".join([top, signing, *parts, link_to_answers()])
    return keeping_answers(page, lesson.heading, body)
