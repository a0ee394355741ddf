"""Which of a trace's nodes are drawn, and how they look step by step."""

import math
from collections.abc import Iterator
from functools import lru_cache

from gametree.drawing.figure import FOLD, Figure, whole_tree
from gametree.drawing.film import Film
from gametree.drawing.nodes import Look
from gametree.games import Path, nodes, traits
from gametree.language import number_text, say
from gametree.search.nested_lists import Range
from gametree.tracing import Step, Trace

# Up to these sizes the skipped subtrees are drawn in full; beyond, each is folded to a count.
WHOLE_NUMBER_TREE = 300
WHOLE_BOARD_TREE = 100


def small_tree(trace: Trace) -> list[Path] | None:
    """Every path, searched or not, if there are few enough to draw them all."""
    root = trace.position
    is_tree = traits(trace.position).is_tree
    limited = any(step.kind == "estimate" for step in trace.steps) and not is_tree
    depth = max(map(len, trace.positions)) if limited else math.inf
    return whole_tree(root, WHOLE_NUMBER_TREE if is_tree else WHOLE_BOARD_TREE, depth)


def _outline(trace: Trace, most: float) -> tuple[list[Path], dict[Path, str]]:
    """The paths to draw, and the labels of the folds."""
    if (whole := small_tree(trace)) is not None:
        return whole, {}
    is_tree = traits(trace.position).is_tree
    entered_below = dict.fromkeys(trace.positions, 0)
    for path in reversed(trace.positions):
        if path:
            entered_below[path[:-1]] += 1 + entered_below[path]
    paths: list[Path] = [()]
    folds: dict[Path, str] = {}
    level = paths[:]
    while level := [path for path in level if entered_below[path]]:
        children = {p: [(*p, m) for m in trace.positions[p].moves()] for p in level}
        entered = [c for row in children.values() for c in row if c in trace.positions]
        if len(paths) + len(entered) > most:
            folds.update({p: say("drawing.more_searched", count=entered_below[p]) for p in level})
            break
        for path, row in children.items():
            if skipped := [child[-1] for child in row if child not in trace.positions]:
                parent = trace.positions[path]
                if is_tree:
                    count = sum(1 for move in skipped for _ in nodes(parent.play(move)))
                    folds[path] = say("drawing.nodes", count=count)
                else:
                    folds[path] = say("drawing.moves", count=len(skipped))
        paths += entered
        level = entered
    return paths, folds


@lru_cache(maxsize=1024)
def _notes(given: Range | None, now: Range | None) -> tuple[str, str]:
    """α and β as the node received them, which is what a question asks for, and as they are now."""
    if now is None:
        return "", ""
    upper, lower = (
        f"{letter}={number_text(was)}" + ("" if bound == was else f"→{number_text(bound)}")
        for letter, was, bound in zip("αβ", given or now, now, strict=True)
    )
    return upper, lower


def with_notes(trace: Trace) -> Iterator[tuple[Step, tuple[str, str]]]:
    """Each step, with the two lines beside its node."""
    given: dict[Path, Range | None] = {}
    for step in trace.steps:
        if step.kind == "enter":
            given[step.path] = step.window
        yield step, _notes(given.get(step.path), step.window)


def returned_tag(step: Step) -> str:
    """Such as "↑5", where a node hands back another number than its label."""
    if step.kind == "return" and step.known and step.value not in (None, step.known.number):
        return f"↑{number_text(step.value or 0)}"
    return ""


def trace_film(
    trace: Trace, most_nodes: float = math.inf, room_for_notes: bool = True
) -> Film[Figure]:
    """A film of a trace's tree, as yet with no frames. Levels past `most_nodes` are folded."""
    paths, folds = _outline(trace, most_nodes)
    widest = max({str(step.known) for step in trace.steps if step.known} | {"00"}, key=len)
    notes: dict[Path, str] = {}
    for step, pair in with_notes(trace) if room_for_notes else ():
        notes[step.path] = max(notes.get(step.path, ""), *pair, key=len)
    return Film(Figure(trace.position, paths, folds, widest=widest, notes=notes), Look("unseen"))


def _pointed_at(step: Step) -> tuple[Path, str]:
    """The other node that a step's sentence speaks of, and its state for that step, or ""."""
    if step.kind == "cut" and step.cause is not None:
        return step.cause, "cause"
    if step.kind == "update":
        return (*step.path, *step.moves), "sending"
    return (), ""


def looks_by_step(trace: Trace, film: Film[Figure]) -> Iterator[Step]:
    """Bring the film's looks up to date for each step in turn."""
    children: dict[Path, list[Path]] = {}
    for node in film.figure.nodes[1:]:
        children.setdefault(node.path[:-1], []).append(node.path)

    def prune(path: Path, state: str) -> None:
        film.set(path, state=state)
        for child in children.get(path, ()):
            prune(child, "pruned")

    def forget(path: Path) -> None:
        """A node is searched anew, so what an earlier search showed of it no longer holds."""
        film.set(path, **Look("unseen")._asdict())
        for child in children.get(path, ()):
            forget(child)

    current: Path = ()
    for step, (upper, lower) in with_notes(trace):
        path = step.path
        if path != current:
            film.set(current, state="path" if len(path) > len(current) else "")
        current = path
        if step.again:
            forget(path)
        film.set(path, state="path current")
        if step.known is not None:
            film.set(path, value=str(step.known))
        if step.kind in ("enter", "update"):
            film.set(path, upper=upper, lower=lower)
        elif step.kind == "cut":
            skipped = {(*path, move) for move in step.moves} | {(*path, FOLD)}
            drawn = children.get(path, [])
            if drawn != [(*path, FOLD)]:  # a lone fold stands for what was searched
                for child in (child for child in drawn if child in skipped):
                    prune(child, "pruned cut")
        elif step.kind == "return":
            if children.get(path) == [(*path, FOLD)]:
                film.set((*path, FOLD), state="")
            film.set(path, tag=returned_tag(step))
        elif step.kind == "done" and trace.is_sound:
            for length in range(len(trace.best_line) + 1):
                film.set(trace.best_line[:length], state="best")
        other, mark = _pointed_at(step)
        look = film.looks.get(other) if mark else None
        if look:
            film.set(other, state=f"{look.state} {mark}")
        yield step
        if look:
            film.put(other, look)
