"""A question's number tree, with a name for each node that a sentence may mention."""

from collections.abc import Iterable

from gametree.exercises.question import Question, nodes
from gametree.games import NumberTree, Path
from gametree.language import number_text, say
from gametree.tracing.naming import Names


def listed(numbers: Iterable[float]) -> str:
    return ", ".join(map(number_text, numbers))


class NamedTree:
    def __init__(self, question: Question) -> None:
        self.root = question.tree()
        self.nodes: dict[Path, NumberTree] = dict(nodes(self.root))
        self.inner = [path for path, node in self.nodes.items() if not node.is_over()]
        self.leaves = [path for path, node in self.nodes.items() if node.is_over()]
        naming = Names(self.root)
        self.names = naming.labels
        self.label = naming.spoken  # "C", or "leaf 9"

    def children(self, path: Path) -> list[Path]:
        return [(*path, move) for move in self.nodes[path].moves()]

    def side(self, path: Path) -> str:
        return self.nodes[path].root

    def bottom_up(self) -> list[Path]:
        """The inner nodes in the order in which one fills them in by hand."""
        return sorted(self.inner, key=lambda path: (-len(path), path))

    def sides_rule(self) -> str:
        return say(f"exercises.rule_root_{self.root.root}", node=self.names[()])
