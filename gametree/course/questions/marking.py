"""From a question to what the student sees, to its scheme, and to marks."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from gametree.course.questions.answer import Answer, clean_answer
from gametree.course.questions.question import Question, damaged
from gametree.course.questions.scheme import Check, Scheme, accepts, diagnose, is_carried, passes
from gametree.language import InputError, get_language, say
from gametree.language.typed import plain_number

Made = TypeVar("Made")


@dataclass(frozen=True)
class Marks:
    right: bool | None  # None for free text, which a teacher marks
    points: float | None
    out_of: float
    parts: dict[str, float]  # the points for each part of the rubric
    mistake: str | None
    sentence: str


def _guarded(question: Question, job: Callable[[], Made]) -> Made:
    try:
        return job()
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, ArithmeticError, AttributeError) as error:
        raise damaged(question.id) from error  # its data may have come from an edited file


def pose(question: Question) -> dict[str, Any]:
    """What the student sees: "title", "prompt", "rules" and more by kind. It holds no answer."""
    posed = {"title": say(f"{question.kind}.title"), **_guarded(question, question.pose)}
    return posed | {"prompt": question.text("prompt") or posed["prompt"]}


def question_title(question: Question) -> str:
    """For the teacher's tables: what it is about, where that says more than its kind."""
    return str(question.text("title", pose(question)["title"]))


def scheme_for(question: Question) -> Scheme:
    """The marking scheme, in the current language. It is shared, so do not change it."""
    return _scheme(question, get_language())


@lru_cache(maxsize=256)
def _scheme(question: Question, language: str) -> Scheme:
    def with_points() -> Scheme:
        """The parts share the question file's `points` as they shared their own."""
        scheme = question.scheme()
        if "points" in question.data:
            *others, last = scheme["rubric"]
            scale = question.data["points"] / sum(part["points"] for part in scheme["rubric"])
            for part in others:
                part["points"] = plain_number(round(scale * part["points"], 2))
            rest = question.data["points"] - sum(part["points"] for part in others)
            last["points"] = plain_number(round(rest, 2))
        return scheme

    return _guarded(question, with_points)


def full_marks(question: Question) -> float:
    return plain_number(round(sum(part["points"] for part in scheme_for(question)["rubric"]), 2))


def judge(question: Question, given: object) -> Marks:
    """Mark an answer, which may be anything that was found in a file."""
    scheme = scheme_for(question)
    answer = clean_answer(given)
    out_of = full_marks(question)
    if question.is_written and answer:
        return Marks(right=None, points=None, out_of=out_of, parts={}, mistake=None, sentence="")
    if not answer:
        nothing = {part["key"]: 0.0 for part in scheme["rubric"]}
        return Marks(
            right=False,
            points=0,
            out_of=out_of,
            parts=nothing,
            mistake=None,
            sentence=scheme["blank"],
        )
    verdict = diagnose(scheme, answer)
    parts = {}
    lost = _lost(scheme["checks"], answer)
    for part in scheme["rubric"]:
        share = _share(scheme["checks"], part["key"], lost)
        worth = float(part["points"])
        parts[part["key"]] = worth if share == 1 else math.floor(2 * worth * share) / 2
    points = round(sum(parts.values()), 2)
    return Marks(
        right=verdict.right,
        points=points,
        out_of=out_of,
        parts=parts,
        mistake=verdict.mistake,
        sentence=verdict.sentence,
    )


def _lost(checks: list[Check], answer: Answer) -> list[Check]:
    """The steps that cost marks. A slip that is carried upward correctly costs once.

    That holds for a few slips only, or one number in every box would earn the upper levels.
    """
    wrong = [check for check in checks if not passes(check, answer)]
    slips = [check for check in wrong if not is_carried(check, answer)]
    numbers = sum("follows" in check for check in checks)
    return slips if sum("follows" in slip for slip in slips) <= max(1, numbers // 3) else wrong


def _share(checks: list[Check], part: str, lost: list[Check]) -> float:
    """The share of a part's steps that are right.

    A step where doing nothing is right counts only when it is wrong. So cutting no branch
    earns nothing, and cutting every branch earns little. A part that happens to have only such
    steps goes with the rest of the question, so that nobody gets it by luck.
    """
    doing = [check for check in checks if not accepts(check["accept"], "")]
    counted = [check for check in doing if check["part"] == part] or doing
    wrong = [check for check in lost if check["part"] == part or check in counted]
    earned = sum(check not in lost for check in counted)
    return earned / (earned + len(wrong)) if wrong else 1
