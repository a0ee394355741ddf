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
_TOPS = {column: bit(column, ROWS) for column in range(1, COLUMNS + 1)}


def has_four(stones: int) -> bool:
    for shift in (1, 7, 6, 8):  # up, across and the two diagonals
        pairs = stones & (stones >> shift)
        if pairs & (pairs >> 2 * shift):
            return True
    return False


class FourInARow:
    """The position after the given columns, such as "4453". Columns count from 1."""

    __slots__ = ("_first", "_history", "_result", "_second")

    def __init__(self, moves: str | int | Sequence[int] = "") -> None:
        self._first, self._second, self._history, self._result = 0, 0, "", 0
        for turn, column in enumerate(read_columns(moves), 1):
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
        first, second = self._first, self._second
        taken = first | second
        if taken & _TOPS[move]:
            raise InputError(say("games.column_full", move=move))
        # Adding a column's bottom bit carries up to its first free cell.
        stone = (taken + bit(int(move), 1)) & ~taken
        after = object.__new__(type(self))
        after._history = self._history + str(move)
        if self.max_to_move:
            after._first, after._second = first | stone, second
            after._result = 1 if has_four(first | stone) else 0
        else:
            after._first, after._second = first, second | stone
            after._result = -1 if has_four(second | stone) else 0
        return after

    def is_over(self) -> bool:
        return self._result != 0 or len(self._history) == COLUMNS * ROWS

    def score(self) -> int:
        if not self.is_over():
            raise InputError(say("games.no_score_yet"))
        return self._result

    def cell(self, column: int, row: int) -> str:
        """The stone there: "X" (first player), "O" or ".". Row 1 is the lowest."""
        if not is_numbered(column, COLUMNS) or not is_numbered(row, ROWS):
            raise InputError(say("games.no_such_cell", column=quoted(column), row=quoted(row)))
        here = bit(column, row)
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
