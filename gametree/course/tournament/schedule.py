"""Playing every pair, on all cores, with a result that does not depend on who finishes first."""

from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import combinations, groupby, product
from threading import Event

from gametree.course.tournament.contestant import Contestant, Fault, Runner
from gametree.course.tournament.entries import Entry
from gametree.course.tournament.rules import GAMES, Rules
from gametree.games import Path, follow

# Each entry that is running takes up memory, and each start takes time. So a few entries stay,
# and the rest come to play them a few at a time.
HOSTS = 6
VISITORS = 3

Pair = tuple[int, int]
Fixture = tuple[tuple[Contestant, Contestant], Path]  # the players in order, and their opening


@dataclass(frozen=True)
class Venue:
    """All that differs between the teacher's computer and a page."""

    start: Callable[[], Runner]
    cores: Callable[[], int]
    with_progress: Callable[[range], Iterable[int]]


@dataclass(frozen=True)
class Game:
    """Each pair of values is the first player's, then the second's."""

    names: tuple[str, str]
    moves: Path  # from the empty board, so the opening is included
    faults: tuple[Fault | None, ...]
    score: float = 0  # for the first player, if the game was finished

    @property
    def points(self) -> tuple[float, ...]:
        if any(self.faults):
            return tuple(0.0 if fault else 1.0 for fault in self.faults)
        return (1 + self.score) / 2, (1 - self.score) / 2


def play_game(players: tuple[Contestant, Contestant], opening: Path, rules: Rules) -> Game:
    names = (players[0].entry.name, players[1].entry.name)
    moves = list(opening)
    faults = [player.get_ready() for player in players]
    position = follow(GAMES[rules.game].start, opening)
    while not any(faults) and not position.is_over():
        side = len(moves) % 2
        answer = players[side].move(position, moves, seed=f"{rules.seed} {names} {moves}")
        if isinstance(answer, Fault):
            faults[side] = answer
        else:
            position = position.play(answer)
            moves.append(answer)
    return Game(names, tuple(moves), tuple(faults), 0 if any(faults) else position.score())


def _without_lucky_wins(games: list[Game], opening_moves: int) -> list[Game]:
    """An entry that never made a move gets no points for its opponents' failing first."""
    moved = {g.names[turn % 2] for g in games for turn in range(opening_moves, len(g.moves))}
    broken = {
        name: fault
        for game in reversed(games)
        for name, fault in zip(game.names, game.faults, strict=True)
        if fault and name not in moved
    }
    return [
        replace(g, faults=tuple(g.faults[side] or broken.get(g.names[side]) for side in (0, 1)))
        for g in games
    ]


def stages(entries: int) -> list[list[Pair]]:
    """All pairs, in stages that each involve one group of hosts and one of visitors at most.

    Within a stage, pairs with the same remainder share no entry and can play at once.
    """

    def groups(pair: Pair) -> Pair:
        hosts = pair[0] // HOSTS
        return hosts, 0 if pair[1] // HOSTS == hosts else pair[1] // VISITORS

    pairs = sorted(combinations(range(entries), 2), key=lambda p: (groups(p), sum(p) % HOSTS))
    return [list(stage) for _, stage in groupby(pairs, groups)]


def _games_to_play(pairs: list[tuple[Contestant, Contestant]], rules: Rules) -> Iterator[Fixture]:
    drawn = [rules.draw_openings(one.entry.source, other.entry.source) for one, other in pairs]
    for turn, is_return in product(range(rules.openings), (False, True)):
        for (one, other), openings in zip(pairs, drawn, strict=True):
            yield (other, one) if is_return else (one, other), openings[turn]


def _make_room(contestants: list[Contestant], playing: set[Contestant]) -> None:
    """Stop as many of those who are not playing as the others' memory calls for."""
    spare = HOSTS + VISITORS - sum(not each.weights for each in playing)
    waiting = [each for each in contestants if each.runner and each not in playing]
    for contestant in waiting[spare:]:
        contestant.stop()


def _games(contestants: list[Contestant], rules: Rules, cores: int) -> Generator[Game, None, None]:
    cancelled = Event()

    def play(fixture: Fixture, after: list[Future[Game]]) -> Game:
        wait(after)
        if cancelled.is_set():
            raise KeyboardInterrupt
        return play_game(*fixture, rules)

    def at_once(fixtures: Iterable[Fixture]) -> Iterator[Game]:
        # Each entry's games follow in a fixed order, as it may remember the earlier ones.
        latest: dict[Contestant, Future[Game]] = {}
        games = []
        for players, opening in fixtures:
            after = [latest[player] for player in players if player in latest]
            games.append(threads.submit(play, (players, opening), after))
            latest.update(dict.fromkeys(players, games[-1]))
        return (game.result() for game in games)

    threads = ThreadPoolExecutor(cores)  # they only wait; the sandboxes do the work
    try:
        for stage in stages(len(contestants)):
            pairs = [(contestants[one], contestants[other]) for one, other in stage]
            _make_room(contestants, {player for pair in pairs for player in pair})
            fixtures = _games_to_play(pairs, rules)
            if cores > 1:
                yield from at_once(fixtures)
            else:
                yield from (play_game(*fixture, rules) for fixture in fixtures)
    finally:
        cancelled.set()
        for contestant in contestants:
            contestant.stop()
        threads.shutdown()
        for contestant in contestants:  # any that was just starting
            contestant.stop()


def play_all(entries: list[Entry], rules: Rules, venue: Venue) -> list[Game]:
    count = len(entries) * (len(entries) - 1) * rules.openings
    contestants = [Contestant(entry, rules, venue.start) for entry in entries]
    cores = 1 if all(each.weights for each in contestants) else venue.cores()
    with closing(_games(contestants, rules, cores)) as games:
        played = [next(games) for _ in venue.with_progress(range(count))]
    return _without_lucky_wins(played, GAMES[rules.game].opening_moves)
