"""Ending an entry's move from inside Pyodide, which can tell the line that it had reached."""

import io
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from importlib import import_module
from types import CodeType
from typing import Any

FILE = "<entry>"  # the entry's file name in tracebacks
MOST_PRINTED = 10_000_000  # bytes in one move
MONITOR = 4  # a number of sys.monitoring's that no debugger or profiler takes


@dataclass
class Forfeit(BaseException):
    """Why the entry cannot go on. It is no Exception, so `except Exception` lets it pass."""

    kind: str
    line: int | None = None
    detail: str = ""


def _line_reached() -> int | None:
    """The innermost line of the entry's that is running, if any is."""
    frame: Any = sys._getframe()
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame.f_lineno if frame else None


class _Nowhere(io.RawIOBase):
    """Takes what an entry prints, and only counts it."""

    written = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        _Nowhere.written += len(data)
        if _Nowhere.written > MOST_PRINTED:
            raise Forfeit("flood", _line_reached())
        return len(data)


def _printer() -> Any:
    nowhere: Any = _Nowhere()
    return io.TextIOWrapper(nowhere, "utf-8", "replace", write_through=True)


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """After `seconds`, every step of the entry's code raises Forfeit, even inside `except:`."""
    clock = import_module("gametree_clock")  # from page/pyodide.js
    monitoring = vars(sys)["monitoring"]
    step = monitoring.events.INSTRUCTION

    def ring(*_: object) -> None:
        line = _line_reached()
        if line is None:  # our own code is running; the alarm will ring again
            return

        def refuse(code: CodeType, offset: int) -> None:
            if code.co_filename == FILE:
                raise Forfeit("slow", line)

        clock.cancel()
        monitoring.register_callback(MONITOR, step, refuse)
        monitoring.set_events(MONITOR, step)
        raise Forfeit("slow", line)

    monitoring.use_tool_id(MONITOR, "gametree")
    signal.signal(signal.SIGTERM, ring)
    clock.ring(int(signal.SIGTERM), seconds)
    try:
        yield
    finally:
        clock.cancel()
        monitoring.free_tool_id(MONITOR)


@contextmanager
def within_limits(seconds: float) -> Iterator[None]:
    """Give an entry `seconds`, nothing to read, and nowhere to print."""
    _Nowhere.written = 0
    with ExitStack() as restore:
        restore.callback(setattr, sys, "stdin", sys.stdin)
        sys.stdin = io.StringIO()
        restore.enter_context(redirect_stdout(_printer()))
        restore.enter_context(redirect_stderr(_printer()))
        restore.enter_context(_alarm(seconds))
        yield
