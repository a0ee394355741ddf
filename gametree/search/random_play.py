"""The exact chances in a game played at random: the figures that playouts only estimate."""

from fractions import Fraction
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
        self._known: dict[Position, Chances] = {}

    def for_max(self, position: Position, level: int = 0) -> Chances:
        if position.is_over():
            score = final_score(position)
            return Chances(Fraction(score > 0), Fraction(score == 0), Fraction(score < 0))
        if position not in self._known:
            if len(self._known) >= MOST_POSITIONS or level >= LONGEST_GAME:
                raise OutOfBudget(say("monte_carlo.too_large_to_count", most=MOST_POSITIONS))
            after = [self.for_max(position.play(move), level + 1) for move in legal_moves(position)]
            means = (sum(column, Fraction()) / len(after) for column in zip(*after, strict=True))
            self._known[position] = Chances(*means)
        return self._known[position]

    def by_move(self, position: Position) -> dict[Move, Chances]:
        """The chances after each move, for the side that makes it."""
        after = {move: self.for_max(position.play(move)) for move in position.moves()}
        if position.max_to_move:
            return after
        return {move: chances.for_opponent() for move, chances in after.items()}
