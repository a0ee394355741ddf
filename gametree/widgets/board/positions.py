"""All that the board's script is told about a position: it knows no rules of its own."""

from typing import Any

from gametree.drawing.boards import board_art
from gametree.engines.engine import Outcome
from gametree.games import Move, Position, check_unfinished, legal_moves, traits
from gametree.games.board import BLANKS, board_rows, move_name, moves_by_cell, side_name
from gametree.language import InputError, say


def _slots(position: Position, rows: tuple[str, ...]) -> list[dict[str, Any]]:
    """The buttons over the board: one a column if moves are columns, else one a cell.

    A slot has its `pieces`, and the `place` of its move among the legal ones if it has one.
    """
    by_cell = moves_by_cell(position)
    moves = legal_moves(position)
    columns = range(len(rows[0]) if rows else 0)
    groups = [[(row, column)] for row in range(len(rows)) for column in columns]
    if traits(position).move_word == "column":
        groups = [[(row, column) for row in reversed(range(len(rows)))] for column in columns]
    return [
        {
            "pieces": "".join(rows[row][column].strip(BLANKS) for row, column in cells),
            "place": next((moves.index(by_cell[cell]) for cell in cells if cell in by_cell), None),
        }
        for cells in groups
    ]


def page(position: Position) -> dict[str, Any]:
    """A position's picture and sentence, and its moves."""
    side = side_name(position, position.max_to_move)
    rows = board_rows(position)
    moves = [
        {
            "name": str(move),
            "spoken": move_name(position, move),
            "say": say("board.played", side=side, move=move_name(position, move)),
        }
        for move in legal_moves(position)
    ]
    loser_is_max = None
    if not position.is_over():
        sentence = say("board.to_move", side=side)
    elif position.score() == 0:
        sentence = say("board.drawn")
    else:
        loser_is_max = bool(position.score() < 0)
        sentence = say("board.won", side=side_name(position, not loser_is_max))
    slots = _slots(position, rows)
    return {
        "art": board_art(position)._asdict(),
        "rows": rows,
        "pieces": [slot["pieces"] for slot in slots],
        "places": [slot["place"] for slot in slots],
        "isMax": bool(position.max_to_move),
        "loserIsMax": loser_is_max,
        "say": sentence,
        "moves": moves,
    }


def board(start: Position) -> dict[str, Any]:
    """What board_view.js is made with. Raises InputError for a finished game or a number tree.

    "slots" has what a screen reader calls each slot while it has no move.
    """
    check_unfinished(start)
    if traits(start).is_tree:
        raise InputError(say("board.not_for_trees"))
    by_column = traits(start).move_word == "column"
    numbers = range(1, len(_slots(start, board_rows(start))) + 1)
    return {
        "start": page(start),
        "slots": [say("board.column" if by_column else "board.square", move=n) for n in numbers],
        "byColumn": by_column,
        "blanks": BLANKS,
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
            plies = say("board.plies", count=outcome.plies) if outcome.plies and mine[move] else ""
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
