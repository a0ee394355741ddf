"""The tree explorer: unfold a position's tree by clicking."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gametree.drawing import Picture
from gametree.drawing.figure import Figure, whole_tree
from gametree.drawing.stills import tree_picture
from gametree.games import Move, Position, check_position, legal_moves, traits
from gametree.games.board import turn_text
from gametree.language import InputError, number_text, say
from gametree.widgets.widget import Widget

STEADY_TREE = 20  # a tree this small is laid out whole, so that no node ever moves
MOST_SHOWN = 600
MOST_PICTURED = 120

Choices = tuple[int, ...]  # a path, as each move's place among the legal ones: JSON can carry it


class Explorer(Widget):
    script = Path(__file__).with_name("explorer.js")
    topics = ("explorer",)

    def __init__(self, position: Position) -> None:
        self.position = position
        paths = whole_tree(position, STEADY_TREE)
        scene = self._scene(paths) if paths else self.on_unfold([])
        super().__init__({"scene": scene}, say("explorer.description", root=repr(position)[:200]))

    def on_unfold(self, opened: Sequence[Sequence[int]]) -> dict[str, Any]:
        """The root, and the children of every opened node."""
        wanted = set(map(tuple, opened))
        found: list[tuple[Choices, tuple[Move, ...], Position]] = [((), (), self.position)]
        for choices, path, position in found:  # grows as it is read
            for place, move in enumerate(legal_moves(position) if choices in wanted else ()):
                found.append(((*choices, place), (*path, move), position.play(move)))
            if len(found) > MOST_SHOWN:
                raise InputError(say("explorer.too_many", most=MOST_SHOWN))
        return self._scene([path for _, path, _ in found])

    def _scene(self, paths: list[tuple[Move, ...]]) -> dict[str, Any]:
        figure = Figure(self.position, paths)
        nodes: list[dict[str, Any]] = []
        for node, name in zip(figure.nodes, figure.spoken(), strict=True):
            position = node.position
            parent = figure.nodes[node.parent].position
            assert position is not None and parent is not None  # nothing is folded here
            choices = []
            if node.path:
                choices = [
                    *nodes[node.parent]["choices"],
                    list(parent.moves()).index(node.path[-1]),
                ]
            value = number_text(position.score()) if position.is_over() else None
            count = len(legal_moves(position))
            facts = {"node": name, "depth": len(node.path)}
            if value is None:
                told = say("explorer.inner", turn=turn_text(position), count=count, **facts)
            elif traits(position).is_tree:
                told = say("explorer.number_leaf", value=value, **facts)
            else:
                told = say("explorer.leaf", result=turn_text(position), value=value, **facts)
            nodes.append({"choices": choices, "children": count, "value": value, "say": told})
        return {"figure": figure.data(), "nodes": nodes}

    def picture(self) -> Picture | None:
        fits = whole_tree(self.position, MOST_PICTURED, 1) is not None
        return tree_picture(self.position, 1) if fits else None


def explore(position: Position) -> Explorer:
    """A widget for the tree of `position`: a click unfolds a node's children, or folds them.

    Raises InputError for what is not a position.
    """
    check_position(position)
    return Explorer(position)
