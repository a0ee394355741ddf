"""The source of a student's function and its helpers, where Python still has it."""

import ast
import inspect
import linecache
import re
import textwrap
from contextlib import suppress
from types import FunctionType
from typing import NamedTuple

from gametree.course.checking.edits import Edit
from gametree.tracing.functions import TEXTBOOK_FILE, AnySearch, own_functions

_BLANK = re.compile(
    r"(^ +|= |return )\.\.\.$"  # a `...` to fill in
    r'|\Adef .*\n +"""((?!""").|\n)*"""(\s+pass|\s+return( None)?)?\Z',  # or only a docstring
    re.MULTILINE,
)


class Definition(NamedTuple):
    """A statement at the top of a cell or a file, such as a `def` or a `class`."""

    file: str
    first: int  # the number of its first line
    text: str

    def edited(self, edit: Edit) -> str:
        lines = self.text.split("\n")
        lines[edit.row : edit.row + len(edit.lines)] = edit.lines
        return "\n".join(lines)


def written_by_student(search: AnySearch) -> list[FunctionType]:
    return [f for f in own_functions(search) if f.__code__.co_filename != TEXTBOOK_FILE]


def definitions(search: AnySearch) -> list[Definition]:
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
                    found.add(Definition(file, first, "\n".join(own)))
    return sorted(found)


def code_of(search: AnySearch) -> str:
    return "\n\n".join(definition.text for definition in definitions(search))


def is_unfinished(search: AnySearch) -> bool:
    """Whether the function is empty, or it or a helper still has a `...` to fill in."""
    code = getattr(search, "__code__", None)
    if code and code.co_code == _empty.__code__.co_code and set(code.co_consts) <= {None}:
        return True  # known even where there is no source
    for function in written_by_student(search):
        with suppress(OSError, SyntaxError):
            source = textwrap.dedent(inspect.getsource(function.__code__))
            text = ast.unparse(ast.parse(source))  # with no comments, and a statement a line
            if _BLANK.search(text):
                return True
    return False


def _empty() -> None:
    pass
