"""Choose one answer. The field "choice" holds its letter.

A question names its text with "about"; the sentences are in messages/bank.toml.
"""

from typing import Any

from gametree.exercises.question import Question
from gametree.exercises.scheme import Check, Scheme, new_scheme
from gametree.language import say

LETTERS = "abcd"
# Kept apart from the questions, as those are handed to students.
RIGHT = {
    "strategy.opening": "d",
    "game_trees.terms": "b",
    "game_trees.height": "c",
    "minimax.open_lines": "b",
    "alpha_beta.needed": "d",
    "alpha_beta.bound": "a",
    "monte_carlo.estimate": "c",
    "monte_carlo.final_move": "b",
    "four_in_a_row.lines": "c",
    "four_in_a_row.guarantee": "a",
    "four_in_a_row.horizon": "d",
}


def _say(question: Question, part: str) -> str:
    about = question.data["about"]
    if about not in RIGHT:
        raise KeyError(about)
    return say(f"bank.{about.replace('.', '_')}{part}")


def pose(question: Question) -> dict[str, Any]:
    options = [{"value": letter, "label": _say(question, f"_{letter}")} for letter in LETTERS]
    return {"prompt": _say(question, ""), "rules": [], "options": options}


def scheme(question: Question) -> Scheme:
    right = RIGHT[question.data["about"]]
    why = {letter: _say(question, f"_{letter}_why") for letter in LETTERS}
    reason = why.pop(right)
    check = Check(
        field="choice", accept=[right], part="choice", wrong=say("exercises.choose_one"), why=why
    )
    hints = [_say(question, "_hint")]
    return new_scheme([check], {"choice": 1}, {"choice": right}, hints, [reason], reason)
