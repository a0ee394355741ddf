"""Sliders for the weights of the 69 lines, on a board that the student can change."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from gametree.drawing.boards import board_picture, stamps
from gametree.drawing.picture import Picture
from gametree.engines.four import analyse
from gametree.engines.players import WEIGHTS_DEPTH
from gametree.games import FourInARow
from gametree.games.board import side_name, turn_text
from gametree.games.four_in_a_row.weights import (
    LARGEST_WEIGHT,
    USUAL_WEIGHTS,
    LineWeights,
    bitboards,
)
from gametree.language import InputError, number_text, quoted, say, whole_number
from gametree.search.evaluation import with_results
from gametree.widgets.weights.lines import scoring
from gametree.widgets.widget import Widget

EXAMPLES = ("4453", "", "42344372", "4412455564")
PRESETS = {"usual": USUAL_WEIGHTS, "post": LineWeights.post(), "flat": LineWeights(1, 1, 1)}
MOST_DEPTH = 6


def advice(position: FourInARow, weights: LineWeights, depth: int) -> dict[str, Any]:
    """What the engine would play. No column's value is a mere bound."""
    if position.is_over():
        return {"scores": {}, "move": None, "sentence": turn_text(position)}

    def score(after: FourInARow) -> float:
        if depth == 1 or after.is_over():
            return with_results(weights, position)(after)
        return analyse(after, depth - 1, evaluate=weights).value

    # Without deepening, as in a tournament, so that ties fall the same way.
    report = analyse(position, depth, evaluate=weights, deepening=False)
    side = "max" if position.max_to_move else "min"
    sentence = say(f"weights.plays_{side}", depth=depth, move=report.move, value=report.value)
    if report.plies is not None:
        winner = side_name(position, report.value > 0)
        sentence += " " + say("weights.forced", side=winner, plies=report.plies)
    scores = {str(move): number_text(score(position.play(move))) for move in position.moves()}
    return {"scores": scores, "move": report.move, "sentence": sentence}


class WeightTuner(Widget):
    """`weights` is what the sliders show now. Other widgets' scripts follow them by `sliders`."""

    script = Path(__file__).with_name("weights.js")
    topics = ("weights",)

    def __init__(self, position: FourInARow, weights: LineWeights) -> None:
        self.weights = weights
        self._position = position
        self.sliders: dict[str, Any] = {
            "design": f"weights {position.history} {[*_numbers(weights).values()]}",
            "weights": _numbers(weights),
        }
        self._examples = list(dict.fromkeys([position.history, *EXAMPLES]))
        data = {
            **self.sliders,
            "scoring": scoring(position, weights),
            "advice": advice(position, weights, WEIGHTS_DEPTH),
            "stamps": stamps(position, "●○", cell=54),
            "examples": self._examples,
            "presets": {name: _numbers(preset) for name, preset in PRESETS.items()},
            "largest": LARGEST_WEIGHT,
            "depth": WEIGHTS_DEPTH,
            "most_depth": MOST_DEPTH,
        }
        score = weights(position)
        super().__init__(data, say("weights.description", position=repr(position), score=score))

    def on_score(self, columns: str, weights: dict[str, float]) -> dict[str, Any]:
        self.weights = LineWeights(**weights)
        self._position = FourInARow(columns)
        return scoring(self._position, self.weights)

    def on_advise(self, columns: str, weights: dict[str, float], depth: int) -> dict[str, Any]:
        depth = whole_number("depth", depth, 1, MOST_DEPTH)
        return advice(FourInARow(columns), LineWeights(**weights), depth)

    def picture(self) -> Picture:
        return board_picture(self._position)


def _numbers(weights: LineWeights) -> dict[str, float]:
    return {name: float(weight) for name, weight in asdict(weights).items()}


def tune_weights(
    position: FourInARow | None = None, weights: LineWeights = USUAL_WEIGHTS
) -> WeightTuner:
    """Change the weights with sliders, and see each line's score and the engine's move.

    The widget starts on `position` with `weights`, and its `.weights` follows the sliders.
    Give the widget itself to `play` as the opponent, or to `enter`, and they follow them too.
    Raises InputError for any game but four in a row.
    """
    position = FourInARow(EXAMPLES[0]) if position is None else position
    bitboards(position, "tune_weights")
    if not isinstance(weights, LineWeights):
        raise InputError(say("weights.not_weights", given=quoted(weights)))
    return WeightTuner(position, weights)
