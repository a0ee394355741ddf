"""Writes the opening book: python -m gametree.engines.four.make_book [DEPTH]"""

import itertools
import json
import sys
from dataclasses import asdict

from gametree.engines.four.analysis import analyse
from gametree.engines.four.book import BOOK_FILE, BOOK_FORMAT, BOOK_MOVES
from gametree.games import FourInARow
from gametree.games.four_in_a_row.weights import USUAL_WEIGHTS

DEPTH = 16


def book_text(depth: int) -> str:
    """JSON with one opening a line. Bounds are text, as JSON has no ∞."""
    lines = []
    for length in range(BOOK_MOVES):
        for columns in itertools.product(FourInARow().moves(), repeat=length):
            position, mirrored = FourInARow(columns).symmetries()
            if position.history <= mirrored.history:
                report = analyse(position, depth, nodes=sys.maxsize)
                scores = [[str(score.least), str(score.most)] for score in report.scores.values()]
                entry = json.dumps({"move": report.move, "scores": scores})
                lines.append(f'"{position.history}": {entry}')
    head = {
        "format": BOOK_FORMAT,
        "about": "Made by make_book.py from a search of limited depth. It is not a proof.",
        "depth": depth,
        "weights": asdict(USUAL_WEIGHTS),
    }
    return json.dumps(head)[:-1] + ', "openings": {\n' + ",\n".join(lines) + "\n}}\n"


if __name__ == "__main__":
    text = book_text(int(sys.argv[1]) if sys.argv[1:] else DEPTH)
    BOOK_FILE.write_text(text, encoding="utf-8", newline="\n")
