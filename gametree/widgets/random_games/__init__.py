"""Random games at a press: watch one, or count a thousand, and see which move they favour."""

from pathlib import Path
from typing import Any

from gametree.drawing import Picture
from gametree.drawing.boards import board_picture
from gametree.games import Position, legal_moves
from gametree.games.board import move_name, side_name
from gametree.language import say
from gametree.language.grammar import wins_text
from gametree.search.monte_carlo import flat_monte_carlo, seeded
from gametree.search.playouts import simulate, win_share
from gametree.widgets.board import positions
from gametree.widgets.widget import Widget

MANY = 1_000
FEW = 50  # games after a move; so few are shown as a count, and make no move the leader

Tally = list[list[float]]  # each legal move's wins and games; the script keeps it


def _rate(row: list[float]) -> float:
    wins, games = row
    return wins / games if games else 0


def _counted(tally: Tally) -> dict[str, Any]:
    """The `tally`, and the `values` that board_view.js writes on the moves."""
    leader = max(tally, key=_rate)
    values: list[dict[str, str] | None] = []
    for row in tally:
        wins, games = row
        value = {"kind": "guess", "text": f"{_rate(row):.0%}", "note": ""}
        if games < FEW:
            value["note"] = f"{wins_text(wins)}/{games}"
        elif row is leader:
            value |= {"kind": "win", "note": "★"}
        values.append(value if games else None)
    return {"tally": tally, "values": values}


class RandomGames(Widget):
    script = Path(__file__).with_name("random_games.js")
    topics = ("board", "random_games")

    def __init__(self, position: Position) -> None:
        data = positions.board(position)
        self.start = position
        self.moves = legal_moves(position)
        self.side = side_name(position, position.max_to_move)
        data["task"] = say("random_games.task", side=self.side)
        super().__init__(data, say("random_games.description", position=repr(position)[:200]))

    def on_one(self, tally: Tally, seed: int) -> dict[str, Any]:
        """Play one game. Gives its boards as `pages`, besides what `_counted` gives."""
        score, moves = simulate(self.start, seeded(seed), improved=False)
        boards = [self.start]
        for move in moves:
            boards.append(boards[-1].play(move))
        pages = [positions.page(board) for board in boards]
        row = tally[self.moves.index(moves[0])]
        row[0] += win_share(score if self.start.max_to_move else -score)
        row[1] += 1
        move = move_name(self.start, moves[0])
        sentence = say("random_games.one", move=move, result=pages[-1]["say"])
        return _counted(tally) | {"pages": pages, "say": sentence}

    def on_many(self, tally: Tally, seed: int) -> dict[str, Any]:
        """Share a thousand games among the moves."""
        estimate = flat_monte_carlo(self.start, MANY, seed)
        for move, row in zip(self.moves, tally, strict=True):
            row[0] += estimate.wins.get(move, 0)
            row[1] += estimate.visits.get(move, 0)
        leader = self.moves[tally.index(max(tally, key=_rate))]
        sentence = say(
            "random_games.many",
            count=sum(games for _, games in tally),
            side=self.side,
            move=move_name(self.start, leader),
        )
        return _counted(tally) | {"say": sentence}

    def picture(self) -> Picture:
        return board_picture(self.start)


def random_games(position: Position) -> RandomGames:
    """A board with two buttons: play one random game from `position`, or a thousand.

    Each move shows its win rate so far. Raises InputError for a finished game or a number tree.
    """
    return RandomGames(position)
