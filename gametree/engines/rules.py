"""Rules of thumb for tic-tac-toe. Each gives the squares that it allows: none, one or several."""

from collections.abc import Callable
from functools import cache

from gametree.games import TicTacToe
from gametree.games.tic_tac_toe import LINES

CORNERS = (1, 3, 7, 9)
EDGES = (2, 4, 6, 8)
CENTRE = 5


def _sides(board: TicTacToe) -> tuple[str, str]:
    """The mark of the side to move, then the opponent's."""
    return ("X", "O") if board.max_to_move else ("O", "X")


def _marked(squares: str, square: int, mark: str) -> str:
    return squares[: square - 1] + mark + squares[square:]


@cache
def _threats(squares: str, mark: str) -> frozenset[int]:
    """The empty squares that would complete a line for this mark."""
    return frozenset(
        square
        for line in LINES
        for square in line
        if squares[square - 1] == "." and [squares[each - 1] for each in line].count(mark) == 2
    )


def _forks(squares: str, mark: str) -> list[int]:
    """The empty squares that would leave this mark two ways to win."""
    empty = [square for square in range(1, 10) if squares[square - 1] == "."]
    return [square for square in empty if len(_threats(_marked(squares, square, mark), mark)) > 1]


def win(board: TicTacToe) -> list[int]:
    return sorted(_threats(board.squares, _sides(board)[0]))


def block(board: TicTacToe) -> list[int]:
    return sorted(_threats(board.squares, _sides(board)[1]))


def fork(board: TicTacToe) -> list[int]:
    return _forks(board.squares, _sides(board)[0])


def take_fork_square(board: TicTacToe) -> list[int]:
    """The obvious way to stop a fork. It fails when the opponent has two such squares."""
    return _forks(board.squares, _sides(board)[1])


def stop_fork(board: TicTacToe) -> list[int]:
    """If the opponent could fork: leave no fork, or make a threat whose forced reply is none."""
    mine, theirs = _sides(board)

    def is_safe(square: int) -> bool:
        after = _marked(board.squares, square, mine)
        forks = set(_forks(after, theirs))
        forced = _threats(after, mine)
        return not (forks & forced if forced else forks)

    return list(filter(is_safe, board.moves())) if take_fork_square(board) else []


def centre(board: TicTacToe) -> list[int]:
    return [square for square in board.moves() if square == CENTRE]


def opposite_corner(board: TicTacToe) -> list[int]:
    theirs = _sides(board)[1]
    return [square for square in corner(board) if board.squares[9 - square] == theirs]


def corner(board: TicTacToe) -> list[int]:
    return [square for square in board.moves() if square in CORNERS]


def edge(board: TicTacToe) -> list[int]:
    return [square for square in board.moves() if square in EDGES]


RULES: dict[str, Callable[[TicTacToe], list[int]]] = {
    rule.__name__: rule
    for rule in (
        *(win, block, fork, stop_fork, take_fork_square),
        *(centre, opposite_corner, corner, edge),
    )
}
