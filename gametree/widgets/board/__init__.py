"""The game board: two people, or one against the computer."""

from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Any

from gametree.drawing import Picture
from gametree.drawing.boards import board_picture
from gametree.engines.moves import best_move, engine_for
from gametree.engines.players import player
from gametree.games import (
    Move,
    Position,
    TicTacToe,
    check_unfinished,
    legal_moves,
    optional,
    traits,
)
from gametree.games.board import BLANKS, move_name
from gametree.language import InputError, one_of, say, words
from gametree.search import alphabeta
from gametree.tracing import trace
from gametree.widgets.board import positions
from gametree.widgets.stepper.scene import search_scene
from gametree.widgets.widget import Widget

MOST_PREPARED = 6_000  # positions; tic-tac-toe has 5,478
DEEPEST_SHOWN = 4  # of a four-in-a-row search; a deeper one has too many nodes to follow


@lru_cache(maxsize=20_000)  # a lesson's page holds every answer, for each of its boards
def looked_ahead(position: Any, depth: int | None) -> list[Move]:
    """The move that the search finds, and its mirror images, so that games vary."""
    move = best_move(position, depth)
    symmetries = optional(position.play(move), "symmetries")
    images = symmetries() if symmetries else []
    return [other for other in position.moves() if other == move or position.play(other) in images]


class Board(Widget):
    """The script names a position by its number in `positions`, and a move by its place."""

    script = Path(__file__).with_name("board.js")
    topics = ("board",)

    def __init__(self, position: Position, opponent: object, second: bool, values: bool) -> None:
        self.positions, self.numbers = [position], {position: 0}
        self.engine = engine_for(position)
        self.depths = {"random": None, **self.engine.levels}
        names = {
            level: say(f"board.level_{level}", depth=depth)
            for level, depth in {"friend": None, **self.depths}.items()
        }
        if isinstance(opponent, str):
            chosen = one_of("opponent", opponent, names)
        else:
            self.guest, chosen = player(opponent), "guest"
            names[chosen] = self.guest.name
        data = {
            "start": self.on_page(0),
            "slots": positions.slot_names(position),
            "byColumn": traits(position).move_word == "column",
            "blanks": BLANKS,
            "opponents": list(names.items()),
            "settings": {"opponent": chosen, "second": bool(second), "values": bool(values)},
        }
        super().__init__(data, say("board.description", position=repr(position)[:200]))

    def _number(self, position: Position) -> int:
        if position not in self.numbers:
            self.numbers[position] = len(self.positions)
            self.positions.append(position)
        return self.numbers[position]

    def on_page(self, number: int) -> dict[str, Any]:
        position = self.positions[number]
        following = [self._number(position.play(move)) for move in legal_moves(position)]
        return positions.page(position, following)

    def on_values(self, number: int) -> list[dict[str, Any]]:
        position = self.positions[number]
        return positions.values(position, self.engine.outcomes(position))

    def on_reply(self, number: int, level: str) -> list[int]:
        """The moves among which this level picks at random."""
        position: Any = self.positions[number]
        moves = list(position.moves())
        if level == "guest":
            allowed = [self.guest.choose(position, Random())]
        elif level == "perfect":
            allowed = self.engine.perfect_moves(position)
        else:
            allowed = moves if level == "random" else looked_ahead(position, self.depths[level])
        return [moves.index(move) for move in allowed]

    def on_why(self, number: int, level: str, place: int) -> dict[str, Any]:
        """The search behind one of the computer's moves, as stepper.js takes it."""
        position = self.positions[number]
        depth = DEEPEST_SHOWN if level == "hard" else self.depths[level]
        key = "why_shallower" if level == "hard" else "why_ties"
        move = move_name(position, position.moves()[place])
        return {
            "note": say(f"board.{key}", move=move, depth=depth),
            "scene": {"searches": [search_scene(trace(alphabeta, position, depth=depth))[0]]},
            "words": words("widgets", "stepper"),
            "language": self.language,
        }

    def prepared(self) -> dict[str, Any]:
        """For a small game, the answer to every question but "why", by position number."""
        if not _is_small(self.positions[0]):
            return {}
        pages = [self.on_page(number) for number, _ in enumerate(self.positions)]  # it grows
        unfinished = [number for number, page in enumerate(pages) if page["moves"]]
        try:
            replies = {
                level: {number: self.on_reply(number, level) for number in unfinished}
                for level in reversed(self.depths)
            }
        except InputError:  # a game that can go on for ever has no perfect play
            return {"page": pages}
        values = {number: self.on_values(number) for number in unfinished}
        return {"page": pages, "values": values, "reply": replies}

    def picture(self) -> Picture:
        return board_picture(self.positions[0])


def _is_small(start: Position) -> bool:
    seen, waiting = {start}, [start]
    while waiting and len(seen) <= MOST_PREPARED:
        position = waiting.pop()
        waiting += (new := {position.play(move) for move in legal_moves(position)} - seen)
        seen |= new
    return not waiting


def play(
    position: Position | None = None,
    opponent: object = "medium",
    second: bool = False,
    values: bool = False,
) -> Board:
    """A board to play on: tic-tac-toe, unless a position is given.

    `opponent` is "friend", "random", "easy", "medium", "perfect" (in four in a row, "hard"),
    or a `player`. With `second` the computer begins; with `values` each move's value shows.
    Raises InputError for a finished game, a number tree or an unknown opponent.
    """
    start = TicTacToe() if position is None else position
    check_unfinished(start)
    if traits(start).is_tree:
        raise InputError(say("board.not_for_trees"))
    return Board(start, opponent, second, values)
