"""Four in a row's moves with their grounds: what the book, the solver or the search found."""

from contextlib import suppress
from math import inf

from gametree.engines.engine import QUICK_NODES, Choice, Outcome, ScoredLine
from gametree.engines.four.analysis import analyse
from gametree.engines.four.book import look_up
from gametree.engines.four.engine import QUICK_SEARCH, FourEngine
from gametree.engines.four.report import Report
from gametree.engines.four.solver import FourSolver
from gametree.games import FourInARow, LineWeights, Move
from gametree.games.four_in_a_row.bits import CELLS, ROWS
from gametree.games.four_in_a_row.weights import USUAL_WEIGHTS
from gametree.search.evaluation import Evaluate, usual_estimate
from gametree.search.limits import OutOfBudget

GLANCE = 2_000  # of the solver's nodes, for a column that was not chosen
LINE_NODES = 15_000  # for a whole line of play


class ExplainingFourEngine(FourEngine):
    def choose(self, position: FourInARow, depth: int | None, evaluate: Evaluate) -> Choice:
        if depth is not None:
            return _reported(position, analyse(position, depth, evaluate=evaluate))
        if entry := look_up(position):
            return _reported(position, entry)
        with suppress(OutOfBudget):
            return _solved(position)
        return _reported(position, analyse(position, nodes=QUICK_SEARCH))

    def perfect_line(self, position: FourInARow, most: int) -> list[Move]:
        solver, line = FourSolver(LINE_NODES), list[Move]()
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


def _reported(position: FourInARow, report: Report) -> Choice:
    sees_the_end = report.from_book or report.depth >= CELLS - len(position.history)
    outcomes = {}
    for column, score in report.scores.items():
        value = score.most if position.max_to_move else score.least
        plies = report.plies if column == report.move else None
        outcomes[column] = Outcome(
            value, sees_the_end or abs(value) == inf, plies, is_bound=score.value is None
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
