"""The key of a mistake, given only where the evidence bears it out.

A mistaken search must agree with the function on some sixty trees, and be the only one that does.
"""

import re
from math import inf
from traceback import walk_tb

from gametree.course.checking import trees
from gametree.course.checking.mistaken_code import mistaken_values
from gametree.course.checking.rules import Breach
from gametree.course.checking.source import code_of
from gametree.course.checking.trials import Candidate, Run, agrees
from gametree.games import NumberTree, has_chance, leaf_scores
from gametree.tracing import Step


def of_wrong_value(candidate: Candidate, trial: Run, breach: Breach) -> str:
    """The key of the mistake that explains a wrong value, or "wrong_value" if none does."""
    step = breach.step
    if breach.rule == "shared":
        return "shared_window"
    if breach.rule == "estimate" and step.path:
        return "stops_early"
    if breach.rule == "recall" and any(p[:-1] == step.cause for p in trial.trace.pruned):
        return "bound_as_exact"
    # With no test for a finished game, a leaf hands back the ∞ that `best` started at.
    if breach.rule == "leaf" and abs(step.value or 0) == inf and trial.scored is trial.position:
        return "past_win"
    tree = trial.position
    if not isinstance(tree, NumberTree) or candidate.scale.is_own:
        return "wrong_value"
    key = _by_its_values(candidate, trial)
    if breach.rule == "cut" and (not key or "first" in key):  # it saw no other child to keep
        return _why_skipped(candidate, step, key)
    value = float(trial.value or 0)
    if key or abs(value) == inf or value in leaf_scores(tree):
        return key or "wrong_value"
    # The value is on no leaf. Is it a number in the code, which no child could get past?
    is_written = re.search(rf"\b{abs(value):g}\b", code_of(candidate.runner.search))
    given = breach.received.get(step.path, {}).values()
    choose = max if trial.trace.positions[step.path].max_to_move else min
    if is_written and given and choose(value, *given) == value:
        return "zero_start"
    is_rounded = value % 1 == 0 != trial.truth % 1 and abs(value - trial.truth) < 1
    return "rounds" if is_rounded else "wrong_value"


def _by_its_values(candidate: Candidate, trial: Run) -> str | None:
    others = trees.value_trees()[:16] + trees.value_trees()[-44:]
    runs = list(map(candidate.run, trees.chance_trees() if has_chance(trial.position) else others))
    if len({run.value for run in runs}) > 1 and all(run.trace.value in run.worth for run in runs):
        return "move_for_value"
    fitting = _models_like(trial)
    for run in runs:
        fitting = fitting and fitting & _models_like(run)
    keys = {key for _, key in fitting}
    return keys.pop() if len(keys) == 1 else None


def _models_like(run: Run) -> set[tuple[int, str]]:
    """The mistaken searches that give this run's value, each by its number and its key."""
    models = enumerate(mistaken_values(run.scored))
    return {(number, key) for number, (key, value) in models if agrees(run.value, value)}


def _why_skipped(candidate: Candidate, cut: Step, key: str | None) -> str:
    """A node left some children out: by a test on their numbers, or whatever those are?"""
    if cut.line and cut.window:
        # A test that is the wrong way round goes on exactly when it ought to stop.
        has_window = key and {"alpha", "beta"} <= candidate.names.keys()
        shut = has_window and candidate.run(NumberTree("[1,2]"), alpha=9, beta=0)
        return "cut_reversed" if shut and not shut.trace.pruned else "cuts_too_soon"
    row = range(9)
    rising, falling = (candidate.run(NumberTree(r)).trace.pruned for r in (row, row[::-1]))
    return key or ("move_not_tried" if rising and rising == falling else "wrong_value")


def of_wrong_move(candidate: Candidate, trial: Run) -> str:
    """The key of the mistake that explains a move that is not a best one."""
    runs = [trial, *map(candidate.run, filter(candidate.takes, trees.value_trees()[:20]))]
    if not candidate.wants_value and all(agrees(run.value, run.truth) for run in runs):
        return "value_for_move"
    if all(run.move == len(run.worth) for run in runs):
        return "move_is_last"
    # Without ties it is right, and here its pick was cut short at the value of the best move.
    is_bound = any(path[0] == trial.move for path in trial.trace.pruned)
    given = [s.value for s in trial.trace.steps if s.kind == "return" and s.path == (trial.move,)]
    return "bound_as_tie" if is_bound and given == [trial.truth] else "wrong_move"


def of_error(trial: Run, fault: str) -> str:
    """The key for a run that gave no result. Playing on in a finished game has two causes."""
    trace = trial.trace
    for frame, _ in walk_tb(getattr(trace.error, "__traceback__", None)):
        played_on = frame.f_locals.get("self")
        if frame.f_code is type(trace.position).play.__code__ and played_on and played_on.is_over():
            is_own = trace.positions[trace.steps[-1].path] is played_on
            return "past_win" if is_own else "position_overwritten"
    return "not_a_number" if fault in ("yields", "is_async") else fault
