"""`best_move` and `solve`: the one door to whichever engine suits the game."""

from functools import singledispatch

from gametree.engines.engine import Engine, check_request
from gametree.engines.four.engine import FourEngine
from gametree.engines.solver import Solution
from gametree.engines.tic_tac_toe import TicTacToeEngine
from gametree.games import FourInARow, Move, Position, TicTacToe, check_no_chance
from gametree.language import whole_number
from gametree.search.evaluation import Evaluate, check_evaluate


@singledispatch
def engine_for(position: Position) -> Engine:
    """A new engine for a position's game. A game with an engine of its own registers it here."""
    return Engine()


engine_for.register(FourInARow, lambda _: FourEngine())
engine_for.register(TicTacToe, lambda _: TicTacToeEngine())


def solve(position: Position, nodes: int | None = None) -> Solution:
    """The exact result: `.value` for MAX, `.plies` to the end, and the `.move` to play.

    It never guesses: past its budget of `nodes` it raises an InputError that says so.
    """
    check_no_chance(position)
    budget = None if nodes is None else whole_number("nodes", nodes, least=1)
    return engine_for(position).solve(position, budget)


def best_move(
    position: Position,
    depth: int | None = None,
    seconds: float | None = None,
    evaluate: Evaluate | None = None,
) -> Move:
    """The move to play: the quickest win, else the best value, else the slowest loss.

    The search stops at `depth` or after `seconds`; with neither, it solves the game if it can.
    Wherever it stops short of the end, `evaluate(position)` or the game's own estimate guesses.
    Raises InputError for a finished game, a bad argument, or a search too large to finish.
    """
    check_request(position, depth, seconds)
    return engine_for(position).best_move(position, depth, seconds, check_evaluate(evaluate))
