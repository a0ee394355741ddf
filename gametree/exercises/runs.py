"""Which leaves a search reads on nested lists, and what they prove.

The generator tries thousands of trees, which is too many to trace each one.
"""

from collections.abc import Callable, Collection
from math import inf
from typing import Any

from gametree.games import Path
from gametree.search.textbook import minimax

Range = tuple[float, float]


class Spot:
    """A place in nested lists that knows its path, and notes each leaf that is read."""

    __slots__ = ("inside", "max_to_move", "path", "read")

    def __init__(self, inside: Any, max_to_move: bool = True) -> None:
        self.inside, self.max_to_move = inside, max_to_move
        self.path: Path = ()
        self.read: list[Path] = []

    def moves(self) -> range:
        return range(1, 1 if self.is_over() else len(self.inside) + 1)

    def play(self, move: int) -> "Spot":
        child = Spot(self.inside[move - 1], not self.max_to_move)
        child.path, child.read = (*self.path, move), self.read
        return child

    def is_over(self) -> bool:
        return type(self.inside) is not list

    def score(self) -> float:
        self.read.append(self.path)
        number: float = self.inside
        return number


def leaves_read(search: Callable[[Spot], float], tree: Any, max_to_move: bool = True) -> list[Path]:
    root = Spot(tree, max_to_move)
    search(root)
    return root.read


def proved(node: Spot, read: Collection[Path]) -> Range:
    """The least and the most that a node can be worth, whatever the unread leaves are."""
    low = minimax(node, evaluate=lambda leaf: leaf.inside if leaf.path in read else -inf)
    high = minimax(node, evaluate=lambda leaf: leaf.inside if leaf.path in read else inf)
    return low, high
