"""How often the opening book, which is no proof, agrees with BitBully's perfect play."""

import itertools

from bitbully import BitBully, Board

import gametree as gt
from gametree.engines.four.book import BOOK_MOVES


def run(options):
    agent, missed, count = BitBully(), [], 0
    for length in range(BOOK_MOVES):
        for columns in itertools.product(range(1, 8), repeat=length):
            position = gt.FourInARow(columns)
            scores = agent.score_all_moves(Board([column - 1 for column in columns]))
            results = {column + 1: (score > 0) - (score < 0) for column, score in scores.items()}
            count += 1
            if results[gt.analyse(position, book=True).move] < max(results.values()):
                missed.append(position.history)
    print(f"{count - len(missed)} of {count} book moves keep the best possible result")
    if missed:
        print("  not after:", *missed)
