"""Checking a Monte Carlo search, on tiny games in which a sound one is all but sure of the move."""

import random
from collections.abc import Iterator
from typing import Any

from gametree.course.checking.examination import refuse_ours
from gametree.course.checking.reports import broke, where
from gametree.course.checking.trees import for_both_sides
from gametree.course.checking.trials import TrialRunner
from gametree.course.checking.verdict import Verdict
from gametree.language import quoted, say
from gametree.search.textbook import minimax
from gametree.tracing import Trace
from gametree.tracing.arguments import parameters
from gametree.tracing.conventions import is_move
from gametree.tracing.failures import failure_of
from gametree.tracing.recorder import MOST_TRACED, name_of

ROUNDS = 200

_WIN_IN_ONE = "[1,-1,0] [0,1,-1] [-1,0,1]"
_WIN_LATER = "[[[[[1]]]],[[[[-1]]]],[[[[0]]]]] [[[[[-1]]]],[[[[0]]]],[[[[1]]]]]"
# One playout of move 2 in four is lost, so a search that never explores settles for the draw.
_WORTH_A_SECOND_TRY = "[0,[[-1,1,1,1]]] [0,[[1,-1,1,1]]] [0,[[1,1,-1,1]]] [0,[[1,1,1,-1]]]"
_NEEDS_THE_OPPONENTS_HELP = "[[-1,1,-1,-1],0]"
_GOOD_AGAINST_CHANCE = "[[1,-1,1],0]"


def verdict(runner: TrialRunner) -> Verdict:
    """Python's own random numbers are seeded for each run, and then put back as they were."""
    runner.most_nodes = MOST_TRACED  # each playout counts
    state = random.getstate()
    try:
        for mistake, games in (
            ("misses_win", _WIN_IN_ONE),
            ("no_exploration", _WORTH_A_SECOND_TRY),
            ("wrong_side", _NEEDS_THE_OPPONENTS_HELP),
        ):
            for trace in _failures(runner, games):
                return _explained(runner, trace, mistake)
        said = [say("checking.passed", name=name_of(runner.search)), say("checking.playouts_right")]
        for trace in _failures(runner, _GOOD_AGAINST_CHANCE):
            said.append(say("checking.playouts_flat", **where(trace.position)))
            break
        return Verdict(None, said)
    finally:
        random.setstate(state)


def options(runner: TrialRunner) -> dict[str, int]:
    return {p.name: ROUNDS for p in parameters(runner.search) if p.name == "rounds"}


def _move(trace: Trace) -> Any:
    return getattr(trace.returned, "move", trace.returned)


def _failures(runner: TrialRunner, games: str) -> Iterator[Trace]:
    """The runs on these games, for either side, that do not end in a best move."""
    for tree in for_both_sides(games.split()):
        runner.memory.restore()
        random.seed(1)
        trace = runner.record(tree, options(runner))
        refuse_ours(runner, trace)
        if not is_move(_move(trace), [_choice(tree, best=True)]):
            yield trace


def _choice(tree: Any, best: bool) -> Any:
    choose = max if tree.max_to_move == best else min
    return choose(tree.moves(), key=lambda move: minimax(tree.play(move)))


def _explained(runner: TrialRunner, trace: Trace, mistake: str) -> Verdict:
    tree: Any = trace.position
    if trace.failure or trace.returned is None:
        return broke(trace, failure_of(trace)[0])
    if not is_move(_move(trace), tree.moves()):
        mistake = "wrong_move"
    elif mistake == "misses_win":  # and is that all, or does it miss a later win too?
        later = _failures(runner, _WIN_LATER)
        losses = [_move(each) == _choice(each.position, best=False) for each in later]
        if sum(losses) > 1:  # both games, for one side at least
            mistake = "wrong_side"
        elif losses:
            mistake = "wrong_move" if any(losses) else "no_exploration"
    blanks = {"name": trace.name, "move": quoted(_move(trace)), "best": _choice(tree, best=True)}
    said = [
        say("checking.playouts_pick", **blanks, **where(tree)),
        say(f"checking.playouts_{mistake}"),
    ]
    return Verdict(mistake, said, tree)
