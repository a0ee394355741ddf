"""The source of a student's function and its helpers, where Python still has it."""

import ast
import linecache
from collections.abc import Callable
from contextlib import suppress
from types import FunctionType
from typing import Any, NamedTuple

from gametree.tracing.functions import TEXTBOOK_FILE, own_functions


class Definition(NamedTuple):
    """A statement at the top of a cell or a file, such as a `def` or a `class`."""

    file: str
    first: int  # the number of its first line
    lines: tuple[str, ...]


def written_by_student(search: Callable[..., Any]) -> list[FunctionType]:
    return [f for f in own_functions(search) if f.__code__.co_filename != TEXTBOOK_FILE]


def definitions(search: Callable[..., Any]) -> list[Definition]:
    """The statements that define a function and its helpers, as they stand in their files."""
    found = set()
    for function in written_by_student(search):
        file = function.__code__.co_filename
        lines = linecache.getlines(file)
        with suppress(SyntaxError):
            for statement in ast.parse("".join(lines)).body:
                first = min(getattr(part, "lineno", len(lines)) for part in ast.walk(statement))
                if first <= function.__code__.co_firstlineno <= (statement.end_lineno or 0):
                    own = map(str.rstrip, lines[first - 1 : statement.end_lineno])
                    found.add(Definition(file, first, tuple(own)))
    return sorted(found)


def code_of(search: Callable[..., Any]) -> str:
    return "\n\n".join("\n".join(definition.lines) for definition in definitions(search))
