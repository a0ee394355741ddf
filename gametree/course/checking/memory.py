"""What a function remembers between calls, so that each run can start from the same state.

Without this, a table of seen positions would answer for a search that is never watched,
and a check would leave its own trees in the student's variables.
"""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import partial
from operator import is_
from types import ModuleType
from typing import Any, NamedTuple

from gametree.tracing.functions import names_in, own_functions

_CONTAINERS = (dict, list, set, deque)


class _Place(NamedTuple):
    read: Callable[[], Any]
    write: Callable[[Any], object]
    saved: Any


def _is_same(container: Any, saved: Any) -> bool:
    """By identity, as == would run other people's code."""
    if len(container) != len(saved) or not all(map(is_, container, saved)):
        return False
    return not isinstance(container, dict) or all(map(is_, container.values(), saved.values()))


class Memory:
    def __init__(self, search: Callable[..., Any]) -> None:
        self._variables: list[_Place] = []
        self._contents: dict[int, tuple[Any, Any]] = {}  # each container, and a copy
        self._replaced: list[Any] = []  # saved values that some run has changed
        self._keep(getattr(search, "__self__", search))
        for function in own_functions(search):
            scope = function.__globals__
            for name in names_in(function.__code__) & scope.keys():
                self._watch(partial(scope.get, name), partial(scope.__setitem__, name))
            for cell in function.__closure__ or ():
                with suppress(ValueError):  # a variable that has no value yet
                    variable = (cell, "cell_contents")
                    self._watch(partial(getattr, *variable), partial(setattr, *variable))
            for default in (
                *(function.__defaults__ or ()),
                *(function.__kwdefaults__ or {}).values(),
            ):
                self._keep(default)

    def _watch(self, read: Callable[[], Any], write: Callable[[Any], object]) -> None:
        self._variables.append(_Place(read, write, read()))
        self._keep(read())

    def _keep(self, thing: Any) -> None:
        if isinstance(thing, _CONTAINERS):
            self._contents[id(thing)] = thing, copy(thing)
        elif not isinstance(thing, ModuleType | type) and hasattr(thing, "__dict__"):
            for part in (vars(thing), *vars(thing).values()):
                if isinstance(part, _CONTAINERS):
                    self._keep(part)

    def restore(self) -> None:
        for read, write, saved in self._variables:
            if read() is not saved:
                self._replaced.append(saved)
                write(saved)
        for container, saved in self._contents.values():
            if not _is_same(container, saved):
                container.clear()
                refill = container.update if isinstance(container, dict | set) else container.extend
                refill(saved)

    def held(self, number: float) -> bool:
        """Whether this number was left over, from before the check, in a list or a variable."""
        listed = [x for _, saved in self._contents.values() if type(saved) is list for x in saved]
        return any(type(x) in (int, float) and x == number for x in self._replaced + listed)
