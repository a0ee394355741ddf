"""Naming the mistake behind a wrong value, by finding a mistaken search that agrees with it."""

from collections.abc import Callable
from math import inf, isfinite

from gametree.course.checking.trees import chosen_trees, leaves, pruning_trees, renumbered
from gametree.course.checking.trials import Candidate, Run
from gametree.course.questions.mistakes import MISTAKEN_ALPHABETA, MISTAKEN_MINIMAX
from gametree.games import NumberTree
from gametree.search.textbook import minimax


def _first_child_only(tree: NumberTree) -> float:
    return tree.score() if tree.is_over() else _first_child_only(tree.play(1))


def _last_child_only(tree: NumberTree) -> float:
    return tree.score() if tree.is_over() else _last_child_only(tree.play(tree.moves()[-1]))


# Beside the mistakes that are made by hand, those that only code makes.
_MISTAKEN: list[tuple[str, Callable[[NumberTree], float]]] = [
    *MISTAKEN_MINIMAX.items(),
    *MISTAKEN_ALPHABETA.items(),
    ("wrong_side", lambda tree: minimax(tree) * (1 if tree.max_to_move else -1)),
    ("wrong_side", lambda tree: -minimax(tree)),
    ("assumes_max", lambda tree: minimax(NumberTree(tree, root="max"))),
    ("first_child_only", _first_child_only),
    ("last_child_only", _last_child_only),
]


def diagnose(candidate: Candidate, trial: Run) -> str:
    """The key of the mistake that explains a wrong value, or "wrong_value" if none does."""
    tree, steps = trial.position, trial.trace.steps
    if _overlooks_the_end(trial):
        return "past_win"
    if isinstance(tree, NumberTree):
        others = [*chosen_trees()[:16], *pruning_trees()[:16]]
        values = {tree: trial.value} | {other: candidate.run(other).value for other in others}
        for key, mistaken in _MISTAKEN:
            if all(mistaken(other) == value for other, value in values.items()):
                return key
        numbers = {other: value for other, value in values.items() if value is not None}
        if len(set(numbers.values())) > 1:
            if all(value in other.moves() for other, value in numbers.items()):
                return "move_for_value"
            if found := _odd_number(candidate, trial, tree):
                return found
    if any(step.kind == "recall" for step in steps) and trial.trace.pruned:
        return "bound_as_exact"
    is_hasty = any(step.kind == "cut" and step.cause is None for step in steps)
    return "cuts_too_soon" if is_hasty else "wrong_value"


def _overlooks_the_end(trial: Run) -> bool:
    """With no test for a finished game, a leaf hands back the ∞ that `best` started at."""
    ends = [step for step in trial.trace.steps if step.kind == "leaf"]
    return bool(ends) and all(
        step.value is not None
        and abs(step.value) == inf
        and isfinite(trial.trace.positions[step.path].score())
        for step in ends
    )


def _odd_number(candidate: Candidate, trial: Run, tree: NumberTree) -> str | None:
    """Where a value came from that is on no leaf."""
    value, numbers = trial.value, leaves(tree.to_list())
    if value is None or abs(value) == inf or value in numbers:
        return None
    further = NumberTree(renumbered(tree.to_list(), lambda x: x * 10), root=tree.root)
    if any(numbers) and candidate.run(further).value == value:
        return "keeps_state" if candidate.memory.held(value) else "zero_start"
    return "rounds" if trial.truth % 1 and trial.truth - 1 < value < trial.truth + 1 else None
