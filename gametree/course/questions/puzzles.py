"""Boards on which one idea finds the best move, and the scheme that explains it."""

from collections.abc import Callable
from functools import cache
from math import inf
from random import Random
from typing import Any

from gametree.course.questions.boards import GAMES, marks, reach
from gametree.course.questions.question import Data
from gametree.course.questions.scheme import Check, Scheme, new_scheme
from gametree.games import FourInARow, Move, Position, TicTacToe, traits
from gametree.games.board import board_rows
from gametree.language import say
from gametree.search.playouts import winning_moves
from gametree.search.textbook import alphabeta

SOLVED_BELOW = 10  # cells; a larger board is searched only as far as the reply


def outcomes(position: Position) -> dict[Move, float]:
    """Each move's exact value for the side to move; on a large board, as far as the reply."""
    sign = 1 if position.max_to_move else -1
    depth = inf if len("".join(board_rows(position))) < SOLVED_BELOW else 1
    after = {move: position.play(move) for move in position.moves()}
    return {m: sign * alphabeta(p, depth=depth, evaluate=_result) for m, p in after.items()}


def _result(position: Position) -> float:
    return position.score() if position.is_over() else 0


def best_moves(position: Position) -> list[Move]:
    values = outcomes(position)
    return [move for move, value in values.items() if value == max(values.values())]


def wins_at_once(position: Position) -> list[Move]:
    return winning_moves(position, position.max_to_move)


def _must_block(position: Position) -> bool:
    safe = (move for move in position.moves() if not wins_at_once(position.play(move)))
    if wins_at_once(position) or len(list(safe)) != 1:
        return False
    return max(outcomes(position).values()) == 0


@cache
def _can_fork(board: TicTacToe) -> bool:
    """One move wins, and it does so by making two threats."""
    if wins_at_once(board) or any(wins_at_once(board.play(move)) for move in board.moves()):
        return False
    best = best_moves(board)
    after = board.play(best[0])
    return len(best) <= 2 and all(wins_at_once(after.play(reply)) for reply in after.moves())


def _win_or_block(position: FourInARow) -> bool:
    """One move wins at once, on a diagonal, while the opponent's threat tempts a block."""
    wins = wins_at_once(position)
    if len(wins) != 1:
        return False
    (column, row), (next_column, next_row), *_ = position.play(wins[0]).winning_line()
    others = (position.play(move) for move in position.moves() if move not in wins)
    is_threatened = sum(bool(wins_at_once(after)) for after in others) >= 5
    return column != next_column and row != next_row and is_threatened


# Each with its key in a question's data, the random moves that lead to it, and its test.
PUZZLES: dict[str, tuple[str, int, Callable[[Any], bool]]] = {
    "block": ("board", 4, _must_block),
    "fork": ("board", 4, _can_fork),
    "four_win": ("columns", 16, _win_or_block),
    "four_block": ("columns", 14, _must_block),
}


def make_puzzle(name: str, rng: Random) -> Data:
    key, moves, wanted = PUZZLES[name]
    return {key: reach(GAMES[key](), moves, rng, wanted).typed_form()}


def board_scheme(position: Position) -> Scheme:
    values = outcomes(position)
    who = marks(position)
    game = traits(position).move_word
    top = max(values.values())
    best = [move for move, value in values.items() if value == top]

    def place(move: Move) -> str:
        return say(f"best_move.{game}", move=move)

    def objection(move: Move) -> str:
        after = position.play(move)
        if values[move] >= 0:
            return say(f"best_move.misses_win_{game}", place=place(move), **who)
        at_once = wins_at_once(after)
        key = "best_move.loses_at_once" if at_once else "best_move.loses_later"
        return say(key, place=place(move), reply=place((at_once or best_moves(after))[0]), **who)

    if set(wins_at_once(position)) & set(best):
        idea = "win"
    elif len(best) == 1 and all(wins_at_once(position.play(m)) for m in values if m not in best):
        idea = "block"
    else:
        idea = "fork" if top > 0 else "hold" if top == 0 else "lost"
    check = Check(
        field="move",
        accept=[str(move) for move in best],
        part="move",
        wrong=say("best_move.choose_move"),
        why={str(move): objection(move) for move in values if move not in best},
    )
    hints = [say("best_move.hint_threats", **who), say(f"best_move.hint_{idea}", **who)]
    reason = say(f"best_move.reason_{idea}", **who)
    solution = [say("best_move.best_is", places=", ".join(map(place, best))), reason]
    return new_scheme(
        "best_move",
        [check],
        points={"move": 2},
        answer={"move": str(best[0])},
        hints=hints,
        solution=solution,
        praise=reason,
    )
