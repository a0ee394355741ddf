"""Every report of the opening book against BitBully's perfect play, and the time to read it."""

import time
from math import inf

from bitbully import BitBully, Board

import gametree as gt
from gametree.engines.four.book import BOOK_FILE, look_up
from gametree.engines.four.make_book import openings


def is_right(report, position, agent):
    board = Board([int(column) - 1 for column in position.history])
    scores = {column + 1: score for column, score in agent.score_all_moves(board).items()}
    best, sign = max(scores.values()), 1 if position.max_to_move else -1
    values = {column: sign * score * inf if score else 0 for column, score in scores.items()}
    return (
        scores[report.move] == best
        and report.value == values[report.move]
        and report.plies == (agent.score_to_moves_left(best, board) if best else None)
        and report.scores.keys() == values.keys()
        and all(s.least <= values[column] <= s.most for column, s in report.scores.items())
    )


def run(options):
    started = time.process_time()
    look_up(gt.FourInARow())
    loading = time.process_time() - started
    print(f"{BOOK_FILE.stat().st_size:,} bytes; the first look-up takes {loading * 1000:.0f} ms")
    agent, positions = BitBully(), list(openings())
    wrong = [each.history for each in positions if not is_right(look_up(each), each, agent)]
    print(f"{len(positions) - len(wrong):,} of {len(positions):,} reports agree with BitBully")
    if wrong:
        print("  not after:", *wrong[:20])
