"""A marked class, and what it says about the class as a whole."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from statistics import mean
from typing import NamedTuple

from gametree.classroom.marking.scores import Result, Work
from gametree.classroom.sheets.key import Key
from gametree.course.questions.marking import full_marks, pose, question_title, scheme_for
from gametree.course.questions.mistakes import mistake_name
from gametree.course.questions.question import Question
from gametree.drawing.picture import Picture
from gametree.language import say


class Column(NamedTuple):
    """A question as the tables show it; on worksheets, each student's has the same rubric."""

    title: str
    question: Question
    is_optional: bool = False  # and so not in the total

    @property
    def out_of(self) -> float:
        return full_marks(self.question)

    @property
    def is_automatic(self) -> bool:
        """Whether it is in the total that needs no teacher."""
        return not self.question.is_written and not self.is_optional


def worksheet_columns(key: Key) -> list[Column]:
    questions = enumerate(key.sheets[0].questions, 1)
    return [Column(f"{number}. {question_title(each)}", each) for number, each in questions]


class Reteach(NamedTuple):
    heading: str
    lines: list[str]
    pictures: list[tuple[str, Picture]]  # each with its caption


@dataclass(frozen=True)
class MarkedClass:
    title: str
    columns: list[Column]
    results: list[Result]
    problems: list[str]
    has_list: bool  # without a class list, nobody is known to be missing
    worksheet: str = ""  # tells one printing from another; "" for a lesson

    @property
    def handed_in(self) -> list[Result]:
        return [result for result in self.results if result.work]

    @property
    def out_of(self) -> float:
        return round(sum(column.out_of for column in self.columns if column.is_automatic), 2)

    def total(self, result: Result) -> float | None:
        """Before the teacher has typed anything; None if nothing came in."""
        pairs = zip(self.columns, result.work, strict=False)
        points = [work.marks.points or 0 for column, work in pairs if column.is_automatic]
        return round(sum(points), 2) if result.work else None

    def commonest_mistakes(self) -> list[tuple[str, int]]:
        """How many students made each, counting tries that they later put right."""
        made = ({w.marks.mistake for w in (*r.work, *r.earlier)} for r in self.results)
        counts = Counter(key for keys in made for key in keys if key)
        return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))

    def shares(self) -> dict[int, float]:
        """The share of each question's marks that the class earned, by its place."""
        return {
            place: mean(r.work[place].marks.points or 0 for r in self.handed_in) / column.out_of
            for place, column in enumerate(self.columns)
            if self.handed_in and column.is_automatic
        }

    def reteach(self) -> Reteach | None:
        """A tree that shows the commonest mistake, or else the question that went worst."""
        if mistakes := self.commonest_mistakes():
            key, count = mistakes[0]
            tries = (work for result in self.results for work in (*result.work, *result.earlier))
            made = [work for work in tries if work.marks.mistake == key]
            often = Counter(work.question.id for work in made)
            # A tree with every node filled in shows more than one on which a move was chosen.
            best = max(made, key=lambda w: (_shows_working(w.question), often[w.question.id]))
            heading = say("marks.reteach_mistake", mistake=mistake_name(key), count=count)
            return reteach_from(heading, best)
        shares = self.shares()
        if min(shares.values(), default=1) == 1:
            return None
        place = min(shares, key=lambda place: shares[place])
        worst = min((r.work[place] for r in self.handed_in), key=lambda w: w.marks.points or 0)
        return reteach_from(self.columns[place].title, worst)


def reteach_from(heading: str, work: Work) -> Reteach:
    question, scheme = work.question, scheme_for(work.question)
    right = question.picture(scheme["answer"])
    if not _shows_working(question):
        right = question.solved(scheme).picture
    caption = say("marks.the_question" if right == question.picture() else "marks.right_way")
    pictures = [(caption, right)] if right else []
    lines = [pose(question)["prompt"], *scheme["solution"][-2:]]
    if mistake := next((m for m in scheme["mistakes"] if m["key"] == work.marks.mistake), None):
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
