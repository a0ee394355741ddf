"""Tracing and laying out a tree, beside the bare search; and importing the package."""

import random
import subprocess
import sys
import tracemalloc
from contextlib import suppress

from benchmarks._timing import cpu_seconds, verdict

import gametree as gt
from gametree.search import textbook
from gametree.search.nested_lists import random_tree
from gametree.widgets.hosts import compact_json
from gametree.widgets.stepper.scene import search_scene


def scene(tree):
    """All that the stepper needs: the trace, its boards and its sentences."""
    return search_scene(gt.trace(gt.minimax, tree))


def measure(depth):
    tree = gt.NumberTree(random_tree([10] * depth, random.Random(1)))
    seconds = cpu_seconds(lambda: scene(tree), repeats=5)
    bare = cpu_seconds(lambda: textbook.minimax(tree), repeats=5)
    tracemalloc.start()
    scene(tree)
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    nodes = gt.count_tree(tree).nodes
    print(
        f"{nodes:,} nodes: {seconds:.3f} s ({seconds / bare:.0f}× the search), {megabytes:.1f} MB"
    )
    return seconds, megabytes


def import_seconds(statement):
    program = f"import time; t = time.process_time(); {statement}; print(time.process_time() - t)"
    return min(float(subprocess.check_output([sys.executable, "-c", program])) for _ in range(5))


def plain(p):
    if p.is_over():
        return p.score()
    return (max if p.max_to_move else min)([plain(p.play(move)) for move in p.moves()])


def as_sent(widget):
    return compact_json(widget.data) + widget.still_html().encode("utf-8")


def whole_game():
    board = gt.TicTacToe()

    def opened():
        return as_sent(gt.step_through(gt.alphabeta, board))

    def whole():
        return compact_json(gt.step_through(gt.alphabeta, board).whole_data())

    for what, work, most in (("opens", opened, 15), ("has every step", whole, 40)):
        ratios = []
        for _ in range(5):  # in turns, so that a busy moment slows both
            bare = cpu_seconds(lambda: gt.alphabeta(board), repeats=3)
            seconds = cpu_seconds(work, repeats=1)
            ratios.append((seconds / bare, seconds))
        ratio, seconds = sorted(ratios)[2]
        print(
            f"tic-tac-toe's alpha-beta {what} in {seconds:.2f} s, {ratio:.0f}× the search", end=""
        )
        print(f": {verdict(ratio <= most)}; it sends {len(work()) / 1e6:.2f} MB")


def refusals():
    def attempt(search, position, depth):
        with suppress(gt.InputError):
            gt.step_through(search, position, **({"depth": depth} if depth else {}))

    board, four = gt.TicTacToe(), gt.FourInARow()
    peer = cpu_seconds(lambda: gt.alphabeta(four, depth=6), repeats=3)
    cases = [(gt.minimax, board, 0), (plain, board, 0), (gt.alphabeta, four, 0)]
    for case in [*cases, (gt.minimax, four, 6), (gt.alphabeta, four, 9)]:
        seconds = cpu_seconds(lambda case=case: attempt(*case), repeats=3)
        print(f"refusing {case[0].__name__} on {case[1]!r}, depth {case[2] or 'none'}: ", end="")
        print(f"{seconds:.2f} s, {seconds / peer:.1f}× a search to depth 6: {verdict(seconds < 1)}")


def run(options):
    whole_game()
    refusals()
    small, large = measure(3), measure(4)
    time, memory = (big / little for big, little in zip(large, small, strict=True))
    print(f"under 0.5 s for 1,000 nodes: {verdict(small[0] < 0.5)}")
    print(f"ten times the nodes: {time:.1f}× time, {memory:.1f}× memory: ", end="")
    print(verdict(max(time, memory) <= 12))
    alone = import_seconds("import gametree")
    searching = import_seconds("import gametree as gt; gt.alphabeta, gt.trace, gt.draw")
    peer = import_seconds("import graphviz")
    print(f"import gametree: {alone:.3f} s; with searching, tracing and drawing {searching:.3f} s")
    print(f"import graphviz: {peer:.3f} s; under 0.2 s: {verdict(searching < 0.2)}")
