"""What `check` returns, and how it shows in a terminal and in a notebook."""

import time
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from gametree.games import NumberTree
from gametree.tracing import Trace


@dataclass(frozen=True, repr=False, eq=False)
class Verdict:
    """`ok`; a `mistake` key or None; a tiny `counterexample` or None. `str` explains."""

    ok: bool
    mistake: str | None
    counterexample: NumberTree | None
    _sentences: tuple[str, ...]  # the first is the headline
    _runs: tuple[tuple[str, Trace], ...] = ()  # to draw, each under its caption
    _next: tuple[str, ...] = ()  # a sentence, then the lines of code that it asks for
    _watched: Trace | None = None  # a run of the function that is worth stepping through
    _work: dict[str, Any] | None = None  # what was checked, as a design for the student's answers
    _made: float = field(default_factory=time.time)

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        code = [f"    {line}" for line in self._next[1:]]
        return "\n".join([*self._sentences, *self._next[:1], *code])

    @cached_property
    def _view(self) -> Any:
        from gametree.course.checking.view import VerdictView  # a program needs no widgets

        return VerdictView(self)

    def _on_a_page(self) -> list[object]:
        return [self._view]

    def _repr_mimebundle_(self, **_: Any) -> Any:
        return self._view._repr_mimebundle_()
