"""The position graph: each position once, however many move orders lead to it."""

from typing import TYPE_CHECKING

from gametree.drawing import shapes
from gametree.drawing.graphviz_export import board_lines, label, new_graph
from gametree.drawing.optional import optional_library
from gametree.drawing.picture import Picture
from gametree.games import Position, check_position, legal_moves
from gametree.language import InputError, number_text, say, whole_number
from gametree.search.counting import representative

if TYPE_CHECKING:
    import graphviz

MOST_POSITIONS = 150
POINTS_PER_INCH = 72
Edges = list[tuple[int, int]]


def _explore(root: Position, depth: int | None, symmetry: bool) -> tuple[list[Position], Edges]:
    def key(position: Position) -> Position:
        return representative(position) if symmetry else position

    numbers = {key(root): 0}
    found = [(root, 0)]
    edges: dict[tuple[int, int], None] = {}
    for number, (position, level) in enumerate(found):  # grows as it is read
        for move in legal_moves(position) if level != depth else ():
            child = position.play(move)
            if key(child) not in numbers:
                numbers[key(child)] = len(found)
                found.append((child, level + 1))
            edges[number, numbers[key(child)]] = None
        if len(found) > MOST_POSITIONS:
            raise InputError(say("drawing.too_many", most=MOST_POSITIONS))
    return [position for position, _ in found], list(edges)


def position_graph(position: Position, depth: int | None = None, symmetry: bool = False) -> Picture:
    """Positions that two move orders share are drawn once, and bold.

    The graph goes `depth` moves deep, or to the end. With `symmetry`, boards that are the same
    when turned or mirrored are one position too. Raises InputError past 150 positions.
    """
    pygraphviz = optional_library("pygraphviz")
    check_position(position)
    depth = None if depth is None else whole_number("depth", depth, least=0)
    positions, edges = _explore(position, depth, symmetry)
    boards = [shapes.board(p, None, value_width=28, note_width=0) for p in positions]

    # `dot` chooses the places, for as few crossings as it can; the boards are drawn by us.
    layout = pygraphviz.AGraph(directed=True, nodesep=0.14, ranksep=0.55, splines="false")
    for number, shape in enumerate(boards):
        width, height = 2 * shape.left, shape.bottom - shape.top
        size = {"width": width / POINTS_PER_INCH, "height": height / POINTS_PER_INCH}
        layout.add_node(number, shape="box", label="", fixedsize=True, **size)
    layout.add_edges_from(edges)
    layout.layout(prog="dot")
    _, _, width, height = map(float, layout.graph_attr["bb"].split(","))
    places = []
    for number, shape in enumerate(boards):
        x, y = map(float, layout.get_node(number).attr["pos"].split(","))
        places.append((round(x + 10), round(height - y - (shape.bottom + shape.top) / 2 + 10)))

    parents = [0] * len(positions)
    body = []
    for parent, child in edges:
        x1, y1 = places[parent]
        x2, y2 = places[child]
        line = f"M{x1} {y1 + boards[parent].bottom:g}L{x2} {y2 + boards[child].top:g}"
        body.append(f'<path class="gt-edge" d="{line}"/>')
        parents[child] += 1
    for here, shape, (x, y), count in zip(positions, boards, places, parents, strict=True):
        value = number_text(here.score()) if here.is_over() else ""
        state = "is-path" if count > 1 else ""
        markup = shapes.filled(shape, ("", value, "", ""))
        body.append(f'<g class="{state}" transform="translate({x} {y})">{markup}</g>')

    def graph() -> "graphviz.Digraph":
        digraph = new_graph()
        for number, here in enumerate(positions):
            digraph.node(f"n{number}", label(*board_lines(here)), shape="box", fontname="Courier")
        digraph.edges((f"n{parent}", f"n{child}") for parent, child in edges)
        return digraph

    shared = sum(count > 1 for count in parents)
    description = say("drawing.position_graph", count=len(positions), shared=shared)
    return Picture("".join(body), width + 20, height + 20, description, graph=graph)
