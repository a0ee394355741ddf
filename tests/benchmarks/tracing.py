"""Tracing and laying out a tree, beside the bare search; and importing the package."""

import random
import subprocess
import sys
import tracemalloc

from benchmarks._timing import cpu_seconds, verdict

import gametree as gt
from gametree.search import textbook
from gametree.search.nested_lists import random_tree
from gametree.widgets.stepper.scene import search_scene


def scene(tree):
    """All that the stepper needs: the trace, the layout, the frames and the sentences."""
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


def run(options):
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
