"""The figure of a Monte Carlo search tree.

A thousand boards cannot be read at once. So each level has one place for each move, shared
by all the nodes of that level, and only the children of the nodes on the current path show.
No node ever moves, and the picture is as wide at round 1,000 as at round 10.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from gametree.drawing.boards import board_art
from gametree.drawing.figure import PADDING, Figure, FigureNode
from gametree.drawing.layout import tidy_xs
from gametree.drawing.shapes import Shape
from gametree.games import Path, Position, follow
from gametree.games.board import board_rows, side_name
from gametree.language import say

CARD_WIDTH = 70  # room for 612½/880
COUNT_HEIGHT = 21
LEVEL_GAP = 38
NEIGHBOUR_GAP = 6


def wins_text(wins: float) -> str:
    """3½ rather than 3.5: it is shorter, and shows that the half is a draw."""
    if wins % 1 == 0.5:
        return f"{int(wins) or ''}½"
    return f"{round(wins, 1):g}"


def _card(position: Position, before: Position | None) -> Shape:
    """A board and its counts. Above stand the move and its UCB; below, the nodes folded away."""
    art = board_art(position, before=before)
    half, top = max(CARD_WIDTH, art.width + 6) / 2, -(art.height + 3 + COUNT_HEIGHT) / 2
    size = f'width="{2 * half:g}" height="{-2 * top:g}"'
    markup = (
        f'<rect class="gt-shape" x="{-half:g}" y="{top:g}" {size} rx="4"/>'
        f'<g transform="translate({-art.width / 2:g} {top + 3:g})">{art.markup}</g>'
        f'<text class="gt-name gt-end" x="-7" y="{top - 5:g}">@name@</text>'
        f'<text class="gt-caption" font-weight="700" y="{-top - 6:g}">@value@</text>'
        f'<text class="gt-note" x="5" y="{top - 5:g}">@upper@</text>'
        f'<text class="gt-small gt-number" y="{13 - top:g}">@lower@</text>'
    )
    return Shape(markup, half, half, top, -top)


class SearchFigure(Figure):
    def __init__(self, root: Position, paths: Iterable[Path]) -> None:
        def places(path: Path) -> list[int]:
            return [list(follow(root, path[:n]).moves()).index(m) for n, m in enumerate(path)]

        self._places = {path: places(path) for path in paths}
        super().__init__(root, sorted(self._places, key=self._places.__getitem__))

    def _add(self, path: Path, parent: int, position: Position, *_: float) -> None:
        self.index[path] = len(self.nodes)
        before, name = (self.nodes[parent].position, str(path[-1])[:5]) if path else (None, "")
        self.nodes.append(FigureNode(path, parent, position, name, "", _card(position, before)))

    def _place(self) -> None:
        root, *others = self.nodes
        assert root.position is not None
        moves = list(root.position.moves())
        if board_rows(root.position) and all(node.path[-1] in moves for node in others):
            # A square or a column keeps its own place on every level.
            slots, count = [moves.index(node.path[-1]) for node in others], len(moves)
        else:
            slots = [self._places[node.path][-1] for node in others]
            count = max(slots) + 1
        across = 2 * max(node.shape.right for node in self.nodes) + NEIGHBOUR_GAP
        half = max(node.shape.bottom for node in self.nodes)
        sides: dict[float, set[str]] = {}
        root.x, root.y = PADDING + across * count / 2, 4 + half
        for node, slot in zip(others, slots, strict=True):
            node.x = PADDING + across * (slot + 0.5)
            node.y = root.y + len(node.path) * (2 * half + LEVEL_GAP)
            mover = self.nodes[node.parent].position
            assert mover is not None
            sides.setdefault(node.y, set()).add(side_name(mover, mover.max_to_move))
        self.levels = [
            (y + half - 11, say("monte_carlo.level", side=names.pop()) if len(names) == 1 else "")
            for y, names in sides.items()
        ]
        self.width = round(2 * PADDING + across * count)
        self.height = round(max(sides) + half + 18)

    def _edge(self, node: FigureNode) -> tuple[str, str, float, float]:
        # Square corners, since a parent may stand at the far end of its children's row.
        parent = self.nodes[node.parent]
        start, end = parent.y + parent.shape.bottom, node.y + node.shape.top
        return f"M{parent.x:g} {start:g}V{end - 20:g}H{node.x:g}V{end:g}", "", 0, 0

    def outline(self, grown: Sequence[Path]) -> dict[str, Any]:
        """The whole tree as bare points from 0 to 100, and the order in which they were added."""
        xs = tidy_xs([node.parent for node in self.nodes], [(0, 0)] * len(self.nodes))
        left, right = min(xs) - 1, max(xs) + 1
        depth = max(len(node.path) for node in self.nodes)
        points = [
            f"{100 * (x - left) / (right - left):.2f} {100 * len(node.path) / depth:.0f}"
            for x, node in zip(xs, self.nodes, strict=True)
        ]
        return {"points": points, "grown": [self.index[path] for path in grown]}
