"""Running an entry's code. This is inside Pyodide: in a page, or in the teacher's sandbox.

The first request brings the entry, and each later one asks for a move. The entry could change
anything here, so `contestant.py` checks every reply, and keeps the clock that counts.
"""

import json
import os
import random
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache, partial
from numbers import Real
from types import FrameType, ModuleType
from typing import Any

import gametree
from gametree.course.tournament.limits import FILE, Forfeit, within_limits
from gametree.course.tournament.rules import GAMES
from gametree.engines.moves import best_move
from gametree.games import Position, follow
from gametree.games.four_in_a_row.weights import LineWeights
from gametree.language import InputError, quoted, using_language

REMEMBERED = 2_000  # evaluations; a search meets many positions of the one before

Reply = dict[str, Any]


def call(function: Callable[..., Any], position: Position) -> tuple[Any, int | None]:
    """A function's answer, and the line of the entry that returned it."""
    frames: list[FrameType] = []

    def catch_frame(frame: FrameType, event: str, argument: object) -> None:
        if frame.f_code.co_filename == FILE:
            frames.append(frame)
        if event == "call":
            sys.setprofile(None)  # one look is enough, and the entry keeps its full speed

    sys.setprofile(catch_frame)
    answer = function(position)
    sys.setprofile(None)
    line = frames[0].f_lineno if frames else None
    frames.clear()  # or each call's variables would stay until the collector next ran
    return answer, line


def checked(evaluate: Callable[..., Any]) -> Callable[..., Any]:
    if type(evaluate) is LineWeights:  # the engine has a faster way with these
        return evaluate

    @lru_cache(REMEMBERED)
    def estimate(position: Position) -> Any:
        value = evaluate(position)
        if not isinstance(value, int | float | Real) or value != value:
            raise Forfeit("not_number", call(evaluate, position)[1], quoted(repr(value)))
        return value

    return estimate


class Program:
    """An entry's code, and the function of it that plays."""

    def __init__(self) -> None:
        self.names: dict[str, Any] = {}
        self.choose: Callable[..., Any] = best_move
        self.def_line: int | None = None

    def load(self, source: str, game: str) -> Reply:
        # Never imported by its name, which might be "random" or "json".
        module = sys.modules["gametree_entry"] = ModuleType("gametree_entry")
        module.__file__ = "entry.py"
        self.names = vars(module)
        exec(compile(source, FILE, "exec", dont_inherit=True), self.names)
        choose = self.names.get("choose")
        evaluate = self.names.get("evaluate")
        if callable(choose):
            self.choose = choose
        elif callable(evaluate):
            self.choose = partial(GAMES[game].choose, evaluate=checked(evaluate))
        else:
            raise Forfeit("no_function")
        code = getattr(choose if callable(choose) else evaluate, "__code__", None)
        self.def_line = code.co_firstlineno if code and code.co_filename == FILE else None
        return {}

    def move(self, moves: list[int], game: str) -> Reply:
        position = follow(GAMES[game].start, moves)
        move, line = call(self.choose, position)
        try:
            position.play(move)
        except InputError:
            raise Forfeit("illegal", line, quoted(repr(move))) from None
        return {"move": int(move)}

    def ask(self, request: dict[str, Any]) -> Reply:
        """Load the entry, or make a move. Whatever goes wrong is the reply."""
        random.seed(request["seed"])
        try:
            with using_language(request["language"]), within_limits(request["seconds"]):
                if "source" in request:
                    return self.load(request["source"], request["game"])
                return self.move(request["moves"], request["game"])
        except BaseException as error:
            sys.setprofile(None)
            return vars(self._forfeit(error))

    def stop(self) -> None:
        """Give back the entry's memory, which in a page the others need."""
        self.names.clear()

    def _forfeit(self, error: BaseException) -> Forfeit:
        if isinstance(error, Forfeit):
            return error
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
        line = lines[-1] if lines else self.def_line
        if isinstance(error, SystemExit):
            return Forfeit("exited", line)
        if isinstance(error, MemoryError):
            self.stop()
            return Forfeit("memory", line)
        if isinstance(error, ModuleNotFoundError):
            return Forfeit("no_module", line, quoted(error.name))
        text = str(error)
        if isinstance(error, SyntaxError) and error.filename == FILE:
            line = error.lineno
            text = error.msg
        return Forfeit("raised", line, quoted(f"{type(error).__name__}: {text}".strip(": "), 200))


@cache
def warm_up() -> None:
    """Load all of gametree that can run here, so that no move's time goes on that."""
    usable = []
    for name in dir(gametree):
        with suppress(ImportError):
            getattr(gametree, name)
            usable.append(name)
    vars(gametree)["__all__"] = usable  # for `from gametree import *`
    vars(os)["_exit"] = sys.exit  # so that its line can be told
    gametree.best_move(gametree.FourInARow())  # which reads the opening book


def start() -> Program:
    """A place for one more entry in this Python."""
    warm_up()
    return Program()


_program = Program()


def answer(request: str) -> str:
    """Carry out a request from the teacher's computer. A sandbox only ever holds one entry."""
    return json.dumps(_program.ask(json.loads(request)))
