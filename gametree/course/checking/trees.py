"""The positions that a search is tried on: the same every time, and the plainest first."""

import random
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product
from math import inf

from gametree.games import NumberTree, TicTacToe
from gametree.search.nested_lists import Lists, renumbered

LARGEST_LEAF = 9_000  # that is finite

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
    [[3], [3, 1]],
    [[3], [[3, 1]], [3, 2]],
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

# From the smallest, as these are not made smaller when they fail.
_WITH_CHANCE = (
    "chance(2,4)",
    "chance(4,2)",
    "chance(1,2)",
    "chance(-3,-5)",
    "chance(1/4:4,3/4:8)",
    "chance(1,2,6)",
    "max(chance(3,9),5)",
    "min(chance(3,9),7)",
    "chance(max(1,3),min(5,7))",
    "chance(chance(0,4),8)",
    "max(chance(max(1,5),3),2)",
    "min(chance(min(1,5),3),4)",
    "max(5,min(chance(1,19),12))",
    "min(5,max(chance(9,-9),2))",
    "max(5,chance(min(1,2),max(30,40)))",
)

# Games that end early, either side winning, and a draw; the last has transpositions.
_BOARDS = ("XOX/XOO/OX.", "XX./OO./XO.", "XX./OO./X..", "XO./.X./..O", "X.X/.O./O..")


def leaves(lists: Lists) -> list[float]:
    return [x for child in lists for x in leaves(child)] if isinstance(lists, list) else [lists]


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


def _lowered(lists: Lists, levels: int) -> Lists:
    return _lowered([lists], levels - 1) if levels else lists


@cache
def pruning_trees() -> list[NumberTree]:
    # One cut at each depth below the root, and at each height above the leaves.
    everywhere = [
        _lowered([2, [_lowered(5, height), _lowered(1, height), _lowered(9, height)]], depth)
        for depth, height in product(range(4), range(4))
    ]
    return [*_for_both_sides(_WITH_CUTS + everywhere), *random_trees(10, 20, ties=False)]


@cache
def chance_trees() -> list[NumberTree]:
    rng = random.Random(1)

    def text(levels: int) -> str:
        if levels == 0 or rng.random() < 0.1:
            return str(rng.randint(-9, 20))
        side = rng.choice(("max", "min", "chance"))
        odds = rng.choice((("", ""), ("1/3:", "2/3:"), ("0.7:", "0.1:", "0.2:")))
        return f"{side}({','.join(each * (side == 'chance') + text(levels - 1) for each in odds)})"

    grown = (f"{rng.choice(('max', 'min'))}({text(3)},{text(2)})" for _ in range(30))
    return [NumberTree(each) for each in (*_WITH_CHANCE, *grown)]


def tied_trees() -> list[NumberTree]:
    return _for_both_sides([[[3, 3], [3, 3, 3]], [3, [[[3, 3], 3]]]])


def boards() -> list[TicTacToe]:
    return [TicTacToe(board) for board in _BOARDS]
