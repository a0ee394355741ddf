"""A number tree's nodes, its limits, and reading one number."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from gametree.games.board_text import tidy
from gametree.language import InputError, say

MOST_NODES = 100_000
MOST_LEVELS = 100
MOST_BYTES = 2_000_000

DASHES = str.maketrans(dict.fromkeys("−–—‐‑‒―", "-"))
_INFINITY = re.compile(
    r"([+-]?)(?:∞|무한대?|(?:math\.|np\.)?inf|infinity|float\(['\"]([+-]?)inf['\"]\))", re.I
)
# Three digits with a leading zero are the tail of "1,000" rather than a number of their own.
_DECIMAL = re.compile(
    r"[+-]?(?!0\d\d$)(?:[0-9]{1,30}\.?[0-9]{0,30}|\.[0-9]{1,30})(?:[eE][+-]?\d+)?"
)


@dataclass(frozen=True, slots=True)
class Node:
    """A leaf has a value; any other node has children. Names are only labels."""

    value: float | None
    children: tuple["Node", ...] = ()
    name: str = field(default="", compare=False)

    def edited(self, path: tuple[int, ...], change: Callable[["Node"], "Node"]) -> "Node":
        if not path:
            return change(self)
        children = list(self.children)
        children[path[0] - 1] = children[path[0] - 1].edited(path[1:], change)
        return replace(self, children=tuple(children))


def plain_number(number: float) -> float:
    """5.0 as 5, so that equal trees print alike."""
    return int(number) if abs(number) < 1e15 and number == int(number) else number


def read_number(typed: str) -> float | None:
    """The number in "3", "3.0", "−∞", "-inf", full-width digits and their like, or None."""
    text = typed if typed.isascii() else tidy(typed).translate(DASHES)
    text = re.sub(r"^([+-])\s+", r"\1", text.strip())
    if _DECIMAL.fullmatch(text):
        if text.lstrip("+-").isdigit():
            return int(text)
        return plain_number(float(text)) if math.isfinite(float(text)) else None
    if infinity := _INFINITY.fullmatch(text):
        return -math.inf if infinity.groups().count("-") == 1 else math.inf
    return None


def check_size(nodes: int, level: int) -> None:
    if nodes > MOST_NODES:
        raise InputError(say("trees.too_many_nodes", most=MOST_NODES))
    if level > MOST_LEVELS:
        raise InputError(say("trees.too_deep", most=MOST_LEVELS))
