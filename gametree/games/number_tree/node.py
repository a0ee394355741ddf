"""A number tree's nodes, and its limits."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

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
