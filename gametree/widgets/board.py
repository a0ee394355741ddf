"""The game board: two people, or one against the computer."""

from random import Random
from typing import Any

from gametree.drawing import Picture
from gametree.drawing.boards import board_picture
from gametree.drawing.cells import grid_of, move_kind, move_name
from gametree.engines.choosing import Outcome, move_outcomes
from gametree.engines.exact import Solver
from gametree.engines.levels import levels_for, looked_ahead
from gametree.engines.players import perfect_moves, player
from gametree.games import NumberTree, Position, TicTacToe, check_unfinished
from gametree.language import InputError, one_of, say, words
from gametree.search import alphabeta
from gametree.tracing import trace
from gametree.widgets import board_pages
from gametree.widgets.base import Widget
from gametree.widgets.search_scene import search_scene

DEEPEST_SHOWN = 4  # of a four-in-a-row search; a deeper one has too many nodes to follow


class Board(Widget):
    """The script names a position by its number in `positions`, and a move by its place."""

    script = "board"
    topics = ("board",)

    def __init__(self, position: Position, opponent: object, second: bool, values: bool) -> None:
        self.positions, self.numbers = [position], {position: 0}
        self.solver, self.depths = Solver(), levels_for(position)
        names = {
            level: say(f"board.level_{level}", depth=depth)
            for level, depth in {"friend": None, **self.depths}.items()
        }
        if isinstance(opponent, str):
            chosen = one_of("opponent", opponent, names)
        else:
            self.guest, chosen = player(opponent), "guest"
            names[chosen] = self.guest.name
        grid, kind = grid_of(position), move_kind(position)
        slots = 9 if kind == "square" else grid[0] if grid else 0
        data = {
            "start": self.on_page(0),
            "kind": kind,
            "grid": grid,
            "slots": [move_name(position, slot) for slot in range(1, slots + 1)],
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
        following = [self._number(position.play(move)) for move in position.moves()]
        return board_pages.page(position, following)

    def on_values(self, number: int) -> list[dict[str, Any]]:
        position = self.positions[number]
        if not isinstance(position, TicTacToe):
            return board_pages.values(position, move_outcomes(position))
        # One solver for all the positions, as `prepared` asks about every one of them.
        ends = self.solver.solve_moves(position)
        outcomes = {move: Outcome(end.value, True, end.plies) for move, end in ends.items()}
        return board_pages.values(position, outcomes)

    def on_reply(self, number: int, level: str) -> list[int]:
        """The moves among which this level picks at random."""
        position: Any = self.positions[number]
        moves = list(position.moves())
        if level == "guest":
            allowed = [self.guest.choose(position, Random())]
        elif level == "perfect":
            allowed = perfect_moves(self.solver, position)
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
        """For tic-tac-toe, the answer to every question but "why", by position number."""
        if not isinstance(self.positions[0], TicTacToe):
            return {}
        pages = [self.on_page(number) for number, _ in enumerate(self.positions)]  # it grows
        unfinished = [number for number, page in enumerate(pages) if page["moves"]]
        return {
            "page": pages,
            "values": {number: self.on_values(number) for number in unfinished},
            "reply": {
                level: {number: self.on_reply(number, level) for number in unfinished}
                for level in self.depths
            },
        }

    def picture(self) -> Picture:
        return board_picture(self.positions[0])


def play(
    position: Position | None = None,
    opponent: object = "medium",
    second: bool = False,
    values: bool = False,
) -> Board:
    """A board to play on: tic-tac-toe, unless a position is given.

    `opponent` is "friend", "random", "easy", "medium", "perfect" (in four in a row, "hard"),
    or a `player`. With `second` the computer begins; with `values` each move's value shows.
    """
    start = TicTacToe() if position is None else position
    check_unfinished(start)
    if isinstance(start, NumberTree):
        raise InputError(say("board.not_for_trees"))
    return Board(start, opponent, second, values)
