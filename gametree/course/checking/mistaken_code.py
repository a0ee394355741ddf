"""Searches with one slip each, of the kinds that only code makes. Each gives a tree's value."""

from collections.abc import Callable
from functools import partial

from gametree.course.questions.mistakes import MISTAKEN_ALPHABETA, MISTAKEN_MINIMAX
from gametree.games import NumberTree
from gametree.search.textbook import minimax

Pick = Callable[[list[float]], float]


def _first(values: list[float]) -> float:
    return values[0]


def _last(values: list[float]) -> float:
    return values[-1]


def _search(
    tree: NumberTree, at_max: Pick = max, at_min: Pick = min, signs: tuple[int, int] = (1, 1)
) -> float:
    """`signs` multiply a leaf at which MIN, and at which MAX, would move next."""
    if tree.is_over():
        return tree.score() * signs[tree.max_to_move]
    values = [_search(tree.play(move), at_max, at_min, signs) for move in tree.moves()]
    return (at_max if tree.max_to_move else at_min)(values)


def _same_side_twice(tree: NumberTree) -> float:
    children = (NumberTree(tree.play(move), tree.root) for move in tree.moves())
    return (max if tree.max_to_move else min)(map(minimax, children))


def _for_mover(search: Callable[[NumberTree], float]) -> Callable[[NumberTree], float]:
    return lambda tree: search(tree) * (1 if tree.max_to_move else -1)


_leaves_for_mover = partial(_search, signs=(-1, 1))

MISTAKEN: list[tuple[str, Callable[[NumberTree], float]]] = [
    *((key, search) for key, search in MISTAKEN_MINIMAX.items() if key != "move_for_value"),
    *MISTAKEN_ALPHABETA.items(),
    ("wrong_side", _for_mover(minimax)),
    ("wrong_side", lambda tree: -minimax(tree)),
    ("assumes_max", lambda tree: minimax(NumberTree(tree, root="max"))),
    ("always_min", partial(_search, at_max=min)),
    ("same_side_twice", _same_side_twice),
    ("unsigned_leaf", _for_mover(_leaves_for_mover)),
    ("signed_leaf", _leaves_for_mover),
    ("signed_leaf", partial(_search, signs=(1, -1))),
    ("first_child_only", partial(_search, at_max=_first, at_min=_first)),
    ("last_child_only", partial(_search, at_max=_last, at_min=_last)),
    ("max_keeps_first", partial(_search, at_max=_first)),
    ("min_keeps_first", partial(_search, at_min=_first)),
    ("max_keeps_last", partial(_search, at_max=_last)),
    ("min_keeps_last", partial(_search, at_min=_last)),
]
