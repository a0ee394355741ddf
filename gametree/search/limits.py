"""Keeping a search from hanging the class, without touching the search itself.

Work is bounded by counting nodes, as threads and signals are not to be had everywhere.
"""

import functools
import inspect
import math
import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from gametree.games import Move, NumberTree, Position, check_position
from gametree.language import InputError, say, whole_number
from gametree.search.evaluation import Evaluate, final_score, usual_estimate, with_results

MOST_NODES = 1_000_000  # a few seconds, and enough for all of tic-tac-toe
LONGEST_GAME = 200  # moves; well inside Python's limit on recursion
PROBES = 40  # random games, to estimate a tree's size


class Search(Protocol):
    __name__: str

    def __call__(
        self, position: Position, depth: int | None = None, evaluate: Evaluate | None = None
    ) -> float: ...


class OutOfBudget(InputError):
    """A search ran out of nodes or of time."""


@dataclass
class Budget:
    nodes: float = MOST_NODES
    deadline: float = math.inf  # by time.perf_counter()
    used: int = 0

    def spend(self) -> None:
        self.used += 1
        late = self.used % 64 == 0 and time.perf_counter() > self.deadline
        if late or self.used > self.nodes:
            raise OutOfBudget(say("search.too_large", most=self.nodes))


class Metered:
    """A position that charges each move to a budget."""

    __slots__ = ("budget", "is_over", "level", "max_to_move", "moves", "position")

    def __init__(self, position: Position, budget: Budget, level: int) -> None:
        self.position, self.budget, self.level = position, budget, level
        self.max_to_move = position.max_to_move
        self.moves, self.is_over = position.moves, position.is_over

    def play(self, move: Move) -> "Metered":
        self.budget.spend()
        if self.level >= LONGEST_GAME:
            raise InputError(say("search.endless", most=LONGEST_GAME))
        return Metered(self.position.play(move), self.budget, self.level + 1)


def run_within(
    budget: Budget,
    search: Callable[..., float],
    position: Position,
    depth: float,
    evaluate: Evaluate,
    **window: float,
) -> float:
    """Run a textbook search; OutOfBudget stops it."""
    metered = Metered(position, budget, 0)
    return search(metered, depth=depth, evaluate=lambda node: evaluate(node.position), **window)


def likely_nodes(position: Position, depth: float) -> float:
    """Knuth's estimate of a tree's size, from the branching along a few random games."""
    rng, total = random.Random(0), 0.0
    for _ in range(PROBES):
        here, width, level = position, 1.0, 0
        while level < min(depth, LONGEST_GAME) and not here.is_over():
            moves = list(here.moves())
            if not moves:
                raise InputError(say("search.no_moves", position=repr(here)))
            width *= len(moves)
            total += width
            here, level = here.play(rng.choice(moves)), level + 1
    return 1 + total / PROBES


def is_hopeless(position: Position, depth: float, most_nodes: int, prunes: bool) -> bool:
    """Whether a search is so far past a limit that it need not even start."""
    if isinstance(position, NumberTree):
        return False
    nodes = likely_nodes(position, depth)
    # Perfect pruning leaves about the square root. The margin allows for a poor estimate.
    return (math.sqrt(nodes) if prunes else nodes) > 4 * most_nodes


def horizon(depth: int | None, evaluate: Evaluate | None) -> tuple[float, Evaluate]:
    """The `depth` and `evaluate` that a textbook search needs, from those a user gave."""
    if depth is None or depth == math.inf:
        return math.inf, final_score
    whole = whole_number("depth", depth, least=0)
    return whole, with_results(usual_estimate if evaluate is None else evaluate)


def guarded(search: Callable[..., float], prunes: bool) -> Search:
    """The public form of a textbook search: it checks its arguments and cannot hang."""

    @functools.wraps(search, assigned=("__name__", "__qualname__", "__doc__"))
    def public(
        position: Position, depth: int | None = None, evaluate: Evaluate | None = None
    ) -> float:
        check_position(position)
        limit, judge = horizon(depth, evaluate)
        if is_hopeless(position, limit, MOST_NODES, prunes):
            raise OutOfBudget(say("search.too_large", most=MOST_NODES))
        return run_within(Budget(), search, position, limit, judge)

    public.__module__ = "gametree.search"  # where pickle finds it
    # help() should show the arguments above; inspect.getsource still finds the textbook code.
    vars(public)["__signature__"] = inspect.signature(public, follow_wrapped=False)
    return public
