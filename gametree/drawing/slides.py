"""A search as a PDF of 16:9 slides, one for each step, which look as the stepper does."""

import json
import math
from dataclasses import replace
from pathlib import Path

from gametree.drawing.face_down import FaceDownNames, FaceDownNarrator
from gametree.drawing.figure import Figure, whole_tree
from gametree.drawing.nodes import FigureNode, Look
from gametree.drawing.picture import svg_text, text_width
from gametree.drawing.trace_figure import looks_by_step, trace_film
from gametree.drawing.typesetting import FONT_FAMILIES, typeset
from gametree.games import Position, traits
from gametree.language import InputError, get_language, number_text, say
from gametree.tracing import Step, Trace

TEMPLATE = Path(__file__).with_suffix(".typ")
MOST_NODES = 64  # a larger tree could not be read on a slide
ROOM_SHAPE = 2.3  # how many times wider than high the tree's room on a slide is
MOST_SPREAD = 2
LEFTWARD = 0.7  # right of this share of the width, α and β stand on their node's left
WINDOW_REACH = 135  # about how far from its node's centre that label ends
_STYLE = """
.gt-svg .is-sending .gt-tag { font-size: 17px; stroke-width: 11px; stroke-linejoin: round; }
.gt-svg .gt-window { fill: var(--gt-paper); stroke: var(--gt-line); }
.gt-svg .gt-alpha, .gt-svg .gt-beta { font-size: 15px; font-weight: 700; text-anchor: start; }
.gt-svg .gt-alpha { fill: var(--gt-max); }
.gt-svg .gt-beta { fill: var(--gt-min); }
"""


def check_size(position: Position, depth: int | None) -> None:
    """Raises InputError, with no search, if the tree is too large for slides."""
    is_drawn_whole = depth is None or traits(position).is_tree
    if whole_tree(position, MOST_NODES, math.inf if is_drawn_whole else depth or 0) is None:
        raise InputError(say("drawing.too_many_for_slides", most=MOST_NODES))


def slides(trace: Trace) -> bytes:
    """The PDF, for a trace whose position has passed `check_size`."""
    film = trace_film(trace, room_for_notes=False)
    figure = film.figure
    wanted = ROOM_SHAPE * figure.height - figure.margin
    figure.spread(max(1, min(MOST_SPREAD, wanted / figure.width)))
    overhang = max(0, WINDOW_REACH - (1 - LEFTWARD) * figure.width)  # in a narrow tree
    narrator = FaceDownNarrator(trace, FaceDownNames(trace.position))
    pages = []
    for step in looks_by_step(trace, film):
        looks = {node.path: _look(node, film.looks[node.path], step) for node in figure.nodes}
        sentence = narrator.sentence(step)
        picture = figure.picture(looks, sentence, _STYLE)
        windows = "".join(_window(figure, node, film.looks[node.path]) for node in figure.nodes)
        picture = replace(picture, body=picture.body + windows, width=picture.width + overhang)
        pages.append({"svg": picture.svg, "sentence": sentence})
    data = {
        "title": trace.title,
        "language": get_language(),
        "fonts": FONT_FAMILIES,
        "pages": pages,
    }
    return bytes(typeset(TEMPLATE.read_text(encoding="utf-8"), {"data": json.dumps(data)}))


def _look(node: FigureNode, look: Look, step: Step) -> Look:
    """A look with an unread leaf face down, a value on the edge that it goes up, and no notes."""
    states = look.state.split()
    is_leaf = node.position is not None and node.value != ""
    if is_leaf and ("unseen" in states or "pruned" in states):
        look = look._replace(state=f"{look.state} down")
    if "sending" in states and step.value is not None:
        look = look._replace(tag=f"↑{number_text(step.value)}")
    return look._replace(upper="", lower="")


def _window(figure: Figure, node: FigureNode, look: Look) -> str:
    """α and β as a label at the side of a node on the path; for other nodes, nothing."""
    if not look.upper or "path" not in look.state.split():
        return ""
    width = max(text_width(look.upper, 16), text_width(look.lower, 16)) + 12
    left = node.x + node.shape.right + 3
    if node.x > LEFTWARD * figure.width:
        left = node.x - node.shape.right - 3 - width
    return (
        f'<g transform="translate({figure.margin + left:.0f} {node.y:.0f})">'
        f'<rect class="gt-window" y="-20" width="{width:.0f}" height="40" rx="5"/>'
        f'<text class="gt-alpha" x="5" y="-4">{svg_text(look.upper)}</text>'
        f'<text class="gt-beta" x="5" y="14">{svg_text(look.lower)}</text></g>'
    )
