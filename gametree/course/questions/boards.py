"""Boards for questions: given in a question file, or reached by random moves."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from gametree.games import FourInARow, Position, TicTacToe
from gametree.games.board import side_name
from gametree.games.position import AnyPosition

GAMES: dict[str, Any] = {"board": TicTacToe, "columns": FourInARow}  # by their keys


def board_in(keys: Mapping[str, Any]) -> Position | None:
    """The board in a question file's keys or in a question's data, if there is one."""
    return next((game(keys[key]) for key, game in GAMES.items() if key in keys), None)


def board_data(keys: Mapping[str, Any]) -> dict[str, str]:
    return {key: game(keys[key]).typed_form() for key, game in GAMES.items() if key in keys}


def marks(position: Position) -> dict[str, str]:
    """What the side to move and the other side are called, as their pieces are drawn."""
    mine = position.max_to_move
    return {"me": side_name(position, mine), "other": side_name(position, not mine)}


def reach(
    start: AnyPosition, moves: int, rng: Random, wanted: Callable[[AnyPosition], bool]
) -> AnyPosition:
    """A position of the wanted kind, after this many random moves."""
    while True:
        position = start
        for _ in range(moves):
            if not position.is_over():
                position = position.play(rng.choice(position.moves()))
        if not position.is_over() and wanted(position):
            return position
