"""How the engine scores the positions where it stops.

A judge keeps a small state, which the engine hands down from move to move.
"""

from functools import lru_cache
from typing import Any, Protocol

from gametree.games import FourInARow
from gametree.games.four_in_a_row.bits import BOARD
from gametree.games.four_in_a_row.weights import USUAL_WEIGHTS, LineWeights, Worth, line_points
from gametree.search.evaluation import Evaluate, usual_estimate, with_results

_WIDTH = BOARD.bit_length()  # both sides' stones fit in one number: mine | theirs << _WIDTH


class Judge(Protocol):
    def start(self, position: FourInARow) -> Any:
        """The state at the root."""

    def after(self, state: Any, mine: int, theirs: int, stone: int) -> Any:
        """The state once the side to move has added `stone` to `mine`."""

    def rate(self, state: Any, mine: int, theirs: int, stone: int) -> float:
        """How good that same move looks for the side that makes it."""

    def shown(self, rating: float) -> float:
        """A rating in the evaluation's own units."""


class FunctionJudge:
    """Any `evaluate(position)`. The state is the position itself."""

    def __init__(self, evaluate: Evaluate, start: FourInARow) -> None:
        self._evaluate = with_results(evaluate, start)

    def start(self, position: FourInARow) -> FourInARow:
        return position

    def after(self, state: FourInARow, mine: int, theirs: int, stone: int) -> FourInARow:
        return state._with_stone(stone)

    def rate(self, state: FourInARow, mine: int, theirs: int, stone: int) -> float:
        value = self._evaluate(state._with_stone(stone))
        return value if state.max_to_move else -value

    def shown(self, rating: float) -> float:
        return rating


class _Gains(dict[int, int]):
    """What a stone adds along one direction, for each pattern of its neighbours there."""

    def __init__(self, stone: int, lines: list[tuple[int, Worth]]) -> None:
        self.stone = stone
        self.lines = lines
        self.mask = 0
        for line, _ in lines:
            self.mask |= line | line << _WIDTH

    def __missing__(self, pattern: int) -> int:
        mine = pattern & BOARD
        theirs = pattern >> _WIDTH
        gain = self[pattern] = sum(
            line_points(line, worth, mine | self.stone, theirs)
            - line_points(line, worth, mine, theirs)
            for line, worth in self.lines
        )
        return gain


class LineJudge:
    """LineWeights as a running total for the side to move: four look-ups a move, not 69 lines."""

    def __init__(self, weights: LineWeights) -> None:
        self._weights = weights
        self._around: dict[int, list[Any]] = {}
        for stone in (1 << place for place in range(_WIDTH) if 1 << place & BOARD):
            self._around[stone] = []
            for shift in (1, 7, 6, 8):
                lines = [
                    (line, worth)
                    for line, worth in weights.worths
                    if line & stone and line & line >> shift
                ]
                gains = _Gains(stone, lines)
                self._around[stone] += gains, gains.mask

    def start(self, position: FourInARow) -> int:
        points = self._weights.points(*position.bitboards)
        return points if position.max_to_move else -points

    def after(self, state: int, mine: int, theirs: int, stone: int) -> int:
        return -self.rate(state, mine, theirs, stone)

    def rate(self, state: int, mine: int, theirs: int, stone: int) -> int:
        up, a, across, b, falling, c, rising, d = self._around[stone]
        both = mine | theirs << _WIDTH
        gain: int = up[both & a] + across[both & b] + falling[both & c] + rising[both & d]
        return state + gain

    def shown(self, rating: float) -> float:
        return self._weights.from_points(rating)


_line_judge = lru_cache(maxsize=4)(LineJudge)


def judge_for(evaluate: Evaluate, start: FourInARow) -> Judge:
    if evaluate is usual_estimate and type(start).estimate is FourInARow.estimate:
        evaluate = USUAL_WEIGHTS
    # A subclass may score in its own way, so only LineWeights itself takes the fast path.
    return (
        _line_judge(evaluate) if type(evaluate) is LineWeights else FunctionJudge(evaluate, start)
    )
