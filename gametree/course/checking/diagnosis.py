"""Naming the cause of a wrong result, where the evidence singles one out.

A mistaken search must agree with the function on some sixty trees, and be the only one that does.
"""

from math import inf, isfinite
from traceback import walk_tb
from typing import Any

from gametree.course.checking import trees
from gametree.course.checking.mistaken_code import MISTAKEN
from gametree.course.checking.scales import lone_leaf
from gametree.course.checking.trials import Candidate, Run, agrees, true_value
from gametree.course.questions.mistakes import MISTAKEN_EXPECTIMAX
from gametree.games import NumberTree, Path, has_chance, odds_at
from gametree.language import InputError, say
from gametree.search.nested_lists import Range
from gametree.tracing import Step

_ENDS = ("leaf", "estimate", "recall", "return")


def first_wrong(candidate: Candidate, trial: Run) -> tuple[Step, float] | None:
    """The step at which a node first hands back what it must not, and what it should have.

    A bound is no fault if the true values of the earlier siblings allow it.
    """
    trace, lone = trial.trace, candidate.run(lone_leaf(5, 1)).trace
    if candidate.scale.is_own or not trace.is_followed or "depth" in trial.limits:
        return None
    is_negamax = any(s.kind == "leaf" and lone.as_returned(s) == -5 for s in lone.steps)
    given: dict[Path, Range] = {}  # α and β as each node would rightly receive them
    handed: dict[Path, Range] = {}  # and as it would hand them to its next child
    for step in trace.steps:
        path, node = step.path, trace.positions[step.path]
        if step.kind in ("enter", "leaf", "estimate", "recall"):
            given[path] = handed[path] = handed[path[:-1]] if path else (-inf, inf)
        (alpha, beta), value = given[path], trace.as_returned(step)
        if step.kind not in _ENDS or value is None:
            continue
        truth, sign = true_value(node), -1 if is_negamax and not node.max_to_move else 1
        if not agrees(max(alpha, min(sign * value, beta)), max(alpha, min(truth, beta))):
            return step, sign * truth
        if path and not has_chance(trace.position):
            low, high = handed[path[:-1]]
            is_max = trace.positions[path[:-1]].max_to_move
            handed[path[:-1]] = (max(low, truth), high) if is_max else (low, min(high, truth))
    return None


def of_wrong_value(candidate: Candidate, trial: Run) -> str:
    """The key of the mistake that explains a wrong value, or "wrong_value" if none does."""
    wrong, _ = first_wrong(candidate, trial) or (None, 0)
    if _overlooks_the_end(trial):
        return "past_win"
    if wrong and wrong.path and wrong.kind == "estimate":
        return "stops_early"
    if isinstance(trial.position, NumberTree) and (key := _by_its_values(candidate, trial)):
        return _why_one_child(candidate, trial) if key == "first_child_only" else key
    steps = trial.trace.steps
    if wrong and wrong.kind == "recall":
        seen = trial.trace.positions
        earlier = next(path for path in seen if seen[path] == seen[wrong.path])
        if any(path[: len(earlier)] == earlier for path in trial.trace.pruned):
            return "bound_as_exact"
    cut = next((s for s in steps if wrong and s.kind == "cut" and s.path == wrong.path), None)
    return _why_skipped(candidate, trial, cut) if cut else "wrong_value"


def _by_its_values(candidate: Candidate, trial: Run) -> str | None:
    models: list[tuple[str, Any]] = MISTAKEN
    others = [*trees.chosen_trees()[:16], *trees.pruning_trees()[:16], *trees.random_trees(24, 18)]
    if has_chance(trial.position):
        models, others = list(MISTAKEN_EXPECTIMAX.items()), trees.chance_trees()
    runs = [trial, *map(candidate.run, filter(candidate.takes, others))]
    keys = {key for key, model in models if all(agrees(r.value, model(r.scored)) for r in runs)}
    if len(keys) == 1:
        return keys.pop()
    if keys or len({run.value for run in runs}) == 1:
        return None
    if all(run.trace.value in run.worth for run in runs):
        return "move_for_value"
    return None if candidate.scale.is_own else _odd_number(candidate, trial)


def _overlooks_the_end(trial: Run) -> bool:
    """With no test for a finished game, a leaf hands back the ∞ that `best` started at."""
    ends = [step for step in trial.trace.steps if step.kind == "leaf"]
    scores = [trial.trace.positions[step.path].score() for step in ends]
    is_unscored = bool(ends) and all(abs(step.value or 0) == inf for step in ends)
    return is_unscored and all(map(isfinite, scores)) and trial.scored is trial.position


def _odd_number(candidate: Candidate, trial: Run) -> str | None:
    """Where a value came from that is on no leaf."""
    tree, value = trial.position, trial.value
    assert isinstance(tree, NumberTree)
    numbers, wrong = trees.leaves(tree.to_list()), first_wrong(candidate, trial)
    if value is None or abs(value) == inf or value in numbers or wrong is None:
        return None
    further = candidate.run(tree.with_leaves(lambda x: x * 10))
    if wrong[0].kind == "return" and any(numbers) and further.value == value:
        return "keeps_state" if candidate.memory.held(value) else "zero_start"
    is_rounded = value % 1 == 0 != trial.truth % 1 and abs(value - trial.truth) < 1
    return "rounds" if is_rounded else None


def _why_one_child(candidate: Candidate, trial: Run) -> str:
    """A cut test that is the wrong way round goes on exactly when it ought to stop."""
    has_window = {"alpha", "beta"} <= candidate.names.keys()
    if has_window and len(candidate.run(NumberTree([1, 2]), alpha=9, beta=0).trace.leaves) > 1:
        return "cut_reversed"
    is_tested = any(s.kind == "cut" and s.line and s.window for s in trial.trace.steps)
    return "cuts_too_soon" if is_tested else "first_child_only"


def _why_skipped(candidate: Candidate, trial: Run, cut: Step) -> str:
    """A node left some children out: because of their numbers, or whatever those are?"""
    node = trial.trace.positions[cut.path]
    row, root = list(range(len(node.moves()))), "max" if node.max_to_move else "min"
    skipped = [candidate.run(NumberTree(r, root)).trace.pruned for r in (row, row[::-1])]
    if skipped[0] and skipped[0] == skipped[1] and not (cut.line and cut.window):
        return "move_not_tried"
    return "cuts_too_soon" if cut.window and not odds_at(node) else "wrong_value"


def of_wrong_move(candidate: Candidate, trial: Run) -> str:
    """The key of the mistake that explains a move that is not a best one."""
    runs = [trial, *map(candidate.run, filter(candidate.takes, trees.chosen_trees()[:20]))]
    if not candidate.wants_value and all(agrees(run.value, run.truth) for run in runs):
        return "value_for_move"
    if all(run.move == len(run.worth) for run in runs):
        return "move_is_last"
    # Without ties it is right, and here its pick was cut short at the value of the best move.
    is_bound = any(path[0] == trial.move for path in trial.trace.pruned)
    given = [s.value for s in trial.trace.steps if s.kind == "return" and s.path == (trial.move,)]
    return "bound_as_tie" if is_bound and given == [trial.truth] else "wrong_move"


def of_error(trial: Run) -> str:
    """The key for a run that gave no result."""
    trace, last = trial.trace, trial.trace.steps[-1]
    error = trace.failure and trace.failure.error
    if isinstance(error, InputError) and str(error) == say("games.game_over"):
        node = trace.positions[last.path]
        if node.is_over():
            return "past_win"
        frames = [f for f, _ in walk_tb(error.__traceback__) if f.f_code in trace.functions]
        for frame in frames[-1:]:
            arguments = frame.f_code.co_varnames[: frame.f_code.co_argcount]
            held = [v for v in map(frame.f_locals.get, arguments) if type(v) is type(node)]
            if len(held) == 1 and held[0] != node:
                return "position_overwritten"
    return "not_a_number" if trial.fault in ("yields", "is_async") else str(trial.fault)
