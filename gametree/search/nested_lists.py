"""Experiments on trees that are plain nested lists: there are too many to trace each one."""

from collections.abc import Callable, Collection, Sequence
from math import inf, prod
from random import Random
from typing import Any, Self

from gametree.games import Path
from gametree.search.textbook import alphabeta, minimax

Lists = Any  # a leaf's number, or a list of subtrees
Range = tuple[float, float]


class ListNode:
    """A position in nested lists that knows its path, and notes each leaf that is read."""

    __slots__ = ("inside", "max_to_move", "path", "read")

    def __init__(self, inside: Lists, max_to_move: bool = True) -> None:
        self.inside = inside
        self.max_to_move = max_to_move
        self.path: Path = ()
        self.read: list[Path] = []

    def moves(self) -> Sequence[int]:
        return range(1, 1 if self.is_over() else len(self.inside) + 1)

    def play(self, move: int) -> Self:
        child = type(self)(self.inside[move - 1], not self.max_to_move)
        child.path = (*self.path, move)
        child.read = self.read
        return child

    def is_over(self) -> bool:
        return type(self.inside) is not list

    def score(self) -> float:
        self.read.append(self.path)
        number: float = self.inside
        return number


def leaves_read(
    tree: Lists, search: Callable[[ListNode], float] = alphabeta, max_to_move: bool = True
) -> list[Path]:
    root = ListNode(tree, max_to_move)
    search(root)
    return root.read


def proved(node: ListNode, read: Collection[Path]) -> Range:
    """The least and the most that a node can be worth, whatever the unread leaves are."""
    low = minimax(node, evaluate=lambda leaf: leaf.inside if leaf.path in read else -inf)
    high = minimax(node, evaluate=lambda leaf: leaf.inside if leaf.path in read else inf)
    return low, high


def renumbered(tree: Lists, change: Callable[[Any], Any]) -> Lists:
    """The same shape, with `change` applied to each leaf."""
    return [renumbered(child, change) for child in tree] if type(tree) is list else change(tree)


def random_tree(shape: Sequence[int], rng: Random, largest: int | None = None) -> Lists:
    """`shape` has each level's branching. The leaves all differ, and count from 1."""
    tree: Lists = rng.sample(range(1, (largest or prod(shape)) + 1), prod(shape))
    for size in reversed(shape[1:]):
        tree = [tree[start : start + size] for start in range(0, len(tree), size)]
    return tree


def ordered(tree: Lists, best_first: bool, max_to_move: bool = True) -> Lists:
    """The tree with every node's best child first, or with its worst child first."""
    if type(tree) is not list:
        return tree
    children = [ordered(child, best_first, not max_to_move) for child in tree]
    children.sort(
        key=lambda child: alphabeta(ListNode(child, not max_to_move)),
        reverse=max_to_move == best_first,
    )
    return children
