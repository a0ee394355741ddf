"""What a function remembers between calls, so that each run can start from the same state.

Without this, a table of seen positions would answer for a search that is never watched,
and a check would leave its own trees in the student's variables.
"""

from collections import deque
from copy import copy
from inspect import signature
from operator import is_
from types import ModuleType
from typing import Any

from gametree.tracing.functions import AnySearch, own_functions, variables_of

_CONTAINERS = (dict, list, set, deque)


def _is_same(container: Any, saved: Any) -> bool:
    """By identity, as == would run other people's code."""
    if len(container) != len(saved) or not all(map(is_, container, saved)):
        return False
    return not isinstance(container, dict) or all(map(is_, container.values(), saved.values()))


class Memory:
    def __init__(self, search: AnySearch) -> None:
        self._variables = list(variables_of(search))
        self._contents: dict[int, Any] = {}  # each container and a copy, by its id
        self._keep(getattr(search, "__self__", search))
        for _, value in self._variables:
            self._keep(value)
        for function in own_functions(search):
            for parameter in signature(function, follow_wrapped=False).parameters.values():
                self._keep(parameter.default)

    def _keep(self, thing: Any) -> None:
        if isinstance(thing, _CONTAINERS):
            self._contents[id(thing)] = thing, copy(thing)
        elif not isinstance(thing, ModuleType | type) and hasattr(thing, "__dict__"):
            for part in (vars(thing), *vars(thing).values()):
                if isinstance(part, _CONTAINERS):
                    self._keep(part)

    def restore(self) -> None:
        for write, saved in self._variables:
            write(saved)
        for container, saved in self._contents.values():
            if not _is_same(container, saved):
                container.clear()
                refill = container.update if isinstance(container, dict | set) else container.extend
                refill(saved)
