"""Tic-tac-toe. X is MAX, and the squares are numbered

1 2 3
4 5 6
7 8 9
"""

from collections.abc import Sequence
from functools import cache
from typing import Self

from gametree.games.position import Traits, is_numbered
from gametree.games.tic_tac_toe.text import read_squares
from gametree.language import InputError, one_of, quoted, say

LINES = ((1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7), (2, 5, 8), (3, 6, 9), (1, 5, 9), (3, 5, 7))
_QUARTER_TURN = (6, 3, 0, 7, 4, 1, 8, 5, 2)
_MIRROR = (2, 1, 0, 5, 4, 3, 8, 7, 6)


def _winners(squares: str) -> set[str]:
    return {
        squares[a - 1]
        for a, b, c in LINES
        if squares[a - 1] == squares[b - 1] == squares[c - 1] != "."
    }


@cache  # there are few boards, and searches meet each one again and again
def _result_and_moves(squares: str) -> tuple[int, tuple[int, ...]]:
    if winners := _winners(squares):
        return (1 if "X" in winners else -1), ()
    return 0, tuple(square for square, mark in enumerate(squares, 1) if mark == ".")


def _x_moves_next(squares: str, first: str | None) -> bool:
    """Whose turn it is. A board that no game could reach is refused."""
    crosses = squares.count("X")
    noughts = squares.count("O")
    winners = _winners(squares)
    if len(winners) == 2:
        raise InputError(say("games.both_won"))
    if first is None:
        first = "O" if noughts > crosses or (noughts == crosses and "X" in winners) else "X"
    lead = crosses - noughts if first == "X" else noughts - crosses
    if lead not in (0, 1):
        mark = "X" if crosses > noughts else "O"
        raise InputError(say("games.moved_too_often", mark=mark, x=crosses, o=noughts))
    x_to_move = (first == "X") == (lead == 0)
    if ("X" if x_to_move else "O") in winners:
        raise InputError(say("games.moved_after_win", winner=winners.pop()))
    return x_to_move


class TicTacToe:
    """A board such as "X.O/.X./...". X began, unless the marks or `first` say that O did.

    Raises InputError for a board that cannot be read, or that no game could reach.
    """

    traits = Traits(sides=("X", "O"), move_word="square", scored_in_points=False)

    __slots__ = ("_moves", "_result", "_squares", "_x_to_move")

    def __init__(self, board: str | Sequence[object] = ".........", first: str | None = None):
        if isinstance(board, TicTacToe) and first is None:  # its marks may not show whose turn
            first = "X" if (board.squares.count(".") % 2 == 1) == board.max_to_move else "O"
        squares = read_squares(board)
        first = None if first is None else one_of("first", first, ("X", "O"))
        self._squares = squares
        self._x_to_move = _x_moves_next(squares, first)
        self._result, self._moves = _result_and_moves(squares)

    def _with(self, squares: str, x_to_move: bool) -> Self:
        other = object.__new__(type(self))
        other._squares = squares
        other._x_to_move = x_to_move
        other._result, other._moves = _result_and_moves(squares)
        return other

    @property
    def max_to_move(self) -> bool:
        return self._x_to_move

    @property
    def squares(self) -> str:
        """Nine characters, row by row: "X", "O" or "."."""
        return self._squares

    def moves(self) -> list[int]:
        return list(self._moves)

    def play(self, move: int) -> Self:
        if not is_numbered(move, 9):
            raise InputError(say("games.no_such_square", move=quoted(move)))
        if move not in self._moves:
            raise InputError(
                say("games.square_taken" if self._moves else "games.game_over", move=move)
            )
        mark = "X" if self._x_to_move else "O"
        squares = self._squares[: move - 1] + mark + self._squares[move:]
        return self._with(squares, not self._x_to_move)

    def is_over(self) -> bool:
        return not self._moves

    def score(self) -> int:
        if self._moves:
            raise InputError(say("games.no_score_yet"))
        return self._result

    def winning_line(self) -> tuple[int, ...]:
        """The squares of a completed line, or ()."""
        for line in LINES if self._result else ():
            if {self._squares[square - 1] for square in line} in ({"X"}, {"O"}):
                return line
        return ()

    def rows(self) -> list[str]:
        return [self._squares[:3], self._squares[3:6], self._squares[6:]]

    def move_at(self, row: int, column: int) -> int | None:
        square = 3 * row + column + 1
        return square if 0 <= column < 3 and square in self._moves else None

    def estimate(self) -> int:
        return open_lines(self)

    def winning_cells(self) -> list[tuple[int, int]]:
        return [divmod(square - 1, 3) for square in self.winning_line()]

    def typed_form(self) -> str:
        return str(self)

    def symmetries(self) -> list[Self]:
        """This board turned and mirrored in all eight ways."""
        boards = [self._squares]
        for order in (_QUARTER_TURN,) * 3 + (_MIRROR,) + (_QUARTER_TURN,) * 3:
            boards.append("".join(boards[-1][index] for index in order))
        return [self._with(squares, self._x_to_move) for squares in boards]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, TicTacToe):
            return NotImplemented
        return self._squares == other._squares and self._x_to_move == other._x_to_move

    def __hash__(self) -> int:
        return hash(self._squares)

    def __str__(self) -> str:
        return "/".join(self.rows())

    def __repr__(self) -> str:
        o_began = self._squares.count("X") == self._squares.count("O") and not self._x_to_move
        return f'TicTacToe("{self}", first="O")' if o_began else f'TicTacToe("{self}")'


def check_tic_tac_toe(given: object, name: str, instead: str) -> TicTacToe:
    """Refuse another game, on behalf of the function `name`."""
    if not isinstance(given, TicTacToe):
        blanks = {"name": name, "given": quoted(repr(given)), "instead": instead}
        raise InputError(say("games.needs_tic_tac_toe", **blanks))
    return given


def open_lines(board: TicTacToe) -> int:
    """Nilsson's estimate of a board: the lines still open to X, minus those still open to O.

    Raises InputError for a position of another game.
    """
    squares = check_tic_tac_toe(board, "open_lines", "gt.LineWeights()").squares
    lines = [[squares[square - 1] for square in line] for line in LINES]
    return sum("O" not in line for line in lines) - sum("X" not in line for line in lines)
