"""Random number trees that are equally hard, and that tell the mistakes apart.

Plain random trees will not do: a third of the small ones allow no cut at all. So trees
are drawn until one meets every condition. All leaves differ, so no tie rule matters.
"""

from dataclasses import dataclass
from random import Random
from typing import Any

from gametree.course.questions.mistakes import MISTAKEN_ALPHABETA, MISTAKEN_MINIMAX
from gametree.games import Path, nodes
from gametree.search.nested_lists import ListNode, leaves_read, proved, random_tree
from gametree.search.textbook import alphabeta_shallow, minimax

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
    runs, keys = [set(read)], set(level.pruning_mistakes)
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
