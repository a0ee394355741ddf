"""The exact chances in a game played at random: the figures that playouts only estimate."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from gametree.games import Move, Position, final_score, legal_moves
from gametree.language import say
from gametree.search.evaluation import LONGEST_GAME
from gametree.search.limits import OutOfBudget

MOST_POSITIONS = 20_000


class Chances(NamedTuple):
    """How a game ends, for one side."""

    win: Fraction
    draw: Fraction
    loss: Fraction

    @property
    def win_rate(self) -> Fraction:
        """With a draw as half a win, as Monte Carlo counts it."""
        return self.win + self.draw / 2

    def for_opponent(self) -> "Chances":
        return Chances(self.loss, self.draw, self.win)


class RandomPlay:
    """Works through every game in which each legal move is equally likely."""

    def __init__(self) -> None:
        self._known: dict[Position, Sequence[int]] = {}

    def _ratio(self, position: Position, level: int) -> Sequence[int]:
        """MAX's wins to draws to losses, in whole numbers, which add quicker than fractions."""
        if position.is_over():
            score = final_score(position)
            return int(score > 0), int(score == 0), int(score < 0)
        if position not in self._known:
            if len(self._known) >= MOST_POSITIONS or level >= LONGEST_GAME:
                raise OutOfBudget(say("monte_carlo.too_large_to_count", most=MOST_POSITIONS))
            after = [self._ratio(position.play(move), level + 1) for move in legal_moves(position)]
            whole = lcm(*map(sum, after))  # so that each move weighs the same
            scaled = ([part * (whole // sum(ratio)) for part in ratio] for ratio in after)
            self._known[position] = list(map(sum, zip(*scaled, strict=True)))
        return self._known[position]

    def for_max(self, position: Position) -> Chances:
        ratio = self._ratio(position, 0)
        return Chances(*(Fraction(part, sum(ratio)) for part in ratio))

    def by_move(self, position: Position) -> dict[Move, Chances]:
        """The chances after each move, for the side that makes it."""
        after = {move: self.for_max(position.play(move)) for move in position.moves()}
        if position.max_to_move:
            return after
        return {move: chances.for_opponent() for move, chances in after.items()}
