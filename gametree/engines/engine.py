"""The engine for any game: it solves what is small enough, and looks ahead in the rest."""

import math
import time
from typing import Any, ClassVar, Literal, NamedTuple

from gametree.engines.solver import Solution, Solver, preference
from gametree.games import Move, Position, check_unfinished, legal_moves, optional, traits
from gametree.games.board import Cell
from gametree.language import InputError, whole_number
from gametree.search import textbook
from gametree.search.evaluation import LONGEST_GAME, Evaluate, usual_estimate, with_results
from gametree.search.limits import Budget, OutOfBudget, check_seconds, run_within

# For answers that someone is waiting for. Nodes, not seconds, so that all computers agree.
QUICK_NODES = 40_000


class Outcome(NamedTuple):
    """What a move leads to, for MAX."""

    value: float  # if `exact`, the final score under best play, or ±∞ for a win; else a guess
    exact: bool
    plies: int | None = None  # if `exact` and known, the moves to the end, counting this one
    is_bound: bool = False  # the move is at best this good for the side that makes it


class Choice(NamedTuple):
    """The moves that an engine would play, and its grounds."""

    moves: list[Move]  # equally good
    source: Literal["search", "solver", "book"]
    outcomes: dict[Move, Outcome]  # of every legal move
    depth: int = 0  # that a "search" reached


class ScoredLine(NamedTuple):
    """A line on the board, and its share of an estimate for MAX."""

    cells: list[Cell]
    score: float


def check_request(position: Position, depth: int | None, seconds: float | None) -> None:
    """Refuse a request for a move in a finished game, or under a limit that makes no sense."""
    check_unfinished(position)
    if depth is not None:
        whole_number("depth", depth, least=1)
    if seconds is not None:
        check_seconds(seconds)


def look_ahead(
    position: Position, depth: int | None, budget: Budget, evaluate: Evaluate, may_stop_short: bool
) -> Choice:
    """Search one move deep, then two, and so on: the move to play, and each move's value.

    Each move gets a search of its own, so no value is a mere bound. The first depth that shows
    a win shows the quickest. When every move turns out to lose, the choice of the depth before
    is the slowest loss.
    """
    sign = 1 if position.max_to_move else -1
    last = min(depth or LONGEST_GAME, LONGEST_GAME)
    guesses = 0

    def counted(node: Position) -> float:
        nonlocal guesses
        guesses += 1
        return evaluate(node)

    judge = with_results(counted, position)
    moves = legal_moves(position)
    choice = Choice(moves[:1], "search", {})
    ends: dict[Move, int] = {}  # the first depth at which each move was seen to win or lose
    # A number tree has no estimates of its own for the depths on the way.
    for level in range(last if traits(position).is_tree else 1, last + 1):
        guesses = 0
        allowed = Budget() if level == 1 else budget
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
        ends = {move: ends.get(move, level) for move in moves if abs(values[move]) == math.inf}
        outcomes = {
            move: Outcome(value, move in ends or guesses == 0, ends.get(move))
            for move, value in values.items()
        }
        chosen = choice.moves if sign * values[best] == -math.inf else [best]
        choice = Choice(chosen, "search", outcomes, level)
        if abs(values[best]) == math.inf or guesses == 0:
            break
    return choice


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
            return look_ahead(position, depth, budget, evaluate, may_stop_short=True).moves[0]
        if depth is not None:
            return self.choose(position, depth, evaluate).moves[0]
        try:
            return self.solve(position, None).move
        except OutOfBudget:
            if evaluate is usual_estimate and not optional(position, "estimate"):
                raise
            return look_ahead(position, None, Budget(QUICK_NODES), evaluate, True).moves[0]

    def choose(self, position: Any, depth: int | None, evaluate: Evaluate) -> Choice:
        """The choice of a search to `depth`, or with None of the strongest level."""
        if depth is not None:
            return look_ahead(position, depth, Budget(), evaluate, may_stop_short=False)
        options = self._solver.solve_moves(position)
        ranks = {move: preference(end, position.max_to_move) for move, end in options.items()}
        best = [move for move, rank in ranks.items() if rank == max(ranks.values())]
        outcomes = {move: Outcome(end.value, True, end.plies) for move, end in options.items()}
        return Choice(best, "solver", outcomes)

    def perfect_moves(self, position: Any) -> list[Move]:
        """The quickest wins, else the draws, else the slowest losses."""
        return self.choose(position, None, usual_estimate).moves

    def perfect_line(self, position: Any, most: int) -> list[Move]:
        """Up to `most` moves of perfect play. An engine may stop where a proof would be slow."""
        line: list[Move] = []
        while len(line) < most and not position.is_over():
            line.append(self._solver.solve(position).move)
            position = position.play(line[-1])
        return line

    def scored_lines(self, position: Any, evaluate: Evaluate) -> list[ScoredLine]:
        """The lines whose scores `evaluate` adds up; none if it is not known to work so."""
        return []

    def outcomes(self, position: Any) -> dict[Move, Outcome]:
        """What each legal move leads to: exact where that is quick to prove, else an estimate."""
        self._solver.most_nodes = self._solver.nodes + QUICK_NODES
        try:
            return self.choose(position, None, usual_estimate).outcomes
        except InputError:  # too many positions, or a game that can go on for ever
            self._solver = Solver()
            return look_ahead(position, None, Budget(QUICK_NODES), usual_estimate, True).outcomes
        finally:
            self._solver.most_nodes = math.inf
