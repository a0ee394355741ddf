"""A student mends a function and runs its cell, while the old stepper is still on the screen."""

import inspect
from typing import Any

from gametree.language import InputError, say
from gametree.tracing.functions import AnySearch, function_behind
from gametree.tracing.recorder import name_of


class Latest:
    """A search as it is defined now."""

    def __init__(self, search: AnySearch) -> None:
        self.search = search
        function = function_behind(search) or function_behind(type(search).__call__)
        function = function and inspect.unwrap(function)
        self.scope: dict[str, Any] = getattr(function, "__globals__", {})
        # Its own name, else a name that it was given, else the class that it belongs to.
        own = getattr(function, "__qualname__", "").partition(".")[0]
        names = (name for name in (own, *self.scope) if name[:1] != "_")
        self.name = next((name for name in names if self.scope.get(name) is search), own)
        self.was = self.scope.get(self.name)

    def get(self) -> AnySearch:
        """Raises InputError for a method or a partial whose code has been replaced."""
        now = self.scope.get(self.name)
        if now is self.was:
            return self.search
        if self.was is not self.search or not callable(now):
            raise InputError(say("stepper.redefined", name=name_of(self.search)))
        search: AnySearch = now
        return search
