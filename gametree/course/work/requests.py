"""The requests by which a widget loads and saves answers. Each replies with the same state."""

from functools import cache
from pathlib import Path
from typing import Any

from gametree.course.work.answers_file import Entry, Student
from gametree.course.work.folder import AnswerFolder
from gametree.widgets.widget import Widget

# One for each folder, so that all the widgets of a notebook save for the same student.
answer_folder = cache(AnswerFolder)


class SavingWidget(Widget):
    topics = ("answering",)

    def __init__(self, data: dict[str, Any], description: str) -> None:
        self.folder = answer_folder(Path.cwd())  # a kernel starts in its notebook's folder
        super().__init__(data, description)

    def on_load(self, lesson: str) -> dict[str, Any]:
        opened = self.folder.open(lesson)
        return {
            "student": opened.answers.student._asdict(),
            "students": [student._asdict() for student in self.folder.students()],
            "file": opened.path.name,
            "answers": [entry.to_json() for entry in opened.answers.entries],
            "problems": opened.problems,
        }

    def on_save(self, lesson: str, entry: dict[str, Any]) -> dict[str, Any]:
        self.folder.save(lesson, Entry.from_json(entry))
        return self.on_load(lesson)

    def on_sign_in(self, lesson: str, student: object, correction: bool) -> dict[str, Any]:
        self.folder.sign_in(lesson, Student.from_json(student), correction=correction)
        return self.on_load(lesson)
