"""The rules of four in a row, on seven columns and six rows. The first player is MAX."""

import random
import re
from collections.abc import Sequence
from typing import Self

from gametree.games.four_in_a_row import bits
from gametree.games.four_in_a_row.bits import CELL_BITS, COLUMN_BITS, COLUMNS, ROWS, Cell, has_four
from gametree.games.four_in_a_row.weights import USUAL_WEIGHTS
from gametree.games.position import Traits, is_numbered
from gametree.language import InputError, quoted, say
from gametree.language.typed import board_text

_TOPS = {column: CELL_BITS[column, ROWS] for column in COLUMN_BITS}


def _read_columns(typed: str | int | Sequence[int]) -> list[int | str]:
    """The columns in "4453", "4, 4, 5, 3" and their like. What is no digit stays text."""
    text = board_text(typed)
    # Between commas, "12" is a column that does not exist rather than two moves.
    pattern = r"\d+|\S" if "," in text or isinstance(typed, list | tuple) else r"\S"
    marks = re.findall(pattern, re.sub(r"[,;/|→>]|(?<=\d)-", " ", text))
    return [int(mark) if re.fullmatch("[0-9]", mark) else mark for mark in marks]


class FourInARow:
    """The position after the given columns, such as "4453". Columns count from 1.

    Raises InputError, with the move's number, for a column that cannot be played.
    """

    traits = Traits(("●", "○"), "column", pieces={"X": "●", "O": "○"}, scored_in_points=False)

    __slots__ = ("_first", "_history", "_result", "_second")

    def __init__(self, moves: str | int | Sequence[int] = "") -> None:
        self._first = 0
        self._second = 0
        self._history = ""
        self._result = 0
        typed = moves.history if isinstance(moves, FourInARow) else moves
        for turn, column in enumerate(_read_columns(typed), 1):
            try:
                after = self.play(column)  # type: ignore[arg-type]
            except InputError as error:
                raise InputError(say("games.at_move", turn=turn, problem=str(error))) from None
            self._first, self._second = after.bitboards
            self._history = after._history
            self._result = after._result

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
        stone = bits.playable_cells(self._first | self._second) & COLUMN_BITS[move]
        if not stone:
            raise InputError(say("games.column_full", move=move))
        return self._with_stone(stone)

    def _with_stone(self, stone: int) -> Self:
        """`play` without its checks, for the engine, which makes only legal moves."""
        first = self._first
        second = self._second
        after = object.__new__(type(self))
        after._history = self._history + "1234567"[stone.bit_length() // (ROWS + 1)]
        if self.max_to_move:
            after._first = first | stone
            after._second = second
            after._result = 1 if has_four(first | stone) else 0
        else:
            after._first = first
            after._second = second | stone
            after._result = -1 if has_four(second | stone) else 0
        return after

    def is_over(self) -> bool:
        return self._result != 0 or len(self._history) == bits.CELLS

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
        return sign * (bits.careful_game if improved else bits.random_game)(mine, theirs, rng)

    def cell(self, column: int, row: int) -> str:
        """The stone there: "X" (first player), "O" or ".". Row 1 is the lowest."""
        # A student's evaluation asks this hundreds of times a position, so plain ints go first.
        here = CELL_BITS.get((column, row)) if type(column) is type(row) is int else None
        if here is None:
            if not is_numbered(column, COLUMNS) or not is_numbered(row, ROWS):
                raise InputError(say("games.no_such_cell", column=quoted(column), row=quoted(row)))
            here = CELL_BITS[column, row]
        return "X" if self._first & here else "O" if self._second & here else "."

    def winning_line(self) -> tuple[Cell, ...]:
        """The cells of a completed line, or ()."""
        stones = self._first if self._result > 0 else self._second
        for line in bits.LINES if self._result else ():
            if all(stones & CELL_BITS[cell] for cell in line):
                return line
        return ()

    def rows(self) -> list[str]:
        cells = [["."] * COLUMNS for _ in range(ROWS)]
        for turn, digit in enumerate(self._history):
            cells[ROWS - 1 - self._history.count(digit, 0, turn)][int(digit) - 1] = "XO"[turn % 2]
        return ["".join(row) for row in cells]

    def move_at(self, row: int, column: int) -> int | None:
        return column + 1 if 0 <= row < ROWS and column + 1 in self.moves() else None

    def estimate(self) -> float:
        return USUAL_WEIGHTS(self)

    def winning_cells(self) -> list[tuple[int, int]]:
        return [(ROWS - row, column - 1) for column, row in self.winning_line()]

    def typed_form(self) -> str:
        return self._history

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
        return "\n".join(self.rows())

    def __repr__(self) -> str:
        return f'FourInARow("{self._history}")'
