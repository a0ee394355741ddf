"""A marking scheme, and matching an answer against it.

All the thinking is done while the scheme is made, so matching is only comparing fields.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple, NotRequired, TypedDict

from gametree.course.questions.answer import Answer
from gametree.games.number_tree.sides import read_odds
from gametree.language import say
from gametree.language.typed import read_number, tidy

ROUNDING = 0.01  # an average may be given to two decimals, rounded or cut off
Accepted = Sequence[str | Sequence[float]]  # texts ("" is a blank), or [lowest, highest]


class Follows(TypedDict):
    """How a step comes from earlier ones, so that a slip there is not paid for again here."""

    take: str  # "max", "min" or "chance"
    odds: NotRequired[list[float]]  # of each input, for "chance"
    inputs: list[tuple[str, str]]  # a field ("" for a given number), and the right entry there


class Check(TypedDict):
    """One step of the work."""

    field: str
    accept: Accepted
    part: str  # of the rubric
    wrong: str  # what to say when the step is wrong
    why: NotRequired[dict[str, str]]  # better sentences for particular entries
    follows: NotRequired[Follows]


class Mistake(TypedDict):
    """What a known misunderstanding leads to on this question."""

    key: str
    answer: Answer
    accept: dict[str, Accepted]  # it is recognised when all these fields match
    field: str  # where it first shows
    sentence: str


class Part(TypedDict):
    key: str
    name: str
    points: float


class Scheme(TypedDict):
    checks: list[Check]  # in the order of the work; none for free text
    mistakes: list[Mistake]
    rubric: list[Part]
    hints: list[str]
    answer: Answer  # one right answer; for free text, a model answer
    solution: list[str]  # the working, a sentence a step
    praise: str
    blank: str  # what to say when nothing was entered


class Diagnosis(NamedTuple):
    right: bool
    mistake: str | None
    field: str | None  # the first wrong one
    sentence: str
    is_unfinished: bool = False  # that step is only a field that is still empty


@lru_cache(maxsize=1024)
def read_entry(typed: str) -> tuple[str, float | str]:
    """The bound sign, if any, and the number in "≤3", "<= 3.0", "３ 이하"; other text as it is."""
    text = re.sub(r"\s", "", tidy(typed.replace("½", ".5"))).lower()
    text = re.sub(r"^(<=|=<|≦|⩽)", "≤", re.sub(r"^(>=|=>|≧|⩾)", "≥", text))
    text = re.sub(r"^(.+)이하$", r"≤\1", re.sub(r"^(.+)이상$", r"≥\1", text))
    sign = text[:1] if text[:1] in ("≤", "≥") else ""
    digits = text[len(sign) :].removeprefix("=")
    number = read_number(digits)
    if number is None and "%" not in digits and (share := read_odds(digits.replace("−", "-"))):
        number = float(share)  # an average may be typed as 22/3
    return ("", text) if number is None else (sign, number)


def entry(answer: Answer, field: str) -> str:
    """What the answer has in a field. A cut branch takes everything under it along."""
    if field.startswith("cut:"):
        while field and not answer.get(field):
            field = field.rpartition(".")[0]
        return "1" if field else ""
    return answer.get(field, "")


def accepts(accepted: Accepted, typed: str) -> bool:
    sign, value = read_entry(typed)
    return any(
        read_entry(one) == (sign, value)
        if isinstance(one, str)
        else not sign and not isinstance(value, str) and one[0] <= value <= one[1]
        for one in accepted
    )


def passes(check: Check, answer: Answer) -> bool:
    return accepts(check["accept"], entry(answer, check["field"]))


def is_carried(check: Check, answer: Answer) -> bool:
    """Whether a step is done rightly on the student's own numbers, be those right or wrong."""

    def number(typed: str) -> float | None:
        value = read_entry(typed)[1]
        return None if isinstance(value, str) else value

    if "follows" not in check:
        return False
    pairs = (
        (number(answer.get(name, "")), number(right)) for name, right in check["follows"]["inputs"]
    )
    own = [
        found for typed, right in pairs if (found := right if typed is None else typed) is not None
    ]
    typed = number(answer.get(check["field"], ""))
    right = number(str(check["accept"][0]))
    if odds := check["follows"].get("odds"):
        average = sum(map(mul, odds, own))
        return typed not in (None, right) and abs(average - (typed or 0)) < ROUNDING
    take = max if check["follows"]["take"] == "max" else min
    return bool(own) and typed == take(own) != right


def _fits(accept: dict[str, Accepted], answer: Answer) -> bool:
    """Blanks alone never fit: work that is not done yet shows no misunderstanding."""
    is_begun = any(entry(answer, name).strip() for name in accept)
    return is_begun and all(
        accepts(accepted, entry(answer, name)) for name, accepted in accept.items()
    )


def sentence_for(check: Check, answer: Answer) -> str:
    typed = entry(answer, check["field"])
    better = (text for one, text in check.get("why", {}).items() if accepts([one], typed))
    return next(better, check["wrong"])


def diagnose(scheme: Scheme, answer: Answer) -> Diagnosis:
    """Right; or the mistake that explains the answer; or else only its first wrong step."""
    if not any(text.strip() for text in answer.values()):
        return Diagnosis(False, None, None, scheme["blank"])
    wrong = next((check for check in scheme["checks"] if not passes(check, answer)), None)
    if wrong is None:
        return Diagnosis(True, None, None, scheme["praise"])
    for mistake in scheme["mistakes"]:
        if _fits(mistake["accept"], answer):
            return Diagnosis(False, mistake["key"], mistake["field"], mistake["sentence"])
    is_unfinished = "" in wrong.get("why", {}) and not entry(answer, wrong["field"]).strip()
    return Diagnosis(False, None, wrong["field"], sentence_for(wrong, answer), is_unfinished)


def new_scheme(
    kind: str,
    checks: list[Check],
    points: dict[str, int],
    answer: Answer,
    hints: list[str],
    solution: list[str],
    praise: str,
) -> Scheme:
    """A scheme that knows no mistakes yet; `points` is the worth of each part.

    The parts' names are the entries `part_KEY` in the messages of the `kind`.
    """
    used = {check["part"] for check in checks}
    rubric = [
        Part(key=key, name=say(f"{kind}.part_{key}"), points=worth)
        for key, worth in points.items()
        if key in used
    ]
    return Scheme(
        checks=checks,
        mistakes=[],
        rubric=rubric,
        hints=hints,
        answer=answer,
        solution=solution,
        praise=f"{say('exercises.right')} {praise}".strip(),
        blank=say("exercises.blank"),
    )


def add_mistake(
    scheme: Scheme,
    key: str,
    answer: Answer,
    accept: dict[str, Accepted] | None = None,
    evidence: int = 2,
) -> None:
    """Let a scheme recognise a mistake, by `accept` or else by every field of its answer.

    It is left out if it changes fewer than `evidence` fields here, as a slip of the pen
    could then pass for it, or if an earlier mistake already explains the same answer.
    """
    if accept is None:
        accept = {name: [text] for name, text in answer.items()}
    right = scheme["answer"]
    changed = sum(answer.get(name) != right.get(name) for name in answer | right)
    verdict = diagnose(scheme, answer)
    if verdict.field is None or verdict.mistake or changed < evidence or _fits(accept, right):
        return
    failed = [check for check in scheme["checks"] if not passes(check, answer)]
    first = next((check for check in failed if check["field"] in accept), failed[0])
    sentence = f"{say(f'mistakes.{key}')} {sentence_for(first, answer)}"
    scheme["mistakes"].append(
        Mistake(key=key, answer=answer, accept=accept, field=first["field"], sentence=sentence)
    )
