"""One trace as the data that stepper.js replays."""

import math
from collections.abc import Hashable
from typing import Any, NamedTuple

from gametree.drawing.face_down import FaceDownNames, FaceDownNarrator
from gametree.drawing.figure import Figure
from gametree.drawing.path_figure import PathFigure, numbered
from gametree.drawing.trace_figure import (
    looks_by_step,
    returned_tag,
    small_tree,
    trace_film,
    with_notes,
)
from gametree.games import odds_at, traits
from gametree.language import get_language, number_text, say, using_language
from gametree.search.nested_lists import Range
from gametree.tracing import Step, Trace
from gametree.tracing.failures import failure_of, failure_sentence
from gametree.tracing.listing import Listing, rule_row, rules
from gametree.tracing.node_names import RelativeNames
from gametree.tracing.recorder import collector_paused


class _Names(FaceDownNames, RelativeNames):
    """Both at once: a number tree needs the first, and a game the second."""


def _number_line(trace: Trace) -> dict[tuple[float, float], dict[str, Any]]:
    """For each window, where α and β stand from 0 to 1, their labels, and whether it is shut."""
    windows = list(dict.fromkeys(step.window for step in trace.steps if step.window))
    finite = [bound for window in windows for bound in window if math.isfinite(bound)]
    low, high = min(finite, default=0), max(finite, default=0)

    def place(bound: float) -> float:
        if not math.isfinite(bound):
            return float(bound > 0)
        return (
            0.5
            if low == high
            else round(0.15 + 0.7 * (bound / 2 - low / 2) / (high / 2 - low / 2), 3)
        )

    ties_cut = trace.name != "alphabeta_strict"
    return {
        (alpha, beta): {
            "low": place(alpha),
            "high": place(beta),
            "lowText": f"α = {number_text(alpha)}",
            "highText": f"β = {number_text(beta)}",
            "isClosed": alpha > beta or (ties_cut and alpha == beta),
        }
        for alpha, beta in windows
    }


class ShownStep(NamedTuple):
    """What a step shows and says. Steps that are alike but for their node share one."""

    kind: str
    say: str
    ask: dict[str, Any] | None = None
    line: int | None = None  # in the code
    rule: int | None = None
    window: int | None = None
    value: str = ""  # the node's label, and its two notes and its tag, as in a Look
    upper: str = ""
    lower: str = ""
    tag: str = ""
    received: str = ""  # from the child, in an update


def _sentence_facts(trace: Trace, step: Step, previous: Step, notes: tuple[str, str]) -> Hashable:
    """All that the sentence and the question for a step on a board can depend on."""
    kind = step.kind
    path = step.path
    position = trace.positions[step.path]
    facts: Hashable = None
    if kind == "cut":
        cause = step.cause is not None and (step.cause[-1:], len(path) - len(step.cause))
        facts = step.moves, cause
    elif kind == "update":
        facts = step.value is None and step.moves
    elif kind == "recall":
        facts = step.cause, path
    elif kind == "leaf":
        facts = position.score()
    elif kind == "return" and step.window is None:
        facts = frozenset([trace.known.get((*path, move)) for move in position.moves()])
    before = previous.kind == "update" and (previous.path[-1:], previous.window is None)
    numbers = step.known, step.value, step.window, step.before, step.again, notes
    return kind, path[-1:], position.max_to_move, step.line, numbers, before, facts


def _received(step: Step) -> str:
    return number_text(step.value) if step.kind == "update" and step.value is not None else ""


def _events(trace: Trace, names: RelativeNames, listing: Listing, windows: list[Range]) -> Any:
    """The different events, and which one each step is."""
    narrator = FaceDownNarrator(trace, names)
    places = {window: n for n, window in enumerate(windows)}
    has_rules = trace.is_textbook and bool(rules(trace.name))
    is_tree = traits(trace.position).is_tree
    numbers = dict[Hashable, int]()
    events = list[ShownStep]()
    order = list[int]()
    previous = trace.steps[0]
    for step, notes in with_notes(trace):
        # Its sentence has a name of its own, or odds.
        is_alone = is_tree or not step.path or odds_at(trace.positions[step.path])
        order.append(
            numbered(
                numbers, len(order) if is_alone else _sentence_facts(trace, step, previous, notes)
            )
        )
        if order[-1] == len(events):
            names.here = step.path
            asked = narrator.prediction(previous, step) if len(order) > 1 else None
            events.append(
                ShownStep(
                    kind=step.kind,
                    say=narrator.sentence(step),
                    ask=vars(asked) if asked else None,
                    line=listing.rows.get(step.line),
                    rule=rule_row(trace, step) if has_rules else None,
                    window=places[step.window] if step.window else None,
                    value=str(step.known or ""),
                    upper=notes[0],
                    lower=notes[1],
                    tag=returned_tag(step),
                    received=_received(step),
                )
            )
        previous = step
    if trace.failure:
        row = listing.rows.get(failure_of(trace)[1])
        order.append(len(events))
        events.append(ShownStep("failure", failure_sentence(trace), line=row))
    return dict(zip(ShownStep._fields, zip(*events, strict=True), strict=True)), order


@collector_paused()
def search_scene(trace: Trace) -> tuple[dict[str, Any], Figure | None]:
    """The data, and the figure of the whole tree if it is small enough to have one."""
    names = _Names(trace.position)
    listing = Listing(trace)
    windows = _number_line(trace)
    path_figure = PathFigure(trace.positions, names.labels)
    with using_language(get_language()):  # or each sentence would ask the system for it again
        events, order = _events(trace, names, listing, list(windows))
    nodes = [path_figure.index[step.path] for step in trace.steps]
    if trace.failure:  # which is told as one more step, at the same node
        nodes.append(nodes[-1])
    film = trace_film(trace, room_for_notes=False) if small_tree(trace) else None
    if film:
        for step in looks_by_step(trace, film):
            film.add_frame(step.path)
    best = trace.best_line if trace.is_sound else ()
    data = {
        "title": trace.title,
        "tree": path_figure.data(),
        "film": film and film.data(),
        "events": events,
        "steps": {"event": order, "node": nodes},
        "best": path_figure.index.get(best, 0),
        "code": listing.lines,
        "rules": rules(trace.name) if trace.is_textbook else [],
        "windows": list(windows.values()),
        "hasBoards": not traits(trace.position).is_tree,
        "legend": say("drawing.window_legend") if windows else "",
    }
    return data, film.figure if film else None
