"""Playouts: choosing their moves by chance, and counting their results."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

from gametree.games import Move, Position, final_score, leaf_scores, legal_moves, optional, traits
from gametree.language import InputError, say

LONGEST_PLAYOUT = 2_000  # moves

Playout = tuple[float, list[Move]]  # the final score for MAX, and the moves that led to it


def winning_moves(position: Position, for_max: bool) -> list[Move]:
    """The moves that end the game at once with a win for that side."""
    sign = 1 if for_max else -1
    after = {move: position.play(move) for move in legal_moves(position)}
    return [move for move, end in after.items() if end.is_over() and sign * end.score() > 0]


@lru_cache(maxsize=20_000)  # in a small game the same positions come up in every playout
def sensible_moves(position: Position) -> Sequence[Move]:
    """The winning moves, or else those that leave the opponent the fewest wins in one move."""
    mine = position.max_to_move
    if wins := winning_moves(position, mine):
        return wins
    dangers = {
        move: len(winning_moves(position.play(move), not mine)) for move in legal_moves(position)
    }
    least = min(dangers.values(), default=0)
    return [move for move, danger in dangers.items() if danger == least]


def simulate(position: Position, rng: Random, improved: bool) -> Playout:
    """Play one game to its end by chance. An improved playout takes a win and blocks a loss."""
    moves: list[Move] = []
    while not position.is_over():
        if len(moves) == LONGEST_PLAYOUT:
            raise InputError(say("monte_carlo.endless", most=LONGEST_PLAYOUT))
        moves.append(rng.choice(sensible_moves(position) if improved else legal_moves(position)))
        position = position.play(moves[-1])
    return final_score(position), moves


def simulate_quickly(position: Position, rng: Random, improved: bool) -> Playout:
    """Use the game's own `playout` if it has one: the same idea, with no moves kept to show."""
    own = optional(position, "playout")
    return (own(rng, improved), []) if own else simulate(position, rng, improved)


def win_share(score: float) -> float:
    """How much of a win a final score is for MAX. A draw is half of one."""
    return 1.0 if score > 0 else 0.0 if score < 0 else 0.5


def scoring(position: Position) -> Callable[[float], float]:
    """`win_share`; but a number tree has no winner, so its leaves are ranked from 0 to 1."""
    scores = sorted(set(leaf_scores(position))) if traits(position).is_tree else []
    if len(scores) < 2:
        return win_share
    return {score: rank / (len(scores) - 1) for rank, score in enumerate(scores)}.__getitem__
