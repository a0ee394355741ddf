"""Keeping a search from hanging the class, without touching the search itself.

Work is bounded by counting nodes, as threads and signals are not to be had everywhere.
"""

import functools
import inspect
import math
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from operator import mul
from typing import Protocol

from gametree.games import (
    Move,
    NumberTree,
    Position,
    check_no_chance,
    check_position,
    final_score,
    has_chance,
    odds_at,
    traits,
)
from gametree.games.number_tree import refuse_chance_by_another_name
from gametree.language import InputError, is_number, quoted, say, whole_number
from gametree.language.typed import plain_number
from gametree.search.evaluation import (
    LONGEST_GAME,
    PROBES,
    Evaluate,
    check_evaluate,
    probe_games,
    with_results,
)

MOST_SEARCHED = 1_000_000  # nodes; a few seconds, and enough for all of tic-tac-toe

_ARGUMENTS = """

    Gives the value of `position` for MAX. With `depth` the search stops that many moves ahead,
    where `evaluate(position)`, or else the game's own estimate, scores an unfinished game.
    Raises InputError for a bad argument, and for a search of more than a million nodes.
    """


class Search(Protocol):
    __name__: str

    def __call__(
        self, position: Position, depth: int | None = None, evaluate: Evaluate | None = None
    ) -> float: ...


class OutOfBudget(InputError):
    """A search ran out of nodes or of time."""


@dataclass
class Budget:
    nodes: float = MOST_SEARCHED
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
        self.position = position
        self.budget = budget
        self.level = level
        self.max_to_move = position.max_to_move
        self.moves = position.moves
        self.is_over = position.is_over

    def odds(self) -> Mapping[Move, Fraction]:
        return odds_at(self.position)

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


def is_hopeless(position: Position, depth: float, most_nodes: int, prunes: bool) -> bool:
    """Whether a search is so far past a limit that it need not even start."""
    if traits(position).is_tree:
        return False
    # Knuth's estimate of a tree's size, from the branching along random games.
    widths = (accumulate(map(float, choices), mul) for choices, _ in probe_games(position, depth))
    nodes = 1 + sum(map(sum, widths)) / PROBES
    # Perfect pruning leaves about the square root. The margin allows for a poor estimate.
    return (math.sqrt(nodes) if prunes else nodes) > 4 * most_nodes


def horizon(
    position: Position, depth: int | None, evaluate: Evaluate | None
) -> tuple[float, Evaluate]:
    """The `depth` and `evaluate` that a textbook search needs, from those a user gave."""
    estimate = check_evaluate(evaluate)
    if depth is None or depth == math.inf:
        return math.inf, final_score
    return whole_number("depth", depth, least=0), with_results(estimate, position)


def check_seconds(seconds: float) -> None:
    if not is_number(seconds) or not 0 < seconds < math.inf:
        raise InputError(say("search.seconds", given=quoted(seconds)))


def guarded(search: Callable[..., float], prunes: bool, takes_chance: bool = False) -> Search:
    """The public form of a textbook search: it checks its arguments and cannot hang."""

    @functools.wraps(search, assigned=("__name__", "__qualname__"))
    def public(
        position: Position, depth: int | None = None, evaluate: Evaluate | None = None
    ) -> float:
        (check_position if takes_chance else check_no_chance)(position)
        if takes_chance and isinstance(position, NumberTree):
            refuse_chance_by_another_name(position)
        limit, judge = horizon(position, depth, evaluate)
        if is_hopeless(position, limit, MOST_SEARCHED, prunes):
            raise OutOfBudget(say("search.too_large", most=MOST_SEARCHED))
        value = run_within(Budget(), search, position, limit, judge)
        # Odds are fractions, so that sums are exact and ties are ties; callers get a plain number.
        return plain_number(float(value)) if has_chance(position) else value

    public.__doc__ = f"{search.__doc__}{_ARGUMENTS}"
    public.__module__ = "gametree.search"  # where pickle finds it
    # help() should show the arguments above; inspect.getsource still finds the textbook code.
    vars(public)["__signature__"] = inspect.signature(public, follow_wrapped=False)
    return public
