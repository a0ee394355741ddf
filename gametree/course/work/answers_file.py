"""The `*.answers.json` file: one student's answers to one lesson."""

import json
import unicodedata
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gametree.course.questions.answer import Answer, clean_answer, clean_text
from gametree.course.questions.question import Question
from gametree.files import decode, name_part
from gametree.language import InputError, say

FORMAT = 1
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


NOBODY = Student()


@dataclass(frozen=True)
class Entry:
    """The work on one variant of one question. Only the student vouches for any of it."""

    question: Question
    answer: Answer
    first: Answer = field(default_factory=dict)  # the first answer that was checked
    checks: int = 0
    hints: int = 0
    solution: bool = False  # whether the solution was shown
    done: bool = False  # for the progress line; a marker judges `answer` afresh

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Entry":
        # NaN or half a character in a question could not be saved again: this raises ValueError.
        json.dumps(stored["question"], allow_nan=False, ensure_ascii=False).encode("utf-8")
        counts = (stored.get(key) for key in ("checks", "hints"))
        checks, hints = (count if type(count) is int else 0 for count in counts)
        return cls(
            Question.from_json(stored["question"]),
            clean_answer({**stored["answer"]}),
            clean_answer(stored.get("first")),
            checks,
            hints,
            stored.get("solution") is True,
            stored.get("done") is True,
        )

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"question": self.question.to_json()}


@dataclass
class AnswersFile:
    lesson: str
    student: Student
    entries: list[Entry] = field(default_factory=list)  # the latest last
    worksheet: str = ""  # which printing of a teacher's worksheet; "" for a lesson

    def put(self, entry: Entry) -> None:
        """Add an entry, in place of any earlier one for the very same question."""
        self.entries = [old for old in self.entries if old.question != entry.question] + [entry]

    def to_text(self) -> str:
        stored = {
            "format": FORMAT,
            "lesson": self.lesson,
            "worksheet": self.worksheet,
            "student": self.student._asdict(),
            "answers": [entry.to_json() for entry in self.entries],
        }
        return json.dumps(stored, ensure_ascii=False, indent=1) + "\n"


def read_answers(data: bytes, name: str) -> AnswersFile:
    """The answers in a file's bytes; `name` is for the error if it is damaged or newer."""
    try:
        stored = json.loads(decode(data, name))
        version = stored["format"]
        if version == FORMAT and isinstance(stored["answers"], list):
            return AnswersFile(
                clean_text(stored["lesson"]),
                Student.from_json({**stored["student"]}),
                [Entry.from_json(entry) for entry in stored["answers"]],
                clean_text(stored.get("worksheet") or ""),
            )
        is_newer = version > FORMAT
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        is_newer = False
    raise InputError(say("answers.newer" if is_newer else "answers.damaged", name=name))


def file_name(lesson: str, student: Student, copy: int = 1) -> str:
    """Such as "alpha_beta-07-Kim.answers.json": safe on every system, whatever was typed."""
    parts = map(name_part, (lesson, *student))
    return "-".join(filter(None, parts)) + (f"({copy})" if copy > 1 else "") + SUFFIX
