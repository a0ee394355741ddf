"""The computer opponents that the board offers."""

from functools import lru_cache
from typing import Any

from gametree.engines.choosing import best_move
from gametree.games import FourInARow, Move, Position, TicTacToe


def levels_for(position: Position) -> dict[str, int | None]:
    """Each level, with its depth if it has a fixed one. Four in a row has no perfect level."""
    if isinstance(position, FourInARow):
        return {"random": None, "easy": 2, "medium": 4, "hard": None}
    return {"random": None, "easy": 1, "medium": 2, "perfect": None}


@lru_cache(maxsize=20_000)  # a lesson's page holds every answer, for each of its boards
def looked_ahead(position: Any, depth: int | None) -> list[Move]:
    """The move that the search finds, and its mirror images, so that games vary."""
    move = best_move(position, depth)
    if not isinstance(position, TicTacToe | FourInARow):
        return [move]
    images = position.play(move).symmetries()
    return [other for other in position.moves() if position.play(other) in images]
