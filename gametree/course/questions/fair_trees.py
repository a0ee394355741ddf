"""Random number trees that are equally hard, and that tell the mistakes apart.

Plain random trees will not do: a third of the small ones allow no cut at all. So trees
are drawn until one meets every condition. All leaves differ, so no tie rule matters.
"""

from dataclasses import dataclass
from random import Random
from typing import Any

from gametree.course.questions.mistakes import (
    MISTAKEN_ALPHABETA,
    MISTAKEN_EXPECTIMAX,
    MISTAKEN_MINIMAX,
)
from gametree.games import NumberTree, Path, nodes
from gametree.search.nested_lists import ListNode, leaves_read, proved, random_tree
from gametree.search.textbook import alphabeta_shallow, expectimax, minimax

LARGEST = 20  # of the leaves' numbers, which count from 1


@dataclass(frozen=True)
class Level:
    shape: tuple[int, ...]  # children of each node, level by level
    reads: int  # leaves that alpha-beta reads
    shallow_reads: int  # and without deep cut-offs
    minimax_mistakes: tuple[str, ...]
    pruning_mistakes: tuple[str, ...]


_MINIMAX = ("swapped", "always_max", "averaging", "wrong_side", "move_for_value", "zero_start")
_PRUNING = ("never_cuts", "right_to_left", "beta_at_max", "swapped")
_BOUNDS = ("bound_as_exact", "bound_reversed")
LEVELS = {
    1: Level((4, 3), 9, 9, _MINIMAX, (*_PRUNING, *_BOUNDS, "cuts_cause", "one_sibling")),
    2: Level((3, 2, 2), 9, 9, (*_MINIMAX, "best_leaf"), (*_PRUNING, *_BOUNDS, "alpha_reset")),
    3: Level(
        (2, 2, 2, 2),
        11,
        12,
        (*_MINIMAX, "best_leaf"),
        (*_PRUNING, *_BOUNDS, "alpha_reset", "no_deep_cuts"),
    ),
}


def pruning_tree(level: int, rng: Random) -> list[Any]:
    """A tree to prune, as nested lists with MAX at the root."""
    wanted = LEVELS[level]
    while True:
        tree: list[Any] = random_tree(wanted.shape, rng, LARGEST)
        read = leaves_read(tree)
        if (
            len(read) == wanted.reads
            and len(leaves_read(tree, alphabeta_shallow)) == wanted.shallow_reads
            and (len(wanted.shape) == 2 or _has_both_cuts(read, wanted.shape))
            and _exposes_pruning_mistakes(tree, read, wanted)
        ):
            return tree


def minimax_tree(level: int, rng: Random) -> list[Any]:
    """A tree to back up, whose largest leaf does not lie behind the best move."""
    while True:
        tree: list[Any] = random_tree(LEVELS[level].shape, rng, LARGEST)
        if _largest_leaf_misleads(tree) and _exposes_minimax_mistakes(tree, LEVELS[level]):
            return tree


def chance_tree(level: int, rng: Random) -> NumberTree:
    """MAX chooses, then chance decides; above level 1, MIN then replies. Every value is whole."""

    def outcome() -> str:
        one, other = rng.sample(range(1, LARGEST + 1), 2)
        return str(one) if level == 1 else f"min({one},{other})"

    def throw() -> str:
        while True:
            left, right = rng.choice(
                (("1/4", "3/4"), ("3/4", "1/4"), ("1/3", "2/3"), ("2/3", "1/3"))
            )
            node = NumberTree(f"chance({left}:{outcome()},{right}:{outcome()})", "min")
            if expectimax(node) % 1 == 0 and minimax(node.play(1)) != minimax(node.play(2)):
                return str(node)

    while True:
        tree = NumberTree(f"max({','.join(throw() for _ in range(2 if level == 2 else 3))})")
        values = [expectimax(tree.play(move)) for move in tree.moves()]
        mistaken = (search(tree) for search in MISTAKEN_EXPECTIMAX.values())
        if len(set(values)) == len(values) and max(values) not in mistaken:
            return tree


def _has_both_cuts(read: list[Path], shape: tuple[int, ...]) -> bool:
    entered = {leaf[:length] for leaf in read for length in range(len(leaf) + 1)}
    inner = (path for path in entered if len(path) < len(shape))
    return len({len(path) % 2 for path in inner if (*path, shape[len(path)]) not in entered}) == 2


def _largest_leaf_misleads(tree: list[Any]) -> bool:
    best = max(tree, key=lambda child: minimax(ListNode(child, False)))
    largest = MISTAKEN_MINIMAX["best_leaf"]
    return largest(ListNode(best)) < largest(ListNode(tree))


def _exposes_pruning_mistakes(tree: list[Any], read: list[Path], level: Level) -> bool:
    """Each mistaken search reads leaves of its own, and no single slip can pass for it."""
    runs = [set(read)]
    keys = set(level.pruning_mistakes)
    if "no_deep_cuts" in keys:
        # These two show in α and β, which such a level asks for, whatever leaves they read.
        keys -= {"no_deep_cuts", "alpha_reset"}
    for key in keys:
        if key == "swapped":
            runs.append(set(leaves_read(tree, max_to_move=False)))
        elif key in MISTAKEN_ALPHABETA and key != "cuts_cause":
            runs.append(set(leaves_read(tree, MISTAKEN_ALPHABETA[key])))
    if len(set(map(frozenset, runs))) < len(runs):
        return False
    for run in runs[1:]:
        if len(extra := run ^ runs[0]) == 1:
            # One leaf more is one click, so that leaf has to change its parent's number too.
            parent = dict(nodes(ListNode(tree)))[extra.pop()[:-1]]
            if set(proved(parent, run)) & set(proved(parent, read)) & set(range(1, LARGEST + 1)):
                return False
    return True


def _exposes_minimax_mistakes(tree: list[Any], level: Level) -> bool:
    inner = [node for _, node in nodes(ListNode(tree)) if not node.is_over()]
    right = tuple(map(minimax, inner))
    answers = {tuple(map(MISTAKEN_MINIMAX[key], inner)) for key in level.minimax_mistakes}
    return len(answers) == len(level.minimax_mistakes) and all(
        sum(a != b for a, b in zip(answer, right, strict=True)) >= 2 for answer in answers
    )
