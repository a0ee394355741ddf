"""The opening book: perfect play in every position of up to eight stones.

book.json holds a byte for each position of two, five or eight stones, in the order that `place`
gives, packed with zlib and Base85. The byte is 7 × (score + 18) + (best column − 1). The other
positions follow by minimax, which keeps the file under 100 kB. make_book.py writes it.

A score is for MAX: 1 for a win with ●'s last stone, 2 with the last but one, and so on;
0 for a draw; the negative of that for a win by ○.
"""

import json
import zlib
from base64 import b85decode
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import inf
from pathlib import Path

from gametree.engines.four.alphabeta import CENTRE_FIRST
from gametree.engines.four.report import Report, Score
from gametree.games import FourInARow
from gametree.games.four_in_a_row.bits import CELLS, COLUMNS

BOOK_FILE = Path(__file__).with_name("book.json")
BOOK_FORMAT = 2
STORED_STONES = (2, 5, 8)
BOOK_STONES = STORED_STONES[-1]
TOP_SCORE = 18  # a win with a player's fourth stone

_MIRROR = str.maketrans("1234567", "7654321")


def look_up(position: FourInARow) -> Report | None:
    """The proved report on a position, or None if it is finished or past the book's end.

    The move is the quickest win, else a draw, else the slowest loss.
    Every column's score is exact, except that at eight stones the other columns have a bound.
    """
    stones = len(position.history)
    if stones > BOOK_STONES or position.is_over():
        return None
    if stones == BOOK_STONES:
        best, move = _stored(position)
        scores = {column: Score(-inf, _value(best)) for column in position.moves()}
        scores[move] = Score(_value(best), _value(best))
    else:
        after = {column: _score(position.play(column)) for column in position.moves()}
        best = max(after.values()) if position.max_to_move else min(after.values())
        move = next(column for column in CENTRE_FIRST if after.get(column) == best)
        scores = {column: Score(_value(score), _value(score)) for column, score in after.items()}
    plies = CELLS + 2 - 2 * abs(best) - (best > 0) - stones if best else None
    return Report(
        move,
        _value(best),
        depth=CELLS - stones,
        nodes=0,
        seconds=0.0,
        scores=scores,
        plies=plies,
        from_book=True,
    )


def place(history: str) -> tuple[int, bool]:
    """The index of the byte for a stored position, and whether that is its mirror image's.

    The order is by the number of stones, then by their columns, then by which of them are ●.
    It keeps a place for some boards that no game reaches, and so need not list any position.
    """
    forms = []
    for moves in history, history.translate(_MIRROR):
        turns = sorted(range(len(moves)), key=moves.__getitem__)  # by column, from the bottom up
        forms.append((sorted(moves), tuple(i for i, turn in enumerate(turns) if turn % 2 == 0)))
    columns, firsts = min(forms)
    starts, colourings = _order()
    return starts["".join(columns)] + colourings[len(history)].index(firsts), forms[1] < forms[0]


@cache
def _order() -> tuple[dict[str, int], dict[int, list[tuple[int, ...]]]]:
    """Where each choice of columns starts; and by number of stones, the choices of ● among them."""
    starts = {}
    colourings = {}
    start = 0
    for stones in STORED_STONES:
        colourings[stones] = list(combinations(range(stones), (stones + 1) // 2))
        for columns in map("".join, combinations_with_replacement("1234567", stones)):
            if columns <= columns.translate(_MIRROR)[::-1]:
                starts[columns] = start
                start += len(colourings[stones])
    return starts, colourings


@cache
def _bytes() -> bytes:
    return zlib.decompress(b85decode(json.loads(BOOK_FILE.read_bytes())["positions"]))


def _stored(position: FourInARow) -> tuple[int, int]:
    """The score and the best column."""
    index, mirrored = place(position.history)
    score, column = divmod(_bytes()[index], COLUMNS)
    return score - TOP_SCORE, COLUMNS - column if mirrored else column + 1


def _score(position: FourInARow) -> int:
    if position.is_over():
        return position.score() * TOP_SCORE  # nobody has a fifth stone yet
    if len(position.history) in STORED_STONES:
        return _stored(position)[0]
    choose = max if position.max_to_move else min
    return choose(_score(position.play(column)) for column in position.moves())


def _value(score: int) -> float:
    return score * inf if score else 0
