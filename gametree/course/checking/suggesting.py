"""The line of code that a verdict suggests, written so that it runs where the student is."""

import sys
from collections.abc import Callable, Mapping
from typing import Any

from gametree.games import Position, open_lines
from gametree.language import InputError, say
from gametree.search import SEARCHES
from gametree.tracing.arguments import completed
from gametree.tracing.recorder import name_of

_NAMELESS: list[Callable[..., Any]] = []


def checked(number: int) -> Callable[..., Any]:
    """A function that `check` was given and that has no name, such as `Agent().search`.

    A verdict says which number it has. Raises InputError for a number that none has.
    """
    if type(number) is not int or not 1 <= number <= len(_NAMELESS):
        raise InputError(say("checking.not_checked"))
    return _NAMELESS[number - 1]


class Suggester:
    """`scope` has the variables of the student's notebook or program."""

    def __init__(self, search: Callable[..., Any], scope: Mapping[str, Any]) -> None:
        self.search, self.scope = search, scope
        package = self._called(sys.modules["gametree"], "gt")
        self.gt, self.start = package or "gt", "" if package else "import gametree as gt; "
        self.name = self._variable()

    def _called(self, thing: object, usual: str) -> str | None:
        # IPython's _ and _5 soon stand for something else.
        others = (name for name in self.scope if name[:1] != "_")
        return next((name for name in (usual, *others) if self.scope.get(name) is thing), None)

    def _variable(self) -> str | None:
        own = name_of(self.search)
        if self.search is SEARCHES.get(own):
            return f"{self.gt}.{own}"
        owner = getattr(self.search, "__self__", None)
        is_method = owner is not None and getattr(owner, own, None) == self.search
        if is_method and (holder := self._called(owner, "")):
            return f"{holder}.{own}"
        return self._called(self.search, own)

    def line(self, function: str, position: Position, arguments: Mapping[str, Any]) -> str:
        """Such as `gt.step_through(mine, gt.NumberTree("[1,2]"))`."""
        if self.name is None and self.search not in _NAMELESS:
            _NAMELESS.append(self.search)
        name = self.name or f"{self.gt}.checked({_NAMELESS.index(self.search) + 1})"
        usual = completed(self.search, position, {})
        options = "".join(
            f", {key}={f'{self.gt}.open_lines' if value is open_lines else repr(value)}"
            for key, value in arguments.items()
            if usual.get(key, ...) is not value and repr(usual.get(key)) != repr(value)
        )
        return f"{self.start}{self.gt}.{function}({name}, {self.gt}.{position!r}{options})"
