"""`answer_sheet`: the student's name and number, what is left to do, and the file to hand in."""

from pathlib import Path

from gametree.course.lessons import find_lesson
from gametree.course.work.answers_file import Student
from gametree.course.work.requests import SavingWidget
from gametree.language import say


class AnswerSheet(SavingWidget):
    script = Path(__file__).with_name("answer_sheet.js")

    def __init__(self, lesson: str, titles: dict[str, str], owner: Student | None = None) -> None:
        """`titles` has each question's id and title. A worksheet has an `owner`, who is fixed."""
        data = {
            "lesson": lesson,
            "questions": list(titles.items()),
            "owner": owner._asdict() if owner else None,
        }
        super().__init__(data, say("answering.sheet_description", count=len(titles)))


def answer_sheet(lesson: str | Path) -> AnswerSheet:
    """A widget where a student signs a lesson's answers, and sees which exercises are left.

    `lesson` is a lesson's name or a question file. Raises InputError if it is neither.
    """
    found = find_lesson(lesson)
    return AnswerSheet(found.name, {q.id: q.title for q in found.questions.values()})
