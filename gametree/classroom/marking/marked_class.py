"""A marked class: what went wrong for each student, and what that says of the class as a whole."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from statistics import mean
from typing import NamedTuple

from gametree.classroom.excel.writing import LONGEST_CELL
from gametree.classroom.marking.questions import Attempt, Column, rounded, with_points_of
from gametree.classroom.marking.results import Marker, Result
from gametree.classroom.record import Record
from gametree.classroom.record.arrivals import described, question_about
from gametree.classroom.record.designs import in_words
from gametree.classroom.record.versions import Version
from gametree.course.questions.marking import pose, scheme_for
from gametree.course.questions.mistakes import mistake_name
from gametree.course.questions.question import Question
from gametree.drawing.picture import Picture
from gametree.language import number_text, say


@dataclass
class MarkedRow:
    """A student's result, with what explains it."""

    result: Result
    attempts: dict[str, Attempt] = field(default_factory=dict)  # that count, by question
    earlier: list[Attempt] = field(default_factory=list)  # tries that do not
    essays: dict[str, list[str]] = field(default_factory=dict)  # all that stand, by question
    notes: list[str] = field(default_factory=list)
    designs: list[str] = field(default_factory=list)  # rules, weights and code, as text

    @property
    def tries(self) -> list[Attempt]:
        return [*self.attempts.values(), *self.earlier]

    @property
    def mistakes(self) -> list[str]:
        """The keys of the mistakes in the answers that count."""
        made = (attempt.marks.mistake for attempt in self.attempts.values())
        return list(dict.fromkeys(filter(None, made)))


class Reteach(NamedTuple):
    heading: str
    lines: list[str]
    pictures: list[tuple[str, Picture]]  # each with its caption


class MarkedClass:
    """One piece of work, judged afresh. `problems` are what the teacher should look at."""

    def __init__(self, record: Record, work: str) -> None:
        self.record = record
        self.marker = Marker(record, work, is_afresh=True)
        self.questions = self.marker.questions
        self.columns = self.questions.columns
        self.results = self.marker.results()
        doubts = record.doubts(work)
        self.problems = [question_about(record, arrival) for arrival in doubts]
        self.problems += [say("record.how_to_answer")] if doubts else []
        self.rows = [self._explained(result) for result in self.results]

    def _explained(self, result: Result) -> MarkedRow:
        row = MarkedRow(result)
        for number, column in enumerate(self.columns, 1):
            if column.id in result.counted:
                self._explain_answer(row, number, column)
            elif column.question and result.versions:
                row.attempts[column.id] = Attempt.at(column.question, {})
            if column.key in result.typed and (result.mark(column) or 0) > column.out_of:
                self._note_problem(row, say("marks.note_over_points", number=number))
        if "total" in result.typed and (result.total or 0) > self.questions.out_of:
            self._note_problem(row, say("marks.note_over_total"))
        answers = [version for version in result.versions if not version.is_design]
        if strays := sum(version.item not in result.counted for version in answers):
            row.notes.append(say("marks.note_strays", count=strays))
        row.designs = [text for version in result.versions if (text := in_words(version))]
        texts = [*row.essays.values(), row.designs]
        if any(len("\n\n".join(each)) > LONGEST_CELL for each in texts):
            self._note_problem(row, say("marks.note_cut_short", most=LONGEST_CELL))
        if result.is_absent and any(result.mark(column) is not None for column in self.columns):
            self.problems.append(say("marks.absent_with_marks", student=result.label.text))
        return row

    def _note_problem(self, row: MarkedRow, note: str) -> None:
        row.notes.append(note)
        self.problems.append(f"{row.result.label.text_with_class}: {note}")

    def _explain_answer(self, row: MarkedRow, number: int, column: Column) -> None:
        marker = self.marker
        best = row.result.counted[column.id]
        attempt = row.attempts[column.id] = marker.attempt(best)
        tries = [v for v in row.result.versions if v.item == column.id and not v.is_design]
        row.earlier += [marker.attempt(version) for version in tries if version is not best]
        row.earlier += [
            Attempt.at(marker.attempt(version).question, version.entry.first)
            for version in tries
            if version.entry.first
        ]
        rivals = [
            version
            for version in tries
            if (version.slot == best.slot or self.questions.is_worksheet)
            and not version.entry.answer.items() <= best.entry.answer.items()
        ]
        if column.is_written:
            row.essays[column.id] = [v.entry.answer.get("text", "") for v in (best, *rivals)]
            if self._is_newer_than_its_mark(row.result, column):
                self._note_problem(row, say("marks.note_changed_since", number=number))
        if rivals:
            versions = "; ".join(self._where_from(version, column) for version in (best, *rivals))
            self._note_problem(row, say("marks.note_made_apart", number=number, versions=versions))
        seen = with_points_of(best.entry.question, attempt.question)
        if seen.to_json() != attempt.question.to_json():
            row.notes.append(say("marks.note_other_question", number=number))
        elif attempt.question != self.questions.as_set(best, marker.worksheet_of(best)):
            row.notes.append(say("marks.note_as_posed", number=number))
        if best.entry.solution:
            row.notes.append(say("marks.note_solution", number=number))
        if (row.result.automatic[column.key] or 0) > (attempt.marks.points or 0):
            self._note_problem(row, say("marks.note_taken_over", number=number))

    def _is_newer_than_its_mark(self, result: Result, column: Column) -> bool:
        """Whether a written answer was marked in an earlier file or sitting, and differs now."""
        if not result.person or column.key not in result.typed:
            return False
        work = self.marker.work
        versions = self.record.versions_of(work.id, result.person)
        essays = {v.arrival: v.entry.answer for v in versions if v.item == column.id}
        marked = [t.arrival for t in work.typed if t.key == column.key and t.arrival in essays]
        best = result.counted[column.id]
        is_elsewhere = bool(marked) and marked[-1] != best.arrival
        return is_elsewhere and essays[marked[-1]] != best.entry.answer

    def _where_from(self, version: Version, column: Column) -> str:
        place = described(self.marker.work.arrivals[version.arrival])
        points = self.marker.points(version)
        return place if points is None else f"{place} ({number_text(points)}/{column.out_of})"

    def automatic_total(self, result: Result) -> float | None:
        """Before the teacher has typed anything; None if nothing came in."""
        shown = result.taken_over.get("automatic")
        if isinstance(shown, int | float) and not result.versions:
            return shown
        marks = [result.automatic.get(c.key) or 0 for c in self.columns if c.is_automatic]
        return rounded(sum(marks)) if result.has_work else None

    def commonest_mistakes(self) -> list[tuple[str, int]]:
        """How many students made each, counting tries that they later put right."""
        made = ({attempt.marks.mistake for attempt in row.tries} for row in self.rows)
        counts = Counter(key for keys in made for key in keys if key)
        return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))

    def shares(self) -> dict[Column, float]:
        """The share of each question's marks that the class earned."""
        shares = {}
        for column in self.columns:
            marks = [result.mark(column) for result in self.results if result.total is not None]
            earned = [mark for mark in marks if mark is not None]
            if earned and column.is_automatic:
                shares[column] = mean(earned) / column.out_of
        return shares

    def reteach(self) -> Reteach | None:
        """A tree that shows the commonest mistake, or else the question that went worst."""
        if mistakes := self.commonest_mistakes():
            key, count = mistakes[0]
            made = [each for row in self.rows for each in row.tries if each.marks.mistake == key]
            often = Counter(attempt.question.id for attempt in made)
            # A tree with every node filled in shows more than one on which a move was chosen.
            best = max(made, key=lambda w: (_shows_working(w.question), often[w.question.id]))
            heading = say("marks.reteach_mistake", mistake=mistake_name(key), count=count)
            return reteach_from(heading, best)
        shares = self.shares()
        if min(shares.values(), default=1) >= 1:
            return None
        column = min(shares, key=shares.__getitem__)
        if not column.question:
            return Reteach(column.title, [], [])
        tries = (row.attempts[column.id] for row in self.rows if column.id in row.attempts)
        blank = Attempt.at(column.question, {})
        return reteach_from(
            column.title, min(tries, key=lambda a: a.marks.points or 0, default=blank)
        )


def reteach_from(heading: str, attempt: Attempt) -> Reteach:
    question = attempt.question
    scheme = scheme_for(question)
    right = question.picture(scheme["answer"])
    if not _shows_working(question):
        right = question.solved(scheme).picture
    caption = say("marks.the_question" if right == question.picture() else "marks.right_way")
    pictures = [(caption, right)] if right else []
    lines = [pose(question)["prompt"], *scheme["solution"][-2:]]
    if mistake := next((m for m in scheme["mistakes"] if m["key"] == attempt.marks.mistake), None):
        lines = [say("marks.what_to_say", sentence=mistake["sentence"])]
        # The mistake as the scheme ran it, so no student's own writing is put on show.
        wrong = question.picture(mistake["answer"])
        if wrong and wrong not in (right, question.picture()):
            pictures.insert(0, (say("marks.wrong_way"), wrong))
    return Reteach(heading, [*lines, *question.teach_again(scheme)], pictures)


@lru_cache(maxsize=256)
def _shows_working(question: Question) -> bool:
    """Whether an answer changes its picture."""
    return question.picture(scheme_for(question)["answer"]) != question.picture()
