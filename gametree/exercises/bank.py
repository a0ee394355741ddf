"""The lessons' exercises, by id. Variant 0 is the one that the whole class sees first."""

from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from typing import Any

from gametree.exercises import makers
from gametree.exercises.question import Question, bank_text, tree_data
from gametree.games import NumberTree
from gametree.language import InputError, one_of, quoted, say, whole_number

# The worksheet fixes A, C, D, E, F and G. The rest of its picture is lost, and made up here.
WORKSHEET_TREE = NumberTree(
    "A(B(C(D(E=10,F=12),G(14,11)),H(I(13,15),J(9,16))),K(L(M(7,17),N(8,18)),O(P(6,19),Q(20,5))))"
)
_POST_TREE = NumberTree("[[[3,5],[6,9]],[[1,2],[0,-1]]]")

Maker = Callable[[str, int], Question]


def _choice(id: str, **picture: Any) -> tuple[str, Question]:
    return id, Question(id, "choice", {"about": id, **picture})


def _text(id: str, **recall: str) -> tuple[str, Question]:
    return id, Question(id, "text", {"about": id, **recall})


_BANK: dict[str, Question | Maker] = dict(
    [
        _text("strategy.mine"),
        ("strategy.block", makers.block),
        ("strategy.fork", makers.fork),
        _choice("strategy.opening"),
        ("strategy.reply", Question("strategy.reply", "best_move", {"board": ".../.X./..."})),
        _text("strategy.reflect"),
        _choice("game_trees.terms", **tree_data(NumberTree("A(B(D(4,7),E=2),C(F=6,G=3))"))),
        ("game_trees.draw", makers.draw),
        ("game_trees.draw2", partial(makers.draw, empty=4)),
        _choice("game_trees.height"),
        _text("game_trees.reflect"),
        ("minimax.worksheet", makers.back_up_on("minimax.worksheet", WORKSHEET_TREE)),
        ("minimax.back_up", makers.back_up),
        ("minimax.best_move", makers.best_move),
        ("minimax.board", partial(makers.draw, back_up=True)),
        _choice("minimax.open_lines", board=".O./.X./..."),
        _text("minimax.reflect"),
        _choice("alpha_beta.needed", **tree_data(NumberTree([[3, 5], [2, 9]]))),
        _choice("alpha_beta.bound", **tree_data(_POST_TREE)),
        ("alpha_beta.prune1", partial(makers.prune, level=1)),
        ("alpha_beta.prune2", partial(makers.prune, level=2)),
        ("alpha_beta.prune3", partial(makers.prune, level=3)),
        ("alpha_beta.order", makers.order),
        _text("alpha_beta.invent"),
        _choice("monte_carlo.estimate"),
        ("monte_carlo.round", makers.monte_carlo_round),
        ("monte_carlo.round2", partial(makers.monte_carlo_round, drawn=True)),
        _choice("monte_carlo.final_move"),
        _text("monte_carlo.compare", recall="strategy.mine"),
        _text("monte_carlo.trees_and_ai"),
        ("four_in_a_row.win", makers.four_win),
        ("four_in_a_row.block", makers.four_block),
        _choice("four_in_a_row.lines", columns="4"),
        _choice("four_in_a_row.guarantee"),
        _choice("four_in_a_row.horizon"),
        _text("four_in_a_row.reflect"),
    ]
)
LESSONS = tuple(dict.fromkeys(id.partition(".")[0] for id in _BANK))


def lesson_ids(lesson: str) -> list[str]:
    lesson = one_of("lesson", lesson, LESSONS)
    return [id for id in _BANK if id.startswith(f"{lesson}.")]


def title(id: str) -> str:
    return bank_text(id, "_title")


def has_variants(id: str) -> bool:
    return callable(_BANK.get(id))


def question(id: str, variant: int = 0) -> Question:
    """An exercise of the lessons. One that has no variants is always variant 0."""
    if not isinstance(id, str) or id not in _BANK:
        [nearest] = get_close_matches(str(id)[:80], _BANK, n=1, cutoff=0)
        raise InputError(say("exercises.unknown", id=quoted(id), nearest=quoted(nearest)))
    entry, variant = _BANK[id], whole_number("variant", variant, least=0)
    return entry if isinstance(entry, Question) else replace(entry(id, variant), variant=variant)
