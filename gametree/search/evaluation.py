"""Evaluation functions: guesses, for MAX, at positions where a search has to stop."""

import math
import sys
from collections.abc import Callable
from numbers import Real
from typing import Any, cast

from gametree.games import FourInARow, NumberTree, Position, TicTacToe
from gametree.games.tic_tac_toe import LINES
from gametree.language import InputError, quoted, say
from gametree.search.line_weights import USUAL_WEIGHTS, LineWeights

Evaluate = Callable[[Any], float]


def final_score(position: Position) -> float:
    """No guess at all: for a search that goes to the end of the game."""
    return position.score()


def open_lines(board: TicTacToe) -> int:
    """Nilsson's guess: the lines still open to X, minus the lines still open to O."""
    if not isinstance(board, TicTacToe):
        raise InputError(say("search.only_tic_tac_toe", given=quoted(repr(board))))
    lines = [[board.squares[square - 1] for square in line] for line in LINES]
    return sum("O" not in line for line in lines) - sum("X" not in line for line in lines)


def usual_estimate(position: Position) -> float:
    """The guess that is used when none is given. A game that we do not know counts as even."""
    if isinstance(position, TicTacToe):
        return open_lines(position)
    if isinstance(position, FourInARow):
        return USUAL_WEIGHTS(position)
    if isinstance(position, NumberTree):
        raise InputError(say("search.tree_needs_evaluate"))
    return 0


def check_evaluate(given: object) -> None:
    if given is LineWeights:
        raise InputError(say("search.weights_need_brackets"))
    if not callable(given):
        raise InputError(say("search.evaluate_not_function", given=quoted(given)))


def with_results(estimate: Evaluate) -> Evaluate:
    """Make a finished game outrank any estimate: a win is ∞, a loss is −∞ and a draw is 0.

    A number tree has no winner, so its leaves keep their numbers.
    """
    check_evaluate(estimate)

    def evaluate(position: Position) -> float:
        if position.is_over():
            score = position.score()
            return score if score == 0 or isinstance(position, NumberTree) else score * math.inf
        guess: Any = estimate(position)
        if not isinstance(guess, int | float | Real) or guess != guess:
            given, where = quoted(guess), quoted(repr(position), 60)
            raise InputError(say("search.estimate_not_number", given=given, position=where))
        return max(-sys.float_info.max, min(cast(float, guess), sys.float_info.max))

    return evaluate
