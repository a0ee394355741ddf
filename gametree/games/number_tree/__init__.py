"""The path game: two players walk down a tree to a numbered leaf."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import Any, Self

from gametree.games.number_tree.node import TreeNode, node_place
from gametree.games.number_tree.reading import read_tree
from gametree.games.number_tree.sides import LIKE_CHANCE, side_in
from gametree.games.number_tree.text import is_name
from gametree.games.position import Traits, is_numbered, nodes
from gametree.language import InputError, number_text, quoted, say


class NumberTree:
    """A tree from text such as "[[3,5],[2,9]]" or "A(B(3,5), C(2,9))", or from nested lists.

    A named node may have an estimate, for a search that stops there: "A(B=2(7,5), C=4(1,9))".
    Sides alternate unless they are written out, as in "max(chance(3,9), chance(1/4:4, 3/4:8))".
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
    def has_chance(self) -> bool:
        """Whether there is a chance node, here or below."""
        return self._node.has_chance

    @property
    def alternates(self) -> bool:
        """Whether MAX and MIN simply take turns, so that `to_list()` says it all."""
        return not self.has_chance and _alternates(self._node)

    def odds(self) -> dict[int, Fraction]:
        """At a chance node, the probability of each move; elsewhere, nothing."""
        children = enumerate(self._node.children if self._node.side == "chance" else (), 1)
        return {move: child.odds or Fraction(0) for move, child in children}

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
        child._node = children[move - 1]
        child._max_to_move = _is_max(child._node, self._node, self._max_to_move)
        return child

    def is_over(self) -> bool:
        return not self._node.children

    def score(self) -> float:
        if self._node.value is None:
            raise InputError(say("games.no_score_yet"))
        return self._node.value

    def estimate(self) -> float:
        """The number typed for a search that stops at this node: the 2 in "B=2(7,5)"."""
        if self._node.estimate is None and self._node.value is None:
            raise InputError(say("search.tree_needs_evaluate"))
        return self.score() if self._node.estimate is None else self._node.estimate

    @property
    def has_estimate(self) -> bool:
        return self._node.estimate is not None

    def to_list(self) -> Any:
        """The tree as nested lists; a single leaf is its number. Sides and odds are left out."""
        return self.score() if self.is_over() else [self.play(m).to_list() for m in self.moves()]

    def typed_form(self) -> str:
        return str(self)

    def with_leaves(self, change: Callable[[float], float], path: tuple[int, ...] = ()) -> Self:
        """A copy in which each leaf at or below `path` has the number that `change` gives."""

        def changed(node: TreeNode) -> TreeNode:
            if node.value is not None:
                return replace(node, value=change(node.value))
            return replace(node, children=tuple(map(changed, node.children)))

        return type(self)(self._node.edited(path, changed), self.root)

    def with_order(self, path: tuple[int, ...], moves: list[int]) -> Self:
        """A copy in which the node at `path` has its children in the order of `moves`."""

        def reorder(node: TreeNode) -> TreeNode:
            return replace(node, children=tuple(node.children[move - 1] for move in moves))

        return type(self)(self._node.edited(path, reorder), self.root)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, NumberTree):
            return NotImplemented
        return self._max_to_move == other._max_to_move and self._inside() == other._inside()

    def __hash__(self) -> int:
        return hash(self._inside())

    def _inside(self) -> object:
        """The node without what ties it to its parent."""
        return self._node.children or self._node.value, self._node.estimate

    def __str__(self) -> str:
        return _text(self._node, None if self.alternates else self._max_to_move)

    def __repr__(self) -> str:
        is_clear = self._max_to_move and (self.alternates or not self.name)
        side = "" if is_clear else f', root="{self.root}"'
        return f'NumberTree("{self}"{side})'


def refuse_chance_by_another_name(tree: NumberTree) -> None:
    """Where chance is expected, coin(3,9) must not pass for a player's node that has a name.

    A word that stands on several nodes says what kind they are, and so is refused too.
    """
    seen = set()
    for path, node in nodes(tree):
        word = node.name.casefold()
        if node.is_over() or side_in(word):
            continue
        if LIKE_CHANCE.fullmatch(word) or (len(word) > 2 and word in seen):
            place = node_place(path)
            raise InputError(say("trees.other_chance", text=quoted(node.name), place=place))
        seen.add(word)


def _is_max(child: TreeNode, parent: TreeNode, parent_is_max: bool) -> bool:
    """Whose turn it is at a child. At a chance node, it is whose turn would come next."""
    if child.side in ("max", "min"):
        return child.side == "max"
    return parent_is_max if parent.side == "chance" else not parent_is_max


def _alternates(node: TreeNode) -> bool:
    return all(not child.side and _alternates(child) for child in node.children)


def _number(number: float) -> str:
    return (number_text(number) if isinstance(number, int) else repr(number)).replace("−", "-")


def _text(node: TreeNode, is_max: bool | None) -> str:
    """Text that reads back as the same tree. With `is_max`, the sides are written out."""
    name = node.name if is_name(node.name) else ""  # a dict's key, such as 1, may be anything
    if node.value is not None:
        return f"{name}={_number(node.value)}" if name else _number(node.value)
    if node.estimate is not None:
        name += f"={_number(node.estimate)}"
    if is_max is not None and not name:
        name = node.side or ("max" if is_max else "min")
    shows_odds = len({child.odds for child in node.children}) > 1
    inside = ",".join(
        f"{child.odds}:" * shows_odds
        + _text(child, None if is_max is None else _is_max(child, node, is_max))
        for child in node.children
    )
    return f"{name}({inside})" if name else f"[{inside}]"
