"""The order of a check: can it be called, are its results right, and then does it prune."""

import inspect
import sys
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from gametree.course.checking import diagnosis, pruning, trees
from gametree.course.checking.memory import Memory
from gametree.course.checking.reports import Reporter, could_skip
from gametree.course.checking.scales import SMALL_SCORE
from gametree.course.checking.shrinking import shrink
from gametree.course.checking.source import code_of, written_by_student
from gametree.course.checking.stubs import is_unfinished
from gametree.course.checking.suggesting import Suggester
from gametree.course.checking.trials import UNCHECKED, WRONG, Candidate, Run, TooSlow
from gametree.course.checking.verdict import Verdict
from gametree.engines.moves import best_move
from gametree.games import NumberTree, Position, TicTacToe, open_lines
from gametree.language import InputError, quoted, say
from gametree.notebook import shell
from gametree.search import ALPHA_BETAS, SEARCHES, alphabeta, expectimax, minimax
from gametree.tracing.arguments import completed
from gametree.tracing.conventions import parts_of


def check(mine: Callable[..., Any], like: Callable[..., Any] = alphabeta) -> Verdict:
    """Try your own search on many trees. `mine(position)` is to return the value for MAX.

    A move that comes with the value must be a best one. With any alpha-beta as `like`, the pruning
    counts too; with `gt.expectimax`, trees have chance nodes; with `gt.best_move`, only a move is
    wanted. The verdict shows itself in a notebook, with the smallest tree on which `mine` fails.
    Raises InputError only if `like` is none of these.
    """
    if not any(like is search for search in (*SEARCHES.values(), best_move)):
        given = quoted(getattr(like, "__name__", like))
        raise InputError(say("checking.unknown_like", given=given))
    scope = shell().user_ns if shell() else sys._getframe(1).f_globals
    verdict = _judge(mine, Reporter(Suggester(mine, scope), like))
    if verdict.mistake == "not_attempted" or not written_by_student(mine):
        return verdict
    code = code_of(mine)
    work = {
        "design": f"check {like.__name__}",
        "title": say("verdict.work_title", like=like.__name__),
        "value": {
            "code": code,
            "like": like.__name__,
            "ok": verdict.ok,
            "mistake": verdict.mistake,
        },
        "shown": f"{verdict._sentences[0]}\n{code}",
    }
    return replace(verdict, _work=work)


def _judge(mine: Callable[..., Any], report: Reporter) -> Verdict:
    if not callable(mine):
        return report.refused("not_a_function", given=quoted(mine))
    if not _takes_a_position(mine):
        return report.refused("not_attempted" if is_unfinished(mine) else "wrong_signature")
    memory = Memory(mine)
    try:
        return _Examination(mine, memory, report).verdict()
    except TooSlow:
        return report.refused("too_slow")
    finally:
        memory.restore()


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
    def __init__(self, mine: Callable[..., Any], memory: Memory, report: Reporter) -> None:
        self.report, wants_value = report, report.like is not best_move
        usual = Candidate(mine, memory, wants_value, set())
        others = [Candidate(mine, memory, wants_value, way) for way in usual.other_ways()]
        self.candidate = max(usual, *others, key=lambda c: c.fitness) if others else usual
        # If two ways to call it do equally badly, the fault may be in the call.
        self.rivals = [
            c for c in (usual, *others) if others and c.fitness == self.candidate.fitness
        ]
        self.notes = self._style()

    def _style(self) -> list[str]:
        scale = self.candidate.scale
        win = scale.number(1, 1, "max")
        own = [say("checking.own_scale", win=win, most=SMALL_SCORE)] * scale.is_own
        return [say("checking.for_mover")] * scale.is_movers + own

    def _positions(self) -> list[Position]:
        plain: list[Position] = [*trees.value_trees(), *trees.pruning_trees(), *trees.tied_trees()]
        if self.report.like is expectimax:
            return [*plain[:20], *trees.chance_trees(), *trees.random_trees(24, 18)]
        return [*plain, *trees.boards()]

    def verdict(self) -> Verdict:
        candidate, trials = self.candidate, dict[Position, Run]()
        positions = list(filter(candidate.takes, self._positions()))
        for position in positions:  # grows as it is read
            trial = candidate.run(position)
            if _is_for(TicTacToe, trial) and not trials:
                return self._for_boards_only()
            if _is_for(NumberTree, trial):
                self.notes += [say("checking.trees_only")] * (position == trees.boards()[0])
                continue
            if trial.fault:
                return self._explain(trial)
            trials[position] = trial
            if len(positions) < 400:
                positions += filter(candidate.takes, pruning.with_other_unread_leaves(trial))
        for test in (self._leftovers, self._depth_limit):
            if (failed := test()) is not None:
                return failed
        self.notes[:0] = self._what_was_right(list(trials.values()))
        return self._cuts(trials)

    def _what_was_right(self, trials: list[Run]) -> list[str]:
        first, wants_value = trials[0], self.candidate.wants_value
        what = "values" if first.move is UNCHECKED else "both" if wants_value else "moves"
        said = [say(f"checking.{what}_right", count=len(trials))]
        if first.move is UNCHECKED and len(parts_of(first.trace.returned)) > 1:
            said.append(say("checking.rest_unchecked"))
        huge = (t.value for t in trials if wants_value and t.value and abs(t.truth - t.value) > 1)
        return said + [say("checking.finite_start", number=abs(n)) for n in huge][:1]

    def _for_boards_only(self) -> Verdict:
        """Its cuts are judged on number trees, so it must take those too."""
        for board in trees.boards():
            if (trial := self.candidate.run(board)).fault:
                return self._explain(trial)
        return self.report.refused("boards_only")

    def _explain(self, trial: Run) -> Verdict:
        candidate, report, fault = self.candidate, self.report, trial.fault
        if isinstance(_error(trial), NotImplementedError) or is_unfinished(candidate.search):
            return report.refused("not_attempted")
        # A run that never ends is slow to repeat, and the first tree is tiny already.
        if fault in WRONG or trial.position != trees.value_trees()[0]:
            trial = shrink(candidate, trial, lambda other: other.fault == fault)
        if fault not in WRONG:
            return report.broke(diagnosis.of_error(trial), trial)
        name = diagnosis.of_wrong_value if fault == "wrong_value" else diagnosis.of_wrong_move
        mistake = name(candidate, trial)
        if len({rival.run(trial.position).value for rival in self.rivals}) > 1:
            mistake = str(fault)
        if mistake == "move_for_value" and (of_moves := self._as_a_chooser(trial)) is not None:
            return of_moves
        wrong = diagnosis.first_wrong(candidate, trial)
        if fault == "wrong_move" and wrong and not wrong[0].path:
            wrong = None  # what the root returns is a move, and no value
        return report.wrong(mistake, trial, *self._style(), first_wrong=wrong)

    def _as_a_chooser(self, trial: Run) -> Verdict | None:
        """It returns moves. If only its first call does, the course may have asked for that."""
        steps = self.candidate.run(NumberTree([[30, 50], [20, 90]])).trace.steps
        if any(s.kind == "return" and s.path and abs(s.value or 0) < 3 for s in steps):
            return None
        report = replace(self.report, like=best_move)
        verdict = _Examination(self.candidate.search, self.candidate.memory, report).verdict()
        return self.report.of_a_chooser(trial, verdict)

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
            if trial.fault in WRONG:
                return self.report.wrong("keeps_state", trial, after=earlier)
            if trial.fault:
                return self.report.broke("keeps_state", trial)
        return None

    def _depth_limit(self) -> Verdict | None:
        candidate = self.candidate
        if "depth" not in candidate.names or "depth" in candidate.other_way:
            return None
        guess = {"evaluate": open_lines} if "evaluate" in candidate.names else {}
        # No game ends within two moves of here, so it cannot matter how a win is scored.
        board = TicTacToe("X../.O./...")
        for depth in (1, 2):
            trial = candidate.run(board, True, depth=depth, **guess)
            reached = max(map(len, trial.trace.positions))
            is_seen = trial.trace.is_followed and not (trial.trace.failure and reached == 0)
            if abs(reached - depth) == 1 and is_seen:
                return self.report.wrong_depth(trial, depth, reached)
            if trial.trace.failure or reached != depth:
                self.notes.append(say("checking.depth_untried"))
                return None
        if guess and trial.fault in WRONG:
            return self.report.wrong(str(trial.fault), trial)
        return None

    def _cuts(self, trials: dict[Position, Run]) -> Verdict:
        report, notes = self.report, self.notes
        on_trees = (*trees.pruning_trees(), *trees.tied_trees())
        tried = [trials[tree] for tree in on_trees if tree in trials]
        traces = [trial.trace for trial in tried]
        cuts = any(trace.pruned for trace in traces)
        if report.like not in ALPHA_BETAS:
            example = tried[0] if tried else trials[trees.chance_trees()[6]]
            also = [say("checking.also_prunes")] * (cuts and report.like is minimax)
            return report.passed(example, *notes, *also)
        if not all(trace.leaves and len(trace.positions) > 1 for trace in traces):
            return report.refused("cannot_follow")
        needless = next(filter(pruning.needless_leaves, tried), None)
        if needless and cuts and any(map(pruning.searches_twice, traces)):
            return report.passed(tried[0], *notes, say("checking.searches_twice"), wholly=False)
        if needless:
            trial = shrink(self.candidate, needless, pruning.needless_leaves)
            mistake = pruning.pruning_mistake(tried)
            return report.wrong_cuts(mistake, trial, pruning.needless_leaves(trial))
        notes.append(say(f"checking.like_{pruning.convention(tried)}"))
        shown = next(filter(pruning.deep_leaves, tried), None)
        if shown:
            notes.append(could_skip(shown, pruning.deep_leaves(shown)))
        if any(map(pruning.has_own_order, traces)):
            notes.append(say("checking.own_order"))
        return report.passed(shown or tried[0], *notes, is_drawn=shown is not None)
