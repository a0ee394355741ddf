"""Judging the cuts of a search whose values are right.

It is compared with searches that take the children in the same order as it did,
so a search may order its moves as it likes.
"""

from collections.abc import Iterator
from math import inf
from typing import Any, Self

from gametree.course.checking.trials import Run
from gametree.course.questions.mistakes import MISTAKEN_ALPHABETA
from gametree.games import NumberTree, Path, Position, leaf_scores
from gametree.search import textbook
from gametree.search.nested_lists import ListNode, leaves_read, proved
from gametree.tracing import Trace
from gametree.tracing.functions import AnySearch


class _InOrder(ListNode):
    """A place whose children come in the order in which a trace first entered them."""

    __slots__ = ("rank",)
    rank: dict[Path, int]

    def moves(self) -> Any:
        return sorted(super().moves(), key=lambda move: self.rank.get((*self.path, move), inf))

    def play(self, move: int) -> Self:
        child = super().play(move)
        child.rank = self.rank
        return child


def _root(trial: Run) -> _InOrder:
    root = _InOrder(trial.scored.to_list(), trial.scored.max_to_move)
    root.rank = {path: rank for rank, path in enumerate(trial.trace.positions)}
    return root


def _read_by(search: AnySearch, trial: Run) -> set[Path]:
    search(root := _root(trial))
    return set(root.read)


def _laziest(position: Position, parents_best: float | None = None) -> float:
    """It makes only the cuts that all four conventions make: no deep ones, and none on a tie."""
    if position.is_over():
        return position.score()
    choose, best = (max, -inf) if position.max_to_move else (min, inf)
    for move in position.moves():
        best = choose(best, _laziest(position.play(move), best))
        if parents_best is not None and choose(best, parents_best) != parents_best:
            break
    return best


def _read_beyond(trial: Run, search: AnySearch) -> list[Path]:
    needed = _read_by(search, trial)
    return [path for path in dict.fromkeys(trial.trace.leaves) if path not in needed]


def needless_leaves(trial: Run) -> list[Path]:
    """The leaves that were read although every convention skips them."""
    return [] if trial.fault else _read_beyond(trial, _laziest)


def deep_leaves(trial: Run) -> list[Path]:
    """The leaves that were read although a deep cut-off skips them."""
    return _read_beyond(trial, textbook.alphabeta_strict)


def with_other_unread_leaves(trial: Run) -> Iterator[NumberTree]:
    """If unread leaves could change the value, so that it was right by luck: trees with such."""
    tree = trial.position
    if isinstance(tree, NumberTree) and tree.alternates and trial.trace.pruned:
        low, high = proved(_root(trial), set(trial.trace.leaves))
        numbers = leaf_scores(tree)
        for number in (min(numbers) - 1, max(numbers) + 1) if low != high else ():
            for path in trial.trace.pruned:
                tree = tree.with_leaves(lambda _, new=number: new, path)  # type: ignore[misc]
            yield tree


def searches_twice(trace: Trace) -> bool:
    return len(trace.visited) > len(trace.positions)


def pruning_mistake(trials: list[Run]) -> str:
    """The key of the mistake of a search that reads needless leaves."""
    traces = [trial.trace for trial in trials]
    cutting = {t.positions[s.path].max_to_move for t in traces for s in t.steps if s.kind == "cut"}
    if not cutting:
        return "never_cuts"
    for key in ("alpha_reset", "one_sibling"):
        search = MISTAKEN_ALPHABETA[key]
        if all(
            t.trace.leaves == leaves_read(t.scored.to_list(), search, t.scored.max_to_move)
            for t in trials
        ):
            return key
    return "cuts_one_side" if len(cutting) == 1 else "misses_cuts"


def convention(trials: list[Run]) -> str:
    """The textbook search that reads just the same leaves on every tree, or "none"."""
    for name in ("alphabeta", "alphabeta_strict", "alphabeta_shallow"):
        if all(set(t.trace.leaves) == _read_by(getattr(textbook, name), t) for t in trials):
            return name
    return "none"
