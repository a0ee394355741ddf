"""Putting what was found into words and pictures."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gametree.course.checking.trials import Run
from gametree.course.checking.verdict import Verdict
from gametree.course.questions.mistakes import MISTAKES
from gametree.games import NumberTree, Path, Position, follow
from gametree.language import number_text, say
from gametree.search import SEARCHES, alphabeta
from gametree.tracing import Trace, record
from gametree.tracing.arguments import TO_THE_END, role_of
from gametree.tracing.failures import failure_sentence
from gametree.tracing.recorder import name_of

_REWORDED = ("past_win", "wrong_side", "bound_as_exact")  # the usual advice is for work by hand


@dataclass(frozen=True)
class Reporter:
    mine: Callable[..., Any]
    like: Callable[..., Any]

    @cached_property
    def name(self) -> str:
        """What to type for the student's function. A lambda or a method has no such __name__."""
        own = name_of(self.mine)
        if self.mine is SEARCHES.get(own):
            return f"gt.{own}"
        scope = vars(sys.modules["__main__"])
        owner = getattr(self.mine, "__self__", self.mine)
        names = [name for name, thing in scope.items() if thing is owner and name[0] != "_"]
        if not names or own in names:
            return own if own.isidentifier() else "my_search"
        return names[0] if owner is self.mine else f"{names[0]}.{own}"

    def refused(self, mistake: str, **blanks: object) -> Verdict:
        """A verdict that rests on no run."""
        return Verdict(
            False, mistake, None, (say(f"checking.{mistake}", name=self.name, **blanks),)
        )

    def passed(self, *sentences: str, shown: Run | None = None) -> Verdict:
        told = (say("checking.passed", name=self.name), *sentences)
        return Verdict(True, None, None, told, _runs(shown, alphabeta) if shown else ())

    def broke(self, mistake: str, trial: Run) -> Verdict:
        sentences = [say("checking.broke", name=self.name, **where(trial.position))]
        sentences.append(failure_sentence(trial.trace))
        if mistake == "past_win":
            sentences.append(_advice(mistake))
        return self._failed(mistake, trial, sentences)

    def wrong_value(self, mistake: str, trial: Run, after: Position | None = None) -> Verdict:
        blanks = {"name": self.name, "value": trial.value, "truth": trial.truth}
        sentences = [say("checking.gives", **blanks, **where(trial.position)), _advice(mistake)]
        if after is not None:
            sentences.insert(1, say("checking.only_after", **where(after)))
        return self._failed(mistake, trial, sentences, after)

    def wrong_cuts(self, mistake: str, trial: Run, needless: list[Path]) -> Verdict:
        sentences = [say("checking.reads_too_much", name=self.name), _advice(mistake)]
        return self._failed(mistake, trial, [*sentences, could_skip(trial, needless)])

    def wrong_depth(self, trial: Run, depth: int, reached: int) -> Verdict:
        found = say("checking.looks_ahead", name=self.name, depth=depth, reached=reached)
        return self._failed("depth_off_by_one", trial, [found, _advice("depth_off_by_one")])

    def _failed(
        self, mistake: str, trial: Run, sentences: list[str], after: Position | None = None
    ) -> Verdict:
        position = trial.position
        name = self.name
        options = "".join(
            f", {option}={'gt.open_lines' if callable(value) else value}"
            for option, value in trial.options.items()
        )
        lines = [] if after is None else [f"gt.trace({name}, gt.{after!r}{options})"]
        lines.append(f"gt.step_through({name}, gt.{position!r}{options})")
        tree = position if isinstance(position, NumberTree) else None
        to_do = (say("checking.step_through"), *lines)
        runs = _runs(trial, self.like)
        return Verdict(False, mistake, tree, tuple(sentences), runs, to_do, trial.trace)


def _runs(trial: Run, like: Callable[..., Any]) -> tuple[tuple[str, Trace], ...]:
    """The student's run and ours on the same position, with their captions."""
    limits = {str(role_of(name)): value for name, value in trial.options.items()}
    right = record(like, trial.position, {} if TO_THE_END in limits.values() else limits)
    if trial.value is None:
        yours = say("checking.yours_broke")
    else:
        yours = say("checking.yours", value=trial.value, count=len(trial.trace.leaves))
    ours = say("checking.ours", name=right.name, value=right.value, count=len(right.leaves))
    return (yours, trial.trace), (ours, right)


def where(position: Position) -> dict[str, str]:
    """The blanks that name a position in a sentence."""
    return {"position": str(position), "side": "MAX" if position.max_to_move else "MIN"}


def could_skip(trial: Run, paths: list[Path]) -> str:
    numbers = ", ".join(number_text(follow(trial.position, path).score()) for path in paths)
    return say("checking.could_skip", numbers=numbers, **where(trial.position))


def _advice(mistake: str) -> str:
    is_usual = mistake in MISTAKES and mistake not in _REWORDED
    return say(f"{'mistakes' if is_usual else 'checking'}.{mistake}")
