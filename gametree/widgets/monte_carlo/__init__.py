"""The stepper for Monte Carlo tree search."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from gametree.drawing import Picture, draw
from gametree.games import Position, traits
from gametree.language import InputError, quoted, say
from gametree.search.monte_carlo import EXPLORATION, check_exploration, check_search, seeded
from gametree.tracing.recorder import collector_paused
from gametree.widgets.monte_carlo.scene import Scene
from gametree.widgets.tools import Tools, chosen_tools
from gametree.widgets.widget import Widget

MOST_STEPPED_ROUNDS = 3_000  # each is sent to the browser, with its sentences


class MonteCarloStepper(Widget):
    """Takes the options of `mcts`. Its seed is fixed, so that a whole class sees one search."""

    script = Path(__file__).with_name("monte_carlo.js")
    topics = ("monte_carlo",)

    def __init__(
        self,
        position: Position,
        *,
        rounds: int = 1000,
        seed: int | None = 1,
        exploration: float = EXPLORATION,
        improved: bool = False,
        predict: bool = False,
        tools: Tools = (),
        **unknown: object,
    ) -> None:
        for option in unknown:
            raise InputError(say("monte_carlo.unknown_option", option=quoted(option)))
        tools = chosen_tools(tools, ("sums", "exploration"))
        self.position = position
        self.rounds = check_search(position, rounds, improved, MOST_STEPPED_ROUNDS)
        if traits(position).is_tree:
            raise InputError(say("monte_carlo.needs_a_winner"))
        self.chance = seeded(seed).getstate()
        scene = self._scene(exploration, improved)
        self.result, self.conclusion = scene.result, scene.conclusion  # the browser has the rest
        data = {
            "scene": scene.data(),
            "settings": {"exploration": float(exploration), "improved": bool(improved)},
            "moveHeading": say(f"board.{traits(position).move_word}_heading"),
            "predict": predict,
            "tools": tools,
        }
        super().__init__(data, say("monte_carlo.description", position=repr(position)[:200]))

    def _scene(self, exploration: float, improved: bool) -> Scene:
        rng = seeded(None)
        constant = check_exploration(exploration)
        rng.setstate(self.chance)
        with collector_paused():
            return Scene(self.position, self.rounds, rng, constant, improved)

    def on_scene(self, exploration: float, improved: bool) -> dict[str, Any]:
        return self._scene(exploration, improved).data()

    def picture(self) -> Picture:
        return replace(draw(self.result), description=self.conclusion)
