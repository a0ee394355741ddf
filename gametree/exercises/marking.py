"""From a question to what the student sees, to its scheme, and to marks."""

import importlib
import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from gametree.exercises.question import Answer, Question, clean_answer, damaged
from gametree.exercises.scheme import Scheme, accepts, diagnose, passes
from gametree.language import InputError, get_language, say


@dataclass(frozen=True)
class Marks:
    right: bool | None  # None for free text, which a teacher marks
    points: float | None
    out_of: int
    parts: dict[str, float]  # the points for each part of the rubric
    mistake: str | None
    sentence: str


def _prepare(question: Question, job: str) -> Any:
    kind = importlib.import_module(f"gametree.exercises.kinds.{question.kind}")
    try:
        return getattr(kind, job)(question)
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, ArithmeticError, AttributeError) as error:
        raise damaged(question.id) from error  # its data may have come from an edited file


def pose(question: Question) -> dict[str, Any]:
    """What the student sees: "title", "prompt", "rules" and more by kind. It holds no answer."""
    return {"title": say(f"exercises.title_{question.kind}"), **_prepare(question, "pose")}


def scheme_for(question: Question) -> Scheme:
    """The marking scheme, in the current language. It is shared, so do not change it."""
    return _scheme(question, get_language())


@lru_cache(maxsize=256)
def _scheme(question: Question, language: str) -> Scheme:
    scheme: Scheme = _prepare(question, "scheme")
    return scheme


def right_answer(question: Question) -> Answer:
    return dict(scheme_for(question)["answer"])


def judge(question: Question, given: object) -> Marks:
    """Mark an answer, which may be anything that was found in a file."""
    scheme, answer = scheme_for(question), clean_answer(given)
    out_of = sum(part["points"] for part in scheme["rubric"])
    if question.kind == "text" and answer.get("text"):
        return Marks(None, None, out_of, {}, None, "")
    if question.kind == "text" or not answer:
        nothing = {part["key"]: 0.0 for part in scheme["rubric"]}
        return Marks(False, 0, out_of, nothing, None, scheme["blank"])
    verdict = diagnose(scheme, answer)
    parts = {
        part["key"]: math.floor(2 * part["points"] * _share(scheme, part["key"], answer)) / 2
        for part in scheme["rubric"]
    }
    points = sum(parts.values())
    return Marks(verdict.right, points, out_of, parts, verdict.mistake, verdict.sentence)


def _share(scheme: Scheme, part: str, answer: Answer) -> float:
    """The share of a part's steps that are right.

    A step where doing nothing is right counts only when it is wrong. So cutting no branch
    earns nothing, and cutting every branch earns little.
    """
    checks = [check for check in scheme["checks"] if check["part"] == part]
    earned = sum(passes(c, answer) and not accepts(c["accept"], "") for c in checks)
    lost = sum(not passes(check, answer) for check in checks)
    return earned / (earned + lost) if lost else 1
