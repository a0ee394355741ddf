"""The path game: two players walk down a tree to a numbered leaf."""

from typing import Any, Self

from gametree.games.number_tree.node import TreeNode
from gametree.games.number_tree.reading import read_tree
from gametree.games.number_tree.text import is_name
from gametree.games.position import Traits, is_numbered
from gametree.language import InputError, number_text, quoted, say


class NumberTree:
    """A tree from text such as "[[3,5],[2,9]]" or "A(B(3,5), C(2,9))", or from nested lists.

    `root` is "max" (the default) or "min". With `branching`, a flat row of leaves
    becomes a tree in which every node has that many children.
    Raises InputError, with the place, for a tree that cannot be read or is too large.
    """

    traits = Traits(scored_in_points=True, is_tree=True)

    __slots__ = ("_max_to_move", "_node")
    _node: TreeNode

    def __init__(self, tree: object, root: str | None = None, branching: int | None = None):
        if isinstance(tree, NumberTree):
            root = root or tree.root
            tree = tree._node
        self._node, self._max_to_move = read_tree(tree, root, branching)

    @property
    def max_to_move(self) -> bool:
        return self._max_to_move

    @property
    def root(self) -> str:
        """The side to move here: "max" or "min"."""
        return "max" if self._max_to_move else "min"

    @property
    def name(self) -> str:
        """The name typed for this node, or ""."""
        return self._node.name

    def moves(self) -> list[int]:
        return list(range(1, len(self._node.children) + 1))

    def play(self, move: int) -> Self:
        children = self._node.children
        if not children:
            raise InputError(say("games.game_over"))
        if not is_numbered(move, len(children)):
            raise InputError(say("games.no_such_child", move=quoted(move), count=len(children)))
        child = object.__new__(type(self))
        child._node, child._max_to_move = children[move - 1], not self._max_to_move
        return child

    def is_over(self) -> bool:
        return not self._node.children

    def score(self) -> float:
        if self._node.value is None:
            raise InputError(say("games.no_score_yet"))
        return self._node.value

    def to_list(self) -> Any:
        """The tree as nested lists; a single leaf is its number."""
        return self.score() if self.is_over() else [self.play(m).to_list() for m in self.moves()]

    def typed_form(self) -> str:
        return str(self)

    def with_leaf(self, path: tuple[int, ...], value: float) -> Self:
        """A copy in which the leaf at `path` has another number."""
        changed = self._node.edited(path, lambda leaf: TreeNode(value, (), leaf.name))
        return type(self)(changed, self.root)

    def with_order(self, path: tuple[int, ...], moves: list[int]) -> Self:
        """A copy in which the node at `path` has its children in the order of `moves`."""

        def reorder(node: TreeNode) -> TreeNode:
            return TreeNode(None, tuple(node.children[move - 1] for move in moves), node.name)

        return type(self)(self._node.edited(path, reorder), self.root)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, NumberTree):
            return NotImplemented
        return self._max_to_move == other._max_to_move and self._node == other._node

    def __hash__(self) -> int:
        return hash(self._node)

    def __str__(self) -> str:
        return _text(self._node)

    def __repr__(self) -> str:
        side = "" if self._max_to_move else ', root="min"'
        return f'NumberTree("{self}"{side})'


def _text(node: TreeNode) -> str:
    """Text that reads back as the same tree."""
    name = node.name if is_name(node.name) else ""  # a dict's key, such as 1, may be anything
    if node.value is not None:
        number = number_text(node.value) if isinstance(node.value, int) else repr(node.value)
        number = number.replace("−", "-")
        return f"{name}={number}" if name else number
    inside = ",".join(_text(child) for child in node.children)
    return f"{name}({inside})" if name else f"[{inside}]"
