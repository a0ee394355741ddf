"""Marking one student. Only their answers are read: never a score, nor their copy of a question."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from gametree.course.lessons.question_file import Lesson, Recipe
from gametree.course.marking.handins import HandIn
from gametree.course.marking.owners import Owner, signature, signed_otherwise
from gametree.course.questions.answer import Answer
from gametree.course.questions.marking import Marks, judge
from gametree.course.questions.question import Question
from gametree.course.sheets.roster import label
from gametree.course.work.answers_file import Entry, Student
from gametree.language import say

MOST_VARIANTS = 10  # of one exercise in a notebook; the latest count

lesson_question = lru_cache(maxsize=512)(Recipe.question)


class Work(NamedTuple):
    question: Question
    answer: Answer
    marks: Marks


@dataclass
class Result:
    """One row of the marks. `work` is empty if nothing came in."""

    student: Student
    file: str = ""
    work: list[Work] = field(default_factory=list)  # one for each question, in order
    earlier: list[Work] = field(default_factory=list)  # tries in a notebook that do not count
    notes: list[str] = field(default_factory=list)
    designs: list[str] = field(default_factory=list)  # rules, weights and code, as text

    @property
    def total(self) -> float | None:
        return round(sum(work.marks.points or 0 for work in self.work), 2) if self.work else None

    @property
    def mistakes(self) -> list[str]:
        """The keys of the mistakes in the answers that count."""
        return list(dict.fromkeys(w.marks.mistake for w in self.work if w.marks.mistake))


def _work(question: Question, answer: Answer) -> Work:
    return Work(question, answer, judge(question, answer))


def result_for(owner: Owner, lesson: Lesson, problems: list[str]) -> Result:
    """An owner who has no sheet is marked on the questions of the lesson's notebook."""
    if not owner.handins:
        return Result(owner.student)
    handin, notes = _chosen(owner, problems)
    result = Result(owner.student, handin.file, notes=notes, designs=handin.answers.designs)
    if signed_otherwise(owner, handin):
        notes.append(say("marks.note_signed", student=signature(handin.answers.student)))
    recipes = list(lesson.questions.values())
    questions = owner.sheet.questions if owner.sheet else list(map(lesson_question, recipes))
    for number, question in enumerate(questions, 1):
        entries = [entry for entry in handin.answers.entries if entry.question.id == question.id]
        if owner.sheet or not entries:
            entry = entries[-1] if entries else Entry(question, {})
            work = _work(question, entry.answer)
        else:
            entry, work = _best_try(recipes[number - 1], entries[-MOST_VARIANTS:], result.earlier)
        result.work.append(work)
        if entry.question.to_json() != work.question.to_json():
            notes.append(say("marks.note_other_question", number=number))
        if entry.solution:
            notes.append(say("marks.note_solution", number=number))
    known = {question.id for question in questions}
    if strays := sum(entry.question.id not in known for entry in handin.answers.entries):
        notes.append(say("marks.note_strays", count=strays))
    return result


def _best_try(recipe: Recipe, entries: list[Entry], earlier: list[Work]) -> tuple[Entry, Work]:
    """The best variant counts, so practising on another tree costs nothing."""
    tries = []
    for entry in reversed(entries):
        question = lesson_question(recipe, max(entry.question.variant, 0))
        tries.append((entry, _work(question, entry.answer)))
        earlier.append(_work(question, entry.first))
    best = max(tries, key=lambda pair: (pair[1].marks.points or 0, not pair[0].solution))
    earlier += [work for _, work in tries if work is not best[1]]
    return best


def _chosen(owner: Owner, problems: list[str]) -> tuple[HandIn, list[str]]:
    """Of several files, the fullest: an earlier download lacks what was answered after it.

    Files' dates say nothing once a platform has stored them, so a tie goes to the longer
    name, as in "x.answers (1).json". Their marks play no part, or guessing would pay.
    """

    def answers(handin: HandIn) -> dict[tuple[str, int], Answer]:
        entries = (entry for entry in handin.answers.entries if entry.answer)
        return {(entry.question.id, entry.question.variant): entry.answer for entry in entries}

    best = max(owner.handins, key=lambda h: (len(answers(h)), len(h.file), h.file))
    notes = []
    for other in owner.handins:
        if other is not best:
            is_copy = answers(other) == answers(best)
            blanks = {"name": other.file, "marked": best.file, "student": label(owner.student)}
            problems.append(say("marks.copy" if is_copy else "marks.doubled", **blanks))
            if not is_copy:
                notes.append(say("marks.note_doubled", name=other.file))
    return best, notes
