"""The order of a check: can it be called, are its values right, and then does it prune."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from gametree.course.checking import pruning, trees
from gametree.course.checking.diagnosis import diagnose
from gametree.course.checking.reports import Reporter, could_skip
from gametree.course.checking.shrinking import shrink
from gametree.course.checking.stubs import is_unfinished
from gametree.course.checking.trials import Candidate, Run, TooSlow
from gametree.course.checking.verdict import Verdict
from gametree.games import NumberTree, Position, TicTacToe, open_lines
from gametree.language import InputError, quoted, say
from gametree.search import SEARCHES, alphabeta, minimax
from gametree.tracing.arguments import completed


def check(mine: Callable[..., Any], like: Callable[..., Any] = alphabeta) -> Verdict:
    """Try your own search on many trees. `mine(position)` is to return the value for MAX.

    With `like=gt.minimax` only the value counts; with any alpha-beta, the pruning too.
    The verdict shows itself in a notebook, with the smallest tree on which `mine` goes wrong.
    Raises InputError only if `like` is not one of the package's searches.
    """
    if not any(like is search for search in SEARCHES.values()):
        raise InputError(
            say("checking.unknown_like", given=quoted(getattr(like, "__name__", like)))
        )
    report = Reporter(mine, like)
    if not callable(mine):
        return report.refused("not_a_function", given=quoted(mine))
    if not _takes_a_position(mine):
        return report.refused("not_attempted" if is_unfinished(mine) else "wrong_signature")
    candidate = Candidate(mine)
    try:
        return _Examination(candidate, report).verdict()
    except TooSlow:
        return report.refused("too_slow")
    finally:
        candidate.memory.restore()


def _takes_a_position(search: Callable[..., Any]) -> bool:
    board = TicTacToe()
    try:
        inspect.signature(search).bind(board, **completed(search, board, {}))
    except (TypeError, ValueError):
        return False
    return True


def _error(trial: Run) -> BaseException | None:
    return trial.trace.failure.error if trial.trace.failure else None


def _is_for(game: type, trial: Run) -> bool:
    """Whether a run failed only for want of something that another game has."""
    error = _error(trial)
    return (
        isinstance(error, AttributeError)
        and isinstance(error.obj, type(trial.position))
        and hasattr(game, error.name or "")
    )


class _Examination:
    def __init__(self, candidate: Candidate, report: Reporter) -> None:
        self.candidate, self.report = candidate, report
        self.notes: list[str] = []

    def verdict(self) -> Verdict:
        run = self.candidate.run
        on_trees = [*trees.pruning_trees(), *trees.tied_trees()]
        positions: list[Position] = [*trees.value_trees(), *on_trees, *trees.boards()]
        trials: dict[Position, Run] = {}
        for position in positions:
            trial = run(position)
            if _is_for(TicTacToe, trial) and not trials:
                return self._for_boards_only()
            if _is_for(NumberTree, trial):
                self.notes.append(say("checking.trees_only"))
                break
            if trial.fault:
                return self._explain(trial)
            trials[position] = trial
        for test in (self._leftovers, self._depth_limit):
            if (failed := test()) is not None:
                return failed
        self.notes.insert(0, say("checking.values_right", count=len(trials)))
        verdict, example = self._cuts(trials), trials[trees.pruning_trees()[0]].trace
        return replace(verdict, _watched=example) if verdict.ok else verdict

    def _for_boards_only(self) -> Verdict:
        """Its cuts are judged on number trees, so it must take those too."""
        for board in trees.boards():
            if (trial := self.candidate.run(board)).fault:
                return self._explain(trial)
        return self.report.refused("boards_only")

    def _explain(self, trial: Run) -> Verdict:
        fault, error = trial.fault, _error(trial)
        if isinstance(error, NotImplementedError) or is_unfinished(self.candidate.search):
            return self.report.refused("not_attempted")
        # A run that never ends is slow to repeat, and the first tree is tiny already.
        if fault == "wrong_value" or trial.position != trees.value_trees()[0]:
            trial = shrink(self.candidate, trial, lambda other: other.fault == fault)
        if fault == "wrong_value":
            return self.report.wrong_value(diagnose(self.candidate, trial), trial)
        plays_on = isinstance(error, InputError) and str(error) == say("games.game_over")
        return self.report.broke("past_win" if plays_on else str(fault), trial)

    def _leftovers(self) -> Verdict | None:
        """Each tree was right on its own. Is it still right straight after another?"""
        plain = [[8, 9], [1, 2], [[3, 5], [2, 9]], [[1, 2], [4, 1]], [[8, 9], [7, 6]]]
        in_turn = [NumberTree(lists, root=root) for root in ("max", "min") for lists in plain]
        same_lists = [NumberTree(plain[0], root=root) for root in ("max", "min")]
        for earlier, tree in [*pairwise(in_turn), same_lists, same_lists[:1] * 2]:
            if (alone := self.candidate.run(tree)).fault:
                return self._explain(alone)
            self.candidate.run(earlier)
            trial = self.candidate.run(tree, afresh=False)
            if trial.value is None:
                return self.report.broke("keeps_state", trial)
            if trial.fault:
                return self.report.wrong_value("keeps_state", trial, after=earlier)
        return None

    def _depth_limit(self) -> Verdict | None:
        offered = self.candidate.parameter
        if "depth" not in offered:
            return None
        guess = {"evaluate": open_lines} if "evaluate" in offered else {}

        # No game ends within two moves of here, so it cannot matter how a win is scored.
        board = TicTacToe("X../.O./...")
        for depth in (1, 2):
            trial = self.candidate.run(board, True, depth=depth, **guess)
            reached = max(map(len, trial.trace.positions))
            if abs(reached - depth) == 1 and not (trial.trace.failure and reached == 0):
                return self.report.wrong_depth(trial, depth, reached)
            if trial.trace.failure or reached != depth:
                self.notes.append(say("checking.depth_untried"))
                return None
        if trial.fault == "wrong_value":
            return self.report.wrong_value("wrong_value", trial)
        return None

    def _cuts(self, trials: dict[Position, Run]) -> Verdict:
        report, notes = self.report, self.notes
        tried = [trials[tree] for tree in trees.pruning_trees()]
        traces = [trial.trace for trial in tried]
        if report.like is minimax:
            also = [say("checking.also_prunes")] if pruning.ever_cuts(traces) else []
            return report.passed(*notes, *also)
        if not any(trace.leaves for trace in traces if len(trace.positions) > 1):
            return report.refused("cannot_follow")
        if pruning.ever_cuts(traces) and any(map(pruning.searches_twice, traces)):
            return report.passed(*notes, say("checking.searches_twice"))
        for trial in tried:
            if pruning.needless_leaves(trial.trace):
                mistake = pruning.pruning_mistake(traces)
                trial = shrink(self.candidate, trial, _reads_needlessly)
                return report.wrong_cuts(mistake, trial, pruning.needless_leaves(trial.trace))
        name = pruning.convention(traces, [trials[tree].trace for tree in trees.tied_trees()])
        notes.append(say(f"checking.like_{name}"))
        shown = next((trial for trial in tried if pruning.deep_leaves(trial.trace)), None)
        if shown:
            notes.append(could_skip(shown, pruning.deep_leaves(shown.trace)))
        if any(map(pruning.has_own_order, traces)):
            notes.append(say("checking.own_order"))
        return report.passed(*notes, shown=shown)


def _reads_needlessly(trial: Run) -> bool:
    return not trial.fault and bool(pruning.needless_leaves(trial.trace))
