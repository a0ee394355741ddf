"""Keeping a notebook usable while someone's unfinished function runs in it."""

import builtins
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from types import FunctionType
from typing import Any, TextIO

from gametree.language import say
from gametree.tracing.functions import own_functions

MOST_PRINTED = 20_000  # characters in one run


class AskedForInput(EOFError):
    """A search called input(), and nobody is there to answer."""


class Capped(io.TextIOBase):
    """A stream that passes on only the start of an endless text."""

    def __init__(self, stream: TextIO) -> None:
        self.stream, self.room = stream, MOST_PRINTED

    def write(self, text: str) -> int:
        if self.room > 0 and self.stream is not None:
            self.stream.write(text[: self.room])
            self.room -= len(text)
            if self.room <= 0:
                self.stream.write(f"\n{say('failures.printed_enough')}\n")
        return len(text)


def _no_input(*_: object) -> str:
    raise AskedForInput(say("failures.no_input"))


@contextmanager
def safeguarded(search: Callable[..., Any]) -> Iterator[None]:
    """Cap what is printed, refuse input(), and let exit() end only the search."""
    with ExitStack() as restore:

        def replace(scope: dict[str, Any], name: str, stand_in: object) -> None:
            restore.callback(scope.__setitem__, name, scope[name])
            scope[name] = stand_in

        replace(vars(builtins), "input", _no_input)
        # A notebook's own exit() shuts down its kernel, and Python's closes standard input.
        for scope in [vars(builtins), *(each.__globals__ for each in own_functions(search))]:
            for name in ("exit", "quit"):
                if callable(scope.get(name)) and not isinstance(scope[name], FunctionType):
                    replace(scope, name, sys.exit)
        restore.enter_context(redirect_stdout(Capped(sys.stdout)))
        restore.enter_context(redirect_stderr(Capped(sys.stderr)))
        yield
