"""The shape of one node, drawn around (0, 0), with blanks for the text that changes."""

import re
from functools import lru_cache
from typing import NamedTuple

from gametree.drawing.boards import board_art
from gametree.drawing.picture import svg_text, text_width
from gametree.games import Position, odds_at

# Both the still pictures and tree_view.js put a node's text where these stand in its markup.
BLANKS = ("@name@", "@value@", "@upper@", "@lower@")
_BLANK_ELEMENT = re.compile(f"(<text[^>]*>)({'|'.join(BLANKS)})</text>")
_CARD_BACK = '<path class="gt-back" d="M0-12L12 0 0 12-12 0ZM0-5L5 0 0 5-5 0Z"/>'


class Shape(NamedTuple):
    markup: str
    left: float  # how far it reaches from its centre
    right: float
    top: float  # where the edge from the parent ends
    bottom: float  # where the edges to the children start


def _text(kind: str, x: float, y: float, blank: str) -> str:
    return f'<text class="{kind}" x="{x:.4g}" y="{y:.4g}">@{blank}@</text>'


def _notes(x: float, y: float) -> str:
    return _text("gt-note", x, y, "upper") + _text("gt-note", x, y + 15, "lower")


def _box(width: float, height: float, radius: float) -> str:
    corner = f'x="{-width / 2:.4g}" y="{-height / 2:.4g}"'
    return (
        f'<rect class="gt-shape" {corner} width="{width:.4g}" height="{height:.4g}" rx="{radius}"/>'
    )


@lru_cache(maxsize=256)
def triangle(is_max: bool, value_width: float, name_width: float, note_width: float) -> Shape:
    """MAX points up and MIN points down. The name and the notes stand in the empty corners."""
    half = max(29, value_width * 0.68 + 9)
    tip = -24 if is_max else 24
    side = "max" if is_max else "min"
    beside = -12 if is_max else 6
    name_x = -half * 0.5
    note_x = half * 0.72
    markup = (
        f'<path class="gt-shape gt-{side}" d="M0 {tip}L{half:.4g} {-tip}H{-half:.4g}Z"/>'
        + _text("gt-value", 0, 18 if is_max else -4, "value")
        + _text("gt-name gt-end", name_x, -7 if is_max else 19, "name")
        + _notes(note_x, beside)
    )
    return Shape(markup, max(half, name_width - name_x), max(half, note_x + note_width), -24, 24)


@lru_cache(maxsize=256)
def circle(value_width: float, name_width: float) -> Shape:
    """A chance node. A long value stretches it."""
    half = max(24, value_width / 2 + 8)
    markup = (
        f'<ellipse class="gt-shape gt-chance" rx="{half:.4g}" ry="24"/>'
        + _text("gt-value", 0, 7, "value")
        + _text("gt-name gt-end", -half - 4, 5, "name")
    )
    return Shape(markup, half + 4 + name_width, half, -24, 24)


@lru_cache(maxsize=256)
def leaf(value_width: float, name_width: float) -> Shape:
    width = max(36, value_width + 10)
    markup = (
        _box(width, 36, 5)
        + _CARD_BACK
        + _text("gt-value", 0, 7, "value")
        + _text("gt-name", 0, 35, "name")
    )
    half = max(width, name_width) / 2
    return Shape(markup, half, half, -18, 38 if name_width else 18)


@lru_cache(maxsize=256)
def fold(label: str) -> Shape:
    """A box that stands for nodes which are not drawn."""
    width = text_width(label, 12) + 12
    return Shape(
        _box(width, 28, 14) + _text("gt-small", 0, 5, "value"), width / 2, width / 2, -14, 14
    )


def board(
    position: Position, before: Position | None, value_width: float, note_width: float
) -> Shape:
    """A card with a small board, and under it ▲, ▼ or ● and the value. The move stands above."""
    art = board_art(position, before=before)
    half = max(art.width + 4, value_width + 18) / 2
    top = -art.height / 2 - 13
    floor = top + 2 + art.height
    marks = f'<path class="gt-grid" d="M{-half:.4g} {floor:.4g}h{2 * half:.4g}"/>'
    if odds_at(position):
        centre = f'cx="{9.5 - half:.4g}" cy="{floor + 12:.4g}"'
        marks += f'<circle class="gt-shape gt-chance" {centre} r="5"/>'
    elif not position.is_over():
        side, base, rise = ("max", 17, -10) if position.max_to_move else ("min", 7, 10)
        corner = f"M{4 - half:.4g} {floor + base:.4g}"
        marks += f'<path class="gt-{side}-mark" d="{corner}h11l-5.5 {rise}z"/>'
    markup = (
        _box(2 * half, -2 * top, 4)
        + f'<g class="gt-art">{marks}'
        + f'<g transform="translate({-art.width / 2:.4g} {top + 2:.4g})">{art.markup}</g></g>'
        + _text("gt-name gt-small gt-end", 9 - half, top - 4, "name")
        + _text("gt-value", 0 if position.is_over() else 7, floor + 19, "value")
        + _notes(half + 4, -4)
    )
    return Shape(markup, half, half + 4 + note_width if note_width else half, top, -top)


def filled(shape: Shape, texts: tuple[str, str, str, str]) -> str:
    """A shape's markup with its name, value and two notes written in, and no empty text."""
    by_blank = dict(zip(BLANKS, texts, strict=True))

    def fill(element: re.Match[str]) -> str:
        text = by_blank[element[2]]
        return f"{element[1]}{svg_text(text)}</text>" if text else ""

    return _BLANK_ELEMENT.sub(fill, shape.markup)
