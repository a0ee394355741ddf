"""Writes the opening book: python -m gametree.engines.four.make_book

The results are those of BitBully, Markus Thill's perfect solver, with its database of positions
of twelve stones (https://github.com/MarkusThill/BitBully). Nothing else in the package needs it.
"""

import importlib
import json
import sys
import zlib
from base64 import b85encode
from collections.abc import Callable, Iterator
from math import inf

from gametree.engines.four.alphabeta import CENTRE_FIRST
from gametree.engines.four.book import (
    BOOK_FILE,
    BOOK_FORMAT,
    BOOK_STONES,
    STORED_STONES,
    TOP_SCORE,
    place,
)
from gametree.files import write_file
from gametree.games import FourInARow
from gametree.games.four_in_a_row.bits import COLUMNS
from gametree.language import say


def openings(most_stones: int = BOOK_STONES) -> Iterator[FourInARow]:
    """Each unfinished position of up to so many stones, once, from the emptiest."""
    level = [FourInARow()]
    for _ in range(most_stones):
        yield from level
        children = dict.fromkeys(each.play(move) for each in level for move in each.moves())
        level = [child for child in children if not child.is_over()]
    yield from level


def book_text(solve: Callable[[str], dict[int, int]]) -> str:
    """The text of book.json. `solve` takes a history, and scores each column for the mover."""
    entries = {}
    for position in (each for each in openings() if len(each.history) in STORED_STONES):
        index, mirrored = place(position.history)
        if not mirrored:
            scores = solve(position.history)
            move = max(CENTRE_FIRST, key=lambda column: scores.get(column, -inf))
            score = scores[move] if position.max_to_move else -scores[move]
            entries[index] = COLUMNS * (score + TOP_SCORE) + move - 1
    data = bytes(entries.get(index, 0) for index in range(max(entries) + 1))
    book = {
        "format": BOOK_FORMAT,
        "about": "Perfect play, solved by Markus Thill's BitBully. book.py gives the format.",
        "positions": b85encode(zlib.compress(data, 9)).decode("ascii"),
    }
    return json.dumps(book, indent=0) + "\n"


def main() -> None:
    try:
        bitbully = importlib.import_module("bitbully")
    except ImportError:
        print(say("four.book_needs_solver"), file=sys.stderr)
        sys.exit(2)
    agent = bitbully.BitBully("12-ply-dist")

    def solve(history: str) -> dict[int, int]:
        board = bitbully.Board([int(column) - 1 for column in history])
        return {column + 1: score for column, score in agent.score_all_moves(board).items()}

    write_file(BOOK_FILE, book_text(solve), replace=True)


if __name__ == "__main__":
    main()
