"""Write a few sentences, in the field "text". A teacher marks them, by the rubric.

A question names its text with "about". With "recall", it shows an earlier answer again.
"""

from typing import Any

from gametree.exercises.question import Question, bank_text
from gametree.exercises.scheme import Part, Scheme, new_scheme


def pose(question: Question) -> dict[str, Any]:
    about = question.data["about"]
    return {"prompt": bank_text(about), "rules": []}


def scheme(question: Question) -> Scheme:
    about = question.data["about"]
    model = bank_text(about, "_model")
    prepared = new_scheme([], {}, {"text": model}, [], [model], "")
    prepared["rubric"] = [
        Part(key=f"point_{n}", name=bank_text(about, f"_point_{n}"), points=1) for n in (1, 2, 3)
    ]
    return prepared
