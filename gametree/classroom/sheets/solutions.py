"""teacher/key.pdf: the rubric, a table for marking paper, and each student's solved trees."""

from collections import Counter
from pathlib import Path
from typing import Any

from gametree.classroom.roster import label
from gametree.classroom.sheets.handout import round_table, sheet_title, window_table
from gametree.classroom.sheets.key import Key, Sheet
from gametree.classroom.sheets.plans import Activity, Stage, all_asked
from gametree.classroom.sheets.printing import (
    print_class,
    printed,
    question_title,
    solved_picture,
    without_window,
)
from gametree.exercises.kinds.best_move import best_moves
from gametree.exercises.kinds.named_tree import NamedTree
from gametree.exercises.marking import pose, right_answer, scheme_for
from gametree.exercises.pictures import picture
from gametree.exercises.question import Question, field, nodes, read_path
from gametree.games import TicTacToe
from gametree.language import say

TEMPLATE = Path(__file__).with_name("key.typ")
_CIRCLED = dict(zip("abcd", "①②③④", strict=True))


def key_pdf(key: Key, stages: list[Stage], paper: str) -> bytes:
    is_shared = [isinstance(item, Question) for item in all_asked(stages)]
    first = key.sheets[0].questions
    own = [n for n, shared in enumerate(is_shared, 1) if not shared]
    activities = (item for stage in stages for item in stage.items if isinstance(item, Activity))
    facts = say("sheets.key_facts", count=len(key.sheets), level=key.options["level"])
    seed = say("sheets.key_seed", seed=str(key.seed))
    # The convention, and the other ways to write a node's value that are right too.
    pruned = [question for question in first if question.kind == "prune"]
    rules = pose(pruned[0])["rules"][1:3] if pruned else []
    data = {
        "title": sheet_title(key.lesson),
        "facts": " · ".join(filter(None, [facts, key.options.get("convention"), seed])),
        "rules": rules,
        "total": sum(map(_points, first)),
        "questions": [_overview(n, q, is_shared[n - 1]) for n, q in enumerate(first, 1)],
        "activities": [say(f"worksheets.{item.name}_answer") for item in activities],
        "shared": [
            _solved(n, q)
            for n, q in enumerate(first, 1)
            if is_shared[n - 1] and q.kind in ("back_up", "prune")
        ],
    }

    def data_for(some: list[Sheet]) -> dict[str, Any]:
        sheets = [
            {"label": label(s.student), "solved": [_solved(n, s.questions[n - 1]) for n in own]}
            for s in some
        ]
        return data | {"sheets": sheets}

    return print_class(TEMPLATE, paper, key.sheets, data_for, "roster", "sheets")


def _points(question: Question) -> int:
    return sum(part["points"] for part in scheme_for(question)["rubric"])


def _overview(number: int, question: Question, is_shared: bool) -> dict[str, Any]:
    scheme = scheme_for(question)
    answer = say("sheets.differs")
    if question.kind == "text":
        answer = say("sheets.model_answer", text=scheme["answer"]["text"])
    elif question.kind in ("choice", "best_move") and is_shared:
        answer = f"{short_answer(question)}\n{scheme['solution'][-1]}"
    elif is_shared:
        answer = short_answer(question)
    return {
        "number": number,
        "title": question_title(question),
        "answer": answer,
        "rubric": [[part["name"], part["points"]] for part in scheme["rubric"]],
    }


def _solved(number: int, question: Question) -> dict[str, Any]:
    answer, table = right_answer(question), []
    if question.kind == "prune":
        drawn, table = picture(without_window(question), answer), window_table(question, answer)
    else:
        drawn = solved_picture(question)
    if question.kind == "round":
        table = round_table(question, answer)
        del table[1]  # the counts, which the picture has
    working = scheme_for(question)["solution"]
    is_on_tree = question.kind in ("back_up", "best_move") and "tree" in question.data
    return {
        "number": number,
        "title": question_title(question),
        "picture": printed(drawn),
        "table": table,
        # Sums that the picture or the table shows are left out.
        "working": working[-1:] if is_on_tree else [line for line in working if "/" not in line],
        "short": short_answer(question),
    }


def short_answer(question: Question) -> str:
    """The right answer in a line or two, to compare with a paper at a glance."""
    answer, position = right_answer(question), question.position()
    if question.kind == "choice":
        options = {option["value"]: option["label"] for option in pose(question)["options"]}
        return f"{_CIRCLED[answer['choice']]} {options[answer['choice']]}"
    if question.kind == "round":
        names = {node["path"]: node["name"] for node in pose(question)["nodes"]}
        names["new"] = say("worksheets.new_node")
        changed = [place for place in names if f"wins:{place}" in answer]
        counts = (f"{names[p]}\u00a0{answer[f'wins:{p}']}/{answer[f'visits:{p}']}" for p in changed)
        steps = (answer["stop"], ", ".join(counts), answer["size"], answer["final"])
        return "   ".join(f"({number})\u00a0{text}" for number, text in enumerate(steps, 1))
    assert position is not None
    if question.kind == "best_move":
        options = {option["value"]: option["label"] for option in pose(question)["options"]}
        best = ", ".join(options[str(move)] for move in best_moves(position))
        return f"{best} ({answer['value']})" if "value" in answer else best
    if isinstance(position, TicTacToe):
        boards = [board for _, board in nodes(position)]
        ends = Counter(board.score() for board in boards if board.is_over())
        text = say("sheets.short_draw", boards=len(boards), x=ends[1], drawn=ends[0], o=ends[-1])
        top = answer.get(field("value", ()))
        return text if top is None else f"{text}\n{say('sheets.short_top', value=top)}"
    tree = NamedTree(question)
    if question.kind == "order":
        best_child = (int(answer[field("order", ())].split(",")[0]),)
        value = min(tree.nodes[leaf].score() for leaf in tree.children(best_child))
        return say("sheets.short_order", node=tree.names[best_child], value=value)
    known = ((p, answer.get(field("value", p))) for p in sorted(tree.inner, key=len))
    values = "  ".join(tree.names[p] + (v if v[0] in "≤≥" else f"={v}") for p, v in known if v)
    if question.kind == "back_up":
        return values
    cut = sorted(read_path(name[4:]) for name in answer if name.startswith("cut:"))
    tops = ", ".join(tree.names.get(path) or str(tree.nodes[path]) for path in cut)
    return f"{say('sheets.short_cut', nodes=tops or '–')}\n{values}"
