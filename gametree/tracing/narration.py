"""One sentence for each step, with that step's own numbers, and a question to ask before it.

Our own searches are told with their reasons. Of anyone else's, only what was seen is told.
"""

from dataclasses import dataclass
from math import inf, isclose

from gametree.games import follow, leaf_scores, odds_at, side_at, traits
from gametree.language import number_text, say
from gametree.language.grammar import weighted_terms
from gametree.tracing.node_names import NodeNames
from gametree.tracing.steps import Step, Trace


@dataclass(frozen=True)
class Prediction:
    prompt: str
    choices: list[str]
    right: int


class Narrator:
    def __init__(self, trace: Trace, names: NodeNames | None = None) -> None:
        self.trace = trace
        self.names = names or NodeNames(trace.position)

    def sentence(self, step: Step) -> str:
        side = side_at(self.trace.positions[step.path])
        text: str = getattr(self, f"_{step.kind}")(step, self.names.spoken(step.path), side)
        if step is self.trace.steps[0] and self.trace.call:
            text = f"{text} {say('narration.called', call=self.trace.call)}"
        return text

    def _enter(self, step: Step, node: str, side: str) -> str:
        place = "enter" if step.path else "start"
        key = f"narration.{place}_{side if self.trace.is_sound else 'plainly'}"
        if step.again:
            key = "narration.again" if step.path else "narration.pass"
        text = say(key, node=node, number=step.again)
        if not step.window:
            return text
        return f"{text} {say('narration.window', alpha=step.window[0], beta=step.window[1])}"

    def _returns(self, step: Step) -> str:
        """What the function hands back here, with its own sign."""
        returned = self.trace.as_returned(step)
        key = "narration.returns" if returned == step.value else "narration.returns_turned"
        return say(key, value=returned, for_max=step.value)

    def _leaf(self, step: Step, node: str, side: str) -> str:
        score = self.trace.positions[step.path].score()
        key = "narration.max_wins" if score > 0 else "narration.min_wins"
        if traits(self.trace.position).is_tree:
            key = "narration.leaf"
        elif score == 0:
            key = "narration.draw"
        # In our own searches a win is ∞ beside estimates, and the sentence says so.
        told = step.value if self.trace.is_textbook else score
        text = say(key, node=node, value=told)
        return (
            text
            if self.trace.as_returned(step) in (told, None)
            else f"{text} {self._returns(step)}"
        )

    def _estimate(self, step: Step, node: str, side: str) -> str:
        if not self.trace.is_followed:
            return say("tracing.not_followed", name=self.trace.name)
        if step.value is None:
            return say("narration.no_number", node=node)
        if self.trace.is_textbook:
            return say("narration.estimate", node=node, value=step.value)
        return f"{say('narration.no_deeper', node=node)} {self._returns(step)}"

    def _recall(self, step: Step, node: str, side: str) -> str:
        earlier = NodeNames.spoken(self.names, step.cause or ())  # with all the moves to it
        key = "narration.recall_itself" if step.cause == step.path else "narration.recall"
        text = say(key, node=node, earlier=earlier)
        return f"{text} {self._estimate(step, node, side)}"

    def _update(self, step: Step, node: str, side: str) -> str:
        if step.value is None or step.before is None:
            return say("narration.leaves_node", node=self.names.spoken((*step.path, *step.moves)))
        trace = self.trace
        numbers = {"node": node, "value": step.value, "before": step.before}
        if side == "chance" and trace.is_textbook:
            odds = odds_at(trace.positions[step.path])
            [move] = step.moves
            share = weighted_terms(odds.values(), [step.value] * len(odds))[list(odds).index(move)]
            total = step.before + odds[move] * step.value
            return say("narration.adds", share=share, total=total, **numbers)
        if step.window is None and not trace.is_textbook:
            return say("narration.receives_plainly", **numbers)
        better = max(step.before, step.value) if side == "max" else min(step.before, step.value)
        change = "keeps" if better == step.before else "improves"
        if step.window is None:
            is_first = abs(step.before) == inf and change == "improves"
            return say(f"narration.best_{'first' if is_first else change}_{side}", **numbers)
        alpha, beta = step.window
        as_in_the_book = (alpha if side == "max" else beta) == better and not trace.is_negamax
        if not (as_in_the_book and trace.is_sound):
            return say("narration.receives", node=node, value=step.value, alpha=alpha, beta=beta)
        return say(f"narration.bound_{change}_{side}", **numbers)

    def _cut(self, step: Step, node: str, side: str) -> str:
        skipped = self.names.listed([(*step.path, move) for move in step.moves])
        if step.known and not step.known.relation:
            return say(
                "narration.cut_unbeatable", node=node, value=step.known.number, skipped=skipped
            )
        if step.cause is None or step.known is None:
            return say("narration.cut_unexplained", node=node, skipped=skipped)
        above = self.names.spoken(step.cause)
        text = say(
            f"narration.cut_{side}",
            node=node,
            value=step.known.number,
            above=above,
            skipped=skipped,
        )
        if step.window and step.window[0] >= step.window[1]:
            alpha, beta = step.window
            sign = ">" if self.trace.name == "alphabeta_strict" else "≥"
            text = f"α = {number_text(alpha)} {sign} β = {number_text(beta)}. {text}"
        if len(step.cause) < len(step.path) - 1:
            text += " " + say("narration.deep_cut")
        return text

    def _return(self, step: Step, node: str, side: str) -> str:
        if step.value is None or step.known is None:
            return say("narration.leaves_node", node=node)
        if not self.trace.is_sound or step.known.relation == "↑":
            return f"{say('narration.leaves_node', node=node)} {self._returns(step)}"
        key = "narration.worth"
        if step.known.relation:
            bound = "most" if step.known.relation == "≤" else "least"
            key = f"narration.worth_at_{bound}"
            if self.trace.is_textbook:  # another search may come back for it
                key = f"narration.worth_at_{bound}_enough"
        worth = say(key, node=node, value=step.known.number)
        if side == "chance" and self.trace.is_textbook:
            odds = odds_at(self.trace.positions[step.path])
            values = (self.trace.known[(*step.path, move)].number for move in odds)
            terms = " + ".join(weighted_terms(odds.values(), values))
            key = "narration.average" if len(odds) <= 6 else "narration.worth"
            worth = say(key, node=node, terms=terms, value=step.known.number)
        if step.value == step.known.number or step.window is None or self.trace.is_negamax:
            return f"{worth} {self._returns(step)}"
        key = (
            "narration.returns_alpha"
            if step.value > step.known.number
            else "narration.returns_beta"
        )
        return f"{worth} {say(key, value=step.value)}"

    def _done(self, step: Step, node: str, side: str) -> str:
        trace = self.trace
        known = step.known
        move = self.trace.returned_move
        if step.value is None and move is None:
            return say("narration.no_number", node=trace.name)
        parts = []
        if step.value is not None and move is not trace.returned:
            is_proved = trace.is_sound and (trace.is_textbook or trace.depth)
            if is_proved and known and not known.relation and isclose(known.number, step.value):
                parts.append(say("narration.value", value=known.number))
            else:
                parts.append(say("narration.result", name=trace.name, value=step.value))
        if move is not None or (trace.best_line and trace.is_sound):
            who = "best" if move is None else "chosen"
            what = "child" if traits(trace.position).is_tree else "move"
            child = self.names.spoken(trace.best_line[:1])
            parts.append(say(f"narration.{who}_{what}", move=str(trace.move), node=child))
        if trace.is_textbook or trace.depth:
            parts.append(say("narration.leaves_read", count=len(trace.leaves)))
            if not any(step.again for step in trace.steps):  # what one pass cuts, another may read
                parts.append(self._pruned())
        return " ".join(parts)

    def _pruned(self) -> str:
        pruned = self.trace.pruned
        root = self.trace.position
        if not pruned:
            return say("narration.nothing_pruned")
        if traits(root).is_tree:
            values = [number_text(x) for path in pruned for x in leaf_scores(follow(root, path))]
            if len(values) <= 12:
                return say("narration.pruned_leaves", values=", ".join(values))
            return say("narration.pruned_leaf_count", count=len(values))
        return say("narration.pruned_count", count=len(pruned))

    def prediction(self, previous: Step, step: Step) -> Prediction | None:
        """What to ask before `step` is shown, if it is a decision."""
        node = self.names.spoken(step.path)
        side = side_at(self.trace.positions[step.path])
        if not self.trace.is_sound:
            return None
        if previous.kind == "update" and previous.window and step.kind != "return":
            choices = [say("narration.go_on"), say("narration.prune")]
            prompt = say("narration.ask_cut", node=self.names.spoken(previous.path))
            return Prediction(prompt, choices, right=int(step.kind == "cut"))
        if step.kind == "update" and step.window and None not in (step.before, step.value):
            if side == "chance":
                return None
            now = step.window[0 if side == "max" else 1]
            prompt = say(f"narration.ask_bound_{side}", node=node, value=step.value)
            return _choose_number(prompt, [step.before, step.value], now)
        if step.kind == "return" and not step.window and step.known and not step.known.relation:
            moves = self.trace.positions[step.path].moves()
            children = [self.trace.known.get((*step.path, move)) for move in moves]
            values: list[float | None] = [known.number for known in children if known]
            key = "narration.ask_average" if side == "chance" else "narration.ask_value"
            prompt = say(key, node=node, side=side.upper())
            return _choose_number(prompt, values, step.known.number)
        return None


def _choose_number(prompt: str, numbers: list[float | None], right: float) -> Prediction | None:
    choices = sorted({right, *(number for number in numbers if number is not None)})
    if not 2 <= len(choices) <= 9:
        return None
    return Prediction(prompt, [number_text(n) for n in choices], choices.index(right))
