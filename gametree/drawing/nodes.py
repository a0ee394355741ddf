"""One node of a figure: what it is, and how it looks at one moment."""

from dataclasses import dataclass
from typing import NamedTuple

from gametree.drawing import shapes
from gametree.games import Path, Position


class Look(NamedTuple):
    """How a node appears. Each word of `state` becomes a class `is-WORD` (see picture.css).

    A leaf that is "down" is the back of a card, and its number is not written at all.
    """

    state: str = ""
    value: str | None = None  # None keeps a leaf's own number, or a fold's count
    upper: str = ""  # two lines beside the node, such as α and β
    lower: str = ""
    tag: str = ""  # on the edge from the parent


@dataclass(slots=True)
class FigureNode:
    path: Path
    parent: int  # -1 for the root
    position: Position | None  # None for a fold
    name: str
    value: str
    shape: shapes.Shape
    odds: str = ""  # on the edge from a chance node
    x: float = 0
    y: float = 0
