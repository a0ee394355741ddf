"""The exact solver on Pascal Pons's test sets: every score, the nodes, and time beside BitBully.

Neither solver has a book. Ours starts each position with an empty table. BitBully keeps
its table through a set, because emptying it takes longer than most of its searches, and on
each set we compare with the quicker of its two search drivers.
"""

import time

from benchmarks._timing import verdict
from bitbully import bitbully_core

import gametree as gt
from gametree.engines.four.solver import FourSolver

PONS_MEAN_NODES = {"L3_R1": 51.3, "L2_R1": 450, "L2_R2": 39_900, "L1_R1": 3_298}


def timed(work, *arguments):
    started = time.process_time()
    return work(*arguments), time.process_time() - started


def bitbully_seconds(cases):
    boards = [bitbully_core.BoardCore() for _ in cases]
    for board, (moves, _) in zip(boards, cases, strict=True):
        board.setBoard([int(column) - 1 for column in moves])
    agent, times = bitbully_core.BitBullyCore(), []
    for driver in (lambda board: agent.mtdf(board, 0), agent.nullWindow):
        agent.resetTranspositionTable()
        scores, seconds = timed(list, map(driver, boards))
        assert scores == [score for _, score in cases], "BitBully disagrees with the set"
        times.append(seconds)
    return min(times)


def our_score(position):
    solver = FourSolver()
    return solver, solver.score(position)


def result_of(moves, score):
    """The value for MAX and the plies to the end that one of Pons's scores stands for."""
    if score == 0:
        return 0, 42 - len(moves)
    first_wins = (score > 0) == (len(moves) % 2 == 0)
    return 1 if first_wins else -1, 2 * (22 - abs(score)) - first_wins - len(moves)


def run(options):
    if options.pons is None:
        print("Skipped: give the folder of Pons's test sets.")
        return
    all_wrong = []
    for name, pons_nodes in PONS_MEAN_NODES.items():
        lines = (options.pons / f"Test_{name}").read_text(encoding="utf-8").split()
        cases = list(zip(lines[::2], map(int, lines[1::2]), strict=True))[: options.positions]
        nodes, hardest, ours, wrong = 0, 0, 0.0, []
        for moves, score in cases:
            position = gt.FourInARow(moves)
            (solver, found), seconds = timed(our_score, position)
            nodes, ours = nodes + solver.nodes, ours + seconds
            solution = solver.solve(position)  # goes on to the move, within the usual budget
            hardest = max(hardest, solver.nodes)
            if found != score or (solution.value, solution.plies) != result_of(moves, score):
                wrong.append(moves)
        count, quicker = len(cases), bitbully_seconds(cases)
        node_ratio, time_ratio = nodes / count / pons_nodes, ours / quicker
        print(f"{name}: {count - len(wrong):,} of {count:,} right; hardest {hardest:,} nodes")
        print(
            f"  mean nodes {nodes / count:,.1f}, {node_ratio:.2f} of Pons's {pons_nodes:,};"
            f" target 1.10: {verdict(node_ratio <= 1.1)}"
        )
        print(
            f"  mean {ours / count * 1000:.3f} ms, {time_ratio:.1f} times BitBully's"
            f" {quicker / count * 1000:.3f} ms; target 50: {verdict(time_ratio <= 50)}",
            flush=True,
        )
        all_wrong += wrong
    if all_wrong:
        raise SystemExit(f"Wrong scores: {' '.join(all_wrong)}")
