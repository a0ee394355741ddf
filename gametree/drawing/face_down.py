"""Sentences for a tree whose unread leaves are face down: none gives such a leaf's number away."""

from gametree.games import Path, follow, leaf_scores, traits
from gametree.language import say
from gametree.tracing.narration import Narrator
from gametree.tracing.node_names import NodeNames


class FaceDownNames(NodeNames):
    def listed(self, paths: list[Path], most: int = 4) -> str:
        """Children that a cut skips. Leaves with no name but their number are only counted."""
        named = [path for path in paths if path in self.labels]
        count = len(paths) - len(named)
        if not count or not traits(self.root).is_tree:
            return super().listed(paths, most)
        leaves = say("drawing.last_leaf") if count == 1 else say("drawing.last_leaves", count=count)
        return f"{super().listed(named, most)}, {leaves}" if named else leaves


class FaceDownNarrator(Narrator):
    """Give it FaceDownNames."""

    def _pruned(self) -> str:
        root = self.trace.position
        pruned = self.trace.pruned
        if not pruned or not traits(root).is_tree:
            return super()._pruned()
        count = sum(1 for path in pruned for _ in leaf_scores(follow(root, path)))
        return say("narration.pruned_leaf_count", count=count)
