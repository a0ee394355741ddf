"""What `check` returns, and how it shows in a terminal and in a notebook."""

import time
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from gametree.course.questions.question import Data
from gametree.games import NumberTree, Position
from gametree.tracing import Trace


@dataclass(frozen=True, repr=False, eq=False)
class Verdict:
    """`ok`; and a `mistake` key, a tiny `counterexample` and the `line` at fault, or None each.

    `str` explains.
    """

    mistake: str | None
    _sentences: list[str]  # the first is the headline
    _position: Position | None = None  # on which the function fails
    _watched: Trace | None = None  # a run of the function that is worth stepping through
    _step: int | None = None  # at which that run goes wrong
    _blame: Data | None = None  # the line at fault, as verdict.js takes it
    _work: Data | None = None  # what was checked, as a design for the student's answers
    _made: float = field(default_factory=time.time)

    @property
    def ok(self) -> bool:
        return self.mistake is None

    @property
    def counterexample(self) -> NumberTree | None:
        return self._position if isinstance(self._position, NumberTree) else None

    @property
    def line(self) -> str | None:
        return self._blame["line"] if self._blame else None

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        blame = [self._blame["says"], f"    {self.line}"] if self._blame else []
        return "\n".join(self._sentences + blame)

    @cached_property
    def _view(self) -> Any:
        from gametree.course.checking.view import VerdictView  # a program needs no widgets

        state = "right" if self.ok else "wrong"
        if self.mistake in ("not_attempted", "cannot_follow", "calls_ours"):
            state = "waiting"
        return VerdictView(
            str(self),
            {
                "state": state,
                "sentences": self._sentences,
                "step": self._step,
                "blame": self._blame,
            },
            failing=self._position,
            watched=self._watched,
            work=self._work,
            made=self._made,
        )

    def _on_a_page(self) -> list[object]:
        return [self._view]

    def _repr_mimebundle_(self, **_: Any) -> Any:
        return self._view._repr_mimebundle_()
