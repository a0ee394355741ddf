"""Putting what was found into words and pictures."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from gametree.course.checking.suggesting import Suggester
from gametree.course.checking.trials import Run
from gametree.course.checking.verdict import Verdict
from gametree.course.questions.mistakes import MISTAKES
from gametree.games import NumberTree, Path, Position, follow, odds_at
from gametree.language import number_text, quoted, say
from gametree.search import SEARCHES, alphabeta, minimax
from gametree.tracing import Step, Trace, record
from gametree.tracing.arguments import call_text
from gametree.tracing.conventions import is_move
from gametree.tracing.failures import failure_sentence, place
from gametree.tracing.node_names import NodeNames
from gametree.tracing.recorder import name_of

# The usual advice for these is for work by hand.
_REWORDED = ("past_win", "wrong_side", "bound_as_exact", "best_leaf")


@dataclass(frozen=True)
class Reporter:
    suggester: Suggester
    like: Callable[..., Any]

    @property
    def name(self) -> str:
        return self.suggester.name or name_of(self.suggester.search)

    def refused(self, mistake: str, **blanks: object) -> Verdict:
        """A verdict that rests on no run."""
        sentence = say(f"checking.{mistake}", name=self.name, **blanks)
        return Verdict(False, mistake, None, (sentence,))

    def passed(
        self, example: Run, *sentences: str, wholly: bool = True, is_drawn: bool = False
    ) -> Verdict:
        headline = say("checking.passed" if wholly else "checking.values_passed", name=self.name)
        runs = _runs(example, alphabeta) if is_drawn else ()
        verdict = self._about(example, None, [headline, *sentences])
        return replace(verdict, ok=True, counterexample=None, _runs=runs)

    def broke(self, mistake: str, trial: Run) -> Verdict:
        sentences = [say("checking.broke", name=self.name, **where(trial.position))]
        sentences.append(failure_sentence(trial.trace))
        if mistake in ("past_win", "position_overwritten", "keeps_state"):
            sentences.append(_advice(mistake))
        return self._about(trial, mistake, sentences)

    def wrong(
        self,
        mistake: str,
        trial: Run,
        *notes: str,
        first_wrong: tuple[Step, float] | None = None,
        after: Position | None = None,
    ) -> Verdict:
        """For a wrong value or a wrong move."""
        sentences = [_gives(self.name, trial), *notes]
        if after is not None:
            sentences.append(say("checking.only_after", **where(after)))
        if first_wrong and mistake in ("wrong_value", "wrong_move", "cuts_too_soon"):
            sentences += _goes_wrong(trial.trace, *first_wrong)
        if not first_wrong or mistake not in ("wrong_value", "wrong_move"):
            sentences.append(_advice(mistake))
        return self._about(trial, mistake, sentences, after)

    def of_a_chooser(self, trial: Run, of_moves: Verdict) -> Verdict:
        """A function that returns a move was checked for a value, and then for its moves."""
        if of_moves.ok:
            return self._about(
                trial, "move_for_value", [say("checking.right_moves", name=self.name)]
            )
        return replace(of_moves, _sentences=(*of_moves._sentences, say("checking.as_chooser")))

    def wrong_cuts(self, mistake: str, trial: Run, needless: list[Path]) -> Verdict:
        sentences = [say("checking.reads_too_much", name=self.name), could_skip(trial, needless)]
        steps = trial.trace.steps
        read = next(n for n, step in enumerate(steps) if step.path == needless[0])
        last = next((step for step in steps[read::-1] if step.kind == "update"), None)
        if last and last.window and last.window[0] >= last.window[1]:
            node = NodeNames(trial.position).spoken(last.path)
            alpha, beta = last.window
            sentences.append(say("checking.goes_on", node=node, alpha=alpha, beta=beta))
        return self._about(trial, mistake, [*sentences, _advice(mistake)])

    def wrong_depth(self, trial: Run, depth: int, reached: int) -> Verdict:
        found = say("checking.looks_ahead", name=self.name, depth=depth, reached=reached)
        return self._about(trial, "depth_off_by_one", [found, _advice("depth_off_by_one")])

    def _about(
        self, trial: Run, mistake: str | None, sentences: list[str], after: Position | None = None
    ) -> Verdict:
        """A verdict that ends with the call that was made, and how to step through it."""
        position, line = trial.position, self.suggester.line
        wanted = "value" if trial.wants_value else "move"
        call = say(f"checking.call_for_{wanted}", call=call_text(self.name, trial.arguments))
        lines = [] if after is None else [line("trace", after, {})]
        lines.append(line("step_through", position, trial.arguments))
        to_do = (say("checking.step_through"), *lines)
        tree = position if isinstance(position, NumberTree) else None
        runs = _runs(trial, self.like) if mistake else ()
        return Verdict(False, mistake, tree, (*sentences, call), runs, to_do, trial.trace)


def _gives(name: str, trial: Run) -> str:
    blanks = {"name": name, "truth": trial.truth, **where(trial.position)}
    if trial.fault == "wrong_value":
        return say("checking.gives", value=trial.value, **blanks)
    best = next(move for move, worth in trial.worth.items() if worth == trial.truth)
    if not is_move(trial.move, list(trial.worth)):
        return say("checking.gives_no_move", move=quoted(repr(trial.move)), best=best, **blanks)
    return say(
        "checking.picks", move=trial.move, worth=trial.worth[trial.move], best=best, **blanks
    )


def _goes_wrong(trace: Trace, step: Step, truth: float) -> list[str]:
    names = NodeNames(trace.position)
    blanks = {"node": names.spoken(step.path), "value": trace.as_returned(step), "truth": truth}
    sentences = [say("checking.first_wrong", **blanks)]
    for cut in (s for s in trace.steps if s.kind == "cut" and s.path == step.path):
        skipped = names.listed([(*cut.path, move) for move in cut.moves])
        sentences.append(say("checking.skips", skipped=skipped, place=place(cut.line)))
    return sentences[:2]


def _runs(trial: Run, like: Callable[..., Any]) -> tuple[tuple[str, Trace], ...]:
    """The student's run and ours on the same position, with their captions."""
    search = like if like in SEARCHES.values() else minimax
    right, value = record(search, trial.position, trial.limits), trial.trace.value
    if value is None or not trial.wants_value:
        yours = say("checking.yours_broke" if trial.trace.failure else "checking.yours_plainly")
    else:
        yours = say("checking.yours", value=value, count=len(trial.trace.leaves))
    ours = say("checking.ours", name=right.name, value=right.value, count=len(right.leaves))
    return (yours, trial.trace), (ours, right)


def where(position: Position) -> dict[str, str]:
    """The blanks that name a position in a sentence."""
    side = "MAX" if position.max_to_move else "MIN"
    return {
        "position": str(position),
        "side": say("checking.chance") if odds_at(position) else side,
    }


def could_skip(trial: Run, paths: list[Path]) -> str:
    numbers = ", ".join(number_text(follow(trial.position, path).score()) for path in paths)
    return say("checking.could_skip", numbers=numbers, **where(trial.position))


def _advice(mistake: str) -> str:
    is_usual = mistake in MISTAKES and mistake not in _REWORDED
    return say(f"{'mistakes' if is_usual else 'checking'}.{mistake}")
