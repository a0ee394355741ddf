"""A number tree's nodes, and its limits."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction

from gametree.language import InputError, say

MOST_TYPED_NODES = 100_000
MOST_LEVELS = 100
MOST_BYTES = 2_000_000


@dataclass(frozen=True, slots=True)
class TreeNode:
    """A leaf has a value; any other node has children. Names are only labels."""

    value: float | None
    children: tuple["TreeNode", ...] = ()
    name: str = field(default="", compare=False)
    side: str = ""  # "chance"; or "max" or "min" where the sides do not simply alternate
    odds: Fraction | None = None  # of coming here from a chance node
    has_chance: bool = field(default=False, compare=False)  # here or below
    estimate: float | None = None  # of a node with children, for a search that stops at it

    def edited(
        self, path: tuple[int, ...], change: Callable[["TreeNode"], "TreeNode"]
    ) -> "TreeNode":
        if not path:
            return change(self)
        children = list(self.children)
        children[path[0] - 1] = children[path[0] - 1].edited(path[1:], change)
        return replace(self, children=tuple(children))


def check_size(nodes: int, level: int) -> None:
    if nodes > MOST_TYPED_NODES:
        raise InputError(say("trees.too_many_nodes", most=MOST_TYPED_NODES))
    if level > MOST_LEVELS:
        raise InputError(say("trees.too_deep", most=MOST_LEVELS))


def node_place(path: tuple[int, ...]) -> str:
    """Where a node is, for an error's sentence."""
    if not path:
        return say("trees.place_root")
    return say("trees.place_path", path="-".join(map(str, path)))
