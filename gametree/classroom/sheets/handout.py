"""What students are given: the printed sheets and the offline pages.

Nothing here asks for a marking scheme or is told the seed, so neither can leak.
"""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gametree.classroom.lessons import title
from gametree.classroom.roster import has_number, label
from gametree.classroom.sheets.key import Sheet
from gametree.classroom.sheets.plans import Activity, Stage, asked
from gametree.classroom.sheets.printing import print_class, printed, without_window
from gametree.drawing.figure import Figure, Look
from gametree.exercises.bank import LESSONS
from gametree.exercises.kinds.named_tree import NamedTree
from gametree.exercises.marking import pose
from gametree.exercises.pictures import picture
from gametree.exercises.question import Question, field
from gametree.files import name_part
from gametree.language import say
from gametree.tracing.naming import Names

TEMPLATE = Path(__file__).with_name("sheets.typ")
# Spare boards for drawing a tree, level by level, by the number of empty squares.
SPARE_BOARDS = {3: [3, 6, 6], 4: [4, 12, 12, 12]}


def sheet_title(lesson: str) -> str:
    return say("worksheets.title", number=LESSONS.index(lesson) + 1, title=title(lesson))


def handout_pdf(lesson: str, stages: list[Stage], sheets: list[Sheet], paper: str) -> bytes:
    data = {
        "title": sheet_title(lesson),
        "course": say("lessons.course"),
        "aims": say(f"worksheets.{lesson}_aims").splitlines(),
        "stages": [{"heading": s.heading, "intro": s.intro, "steps": s.steps} for s in stages],
    }

    def data_for(some: list[Sheet]) -> dict[str, Any]:
        return data | {"sheets": [_sheet(stages, sheet) for sheet in some]}

    return print_class(TEMPLATE, paper, sheets, data_for, "roster", "worksheets")


def _sheet(stages: list[Stage], sheet: Sheet) -> dict[str, Any]:
    student, numbered, said = sheet.student, enumerate(sheet.questions, 1), set[str]()
    is_numbered = has_number(student)
    return {
        "label": label(student),
        "version": "" if student.name else label(student),
        "id": student.id if student.name and is_numbered else "",
        "name": student.name if is_numbered else student.id,
        "items": [
            [
                _activity(item) if isinstance(item, Activity) else _question(*next(numbered), said)
                for item in stage.items
            ]
            for stage in stages
        ],
    }


def _activity(activity: Activity) -> dict[str, Any]:
    name = f"worksheets.{activity.name}"
    table = []
    if activity.columns:
        corner, *rows = say(f"{name}_table").splitlines()
        table = [
            [corner, *activity.columns],
            *([row, *[""] * len(activity.columns)] for row in rows),
        ]
    return {
        "kind": "activity",
        "prompt": say(name),
        "squares": activity.game.replace("/", ""),
        "boards": activity.boards,
        "caption": say(f"{name}_caption") if activity.boards else "",
        "table": table,
    }


def _question(number: int, question: Question, said: set[str]) -> dict[str, Any]:
    """`said` holds the rules that this sheet has printed, as once is enough for most."""
    posed, kind = pose(question), question.kind
    rules = posed["rules"]
    if kind == "order":  # its leaves all differ, so it goes with any convention
        rules = rules[-1:]
    always = rules[1:2] if kind == "prune" else []  # the convention
    if question.data.get("root") == "min":  # the next tree must say who starts, too
        said.discard(say("exercises.rule_root_max", node="A"))
    shown = posed | {
        "kind": kind,
        "number": number,
        "rules": [rule for rule in rules if rule in always or rule not in said],
        "picture": None if kind == "draw" else printed(picture(without_window(question))),
    }
    said.update(rules)
    if kind == "draw":
        shown["rows"] = SPARE_BOARDS[posed["squares"].count(".")]
    elif kind == "best_move":
        game = next(game for game in ("tree", "board", "columns") if game in question.data)
        shown["blanks"] = say(f"worksheets.blanks_{game}").splitlines()
    elif kind == "order":
        shown["empty"] = printed(_empty_tree(question))
    elif kind == "prune":
        shown["table"] = window_table(question, {})
    elif kind == "round":
        shown["table"] = round_table(question, {})
        shown["logs"] = ",  ".join(f"ln {n} = {math.log(n):.2f}" for n in range(2, 10))
    return shown


def _empty_tree(question: Question) -> Any:
    tree, names = NamedTree(question), Names(question.tree())
    names.labels = {}
    figure = Figure(tree.root, tree.nodes, names=names)
    return figure.picture(dict.fromkeys(tree.nodes, Look(value="")), say("worksheets.new_order"))


def window_table(question: Question, answer: dict[str, str]) -> list[list[str]]:
    """The α and β that each node receives, if the question asks for them."""
    if not question.data["window"]:
        return []
    tree = NamedTree(question)
    paths = sorted(tree.inner, key=len)
    return [
        [say("worksheets.node"), *(tree.names[path] for path in paths)],
        ["α", "−∞", *(answer.get(field("alpha", path), "") for path in paths[1:])],
        ["β", "∞", *(answer.get(field("beta", path), "") for path in paths[1:])],
    ]


def round_table(question: Question, answer: dict[str, str]) -> list[list[str]]:
    nodes = pose(question)["nodes"]
    places = [*(node["path"] for node in nodes), "new"]
    return [
        [say("worksheets.node"), *(node["name"] for node in nodes), say("worksheets.new_node")],
        ["w/n", *(f"{node['wins']}/{node['visits']}" for node in nodes), "–"],
        *(
            [say(f"worksheets.row_{what}"), *(answer.get(f"{what}:{p}", "") for p in places)]
            for what in ("ucb", "wins", "visits")
        ),
    ]


def page_name(sheet: Sheet) -> str:
    """Safe on every system. The sheet's id keeps apart names that would come out alike."""
    student = sheet.student
    parts = student if has_number(student) else [student.id]
    readable = map(name_part, parts)
    return "-".join(filter(None, [*readable, re.sub(r"\W", "", sheet.worksheet)[:8]])) + ".html"


def pages(lesson: str, stages: list[Stage], sheets: list[Sheet]) -> Iterator[tuple[str, bytes]]:
    from gametree.classroom.pages import worksheet_page  # marking need not wait for the widgets

    def prose(stage: Stage) -> str:
        return "\n".join([*stage.intro, *(f"{n}. {step}" for n, step in enumerate(stage.steps, 1))])

    for sheet in sheets:
        questions = iter(sheet.questions)
        parts = [(s.heading, prose(s), [next(questions) for _ in asked(s.items)]) for s in stages]
        page = worksheet_page(sheet_title(lesson), lesson, sheet.student, sheet.worksheet, parts)
        yield page_name(sheet), page.encode("utf-8")
