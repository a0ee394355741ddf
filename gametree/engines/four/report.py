"""What the engine found, and how it reads at the end of a cell."""

import math
from dataclasses import dataclass

from gametree.language import number_text, say


@dataclass(frozen=True)
class Score:
    """A column's score for MAX: it lies between `least` and `most`.

    Alpha-beta leaves a column once it cannot be the best, and then knows only a bound.
    """

    least: float
    most: float

    @property
    def value(self) -> float | None:
        """The score itself, or None where only a bound is known."""
        return self.least if self.least == self.most else None

    def __str__(self) -> str:
        if self.least == self.most:
            return number_text(self.least)
        if self.most < math.inf:
            return f"≤{number_text(self.most)}"
        return f"≥{number_text(self.least)}" if self.least > -math.inf else "?"


@dataclass(frozen=True, repr=False)
class Report:
    """The result of `analyse`. Values are for MAX; a win that the search saw is ∞."""

    move: int
    value: float
    depth: int  # the deepest search that finished; from the book, all the way to a full board
    nodes: int
    seconds: float
    scores: dict[int, Score]  # every playable column, from the left
    plies: int | None = None  # moves to the end, when the search saw a forced win or loss
    from_book: bool = False  # then the value is proved, and 0 is a draw

    def __repr__(self) -> str:
        lines = [say("four.choice", move=self.move, value=self.value)]
        if self.plies is not None:
            lines += [say("four.forced", side="●" if self.value > 0 else "○", plies=self.plies)]
        if self.from_book:
            lines += [say("four.from_book")]
        else:
            lines += [say("four.effort", depth=self.depth, nodes=self.nodes, seconds=self.seconds)]
        width = 2 + max(len(str(score)) for score in self.scores.values())
        for label, row in (("column", self.scores), ("score", self.scores.values())):
            lines += [say(f"four.{label}_row", row="".join(f"{e!s:>{width}}" for e in row))]
        if any(score.value is None for score in self.scores.values()):
            lines += [say("four.book_bounds") if self.from_book else say("four.bounds")]
        return "\n".join(lines)
