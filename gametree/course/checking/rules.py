"""The first step of a wrong run that breaks a rule which can be seen at its own node."""

from math import inf

from gametree.course.checking.trials import Candidate, Run, agrees, backed_up, true_value
from gametree.games import Move, NumberTree, Path, has_chance, side_at
from gametree.language import number_text, say
from gametree.search.nested_lists import Range
from gametree.tracing import Step
from gametree.tracing.failures import place
from gametree.tracing.node_names import NodeNames


class Breach:
    """Follows a run until a node does wrong with what it was given, or else to its last step.

    `step` is that step, and `number` its place. `rule` is its kind, or "shared" where another
    call has changed the node's α or β.
    """

    def __init__(self, candidate: Candidate, trial: Run) -> None:
        self.trace = trace = trial.trace
        self.limit = trial.limits.get("depth")
        self.scale = candidate.scale
        # A negamax turns the sign of a leaf at which MIN is to move, and of no other.
        probe = candidate.run(NumberTree("[5,[6]]")).trace
        leaves = {probe.as_returned(step) for step in probe.steps if step.kind == "leaf"}
        self.is_negamax = leaves & {-5, -6} == {-5}
        self.entered: dict[Path, Step] = {}
        self.received: dict[Path, dict[Move, float]] = {}  # from each node's children, for MAX
        self.number = 0
        while self.number < len(trace.steps) - 1 and not self._is_broken(trace.steps[self.number]):
            self.number += 1
        self.step = trace.steps[self.number]
        self.rule = "shared" if self.step.kind == "update" else self.step.kind

    def _is_broken(self, step: Step) -> bool:
        path = step.path
        node = self.trace.positions[path]
        if step.kind == "enter":
            self.entered[path] = step
            self.received[path] = {}
        if step.kind == "update":
            return self._was_changed_below(step)
        if step.kind == "cut":
            alpha, beta = self._secured(path, len(path) + 1)
            return alpha < beta
        if (returned := self.trace.as_returned(step)) is None:
            return False
        value = self._sign(path) * returned
        alpha, beta = self._secured(path, len(path))
        if path:
            self.received[path[:-1]][path[-1]] = value
        if step.kind == "leaf":
            return not agrees(value, self.scale.counted(self.trace.position, node, len(path)))
        if step.kind == "estimate":  # a search that deepens, or has a limit, is right to guess
            return not self.trace.steps[0].again and len(path) != self.limit
        given = self.received.get(path)
        right = backed_up(node, given) if given and step.kind != "recall" else true_value(node)
        # A bound will do for the right value, where the nodes above cannot tell them apart.
        return not agrees(max(alpha, min(value, beta)), max(alpha, min(right, beta)))

    def _sign(self, path: Path) -> int:
        return -1 if self.is_negamax and not self.trace.positions[path].max_to_move else 1

    def _secured(self, path: Path, levels: int) -> Range:
        """α and β as they rightly are, from the first `levels` nodes on a path."""
        at_max = [-inf]
        at_min = [inf]
        for level in range(0 if has_chance(self.trace.position) else levels):
            secured = at_max if self.trace.positions[path[:level]].max_to_move else at_min
            secured += self.received[path[:level]].values()
        return max(at_max), min(at_min)

    def _was_changed_below(self, update: Step) -> bool:
        """Whether a node finds the other side's bound as its child left it, in one variable."""
        other = self.trace.positions[update.path].max_to_move
        steps = self.entered[update.path], update, self.trace.steps[self.number - 1]
        given, now, below = (step.window and step.window[other] for step in steps)
        return self.trace.shares_beta and given != now == below

    def sentence(self) -> str:
        trace = self.trace
        step = self.step
        node = trace.positions[step.path]
        names = NodeNames(trace.position)
        received = self.received.get(step.path, {}).items()
        given = (number_text(self._sign((*step.path, move)) * value) for move, value in received)
        text = say(
            f"checking.breach_{self.rule}",
            node=names.spoken(step.path),
            side=say(f"checking.side_{side_at(node)}"),
            given=", ".join(given) or "–",
            value=trace.as_returned(step) if self.rule != "done" else trace.returned,
            score=node.is_over() and node.score(),
            skipped=names.listed([(*step.path, move) for move in step.moves]),
            place=place(step.line),
        )
        is_about_signs = self.is_negamax and self.rule in ("leaf", "return")
        return f"{text} {say('checking.as_negamax')}" if is_about_signs else text
