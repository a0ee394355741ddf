"""The games, behind one protocol, and reading them from text."""

from gametree.games.four_in_a_row import FourInARow
from gametree.games.number_tree import NumberTree
from gametree.games.position import Move, Path, Position, check_position, check_unfinished, follow
from gametree.games.tic_tac_toe import TicTacToe

__all__ = [
    "FourInARow",
    "Move",
    "NumberTree",
    "Path",
    "Position",
    "TicTacToe",
    "check_position",
    "check_unfinished",
    "follow",
]
