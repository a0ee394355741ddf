"""teacher/key.json: who was asked what, and how to make the same sheets again."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gametree.classroom.labels import Label, former_labels
from gametree.course.lessons import built_in, own_lesson
from gametree.course.lessons.question_file import Lesson
from gametree.course.questions.question import Keys, Question
from gametree.files import stored_json
from gametree.language import say
from gametree.language.catalogue import without_exam_forms

FORMAT = 3  # "questions", a teacher's own question file, is optional; 1 never has it, and 2 always
MOST_BYTES = 100_000_000
KEY_FILE = Path("teacher", "key.json")
MARKS_FILE = Path("teacher", "marks.xlsx")
ROUND = "round"  # an option that only tells a resit's sheets from those of the first sitting
_PRINTED = ("prompt", "options")  # a teacher may change these between two printings


class Sheet(NamedTuple):
    """One student's worksheet."""

    label: Label  # an unnamed version has only its number
    worksheet: str  # goes into the offline page, and comes back in the hand-in
    questions: list[Question]
    drawn_for: str  # the number from which its questions were drawn, which a student may lose
    former: Sequence[Label] = ()

    @property
    def title(self) -> str:
        """Such as "07 Kim" or "Version 03"."""
        return self.label.text if self.label.name else say("roster.version", id=self.label.number)


class Key(NamedTuple):
    lesson: Lesson
    seed: int
    options: dict[str, Any]  # what the sheets were made with; marking needs only the questions
    sheets: list[Sheet]

    @property
    def printing(self) -> str:
        """The id of its piece of work, whoever has joined since, and whatever the points."""
        made = json.dumps([self.lesson.name, self.seed, self.options], sort_keys=True)
        return hashlib.sha256(made.encode()).hexdigest()[:16]

    def is_same_work(self, other: "Key") -> bool:
        return self.printing == other.printing and self.lesson.asks_the_same(other.lesson)

    def new_sheet(self, label: Label, questions: list[Question], drawn_for: str) -> Sheet:
        """Its id is made only from what is printed on it, so it gives nothing away."""
        parts: list[object] = [drawn_for, *(question.to_json() for question in questions)]
        if not self.lesson.is_built_in:
            for question in questions:  # an exam's form says the same, so it is no part of an id
                parts.append([without_exam_forms(question.texts.get(key)) for key in _PRINTED])
        if ROUND in self.options:
            parts.append(self.options[ROUND])
        id = hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]
        return Sheet(label, id, questions, drawn_for)

    def next_round(self) -> "Key":
        key = self._replace(options=self.options | {ROUND: self.options.get(ROUND, 1) + 1})
        sheets = [key.new_sheet(s.label, s.questions, s.drawn_for) for s in self.sheets]
        return key._replace(sheets=sheets)

    def to_text(self) -> str:
        """One student to a line."""
        head = {"format": FORMAT, "lesson": self.lesson.name, "seed": self.seed, **self.options}
        if not self.lesson.is_built_in:
            head["questions"] = self.lesson.source
        lines = ",\n".join(json.dumps(_stored(sheet), ensure_ascii=False) for sheet in self.sheets)
        return f'{json.dumps(head, ensure_ascii=False)[:-1]}, "students": [\n{lines}\n]}}\n'


def _stored(sheet: Sheet) -> dict[str, Any]:
    stored = sheet.label.to_json()
    if sheet.drawn_for != sheet.label.student.id:
        stored["drawn_for"] = sheet.drawn_for
    questions = [question.to_json() for question in sheet.questions]
    return stored | {"worksheet": sheet.worksheet, "questions": questions}


def _question(texts_for: Callable[[str], Keys], stored: object) -> Question:
    question = Question.from_json(stored)
    about = question.data.get("about")
    return replace(question, texts=texts_for(about)) if about else question


def key_from(text: str, path: Path) -> Key:
    """The key in a text; `path` is for the error if it is damaged or newer."""
    with stored_json(text, path, newest=FORMAT, if_damaged="sheets.damaged_key") as stored:
        del stored["format"]
        name = stored.pop("lesson")
        is_own = "questions" in stored
        lesson = own_lesson(stored.pop("questions"), name) if is_own else built_in(name)
        texts_for = cache(lesson.texts_for)
        sheets = [
            Sheet(
                Label.from_json(student),
                str(student["worksheet"]),
                [_question(texts_for, question) for question in student["questions"]],
                str(student.get("drawn_for", student["id"])),
                former_labels(student),
            )
            for student in stored.pop("students")
        ]
        seed = stored.pop("seed")
        # Everyone has the same kinds of question, in the same order.
        [asked] = {tuple((q.id, q.kind) for q in sheet.questions) for sheet in sheets}
        if type(seed) is not int or not asked:
            raise ValueError
        return Key(lesson, seed, stored, sheets)
