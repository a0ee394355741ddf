"""A small game that is not one of ours."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Nim:
    """Take one or two; whoever takes the last wins. Moves are text that looks like markup."""

    left: int
    max_to_move: bool = True

    def moves(self):
        return ["<one>", "two"][: self.left]

    def play(self, move):
        return Nim(self.left - (1 if move == "<one>" else 2), not self.max_to_move)

    def is_over(self):
        return self.left == 0

    def score(self):
        return -1 if self.max_to_move else 1
