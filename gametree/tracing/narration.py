"""One sentence for each step, with that step's own numbers, and a question to ask before it."""

from dataclasses import dataclass

from gametree.games import Path, follow, leaf_scores, traits
from gametree.language import number_text, say
from gametree.tracing.node_names import NodeNames
from gametree.tracing.steps import Known, Step, Trace


@dataclass(frozen=True)
class Prediction:
    prompt: str
    choices: list[str]
    right: int


class Narrator:
    def __init__(self, trace: Trace, names: NodeNames | None = None) -> None:
        self.trace, self.names = trace, names or NodeNames(trace.position)

    def sentence(self, step: Step) -> str:
        side = self._side(step.path)
        text: str = getattr(self, f"_{step.kind}")(step, self.names.spoken(step.path), side)
        return _as_sentence(text)

    def _side(self, path: Path) -> str:
        return "max" if self.trace.positions[path].max_to_move else "min"

    def _enter(self, step: Step, node: str, side: str) -> str:
        place = "enter" if step.path else "start"
        text = say(f"narration.{place}_{side}", node=node)
        if step.window is None:
            return text
        return f"{text} {say('narration.window', alpha=step.window[0], beta=step.window[1])}"

    def _leaf(self, step: Step, node: str, side: str) -> str:
        position = self.trace.positions[step.path]
        if traits(position).is_tree:
            return say("narration.leaf", value=position.score())
        score = position.score()
        result = "max_wins" if score > 0 else "min_wins" if score < 0 else "draw"
        return say(f"narration.{result}", node=node, value=str(step.known))

    def _estimate(self, step: Step, node: str, side: str) -> str:
        if step.known is None:
            return say("narration.no_number", node=node)
        return say("narration.estimate", node=node, value=step.known.number)

    def _recall(self, step: Step, node: str, side: str) -> str:
        return say("narration.recall", node=node, value=str(step.known))

    def _update(self, step: Step, node: str, side: str) -> str:
        if step.value is None or step.before is None:
            return say("narration.no_number", node=self.names.spoken((*step.path, *step.moves)))
        better = max(step.before, step.value) if side == "max" else min(step.before, step.value)
        change = "keeps" if better == step.before else "improves"
        numbers = {"node": node, "value": step.value, "before": step.before}
        if step.window is None:
            is_first = abs(step.before) == float("inf") and change == "improves"
            return say(f"narration.best_{'first' if is_first else change}_{side}", **numbers)
        alpha, beta = step.window
        if (alpha if side == "max" else beta) != better:  # not how the textbook updates it
            return say("narration.receives", node=node, value=step.value, alpha=alpha, beta=beta)
        return say(f"narration.bound_{change}_{side}", **numbers)

    def _cut(self, step: Step, node: str, side: str) -> str:
        skipped = self.names.listed([(*step.path, move) for move in step.moves])
        if step.known is not None and not step.known.relation:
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
        if step.window is not None and step.window[0] >= step.window[1]:
            alpha, beta = step.window
            sign = ">" if self.trace.name == "alphabeta_strict" else "≥"
            text = f"α = {number_text(alpha)} {sign} β = {number_text(beta)}. {_as_sentence(text)}"
        if len(step.cause) < len(step.path) - 1:
            text += " " + say("narration.deep_cut")
        return text

    def _return(self, step: Step, node: str, side: str) -> str:
        if step.value is None or step.known is None:
            return say("narration.leaves_node", node=node)
        worth = _as_sentence(_worth(node, step.known))
        if step.value == step.known.number or step.window is None:
            return f"{worth} {say('narration.returns', value=step.value)}"
        bound = "alpha" if step.value > step.known.number else "beta"
        return f"{worth} {say(f'narration.returns_{bound}', value=step.value)}"

    def _done(self, step: Step, node: str, side: str) -> str:
        trace = self.trace
        if step.value is None:
            return say("narration.no_number", node=trace.name)
        parts = [say("narration.value", value=step.value)]
        if trace.best_line:
            child, move = trace.best_line[:1], str(trace.move)
            if traits(trace.position).is_tree:
                parts.append(say("narration.best_child", move=move, node=self.names.spoken(child)))
            else:
                parts.append(say("narration.best_move", move=move))
        parts.append(say("narration.leaves_read", count=len(trace.leaves)))
        return " ".join([*parts, self._pruned()])

    def _pruned(self) -> str:
        pruned, root = self.trace.pruned, self.trace.position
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
        node, side = self.names.spoken(previous.path), self._side(previous.path)
        if previous.kind == "update" and previous.window and step.kind != "return":
            choices = [say("narration.go_on"), say("narration.prune")]
            prompt = say("narration.ask_cut", node=node)
            return Prediction(prompt, choices, right=int(step.kind == "cut"))
        if step.kind == "update" and step.window and None not in (step.before, step.value):
            side = self._side(step.path)
            now = step.window[0 if side == "max" else 1]
            prompt = say(
                f"narration.ask_bound_{side}", node=self.names.spoken(step.path), value=step.value
            )
            return _choose_number(prompt, [step.before, step.value], now)
        if step.kind == "return" and step.window is None and step.known is not None:
            moves = self.trace.positions[step.path].moves()
            children = [self.trace.known.get((*step.path, move)) for move in moves]
            values: list[float | None] = [known.number for known in children if known]
            prompt = say("narration.ask_value", node=node, side=side.upper())
            return _choose_number(prompt, values, step.known.number)
        return None


def _choose_number(prompt: str, numbers: list[float | None], right: float) -> Prediction | None:
    choices = sorted({right, *(number for number in numbers if number is not None)})
    if not 2 <= len(choices) <= 9:
        return None
    return Prediction(_as_sentence(prompt), [number_text(n) for n in choices], choices.index(right))


def _as_sentence(text: str) -> str:
    """Our own names for nodes begin in lower case. Typed names and α are left alone."""
    return text[0].upper() + text[1:] if text.startswith(("the ", "leaf ", "position ")) else text


def _worth(node: str, known: Known) -> str:
    key = {"": "worth", "≤": "worth_at_most", "≥": "worth_at_least"}[known.relation]
    return say(f"narration.{key}", node=node, value=known.number)
