"""What nodes are called in pictures and sentences."""

import itertools
import string
from collections import deque
from collections.abc import Iterator

from gametree.games import NumberTree, Path, Position, follow
from gametree.language import number_text, say


def _letters() -> Iterator[str]:
    for length in itertools.count(1):
        yield from map("".join, itertools.product(string.ascii_uppercase, repeat=length))


class Names:
    """A number tree keeps its typed names, and its other inner nodes get letters level by level.

    A node of any other game is known by the moves that lead to it.
    """

    def __init__(self, root: Position) -> None:
        self.root = root
        self.labels: dict[Path, str] = {}
        waiting = deque([((), root)] if isinstance(root, NumberTree) else [])
        unnamed: list[Path] = []
        while waiting:
            path, node = waiting.popleft()
            if node.name:
                self.labels[path] = node.name
            elif not node.is_over():
                unnamed.append(path)
            waiting.extend(((*path, move), node.play(move)) for move in node.moves())  # type: ignore[misc]
        typed = set(self.labels.values())
        free = (letter for letter in _letters() if letter not in typed)
        self.labels.update(zip(unnamed, free, strict=False))

    def spoken(self, path: Path) -> str:
        """A node's name inside a sentence: "B", "leaf 9", "position 5→1"."""
        if path in self.labels:
            return self.labels[path]
        if isinstance(self.root, NumberTree):
            return say("tracing.leaf_name", value=number_text(follow(self.root, path).score()))
        if not path:
            return say("tracing.root_name")
        return say("tracing.position_name", moves="→".join(map(str, path)))

    def listed(self, paths: list[Path], most: int = 4) -> str:
        """Children of one node. Those of a board go by their moves alone."""
        if not isinstance(self.root, NumberTree):
            moves = ", ".join(str(path[-1]) for path in paths)
            return say("tracing.one_move" if len(paths) == 1 else "tracing.moves", moves=moves)
        names = ", ".join(self.spoken(path) for path in paths[:most])
        more = len(paths) - most
        return say("tracing.and_more", names=names, more=more) if more > 0 else names
