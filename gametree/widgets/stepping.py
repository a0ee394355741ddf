"""`step_through`: the one door to both steppers."""

from collections.abc import Sequence
from typing import Any

from gametree.games import Position
from gametree.language import InputError, say
from gametree.search.monte_carlo import mcts
from gametree.tracing import Trace
from gametree.tracing.recording import AnySearch
from gametree.widgets.base import Widget
from gametree.widgets.stepper import Stepper, TraceViewer


def step_through(
    search: AnySearch | Sequence[AnySearch] | Trace,
    position: Position | None = None,
    predict: bool = False,
    **options: Any,
) -> Widget:
    """Step through a search, a pair of searches side by side, `gt.mcts`, or a finished trace.

    With `predict` it stops before each decision and asks. Other keywords go to the search.
    """
    if isinstance(search, Trace):
        return TraceViewer([search], predict)
    if position is None:
        raise InputError(say("stepper.needs_position"))
    if search is mcts:
        from gametree.widgets.monte_carlo import MonteCarloStepper

        return MonteCarloStepper(position, predict=predict, **options)
    searches = list(search) if isinstance(search, list | tuple) else [search]
    if not 1 <= len(searches) <= 2:
        raise InputError(say("stepper.one_or_two", count=len(searches)))
    return Stepper(searches, position, predict, **options)  # type: ignore[arg-type]
