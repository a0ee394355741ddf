"""Asking a user's function for a move, and saying on which board it went wrong."""

import traceback
from collections.abc import Callable, Iterable
from typing import Any

from gametree.games import Move, Position
from gametree.language import InputError, quoted, say

Chooser = Callable[[Any], Any]  # a position in; a move, or several equally good ones, out


def name_of(function: object) -> str:
    name = str(getattr(function, "__name__", "<"))
    return say("strategy.unnamed") if name.startswith("<") else name


def allowed_moves(function: Chooser, position: Position, may_pass: bool = False) -> list[Move]:
    """The legal moves that the function gives. Only a rule among others may give none."""
    legal = list(position.moves())
    where = {"name": name_of(function), "board": quoted(repr(position), 80)}
    try:
        answer = function(position)
        is_several = isinstance(answer, Iterable) and not isinstance(answer, str)
        if answer is None:
            given = []
        elif is_several and not (isinstance(answer, tuple) and answer in legal):
            given = list(answer)
        else:
            given = [answer]
    except (Exception, SystemExit) as error:
        cause = quoted(f"{type(error).__name__}: {error}", 160)
        frames = traceback.extract_tb(error.__traceback__)
        line = frames[min(1, len(frames) - 1)].lineno  # in the function itself
        raise InputError(say("strategy.raised", cause=cause, line=line, **where)) from error
    choices = ", ".join(map(str, legal))
    if not given and not may_pass:
        raise InputError(say("strategy.no_move", legal=choices, **where))
    for move in given:
        # True equals 1, but is surely the answer to some other question.
        if move not in legal or (isinstance(move, bool) and not isinstance(legal[0], bool)):
            raise InputError(
                say("strategy.illegal", move=quoted(repr(move)), legal=choices, **where)
            )
    return [move for move in legal if move in given]
