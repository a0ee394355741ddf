"""The engine for four in a row: the book, the solver or the fast search, as suits the position."""

import math
from contextlib import suppress
from typing import ClassVar

from gametree.engines.engine import QUICK_NODES, Engine, Outcome
from gametree.engines.four.analysis import analyse
from gametree.engines.four.book import look_up
from gametree.engines.four.solver import SOLVER_NODES, FourSolver
from gametree.engines.solver import Solution
from gametree.games import FourInARow, Move
from gametree.language import say
from gametree.search.evaluation import Evaluate, usual_estimate
from gametree.search.limits import OutOfBudget

QUICK_SEARCH = 250_000  # nodes
QUICK_DEPTH = 8
FEWEST_STONES_TO_SOLVE = 8  # on an emptier board the quick solver would only waste its time


class FourEngine(Engine):
    levels: ClassVar[dict[str, int | None]] = {"easy": 2, "medium": 4, "hard": None}

    def solve(self, position: FourInARow, nodes: int | None) -> Solution:
        if nodes is None and len(position.history) < 2:  # so far past the budget, it need not try
            raise OutOfBudget(say("four.too_hard_to_solve", most=SOLVER_NODES))
        return FourSolver(nodes or SOLVER_NODES).solve(position)

    def best_move(
        self, position: FourInARow, depth: int | None, seconds: float | None, evaluate: Evaluate
    ) -> Move:
        if depth is not None or evaluate is not usual_estimate:  # just that search is wanted
            return analyse(position, depth, seconds, evaluate).move
        if entry := look_up(position):
            return entry.move
        if seconds is not None:
            return analyse(position, seconds=seconds).move
        with suppress(OutOfBudget):
            return self.solve(position, QUICK_NODES).move
        return analyse(position, nodes=QUICK_SEARCH).move

    def perfect_moves(self, position: FourInARow) -> list[Move]:
        return [self.solve(position, None).move]  # the solver refuses what it cannot prove

    def outcomes(self, position: FourInARow) -> dict[Move, Outcome]:
        solver = FourSolver()
        return {move: _outcome(position.play(move), solver) for move in position.moves()}


def _outcome(after: FourInARow, solver: FourSolver) -> Outcome:
    if after.is_over() or len(after.history) >= FEWEST_STONES_TO_SOLVE:
        solver.most_nodes = solver.nodes + QUICK_NODES // 4
        with suppress(OutOfBudget):
            end = solver.solve(after)
            return Outcome(end.value, True, end.plies + 1)
    report = analyse(after, QUICK_DEPTH - 1)
    if report.plies is None:
        return Outcome(report.value, False)
    return Outcome(int(math.copysign(1, report.value)), True, report.plies + 1)
