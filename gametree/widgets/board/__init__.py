"""The game board: two people, or one against the computer."""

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

DEEPEST_SHOWN = 4  # of a four-in-a-row search; a deeper one has too many nodes to follow


def looked_ahead(position: Any, depth: int | None) -> list[Move]:
    """The move that the search finds, and its mirror images, so that games vary."""
    move = best_move(position, depth)
    symmetries = optional(position.play(move), "symmetries")
    images = symmetries() if symmetries else []
    return [other for other in position.moves() if other == move or position.play(other) in images]


class Board(Widget):
    """The script names a move by its place among the legal ones; a `path` is a list of those."""

    script = Path(__file__).with_name("board.js")
    topics = ("board",)

    def __init__(self, position: Position, opponent: object, second: bool, values: bool) -> None:
        self.start = position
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
            "start": self.on_page([]),
            "slots": positions.slot_names(position),
            "byColumn": traits(position).move_word == "column",
            "blanks": BLANKS,
            "opponents": list(names.items()),
            "settings": {"opponent": chosen, "second": bool(second), "values": bool(values)},
        }
        super().__init__(data, say("board.description", position=repr(position)[:200]))

    def _after(self, path: list[int]) -> Position:
        position = self.start
        for place in path:
            position = position.play(list(position.moves())[place])
        return position

    def on_page(self, path: list[int]) -> dict[str, Any]:
        return positions.page(self._after(path))

    def on_values(self, path: list[int]) -> list[dict[str, Any]]:
        position = self._after(path)
        return positions.values(position, self.engine.outcomes(position))

    def on_reply(self, path: list[int], level: str) -> list[int]:
        """The moves among which this level picks at random."""
        position: Any = self._after(path)
        moves = list(position.moves())
        if level == "guest":
            allowed = [self.guest.choose(position, Random())]
        elif level == "perfect":
            allowed = self.engine.perfect_moves(position)
        else:
            allowed = moves if level == "random" else looked_ahead(position, self.depths[level])
        return [moves.index(move) for move in allowed]

    def on_why(self, path: list[int], level: str, place: int) -> dict[str, Any]:
        """The search behind one of the computer's moves, as stepper.js takes it."""
        position = self._after(path)
        depth = DEEPEST_SHOWN if level == "hard" else self.depths[level]
        key = "why_shallower" if level == "hard" else "why_ties"
        move = move_name(position, position.moves()[place])
        return {
            "note": say(f"board.{key}", move=move, depth=depth),
            "scene": {"searches": [search_scene(trace(alphabeta, position, depth=depth))[0]]},
            "words": words("widgets", "stepper"),
            "language": self.language,
        }

    def picture(self) -> Picture:
        return board_picture(self.start)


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
