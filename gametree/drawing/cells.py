"""Where moves land on a drawn board, and what its two sides and its moves are called."""

from gametree.games import FourInARow, Move, Position, TicTacToe
from gametree.games.four_in_a_row import COLUMNS, ROWS
from gametree.language import say


def grid_of(position: Position) -> tuple[int, int] | None:
    """The board's columns and rows; None for a game that is drawn as text."""
    if isinstance(position, TicTacToe):
        return 3, 3
    return (COLUMNS, ROWS) if isinstance(position, FourInARow) else None


def cell_of(position: Position, move: Move) -> int | None:
    """The cell that a move would fill, counted row by row from 0 at the top left."""
    if isinstance(position, FourInARow):
        return (ROWS - 1 - position.history.count(str(move))) * COLUMNS + int(move) - 1
    return move - 1 if isinstance(position, TicTacToe) else None


def side_name(position: Position, is_max: bool) -> str:
    if isinstance(position, TicTacToe):
        return "X" if is_max else "O"
    if isinstance(position, FourInARow):
        return "●" if is_max else "○"
    return "MAX" if is_max else "MIN"


def move_kind(position: Position) -> str:
    if isinstance(position, TicTacToe):
        return "square"
    return "column" if isinstance(position, FourInARow) else "move"


def move_name(position: Position, *moves: Move) -> str:
    """Such as "square 5", or for several moves "square 1, 3 or 7"."""
    listed = str(moves[-1])
    if len(moves) > 1:
        listed = say("board.or", others=", ".join(map(str, moves[:-1])), last=listed)
    return say(f"board.{move_kind(position)}", move=listed)


def wins_text(wins: float) -> str:
    """3½ rather than 3.5: it is shorter, and shows that the half is a draw."""
    if wins % 1 == 0.5:
        return f"{int(wins) or ''}½"
    return f"{round(wins, 1):g}"
