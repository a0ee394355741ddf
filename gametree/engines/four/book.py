"""The opening book: the engine's own deep searches of the first three moves, saved.

It is a well-founded guess and no proof. make_book.py writes it.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

from gametree.engines.four.report import Report, Score
from gametree.games import FourInARow
from gametree.games.four_in_a_row.bits import COLUMNS

BOOK_FILE = Path(__file__).with_name("book.json")
BOOK_FORMAT = 1
BOOK_MOVES = 3


@cache
def _book() -> Any:
    return json.loads(BOOK_FILE.read_text(encoding="utf-8"))


def look_up(position: FourInARow) -> Report | None:
    """The saved report on a position, or None past the book's end."""
    if len(position.history) >= BOOK_MOVES:
        return None
    openings = _book()["openings"]
    columns = list(range(1, COLUMNS + 1))
    entry = openings.get(position.history)
    if entry is None:  # only one of two mirror images is saved
        entry = openings[position.symmetries()[1].history]
        columns.reverse()
    scores = {
        column: Score(float(least), float(most))
        for column, (least, most) in sorted(zip(columns, entry["scores"], strict=True))
    }
    move = columns[entry["move"] - 1]
    return Report(move, scores[move].least, _book()["depth"], 0, 0.0, scores, from_book=True)
