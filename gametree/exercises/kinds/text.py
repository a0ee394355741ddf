"""Write a few sentences, in the field "text". A teacher marks them, by the rubric.

A question names its text with "about". With "recall", it shows an earlier answer again.
"""

from typing import Any

from gametree.exercises.question import Question
from gametree.exercises.scheme import Part, Scheme, new_scheme
from gametree.language import say

TOPICS = (
    "strategy.mine",
    "strategy.reflect",
    "game_trees.reflect",
    "minimax.reflect",
    "alpha_beta.invent",
    "monte_carlo.compare",
    "monte_carlo.trees_and_ai",
    "four_in_a_row.reflect",
)


def _say(question: Question, part: str) -> str:
    about = question.data["about"]
    if about not in TOPICS:
        raise KeyError(about)
    return say(f"bank.{about.replace('.', '_')}{part}")


def pose(question: Question) -> dict[str, Any]:
    return {"prompt": _say(question, ""), "rules": []}


def scheme(question: Question) -> Scheme:
    model = _say(question, "_model")
    prepared = new_scheme([], {}, {"text": model}, [], [model], "")
    prepared["rubric"] = [
        Part(key=f"point_{n}", name=_say(question, f"_point_{n}"), points=1) for n in (1, 2, 3)
    ]
    return prepared
