"""The game board: two people, or one against the computer."""

from pathlib import Path
from random import Random
from typing import Any

from gametree.drawing import Picture
from gametree.drawing.boards import board_picture
from gametree.engines.engine import check_request
from gametree.engines.moves import engine_for
from gametree.engines.players import WEIGHTS_DEPTH, player
from gametree.games import LineWeights, Position, TicTacToe, legal_moves
from gametree.games.board import move_name, side_name
from gametree.language import one_of, quoted, say, words
from gametree.search.evaluation import Evaluate, check_evaluate, usual_estimate
from gametree.widgets.board import positions
from gametree.widgets.board.replies import packed, unpacked, varied_choice
from gametree.widgets.board.search import can_be_stepped, search_trace
from gametree.widgets.board.why import Explanation
from gametree.widgets.stepper.scene import search_scene
from gametree.widgets.weights import WeightTuner
from gametree.widgets.widget import Widget

Grounds = dict[str, Any]  # from replies.packed; the script keeps them, as Python may be restarted


class Board(Widget):
    """The script names a move by its place among the legal ones; a `path` is a list of those."""

    script = Path(__file__).with_name("board.js")
    topics = ("board", "why")

    def __init__(self, position: Position, opponent: object, second: bool, values: bool) -> None:
        data = positions.board(position)
        self.start = position
        self.engine = engine_for(position)
        self.depths = {"random": None, **self.engine.levels}
        names = {
            level: say(f"board.level_{level}", depth=depth)
            for level, depth in {"friend": None, **self.depths}.items()
        }
        sliders = opponent.sliders if isinstance(opponent, WeightTuner) else None
        if isinstance(opponent, str):
            chosen = one_of("opponent", opponent, names)
        elif sliders:
            chosen = "sliders"
            names[chosen] = say("weights.my_weights")
        else:
            self.guest = player(opponent)
            chosen = "guest"
            names[chosen] = self.guest.name
        data |= {
            "opponents": list(names.items()),
            "sliders": sliders,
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

    def _evaluate(self, level: str, grounds: Grounds | None = None) -> Evaluate:
        if grounds and level == "sliders":  # as they stood when that move was made
            return LineWeights(**grounds["weights"])
        search = self.guest.search if level == "guest" else None
        return check_evaluate(search[1]) if search else usual_estimate

    def on_reply(
        self, path: list[int], level: str, weights: dict[str, float] | None = None
    ) -> dict[str, Any]:
        """The `places` among which this level picks at random, and its `grounds` if it has any.

        `weights` are what the sliders show, if those are the opponent.
        """
        position = self._after(path)
        choice = None
        allowed = moves = legal_moves(position)
        if level == "sliders":
            choice = self.engine.choose(position, WEIGHTS_DEPTH, LineWeights(**weights or {}))
        elif level == "guest" and self.guest.search:
            depth = self.guest.search[0]
            check_request(position, depth, None)
            choice = self.engine.choose(position, int(depth), self._evaluate(level))
        elif level == "guest":
            allowed = [self.guest.choose(position, Random())]
        elif level != "random":
            choice = varied_choice(self.engine, position, self.depths[level])
        return {
            "places": [moves.index(move) for move in (choice.moves if choice else allowed)],
            "grounds": choice and packed(position, choice) | {"weights": weights},
        }

    def on_why(
        self, path: list[int], level: str, place: int, grounds: Grounds | None
    ) -> dict[str, Any]:
        """Why the move at `place` was played. `noSearch` says why, if there is none to show."""
        position = self._after(path)
        blind = ""
        if grounds:
            choice = unpacked(position, place, grounds)
        else:
            move = legal_moves(position)[place]
            compared = self.engine.choose(position, self.depths["medium"], usual_estimate)
            choice = compared._replace(moves=[move])
            blind = say(
                f"why.{level}",
                side=side_name(position, position.max_to_move),
                move=move_name(position, move),
                name=quoted(self.guest.name) if level == "guest" else "",
            )
        no_search = ""
        if blind or not can_be_stepped(position, choice):
            no_search = say(
                f"why.no_search_{'blind' if blind else choice.source}", depth=choice.depth
            )
        explanation = Explanation(
            self.engine, position, choice, self._evaluate(level, grounds), blind
        )
        return explanation.data() | {"noSearch": no_search}

    def on_search(
        self, path: list[int], level: str, place: int, grounds: Grounds
    ) -> dict[str, Any]:
        """The search behind that same move, as stepper.js takes it."""
        position = self._after(path)
        choice = unpacked(position, place, grounds)
        trace = search_trace(position, choice, self._evaluate(level, grounds))
        return {
            "note": say(f"why.stepped_{choice.source}", move=move_name(position, *choice.moves)),
            "scene": {"searches": [search_scene(trace)[0]]},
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
    a `player`, LineWeights, or the sliders from `tune_weights`, which it then follows.
    With `second` the computer begins; with `values` each move's value shows.
    Raises InputError for a finished game, a number tree or an unknown opponent.
    """
    start = TicTacToe() if position is None else position
    weights = opponent.weights if isinstance(opponent, WeightTuner) else opponent
    if isinstance(weights, LineWeights):
        weights(start)  # refuses another game now, rather than after the first move
    return Board(start, opponent, second, values)
