"""The game of face-down leaves: be sure of the best move, and turn over as few as you can."""

from collections.abc import Collection
from math import inf
from pathlib import Path as File
from random import Random
from typing import Any

from gametree.drawing import Picture
from gametree.drawing.figure import Figure, whole_tree
from gametree.drawing.nodes import Look
from gametree.games import NumberTree, Path, follow, leaf_scores
from gametree.language import InputError, number_text, say
from gametree.search import proofs
from gametree.search.nested_lists import ListNode, leaves_read, proved, renumbered
from gametree.search.textbook import minimax
from gametree.widgets.widget import Widget

MOST_NODES = 100
SHUFFLES = 20  # of which a new deal takes the one that is most like the first in difficulty


def _known(node: ListNode, turned: Collection[Path]) -> str:
    """What the turned leaves prove of a node's value: "5", "≥5", "≤3" or "?"."""
    low, high = proved(node, turned)
    if low == high:
        return number_text(low)
    if low > -inf and (node.max_to_move or high == inf):
        return f"≥{number_text(low)}"
    return f"≤{number_text(high)}" if high < inf else "?"


class HiddenLeaves(Widget):
    """A deal is a number, and a leaf its place in the figure, so that no request needs another."""

    script = File(__file__).with_name("hidden_leaves.js")
    topics = ("hidden_leaves",)

    def __init__(self, tree: NumberTree) -> None:
        paths = whole_tree(tree, MOST_NODES)
        if paths is None:
            raise InputError(say("hidden_leaves.too_large", most=MOST_NODES))
        scores = leaf_scores(tree)
        if not tree.alternates or len(tree.moves()) < 2 or inf in map(abs, scores):
            raise InputError(say("hidden_leaves.not_a_game"))
        self.tree = tree
        self.paths = paths
        widest = max(map(number_text, [*scores, min(scores) - 1, max(scores) + 1]), key=len)
        # Every card is as wide as the widest, so that its size gives nothing away.
        cards = tree.with_leaves(lambda _: float(widest.replace("−", "-")))
        self.figure = Figure(cards, paths, widest=f"≥{widest}")
        labels = self.figure.names.labels
        self.names = {move: labels.get((move,), str(move)) for move in tree.moves()}
        leaves = sorted(path for path in paths if follow(tree, path).is_over())
        data = {
            "figure": self.figure.data(),
            "leaves": [self.figure.index[path] for path in leaves],
            "numbers": self.on_deal(0),
            "moves": [say("hidden_leaves.name_it", node=name) for name in self.names.values()],
            "task": say(f"hidden_leaves.task_{tree.root}"),
        }
        super().__init__(data, say("hidden_leaves.description", count=len(leaves)))

    def _dealt(self, deal: int) -> ListNode:
        """Deal 0 is the tree as given. A later one has its numbers in another order."""
        first = self.tree.to_list()
        if deal == 0:
            return ListNode(first, self.tree.max_to_move)
        rng = Random(deal)
        scores = leaf_scores(self.tree)

        def shuffled() -> Any:
            pack = rng.sample(scores, len(scores))
            return renumbered(first, lambda _: pack.pop())

        wanted = self._alphabeta_reads(first)
        shuffles = [shuffled() for _ in range(SHUFFLES)]
        nearest = min(shuffles, key=lambda each: abs(self._alphabeta_reads(each) - wanted))
        return ListNode(nearest, self.tree.max_to_move)

    def _alphabeta_reads(self, lists: Any) -> int:
        return len(leaves_read(lists, max_to_move=self.tree.max_to_move))

    def on_deal(self, deal: int) -> list[str]:
        """The leaves' numbers, from the left."""
        return [number_text(number) for number in proofs.leaf_numbers(self._dealt(deal)).values()]

    def on_name(self, deal: int, turned: list[int], move: int) -> dict[str, Any]:
        """Judge a move. Gives a sentence, each node's look, and scores if the move was proved."""
        root = self._dealt(deal)
        read = {self.paths[index] for index in turned}
        if better := proofs.surely_better(root, move, read):
            sentence = say(
                "hidden_leaves.wrong",
                node=self.names[move],
                value=_known(root.play(move), read),
                other=self.names[better],
                better=_known(root.play(better), read),
            )
            return {"say": sentence, "looks": self._proof(root, better, read)}
        if proofs.rivals(root, move, read):
            return self._refuted(root, move, read)
        fewest = len(proofs.shortest_proof(root).leaves)
        scores = {
            "you": len(read),
            "alphabeta": self._alphabeta_reads(root.inside),
            "fewest": fewest,
        }
        key = "perfect" if len(read) == fewest else "proved"
        sentence = say(f"hidden_leaves.{key}", node=self.names[move], count=len(read))
        return {"say": sentence, "looks": self._proof(root, move, read), "scores": scores}

    def on_fewest(self, deal: int) -> dict[str, Any]:
        """The shortest proof, as a sentence and each node's look."""
        root = self._dealt(deal)
        move, leaves = proofs.shortest_proof(root)
        sentence = say("hidden_leaves.shortest", node=self.names[move], count=len(leaves))
        return {"say": sentence, "looks": self._proof(root, move, leaves)}

    def _proof(self, root: ListNode, move: int, read: Collection[Path]) -> list[dict[str, Any]]:
        looks = []
        for path in self.paths:
            node = follow(root, path)
            state = "best" if path == (move,) else ""
            if node.is_over() and path not in read:
                state = "down"
            looks.append({"state": state, "value": _known(node, read)})
        return looks

    def _refuted(self, root: ListNode, move: int, read: Collection[Path]) -> dict[str, Any]:
        numbers = proofs.counterexample(root, move, read)
        better = proofs.better_move(root, move, numbers)
        assert better is not None  # the move has rivals
        looks = {}
        for path in self.paths:
            value = minimax(follow(root, path), evaluate=lambda leaf: numbers[leaf.path])
            state = "best" if path == (better,) else ""
            if path in numbers and path not in read:
                state = "supposed"
            looks[path] = {"state": state, "value": number_text(value)}
        sentence = say(
            "hidden_leaves.unsure",
            node=self.names[move],
            value=looks[move,]["value"],
            other=self.names[better],
            better=looks[better,]["value"],
        )
        return {"say": sentence, "looks": list(looks.values())}

    def picture(self) -> Picture:
        looks = {self.paths[index]: Look("down") for index in self.data["leaves"]}
        return self.figure.picture(looks, self.description)


def hidden_leaves(tree: NumberTree | str) -> HiddenLeaves:
    """A game: turn over as few of a tree's leaves as you can, then name the best move.

    `tree` is a NumberTree or its text. Raises InputError for over 100 nodes, for a root with no
    choice, and unless MAX and MIN simply take turns.
    """
    return HiddenLeaves(NumberTree(tree))
