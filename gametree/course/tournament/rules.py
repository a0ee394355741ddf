"""What is the same for every entry: the game, its openings, the search and the clock."""

from dataclasses import dataclass
from itertools import product
from random import Random
from typing import NamedTuple, cast

from gametree.engines.four import analyse
from gametree.engines.moves import best_move
from gametree.engines.players import WEIGHTS_DEPTH
from gametree.games import FourInARow, Path, Position, TicTacToe
from gametree.language import InputError, one_of, quoted, say, whole_number
from gametree.search.evaluation import Evaluate
from gametree.search.limits import check_seconds

MOST_SECONDS = 600
GAMES_EACH = 24  # a small field plays more openings, so that each entry gets about this many
USUAL_MOST_OPENINGS = 4


class GameSetup(NamedTuple):
    start: FourInARow | TicTacToe
    opening_moves: int  # one in tic-tac-toe, as a second could lose the game by itself
    depth: int  # of the search that is built round an `evaluate`

    def openings(self) -> list[Path]:
        return list(product(self.start.moves(), repeat=self.opening_moves))

    def choose(self, position: Position, evaluate: Evaluate) -> int:
        """The move of the search that is built round an entry's `evaluate`."""
        if isinstance(position, FourInARow):
            # At so small a depth, deepening costs more than it saves.
            return analyse(position, self.depth, evaluate=evaluate, deepening=False).move
        return cast(int, best_move(position, self.depth, evaluate=evaluate))


GAMES = {
    "four_in_a_row": GameSetup(FourInARow(), 2, WEIGHTS_DEPTH),
    "tic_tac_toe": GameSetup(TicTacToe(), 1, 2),
}


@dataclass(frozen=True)
class Rules:
    game: str
    seconds: float
    seed: int
    openings: int  # for each pair

    def draw_openings(self, *sources: str) -> list[Path]:
        """A pair's openings. With the same few for all, the table would rest on those alone.

        The draw goes by the two programs, not their names, so equal entries score equally.
        """
        lot = Random(f"{self.seed} {sorted(sources)!a}")
        return lot.sample(GAMES[self.game].openings(), self.openings)


def choose_rules(game: str, entries: int, seconds: float, openings: int | None, seed: int) -> Rules:
    game = one_of("game", game, GAMES)
    seed = whole_number("seed", seed, least=0)
    check_seconds(seconds)
    if seconds > MOST_SECONDS:
        given = quoted(seconds)
        raise InputError(
            say("common.number_too_large", name="seconds", most=MOST_SECONDS, given=given)
        )
    if openings is None:
        openings = max(1, min(USUAL_MOST_OPENINGS, GAMES_EACH // (2 * (entries - 1))))
    count = whole_number("openings", openings, least=1, most=len(GAMES[game].openings()))
    return Rules(game, seconds, seed, count)
