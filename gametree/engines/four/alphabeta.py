"""Alpha-beta on bitboards, to a fixed depth, with speed-ups that never change the value.

Every value here is for the side to move, so one function serves both players (negamax).
With every speed-up off, it enters exactly the nodes that the textbook's alpha-beta does.
"""

import time
from math import inf
from typing import Any

from gametree.engines.four.judges import Judge
from gametree.engines.four.table import TranspositionTable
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

CENTRE_FIRST = (4, 3, 5, 2, 6, 1, 7)
MOST_ENTRIES = 400_000  # in each of the two tables
_CHECK_EVERY = 16  # nodes between looks at the clock; a student's evaluation may be slow


class Interrupted(Exception):
    """The nodes or the time ran out in mid-search."""


class FastSearch:
    """Searches one position, to as many depths as it is asked."""

    def __init__(
        self,
        position: FourInARow,
        judge: Judge,
        centre_first: bool,
        table: bool,
        threats: bool,
    ) -> None:
        self.nodes = 0
        self.most_nodes = inf
        self.deadline = inf
        self._position = position
        self._judge = judge
        self._use_table = table
        self._use_threats = threats
        self._columns = list(CENTRE_FIRST if centre_first else COLUMN_BITS)
        self._next_check = self._next_trim = 0
        # Each entry is the least and the most that a position can be worth at this depth.
        self._seen: TranspositionTable[tuple[float, float]] = TranspositionTable(MOST_ENTRIES)
        # The order to try columns in, led by the one that did best at an earlier depth.
        self._earlier_best: TranspositionTable[tuple[int, ...]] = TranspositionTable(MOST_ENTRIES)
        self._remember_best = False
        self._order = tuple(COLUMN_BITS[column] for column in self._columns)
        self._led_by = {
            first: (first, *(other for other in self._order if other != first))
            for first in self._order
        }

    def rate_columns(self, depth: int, deepening: bool) -> dict[int, tuple[float, bool]]:
        """Each column's value, and whether it is exact or only an upper bound. Best first."""
        position = self._position
        judge = self._judge
        mine, theirs = position.bitboards[:: 1 if position.max_to_move else -1]
        state = judge.start(position)
        empty = CELLS - len(position.history)
        playable = playable_cells(mine | theirs)
        wins = winning_cells(mine)
        self._seen.clear()
        self._remember_best = deepening
        self.nodes += 1
        self._next_check = 0
        ratings = {}
        best = -inf
        leader = None
        for column in self._columns:
            stone = playable & COLUMN_BITS[column]
            if not stone:
                continue
            if best == inf:  # nothing beats a win
                ratings[column] = inf, False
                continue
            if stone & wins or depth == 1:
                self.nodes += 1
                value = inf if stone & wins else judge.rate(state, mine, theirs, stone)
            else:
                after = judge.after(state, mine, theirs, stone)
                value = -self._search(
                    after,
                    theirs,
                    mine | stone,
                    winning_cells(theirs),
                    empty - 1,
                    depth - 1,
                    -inf,
                    -best,
                )
            ratings[column] = value, value > best or value == -inf or depth == 1
            if value > best or leader is None:
                best = value
                leader = column
        assert leader is not None
        if deepening:
            self._columns.sort(key=lambda column: column != leader)
        return {leader: ratings[leader]} | ratings

    def _search(
        self,
        state: Any,
        mine: int,
        theirs: int,
        my_wins: int,
        empty: int,
        depth: int,
        alpha: float,
        beta: float,
    ) -> float:
        """The value if it lies between α and β; otherwise a bound on the side where it lies."""
        self.nodes += 1
        if self.nodes >= self._next_check:
            self._check_limits()
        taken = mine | theirs
        playable = (taken + BOTTOM_ROW) & BOARD
        if my_wins & playable and self._use_threats:
            return inf
        their_wins = 0
        if depth > 1:
            their_wins = winning_cells(theirs)
            if self._use_threats:
                playable = safe_cells(playable, their_wins)
                if not playable:
                    return -inf

        key = taken + mine  # different for every position
        least = -inf
        most = inf
        if self._use_table and (known := self._seen.levels[empty].get(key)):
            least, most = known
            if least >= beta or least == most:
                return least
            if most <= alpha:
                return most

        judge = self._judge
        best = -inf
        best_column = 0
        floor = alpha
        for column in self._earlier_best.levels[empty].get(key, self._order):
            stone = playable & column
            if not stone:
                continue
            if stone & my_wins:
                self.nodes += 1
                value = inf
            elif depth == 1:
                self.nodes += 1
                value = judge.rate(state, mine, theirs, stone)
            else:
                after = judge.after(state, mine, theirs, stone)
                value = -self._search(
                    after, theirs, mine | stone, their_wins, empty - 1, depth - 1, -beta, -alpha
                )
            if value > best:
                best = value
                best_column = column
                if value >= beta:
                    break
                if value > alpha:
                    alpha = value

        if self._use_table:
            self._seen.levels[empty][key] = (
                best if best > floor else least,
                best if best < beta else most,
            )
        if self._remember_best and best > floor:
            self._earlier_best.levels[empty][key] = self._led_by[best_column]
        return best

    def _check_limits(self) -> None:
        if self.nodes > self.most_nodes or time.perf_counter() > self.deadline:
            raise Interrupted
        self._next_check = self.nodes + _CHECK_EVERY
        if self.nodes >= self._next_trim:
            self._next_trim = self.nodes + 4096
            self._seen.trim()
            self._earlier_best.trim()
