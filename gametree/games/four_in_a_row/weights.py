"""An evaluation for four in a row: add up a score for each of the 69 lines of four."""

import math
from dataclasses import dataclass, fields
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple, Self

from gametree.games.four_in_a_row.bits import BOTTOM_ROW, LINES, Cell, bit
from gametree.games.position import Position
from gametree.language import InputError, is_number, quoted, say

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
    Raises InputError for a weight that is no number, or a position of another game.
    """

    one: float = 1
    two: float = 4
    three: float = 10
    bottom: float = 1

    def __post_init__(self) -> None:
        for field in fields(self):
            weight = getattr(self, field.name)
            if not is_number(weight) or abs(weight) > LARGEST_WEIGHT:
                blanks = {"name": field.name, "most": LARGEST_WEIGHT, "given": quoted(weight)}
                raise InputError(say("four.weight", **blanks))

    @classmethod
    def post(cls) -> Self:
        """The weights of a student's blog post on four in a row."""
        return cls(one=1, two=4, three=256, bottom=2)

    def __call__(self, position: Position) -> float:
        return self.from_points(self.points(*bitboards(position, "LineWeights")))

    def lines(self, position: Position) -> list[LineScore]:
        """All 69 lines, each with its share of the position's score."""
        first, second = bitboards(position, "LineWeights")
        return [
            LineScore(cells, self.from_points(line_points(line, worth, first, second)))
            for cells, (line, worth) in zip(LINES, self.worths, strict=True)
        ]

    # Sums are kept in whole "points". With weights such as 0.1, adding in another order
    # would round differently, and the engine's running total would drift from this one.

    def points(self, mine: int, theirs: int) -> int:
        return sum([line_points(line, worth, mine, theirs) for line, worth in self.worths])

    def from_points(self, points: float) -> float:
        return (
            points
            if self._common_denominator == 1 or abs(points) == math.inf
            else points / self._common_denominator
        )

    @cached_property
    def worths(self) -> list[tuple[int, Worth]]:
        """Each line's bits, with what it is worth in points."""
        plain, low = (
            tuple(int(weight * self._common_denominator) for weight in row) for row in self._exact
        )
        lines = [sum(bit(*cell) for cell in cells) for cells in LINES]
        return [(line, low if line & BOTTOM_ROW == line else plain) for line in lines]

    @cached_property
    def _exact(self) -> tuple[list[Fraction], list[Fraction]]:
        plain = [_fraction(weight) for weight in (0, self.one, self.two, self.three, 0)]
        return plain, [weight * _fraction(self.bottom) for weight in plain]

    @cached_property
    def _common_denominator(self) -> int:
        return math.lcm(*(weight.denominator for row in self._exact for weight in row))


def _fraction(weight: float) -> Fraction:
    return Fraction(repr(float(weight)))  # 0.1 as it was typed, not as it is stored


def bitboards(position: Any, name: str) -> tuple[int, int]:
    """Both players' stones. Another game is refused, on behalf of the function `name`."""
    if not isinstance(stones := getattr(position, "bitboards", None), tuple):
        raise InputError(say("games.needs_four_in_a_row", name=name, given=quoted(repr(position))))
    return stones


USUAL_WEIGHTS = LineWeights()
