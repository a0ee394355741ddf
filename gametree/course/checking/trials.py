"""Running the student's function once, safely, and comparing its value with the true one."""

import io
import time
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from math import inf
from typing import Any

from gametree.course.checking.memory import Memory
from gametree.games import NumberTree, Position, final_score
from gametree.search import textbook
from gametree.tracing import Trace, record
from gametree.tracing.arguments import TO_THE_END, parameters, role_of
from gametree.tracing.conventions import number_in
from gametree.tracing.failures import failure_of

MOST_TRIED = 3_000  # many times the largest tree that is tried
MOST_SECONDS = 10.0


class TooSlow(Exception):
    """The check as a whole is out of time."""


@dataclass(frozen=True)
class Run:
    trace: Trace
    options: dict[str, Any]
    value: float | None
    truth: float

    @property
    def position(self) -> Position:
        return self.trace.position

    @property
    def fault(self) -> str | None:
        """What kind of thing went wrong, if anything did."""
        if self.value is None:
            return failure_of(self.trace)[0]
        return None if self.value == self.truth else "wrong_value"


class Candidate:
    """The function that is being checked."""

    def __init__(self, search: Callable[..., Any]) -> None:
        self.search, self.memory = search, Memory(search)
        self.deadline = time.perf_counter() + MOST_SECONDS
        # A depth that starts at 0 counts the levels on the way down, and is no limit.
        offered = [p for p in parameters(search) if p.default != 0]
        self.parameter = {role_of(p.name): p for p in offered}
        depth = self.parameter.get("depth")
        stops_early = depth and type(depth.default) is int and 0 < depth.default < TO_THE_END
        self._options = {depth.name: TO_THE_END} if depth and stops_early else {}
        self._index: int | None = None

    def run(self, position: Position, afresh: bool = True, **roles: Any) -> Run:
        """`roles` are a `depth` and an `evaluate`, under whatever names the function uses."""
        if time.perf_counter() > self.deadline:
            raise TooSlow
        options = self._options | {self.parameter[role].name: roles[role] for role in roles}
        trace = self._record(position, options, afresh)
        value = None if trace.failure else self._value_in(trace.returned)
        depth, evaluate = roles.get("depth", inf), roles.get("evaluate", final_score)
        can_tell = "evaluate" in roles or depth == inf
        truth = textbook.alphabeta(position, depth=depth, evaluate=evaluate) if can_tell else value
        return Run(trace, options, value, truth or 0)

    def _record(self, position: Position, options: dict[str, Any], afresh: bool) -> Trace:
        if afresh:
            self.memory.restore()
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            return record(self.search, position, options, MOST_TRIED)

    def _value_in(self, returned: object) -> float | None:
        if isinstance(returned, tuple | list) and self._index is None:
            # (value, move) or (move, value)? No move of this tree can pass for a value.
            pair = self._record(NumberTree([[30, 50], [20, 90]]), self._options, True).returned
            numbers = [number_in(pair, index) for index in range(len(returned))]
            likely = [(n == 30, n not in (None, 1, 2), n is not None) for n in numbers]
            self._index = likely.index(max(likely)) if likely else 0
        return number_in(returned, self._index or 0)
