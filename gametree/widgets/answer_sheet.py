"""`answer_sheet`: the student's name and number, what is left to do, and the file to hand in."""

from gametree.exercises import bank
from gametree.language import one_of, say
from gametree.widgets.answer_requests import SavingWidget


class AnswerSheet(SavingWidget):
    script = "answer_sheet"

    def __init__(self, lesson: str, titles: dict[str, str]) -> None:
        """`titles` has the id and the title of each question that is to be answered."""
        data = {"lesson": lesson, "questions": list(titles.items())}
        super().__init__(data, say("answering.sheet_description", count=len(titles)))


def answer_sheet(lesson: str) -> AnswerSheet:
    """Where a student signs a lesson's answers, and sees which exercises are left."""
    lesson = one_of("lesson", lesson, bank.LESSONS)
    return AnswerSheet(lesson, {id: bank.title(id) for id in bank.lesson_ids(lesson)})
