"""The positions that a search is tried on: the same every time, and the plainest first."""

import random
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from math import inf
from typing import Any

from gametree.games import NumberTree, TicTacToe

Lists = Any  # a tree as nested lists

_CHOSEN: list[Lists] = [
    [3, 5],
    [[3, 5], [2, 9]],
    [[2, 9], [5, 3], [4, 6]],
    [1, 2, 7, 4, 3, 6, 5, 8, 0, 9],
    [4, [[6, 1], 5], [7]],
    [[0, 3], [-1, 2]],
    [[2, 0], 0, -1],
    [[-70, -5], [-3, -2]],
    [[3, 5], [3, 9]],
    [[4, 4], [4, 1]],
    [[0.2, 0.9], [0.4, 0.3]],
    [[0.5, 0.7], [0.6, 0.125]],
    [[150, 200], [-150, 120]],
    [[5000, 7000], [2000, 9000]],
    [[-5000, -7000], [-2000, -9000]],
    [[inf, 3], [-inf, 5]],
    [-inf, -inf],
    [[inf, inf], 1],
    [5, [[[7, 2], 9]]],
    [5, [[[2, 9], 7]]],
    [[[[[[[[1, 2]], 3]]]]], 0],
    [[[3, 2], [1, [0, 4]]], 2],
    # The same subtree twice: cut short where it is first met, and needed whole the second time.
    [[1, [2, 3]], [[2, 3]]],
    [[[2, 3]], [1, [2, 3]]],
    [[1, 2], [[1, 2]]],
]

# No two leaves are equal, so that every convention for ties makes the same cuts.
_WITH_CUTS: list[Lists] = [
    [[3, 5], [2, 9]],
    [[9, 2], [5, 3]],
    [[5], [2, 7, 8, 9]],
    [[[3, 5], [6, 9]], [[1, 2], [0, -1]]],
    [[5], [[[2, 9], 7]]],
    [[[7, [9, 2]]], [5]],
    [[6], [3, [7, 8], [1, 9]], [[2], 4]],
    [[[[10, 12], [14, 11]], [[13, 15], [9, 16]]], [[[7, 17], [8, 18]], [[6, 19], [20, 5]]]],
]

# Games that end early, either side winning, and a draw; the last has transpositions.
_BOARDS = ("XOX/XOO/OX.", "XX./OO./XO.", "XX./OO./X..", "XO./.X./..O", "X.X/.O./O..")


def leaves(lists: Lists) -> list[float]:
    return [x for child in lists for x in leaves(child)] if isinstance(lists, list) else [lists]


def renumbered(lists: Lists, change: Callable[[float], float]) -> Lists:
    if isinstance(lists, list):
        return [renumbered(child, change) for child in lists]
    return change(lists)


def mirrored(tree: NumberTree) -> NumberTree:
    """The same game with the sides exchanged."""
    lists = renumbered(tree.to_list(), lambda number: -number)
    return NumberTree(lists, root="min" if tree.max_to_move else "max")


def _for_both_sides(trees: list[Lists]) -> list[NumberTree]:
    for_max = [NumberTree(lists) for lists in trees]
    return [tree for each in for_max for tree in (each, mirrored(each))]


def _grown(numbers: list[int], levels: int, rng: random.Random) -> Lists:
    """A tree of random shape with these leaves."""
    if levels == 1:
        return numbers
    count = min(len(numbers), rng.choice((1, 2, 2, 2, 3)))
    ends = [0, *sorted(rng.sample(range(1, len(numbers)), count - 1)), len(numbers)]
    groups = [numbers[start:end] for start, end in pairwise(ends)]
    return [
        group[0] if len(group) == 1 and rng.random() < 0.7 else _grown(group, levels - 1, rng)
        for group in groups
    ]


def random_trees(count: int, size: int, ties: bool = True) -> Iterator[NumberTree]:
    rng = random.Random(size)
    for number in range(count):
        pool = range(-size // 2, size)
        numbers = rng.choices(pool, k=size) if ties and number % 3 else rng.sample(pool, size)
        yield NumberTree(_grown(numbers, rng.randint(2, 6), rng), root=("max", "min")[number % 2])


@cache
def chosen_trees() -> list[NumberTree]:
    return _for_both_sides(_CHOSEN)


@cache
def value_trees() -> list[NumberTree]:
    return [*chosen_trees(), *random_trees(40, 6), *random_trees(24, 18)]


@cache
def pruning_trees() -> list[NumberTree]:
    return [*_for_both_sides(_WITH_CUTS), *random_trees(10, 20, ties=False)]


def tied_trees() -> list[NumberTree]:
    return _for_both_sides([[[3, 3], [3, 3, 3]]])


def boards() -> list[TicTacToe]:
    return [TicTacToe(board) for board in _BOARDS]
