"""A tree of any size as the little that path_view.js needs to draw one path and its children.

Nothing is laid out or drawn here, since a reader sees few of the nodes.
"""

from collections.abc import Hashable, Mapping
from typing import Any, TypeVar

from gametree.drawing.boards import Art, board_parts, stamps
from gametree.games import Path, Position, legal_moves, odds_at, side_at, traits
from gametree.language import number_text
from gametree.language.grammar import odds_texts

Thing = TypeVar("Thing", bound=Hashable)


def numbered(table: dict[Thing, int], thing: Thing) -> int:
    """A thing's place in a table that has each thing once."""
    return table.setdefault(thing, len(table))


def _leaves(position: Position) -> list[str]:
    """For each child in a number tree, its number if it is a leaf, and otherwise ""."""
    children = map(position.play, legal_moves(position))
    return [number_text(child.score()) if child.is_over() else "" for child in children]


class PathFigure:
    """The nodes in `positions`, parents first. `labels` are the names of those that have one."""

    def __init__(self, positions: Mapping[Path, Position], labels: Mapping[Path, str]) -> None:
        self.positions = positions
        self.labels = labels
        self.index = {path: number for number, path in enumerate(positions)}

    def data(self) -> dict[str, Any]:
        """Each list in "nodes" has an item for each node, and each in "cards" for each position."""
        root = self.positions[()]
        is_tree = traits(root).is_tree
        seen: dict[Any, int] = {}
        cards: list[tuple[str, int, str, int]] = []
        moves: list[list[Any]] = []  # of each card
        arts: dict[Art, int] = {}
        choices: dict[tuple[str, ...], int] = {}
        nodes: dict[str, list[int]] = {"parent": [], "place": [], "card": []}
        for path, position in self.positions.items():
            # Hashing a written tree would read all of it.
            card = numbered(seen, path if is_tree else position)
            if card == len(cards):
                moves.append(legal_moves(position))
                cells, art = ("", Art("", 0, 0)) if is_tree else board_parts(position)
                names = self._names(path, moves[-1])
                side = side_at(position) if moves[-1] else ""
                cards.append((cells, numbered(arts, art), side, numbered(choices, names)))
            parent = self.index[path[:-1]] if path else -1
            nodes["parent"].append(parent)
            nodes["place"].append(moves[nodes["card"][parent]].index(path[-1]) if path else 0)
            nodes["card"].append(card)
        return {
            "leaves": [_leaves(position) for position in self.positions.values() if is_tree],
            "rootName": self.labels.get((), ""),
            "nodes": nodes,
            "cards": dict(
                zip(("cells", "art", "side", "names"), zip(*cards, strict=True), strict=True)
            ),
            "arts": [art._asdict() for art in arts],
            "names": list(choices),
            "stamps": stamps(root, {piece for card in cards for piece in card[0]}),
        }

    def _names(self, path: Path, moves: list[Any]) -> tuple[str, ...]:
        """What a node's children are called: by their moves, or by their labels and odds."""
        odds = odds_texts(odds_at(self.positions[path]).values()) or [""] * len(moves)
        names = (self.labels.get((*path, move), "") if self.labels else str(move) for move in moves)
        return tuple(f"{name} {share}".strip() for name, share in zip(names, odds, strict=True))
