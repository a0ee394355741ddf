"""Number trees for experiments with pruning: random ones, and the same tree in another order."""

import random
from typing import Any

from gametree.games import NumberTree, Position
from gametree.search import textbook


def random_tree(rng: random.Random, branching: int, depth: int) -> NumberTree:
    """A full tree whose leaves are 1, 2, 3, … shuffled, so that there are no ties."""
    count = branching**depth
    return NumberTree(rng.sample(range(1, count + 1), count), branching=branching)


def ordered(tree: NumberTree, best_first: bool) -> NumberTree:
    """The tree with every node's best child first, or with its worst child first."""

    def sort(node: NumberTree) -> tuple[float, Any]:
        if node.is_over():
            return node.score(), node.score()
        children = [sort(node.play(move)) for move in node.moves()]
        children.sort(key=lambda child: child[0], reverse=node.max_to_move == best_first)
        return children[0 if best_first else -1][0], [lists for _, lists in children]

    return NumberTree(sort(tree)[1], root=tree.root)


def leaves_read(tree: NumberTree) -> int:
    """How many leaves the worksheet's alpha-beta reads."""
    read: list[float] = []

    def score(leaf: Position) -> float:
        read.append(leaf.score())
        return read[-1]

    textbook.alphabeta(tree, evaluate=score)
    return len(read)
