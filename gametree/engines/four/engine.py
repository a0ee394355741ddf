"""The engine for four in a row: the book, the solver or the fast search, as suits the position."""

import math
from contextlib import suppress
from typing import ClassVar

from gametree.engines.engine import QUICK_NODES, Choice, Engine, Outcome, ScoredLine
from gametree.engines.four.analysis import analyse
from gametree.engines.four.book import look_up
from gametree.engines.four.report import Report
from gametree.engines.four.solver import SOLVER_NODES, FourSolver
from gametree.engines.solver import Solution
from gametree.games import FourInARow, LineWeights, Move
from gametree.games.four_in_a_row.bits import CELLS, ROWS
from gametree.games.four_in_a_row.weights import USUAL_WEIGHTS
from gametree.search.evaluation import Evaluate, usual_estimate
from gametree.search.limits import OutOfBudget

QUICK_SEARCH = 250_000  # nodes
QUICK_DEPTH = 8
GLANCE = 2_000  # of the solver's nodes, for a column that was not chosen
LINE_NODES = 15_000  # for a whole line of play


class FourEngine(Engine):
    levels: ClassVar[dict[str, int | None]] = {"easy": 2, "medium": 4, "hard": None}

    def solve(self, position: FourInARow, nodes: int | None) -> Solution:
        if entry := look_up(position):
            sign = (entry.value > 0) - (entry.value < 0)
            return Solution(sign, entry.plies or entry.depth, entry.move)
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

    def choose(self, position: FourInARow, depth: int | None, evaluate: Evaluate) -> Choice:
        if depth is not None:
            return _reported(position, analyse(position, depth, evaluate=evaluate))
        if entry := look_up(position):
            return _reported(position, entry)
        with suppress(OutOfBudget):
            return _solved(position)
        return _reported(position, analyse(position, nodes=QUICK_SEARCH))

    def perfect_line(self, position: FourInARow, most: int) -> list[Move]:
        solver = FourSolver(LINE_NODES)
        line = list[Move]()
        with suppress(OutOfBudget):
            while len(line) < most and not position.is_over():
                line.append((look_up(position) or solver.solve(position)).move)
                position = position.play(line[-1])
        return line

    def scored_lines(self, position: FourInARow, evaluate: Evaluate) -> list[ScoredLine]:
        weights = evaluate if isinstance(evaluate, LineWeights) else None
        weights = USUAL_WEIGHTS if evaluate is usual_estimate else weights
        return [
            ScoredLine([(ROWS - row, column - 1) for column, row in cells], score)
            for cells, score in (weights.lines(position) if weights else ())
        ]

    def perfect_moves(self, position: FourInARow) -> list[Move]:
        return [self.solve(position, None).move]  # the solver refuses what it cannot prove

    def outcomes(self, position: FourInARow) -> dict[Move, Outcome]:
        solver = FourSolver()
        return {move: _outcome(position.play(move), solver) for move in position.moves()}


def _outcome(after: FourInARow, solver: FourSolver) -> Outcome:
    if entry := look_up(after):
        sign = (entry.value > 0) - (entry.value < 0)
        return Outcome(sign, True, 1 + (entry.plies or entry.depth))
    solver.most_nodes = solver.nodes + QUICK_NODES // 4
    with suppress(OutOfBudget):
        end = solver.solve(after)
        return Outcome(end.value, True, end.plies + 1)
    report = analyse(after, QUICK_DEPTH - 1)
    if report.plies is None:
        return Outcome(report.value, False)
    return Outcome(int(math.copysign(1, report.value)), True, report.plies + 1)


def _reported(position: FourInARow, report: Report) -> Choice:
    sees_the_end = report.from_book or report.depth >= CELLS - len(position.history)
    outcomes = {}
    for column, score in report.scores.items():
        value = score.most if position.max_to_move else score.least
        plies = report.plies if column == report.move else None
        outcomes[column] = Outcome(
            value, sees_the_end or abs(value) == math.inf, plies, is_bound=score.value is None
        )
    return Choice([report.move], "book" if report.from_book else "search", outcomes, report.depth)


def _solved(position: FourInARow) -> Choice:
    """The solver proves only that no column beats its own, so the others get a glance each."""
    solver = FourSolver(QUICK_NODES)
    best = solver.solve(position)
    is_lost = best.value == (-1 if position.max_to_move else 1)
    unseen = Outcome(best.value, True, is_bound=not is_lost)
    outcomes: dict[Move, Outcome] = dict.fromkeys(position.moves(), unseen)
    for column in outcomes:
        solver.most_nodes = solver.nodes + GLANCE
        with suppress(OutOfBudget):
            end = solver.solve(position.play(column))
            outcomes[column] = Outcome(end.value, True, end.plies + 1)
    outcomes[best.move] = Outcome(best.value, True, best.plies)
    return Choice([best.move], "solver", outcomes)
