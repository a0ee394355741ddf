"""The strategy builder: put rules in order, and have them tried against every opponent."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gametree.drawing import Picture
from gametree.drawing.results import trial_picture
from gametree.engines.rules import RULES
from gametree.engines.strategies import Strategy, try_strategy
from gametree.language import InputError, say
from gametree.widgets.widget import Widget

# Not in the order that works, which is for the student to find.
OFFERED = (
    *("centre", "corner", "edge", "opposite_corner"),
    *("block", "win", "take_fork_square", "stop_fork", "fork"),
)


class StrategyBuilder(Widget):
    script = Path(__file__).with_name("strategy_builder.js")
    topics = ("strategy",)

    def __init__(self, rules: list[str]) -> None:
        self.rules = rules
        offered = {}
        for rule in sorted(RULES, key=OFFERED.index):
            label = say(f"strategy.{rule}")
            actions = {a: say(f"strategy.{a}", rule=label) for a in ("add", "remove", "up", "down")}
            offered[rule] = {"label": label, "help": say(f"strategy.{rule}_help"), **actions}
        data = {
            "offered": list(offered.items()),
            "chosen": rules,
            "design": " ".join(["rules", *rules]),
        }
        super().__init__(data, say("strategy.description"))

    def on_trial(self, rules: list[str]) -> dict[str, Any]:
        trial = try_strategy(rules)
        picture = trial_picture(trial)
        return {
            "say": say("strategy.safe" if trial.never_loses else "strategy.beaten"),
            "art": {"markup": picture.body, "width": picture.width, "height": picture.height},
            "spoken": picture.description,
        }

    def picture(self) -> Picture | None:
        return trial_picture(try_strategy(self.rules)) if self.rules else None


def build_strategy(rules: str | Sequence[str] = ()) -> StrategyBuilder:
    """A widget for building a tic-tac-toe strategy with no code, which starts with `rules`.

    Raises InputError for a rule that it does not know, or that is a function.
    """
    chosen = Strategy(rules).rules
    if any(map(callable, chosen)):
        raise InputError(say("strategy.names_only"))
    return StrategyBuilder(list(dict.fromkeys(map(str, chosen))))
