"""Trees as Graphviz graphs. pygraphviz carries Graphviz with it, so no `dot` is needed."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from gametree.drawing.nodes import FigureNode, Look
from gametree.drawing.optional import optional_library
from gametree.games import Path, Position, side_at, traits
from gametree.games.board import board_rows

if TYPE_CHECKING:
    import graphviz


@cache
def _graph_class() -> Any:
    import graphviz

    class Digraph(graphviz.Digraph):  # type: ignore[misc]
        def pipe(self, format: str | None = None, *_: Any, **options: Any) -> Any:
            """As graphviz's own, which would look for a `dot` program. Notebooks call it too."""
            graph = optional_library("pygraphviz").AGraph(string=self.source)
            output = graph.draw(format=format or self.format, prog=self.engine)
            return output.decode(options["encoding"]) if options.get("encoding") else output

    return Digraph


def new_graph() -> "graphviz.Digraph":
    return _graph_class()(graph_attr={"ordering": "out"}, edge_attr={"arrowhead": "none"})


def label(*lines: str) -> str:
    """Lines of text as a DOT label in which backslashes, & and <…> mean nothing special."""
    import graphviz

    safe = (graphviz.escape(line).replace("&", "&amp;") for line in lines if line)
    text: str = graphviz.nohtml("\\n".join(safe))
    return text


def board_lines(position: Position) -> list[str]:
    return [*board_rows(position)] or str(position).splitlines()


def figure_graph(nodes: Sequence[FigureNode], looks: Mapping[Path, Look]) -> "graphviz.Digraph":
    graph = new_graph()
    for number, node in enumerate(nodes):
        look = looks.get(node.path)
        position = node.position
        states = look.state.split() if look else []
        value = node.value if look is None or look.value is None else look.value
        style = {"style": "dashed", "color": "gray45"} if "pruned" in states else {}
        if "best" in states:
            style = {"penwidth": "3"}
        shape = "box"
        lines = [node.name, value]
        if position is not None and not traits(position).is_tree:
            marks = {"max": "▲ ", "min": "▼ ", "chance": "● "}
            side = "" if position.is_over() else marks[side_at(position)]
            lines = [*board_lines(position), side + value]
            style = {**style, "fontname": "Courier"}
        elif position is not None and not position.is_over():
            shape = {"max": "triangle", "min": "invtriangle", "chance": "circle"}[side_at(position)]
        notes = {"xlabel": label(look.upper, look.lower)} if look and look.upper else {}
        graph.node(f"n{number}", label(*lines), shape=shape, **style, **notes)
        if node.path:
            mark = {"label": "//"} if "cut" in states else {"label": node.odds} if node.odds else {}
            graph.edge(f"n{node.parent}", f"n{number}", **style, **mark)
    return graph
