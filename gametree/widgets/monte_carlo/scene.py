"""The rounds of a search as the frames that monte_carlo.js replays, phase by phase."""

from functools import cache, partial
from itertools import islice, pairwise
from random import Random
from typing import Any, NamedTuple

from gametree.drawing.boards import board_art
from gametree.drawing.film import Film
from gametree.drawing.nodes import Look
from gametree.drawing.path_figure import PathFigure
from gametree.games import Path, Position
from gametree.games.board import board_rows, filled_cells, move_name, side_name
from gametree.language import number_text, say
from gametree.language.grammar import wins_text
from gametree.search.monte_carlo import (
    EXPLORATION,
    Round,
    SearchNode,
    estimate_of,
    most_visited,
    tree_rounds,
    ucb,
)

SELECTION, EXPANSION, SIMULATION, BACKPROPAGATION = range(4)
GAINS = (0, 0.5, 1)


class Count(NamedTuple):
    wins: float  # of the player who moved into the node
    visits: int
    for_max: bool  # whether that player is MAX


class Scene:
    """Runs a search, then acts its rounds out on a film."""

    def __init__(
        self, root: Position, rounds: int, rng: Random, exploration: float, improved: bool
    ) -> None:
        self.root = root
        self.exploration = exploration
        top = SearchNode(root)
        # A thousand rounds say the same few things.
        self.say = cache(say)
        self.move_name = cache(partial(move_name, root))
        # Each round, with the counts from the root to its leaf, and the favourite after it.
        played = [
            (
                done,
                [Count(n.wins, n.visits, n.for_max) for n in done.leaf.line()],
                most_visited(top),
            )
            for done in islice(tree_rounds(top, rng, exploration, improved), rounds)
        ]
        self.result = estimate_of(top, most_visited(top))
        grown = {done.leaf.path: done.leaf.position for done, _, _ in played}
        self.film = Film(PathFigure({(): root} | grown, {}), Look("hidden"))
        self.counts: dict[Path, Count] = {}
        self.folded: dict[Path, Look] = {}
        self.children: dict[Path, list[Path]] = {(): []}
        self.shown: dict[Path, Look] = {}
        self.letters = 0  # of the longest count
        self._set_count((), Count(0, 0, not root.max_to_move))
        self.round = 0
        self.favourite = ""
        self.round_ends = [0]  # the frame on which each round is complete
        self._add_frame(None, (), say("monte_carlo.start", side=side_name(root, root.max_to_move)))
        for done, counts, favourite in played:
            self.round += 1
            self._select(done)
            self._expand(done)
            self._simulate(done)
            self.favourite = str(favourite.move)
            self._backpropagate(done, counts)
            self.round_ends.append(len(self.film.frames) - 1)
        self._conclude(most_visited(top).path)

    def data(self) -> dict[str, Any]:
        return {
            "film": self.film.data(),
            "levels": {
                side: say("monte_carlo.level", side=side_name(self.root, side == "max"))
                for side in ("max", "min")
            },
            "letters": self.letters,
            "roundEnds": self.round_ends,
            "constant": "√2" if self.exploration == EXPLORATION else number_text(self.exploration),
        }

    def _set_count(self, path: Path, count: Count) -> None:
        """Keep a node's counts, and how it looks off the path."""
        fraction = f"{wins_text(count.wins)}/{count.visits}"
        label = fraction if path else self.say("monte_carlo.root_visits", visits=count.visits)
        self.counts[path] = count
        if path:
            self.letters = max(self.letters, len(fraction))
        self.folded[path] = Look("", label)

    def _show(self, current: Path, mark: str, sums: dict[Path, str]) -> None:
        """Only the children of the nodes on the path show."""
        line = [current[:length] for length in range(len(current) + 1)]
        looks = {child: self.folded[child] for node in line for child in self.children[node]}
        for path in line:
            looks[path] = Look(mark if path == current else "path", self.folded[path].value)
        for path, text in sums.items():
            looks[path] = looks[path]._replace(upper=text)
        for path, look in (dict.fromkeys(self.shown, self.film.start) | looks).items():
            if look != self.shown.get(path):
                self.film.put(path, look)
        self.shown = looks

    def _add_frame(
        self,
        phase: int | None,
        current: Path,
        sentence: str,
        sums: dict[Path, str] | None = None,
        mark: str = "path current",
        **panel: Any,
    ) -> None:
        self._show(current, mark, sums or {})
        facts = {"round": self.round, "nodes": len(self.counts), "favourite": self.favourite}
        self.film.add_frame(current, phase=phase, say=sentence, **facts, **panel)

    def _side(self, path: Path) -> str:
        return side_name(self.root, self.counts[path].for_max)

    def _select(self, done: Round) -> None:
        if done.selected.parent is None:
            self._add_frame(SELECTION, (), self.say("monte_carlo.stop_at_root"))
        for parent, child in pairwise(done.selected.line()):
            ending = "go_on"
            if child is done.selected:
                ending = "stop_finished" if done.leaf is child else "stop_untried"
            self._choose(parent, child.path, self.say(f"monte_carlo.{ending}"))

    def _choose(self, parent: SearchNode, path: Path, ending: str) -> None:
        moves = list(parent.position.moves())
        visits = self.counts[path[:-1]].visits
        counts = [self.counts[(*path[:-1], move)] for move in moves]
        totals = [ucb(count.wins, count.visits, visits, self.exploration) for count in counts]
        chosen = moves.index(path[-1])
        side = self._side(path)
        best, *rest = sorted(totals, reverse=True)
        # Late in a search the sums lie close together, and two decimals would show a false tie.
        runner_up = max((other for other in rest if other != best), default=-1)
        digits = next((n for n in (2, 3) if round(best, n) != round(runner_up, n)), 4)
        rows = []
        sums = {}
        for move, count, total in zip(moves, counts, totals, strict=True):
            rate = count.wins / count.visits
            # The tiny addition rounds 0.625 up, as a student would.
            parts = [f"{number + 1e-12:.{digits}f}" for number in (rate, total - rate, total)]
            rows.append([str(move), wins_text(count.wins), count.visits, *parts])
            sums[(*path[:-1], move)] = f"{total:.2f}"
        key = "only_child" if not rest else "tied_ucb" if best in rest else "greatest_ucb"
        move = self.move_name(moves[chosen])
        sentence = self.say(f"monte_carlo.{key}", side=side, move=move, ucb=rows[chosen][-1])
        table = {"rows": rows, "chosen": chosen, "total": visits}
        panel: dict[str, Any] = {
            "title": self.say("monte_carlo.ucb_title", side=side),
            "ucb": table,
        }
        if key == "greatest_ucb":
            prompt = self.say("monte_carlo.ask_selection", side=side)
            panel["ask"] = {"prompt": prompt, "choices": list(map(str, moves)), "right": chosen}
        self._add_frame(SELECTION, path, f"{sentence} {ending}", sums, **panel)

    def _expand(self, done: Round) -> None:
        leaf = done.leaf.path
        if done.leaf is done.selected:
            self._add_frame(EXPANSION, leaf, self.say("monte_carlo.nothing_to_expand"))
            return
        self._set_count(leaf, Count(0, 0, done.leaf.for_max))
        self.children[leaf] = []
        self.children[leaf[:-1]].append(leaf)
        move = self.move_name(leaf[-1])
        self._add_frame(
            EXPANSION, leaf, self.say("monte_carlo.expanded", side=self._side(leaf), move=move)
        )

    def _result(self, done: Round) -> str:
        if done.share_for_max == 0.5:
            return self.say("monte_carlo.drawn")
        return self.say("monte_carlo.won", side=side_name(self.root, done.share_for_max == 1))

    def _simulate(self, done: Round) -> None:
        position = done.leaf.position
        cells = []
        rows = board_rows(position)
        for move in done.moves:
            position = position.play(move)
            cells.append(filled_cells(rows, rows := board_rows(position)))
        key = "simulated" if done.moves else "nothing_to_simulate"
        result = self._result(done)
        art = board_art(position)
        sentence = self.say(f"monte_carlo.{key}", count=len(cells), result=result)
        playout: dict[str, Any] = {"art": art._asdict(), "cells": []}
        # The moves can be numbered on the last board only if each has a cell to itself.
        if rows and all(len(filled) == 1 for filled in cells) and len(set(cells)) == len(cells):
            playout |= {"cells": [filled[0] for filled in cells], "size": art.height / len(rows)}
        else:
            playout["moves"] = " → ".join(map(str, done.moves))
        playout["title"] = self.say("monte_carlo.playout_title", result=result)
        self._add_frame(SIMULATION, done.leaf.path, sentence, playout=playout)

    def _backpropagate(self, done: Round, counts: list[Count]) -> None:
        leaf = done.leaf.path
        upwards = [leaf[:length] for length in reversed(range(len(counts)))]
        before = {path: (self.counts[path], self.folded[path].value) for path in upwards}
        for path in upwards:
            self._set_count(path, counts[len(path)])
        gains = {path: self.counts[path].wins - old.wins for path, (old, _) in before.items()}
        rows = [
            [str(path[-1]), self._side(path), f"+{wins_text(gains[path])}"]
            if path
            else [self.say("monte_carlo.root"), "", ""]
            for path in before
        ]
        for row, (path, (_, label)) in zip(rows, before.items(), strict=True):
            row.append(f"{label} → {self.folded[path].value}")
        if done.share_for_max == 0.5:
            sentence = self.say("monte_carlo.counted_draw")
        else:
            winner, loser = (side_name(self.root, done.share_for_max == n) for n in (1, 0))
            sentence = self.say("monte_carlo.counted_win", winner=winner, loser=loser)
        ask = {
            "prompt": self.say("monte_carlo.ask_gain"),
            "choices": [wins_text(gain) for gain in GAINS],
            "right": GAINS.index(gains[leaf]),
        }
        title = self.say("monte_carlo.gains_title", result=self._result(done))
        added = {path: f"+{wins_text(gain)}" for path, gain in gains.items() if path}
        panel: dict[str, Any] = {
            "title": title,
            "gains": rows[::-1],
            "ask": ask,
            "result": self._result(done),
        }
        self._add_frame(BACKPROPAGATION, leaf, sentence, added, **panel)

    def _conclude(self, best: Path) -> None:
        tried = [(move,) for move in self.root.moves() if (move,) in self.counts]
        rows = []
        for path in tried:
            wins, visits, _ = self.counts[path]
            rows.append([str(path[0]), visits, f"{wins / visits:.0%}"])
        side = self._side(best)
        move = self.move_name(best[0])
        facts = {"rounds": self.round, "visits": self.counts[best].visits}
        self.conclusion = self.say("monte_carlo.conclusion", side=side, move=move, **facts)
        table = {"rows": rows, "chosen": tried.index(best)}
        title = self.say("monte_carlo.standings_title", side=side)
        self._add_frame(None, best, self.conclusion, None, "best", title=title, standings=table)
