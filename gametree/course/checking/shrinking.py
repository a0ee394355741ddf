"""Making a failure as small as it will go: few leaves, few nodes, then friendly numbers."""

import time
from collections.abc import Iterator
from functools import cache
from itertools import count

from gametree.course.checking.examination import Examination
from gametree.course.checking.trees import mirrored
from gametree.course.checking.trials import Run
from gametree.games import NumberTree, leaf_scores
from gametree.search.nested_lists import Lists

MOST_SECONDS = 2.0  # of work; only a function that is slow to fail takes so long


def _size(tree: NumberTree) -> tuple[float, ...]:
    numbers = leaf_scores(tree)
    awkward = sum(number not in range(1, 10) for number in numbers)
    repeats = len(numbers) - len(set(numbers))
    return (
        len(numbers),
        str(tree).count("["),
        awkward,
        not tree.max_to_move,
        repeats,
        sum(map(abs, numbers)),
    )


def _smaller_lists(lists: Lists) -> Iterator[Lists]:
    for index, child in enumerate(lists):
        before = lists[:index]
        after = lists[index + 1 :]
        if before or after:
            yield before + after
        if isinstance(child, list):
            for grandchild in child:  # the same side moves there as here
                yield (
                    before + (grandchild if isinstance(grandchild, list) else [grandchild]) + after
                )
            for smaller in _smaller_lists(child):
                yield [*before, smaller, *after]


def _simpler(tree: NumberTree) -> Iterator[NumberTree]:
    yield from (child for child in map(tree.play, tree.moves()) if not child.is_over())
    yield from (NumberTree(smaller, tree.root) for smaller in _smaller_lists(tree.to_list()))
    for side in (tree, mirrored(tree), NumberTree(tree, "max")):
        order = sorted(set(leaf_scores(side)))
        for lowest in range(1, -len(order) - 1, -1):
            yield side.with_leaves(dict(zip(order, count(lowest))).__getitem__)


def shrink(examination: Examination, trial: Run) -> Run:
    """The simplest run with the same fault that can be reached from this one, a step at a time."""
    candidate = examination.candidate
    fault = examination.fault_in(trial)
    deadline = time.process_time() + MOST_SECONDS

    @cache
    def failing(tree: NumberTree) -> Run | None:
        other = time.process_time() < deadline and candidate.takes(tree) and candidate.run(tree)
        return other if other and examination.fault_in(other) == fault else None

    # A run that never ends is slow to repeat, and is seen on the first tree, which is tiny.
    while isinstance(tree := trial.position, NumberTree) and tree.alternates and fault != "loops":
        size = _size(tree)
        smaller = (other for other in _simpler(tree) if _size(other) < size)
        simpler = next(filter(None, map(failing, smaller)), None)
        if simpler is None:
            break
        trial = simpler
    return trial
