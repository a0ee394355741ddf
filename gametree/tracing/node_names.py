"""What nodes are called in pictures and sentences."""

import itertools
import string
from collections.abc import Iterator
from typing import Any

from gametree.games import Path, Position, follow, nodes, traits
from gametree.language import number_text, say
from gametree.language.grammar import Phrase


def _letters() -> Iterator[str]:
    for length in itertools.count(1):
        yield from map("".join, itertools.product(string.ascii_uppercase, repeat=length))


class NodeNames:
    """A number tree keeps its typed names, and its other inner nodes get letters level by level.

    A node of any other game is known by the moves that lead to it.
    """

    def __init__(self, root: Position) -> None:
        self.root = root
        tree: dict[Path, Any] = dict(nodes(root)) if traits(root).is_tree else {}
        self.labels: dict[Path, str] = {
            path: node.name for path, node in tree.items() if getattr(node, "name", "")
        }
        inner = (path for path, node in tree.items() if not node.is_over())
        unnamed = sorted((path for path in inner if path not in self.labels), key=len)
        typed = set(self.labels.values())
        free = (letter for letter in _letters() if letter not in typed)
        self.labels.update(zip(unnamed, free, strict=False))

    def spoken(self, path: Path) -> str:
        """A node's name inside a sentence: "B", "leaf 9", "position 5→1"."""
        if path in self.labels:
            return self.labels[path]
        if traits(self.root).is_tree:
            return Phrase(
                say("tracing.leaf_name", value=number_text(follow(self.root, path).score()))
            )
        if not path:
            return Phrase(say("tracing.root_name"))
        return Phrase(say("tracing.position_name", moves="→".join(map(str, path))))

    def listed(self, paths: list[Path], most: int = 4) -> str:
        """Children of one node. Those of a board go by their moves alone."""
        if not traits(self.root).is_tree:
            moves = ", ".join(str(path[-1]) for path in paths)
            return say("tracing.one_move" if len(paths) == 1 else "tracing.moves", moves=moves)
        names = ", ".join(self.spoken(path) for path in paths[:most])
        more = len(paths) - most
        return say("tracing.and_more", names=names, more=more) if more > 0 else names


class RelativeNames(NodeNames):
    """Names in which the moves above a node are left out, so that one sentence serves many nodes.

    In their place stands the character U+E000 + n, for the moves down to n levels above `here`.
    The node's own move stays, as a Korean particle depends on it.
    """

    here: Path = ()

    def spoken(self, path: Path) -> str:
        if not path or traits(self.root).is_tree:
            return super().spoken(path)
        above = chr(0xE000 + len(self.here) - len(path) + 1)
        return Phrase(say("tracing.position_name", moves=f"{above}{path[-1]}"))
