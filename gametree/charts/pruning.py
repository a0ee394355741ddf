"""A whole game on one picture: discs in which the nodes that a search visits are lit.

The root is in the middle, and each ring is one move later. A node is a slice of its ring, as wide
as the number of games that pass through it. It is SVG, so that a web page can draw it too.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from gametree.drawing.picture import Picture, svg_text
from gametree.engines.solver import Solver
from gametree.games import Move, Position, check_no_chance, check_unfinished, legal_moves
from gametree.language import InputError, quoted, say
from gametree.search.counting import count_levels
from gametree.search.textbook import alphabeta

MOST_POSITIONS = 20_000
MOST_NODES = 1_000_000
STRIPS = 900  # of a ring; one that is narrower than its nodes is as bright as the share that is lit
SHADES = 8
WIDTH = 298  # so that three fit beside Jupyter's list of files
RADIUS = 143
WIDE = 6  # pixels; a narrower node has too little room to show its children
NIGHT = "#141c33"
LIGHT = "#ffe14d"
STYLE = f"""
.gt-map text {{ font-size: 14px; font-weight: 700; }}
.gt-map .gt-title {{ font-size: 16px; }}
.gt-map .gt-total {{ font-size: 21px; }}
.gt-map .gt-lit {{ fill: none; stroke: {LIGHT}; }}
.gt-map .gt-border {{ fill: none; stroke: {NIGHT}; }}
"""

Order = Callable[[Position], list[Move]]


class GameGraph:
    """Each position's children, and how many games pass through it."""

    def __init__(self, root: Position) -> None:
        too_large = InputError(say("charts.map_too_large", most=MOST_POSITIONS, nodes=MOST_NODES))
        try:
            levels = count_levels(root, most=MOST_POSITIONS)
        except InputError:
            raise too_large from None
        self.nodes = sum(level.total() for level in levels)
        if self.nodes > MOST_NODES:
            raise too_large
        self.rings = len(levels)
        self.children: dict[Position, dict[Move, Position]] = {}
        self.games: dict[Position, int] = {}
        for level in reversed(levels):
            for position in level:
                children = {move: position.play(move) for move in legal_moves(position)}
                self.children[position] = children
                self.games[position] = sum(self.games[child] for child in children.values()) or 1
        self.root = Slice(self, root, 0, 0)


@dataclass
class Slice:
    """A node in its place: after `start` other games, clockwise from the top."""

    game: GameGraph
    position: Position
    depth: int
    start: int

    @property
    def games(self) -> int:
        return self.game.games[self.position]

    def children(self) -> dict[Move, "Slice"]:
        found = {}
        start = self.start
        for move, position in self.game.children[self.position].items():
            found[move] = Slice(self.game, position, self.depth + 1, start)
            start += found[move].games
        return found


class SearchedSlice:
    """A slice as a position for `alphabeta`. Each that is made adds itself to `visited`."""

    def __init__(self, node: Slice, order: Order, visited: list[Slice]) -> None:
        self.node = node
        self.order = order
        self.visited = visited
        self.children = node.children()
        self.max_to_move = node.position.max_to_move
        visited.append(node)

    def moves(self) -> list[Move]:
        return self.order(self.node.position)

    def play(self, move: Move) -> "SearchedSlice":
        return SearchedSlice(self.children[move], self.order, self.visited)

    def is_over(self) -> bool:
        return not self.children

    def score(self) -> float:
        return self.node.position.score()


def _lit_shares(game: GameGraph, visited: list[Slice]) -> list[list[float]]:
    """How much of each strip of each ring is lit. A finished game reaches out to the rim."""
    rings = [[0.0] * STRIPS for _ in range(game.rings)]
    scale = STRIPS / game.root.games
    for node in visited:
        left = node.start * scale
        right = (node.start + node.games) * scale
        last = game.rings if node.position.is_over() else node.depth + 1
        for ring in rings[node.depth : last]:
            for strip in range(int(left), min(STRIPS, math.ceil(right))):
                ring[strip] += min(right, strip + 1) - max(left, strip)
    return rings


def _point(radius: float, turn: float) -> str:
    return f"{radius * math.sin(math.tau * turn):.2f} {-radius * math.cos(math.tau * turn):.2f}"


def _arc(radius: float, start: float, end: float) -> str:
    """In two halves, as SVG cannot draw a whole circle as one arc."""
    if end - start < 0.01:
        return f"M{_point(radius, start)}L{_point(radius, end)}"
    to = f"A{radius:.2f} {radius:.2f} 0 0 1 "
    middle = _point(radius, (start + end) / 2)
    return f"M{_point(radius, start)}{to}{middle}{to}{_point(radius, end)}"


def _ring(shares: list[float], depth: int, thickness: float) -> Iterator[str]:
    """An arc for each run of equally bright strips."""
    arcs = defaultdict(list)
    start = 0
    # Half the light looks far more than half as bright, hence the square root.
    for shade, run in groupby(round(SHADES * math.sqrt(share)) for share in shares):
        end = start + len(list(run))
        arcs[shade].append(_arc((depth + 0.5) * thickness, start / STRIPS, end / STRIPS))
        start = end
    for shade in sorted(arcs.keys() - {0}):
        look = f'stroke-width="{thickness:.2f}" opacity="{shade / SHADES}"'
        yield f'<path class="gt-lit" d="{"".join(arcs[shade])}" {look}/>'


def _borders(node: Slice, thickness: float) -> Iterator[str]:
    """The lines between a node's children, and so on outwards while they can be told apart."""
    game = node.game
    total = game.root.games
    children = node.children().values()
    if not children:
        return
    room = math.tau * RADIUS * node.games / total / len(children)  # for each child, at the rim
    last = node.depth + 1 if room > WIDE else game.rings - 1
    start = node.start / total
    lines = [
        _arc(depth * thickness, start, start + node.games / total)
        for depth in range(node.depth + 1, last + 1)
    ]
    yield f'<path class="gt-border" d="{"".join(lines)}"/>'
    turns = [child.start / total for child in children]
    inner = (node.depth + 1) * thickness
    spokes = "".join(f"M{_point(inner, turn)}L{_point(RADIUS, turn)}" for turn in turns)
    yield f'<path class="gt-border" d="{spokes}" stroke-width="{min(1.2, room / 14):.2f}"/>'
    if room > WIDE:
        for child in children:
            yield from _borders(child, thickness)


def _first_moves(game: GameGraph, thickness: float) -> Iterator[str]:
    """The first ring's moves, where they are short enough to be written in it."""
    for move, child in game.root.children().items():
        share = child.games / game.root.games
        if len(str(move)) == 1 and thickness > 12 and share > 0.06:
            place = _point(1.5 * thickness, child.start / game.root.games + share / 2)
            yield f'<text transform="translate({place})" y="5">{svg_text(move)}</text>'


def _disc(game: GameGraph, title: str, order: Order | None) -> Picture:
    """What alpha-beta visits with the moves in this `order`; with none, what minimax does."""
    count = game.nodes
    rings = [[1.0] * STRIPS] * game.rings
    if order:
        visited: list[Slice] = []
        alphabeta(SearchedSlice(game.root, order, visited))
        count = len(visited)
        rings = _lit_shares(game, visited)
    thickness = RADIUS / game.rings
    disc = [
        f'<circle r="{RADIUS + 3}" fill="{NIGHT}"/><circle r="{thickness:.2f}" fill="{LIGHT}"/>',
        *(arcs for depth in range(1, game.rings) for arcs in _ring(rings[depth], depth, thickness)),
        *_borders(game.root, thickness),
        *_first_moves(game, thickness),
    ]
    nodes = say("charts.map_nodes", count=count)
    if order:
        nodes = say("charts.map_share", nodes=nodes, share=count / game.nodes)
    body = (
        f'<g class="gt-map" transform="translate({WIDTH / 2} {RADIUS + 38})">{"".join(disc)}'
        f'<text y="{-RADIUS - 15}" class="gt-title">{svg_text(title)}</text>'
        f'<text y="{RADIUS + 32}" class="gt-total">{svg_text(nodes)}</text></g>'
    )
    return Picture(body, WIDTH, 2 * RADIUS + 82, f"{title}: {nodes}", STYLE)


@dataclass(frozen=True, repr=False)
class PruningMap(Picture):
    """The discs in a row. On a screen each is an image of its own, so a phone stacks them."""

    discs: Sequence[Picture] = ()

    def html(self) -> str:
        images = "".join(disc.html() for disc in self.discs)
        return f'<div style="display:flex;flex-wrap:wrap;justify-content:center">{images}</div>'


def pruning_map(position: Position, order: Sequence[Move] | None = None) -> PruningMap:
    """The whole tree below `position`, three times, with the nodes that a search visits lit.

    The searches are minimax, alpha-beta, and alpha-beta that tries the best move first; or, in
    place of that, the moves in `order` first. Raises InputError for a game of chance, for an
    unknown move, and past 20,000 positions or 1,000,000 nodes.
    """
    check_unfinished(position)
    check_no_chance(position)
    game = GameGraph(position)
    solver = Solver()
    first = list(order or ())
    known = {move for children in game.children.values() for move in children}
    for move in first:
        if move not in known:
            raise InputError(say("charts.map_unknown_move", move=quoted(move)))

    def as_given(node: Position) -> list[Move]:
        return list(game.children[node])

    def best_first(node: Position) -> list[Move]:
        values = {move: solver.solve(child).value for move, child in game.children[node].items()}
        return sorted(values, key=values.__getitem__, reverse=node.max_to_move)

    def as_asked(node: Position) -> list[Move]:
        return [
            move for move in dict.fromkeys([*first, *as_given(node)]) if move in game.children[node]
        ]

    asked = say("charts.map_order", moves=quoted(" ".join(map(str, first)), 18))
    discs = [
        _disc(game, say("charts.map_minimax"), None),
        _disc(game, say("charts.map_alphabeta"), as_given),
        _disc(game, asked, as_asked) if first else _disc(game, say("charts.map_best"), best_first),
    ]
    body = "".join(
        f'<g transform="translate({WIDTH * n} 0)">{d.body}</g>' for n, d in enumerate(discs)
    )
    description = "; ".join(disc.description for disc in discs)
    return PruningMap(body, 3 * WIDTH, discs[0].height, description, STYLE, discs=discs)
