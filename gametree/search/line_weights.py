"""An evaluation for four in a row: add up a score for each of the 69 lines of four."""

import math
from dataclasses import dataclass, fields
from fractions import Fraction
from functools import cached_property
from numbers import Real
from typing import NamedTuple, Self

from gametree.games import FourInARow
from gametree.games.four_in_a_row import BOTTOM_ROW, LINES, Cell, bit
from gametree.language import InputError, quoted, say

LARGEST_WEIGHT = 10**12

Worth = tuple[int, ...]  # a line's points when it holds 0, 1, 2, 3 or 4 stones of one side


class LineScore(NamedTuple):
    cells: tuple[Cell, ...]
    score: float  # for MAX


def line_points(line: int, worth: Worth, mine: int, theirs: int) -> int:
    """A line counts for the side that has it to itself. One that both have entered is dead."""
    if not line & theirs:
        return worth[(line & mine).bit_count()]
    return 0 if line & mine else -worth[(line & theirs).bit_count()]


@dataclass(frozen=True)
class LineWeights:
    """Scores a position for MAX: `LineWeights(three=50)(position)`.

    A line that holds one, two or three stones of one player, and none of the other's, is
    worth `one`, `two` or `three` to that player. The four lines along the bottom row are
    multiplied by `bottom`. A completed line adds nothing: searches score wins themselves.
    """

    one: float = 1
    two: float = 4
    three: float = 10
    bottom: float = 1

    def __post_init__(self) -> None:
        for field in fields(self):
            weight = getattr(self, field.name)
            is_number = isinstance(weight, Real) and not isinstance(weight, bool)
            if not is_number or not abs(weight) <= LARGEST_WEIGHT:
                given = quoted(weight)
                raise InputError(
                    say("four.weight", name=field.name, most=LARGEST_WEIGHT, given=given)
                )

    @classmethod
    def post(cls) -> Self:
        """The weights of the blog post that lesson 6 follows."""
        return cls(one=1, two=4, three=256, bottom=2)

    def __call__(self, position: FourInARow) -> float:
        return self.from_points(self.points(*_stones(position)))

    def lines(self, position: FourInARow) -> list[LineScore]:
        """All 69 lines, each with its share of the position's score."""
        first, second = _stones(position)
        return [
            LineScore(cells, self.from_points(line_points(line, worth, first, second)))
            for cells, (line, worth) in zip(LINES, self.worths, strict=True)
        ]

    # Sums are kept in whole "points". With weights such as 0.1, adding in another order
    # would round differently, and the engine's running total would drift from this one.

    def points(self, mine: int, theirs: int) -> int:
        return sum([line_points(line, worth, mine, theirs) for line, worth in self.worths])

    def from_points(self, points: float) -> float:
        return points if self._unit == 1 or abs(points) == math.inf else points / self._unit

    @cached_property
    def worths(self) -> list[tuple[int, Worth]]:
        """Each line's bits, with what it is worth in points."""
        plain, low = (tuple(int(weight * self._unit) for weight in row) for row in self._exact)
        lines = [sum(bit(*cell) for cell in cells) for cells in LINES]
        return [(line, low if line & BOTTOM_ROW == line else plain) for line in lines]

    @cached_property
    def _exact(self) -> tuple[list[Fraction], list[Fraction]]:
        plain = [_fraction(weight) for weight in (0, self.one, self.two, self.three, 0)]
        return plain, [weight * _fraction(self.bottom) for weight in plain]

    @cached_property
    def _unit(self) -> int:
        return math.lcm(*(weight.denominator for row in self._exact for weight in row))


def _fraction(weight: float) -> Fraction:
    return Fraction(repr(float(weight)))  # 0.1 as it was typed, not as it is stored


def _stones(position: object) -> tuple[int, int]:
    check_four(position, "LineWeights")
    return position.bitboards  # type: ignore[attr-defined, no-any-return]


def check_four(position: object, name: str) -> None:
    if not isinstance(position, FourInARow):
        raise InputError(say("four.other_game", name=name, given=quoted(repr(position))))


USUAL_WEIGHTS = LineWeights()
