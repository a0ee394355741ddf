"""Matches: many games between two players, who take turns to begin."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from gametree.engines.players import Player, player
from gametree.games import Position, TicTacToe, check_unfinished, final_score
from gametree.language import InputError, say, whole_number
from gametree.notebook import Steps, in_steps, with_progress
from gametree.search.monte_carlo import seeded
from gametree.search.playouts import LONGEST_PLAYOUT

MOST_GAMES = 100_000


class Tally(NamedTuple):
    wins: int
    draws: int
    losses: int

    @classmethod
    def of(cls, results: Iterable[int]) -> "Tally":
        counts = Counter(results)
        return cls(counts[1], counts[0], counts[-1])

    def text(self) -> str:
        return say("matches.counts", **self._asdict())


@dataclass(frozen=True, repr=False)
class Match:
    """The results for the player who was named first, when it began and when it did not."""

    names: tuple[str, str]
    as_first: Tally
    as_second: Tally

    @property
    def total(self) -> Tally:
        return Tally(*(a + b for a, b in zip(self.as_first, self.as_second, strict=True)))

    def heading(self) -> str:
        return say("matches.heading", one=self.names[0], other=self.names[1], games=sum(self.total))

    def rows(self) -> dict[str, Tally]:
        return {say("matches.as_first"): self.as_first, say("matches.as_second"): self.as_second}

    def __repr__(self) -> str:
        rows = [f"{role}: {tally.text()}" for role, tally in self.rows().items()]
        return "\n  ".join([self.heading(), *rows])


def play_game(first: Player, second: Player, position: Position, rng: Random) -> int:
    """One game: 1 if the player who begins wins, 0 for a draw, −1 for a loss."""
    first_is_max = position.max_to_move
    for _ in range(LONGEST_PLAYOUT):
        mover = first if position.max_to_move == first_is_max else second
        position = position.play(mover.choose(position, rng))
        if position.is_over():
            score = final_score(position) * (1 if first_is_max else -1)
            return 1 if score > 0 else -1 if score < 0 else 0
    raise InputError(say("monte_carlo.endless", most=LONGEST_PLAYOUT))


@in_steps
def match(
    one: object,
    other: object,
    position: Position | None = None,
    games: int = 100,
    seed: int | None = None,
) -> Steps[Match]:
    """Play `games` games, of tic-tac-toe unless a position is given. Each begins half of them.

    A player is anything that `player` takes, or returns. A `seed` repeats a match. The result
    has `.as_first`, `.as_second` and `.total`: the wins, draws and losses of `one`.
    Raises InputError for a finished game, and for a player that fails or plays illegally.
    """
    mine = player(one)
    theirs = player(other)
    start = TicTacToe() if position is None else position
    check_unfinished(start)
    rng = seeded(seed)
    count = whole_number("games", games, least=1, most=MOST_GAMES)
    results = []
    for game in with_progress(range(count), say("matches.playing")):
        yield game / count
        first, second, sign = (theirs, mine, -1) if game % 2 else (mine, theirs, 1)
        results.append(sign * play_game(first, second, start, rng))
    return Match((mine.name, theirs.name), Tally.of(results[::2]), Tally.of(results[1::2]))
