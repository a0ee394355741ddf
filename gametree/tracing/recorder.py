"""`trace`: run any search function once, and keep what it did."""

import functools
import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from gametree.games import Position, check_position, traits
from gametree.language import InputError, one_of, quoted, say
from gametree.search import SEARCHES, limits
from gametree.tracing.arguments import completed
from gametree.tracing.conventions import convention_of, number_in
from gametree.tracing.failures import failure_sentence
from gametree.tracing.functions import function_behind, is_ours
from gametree.tracing.step_builder import StepBuilder
from gametree.tracing.steps import Step, Trace
from gametree.tracing.watcher import Watcher

MOST_TRACED = 100_000  # nodes

AnySearch = Callable[..., Any]


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that makes many objects and drops none: the collector would only recount them."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def trace(search: AnySearch, position: Position, **options: Any) -> Trace:
    """Record `search(position, **options)`. The function may be anyone's, unchanged.

    The result has `.value`, `.move`, and the paths that were `.visited`, read as `.leaves` and
    `.pruned`. Raises what the function raises, or InputError if it loops or passes 100,000 nodes.
    """
    recorded = trace_so_far(search, position, **options)
    if recorded.failure is None:
        return recorded
    error = recorded.failure.error
    raise error if isinstance(error, Exception) else InputError(failure_sentence(recorded))


def trace_so_far(search: AnySearch, position: Position, **options: Any) -> Trace:
    """As `trace`, but if the user's own code fails, the steps up to its `failure` are kept."""
    if not callable(search):
        raise InputError(say("tracing.not_a_function", given=quoted(search)))
    check_position(position)
    if _is_textbook(search):
        for option in options:
            one_of(say("tracing.option"), option, ("depth", "evaluate"))
        _refuse_if_too_large(search, position, options)
    elif _is_other_machinery(search):
        raise InputError(say("tracing.not_traceable", name=name_of(search)))
    recorded = record(search, position, options)
    failure = recorded.failure
    # A typed tree is within the limit, so there too many visits mean a loop.
    if failure and failure.kind == "too_large" and not traits(position).is_tree:
        raise InputError(say("tracing.too_large", name=recorded.name, most=MOST_TRACED))
    if failure and failure.error and (failure.line is None or recorded.is_textbook):
        raise failure.error  # it never started, or the options were wrong
    return recorded


@collector_paused()
def record(
    search: AnySearch,
    position: Position,
    options: dict[str, Any] | None = None,
    most_nodes: int = MOST_TRACED,
) -> Trace:
    """The bare recording, which refuses nothing: whatever goes wrong is its `failure`."""
    options = completed(search, position, options or {})
    watcher = Watcher(position, most_nodes, options.get("evaluate"))
    watcher.run(search, options)
    failure = watcher.failure
    if failure and failure.kind == "too_large":
        watcher.root.children.clear()  # nobody can step through that much; refuse the sooner
    convention = convention_of(watcher.root)
    builder = StepBuilder(convention, finished=failure is None)
    builder.add(watcher.root)
    value = number_in(watcher.returned, convention.index)
    if failure is None:
        last = builder.steps[-1]
        for_max = last.value if convention.is_negamax else value
        builder.steps.append(Step("done", (), last.known, for_max, last.window))
    return Trace(
        name=name_of(search),
        position=position,
        value=value,
        steps=tuple(builder.steps),
        positions=builder.positions,
        functions=tuple(watcher.functions),
        is_textbook=_is_textbook(search),
        returned=watcher.returned,
        failure=failure,
    )


def _is_textbook(search: AnySearch) -> bool:
    return any(search is textbook for textbook in SEARCHES.values())


def _is_other_machinery(search: AnySearch) -> bool:
    """Such as gt.mcts or gt.best_move, inside which the recorder does not look."""
    function = function_behind(search)
    return function is not None and is_ours(function.__code__) and not _is_textbook(function)


def name_of(search: AnySearch) -> str:
    while isinstance(search, functools.partial):
        search = search.func
    return str(getattr(search, "__name__", type(search).__name__))


def _refuse_if_too_large(search: Any, position: Position, options: dict[str, Any]) -> None:
    """Count the nodes unwatched first, which is many times quicker than failing to trace them."""
    depth, evaluate = limits.horizon(position, options.get("depth"), options.get("evaluate"))
    too_large = InputError(say("tracing.too_large", name=search.__name__, most=MOST_TRACED))
    if limits.is_hopeless(position, depth, MOST_TRACED, prunes=search.__name__ != "minimax"):
        raise too_large
    try:
        limits.run_within(
            limits.Budget(MOST_TRACED - 1), search.__wrapped__, position, depth, evaluate
        )
    except limits.OutOfBudget:
        raise too_large from None
