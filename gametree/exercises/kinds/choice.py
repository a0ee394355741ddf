"""Choose one answer. The field "choice" holds its letter.

A question names its text with "about"; the sentences are in messages/bank.toml.
"""

from typing import Any

from gametree.exercises.question import Question, bank_text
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


def pose(question: Question) -> dict[str, Any]:
    about = question.data["about"]
    options = [{"value": letter, "label": bank_text(about, f"_{letter}")} for letter in LETTERS]
    return {"prompt": bank_text(about), "rules": [], "options": options}


def scheme(question: Question) -> Scheme:
    about = question.data["about"]
    right = RIGHT[about]
    why = {letter: bank_text(about, f"_{letter}_why") for letter in LETTERS}
    reason = why.pop(right)
    check = Check(
        field="choice", accept=[right], part="choice", wrong=say("exercises.choose_one"), why=why
    )
    hints = [bank_text(about, "_hint")]
    return new_scheme([check], {"choice": 1}, {"choice": right}, hints, [reason], reason)
