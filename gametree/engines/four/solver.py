"""The exact result of a four-in-a-row position.

A score here is for the side to move, and says how soon the game is won: 1 for a win with
the player's last stone, 2 with the last but one, and so on; 0 for a draw; the negative of
that for a loss. The solver asks only yes-or-no questions, "is the score at least this?",
which prune far more than asking for the score itself.
"""

from gametree.engines.exact import Solution
from gametree.engines.four.engine import CENTRE_FIRST
from gametree.engines.four.table import Table
from gametree.games import FourInARow
from gametree.games.four_in_a_row import (
    BOARD,
    BOTTOM_ROW,
    CELLS,
    COLUMN_BITS,
    playable_cells,
    winning_cells,
)
from gametree.language import say
from gametree.search.limits import OutOfBudget

SOLVER_NODES = 2_000_000
MOST_ENTRIES = 1_000_000
_ORDER = [COLUMN_BITS[column] for column in CENTRE_FIRST]


class FourSolver:
    """Solves positions until `nodes` passes `most_nodes`, then raises OutOfBudget."""

    def __init__(self, most_nodes: int = SOLVER_NODES) -> None:
        self.nodes, self.most_nodes = 0, most_nodes
        self._next_check = 0
        self._seen: Table[tuple[int, int]] = Table(MOST_ENTRIES)

    def solve(self, position: FourInARow) -> Solution:
        if position.is_over():
            return Solution(position.score(), 0, None)
        score = self.score(position)
        move = next(
            column
            for column in CENTRE_FIRST
            if column in position.moves() and self._keeps(position.play(column), score)
        )
        empty = CELLS - len(position.history)
        if score == 0:
            return Solution(0, empty, move)
        plies = 2 * ((empty + 1) // 2 - score) + 1 if score > 0 else 2 * (empty // 2 + score + 1)
        return Solution(1 if (score > 0) == position.max_to_move else -1, plies, move)

    def score(self, position: FourInARow) -> int:
        least, most = _limits(position)
        while least < most:
            middle = (least + most) // 2
            middle = min(middle, -(-least // 2)) if middle <= 0 else max(middle, most // 2)
            goal = middle + 1
            bound = self._ask(position, goal)
            least, most = (bound, most) if bound >= goal else (least, bound)
        return least

    def _keeps(self, after: FourInARow, score: int) -> bool:
        """Whether the move that led to `after` earns the mover this score."""
        least, most = _limits(after)
        return most <= -score or (least <= -score and self._ask(after, 1 - score) <= -score)

    def _ask(self, position: FourInARow, goal: int) -> int:
        mine, theirs = position.bitboards[:: 1 if position.max_to_move else -1]
        empty = CELLS - len(position.history)
        self._next_check = 0
        return self._search(mine, mine | theirs, winning_cells(theirs), empty, goal)

    def _search(self, mine: int, taken: int, their_wins: int, empty: int, goal: int) -> int:
        self.nodes += 1
        if self.nodes > self._next_check:
            self._check_limits()
        playable = (taken + BOTTOM_ROW) & BOARD
        if blocks := playable & their_wins:
            playable = 0 if blocks & (blocks - 1) else blocks
        playable &= ~(their_wins >> 1)
        if not playable:
            return -(empty // 2)
        if empty <= 2:
            return 0
        level, key = self._seen.levels[empty], mine + taken
        least, most = level.get(key) or (1 - empty // 2, (empty - 1) // 2)
        if least >= goal:
            return least
        if most < goal:
            return most
        options = []
        for rank, column in enumerate(_ORDER):
            if stone := playable & column:
                wins = winning_cells(mine | stone) & ~taken
                options.append((-wins.bit_count(), rank, stone, wins))
        options.sort()
        best = -CELLS
        for _, _, stone, wins in options:
            value = -self._search(mine ^ taken, taken | stone, wins, empty - 1, 1 - goal)
            if value >= goal:
                level[key] = value, most
                return value
            best = max(best, value)
        level[key] = least, best
        return best

    def _check_limits(self) -> None:
        if self.nodes > self.most_nodes:
            raise OutOfBudget(say("four.too_hard_to_solve", most=self.most_nodes))
        self._next_check = min(self.nodes + 4096, self.most_nodes)
        self._seen.trim()


def _limits(position: FourInARow) -> tuple[int, int]:
    """The least and the most that the score can be, seen at a glance."""
    empty = CELLS - len(position.history)
    if position.is_over():
        score = -(empty // 2 + 1) if position.score() else 0
        return score, score
    mine, theirs = position.bitboards[:: 1 if position.max_to_move else -1]
    if winning_cells(mine) & playable_cells(mine | theirs):
        return (empty + 1) // 2, (empty + 1) // 2
    return -(empty // 2), (empty - 1) // 2
