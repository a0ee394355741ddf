"""Matches: many games between two players, who take turns to begin."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

from gametree.engines.players import Player, player
from gametree.games import Position, TicTacToe, check_unfinished
from gametree.language import InputError, say, whole_number
from gametree.search.monte_carlo import seeded
from gametree.search.playouts import LONGEST_PLAYOUT

MOST_GAMES = 100_000

Item = TypeVar("Item")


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


def _is_watched() -> bool:
    """Whether a person is waiting. Programs that run notebooks say that nobody can type."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is not None and hasattr(shell, "kernel"):
        return bool(shell.kernel.get_parent().get("content", {}).get("allow_stdin"))
    return sys.stderr is not None and sys.stderr.isatty()


def with_progress(items: Sequence[Item]) -> Iterable[Item]:
    """Show a bar while these games are played, if they take long enough to wonder."""
    if not _is_watched():
        return items
    from tqdm.auto import tqdm

    layout = "{desc} {bar} {n_fmt}/{total_fmt}"
    return tqdm(items, say("matches.playing"), leave=False, delay=0.5, bar_format=layout)


def play_game(first: Player, second: Player, position: Position, rng: Random) -> int:
    """One game: 1 if the player who begins wins, 0 for a draw, −1 for a loss."""
    first_is_max = position.max_to_move
    for _ in range(LONGEST_PLAYOUT):
        mover = first if position.max_to_move == first_is_max else second
        position = position.play(mover.choose(position, rng))
        if position.is_over():
            score = position.score() if first_is_max else -position.score()
            return 1 if score > 0 else -1 if score < 0 else 0
    raise InputError(say("monte_carlo.endless", most=LONGEST_PLAYOUT))


def match(
    one: object,
    other: object,
    position: Position | None = None,
    games: int = 100,
    seed: int | None = None,
) -> Match:
    """Play `games` games, of tic-tac-toe unless a position is given. Each begins half of them.

    A player is anything that `player` takes, or returns.
    """
    mine, theirs = player(one), player(other)
    start = TicTacToe() if position is None else position
    check_unfinished(start)
    rng = seeded(seed)
    results = [
        -play_game(theirs, mine, start, rng) if game % 2 else play_game(mine, theirs, start, rng)
        for game in with_progress(range(whole_number("games", games, least=1, most=MOST_GAMES)))
    ]
    return Match((mine.name, theirs.name), Tally.of(results[::2]), Tally.of(results[1::2]))
