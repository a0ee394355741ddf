"""Judging the cuts of a search whose values are right.

It is compared with searches that take the children in the same order as it did,
so a search may order its moves as it likes.
"""

from collections.abc import Callable
from math import inf
from typing import Any

from gametree.course.checking.trees import leaves
from gametree.course.questions.mistakes import MISTAKEN_ALPHABETA
from gametree.games import NumberTree, Path, Position
from gametree.search.nested_lists import ListNode, leaves_read
from gametree.search.textbook import alphabeta, alphabeta_shallow
from gametree.tracing import Trace


class _InOrder(ListNode):
    """A place whose children come in the order in which a trace first entered them."""

    __slots__ = ("rank",)
    rank: dict[Path, int]

    def moves(self) -> Any:
        return sorted(super().moves(), key=lambda move: self.rank.get((*self.path, move), inf))

    def play(self, move: int) -> "_InOrder":
        child = _InOrder(self.inside[move - 1], not self.max_to_move)
        child.path, child.read, child.rank = (*self.path, move), self.read, self.rank
        return child


def _read_by(search: Callable[[Any], float], trace: Trace) -> set[Path]:
    assert isinstance(trace.position, NumberTree)
    root = _InOrder(trace.position.to_list(), trace.position.max_to_move)
    root.rank = {path: rank for rank, path in enumerate(trace.positions)}
    search(root)
    return set(root.read)


def _hard_and_strict(position: Position, alpha: float = -inf, beta: float = inf) -> float:
    """The worksheet's procedure with > for ≥. Its own α and β come back to it as ties."""
    if position.is_over():
        return position.score()
    for move in position.moves():
        value = _hard_and_strict(position.play(move), alpha, beta)
        if position.max_to_move:
            alpha = max(alpha, value)
        else:
            beta = min(beta, value)
        if alpha > beta:
            return beta if position.max_to_move else alpha
    return alpha if position.max_to_move else beta


def _read_beyond(trace: Trace, *searches: Callable[[Any], float]) -> list[Path]:
    needed = set().union(*(_read_by(search, trace) for search in searches))
    read = dict.fromkeys(step.path for step in trace.steps if step.kind == "leaf")
    return [path for path in read if path not in needed]


def needless_leaves(trace: Trace) -> list[Path]:
    """The leaves that were read although every convention skips them."""
    assert isinstance(trace.position, NumberTree)
    numbers = leaves(trace.position.to_list())
    if len(set(numbers)) < len(numbers):
        return []  # conventions differ on ties
    return _read_beyond(trace, alphabeta_shallow, _hard_and_strict)


def deep_leaves(trace: Trace) -> list[Path]:
    """The leaves that were read although a deep cut-off skips them."""
    return _read_beyond(trace, _hard_and_strict)


def searches_twice(trace: Trace) -> bool:
    return len(trace.visited) > len(trace.positions)


def ever_cuts(traces: list[Trace]) -> bool:
    return any(step.kind == "cut" for trace in traces for step in trace.steps)


def _read_from_the_left(mistake: str, tree: Position) -> list[Path]:
    assert isinstance(tree, NumberTree)
    return leaves_read(tree.to_list(), MISTAKEN_ALPHABETA[mistake], tree.max_to_move)


def pruning_mistake(traces: list[Trace]) -> str:
    """The key of the mistake of a search that reads needless leaves."""
    cutting = {t.positions[s.path].max_to_move for t in traces for s in t.steps if s.kind == "cut"}
    if not cutting:
        return "never_cuts"
    for key in ("alpha_reset", "one_sibling"):
        if all(trace.leaves == _read_from_the_left(key, trace.position) for trace in traces):
            return key
    return "cuts_one_side" if len(cutting) == 1 else "misses_cuts"


def convention(traces: list[Trace], on_ties: list[Trace]) -> str:
    """The name of the textbook search that this one is most like."""
    if any(map(deep_leaves, traces)):
        return "alphabeta_shallow"
    if any(_read_beyond(trace, alphabeta) for trace in on_ties):
        return "alphabeta_strict"
    return "alphabeta" if any(map(_returns_a_bound, traces)) else "alphabeta_soft"


def _returns_a_bound(trace: Trace) -> bool:
    """Whether some node hands back the α or β it was given, and not one of its own leaves."""
    return any(
        step.kind == "return"
        and step.value is not None
        and isinstance(node := trace.positions[step.path], NumberTree)
        and step.value not in leaves(node.to_list())
        for step in trace.steps
    )


def has_own_order(trace: Trace) -> bool:
    return list(trace.positions) != sorted(trace.positions)
