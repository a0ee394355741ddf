"""Marking one student. A score in their file is never read, nor on a worksheet its question."""

import json
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from gametree.classroom.marking.handins import HandIn
from gametree.classroom.marking.owners import Owner
from gametree.classroom.sheets.roster import Listed, label
from gametree.course.lessons.question_file import MOST_QUESTIONS, Lesson, Recipe
from gametree.course.questions.answer import Answer
from gametree.course.questions.marking import Marks, full_marks, judge
from gametree.course.questions.question import Question
from gametree.course.work.answers_file import Entry, Student
from gametree.language import InputError, say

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
    listed: Listed
    work: list[Work] = field(default_factory=list)  # one for each question, in order
    earlier: list[Work] = field(default_factory=list)  # tries in a notebook that do not count
    notes: list[str] = field(default_factory=list)
    designs: list[str] = field(default_factory=list)  # rules, weights and code, as text

    @property
    def mistakes(self) -> list[str]:
        """The keys of the mistakes in the answers that count."""
        return list(dict.fromkeys(w.marks.mistake for w in self.work if w.marks.mistake))


def _work(question: Question, answer: Answer) -> Work:
    return Work(question, answer, judge(question, answer))


def result_for(owner: Owner, lesson: Lesson, problems: list[str]) -> Result:
    """An owner who has no sheet is marked on the questions of the lesson's notebook."""
    if not owner.handins:
        return Result(owner.student, owner.listed)
    handin, notes = _chosen(owner, problems)
    result = Result(owner.student, owner.listed, notes=notes, designs=handin.answers.designs)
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
        elif not owner.sheet and work.question != _ours(recipes[number - 1], entry):
            notes.append(say("marks.note_as_posed", number=number))
        if entry.solution:
            notes.append(say("marks.note_solution", number=number))
    known = {question.id for question in questions}
    if strays := sum(entry.question.id not in known for entry in handin.answers.entries):
        notes.append(say("marks.note_strays", count=strays))
    return result


def _ours(recipe: Recipe, entry: Entry) -> Question:
    return lesson_question(recipe, max(entry.question.variant, 0))


def as_posed(recipe: Recipe, entry: Entry) -> Question:
    """The question that the student saw, which a generator that has since changed may not give."""
    ours = _ours(recipe, entry)
    points = {"points": ours.data["points"]} if "points" in ours.data else {}
    theirs = replace(entry.question, data={**entry.question.data, **points}, texts=ours.texts)
    with suppress(InputError):
        if theirs != ours and theirs.kind == ours.kind and full_marks(theirs) == full_marks(ours):
            return theirs
    return ours


def with_own_questions(lesson: Lesson, handins: list[HandIn]) -> Lesson:
    """Add those that a teacher's notebook defines in its cells, each as most students have it.

    One that under half of them answered counts against nobody.
    """
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for handin in handins:
        for id, keys in {e.question.id: e.keys for e in handin.answers.entries if e.keys}.items():
            found[id][keys] += 1
    own = {}
    for id, versions in sorted(found.items())[:MOST_QUESTIONS]:
        rare = {"optional": True} if 2 * versions.total() < len(handins) else {}
        with suppress(ValueError, TypeError, RecursionError):  # then it is noted as a stray
            if id.startswith(f"{lesson.name}.own_"):
                own[id] = Recipe(id, {**json.loads(versions.most_common(1)[0][0]), **rare})
    return replace(lesson, questions=lesson.questions | own)


def _best_try(recipe: Recipe, entries: list[Entry], earlier: list[Work]) -> tuple[Entry, Work]:
    """The best variant counts, so practising on another tree costs nothing."""
    tries = []
    for entry in reversed(entries):
        question = as_posed(recipe, entry)
        tries.append((entry, _work(question, entry.answer)))
        earlier.append(_work(question, entry.first))
    best = max(tries, key=lambda pair: (pair[1].marks.points or 0, not pair[0].solution))
    earlier += [work for _, work in tries if work is not best[1]]
    return best


def _chosen(owner: Owner, problems: list[str]) -> tuple[HandIn, list[str]]:
    """Of several files, the one with most questions answered; then the latest; then the fullest.

    Files' dates say nothing once a platform has stored them, so "latest" is by the answers' own
    times, and a tie goes to "x.answers (1).json". Marks play no part, or guessing would pay.
    """

    def answers(handin: HandIn) -> dict[tuple[str, int], Answer]:
        entries = (entry for entry in handin.answers.entries if entry.answer)
        return {(entry.question.id, entry.question.variant): entry.answer for entry in entries}

    def worth(handin: HandIn) -> tuple[int, int, int, int, str]:
        given, latest = answers(handin), max((e.time for e in handin.answers.entries), default=0)
        return len(given), latest, sum(map(len, given.values())), len(handin.file), handin.file

    best = max(owner.handins, key=worth)
    notes = []
    for other in owner.handins:
        if other is not best:
            is_copy = answers(other) == answers(best)
            blanks = {"name": other.file, "marked": best.file, "student": label(owner.student)}
            problems.append(say("marks.copy" if is_copy else "marks.doubled", **blanks))
            if not is_copy:
                notes.append(say("marks.note_doubled", name=other.file))
    return best, notes
