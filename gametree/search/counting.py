"""Counting a game's tree without building it: each position once, with its number of paths."""

from collections import Counter
from dataclasses import dataclass

from gametree.games import Position, check_position, final_score, legal_moves, optional
from gametree.language import InputError, say, whole_number
from gametree.search.evaluation import LONGEST_GAME

MOST_COUNTED = 300_000  # positions


@dataclass(frozen=True)
class TreeCount:
    nodes: int
    max_wins: int
    min_wins: int
    draws: int
    positions: int
    up_to_symmetry: int

    @property
    def games(self) -> int:
        return self.max_wins + self.min_wins + self.draws

    def __repr__(self) -> str:
        return say("search.tree_count", games=self.games, **vars(self))


def representative(position: Position) -> Position:
    """One and the same position for all the turned and mirrored forms of a board."""
    symmetries = optional(position, "symmetries")
    return min(symmetries(), key=str) if symmetries else position


def count_levels(
    position: Position, depth: int | None = None, most: int = MOST_COUNTED
) -> list[Counter[Position]]:
    """For each depth, the positions there and how many nodes show each.

    Raises InputError past `most` positions.
    """
    check_position(position)
    last = None if depth is None else whole_number("depth", depth, least=0)
    levels = [Counter([position])]
    seen = 1
    while len(levels) - 1 != last:
        level: Counter[Position] = Counter()
        for parent, paths in levels[-1].items():
            for move in legal_moves(parent):
                level[parent.play(move)] += paths
            if seen + len(level) > most or len(levels) > LONGEST_GAME:
                raise InputError(say("search.too_large", most=most))
        if not level:
            break
        levels.append(level)
        seen += len(level)
    return levels


def count_tree(position: Position, depth: int | None = None) -> TreeCount:
    """Count the tree below `position`, to the end of the game or down to `depth`.

    The result has `.nodes`, `.games`, `.max_wins`, `.min_wins`, `.draws`, `.positions` and
    `.up_to_symmetry`. Raises InputError past 300,000 different positions.
    """
    paths: Counter[Position] = sum(count_levels(position, depth), Counter())
    ends = [(final_score(end), count) for end, count in paths.items() if end.is_over()]
    return TreeCount(
        nodes=paths.total(),
        max_wins=sum(count for score, count in ends if score > 0),
        min_wins=sum(count for score, count in ends if score < 0),
        draws=sum(count for score, count in ends if score == 0),
        positions=len(paths),
        up_to_symmetry=len({representative(position) for position in paths}),
    )
