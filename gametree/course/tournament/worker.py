"""The program that runs one entry, in a process of its own. `contestant.py` is the other end.

It reads one JSON request a line and writes one reply. The first request is the entry; each
later one asks for a move. The clock runs here, so starting up and waiting are never charged.
"""

import faulthandler
import json
import os
import random
import sys
import threading
import traceback
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from numbers import Real
from types import FrameType, ModuleType
from typing import Any

from gametree.engines.four import analyse
from gametree.engines.moves import best_move
from gametree.games import FourInARow, Position, TicTacToe, follow
from gametree.games.four_in_a_row.weights import LineWeights
from gametree.language import InputError, quoted

FILE = "<entry>"  # the entry's file name in tracebacks
REMEMBERED = 2_000  # evaluations; a search meets many positions of the one before

Reply = dict[str, Any]


class BadAnswer(Exception):
    """The entry ran, but what it gave cannot be used. The one argument is the reply."""


def fault(kind: str, line: int | None = None, detail: str = "") -> Reply:
    return {"kind": kind, "line": line, "detail": detail}


def last_line(frames: Iterable[tuple[FrameType, int]]) -> int | None:
    """The innermost line of the entry's own, among frames from the outermost in."""
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    return lines[-1] if lines else None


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
            raise BadAnswer(fault("not_number", call(evaluate, position)[1], quoted(repr(value))))
        return value

    return estimate


def choose_column(position: FourInARow, depth: int, evaluate: Callable[..., Any]) -> Any:
    # At so small a depth, deepening costs more than it saves.
    return analyse(position, depth, evaluate=evaluate, deepening=False).move


# Each game's start, and the search that is built round an entry's `evaluate`.
GAMES: dict[str, tuple[Position, Callable[..., Any]]] = {
    "four_in_a_row": (FourInARow(), choose_column),
    "tic_tac_toe": (TicTacToe(), best_move),
}


class Program:
    """An entry's code, and the function of it that plays."""

    def __init__(self, game: str, depth: int) -> None:
        self.start, self.search = GAMES[game]
        self.depth = depth
        self.choose: Callable[..., Any] = best_move
        self.def_line: int | None = None

    def load(self, source: str, file: str) -> Reply:
        # Never imported by its name, which might be "random" or "json".
        module = sys.modules["gametree_entry"] = ModuleType("gametree_entry")
        module.__file__ = file
        exec(compile(source, FILE, "exec", dont_inherit=True), vars(module))
        choose, evaluate = vars(module).get("choose"), vars(module).get("evaluate")
        if callable(choose):
            self.choose = choose
        elif callable(evaluate):
            self.choose = partial(self.search, depth=self.depth, evaluate=checked(evaluate))
        else:
            return fault("no_function")
        code = getattr(choose if callable(choose) else evaluate, "__code__", None)
        self.def_line = code.co_firstlineno if code and code.co_filename == FILE else None
        return {}

    def move(self, moves: list[int]) -> Reply:
        position = follow(self.start, moves)
        move, line = call(self.choose, position)
        try:
            position.play(move)
        except InputError:
            return fault("illegal", line, quoted(repr(move)))
        return {"move": int(move)}

    def attempt(self, request: dict[str, Any]) -> Reply:
        """Load the entry, or make a move. Whatever goes wrong is the reply."""
        random.seed(request["seed"])
        try:
            if "source" in request:
                return self.load(request["source"], request["file"])
            return self.move(request["moves"])
        except BadAnswer as bad:
            return dict(bad.args[0])
        except BaseException as error:
            sys.setprofile(None)
            line = last_line(traceback.walk_tb(error.__traceback__)) or self.def_line
            if isinstance(error, SystemExit):
                return fault("exited", line)
            text = str(error)
            if isinstance(error, SyntaxError) and error.filename == FILE:
                line, text = error.lineno, error.msg
            return fault("raised", line, quoted(f"{type(error).__name__}: {text}".strip(": "), 200))


def serve() -> None:
    # The pipes move to private numbers, out of the reach of print() and input().
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    leave, vars(os)["_exit"] = os._exit, sys.exit  # so that its line can be told
    faulthandler.enable(replies)
    speaking = threading.Lock()

    def send(reply: Reply) -> None:
        with speaking:
            replies.write(b"\n" + json.dumps(reply).encode("ascii") + b"\n")

    def out_of_time(unanswered: threading.Lock) -> None:
        if unanswered.acquire(blocking=False):
            frame = sys._current_frames()[threading.main_thread().ident or 0]
            send(fault("slow", last_line(reversed(list(traceback.walk_stack(frame))))))
            leave(0)

    def answer(request: dict[str, Any], seconds: float) -> None:
        unanswered = threading.Lock()
        timer = threading.Timer(seconds, out_of_time, [unanswered])
        timer.start()
        # One endless step, such as 9**9**9, never lets the timer run; this clock is in C.
        faulthandler.dump_traceback_later(seconds + 1, file=replies, exit=True)
        reply = program.attempt(request)
        unanswered.acquire()  # if the time is up, the process ends here
        faulthandler.cancel_dump_traceback_later()
        timer.cancel()
        send(reply)

    send({})
    for request in map(json.loads, requests):
        if "source" in request:
            program = Program(request["game"], request["depth"])
        answer(request, request["seconds"])
    leave(0)  # without waiting for any thread that the entry started


if __name__ == "__main__":
    serve()
