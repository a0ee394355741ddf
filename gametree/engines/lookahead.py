"""Choosing a move in any game by looking a limited way ahead."""

import math
import time

from gametree.games import Move, NumberTree, Position, check_unfinished
from gametree.language import InputError, quoted, say, whole_number
from gametree.search import textbook
from gametree.search.evaluation import Evaluate, check_evaluate, with_results
from gametree.search.limits import LONGEST_GAME, Budget, OutOfBudget, run_within


def check_seconds(seconds: object) -> None:
    if isinstance(seconds, bool) or not isinstance(seconds, int | float):
        raise InputError(say("search.seconds", given=quoted(seconds)))
    if not 0 < seconds < math.inf:
        raise InputError(say("search.seconds", given=quoted(seconds)))


def check_request(position: Position, depth: int | None, seconds: float | None) -> None:
    """Refuse a request for a move in a finished game, or under a limit that makes no sense."""
    check_unfinished(position)
    if depth is not None:
        whole_number("depth", depth, least=1)
    if seconds is not None:
        check_seconds(seconds)


def move_values(
    position: Position, depth: int, evaluate: Evaluate, budget: Budget | None = None
) -> dict[Move, float]:
    """Each move's value for MAX. Each gets a search of its own, so none is a mere bound."""
    judge, budget = with_results(evaluate), budget or Budget()
    return {
        move: run_within(budget, textbook.alphabeta, position.play(move), depth - 1, judge)
        for move in position.moves()
    }


def look_ahead(
    position: Position, depth: int | None, seconds: float | None, evaluate: Evaluate
) -> Move:
    """Search one move deep, then two, and so on, until the depth or the time runs out.

    The first depth that shows a win shows the quickest win. When every move turns out
    to lose, the choice of the depth before is the slowest loss.
    """
    check_evaluate(evaluate)
    sign = 1 if position.max_to_move else -1
    budget = Budget() if seconds is None else Budget(math.inf, time.perf_counter() + seconds)
    last = min(depth or LONGEST_GAME, LONGEST_GAME)
    guesses = 0

    def counted(node: Position) -> float:
        nonlocal guesses
        guesses += 1
        return evaluate(node)

    choice = next(iter(position.moves()))
    # A number tree has no estimates of its own for the depths on the way.
    for level in range(last if isinstance(position, NumberTree) else 1, last + 1):
        guesses = 0
        try:
            values = move_values(position, level, counted, Budget() if level == 1 else budget)
        except OutOfBudget:
            if seconds is None:
                raise
            break
        best = max(values, key=lambda move: sign * values[move])
        if sign * values[best] == -math.inf:
            break
        choice = best
        if sign * values[best] == math.inf or guesses == 0:
            break
    return choice
