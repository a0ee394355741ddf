"""Making a failure as small as it will go: few leaves, few nodes, then friendly numbers."""

import time
from collections.abc import Callable, Iterator
from math import inf

from gametree.course.checking.trees import leaves, mirrored, random_trees
from gametree.course.checking.trials import Candidate, Run
from gametree.games import NumberTree
from gametree.search.nested_lists import Lists, renumbered

FEW_LEAVES = 6
MOST_SECONDS = 2.0  # of work; only a function that is slow to fail takes so long
_FRIENDLY = (*range(1, 10), 0, *range(-1, -10, -1), 0.5, -0.5, 200, -200, 2000, -2000, inf, -inf)


def _size(tree: NumberTree) -> tuple[float, ...]:
    numbers = leaves(tree.to_list())
    ranks = [_FRIENDLY.index(x) if x in _FRIENDLY else len(_FRIENDLY) for x in numbers]
    awkward = sum(not 1 <= x <= 9 or x % 1 != 0 for x in numbers)
    repeats = len(numbers) - len(set(numbers))
    return len(numbers), str(tree).count("["), awkward, not tree.max_to_move, repeats, sum(ranks)


def _smaller_lists(lists: Lists) -> Iterator[Lists]:
    for index, child in enumerate(lists):
        before, after = lists[:index], lists[index + 1 :]
        if before or after:
            yield before + after
        if isinstance(child, list):
            for leaf in dict.fromkeys(leaves(child)):
                yield [*before, leaf, *after]
            for grandchild in child:
                if isinstance(grandchild, list):  # the same side moves there as here
                    yield [*before, *grandchild, *after]
            for smaller in _smaller_lists(child):
                yield [*before, smaller, *after]


def _simpler(tree: NumberTree) -> Iterator[NumberTree]:
    yield from (child for child in map(tree.play, tree.moves()) if not child.is_over())
    lists = tree.to_list()
    yield from (NumberTree(smaller, root=tree.root) for smaller in _smaller_lists(lists))
    numbers = sorted(set(leaves(lists)))
    for side in (tree, mirrored(tree), NumberTree(lists)):
        yield side
        order = sorted(set(leaves(side.to_list())))
        for lowest in range(1, -len(order) - 1, -1):
            ranks = {number: lowest + rank for rank, number in enumerate(order)}
            yield NumberTree(renumbered(side.to_list(), ranks.__getitem__), root=side.root)
    for number in numbers:
        for friendly in _FRIENDLY:
            change = {other: other for other in numbers} | {number: friendly}
            yield NumberTree(renumbered(lists, change.__getitem__), root=tree.root)


def shrink(candidate: Candidate, trial: Run, still_fails: Callable[[Run], object]) -> Run:
    """The simplest failing trial that can be reached from this one, a step at a time."""
    deadline = time.process_time() + MOST_SECONDS
    tried: set[NumberTree] = set()

    def first_failing(trees: Iterator[NumberTree], than: NumberTree) -> Run | None:
        size = _size(than)
        for tree in trees:
            if time.process_time() > deadline or time.perf_counter() > candidate.deadline - 4:
                break
            if tree not in tried and _size(tree) < size and candidate.takes(tree):
                tried.add(tree)
                if still_fails(other := candidate.run(tree)):
                    return other
        return None

    while isinstance(tree := trial.position, NumberTree) and tree.alternates:
        simpler = first_failing(_simpler(tree), tree)
        if simpler is None and _size(tree)[0] > FEW_LEAVES:  # a dead end; look elsewhere
            simpler = first_failing(random_trees(300, FEW_LEAVES), tree)
        if simpler is None:
            break
        trial = simpler
    return trial
