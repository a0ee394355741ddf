"""A question on every screen: an exercise, or a search's next step. Its answers earn no marks."""

import json
import secrets
from collections import Counter
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from gametree.classroom.marking.questions import Questions
from gametree.classroom.record import Record
from gametree.classroom.record.facts import PutToClass
from gametree.classroom.record.students import Person
from gametree.course.lessons.question_file import Recipe
from gametree.course.page.outputs import sent_widget
from gametree.course.questions.answer import Answer, clean_answer
from gametree.course.questions.marking import Marks, judge, pose, scheme_for
from gametree.course.questions.mistakes import mistake_name
from gametree.course.questions.question import Question, still
from gametree.course.questions.scheme import accepts
from gametree.drawing import draw
from gametree.games import NumberTree, leaf_scores
from gametree.language import InputError, number_text, say
from gametree.language.typed import read_number
from gametree.search import SEARCHES
from gametree.tracing import Trace, trace
from gametree.tracing.narration import Narrator, Prediction
from gametree.widgets.stepper import TraceViewer
from gametree.widgets.widget import Widget

MOST_LEAVES = 24
MOST_BARS = 3  # beside the right one and the rest, so that the stepper stays in view
MOST_REPLIES = 200  # from one student to one question
LONGEST_REPLY = 5_000


class Bar(NamedTuple):
    label: str
    students: int
    is_right: bool = False  # never before the reveal


class Replying(Widget):
    """A question's controls, with nothing from which its answer could be read."""

    script = Path(__file__).with_name("replying.js")
    topics = ("answering", "room")

    def __init__(self, question: Question, card: dict[str, Any]) -> None:
        self._kind = question.script
        super().__init__({"card": card}, card["pose"]["prompt"])

    def scripts(self) -> tuple[Path, ...]:
        return self.script, self._kind


def choices_in(questions: Questions) -> dict[str, Any]:
    """What the teacher can ask. A written answer makes no chart."""
    columns = [c for c in questions.columns if c.id in questions.recipes and not c.is_written]
    return {
        "exercises": [[column.id, column.title] for column in columns],
        "searches": [[name, say(f"search.{name}")] for name in ("alphabeta", "minimax")],
    }


def about_exercise(questions: Questions, id: str) -> dict[str, Any]:
    """A secret seed gives a tree whose solution is in nobody's page."""
    return {"exercise": id, "keys": questions.recipes[id].keys, "seed": secrets.token_hex(8)}


def _decisions(traced: Trace) -> dict[int, Prediction]:
    narrator = Narrator(traced)
    asked = (narrator.prediction(*pair) for pair in pairwise(traced.steps))
    return {step: prediction for step, prediction in enumerate(asked, 1) if prediction}


def about_step(tree: str, search: str) -> dict[str, Any]:
    """The first decision in a search. Raises InputError for a tree that will not do."""
    position = NumberTree(tree)
    if len(list(leaf_scores(position))) > MOST_LEAVES:
        raise InputError(say("room.tree_too_large", most=MOST_LEAVES))
    if not (decisions := _decisions(trace(SEARCHES[search], position))):
        raise InputError(say("room.no_decision"))
    return {"tree": tree, "search": search, "step": min(decisions)}


class ClassQuestion:
    def __init__(self, record: Record, facts: PutToClass) -> None:
        self.record = record
        self.facts = facts
        self.following: dict[str, Any] | None = None  # the search's next decision
        self._trace: Trace | None = None
        self._step = 0  # at which the stepper shows the answer
        self._judged: dict[str, Marks] = {}
        if "exercise" in facts.about:
            self._from_exercise(**facts.about)
        else:
            self._from_step(**facts.about)
        self.posed = pose(self.question)
        card = {"question": self.question.to_json(), "pose": self.posed, **self._screen}
        self._widget = sent_widget(Replying(self.question, card))

    def _from_exercise(self, exercise: str, keys: dict[str, Any], seed: str) -> None:
        self.question = Recipe(exercise, keys).make(exercise, seed)
        self._screen = self.question.screen()
        self._picture = self.question.picture()
        if search := self.question.search():
            self._trace = trace(SEARCHES[search[0]], search[1])
            self._step = len(self._trace.steps) - 1

    def _from_step(self, tree: str, search: str, step: int) -> None:
        self._trace = trace(SEARCHES[search], NumberTree(tree))
        decisions = _decisions(self._trace)
        # After an upgrade the steps may be counted otherwise.
        self._step = min(decisions, key=lambda other: abs(other - step))
        if later := [other for other in decisions if other > self._step]:
            self.following = self.facts.about | {"step": later[0]}
        asked = decisions[self._step]
        keys = {"prompt": asked.prompt, "options": asked.choices, "answer": asked.right + 1}
        self.question = Recipe("step", {"kind": "choice", **keys}).question()
        # `draw` counts from 1. A node shows its value one step before it returns that.
        is_return = self._trace.steps[self._step].kind == "return"
        self._picture = draw(self._trace, step=self._step - 1 if is_return else self._step)
        self._screen = {"still": still(self._picture)}

    @property
    def state(self) -> str:
        return f"{self.facts.id} {self.facts.is_revealed}"

    def reply(self, person: Person, given: object) -> None:
        answer = clean_answer(given)
        earlier = self.facts.replies.get(person.id, [])
        if len(json.dumps(answer)) > LONGEST_REPLY or len(earlier) >= MOST_REPLIES:
            raise InputError(say("room.too_much"))
        if earlier[-1:] != [answer]:
            self.record.add("reply", student=person.id, answer=answer)

    def _marks(self, answer: Answer) -> Marks:
        key = json.dumps(answer)
        if key not in self._judged:
            self._judged[key] = judge(self.question, answer)
        return self._judged[key]

    def for_student(self, person: Person, shown: str) -> dict[str, Any]:
        """What their page needs, unless it has `shown` this state already."""
        told: dict[str, Any] = {"id": self.facts.id, "state": self.state}
        if shown == self.state:
            return told
        answer = self.facts.replies.get(person.id, [{}])[-1]
        told |= {"widget": self._widget, "answer": answer}
        if self.facts.is_revealed:
            marks = self._marks(answer)
            right = answer if marks.right else scheme_for(self.question)["answer"]
            told["revealed"] = {"right": right, "isRight": marks.right}
        return told

    def _bars_by_option(self, answers: list[Answer]) -> list[Bar]:
        scheme = scheme_for(self.question)
        check = next(c for c in scheme["checks"] if c["field"] in ("choice", "move"))
        counts = Counter(answer.get(check["field"]) for answer in answers)
        return [
            Bar(
                option["label"],
                counts[option["value"]],
                self.facts.is_revealed and accepts(check["accept"], option["value"]),
            )
            for option in self.posed["options"]
        ]

    def _bars(self, answers: list[Answer]) -> list[Bar]:
        """Only our own words and numbers are shown, and never what a student has typed."""
        if "options" in self.posed and self.question.kind in ("choice", "best_move"):
            return self._bars_by_option(answers)
        bars = []
        rest = say("room.other_answers")
        if self.facts.is_revealed:
            marks = list(map(self._marks, answers))
            bars.append(Bar(say("room.right_answer"), sum(bool(m.right) for m in marks), True))
            counts = Counter(mistake_name(m.mistake) for m in marks if m.mistake and not m.right)
        else:
            roots = (read_number(answer.get("value:", "")[:6]) for answer in answers)
            numbers = (number_text(root) for root in roots if root is not None)
            counts = Counter(say("room.root_is", value=number) for number in numbers)
        bars += [Bar(*each) for each in sorted(counts.most_common(MOST_BARS))]
        left = len(answers) - sum(bar.students for bar in bars)
        return [*bars, Bar(rest if bars else say("room.sent_answers"), left)] if left else bars

    @cached_property
    def _solution(self) -> dict[str, Any]:
        if self._trace:
            stepper = TraceViewer([self._trace])
            stepper.data["step"] = self._step
            return {"widget": sent_widget(stepper)}
        solved = self.question.solved(scheme_for(self.question))
        return {"picture": solved.picture and solved.picture.html(), "lines": solved.working}

    def for_projector(self, here: list[Person], shown: str) -> dict[str, Any]:
        """It names nobody."""
        answers = {id: each[-1] for id, each in self.facts.replies.items() if each[-1]}
        everyone = {*answers, *(person.id for person in here)}
        told = {
            "state": self.state,
            "isRevealed": self.facts.is_revealed,
            "hasNext": bool(self.following),
            "answered": say("room.answered", count=len(answers), here=len(everyone)),
            "bars": self._bars(list(answers.values())),
        }
        if shown == self.state:
            return told
        asked = {"picture": self._picture and self._picture.html()}
        return (
            told
            | {"prompt": self.posed["prompt"]}
            | (self._solution if told["isRevealed"] else asked)
        )
