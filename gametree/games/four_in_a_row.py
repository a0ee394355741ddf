"""The rules of four in a row, on seven columns and six rows. The first player is MAX.

Each player's stones are the bits of one integer. The spare bit above each column keeps
a line from running off one column into the next:

    .  .  .  .  .  .  .
    5 12 19 26 33 40 47
    4 11 18 25 32 39 46
    3 10 17 24 31 38 45
    2  9 16 23 30 37 44
    1  8 15 22 29 36 43
    0  7 14 21 28 35 42
"""

import random
from collections.abc import Sequence
from typing import Self

from gametree.games.board_text import at_move, read_columns
from gametree.games.position import is_numbered
from gametree.language import InputError, quoted, say

COLUMNS = 7
ROWS = 6

Cell = tuple[int, int]  # column and row, from 1 at the bottom left


def bit(column: int, row: int) -> int:
    return 1 << ((column - 1) * (ROWS + 1) + row - 1)


LINES: tuple[tuple[Cell, ...], ...] = tuple(
    tuple((column + across * step, row + up * step) for step in range(4))
    for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    for column in range(1, COLUMNS + 1 - 3 * across)
    for row in range(1, ROWS + 1)
    if 1 <= row + 3 * up <= ROWS
)
_BITS = {(c, r): bit(c, r) for c in range(1, COLUMNS + 1) for r in range(1, ROWS + 1)}
_TOPS = {column: bit(column, ROWS) for column in range(1, COLUMNS + 1)}

CELLS = COLUMNS * ROWS
BOARD = sum(_BITS.values())
BOTTOM_ROW = sum(bit(column, 1) for column in _TOPS)
COLUMN_BITS = {column: 2 * top - bit(column, 1) for column, top in _TOPS.items()}


def has_four(stones: int) -> bool:
    for shift in (1, 7, 6, 8):  # up, across and the two diagonals
        pairs = stones & (stones >> shift)
        if pairs & (pairs >> 2 * shift):
            return True
    return False


def winning_cells(stones: int) -> int:
    """The cells where one more stone would complete a line. Some may be taken already."""
    cells = (stones & (stones << 1) & (stones << 2)) << 1  # on top of three
    for shift in (7, 6, 8):
        # A gap with two stones on one side needs a third beyond them, or on its other side.
        before, after = stones << shift, stones >> shift
        cells |= (stones & before) << shift & (after | before << 2 * shift)
        cells |= (stones & after) >> shift & (before | after >> 2 * shift)
    return cells & BOARD


def playable_cells(taken: int) -> int:
    """The lowest free cell of each column: adding its bottom bit carries up to there."""
    return (taken + BOTTOM_ROW) & BOARD


def safe_cells(playable: int, their_wins: int) -> int:
    """The playable cells after which the opponent cannot win at once."""
    if blocks := playable & their_wins:
        playable = 0 if blocks & (blocks - 1) else blocks  # two threats cannot both be blocked
    return playable ^ (playable & their_wins >> 1)  # never right under a winning cell


def _one_by_one(cells: int) -> list[int]:
    return [cell for column in COLUMN_BITS.values() if (cell := cells & column)]


def _random_game(mine: int, theirs: int, rng: random.Random) -> int:
    """1, 0 or −1 for the side that moves first."""
    sign, choices = 1, _one_by_one(playable_cells(mine | theirs))
    while choices:
        index = int(rng.random() * len(choices))
        stone = choices[index]
        if has_four(mine | stone):
            return sign
        if stone << 1 & BOARD:
            choices[index] = stone << 1
        else:
            del choices[index]
        mine, theirs, sign = theirs, mine | stone, -sign
    return 0


def _careful_game(mine: int, theirs: int, rng: random.Random) -> int:
    """The same, among the moves that do not lose at once."""
    if winning_cells(mine) & playable_cells(mine | theirs):
        return 1
    sign = 1
    while playable := playable_cells(mine | theirs):
        safe = safe_cells(playable, winning_cells(theirs))
        if not safe:
            return -sign
        mine, theirs, sign = theirs, mine | rng.choice(_one_by_one(safe)), -sign
    return 0


class FourInARow:
    """The position after the given columns, such as "4453". Columns count from 1."""

    __slots__ = ("_first", "_history", "_result", "_second")

    def __init__(self, moves: str | int | Sequence[int] = "") -> None:
        self._first, self._second, self._history, self._result = 0, 0, "", 0
        typed = moves.history if isinstance(moves, FourInARow) else moves
        for turn, column in enumerate(read_columns(typed), 1):
            try:
                after = self.play(column)
            except InputError as error:
                raise InputError(at_move(turn, str(error))) from None
            self._first, self._second = after.bitboards
            self._history, self._result = after._history, after._result

    @property
    def max_to_move(self) -> bool:
        return len(self._history) % 2 == 0

    @property
    def bitboards(self) -> tuple[int, int]:
        """The first player's stones and the second player's."""
        return self._first, self._second

    @property
    def history(self) -> str:
        """The columns played so far."""
        return self._history

    def moves(self) -> list[int]:
        taken = self._first | self._second
        return [] if self._result else [c for c, top in _TOPS.items() if not taken & top]

    def play(self, move: int) -> Self:
        if not is_numbered(move, COLUMNS):
            raise InputError(say("games.no_such_column", move=quoted(move)))
        if self.is_over():
            raise InputError(say("games.game_over"))
        stone = playable_cells(self._first | self._second) & COLUMN_BITS[move]
        if not stone:
            raise InputError(say("games.column_full", move=move))
        return self._with_stone(stone)

    def _with_stone(self, stone: int) -> Self:
        """`play` without its checks, for the engine, which makes only legal moves."""
        first, second = self._first, self._second
        after = object.__new__(type(self))
        after._history = self._history + "1234567"[stone.bit_length() // (ROWS + 1)]
        if self.max_to_move:
            after._first, after._second = first | stone, second
            after._result = 1 if has_four(first | stone) else 0
        else:
            after._first, after._second = first, second | stone
            after._result = -1 if has_four(second | stone) else 0
        return after

    def is_over(self) -> bool:
        return self._result != 0 or len(self._history) == CELLS

    def score(self) -> int:
        if not self.is_over():
            raise InputError(say("games.no_score_yet"))
        return self._result

    def playout(self, rng: random.Random, improved: bool = False) -> float:
        """The score for MAX after random moves to the end of the game.

        When `improved`, a player takes a win, and otherwise leaves the opponent none.
        """
        if self.is_over():
            return self._result
        sign = 1 if self.max_to_move else -1
        mine, theirs = self.bitboards[::sign]
        return sign * (_careful_game if improved else _random_game)(mine, theirs, rng)

    def cell(self, column: int, row: int) -> str:
        """The stone there: "X" (first player), "O" or ".". Row 1 is the lowest."""
        # A student's evaluation asks this hundreds of times a position, so plain ints go first.
        here = _BITS.get((column, row)) if type(column) is type(row) is int else None
        if here is None:
            if not is_numbered(column, COLUMNS) or not is_numbered(row, ROWS):
                raise InputError(say("games.no_such_cell", column=quoted(column), row=quoted(row)))
            here = _BITS[column, row]
        return "X" if self._first & here else "O" if self._second & here else "."

    def winning_line(self) -> tuple[Cell, ...]:
        """The cells of a completed line, or ()."""
        stones = self._first if self._result > 0 else self._second
        for line in LINES if self._result else ():
            if all(stones & bit(*cell) for cell in line):
                return line
        return ()

    def symmetries(self) -> list[Self]:
        """This position and its mirror image."""
        return [self, type(self)([COLUMNS + 1 - int(column) for column in self._history])]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, FourInARow):
            return NotImplemented
        return self._first == other._first and self._second == other._second

    def __hash__(self) -> int:
        return hash((self._first, self._second))

    def __str__(self) -> str:
        return "\n".join(
            "".join(self.cell(column, row) for column in range(1, COLUMNS + 1))
            for row in range(ROWS, 0, -1)
        )

    def __repr__(self) -> str:
        return f'FourInARow("{self._history}")'
