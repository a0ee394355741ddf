"""`draw`: a still picture of a position, of its tree, or of a trace."""

from collections import deque
from itertools import islice

from gametree.drawing.boards import board_picture
from gametree.drawing.figure import Figure, whole_tree
from gametree.drawing.nodes import Look
from gametree.drawing.picture import Picture
from gametree.drawing.results import result_picture
from gametree.drawing.trace_figure import looks_by_step, trace_film
from gametree.engines.matches import Match
from gametree.engines.strategies import Trial
from gametree.games import Position, check_position, legal_moves, traits
from gametree.language import InputError, number_text, say, whole_number
from gametree.search.monte_carlo import Estimate
from gametree.tracing import Trace
from gametree.tracing.narration import Narrator

Result = Estimate | Trial | Match
MOST_DRAWN = 600  # nodes in a still picture; the levels below are folded into counts
WIDEST = 2_000  # in a picture's units
WIDE_BOARD = 90  # wider than any of our own


def draw(
    thing: Position | Trace | Result, depth: int | None = None, step: int | None = None
) -> Picture:
    """A picture of a position, a trace, or the result of `mcts`, `match` or `try_strategy`.

    With `depth`, a position's tree is drawn that many moves deep. A trace is drawn at its end,
    or at `step`. The picture shows itself in a notebook, and has `.save(path)` and `.svg`.
    Raises InputError for anything else, and for a tree of more than 600 nodes.
    """
    if isinstance(thing, Trace):
        return trace_picture(thing, step)
    if isinstance(thing, Result):
        return result_picture(thing)
    check_position(thing)
    if depth is not None:
        return tree_picture(thing, whole_number("depth", depth, least=0))
    if not traits(thing).is_tree:
        return board_picture(thing)
    levels = 0
    while levels < 100 and whole_tree(thing, MOST_DRAWN, levels + 1) is not None:
        levels += 1
    return tree_picture(thing, levels)


def tree_picture(root: Position, depth: int, is_folded: bool = False) -> Picture:
    paths = whole_tree(root, MOST_DRAWN, depth)
    if paths is None:
        raise InputError(say("drawing.too_many", most=MOST_DRAWN))
    figure = Figure(root, paths)
    # So many wide boards side by side would be too small to read, and so a level is folded.
    is_wide = not traits(root).is_tree and figure.nodes[0].shape.left > WIDE_BOARD / 2
    if is_wide and figure.width > WIDEST and depth > 1:
        return tree_picture(root, depth - 1, is_folded=True)
    ends = {n.path: n.position for n in figure.nodes if n.position and n.position.is_over()}
    if is_folded or traits(root).is_tree:
        unfinished = (n for n in figure.nodes if len(n.path) == depth and n.path not in ends)
        folds = {
            n.path: say("drawing.moves", count=len(legal_moves(n.position)))
            for n in unfinished
            if n.position
        }
        figure = Figure(root, paths, folds) if folds else figure
    looks = {path: Look(value=number_text(end.score())) for path, end in ends.items()}
    description = say("drawing.tree", root=repr(root)[:200], count=len(paths))
    return figure.picture(looks, description)


def trace_picture(trace: Trace, step: int | None = None) -> Picture:
    """The tree as the stepper shows it at a step, which counts from 1."""
    count = len(trace.steps)
    count = count if step is None else whole_number("step", step, least=1, most=count)
    film = trace_film(trace, MOST_DRAWN)
    [last] = deque(islice(looks_by_step(trace, film), count), maxlen=1)
    sentence = Narrator(trace, film.figure.names).sentence(last)
    legend = say("drawing.window_legend") * any(look.upper for look in film.looks.values())
    return film.figure.picture(film.looks, f"{trace.title}: {sentence}", legend=legend)
