"""Searches with one slip each, of the kinds that only code makes. Each gives a tree's value."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Any

from gametree.course.questions.mistakes import (
    MISTAKEN_ALPHABETA,
    MISTAKEN_EXPECTIMAX,
    MISTAKEN_MINIMAX,
)
from gametree.games import NumberTree
from gametree.search.textbook import minimax
from gametree.tracing.functions import AnySearch


def _search(tree: NumberTree, at_max: AnySearch, at_min: AnySearch, sign_for_min: int = 1) -> Any:
    """`sign_for_min` multiplies a leaf at which MIN would move next."""
    if tree.is_over():
        return tree.score() * (1 if tree.max_to_move else sign_for_min)
    values = [_search(tree.play(move), at_max, at_min, sign_for_min) for move in tree.moves()]
    return (at_max if tree.max_to_move else at_min)(values)


def mistaken_values(tree: NumberTree) -> Iterator[tuple[str, float]]:
    """Each mistake's key and the value that it leads to, always in the same order."""
    usual = MISTAKEN_EXPECTIMAX if tree.has_chance else MISTAKEN_MINIMAX | MISTAKEN_ALPHABETA
    for key, search in usual.items():
        yield key, search(tree)
    if tree.has_chance:
        return
    mover = 1 if tree.max_to_move else -1
    for sign in (-1, mover, -mover):
        yield "wrong_side", sign * minimax(tree)
    yield "assumes_max", minimax(NumberTree(tree, "max"))
    replies = (minimax(NumberTree(tree.play(move), tree.root)) for move in tree.moves())
    yield "same_side_twice", (max if tree.max_to_move else min)(replies)
    yield "unsigned_leaf", mover * _search(tree, max, min, -1)
    yield "signed_leaf", _search(tree, max, min, -1)
    yield "signed_leaf", -_search(tree, min, max, -1)
    yield "always_min", _search(tree, min, min)
    for which, pick in (("first", itemgetter(0)), ("last", itemgetter(-1))):
        yield f"{which}_child_only", _search(tree, pick, pick)
        yield f"max_keeps_{which}", _search(tree, pick, min)
        yield f"min_keeps_{which}", _search(tree, max, pick)
