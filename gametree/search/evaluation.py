"""Scoring the positions where a search stops: finished games, and estimates of the rest."""

import math
import sys
from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import Any

from gametree.games import (
    LineWeights,
    Position,
    final_score,
    has_chance,
    legal_moves,
    optional,
    traits,
)
from gametree.games.position import fault
from gametree.language import InputError, is_number, quoted, say

LONGEST_GAME = 200  # moves; well inside Python's limit on recursion
PROBES = 40  # random games, to learn about a game before searching it

Evaluate = Callable[[Any], float]


def usual_estimate(position: Position) -> float:
    """The game's own `estimate()`. A game that has none counts as even."""
    if estimate := optional(position, "estimate"):
        guess: float = estimate()
        if not _is_estimate(guess):
            raise fault(position, "estimate", guess)
        return guess
    return 0


def _is_estimate(guess: object) -> bool:
    return is_number(guess) or isinstance(guess, bool)


def check_evaluate(given: Any) -> Evaluate:
    """The function that a user gave, or the usual one for None."""
    if given is LineWeights:
        raise InputError(say("search.weights_need_brackets"))
    if given is not None and not callable(given):
        raise InputError(say("search.evaluate_not_function", given=quoted(given)))
    evaluate: Evaluate = usual_estimate if given is None else given
    return evaluate


def probe_games(start: Position, depth: float) -> Iterator[tuple[list[int], Position]]:
    """Some random games, always the same: the number of choices at each move, and the end."""
    rng = Random(0)
    for _ in range(PROBES):
        here = start
        choices = list[int]()
        while len(choices) < min(depth, LONGEST_GAME) and (moves := legal_moves(here)):
            choices.append(len(moves))
            here = here.play(rng.choice(moves))
        yield choices, here


def is_scored_in_points(start: Position) -> bool:
    """Whether the game says so, or else shows it by ending in wins of different sizes."""
    if has_chance(start):  # ∞ has no average
        return True
    if (declared := traits(start).scored_in_points) is not None:
        return declared
    ends = (end for _, end in probe_games(start, math.inf) if end.is_over())
    return len({abs(final_score(end)) for end in ends} - {0}) > 1


def with_results(estimate: Evaluate, start: Position) -> Evaluate:
    """Score any position of a search from `start`, finished or not.

    A win is ∞ and a loss is −∞, so that they outrank any estimate. In a game that is scored
    in points, that would make all wins equal; there the scores keep their numbers.
    """
    keeps_numbers = cache(lambda: is_scored_in_points(start))

    def evaluate(position: Position) -> float:
        if position.is_over():
            score = final_score(position)
            return score if score == 0 or keeps_numbers() else score * math.inf
        guess = estimate(position)
        if not _is_estimate(guess):
            given = quoted(guess)
            where = quoted(repr(position), 60)
            raise InputError(say("search.estimate_not_number", given=given, position=where))
        return max(-sys.float_info.max, min(guess, sys.float_info.max))

    return evaluate
