"""`best_move` and `solve`: the one door to whichever engine suits the game."""

import math

from gametree.engines.exact import Solution, Solver
from gametree.engines.lookahead import look_ahead
from gametree.games import Move, Position, check_position
from gametree.language import InputError, quoted, say, whole_number
from gametree.search.evaluation import Evaluate, usual_estimate


def solve(position: Position) -> Solution:
    """The exact result: `.value` for MAX, `.plies` to the end, and the `.move` to play."""
    check_position(position)
    return Solver().solve(position)


def best_move(
    position: Position,
    depth: int | None = None,
    seconds: float | None = None,
    evaluate: Evaluate | None = None,
) -> Move:
    """The move to play: the quickest win, else the best value, else the slowest loss.

    With `depth` or `seconds` the search stops there and uses `evaluate` to guess the rest.
    """
    check_unfinished(position)
    if depth is not None:
        depth = whole_number("depth", depth, least=1)
    if seconds is not None:
        check_seconds(seconds)
    if depth is None and seconds is None:
        return solve(position).move
    return look_ahead(position, depth, seconds, usual_estimate if evaluate is None else evaluate)


def check_unfinished(position: Position) -> None:
    check_position(position)
    if position.is_over():
        raise InputError(say("search.no_move_to_choose"))


def check_seconds(seconds: object) -> None:
    if isinstance(seconds, bool) or not isinstance(seconds, int | float):
        raise InputError(say("search.seconds", given=quoted(seconds)))
    if not 0 < seconds < math.inf:
        raise InputError(say("search.seconds", given=quoted(seconds)))
