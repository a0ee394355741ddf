"""The order of a check: can it be called, where does it fail, and which line is at fault."""

import time
import warnings
from dataclasses import replace

from gametree.course.checking import monte_carlo, reports
from gametree.course.checking.examination import Examination
from gametree.course.checking.memory import Memory
from gametree.course.checking.mending import find_mend
from gametree.course.checking.shrinking import shrink
from gametree.course.checking.source import code_of, is_unfinished, written_by_student
from gametree.course.checking.trials import MOST_SECONDS, Refused, TrialRunner
from gametree.course.checking.verdict import Verdict
from gametree.course.questions.question import Data
from gametree.engines.moves import best_move
from gametree.games import TicTacToe
from gametree.language import InputError, quoted, say
from gametree.search import SEARCHES, alphabeta
from gametree.search.monte_carlo import mcts
from gametree.tracing.arguments import can_start
from gametree.tracing.functions import AnySearch
from gametree.tracing.recorder import name_of


def check(mine: AnySearch, like: AnySearch = alphabeta) -> Verdict:
    """Try your own search on many trees. `mine(position)` is to return the value for MAX.

    A move that comes with the value must be a best one. With any alpha-beta as `like`, the pruning
    counts too; with `gt.expectimax`, trees have chance nodes; with `gt.best_move` or `gt.mcts`,
    only a move is wanted. The verdict shows the smallest tree on which `mine` fails, the step at
    which it does, and the line at fault if a small change to just one line makes it right.
    Raises InputError only if `like` is none of these.
    """
    if like not in (*SEARCHES.values(), best_move, mcts):
        raise InputError(say("checking.unknown_like", given=quoted(name_of(like))))
    memory = Memory(mine)
    try:
        with warnings.catch_warnings(action="ignore"):  # NumPy's, say, about our ∞ leaves
            verdict = _judge(TrialRunner(mine, like, memory, time.perf_counter() + MOST_SECONDS))
    except Refused as refusal:
        verdict = _refused(mine, str(refusal))
    finally:
        memory.restore()
    if not verdict.ok and is_unfinished(mine):
        verdict = _refused(mine, "not_attempted")
    if verdict.mistake == "not_attempted" or not written_by_student(mine):
        return verdict
    return replace(verdict, _work=_work(verdict, code_of(mine), like.__name__))


def _refused(mine: AnySearch, mistake: str) -> Verdict:
    return Verdict(mistake, [say(f"checking.{mistake}", name=name_of(mine))])


def _judge(runner: TrialRunner) -> Verdict:
    if not callable(runner.search):
        raise Refused("not_a_function")
    if not can_start(runner.search, TicTacToe(), monte_carlo.options(runner)):
        raise Refused("wrong_signature")
    if runner.like is mcts:
        return monte_carlo.verdict(runner)
    examination = Examination(runner)
    trial = examination.first_failure()
    if trial is None:
        return reports.passed(examination)
    if trial.after:  # no one line is at fault, and no one tree shows it
        return reports.failed(examination, trial)
    trial = shrink(examination, trial)
    verdict = reports.failed(examination, trial)
    mend = find_mend(examination, trial)
    return replace(verdict, _blame=reports.blame(*mend)) if mend else verdict


def _work(verdict: Verdict, code: str, like: str) -> Data:
    """What was checked, as a design in the student's answers."""
    return {
        "design": f"check {like}",
        "title": say("verdict.work_title", like=like),
        "value": {"code": code, "like": like, "ok": verdict.ok, "mistake": verdict.mistake},
        "shown": f"{verdict._sentences[0]}\n{code}",
    }
