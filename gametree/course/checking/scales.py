"""How a function counts a finished game: as score() does, or on a scale of its own."""

from collections.abc import Callable
from functools import cache

from gametree.games import NumberTree, Position, leaf_scores, side_at
from gametree.search.nested_lists import Lists

SMALL_SCORE = 20  # a scale is made for wins and losses, so it is tried on small whole scores only
DEEPEST = 8  # of the trees that are tried


def _lone_leaf(score: float, level: int, root: str) -> NumberTree:
    """A tree with no choices in it, whose one leaf lies `level` moves down."""
    return NumberTree(f"{'[' * level}{score}{']' * level}", root)


def has_small_scores(position: Position) -> bool:
    return all(abs(x) <= SMALL_SCORE and x % 1 == 0 for x in leaf_scores(position))


class Scale:
    """Learnt from trees with no choices, by asking `value_of(tree)`.

    is_movers: its result is for the side to move. Only a function that is told the side may do so.
    is_own: it counts a win as, say, 10 less the depth, but keeps every sign and their order.
    """

    def __init__(self, value_of: Callable[[NumberTree], float | None], knows_side: bool) -> None:
        self._value_of = cache(lambda *leaf: value_of(_lone_leaf(*leaf)))
        self.is_movers = knows_side and all(
            (self._value_of(1, level, "max") or 0) > 0 > (self._value_of(1, level, "min") or 0)
            for level in (1, 2)
        )
        differs = any(self.number(s, n, "max") != s for s in (1, -1, 2) for n in (1, 2))
        self.is_own = differs and all(map(self._keeps_order, range(1, DEEPEST + 1)))

    def for_max(self, value: float | None, side: str) -> float | None:
        return -value if value and self.is_movers and side == "min" else value

    def number(self, score: float, level: int, root: str) -> float:
        """What the function makes of this score, for MAX; the score itself if it fails."""
        value = self.for_max(self._value_of(score, level, root), root)
        return score if value is None else value

    def _keeps_order(self, level: int) -> bool:
        scores = (-SMALL_SCORE, -2, -1, 0, 1, 2, SMALL_SCORE)
        rows = [[self.number(s, level, root) for s in scores] for root in ("max", "min")]
        # A start such as ±1 in place of ±∞ is no scale: it shows in one side's results only.
        return rows[0][1:-1] == rows[1][1:-1] and all(
            row[2] < row[3] == 0 < row[4] and row == sorted(row) for row in rows
        )

    def counted(self, root: Position, leaf: Position, level: int) -> float:
        """What a leaf that lies `level` moves below the root counts as."""
        return self.number(leaf.score(), level, side_at(root)) if self.is_own else leaf.score()

    def scored(self, position: Position) -> Position:
        """The position's tree with the function's own numbers at its leaves."""

        def lists(node: Position, level: int) -> Lists:
            if node.is_over():
                return self.counted(position, node, level)
            return [lists(node.play(move), level + 1) for move in node.moves()]

        return NumberTree(lists(position, 0), side_at(position)) if self.is_own else position
