"""`trace`: run any search function once, and keep what it did."""

import functools
from collections.abc import Callable
from typing import Any

from gametree.games import Position, check_position
from gametree.language import InputError, quoted, say
from gametree.search import SEARCHES, limits
from gametree.tracing.dialect import dialect_of, number_in
from gametree.tracing.steps import Step, Trace
from gametree.tracing.telling import Teller
from gametree.tracing.watcher import Watcher

MOST_NODES = 100_000

AnySearch = Callable[..., Any]


def trace(search: AnySearch, position: Position, **options: Any) -> Trace:
    """Record `search(position, **options)`. The function may be anyone's, unchanged."""
    if not callable(search):
        raise InputError(say("tracing.not_a_function", given=quoted(search)))
    check_position(position)
    if _is_textbook(search):
        _refuse_if_too_large(search, position, options)
    recorded = record(search, position, options)
    failure = recorded.failure
    if failure is None:
        return recorded
    if failure.error is not None:
        raise failure.error
    line = failure.line[1] if failure.line else 0
    raise InputError(say(f"tracing.{failure.kind}", name=recorded.name, line=line, most=MOST_NODES))


def record(
    search: AnySearch,
    position: Position,
    options: dict[str, Any] | None = None,
    most_nodes: int = MOST_NODES,
) -> Trace:
    """As `trace`, but a run that goes wrong gives its steps so far, and its `failure`."""
    watcher = Watcher(position, most_nodes, (options or {}).get("evaluate"))
    watcher.run(search, options or {})
    failure = watcher.failure
    if failure and failure.kind == "too_large":
        watcher.root.children.clear()  # nobody can step through that much; refuse the sooner
    dialect = dialect_of(watcher.root)
    teller = Teller(dialect, finished=failure is None)
    teller.tell(watcher.root)
    value = number_in(watcher.returned, dialect.index)
    if failure is None:
        last = teller.steps[-1]
        for_max = last.value if dialect.is_negamax else value
        teller.steps.append(Step("done", (), last.known, for_max, last.window))
    return Trace(
        name=_name(search),
        position=position,
        value=value,
        steps=tuple(teller.steps),
        positions=teller.positions,
        functions=tuple(watcher.functions),
        is_textbook=_is_textbook(search),
        returned=watcher.returned,
        failure=failure,
    )


def _is_textbook(search: AnySearch) -> bool:
    return any(search is textbook for textbook in SEARCHES.values())


def _name(search: AnySearch) -> str:
    while isinstance(search, functools.partial):
        search = search.func
    return str(getattr(search, "__name__", type(search).__name__))


def _refuse_if_too_large(search: Any, position: Position, options: dict[str, Any]) -> None:
    """Count the nodes unwatched first, which is many times quicker than failing to trace them."""
    depth, evaluate = limits.horizon(options.get("depth"), options.get("evaluate"))
    too_large = InputError(say("tracing.too_large", name=search.__name__, most=MOST_NODES))
    if limits.is_hopeless(position, depth, MOST_NODES, prunes=search.__name__ != "minimax"):
        raise too_large
    try:
        limits.run_within(
            limits.Budget(MOST_NODES - 1), search.__wrapped__, position, depth, evaluate
        )
    except limits.OutOfBudget:
        raise too_large from None
