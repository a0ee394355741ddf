"""Playing every pair, on all cores, with a result that does not depend on who finishes first."""

import hashlib
import os
import sys
import tempfile
import time
from collections.abc import Generator
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import combinations, groupby, product
from threading import Event
from typing import Any

from gametree.course.tournament.contestant import Contestant, Fault, Guest
from gametree.course.tournament.entries import Entry
from gametree.course.tournament.rules import GAMES, Rules
from gametree.games import Path, follow
from gametree.language import say
from gametree.notebook import with_progress

GROUP = 6  # entries
TRIAL_SECONDS = 0.3
IN_A_PAGE = sys.platform == "emscripten"  # which has neither processes nor threads

Pair = tuple[int, int]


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
    names, moves = (players[0].entry.name, players[1].entry.name), list(opening)
    faults = [player.get_ready() for player in players]
    position = follow(GAMES[rules.game].start, opening)
    while not any(faults) and not position.is_over():
        side = len(moves) % 2
        answer = players[side].move(moves, seed=f"{rules.seed} {names} {moves}")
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


def stages(entries: int, group: int) -> list[list[Pair]]:
    """All pairs. A stage involves two groups at most, so only their processes take up memory.

    Within a stage, pairs with the same remainder share no entry and can play at once.
    """

    def groups(pair: Pair) -> Pair:
        return pair[0] // group, pair[1] // group

    pairs = sorted(combinations(range(entries), 2), key=lambda p: (groups(p), sum(p) % group))
    return [list(stage) for _, stage in groupby(pairs, groups)]


def _cores() -> int:
    """Those that can really be had: a container may report 32, and be allowed one."""
    allowed = getattr(os, "sched_getaffinity", None)
    reported = len(allowed(0)) if allowed else os.cpu_count() or 1
    if reported <= 2:
        return reported
    block, began, used = bytes(2**20), time.perf_counter(), time.process_time()

    def keep_busy(_: int) -> None:
        while time.perf_counter() < began + TRIAL_SECONDS:
            hashlib.sha256(block)  # which runs beside other threads

    with ThreadPoolExecutor(reported) as threads:
        list(threads.map(keep_busy, range(reported)))
    return max(1, round((time.process_time() - used) / (time.perf_counter() - began)))


class _InTurn(Executor):
    def submit(self, job: Any, /, *arguments: Any, **options: Any) -> Future[Any]:
        done = Future[Any]()
        done.set_result(job(*arguments, **options))
        return done


def _games(contestants: list[Contestant], rules: Rules) -> Generator[Game, None, None]:
    cancelled = Event()

    def play(pair: tuple[int, ...], opening: Path, after: list[Future[Game]]) -> Game:
        wait(after)
        if cancelled.is_set():
            raise KeyboardInterrupt
        return play_game((contestants[pair[0]], contestants[pair[1]]), opening, rules)

    def stop_all_but(playing: set[int]) -> None:
        for index, contestant in enumerate(contestants):
            if index not in playing:
                contestant.stop()

    # The threads only wait; the processes do the work.
    pool = _InTurn() if IN_A_PAGE else ThreadPoolExecutor(_cores())
    try:
        for stage in stages(len(contestants), GROUP):
            stop_all_but({index for pair in stage for index in pair})
            # Each entry's games follow in a fixed order, as it may remember the earlier ones.
            latest: dict[int, Future[Game]] = {}
            games = []
            drawn = [rules.draw_openings(*(contestants[i].entry.source for i in p)) for p in stage]
            for turn, order in product(range(rules.openings), (1, -1)):
                for pair, openings in zip(stage, drawn, strict=True):
                    after = [latest[index] for index in pair if index in latest]
                    games.append(pool.submit(play, pair[::order], openings[turn], after))
                    latest.update(dict.fromkeys(pair, games[-1]))
            yield from (game.result() for game in games)
    finally:
        cancelled.set()
        stop_all_but(set())
        pool.shutdown()
        stop_all_but(set())  # any that was just starting


def play_all(entries: list[Entry], rules: Rules) -> list[Game]:
    count = len(entries) * (len(entries) - 1) * rules.openings
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        contestants = [
            (Guest if IN_A_PAGE else Contestant)(entry, rules, scratch) for entry in entries
        ]
        with closing(_games(contestants, rules)) as games:
            played = [next(games) for _ in with_progress(range(count), say("matches.playing"))]
    return _without_lucky_wins(played, GAMES[rules.game].opening_moves)
