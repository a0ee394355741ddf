"""The engine for any game: it solves what is small enough, and looks ahead in the rest."""

import math
import time
from typing import Any, ClassVar, NamedTuple

from gametree.engines.solver import Solution, Solver, preference
from gametree.games import Move, Position, check_unfinished, legal_moves, optional, traits
from gametree.language import InputError, whole_number
from gametree.search import textbook
from gametree.search.evaluation import LONGEST_GAME, Evaluate, usual_estimate, with_results
from gametree.search.limits import Budget, OutOfBudget, check_seconds, run_within

# For answers that someone is waiting for. Nodes, not seconds, so that all computers agree.
QUICK_NODES = 40_000


class Outcome(NamedTuple):
    """What a move leads to, for MAX."""

    value: float  # the final score under best play if `exact`; else the evaluation's guess
    exact: bool
    plies: int | None = None  # if `exact`, the moves to the end, counting this one


def check_request(position: Position, depth: int | None, seconds: float | None) -> None:
    """Refuse a request for a move in a finished game, or under a limit that makes no sense."""
    check_unfinished(position)
    if depth is not None:
        whole_number("depth", depth, least=1)
    if seconds is not None:
        check_seconds(seconds)


def look_ahead(
    position: Position, depth: int | None, budget: Budget, evaluate: Evaluate, may_stop_short: bool
) -> tuple[Move, dict[Move, float]]:
    """Search one move deep, then two, and so on: the move to play, and each move's value.

    Each move gets a search of its own, so no value is a mere bound. The first depth that shows
    a win shows the quickest. When every move turns out to lose, the choice of the depth before
    is the slowest loss.
    """
    sign, last = 1 if position.max_to_move else -1, min(depth or LONGEST_GAME, LONGEST_GAME)
    guesses = 0

    def counted(node: Position) -> float:
        nonlocal guesses
        guesses += 1
        return evaluate(node)

    judge, moves = with_results(counted, position), legal_moves(position)
    choice, values = moves[0], dict[Move, float]()
    # A number tree has no estimates of its own for the depths on the way.
    for level in range(last if traits(position).is_tree else 1, last + 1):
        guesses, allowed = 0, Budget() if level == 1 else budget
        try:
            values = {
                move: run_within(allowed, textbook.alphabeta, position.play(move), level - 1, judge)
                for move in moves
            }
        except OutOfBudget:
            if not may_stop_short:
                raise
            break
        best = max(values, key=lambda move: sign * values[move])
        choice = choice if sign * values[best] == -math.inf else best
        if abs(values[best]) == math.inf or guesses == 0:
            break
    return choice, values


class Engine:
    """A game that has a quicker way overrides these; see `moves.engine_for`."""

    # The opponents that a board offers, with their depths.
    levels: ClassVar[dict[str, int | None]] = {"easy": 1, "medium": 2, "perfect": None}

    def __init__(self) -> None:
        self._solver = Solver()  # what it learns serves for the whole game

    def solve(self, position: Any, nodes: int | None) -> Solution:
        return Solver(nodes or math.inf).solve(position)

    def best_move(
        self, position: Any, depth: int | None, seconds: float | None, evaluate: Evaluate
    ) -> Move:
        if seconds is not None:
            budget = Budget(math.inf, time.perf_counter() + seconds)
            return look_ahead(position, depth, budget, evaluate, may_stop_short=True)[0]
        if depth is not None:
            return look_ahead(position, depth, Budget(), evaluate, may_stop_short=False)[0]
        try:
            return self.solve(position, None).move
        except OutOfBudget:
            if evaluate is usual_estimate and not optional(position, "estimate"):
                raise
            return look_ahead(position, None, Budget(QUICK_NODES), evaluate, may_stop_short=True)[0]

    def perfect_moves(self, position: Any) -> list[Move]:
        """The quickest wins, else the draws, else the slowest losses."""
        options = self._solver.solve_moves(position)
        ranks = {move: preference(end, position.max_to_move) for move, end in options.items()}
        return [move for move, rank in ranks.items() if rank == max(ranks.values())]

    def outcomes(self, position: Any) -> dict[Move, Outcome]:
        """What each legal move leads to: exact where that is quick to prove, else an estimate."""
        self._solver.most_nodes = self._solver.nodes + QUICK_NODES
        try:
            solved = self._solver.solve_moves(position)
        except InputError:  # too many positions, or a game that can go on for ever
            self._solver = Solver()
            _, values = look_ahead(position, None, Budget(QUICK_NODES), usual_estimate, True)
            return {move: Outcome(value, False) for move, value in values.items()}
        finally:
            self._solver.most_nodes = math.inf
        return {move: Outcome(end.value, True, end.plies) for move, end in solved.items()}
