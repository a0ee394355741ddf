"""teacher/key.json: who was asked what, and how to make the same sheets again."""

import hashlib
import json
from pathlib import Path
from typing import Any, NamedTuple

from gametree.exercises.answers_file import Student
from gametree.exercises.bank import LESSONS
from gametree.exercises.question import Question
from gametree.files import read_text
from gametree.language import InputError, say

FORMAT = 1
MOST_BYTES = 100_000_000
KEY_FILE = Path("teacher", "key.json")


class Sheet(NamedTuple):
    """One student's worksheet."""

    student: Student
    worksheet: str  # goes into the offline page, and comes back in the hand-in
    questions: list[Question]


def new_sheet(student: Student, questions: list[Question]) -> Sheet:
    """Its id is made only from what is printed on it, so it gives nothing away."""
    printed = json.dumps([student.id, *(q.to_json() for q in questions)], sort_keys=True)
    return Sheet(student, hashlib.sha256(printed.encode()).hexdigest()[:16], questions)


class Key(NamedTuple):
    lesson: str
    seed: int
    options: dict[str, Any]  # for the teacher to read; marking needs only the questions
    sheets: list[Sheet]

    def to_text(self) -> str:
        """One student to a line."""
        head = {"format": FORMAT, "lesson": self.lesson, "seed": self.seed, **self.options}
        students = (
            student._asdict()
            | {"worksheet": worksheet, "questions": [question.to_json() for question in questions]}
            for student, worksheet, questions in self.sheets
        )
        lines = ",\n".join(json.dumps(student, ensure_ascii=False) for student in students)
        return f'{json.dumps(head, ensure_ascii=False)[:-1]}, "students": [\n{lines}\n]}}\n'


def read_key(path: Path) -> Key:
    text = read_text(path, MOST_BYTES)
    try:
        stored = {**json.loads(text)}
        version = stored.pop("format")
        if version == FORMAT:
            sheets = [
                Sheet(
                    Student.from_json(student),
                    str(student["worksheet"]),
                    list(map(Question.from_json, student["questions"])),
                )
                for student in stored.pop("students")
            ]
            key = Key(stored.pop("lesson"), stored.pop("seed"), stored, sheets)
            # Everyone has the same kinds of question, in the same order.
            [asked] = {tuple((q.id, q.kind) for q in sheet.questions) for sheet in sheets}
            if type(key.seed) is int and key.lesson in LESSONS and asked:
                return key
        is_newer = version > FORMAT
    except (ValueError, LookupError, TypeError, RecursionError):
        is_newer = False
    raise InputError(say("answers.newer" if is_newer else "sheets.damaged_key", name=path))
