"""`answer_sheet`: the student's name and number, what is left to do, and the file to hand in."""

from collections.abc import Sequence
from pathlib import Path

from gametree.course.lessons import OWN, find_lesson
from gametree.course.work.answers_file import MOST_BYTES
from gametree.course.work.folder import NO_WORKSHEET, SavingWidget, Worksheet
from gametree.language import say


class AnswerSheet(SavingWidget):
    script = Path(__file__).with_name("answer_sheet.js")
    latest_lesson = OWN  # which a notebook's own exercises join, so that one file is handed in

    def __init__(
        self,
        lesson: str,
        titles: dict[str, str],
        sheet: Worksheet = NO_WORKSHEET,
        optional: Sequence[str] = (),
    ) -> None:
        """`titles` has each question's id and title. The `optional` ids are not counted."""
        data: dict[str, object] = {
            "lesson": lesson,
            "questions": list(titles.items()),
            "optional": list(optional),
        }
        data |= {"mostBytes": MOST_BYTES}
        super().__init__(data, say("answering.sheet_description", count=len(titles)), sheet)


def answer_sheet(lesson: str | Path) -> AnswerSheet:
    """A widget where a student signs a lesson's answers, and sees which exercises are left.

    `lesson` is a lesson's name or a question file. Raises InputError if it is neither.
    """
    found = find_lesson(lesson)
    AnswerSheet.latest_lesson = found.name
    recipes = found.questions.values()
    optional = [recipe.id for recipe in recipes if recipe.is_optional]
    return AnswerSheet(found.name, {r.id: r.title_in_a_list for r in recipes}, optional=optional)
