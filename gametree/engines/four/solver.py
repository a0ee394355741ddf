"""The exact result of a four-in-a-row position.

A score here is for the side to move, and says how soon the game is won: 1 for a win with
the player's last stone, 2 with the last but one, and so on; 0 for a draw; the negative of
that for a loss. The solver asks only yes-or-no questions, "is the score at least this?",
which prune far more than asking for the score itself.
"""

from functools import lru_cache

from gametree.engines.four.alphabeta import CENTRE_FIRST
from gametree.engines.four.follow_up import first_player_limit, second_player_limit
from gametree.engines.four.table import TranspositionTable
from gametree.engines.solver import Solution
from gametree.games import FourInARow
from gametree.games.four_in_a_row.bits import (
    BOARD,
    BOTTOM_ROW,
    CELLS,
    COLUMN_BITS,
    playable_cells,
    safe_cells,
    winning_cells,
)
from gametree.language import say
from gametree.search.limits import OutOfBudget

SOLVER_NODES = 1_000_000  # three times what the hardest of Pons's test positions needs
MOST_ENTRIES = 500_000
_COLUMNS = [(7 - place, COLUMN_BITS[column]) for place, column in enumerate(CENTRE_FIRST)]


class FourSolver:
    """Solves positions until `nodes` passes `most_nodes`, then raises OutOfBudget."""

    def __init__(self, most_nodes: int = SOLVER_NODES) -> None:
        self.nodes = 0
        self.most_nodes = most_nodes
        self._next_check = 0
        self._seen = TranspositionTable[tuple[int, int]](MOST_ENTRIES)  # least and most scores
        self._levels = self._seen.levels
        self._winning_cells = lru_cache(maxsize=1 << 15)(winning_cells)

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
            # Ask about quick endings first: those questions need only a shallow search.
            if most >= -least:
                goal = most - (most - max(least, 0)) // 3
            else:
                goal = least + 1 + (min(most, 0) - least) // 3
            bound = self._ask(position, goal)
            least, most = (bound, most) if bound >= goal else (least, bound)
        return least

    def _keeps(self, after: FourInARow, score: int) -> bool:
        """Whether the move that led to `after` earns the mover this score."""
        least, most = _limits(after)
        return most <= -score or (least <= -score and self._ask(after, 1 - score) <= -score)

    def _ask(self, position: FourInARow, goal: int) -> int:
        mine, theirs = position.bitboards[:: 1 if position.max_to_move else -1]
        taken = mine | theirs
        empty = CELLS - len(position.history)
        their_wins = winning_cells(theirs) & ~taken
        safe = safe_cells(playable_cells(taken), their_wins)
        self._next_check = 0
        return self._search(mine, taken, their_wins, safe, empty, goal) if safe else -(empty // 2)

    def _search(
        self, mine: int, taken: int, their_wins: int, safe: int, empty: int, goal: int
    ) -> int:
        """A lower bound on the score if that reaches `goal`; otherwise an upper bound.

        The side to move cannot win at once, and has `safe` moves that do not lose at once.
        """
        self.nodes += 1
        if self.nodes > self._next_check:
            self._check_limits()
        if empty <= 2:
            return 0
        seen = self._levels[empty]
        key = mine + taken
        soonest = (empty - 1) // 2
        least, most = seen.get(key) or (1 - empty // 2, soonest)
        if least >= goal:
            return least
        if most < goal:
            return most

        theirs = mine ^ taken
        vacant = BOARD ^ taken
        playable = (taken + BOTTOM_ROW) & BOARD
        if goal >= 0:
            if empty % 2:
                limit = second_player_limit(mine, their_wins, playable, vacant ^ playable)
            else:
                limit = first_player_limit(mine, theirs, their_wins, playable, vacant ^ playable)
            if limit is not None and limit < goal:
                return limit

        # Glance at every move before searching any: one of them may settle the question.
        options = []
        seen_next = self._levels[empty - 1]
        next_key = theirs + taken
        for centrality, column in _COLUMNS:
            if stone := safe & column:
                if (known := seen_next.get(next_key + stone)) and -known[1] >= goal:
                    return -known[1]
                replies = (playable + stone) & BOARD
                if my_wins := self._winning_cells(mine | stone) & vacant:
                    replies = safe_cells(replies, my_wins)
                    if not replies:
                        return soonest
                options.append((my_wins.bit_count() * 8 + centrality, stone, my_wins, replies))
        if goal >= soonest:
            return soonest - 1

        options.sort(reverse=True)  # the move that leaves the most threats, then the centre
        best = -CELLS
        for _, stone, my_wins, replies in options:
            value = -self._search(theirs, taken | stone, my_wins, replies, empty - 1, 1 - goal)
            if value >= goal:
                seen[key] = value, most
                return value
            if value > best:
                best = value
        seen[key] = least, best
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
