"""`trace`: run any search function once, and keep what it did."""

import functools
import gc
import inspect
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from gametree.games import Position, check_no_chance, check_position, traits
from gametree.language import InputError, one_of, quoted, say
from gametree.search import ALPHA_BETAS, SEARCHES, expectimax, limits
from gametree.tracing.arguments import call_text, can_start, completed
from gametree.tracing.conventions import convention_of, passes_in, value_and_move
from gametree.tracing.failures import failure_sentence
from gametree.tracing.functions import AnySearch, Options, function_behind, is_ours
from gametree.tracing.step_builder import StepBuilder
from gametree.tracing.steps import Failure, Step, Trace, start_of
from gametree.tracing.watcher import Watcher

MOST_TRACED = 100_000  # nodes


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
    recorded = trace_so_far(search, position, options)
    if not recorded.is_followed:
        warnings.warn(say("tracing.not_followed", name=recorded.name), stacklevel=2)
    if recorded.failure is None:
        return recorded
    error = recorded.error
    raise error if isinstance(error, Exception) else InputError(failure_sentence(recorded))


def trace_so_far(
    search: AnySearch, position: Position, options: Options, *, pause_at: int = MOST_TRACED
) -> Trace:
    """As `trace`, but if the user's own code fails, the steps up to its `failure` are kept.

    A textbook search is "paused" once it has entered `pause_at` nodes.
    """
    if not callable(search):
        raise InputError(say("tracing.not_a_function", given=quoted(search)))
    check_position(position)
    if is_textbook(search):
        if search is not expectimax:
            check_no_chance(position)
        for option in options:
            one_of(say("tracing.option"), option, ("depth", "evaluate"))
        recorded = _record_ours(search, position, options, pause_at)
    elif _is_other_machinery(search):
        raise InputError(say("tracing.not_traceable", name=name_of(search)))
    elif can_start(search, position, options):
        recorded = record(search, position, options)
    else:
        raise InputError(say("tracing.cannot_start", call=call_text(name_of(search), options)))
    failure = recorded.failure
    # A typed tree is within the limit, so there too many visits mean a loop.
    if failure and failure.kind == "too_large" and not traits(position).is_tree:
        raise InputError(say("tracing.too_large", name=recorded.name, most=MOST_TRACED))
    if failure and failure.kind in ("yields", "is_async"):
        raise InputError(failure_sentence(recorded))
    if failure and failure.error and (failure.line is None or recorded.is_textbook):
        raise failure.error  # it never started, or the options were wrong
    return recorded


@collector_paused()
def record(
    search: AnySearch,
    position: Position,
    options: Options | None = None,
    most_nodes: int = MOST_TRACED,
    *,
    pauses: bool = False,
) -> Trace:
    """The bare recording, which refuses nothing: whatever goes wrong is its `failure`.

    If it `pauses`, the steps up to `most_nodes` are kept.
    """
    arguments = completed(search, position, options or {})
    watcher = Watcher(position, most_nodes, arguments.get("evaluate"))
    watcher.run(search, arguments)
    root = watcher.visits.take_root()
    returned = watcher.returned
    failure = watcher.failure or _never_ran(returned)
    if pauses and failure and failure.kind == "too_large":
        failure = Failure("paused", None)
    if watcher.visits.is_lost or (failure and failure.kind == "too_large"):
        root.children.clear()  # what was seen would mislead, or is too much to step through
        watcher.visits.earlier.clear()
    convention = convention_of(root)
    value, move = value_and_move(root, returned, convention, watcher.is_wrapper)
    if move is returned is root.returned:
        root.returned = None  # it is no value
    passes = [*watcher.visits.earlier, *passes_in(root, convention)]
    builder = StepBuilder(passes, convention, finished=failure is None)
    if not (is_sound := builder.is_sound):
        builder = StepBuilder(passes, convention, finished=failure is None, proves=False)
    if failure is None:
        last = builder.steps[-1]
        builder.steps.append(Step("done", (), last.known, value, last.window))
    searching = watcher.visits.functions.values()
    return Trace(
        name=name_of(search),
        position=position,
        value=value,
        steps=tuple(builder.steps),
        positions=builder.positions,
        functions=tuple(map(start_of, searching)),
        called=frozenset(map(start_of, watcher.met)),
        shares_beta=any("beta" in code.co_names + code.co_freevars for code in searching),
        lines_run=watcher.lines_run,
        is_textbook=is_textbook(search),
        returned=returned,
        failure=failure,
        returned_move=move,
        call=call_text(name_of(search), arguments) if arguments else "",
        is_negamax=convention.is_negamax,
        is_followed=not watcher.visits.is_lost,
        is_sound=is_sound,
    )


def _never_ran(returned: Any) -> Failure | None:
    """Calling a generator or an `async` function runs none of its lines."""
    if inspect.iscoroutine(returned):
        returned.close()  # or Python would warn that it was never awaited
    if inspect.iscoroutine(returned) or inspect.isasyncgen(returned):
        return Failure("is_async", None)
    return Failure("yields", None) if inspect.isgenerator(returned) else None


def is_textbook(search: AnySearch) -> bool:
    return search in SEARCHES.values()


def _is_other_machinery(search: AnySearch) -> bool:
    """Such as gt.mcts or gt.best_move, inside which the recorder does not look."""
    function = function_behind(search)
    return function is not None and is_ours(function.__code__) and not is_textbook(function)


def name_of(search: AnySearch) -> str:
    while isinstance(search, functools.partial):
        search = search.func
    return str(getattr(search, "__name__", type(search).__name__))


def _record_ours(search: Any, position: Position, options: Options, pause_at: int) -> Trace:
    """Count the nodes unwatched first, which is many times quicker than failing to trace them."""
    depth, evaluate = limits.horizon(position, options.get("depth"), options.get("evaluate"))
    too_large = InputError(say("tracing.too_large", most=MOST_TRACED))
    prunes = search in ALPHA_BETAS
    if limits.is_hopeless(position, depth, MOST_TRACED, prunes):
        raise too_large
    try:  # a search that never prunes has no need of values in order to be counted
        budget = limits.Budget(MOST_TRACED - 1)
        judge = functools.cache(evaluate) if prunes else lambda _: 0
        limits.run_within(budget, search.__wrapped__, position, depth, judge)
    except limits.OutOfBudget:
        raise too_large from None
    # It is known to fit now, and watching its guards would take longer than watching it.
    # But the guard of expectimax lends odds() to the games that have none.
    watched = search if search is expectimax else search.__wrapped__
    bare = record(watched, position, {"depth": depth, "evaluate": evaluate}, pause_at, pauses=True)
    return replace(bare, is_textbook=True, call="")
