"""A tree with every node in its place."""

import math
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from gametree.drawing import shapes
from gametree.drawing.graphviz_export import figure_graph
from gametree.drawing.layout import tidy_xs
from gametree.drawing.nodes import FigureNode, Look
from gametree.drawing.picture import Picture, svg_text, text_width
from gametree.games import NumberTree, Path, Position, legal_moves, odds_at, side_at, traits
from gametree.language import number_text, say
from gametree.language.grammar import odds_texts
from gametree.tracing.node_names import NodeNames

FOLD = "…"  # the last "move" in the path of a box that stands for nodes not drawn
MARGIN = 62
PADDING = 10
# How large a label has room to be, where a small screen shrinks the shapes around it.
LARGEST_TEXT = 26
LARGEST_TEXT_BY_A_BOARD = 21


class Figure:
    """The nodes at `paths` below `root`, laid out. A parent must come before its children.

    `folds` hangs a labelled box under a node. `widest` is the longest value that a node will
    show, and `notes` has the longest line beside each; room is kept, so that nodes never move.
    """

    def __init__(
        self,
        root: Position,
        paths: Iterable[Path],
        folds: Mapping[Path, str] | None = None,
        *,
        widest: str = "00",
        notes: Mapping[Path, str] | None = None,
        names: NodeNames | None = None,
    ) -> None:
        self.names = names or NodeNames(root)
        self.nodes: list[FigureNode] = []
        self.index: dict[Path, int] = {}
        paths = list(paths)
        folds = folds or {}
        inner = {path[:-1] for path in paths if path} | set(folds)
        value_width = text_width(widest, 19)
        for path in paths:
            parent = self.index[path[:-1]] if path else -1
            above = self.nodes[parent].position if path else None
            position = root if above is None else above.play(path[-1])
            note = notes.get(path, "") if notes and path in inner else ""
            self._add(path, parent, position, value_width, text_width(note, 13))
        for path, label in folds.items():
            self.index[(*path, FOLD)] = len(self.nodes)
            fold = FigureNode(
                (*path, FOLD),
                parent=self.index[path],
                position=None,
                name="",
                value=label,
                shape=shapes.fold(label),
            )
            self.nodes.append(fold)
        self._place()

    def _add(
        self, path: Path, parent: int, position: Position, value_width: float, note_width: float
    ) -> None:
        name = self.names.labels.get(path, "")
        value = ""
        if isinstance(position, NumberTree) and position.has_estimate:
            name += f"≈{number_text(position.estimate())}"
        if not traits(position).is_tree:
            name = str(path[-1])[:6] if path else ""
            before = self.nodes[parent].position if path else None
            shape = shapes.board(position, before, value_width, note_width)
            if len(name) > 2:  # a move that is a word reaches out beside its card
                shape = shape._replace(left=shape.left + text_width(name, 14) - 9)
        elif position.is_over():
            value = number_text(position.score())
            shape = shapes.leaf(text_width(value, 19), text_width(name, 15))
        elif odds_at(position):
            shape = shapes.circle(value_width, text_width(name, 15))
        else:
            shape = shapes.triangle(
                position.max_to_move, value_width, text_width(name, 15), note_width
            )
        odds = ""
        if path and (shares := odds_at(self.nodes[parent].position)):
            odds = odds_texts(shares.values())[list(shares).index(path[-1])]
            room = text_width(odds, 14) * 0.75 + 4  # edges are closer together than their ends
            shape = shape._replace(left=max(shape.left, room), right=max(shape.right, room))
        self.index[path] = len(self.nodes)
        self.nodes.append(
            FigureNode(
                path,
                parent=parent,
                position=position,
                name=name,
                value=value,
                shape=shape,
                odds=odds,
            )
        )

    def _place(self) -> None:
        nodes = self.nodes
        xs = tidy_xs([n.parent for n in nodes], [(n.shape.left, n.shape.right) for n in nodes])
        left = min(x - node.shape.left for x, node in zip(xs, nodes, strict=True))
        rows: list[list[FigureNode]] = [
            [] for _ in range(1 + max(len(node.path) for node in nodes))
        ]
        for x, node in zip(xs, nodes, strict=True):
            node.x = round(x - left + PADDING, 1)
            rows[len(node.path)].append(node)
        self.levels: list[tuple[float, str]] = []
        floor = 0.0
        for row in rows:
            # Long edges get more height, so that they stay apart and clear of the nodes.
            reach = max(abs(n.x - nodes[n.parent].x) if n.path else 0 for n in row)
            least = 56 if any(node.odds for node in row) else 30
            gap = min(70, max(least, reach / 5.5)) if floor else PADDING
            y = round(floor + gap - min(node.shape.top for node in row))
            for node in row:
                node.y = y
            floor = y + max(node.shape.bottom for node in row)
            self.levels.append((y, _level_name(row)))
        self.width = math.ceil(max(node.x + node.shape.right for node in nodes) + PADDING)
        self.height = math.ceil(floor + PADDING)

    def spread(self, factor: float) -> None:
        """Move the nodes apart sideways."""
        for node in self.nodes:
            node.x *= factor
        self.width = math.ceil(self.width * factor)

    @property
    def margin(self) -> int:
        """Room for the levels' names."""
        return max([MARGIN, *(round(text_width(name, 13)) for _, name in self.levels)])

    def _edge(self, node: FigureNode) -> tuple[str, str, float, float]:
        """The line from the parent, the mark that would cut it, and its middle."""
        parent = self.nodes[node.parent]
        x1 = parent.x
        y1 = parent.y + parent.shape.bottom
        x2 = node.x
        y2 = node.y + node.shape.top
        x = (x1 + x2) / 2
        y = (y1 + y2) / 2
        length = math.hypot(x2 - x1, y2 - y1)
        dx = (x2 - x1) / length
        dy = (y2 - y1) / length
        strokes = (
            f"M{x + along * dx - 9 * dy:.1f} {y + along * dy + 9 * dx:.1f}"
            f"l{18 * dy:.1f} {-18 * dx:.1f}"
            for along in (0, 7)
        )
        if node.odds:
            x, y = x1 + (x2 - x1) * 0.65, y1 + (y2 - y1) * 0.65
        return f"M{x1:.1f} {y1:.0f}L{x2:.1f} {y2:.0f}", "".join(strokes), round(x), round(y + 5)

    def data(self) -> dict[str, Any]:
        """What tree_view.js draws from. Each list from "x" on has an item for each node."""
        kinds: dict[shapes.Shape, int] = {}
        numbers = [kinds.setdefault(node.shape, len(kinds)) for node in self.nodes]
        is_tree = traits(self.names.root).is_tree
        return {
            "width": self.width,
            "height": self.height,
            "margin": self.margin,
            "levels": [{"y": y, "name": name} for y, name in self.levels],
            "shapes": [shape._asdict() for shape in kinds],
            "largestText": LARGEST_TEXT if is_tree else LARGEST_TEXT_BY_A_BOARD,
            **{
                part: [getattr(node, part) for node in self.nodes]
                for part in ("x", "y", "parent", "name", "value")
            },
            "shape": numbers,
            "odds": {index: node.odds for index, node in enumerate(self.nodes) if node.odds},
        }

    def spoken(self) -> list[str]:
        """Each node's name for a screen reader."""
        return [self.names.spoken(n.path) if n.position else n.value for n in self.nodes]

    def picture(
        self, looks: Mapping[Path, Look], description: str, css: str = "", legend: str = ""
    ) -> Picture:
        """A still picture. A node that `looks` leaves out is drawn plainly."""
        edges = []
        bodies = []
        for node in self.nodes:
            look = looks.get(node.path, Look())
            states = look.state.split()
            if "hidden" in states:
                continue
            classes = " ".join(f"is-{state}" for state in states)
            if node.path:
                line, cut, x, y = self._edge(node)
                edges.append(f'<g class="{classes}"><path class="gt-edge" d="{line}"/>')
                if "cut" in states:
                    edges.append(f'<path class="gt-cut" d="{cut}"/>')
                if tag := node.odds or look.tag:
                    edges.append(f'<text class="gt-tag" x="{x}" y="{y}">{svg_text(tag)}</text>')
                edges.append("</g>")
            value = node.value if look.value is None else look.value
            if "down" in states:
                value = ""
            markup = shapes.filled(node.shape, (node.name, value, look.upper, look.lower))
            place = f"translate({node.x:.1f} {node.y:.0f})"
            bodies.append(f'<g class="{classes}" transform="{place}">{markup}</g>')
        levels = (
            f'<text class="gt-level" x="4" y="{y + 5}">{svg_text(name)}</text>'
            for y, name in self.levels
        )
        tree = "".join(edges + bodies)
        body = f'{"".join(levels)}<g transform="translate({self.margin} 0)">{tree}</g>'
        size = (self.width + self.margin, self.height)
        if legend:
            size = (max(size[0], math.ceil(text_width(legend, 11))), size[1] + 22)
            body += f'<text class="gt-note" x="4" y="{size[1] - 8}">{svg_text(legend)}</text>'
        return Picture(body, *size, description, css, lambda: figure_graph(self.nodes, looks))


def _level_name(row: Collection[FigureNode]) -> str:
    sides = {side_at(n.position) for n in row if n.position and not n.position.is_over()}
    return say(f"drawing.level_{sides.pop()}") if len(sides) == 1 else ""


def whole_tree(root: Position, most: int, depth: float = math.inf) -> list[Path] | None:
    """Every path down to `depth`, level by level; None if there are more than `most`."""
    found: list[tuple[Path, Position]] = [((), root)]
    for path, position in found:  # grows as it is read
        if len(path) < depth:
            found += [((*path, move), position.play(move)) for move in legal_moves(position)]
        if len(found) > most:
            return None
    return [path for path, _ in found]
