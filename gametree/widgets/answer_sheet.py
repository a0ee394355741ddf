"""`answer_sheet`: the student's name and number, what is left to do, and the file to hand in."""

from gametree.exercises import bank
from gametree.exercises.answers_file import Student
from gametree.language import one_of, say
from gametree.widgets.answer_requests import SavingWidget


class AnswerSheet(SavingWidget):
    script = "answer_sheet"

    def __init__(self, lesson: str, titles: dict[str, str], owner: Student | None = None) -> None:
        """`titles` has each question's id and title. A worksheet has an `owner`, who is fixed."""
        data = {
            "lesson": lesson,
            "questions": list(titles.items()),
            "owner": owner._asdict() if owner else None,
        }
        super().__init__(data, say("answering.sheet_description", count=len(titles)))


def answer_sheet(lesson: str) -> AnswerSheet:
    """Where a student signs a lesson's answers, and sees which exercises are left."""
    lesson = one_of("lesson", lesson, bank.LESSONS)
    return AnswerSheet(lesson, {id: bank.title(id) for id in bank.lesson_ids(lesson)})
