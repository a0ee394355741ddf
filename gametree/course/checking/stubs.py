"""Telling an exercise that has not been started from one that is wrong."""

import ast
import dis
import inspect
import textwrap
from collections.abc import Callable
from types import FunctionType
from typing import Any

from gametree.tracing.functions import own_functions

_DOES_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}


def is_unfinished(search: Callable[..., Any]) -> bool:
    """Whether the function is empty, or it or a helper still has a `...` to fill in."""
    is_empty = isinstance(search, FunctionType) and _is_empty(search)
    return is_empty or any(map(_has_a_blank, own_functions(search)))


def _is_empty(function: FunctionType) -> bool:
    # From the compiled code, as the source is not always to be had.
    return all(
        step.opname in _DOES_NOTHING and ("CONST" not in step.opname or step.argval in (None, ...))
        for step in dis.get_instructions(function)
    )


def _has_a_blank(function: FunctionType) -> bool:
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(function.__code__)))
    except (OSError, SyntaxError):
        return False
    values = (n.value for n in ast.walk(tree) if isinstance(n, ast.Expr | ast.Assign | ast.Return))
    return any(isinstance(value, ast.Constant) and value.value is ... for value in values)
