"""`exercise`: a question to answer on the screen, with diagnoses and hints."""

from pathlib import Path
from typing import Any

from gametree.course.lessons import find_recipe
from gametree.course.lessons.question_file import Recipe
from gametree.course.questions.marking import pose, scheme_for
from gametree.course.questions.question import Question
from gametree.course.work.folder import NO_WORKSHEET, SavingWidget, Worksheet
from gametree.drawing.picture import Picture

STOCK = 8  # variants on a page that has no Python to make more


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
        self.question, self.marked, self._recipe = question, not sheet.id, recipe
        self.has_variants = recipe is not None and recipe.has_variants
        first = self._card(question)
        data = {
            "lesson": question.lesson,
            "title": title or first["pose"]["title"],
            "card": first,
            "hasVariants": self.has_variants,
        }
        super().__init__(data, f"{data['title']}: {first['pose']['prompt']}", sheet)

    def scripts(self) -> tuple[Path, ...]:
        return self.script, self.question.script

    def _card(self, question: Question) -> dict[str, Any]:
        # A model answer to a written question is for the teacher's key only.
        is_marked = self.marked and not question.is_written
        return {
            "question": question.to_json(),
            "pose": pose(question),
            "scheme": scheme_for(question) if is_marked else None,
            **question.screen(),
        }

    def on_card(self, variant: int) -> dict[str, Any]:
        return self._card(self._recipe.question(variant) if self._recipe else self.question)

    def prepared(self) -> dict[str, Any]:
        more = range(1, STOCK) if self.has_variants else ()
        return {"cards": [self.on_card(variant) for variant in more]}

    def picture(self) -> Picture | None:
        return self.question.picture()


def exercise(question: str | Question) -> Exercise:
    """A widget for one question, which checks the answer, gives hints and saves the work.

    `question` is an id such as "alpha_beta.prune1", or "mine.q1" for a question in mine.toml.
    Raises InputError for an unknown id, with the nearest, and for a faulty question file.
    """
    if isinstance(question, Question):
        return Exercise(question)
    recipe = find_recipe(question)
    return Exercise(recipe.question(), recipe.title, recipe=recipe)
