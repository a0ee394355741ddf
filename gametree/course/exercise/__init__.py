"""`exercise`: a question to answer on the screen, with diagnoses and hints."""

import json
import re
import zlib
from pathlib import Path
from typing import Any

from gametree.course.answer_sheet import AnswerSheet
from gametree.course.lessons import find_recipe
from gametree.course.lessons.question_file import MENDABLE, Recipe, whole_keys
from gametree.course.questions.answer import clean_answer
from gametree.course.questions.marking import pose, scheme_for
from gametree.course.questions.question import Question
from gametree.course.questions.scheme import diagnose
from gametree.course.work.folder import NO_WORKSHEET, SavingWidget, Worksheet
from gametree.drawing.picture import Picture
from gametree.games import NumberTree
from gametree.language import InputError, quoted, say


class Exercise(SavingWidget):
    """On a worksheet it only records, and holds no answer."""

    script = Path(__file__).with_name("exercise.js")

    def __init__(
        self,
        question: Question,
        title: str = "",
        recipe: Recipe | None = None,
        sheet: Worksheet = NO_WORKSHEET,
    ) -> None:
        self.question = question
        self._recipe = recipe
        # A model answer to a written question is for the teacher's key only.
        self.is_marked = self.travels = not sheet.id and not question.is_written
        self.has_variants = recipe is not None and recipe.has_variants
        first = self.on_card(question.variant)
        data = {
            "lesson": question.lesson,
            "title": title or first["pose"]["title"],
            "card": first,
            "hasVariants": self.has_variants,
        }
        super().__init__(data, f"{data['title']}: {first['pose']['prompt']}", sheet)

    def scripts(self) -> tuple[Path, ...]:
        return self.script, self.question.script

    def __reduce__(self) -> tuple[Any, ...]:
        return Exercise, (self.question, self.data["title"], self._recipe)

    def _variant(self, variant: int) -> Question:
        return self._recipe.question(variant) if self._recipe else self.question

    def on_card(self, variant: int) -> dict[str, Any]:
        question = self._variant(variant)
        scheme: Any = scheme_for(question) if self.is_marked else None
        return {
            "question": question.to_json(),
            "pose": pose(question),
            "help": scheme
            and {key: scheme[key] for key in ("hints", "solution", "answer", "praise")},
            **question.screen(),
        }

    def on_check(self, variant: int, answer: dict[str, str]) -> dict[str, Any]:
        scheme = scheme_for(self._variant(variant))
        given = clean_answer(answer)
        verdict = diagnose(scheme, given)
        return verdict._asdict()

    def picture(self) -> Picture | None:
        return self.question.picture()


def _own_recipe(keys: dict[str, Any]) -> Recipe:
    """It is named after what it asks, so that mending its answer or points keeps students' work."""
    if isinstance(tree := keys.get("tree"), NumberTree):
        keys |= {"tree": str(tree), "root": tree.root}
    keys |= {"board": str(keys["board"])} if "board" in keys else {}
    keys |= (
        {"columns": getattr(keys["columns"], "history", keys["columns"])}
        if "columns" in keys
        else {}
    )
    asked = sorted((key, repr(value)) for key, value in keys.items() if key not in MENDABLE)
    name = str(keys.get("name", f"q{zlib.crc32(repr(asked).encode()):x}"))
    if not re.fullmatch(r"\w{1,60}", name):
        raise InputError(say("question_file.bad_name", name=quoted(name)))
    return Recipe(f"{AnswerSheet.latest_lesson}.own_{name}", whole_keys(keys, find_recipe))


def exercise(question: str | Question | None = None, **keys: Any) -> Exercise:
    """A widget for one question, which checks the answer, gives hints and saves the work.

    `question` is an id such as "alpha_beta.prune1", or "mine.q1" for a question in mine.toml.
    Or give the keys of a question file: `exercise(kind="prune", tree="[[3,5],[2,9]]")`.
    Raises InputError for an unknown id, with the nearest, and for faulty keys.
    """
    if isinstance(question, Question):
        return Exercise(question)
    if question is not None and not keys:
        recipe = find_recipe(question)
        return Exercise(recipe.question(), recipe.title, recipe=recipe)
    recipe = _own_recipe(keys if question is None else {"like": question, **keys})
    widget = Exercise(recipe.question(), recipe.title, recipe=recipe)
    # No file holds this question, so it goes with each answer for the marker to find.
    public = {key: value for key, value in recipe.keys.items() if key != "model"}
    widget.data["keys"] = json.dumps(public, ensure_ascii=False)
    return widget
