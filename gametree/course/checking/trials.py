"""Running the student's function once, safely, and comparing its result with the true one."""

import io
import time
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cached_property
from math import inf, isclose
from typing import Any

from gametree.course.checking.memory import Memory
from gametree.course.checking.scales import DEEPEST, Scale, has_small_scores
from gametree.course.checking.trees import LARGEST_LEAF, for_both_sides
from gametree.engines.moves import best_move
from gametree.games import Move, NumberTree, Position, has_chance, nodes, odds_at, side_at
from gametree.search import textbook
from gametree.tracing import Trace, record
from gametree.tracing.arguments import (
    TO_THE_END,
    TURNS,
    parameters,
    roles,
    score_or_estimate,
    start_of,
)
from gametree.tracing.conventions import is_move, number_in, parts_of
from gametree.tracing.failures import failure_of
from gametree.tracing.functions import AnySearch, Options

MOST_TRIED = 3_000  # nodes; many times the largest tree that is tried
MOST_SECONDS = 10.0
UNCHECKED: Any = object()  # in place of a move, where the function gives none
WRONG = ("wrong_value", "wrong_move")
_TO_TRY_A_CALL = "[3] [[3]] [[4,3],[1,9],[6,5]]"


class Refused(Exception):
    """The check cannot go on. Its argument is the key of the mistake."""


def true_value(position: Position, **limit: Any) -> float:
    return (textbook.expectimax if has_chance(position) else textbook.alphabeta)(position, **limit)


def backed_up(node: Position, worth: dict[Move, float]) -> float:
    """A node's value, from that of these moves."""
    if odds := odds_at(node):
        return sum(odds[move] * worth[move] for move in worth)
    return (max if node.max_to_move else min)(worth.values())


def agrees(value: float | None, truth: float) -> bool:
    """A huge number, beyond every leaf that is tried, may stand for ∞."""
    if value is None or abs(truth) == inf:
        return value is not None and abs(value) > LARGEST_LEAF and (value > 0) == (truth > 0)
    return abs(value) < 1e300 and isclose(value, truth, rel_tol=1e-12, abs_tol=1e-12)


@dataclass
class TrialRunner:
    """Runs the function that is being checked, edited or not, within the limits of one check."""

    search: AnySearch
    like: AnySearch
    memory: Memory
    deadline: float
    most_nodes: int = MOST_TRIED

    def is_late(self) -> bool:
        return time.perf_counter() > self.deadline

    def record(self, position: Position, arguments: Options) -> Trace:
        if self.is_late():
            raise Refused("too_slow")
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            trace = record(self.search, position, arguments, self.most_nodes)
        if isinstance(trace.error, NotImplementedError):
            raise Refused("not_attempted")
        return trace


@dataclass
class Run:
    trace: Trace
    limits: Options  # the arguments that the check chose itself, by their roles
    scored: Any  # the same tree, with the function's own numbers at its leaves
    worth: dict[Move, float]  # of each move, on those numbers
    wants_value: bool
    value: float | None  # for MAX
    move: Move
    after: Position | None  # what it had just searched, if its memory was not restored between

    @property
    def position(self) -> Position:
        return self.trace.position

    @property
    def truth(self) -> float:
        return backed_up(self.position, self.worth)

    @property
    def picks_nothing(self) -> bool:
        return self.move is not UNCHECKED and not is_move(self.move, list(self.worth))

    @cached_property
    def enough_nodes(self) -> int:
        """For a right search of this position, even one that goes over it a few times."""
        return 40 + 4 * len(list(nodes(self.position))) + len(self.trace.steps)

    @cached_property
    def fault(self) -> str | None:
        """What is wrong with its result, if anything is."""
        if self.trace.failure or (self.value if self.wants_value else self.move) is None:
            return failure_of(self.trace)[0]
        if self.wants_value and not agrees(self.value, self.truth):
            return "wrong_value"
        if self.move is UNCHECKED or odds_at(self.position):
            return None
        if self.picks_nothing:
            # Books pick a move when its value beats −∞, and their leaves are never −∞.
            return None if abs(self.truth) == inf else "wrong_move"
        return None if self.worth[self.move] == self.truth else "wrong_move"


class Candidate:
    """One way to call the function and to read its result. `other_way` is as for `start_of`."""

    def __init__(self, runner: TrialRunner, other_way: set[str]) -> None:
        self.runner = runner
        self.other_way = other_way
        self.wants_value = runner.like is not best_move
        known = roles(runner.search)
        self.names = {role: name for name, role in known.items()}
        self._supplied = {
            p.name: known[p.name]
            for p in parameters(runner.search)
            if p.name in known and (p.default is p.empty or _is_replaced(known[p.name], p.default))
        }
        self._depth = DEEPEST + 1  # enough for a search that deepens, and makes a pass for each
        probe = self._record(NumberTree("[[[30,10],[50]],[[20],[90]]]"))
        if not probe.steps[0].again:
            self._depth = TO_THE_END
        self._value_key, self._move_key = _keys_in(parts_of(probe.returned))
        knows_side = bool(TURNS.keys() & self._supplied.values())
        self.scale = Scale(self._value_of, knows_side and self.wants_value)

    def takes(self, position: Position) -> bool:
        return (self.wants_value and not self.scale.is_own) or has_small_scores(position)

    def run(self, position: Position, after: Position | None = None, **more: Any) -> Run:
        """`more` are further arguments, by their roles: a "depth", an "evaluate" and so on."""
        if after:
            self._record(after)
        trace = self._record(position, not after, **more)
        scored = position if "depth" in more else self.scale.scored(position)
        limit = {
            "depth": more.get("depth", inf) - 1,
            "evaluate": more.get("evaluate", score_or_estimate),
        }
        children = zip(position.moves(), map(scored.play, scored.moves()), strict=True)
        worth = {move: true_value(child, **limit) for move, child in children}
        bare = UNCHECKED if self.wants_value else trace.returned
        move = parts_of(trace.returned).get(self._move_key, bare)
        value = self.scale.for_max(number_in(trace.returned, self._value_key), side_at(position))
        return Run(
            trace,
            limits=more,
            scored=scored,
            worth=worth,
            wants_value=self.wants_value,
            value=value,
            move=move,
            after=after,
        )

    def _record(self, position: Position, afresh: bool = True, **more: Any) -> Trace:
        if afresh:
            self.runner.memory.restore()
        arguments = {
            name: start_of(self.runner.search, role, position, self.other_way, self._depth)
            for name, role in self._supplied.items()
        } | {self.names[role]: given for role, given in more.items()}
        return self.runner.record(position, arguments)

    def _value_of(self, tree: NumberTree) -> float | None:
        trace = self._record(tree)
        if self.wants_value:
            return number_in(trace.returned, self._value_key)
        return next((step.value for step in trace.steps if step.kind == "leaf"), None)

    @cached_property
    def fitness(self) -> tuple[bool, int, int]:
        """How well this way of calling it works: wholly, where it has no choice, and at all."""
        faults = [self.run(tree).fault for tree in for_both_sides(_TO_TRY_A_CALL.split())]
        ended = sum(fault in (None, *WRONG) for fault in faults)
        return not any(faults), faults[:4].count(None), ended

    def other_ways(self) -> list[set[str]]:
        """The other ways in which the names of its parameters may be meant."""
        needed = {p.name for p in parameters(self.runner.search) if p.default is p.empty}
        unclear = {"turn"} & set(self._supplied.values())
        if self.names.get("depth") in needed and "level" not in self.names:
            unclear.add("depth")
        return [way for way in ({"depth"}, {"turn"}, {"depth", "turn"}) if way <= unclear]


def _keys_in(parts: dict[Any, Any]) -> tuple[Any, Any]:
    """Where a result has its value and its move, on a tree in which nothing else is 1 or 2."""
    moves = [key for key, part in parts.items() if part is None or is_move(part, [1, 2])]
    numbers = [key for key in parts if key not in moves and number_in(parts, key) is not None]
    value = max(numbers, key=lambda key: (parts[key] == 30, abs(parts[key])), default=0)
    return value, max(moves, key=lambda key: parts[key] is not None, default=UNCHECKED)


def _is_replaced(role: str, default: object) -> bool:
    """A default depth would stop short of the leaves, and a default side fits one root only."""
    if role == "depth":
        return type(default) is int and default < TO_THE_END
    return role in TURNS and type(default) in (bool, int) and default in (0, 1, -1)
