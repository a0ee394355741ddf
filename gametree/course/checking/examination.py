"""Trying a function on every position: its results, its memory, its depth, and then its cuts."""

import re
from collections.abc import Iterator
from itertools import pairwise

from gametree.course.checking import pruning, trees
from gametree.course.checking.source import code_of, written_by_student
from gametree.course.checking.trials import Candidate, Refused, Run, TrialRunner
from gametree.engines.moves import best_move, solve
from gametree.games import NumberTree, Position, TicTacToe, open_lines
from gametree.search import ALPHA_BETAS, expectimax, minimax
from gametree.search.monte_carlo import mcts
from gametree.tracing import Trace
from gametree.tracing.functions import Options

MOST_POSITIONS = 400


def refuse_ours(runner: TrialRunner, trace: Trace) -> None:
    """A function that leaves its job to us is not checked. One that picks a move may ask values."""
    ours = [best_move, solve, mcts] + ([] if runner.like is best_move else [minimax])
    if any(map(trace.has_called, ours)) and written_by_student(runner.search):
        raise Refused("calls_ours")


def _is_for(game: type, trial: Run) -> bool:
    """Whether a run failed only for want of something that another game has."""
    error = trial.trace.error
    return isinstance(error, AttributeError) and hasattr(game, str(error.name))


class Examination:
    def __init__(self, runner: TrialRunner) -> None:
        self.runner = runner
        usual = Candidate(runner, set())
        others = [Candidate(runner, way) for way in usual.other_ways()]
        self.candidate = max(usual, *others, key=lambda c: c.fitness) if others else usual
        self.trials: dict[Position, Run] = {}  # those with a right result
        self.unlimited = False  # whether it went on past a depth that it was given
        self.is_for_trees_only = False
        self.judges_cuts = False

    def fault_in(self, trial: Run) -> str | None:
        """What is wrong with a run, if anything is."""
        if "depth" in trial.limits:
            return self._depth_fault(trial)
        is_wasteful = self.judges_cuts and pruning.needless_leaves(trial)
        return trial.fault or ("misses_cuts" if is_wasteful else None)

    def first_failure(self) -> Run | None:
        """The first run that has a fault. Raises Refused if the function cannot be judged."""
        return next(filter(self.fault_in, self._runs()), None)

    def _runs(self) -> Iterator[Run]:
        candidate = self.candidate
        yield from self._results()
        for earlier, tree in pairwise(trees.in_turn()):
            yield candidate.run(tree)
            yield candidate.run(tree, after=earlier)
        if "depth" in candidate.names and "depth" not in candidate.other_way:
            guess: Options = {"evaluate": open_lines} if "evaluate" in candidate.names else {}
            # No game ends within two moves of here, so it cannot matter how a win is scored.
            yield from (candidate.run(TicTacToe("XOX/.O./.X."), depth=d, **guess) for d in (1, 2))
        if self.runner.like in ALPHA_BETAS:
            traces = [trial.trace for trial in self.on_cuts]
            if not all(trace.leaves and trace.depth for trace in traces):
                raise Refused("cannot_follow")
            cuts = any(step.kind == "cut" for trace in traces for step in trace.steps)
            self.judges_cuts = not (cuts and any(map(pruning.searches_twice, traces)))
            yield from self.on_cuts

    @property
    def on_cuts(self) -> list[Run]:
        """The runs on the trees that have something to cut."""
        return [self.trials[tree] for tree in trees.pruning_trees() if tree in self.trials]

    def _results(self) -> Iterator[Run]:
        candidate = self.candidate
        offered: list[Position] = [*trees.value_trees(), *trees.pruning_trees(), *trees.boards()]
        if self.runner.like is expectimax:
            offered = [*offered[:20], *trees.chance_trees()]
        positions = list(filter(candidate.takes, offered))
        for position in positions:  # grows as it is read
            trial = candidate.run(position)
            if not self.trials:
                refuse_ours(self.runner, trial.trace)
                if _is_for(TicTacToe, trial) and not _is_for(NumberTree, trial):
                    yield from map(candidate.run, trees.boards())
                    raise Refused("boards_only")
            if isinstance(position, TicTacToe) and _is_for(NumberTree, trial):
                self.is_for_trees_only = True
            else:
                yield trial
                self.trials[position] = trial
            if len(positions) < MOST_POSITIONS:
                positions += filter(candidate.takes, pruning.with_other_unread_leaves(trial))

    def _depth_fault(self, trial: Run) -> str | None:
        beyond = trial.trace.depth - trial.limits["depth"]
        if beyond == 0:
            return trial.fault if "evaluate" in trial.limits and not trial.trace.failure else None
        if not trial.trace.depth:  # it has no estimate for a board, or cannot be followed
            return None
        if abs(beyond) == 1:
            return "depth_off_by_one"
        self.unlimited = True
        # A depth that counts upward, or only adjusts the score, was never meant as a limit.
        name = self.candidate.names["depth"]
        code = code_of(self.runner.search)
        is_tested = re.search(rf"\b{name} *([=<>!]=|[<>])|not {name}\b", code)
        is_limit = is_tested and not re.search(rf"\b{name} *\+", code)
        return "ignores_depth" if is_limit else None
