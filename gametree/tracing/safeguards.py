"""Keeping a notebook usable while someone's unfinished function runs in it."""

import builtins
import io
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO

from gametree.language import say
from gametree.tracing.functions import CACHE, AnySearch, see_through, variables_of

MOST_PRINTED = 20_000  # characters in one run


class AskedForInput(EOFError):
    """A search called input(), and nobody is there to answer."""


class Capped(io.TextIOBase):
    """A stream that passes on only the start of an endless text."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.room = MOST_PRINTED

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
def safeguarded(search: AnySearch) -> Iterator[None]:
    """Cap what is printed, refuse input(), let exit() end only the search, and empty its caches."""
    with ExitStack() as restore:
        for name, stand_in in (("input", _no_input), ("exit", sys.exit), ("quit", sys.exit)):
            restore.callback(setattr, builtins, name, getattr(builtins, name, stand_in))
            setattr(builtins, name, stand_in)
        for write, value in variables_of(search):
            if isinstance(value, CACHE):
                value.cache_clear()
                restore.callback(write, value)
                write(see_through(value))
            elif "ExitAutocall" in type(value).__name__:  # a notebook's exit() ends its kernel
                restore.callback(write, value)
                write(sys.exit)
        restore.enter_context(redirect_stdout(Capped(sys.stdout)))
        restore.enter_context(redirect_stderr(Capped(sys.stderr)))
        yield
