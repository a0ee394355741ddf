"""One trace as the data that stepper.js replays."""

import math
from typing import Any

from gametree.drawing.film import Film
from gametree.drawing.trace_figure import act_out, trace_film
from gametree.games import traits
from gametree.language import number_text, say
from gametree.tracing import Step, Trace
from gametree.tracing.failures import failure_of, failure_sentence
from gametree.tracing.listing import Listing, rule_row, rules
from gametree.tracing.narration import Narrator
from gametree.tracing.recorder import collector_paused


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


@collector_paused()
def search_scene(trace: Trace) -> tuple[dict[str, Any], Film]:
    film, listing, in_words = (
        trace_film(trace),
        Listing(trace),
        rules(trace.name) if trace.is_textbook else [],
    )
    narrator = Narrator(trace, film.figure.names)
    windows = _number_line(trace)
    window_numbers = {window: number for number, window in enumerate(windows)}
    leaves = 0
    previous: Step | None = None
    for step in act_out(trace, film):
        leaves += step.kind in ("leaf", "estimate")
        prediction = previous and narrator.prediction(previous, step)
        details = {
            "say": narrator.sentence(step),
            "leaves": leaves,
            "line": listing.row(step),
            "rule": rule_row(trace, step) if in_words else None,
            "window": window_numbers[step.window] if step.window else None,
            "cut": True if step.kind == "cut" else None,
            "ask": vars(prediction) if prediction else None,
        }
        film.shoot(step.path, **{key: part for key, part in details.items() if part is not None})
        previous = step
    if trace.failure and previous:
        row = listing.rows.get(failure_of(trace)[1] or ("", 0))
        film.shoot(previous.path, say=failure_sentence(trace), leaves=leaves, line=row)
    data = {
        "title": trace.title,
        "film": film.data(),
        "code": listing.lines,
        "rules": in_words,
        "windows": list(windows.values()),
        "hasBoards": not traits(trace.position).is_tree,
        "hasWindow": bool(windows),
        "legend": say("drawing.window_legend") if windows else "",
    }
    return data, film
