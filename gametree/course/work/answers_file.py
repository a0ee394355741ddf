"""Reading an `*.answers.json` file, one student's work in one lesson. pieces.js writes it."""

import unicodedata
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gametree.course.questions.answer import Answer, clean_answer, clean_text
from gametree.course.questions.question import Question
from gametree.files import stored_json

FORMAT = 2  # adds times, designs, and versions that gave way
SUFFIX = ".answers.json"
MOST_BYTES = 5_000_000
LONGEST_NAME = 60


class Student(NamedTuple):
    id: str = ""  # text, so that leading zeros stay
    name: str = ""

    @classmethod
    def from_json(cls, stored: object) -> "Student":
        """The same student however the name was spaced, and whichever way Hangul is stored."""
        given = stored if isinstance(stored, dict) else {}
        texts = (clean_text(given.get(key) or "") for key in cls._fields)
        number, name = (" ".join(text.split())[:LONGEST_NAME] for text in texts)
        return cls(unicodedata.normalize("NFKC", number), unicodedata.normalize("NFC", name))


@dataclass(frozen=True)
class StoredAnswer:
    """The work on one variant of one question. Only the student vouches for any of it."""

    question: Question
    answer: Answer
    first: Answer = field(default_factory=dict)  # the first answer that was checked
    solution: bool = False  # whether the solution was shown
    checks: int = 0  # how often it was checked
    time: int = 0  # of its last change, in milliseconds; format 1 has none
    keys: str = ""  # as JSON, if a notebook defines the question in a cell

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "StoredAnswer":
        return cls(
            Question.from_json(stored["question"]),
            clean_answer({**stored["answer"]}),
            first=clean_answer(stored.get("first")),
            solution=stored.get("solution") is True,
            checks=stored["checks"] if type(stored.get("checks")) is int else 0,
            time=stored["time"] if type(stored.get("time")) is int else 0,
            keys=clean_text(stored.get("keys") or ""),
        )


@dataclass
class AnswersFile:
    lesson: str
    student: Student
    worksheet: str = ""  # which printing of a teacher's worksheet; "" for a lesson
    pieces: list[dict[str, Any]] = field(default_factory=list)  # all that it holds, as stored


def _check(piece: dict[str, Any]) -> None:
    """Raises one of Python's own errors for what is neither an answer nor a design."""
    if not piece.get("design"):
        StoredAnswer.from_json(piece)
    elif not isinstance(piece["design"], str) or "question" in piece:
        raise TypeError
    elif "shown" not in piece or (piece["shown"] and "title" not in piece):
        raise LookupError


def read_answers(data: bytes | str, name: str) -> AnswersFile:
    """The answers in a file; `name` is for the error if it is damaged or newer."""
    with stored_json(data, name, newest=FORMAT, if_damaged="answers.damaged") as stored:
        pieces = stored["answers"] + stored.get("designs", []) + stored.get("earlier", [])
        for piece in pieces:
            _check(piece)
        return AnswersFile(
            clean_text(stored["lesson"]),
            Student.from_json({**stored["student"]}),
            clean_text(stored.get("worksheet") or ""),
            pieces,
        )
