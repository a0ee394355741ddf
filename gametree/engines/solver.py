"""Solving a small game outright, each position once."""

from dataclasses import dataclass
from math import inf

from gametree.games import Move, Position, final_score, legal_moves
from gametree.language import InputError, say
from gametree.search.evaluation import LONGEST_GAME
from gametree.search.limits import OutOfBudget

MOST_POSITIONS = 200_000


@dataclass(frozen=True)
class Solution:
    """What happens under best play. It is always exact."""

    value: float  # for MAX
    plies: int  # moves to the end, if the winner hurries and the loser holds out
    move: Move | None  # the first move of that line; None once the game is over


def preference(solution: Solution, for_max: bool) -> tuple[float, int]:
    """Greater is better for that side: the value first, then a quick win or a slow loss."""
    mine = solution.value if for_max else -solution.value
    return mine, -solution.plies if mine > 0 else solution.plies if mine < 0 else 0


class Solver:
    """Minimax with a memory. Nothing is pruned, so no bound can pass for a value."""

    def __init__(self, most_nodes: float = inf) -> None:
        self.nodes = 0
        self.most_nodes = most_nodes
        self._known: dict[Position, Solution] = {}

    def solve(self, position: Position, level: int = 0) -> Solution:
        self.nodes += 1
        if self.nodes > self.most_nodes:
            raise OutOfBudget(say("four.too_hard_to_solve", most=self.most_nodes))
        if position.is_over():
            return Solution(final_score(position), 0, None)
        if (known := self._known.get(position)) is not None:
            return known
        if len(self._known) >= MOST_POSITIONS:
            raise OutOfBudget(say("search.too_large_to_solve", most=MOST_POSITIONS))
        if level >= LONGEST_GAME:
            raise InputError(say("search.endless", most=LONGEST_GAME))
        options = self.solve_moves(position, level).values()
        best = max(options, key=lambda option: preference(option, position.max_to_move))
        self._known[position] = best
        return best

    def solve_moves(self, position: Position, level: int = 0) -> dict[Move, Solution]:
        """What each move leads to; `plies` counts the move itself."""
        options = {}
        for move in legal_moves(position):
            after = self.solve(position.play(move), level + 1)
            options[move] = Solution(after.value, after.plies + 1, move)
        return options
