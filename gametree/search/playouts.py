"""Playouts: choosing their moves by chance, and counting their results."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from gametree.games import Move, NumberTree, Position
from gametree.language import InputError, say

LONGEST_PLAYOUT = 2_000  # moves


def random_move(position: Any, rng: Random, improved: bool) -> Move:
    """Any legal move. An improved playout takes a win and blocks a loss."""
    choices = sensible_moves(position) if improved else position.moves()
    if not choices:
        raise InputError(say("search.no_moves", position=repr(position)))
    return rng.choice(choices)


def winning_moves(position: Position, for_max: bool) -> list[Move]:
    """The moves that end the game at once with a win for that side."""
    sign = 1 if for_max else -1
    after = {move: position.play(move) for move in position.moves()}
    return [move for move, end in after.items() if end.is_over() and sign * end.score() > 0]


@lru_cache(maxsize=20_000)  # in a small game the same positions come up in every playout
def sensible_moves(position: Position) -> Sequence[Move]:
    """The winning moves, or else those that leave the opponent the fewest wins in one move."""
    mine = position.max_to_move
    if wins := winning_moves(position, mine):
        return wins
    dangers = {move: len(winning_moves(position.play(move), not mine)) for move in position.moves()}
    least = min(dangers.values(), default=0)
    return [move for move, danger in dangers.items() if danger == least]


def win_share(score: float) -> float:
    """How much of a win a final score is for MAX. A draw is half of one."""
    return 1.0 if score > 0 else 0.0 if score < 0 else 0.5


def scoring(position: Position) -> Callable[[float], float]:
    """`win_share`; but a number tree has no winner, so its leaves are ranked from 0 to 1."""
    if not isinstance(position, NumberTree):
        return win_share
    scores, waiting = set(), [position]
    while waiting:
        node = waiting.pop()
        waiting += [node.play(move) for move in node.moves()]
        if node.is_over():
            scores.add(node.score())
    if len(scores) == 1:
        return win_share
    return {
        score: rank / (len(scores) - 1) for rank, score in enumerate(sorted(scores))
    }.__getitem__
