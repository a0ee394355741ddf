"""An entry, seen from outside: ask it for moves, time them, and believe nothing that it says."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Protocol

from gametree.course.tournament.entries import MOST_BYTES, Entry
from gametree.course.tournament.rules import GAMES, Rules
from gametree.course.tournament.weights import weights_in
from gametree.games import Position
from gametree.language import InputError, get_language, quoted, say

LOADING_SECONDS = 5  # on top of one move's time; an entry may build tables first
PASSING_SECONDS = 0.1  # for a request and its reply to travel
MOST_RESTARTS = 3  # then the entry retires, so that a loop is not waited for in every game
LONGEST_DETAIL = 210

_MISTAKES = ("no_function", "no_module", "raised", "exited", "illegal", "not_number")
_BREAKDOWNS = ("slow", "memory", "flood", "crashed")  # after these it is started afresh


class Runner(Protocol):
    """Where one entry's code runs: a `Program` in a page, or a sandbox that holds one."""

    def ask(self, request: dict[str, Any]) -> Any:
        """The reply, which may be anything at all."""

    def stop(self) -> None: ...


@dataclass(frozen=True)
class Fault:
    """Why a game was forfeited. `kind` is the end of a key in tournament.toml."""

    kind: str
    line: int | None = None
    detail: str = ""
    loading: bool = False
    retired: bool = False  # the game was not started, after too many faults like this one

    def sentence(self, seconds: float) -> str:
        allowed = seconds + LOADING_SECONDS if self.loading else seconds
        text = say(f"tournament.fault_{self.kind}", detail=self.detail, seconds=allowed)
        if self.line is not None:
            text = say("tournament.at_line", line=self.line, problem=text)
        if self.loading:
            return say("tournament.not_loaded", problem=text)
        return say("tournament.retired", count=MOST_RESTARTS) if self.retired else text


class Contestant:
    """Plays one game at a time. Weights play here; code gets a runner when it needs one."""

    def __init__(self, entry: Entry, rules: Rules, start: Callable[[], Runner]) -> None:
        """`start` gives a new runner, or raises InputError if there can be none."""
        self.entry = entry
        self.weights = weights_in(entry.source) if rules.game == "four_in_a_row" else None
        self.runner: Runner | None = None
        self._rules = rules
        self._start = start
        self._restarts = 0
        self._out = Fault("refused", detail=entry.unreadable) if entry.unreadable else None

    def get_ready(self) -> Fault | None:
        """Why it cannot play, if it cannot."""
        if self._out or self.weights or self.runner:
            return self._out
        try:
            self.runner = self._start()
        except InputError as error:
            self._out = Fault("refused", detail=str(error))
            return self._out
        request = {"source": self.entry.source, "seed": str(self._rules.seed)}
        reply = self._ask(request, self._rules.seconds + LOADING_SECONDS)
        if isinstance(reply, Fault):
            self._out = replace(reply, loading=True)
            self.stop()
        return self._out

    def move(self, position: Position, moves: list[int], seed: str) -> int | Fault:
        """A legal move in the position that these `moves` led to, or why there is none."""
        if self.weights:
            return GAMES[self._rules.game].choose(position, self.weights)
        reply = self._ask({"moves": moves, "seed": seed}, self._rules.seconds)
        if not isinstance(reply, Fault):
            move = reply.get("move")
            if type(move) is int and move in position.moves():
                return move
            return Fault("illegal", detail=quoted(repr(move)))
        if reply.kind in _BREAKDOWNS:
            self.stop()
            self._restarts += 1
            if self._restarts == MOST_RESTARTS:
                self._out = replace(reply, retired=True)
        return reply

    def stop(self) -> None:
        runner = self.runner
        self.runner = None
        if runner:
            runner.stop()

    def _ask(self, request: dict[str, Any], seconds: float) -> dict[str, Any] | Fault:
        runner = self.runner
        if runner is None:  # the tournament was interrupted
            return Fault("crashed")
        setting = {"game": self._rules.game, "language": get_language(), "seconds": seconds}
        began = time.perf_counter()
        reply = _understood(runner.ask(request | setting))
        is_late = time.perf_counter() - began > seconds + PASSING_SECONDS
        if isinstance(reply, Fault) and reply.kind in _BREAKDOWNS:
            return reply
        return Fault("slow") if is_late else reply


def _understood(reply: Any) -> dict[str, Any] | Fault:
    """A reply that tells of a fault, as a Fault that is safe to show."""
    match reply:
        case {"kind": str(kind), "line": int() | None as line, "detail": str(detail)}:
            is_a_line = line is None or 0 <= line <= MOST_BYTES
            if kind in _MISTAKES + _BREAKDOWNS and is_a_line and detail.isprintable():
                return Fault(kind, line, detail[:LONGEST_DETAIL])
        case dict() if "kind" not in reply:
            return reply
    return Fault("crashed")
