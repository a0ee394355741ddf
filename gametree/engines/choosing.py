"""`best_move`, `solve` and `move_outcomes`: the one door to whichever engine suits the game."""

import math
from contextlib import suppress
from dataclasses import dataclass

from gametree.engines.exact import Solution, Solver
from gametree.engines.four import FourSolver, analyse
from gametree.engines.lookahead import check_request, look_ahead, move_values
from gametree.games import FourInARow, Move, NumberTree, Position, check_position
from gametree.language import InputError, say, whole_number
from gametree.search.evaluation import Evaluate, usual_estimate
from gametree.search.limits import LONGEST_GAME, Budget, OutOfBudget

# Budgets for answers that someone is waiting for. They count nodes, not seconds, so that
# every computer gives the same answer.
QUICK_SOLVE = 40_000
QUICK_SEARCH = 250_000
QUICK_DEPTH = 8
FEWEST_STONES_TO_SOLVE = 8  # on an emptier board the quick solver would only waste its time


@dataclass(frozen=True)
class Outcome:
    """What a move leads to, for MAX."""

    value: float  # the final score under best play if `exact`; else the evaluation's guess
    exact: bool
    plies: int | None = None  # if `exact`, the moves to the end, counting this one


class _BudgetedSolver(Solver):
    def __init__(self, most_nodes: int) -> None:
        super().__init__()
        self._nodes, self._most_nodes = 0, most_nodes

    def solve(self, position: Position, level: int = 0) -> Solution:
        self._nodes += 1
        if self._nodes > self._most_nodes:
            raise OutOfBudget(say("four.too_hard_to_solve", most=self._most_nodes))
        return super().solve(position, level)


def solve(position: Position, nodes: int | None = None) -> Solution:
    """The exact result: `.value` for MAX, `.plies` to the end, and the `.move` to play.

    It never guesses: past its budget of `nodes` it raises an error that says so.
    """
    check_position(position)
    if nodes is not None:
        nodes = whole_number("nodes", nodes, least=1)
    if isinstance(position, FourInARow):
        solver = FourSolver() if nodes is None else FourSolver(nodes)
        if (
            nodes is None and len(position.history) < 2
        ):  # so far past the budget that it need not try
            raise OutOfBudget(say("four.too_hard_to_solve", most=solver.most_nodes))
        return solver.solve(position)
    return (Solver() if nodes is None else _BudgetedSolver(nodes)).solve(position)


def best_move(
    position: Position,
    depth: int | None = None,
    seconds: float | None = None,
    evaluate: Evaluate | None = None,
) -> Move:
    """The move to play: the quickest win, else the best value, else the slowest loss.

    With `depth` or `seconds` the search stops there and uses `evaluate` to guess the rest.
    With neither, a small game is solved, and four in a row takes about a second.
    """
    check_request(position, depth, seconds)
    if isinstance(position, FourInARow):
        return _best_column(position, depth, seconds, evaluate)
    if depth is None and seconds is None:
        return solve(position).move
    return look_ahead(position, depth, seconds, usual_estimate if evaluate is None else evaluate)


def _best_column(
    position: FourInARow, depth: int | None, seconds: float | None, evaluate: Evaluate | None
) -> Move:
    if depth is not None or evaluate is not None:  # the caller wants to see just that search
        return analyse(position, depth, seconds, evaluate).move
    if seconds is not None:
        return analyse(position, seconds=seconds, book=True).move
    if len(position.history) >= FEWEST_STONES_TO_SOLVE:
        with suppress(OutOfBudget):
            return solve(position, QUICK_SOLVE).move
    return analyse(position, nodes=QUICK_SEARCH, book=True).move


def move_outcomes(position: Position) -> dict[Move, Outcome]:
    """What each legal move leads to: exact where that is quick to prove, else an estimate.

    It takes about a second at most, and no value is a mere bound.
    """
    check_position(position)
    if isinstance(position, FourInARow):
        solver = FourSolver()
        return {move: _column_outcome(position.play(move), solver) for move in position.moves()}
    if position.is_over():
        return {}
    # A number tree has no estimates to fall back on, and its size is limited already.
    exact = Solver() if isinstance(position, NumberTree) else _BudgetedSolver(QUICK_SOLVE)
    try:
        solved = exact.solve_moves(position)
    except InputError:  # too many positions, or a game that can go on for ever
        return {move: Outcome(value, False) for move, value in _estimates(position).items()}
    return {move: Outcome(end.value, True, end.plies) for move, end in solved.items()}


def _column_outcome(after: FourInARow, solver: FourSolver) -> Outcome:
    if after.is_over() or len(after.history) >= FEWEST_STONES_TO_SOLVE:
        solver.most_nodes = solver.nodes + QUICK_SOLVE // 4
        with suppress(OutOfBudget):
            end = solver.solve(after)
            return Outcome(end.value, True, end.plies + 1)
    report = analyse(after, QUICK_DEPTH - 1)
    if report.plies is None:
        return Outcome(report.value, False)
    return Outcome(int(math.copysign(1, report.value)), True, report.plies + 1)


def _estimates(position: Position) -> dict[Move, float]:
    values, budget = move_values(position, 1, usual_estimate), Budget(QUICK_SOLVE)
    with suppress(OutOfBudget):
        for depth in range(2, LONGEST_GAME):
            values = move_values(position, depth, usual_estimate, budget)
    return values
