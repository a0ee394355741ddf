"""All that the board's script is told about a position: it knows no rules of its own."""

from typing import Any

from gametree.drawing.boards import board_art
from gametree.drawing.cells import cell_of, move_name, side_name
from gametree.engines.choosing import Outcome
from gametree.games import FourInARow, Move, Position, TicTacToe
from gametree.games.four_in_a_row import COLUMNS, ROWS
from gametree.language import say


def _contents(position: Position) -> list[str]:
    """What is in each square or column, for a screen reader."""
    if isinstance(position, TicTacToe):
        return [mark.strip(".") for mark in position.squares]
    if not isinstance(position, FourInARow):
        return []
    stones = {"X": "●", "O": "○", ".": ""}
    return [
        "".join(stones[position.cell(column, row)] for row in range(1, ROWS + 1))
        for column in range(1, COLUMNS + 1)
    ]


def page(position: Position, following: list[int]) -> dict[str, Any]:
    """A position's picture and sentence, and its moves. `following` numbers their positions."""
    side = side_name(position, position.max_to_move)
    moves = [
        {
            "name": str(move),
            "to": number,
            "cell": cell_of(position, move),
            "say": say("board.played", side=side, move=move_name(position, move)),
        }
        for move, number in zip(position.moves(), following, strict=True)
    ]
    loser_is_max = None
    if not position.is_over():
        sentence = say("board.to_move", side=side)
    elif position.score() == 0:
        sentence = say("board.drawn")
    else:
        loser_is_max = position.score() < 0
        sentence = say("board.won", side=side_name(position, not loser_is_max))
    return {
        "art": board_art(position),
        "contents": _contents(position),
        "isMax": bool(position.max_to_move),
        "loserIsMax": loser_is_max,
        "say": sentence,
        "moves": moves,
    }


def values(position: Position, outcomes: dict[Move, Outcome]) -> list[dict[str, Any]]:
    """Each move's value for the side to move, and what to say if it turns out to be the loser."""
    sign = 1 if position.max_to_move else -1
    mine = {move: sign * outcome.value for move, outcome in outcomes.items()}
    hopeful = [move for move, outcome in outcomes.items() if not outcome.exact or mine[move] >= 0]
    rows = []
    for move, outcome in outcomes.items():
        if outcome.exact:
            kind = "win" if mine[move] > 0 else "loss" if mine[move] < 0 else "draw"
            plies = say("board.plies", count=outcome.plies) if kind != "draw" else ""
            row = {"kind": kind, "text": say(f"board.{kind}"), "note": plies}
        else:
            row = {
                "kind": "guess",
                "text": say("board.guess", value=round(mine[move], 1)),
                "note": "",
            }
        others = {other: outcomes[other] for other in hopeful if other != move}
        if others and row["kind"] in ("loss", "guess"):
            row["regret"] = _regret(position, move, others)
        rows.append(row)
    return rows


def _regret(position: Position, played: Move, others: dict[Move, Outcome]) -> str:
    """A certain win or draw that was missed, if there is one; else only a better hope."""
    sign = 1 if position.max_to_move else -1
    sure = {move: outcome for move, outcome in others.items() if outcome.exact}
    known = {move: sign * outcome.value for move, outcome in (sure or others).items()}
    best = max(known.values())
    key = "missed_hope" if not sure else "missed_win" if best > 0 else "missed_draw"
    return say(
        f"board.{key}",
        side=side_name(position, position.max_to_move),
        move=move_name(position, played),
        better=move_name(position, *(move for move in known if known[move] == best)),
    )
