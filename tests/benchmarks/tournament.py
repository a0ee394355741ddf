"""A class of thirty `evaluate` entries, on two cores."""

import os
import random
import tempfile
import time
from pathlib import Path

from benchmarks._timing import verdict

import gametree as gt

ENTRIES, CORES, TARGET_SECONDS = 30, 2, 300

FROM_SLIDERS = "import gametree as gt\nevaluate = gt.LineWeights({}, {}, {})\n"
# As a student would write it: 276 calls of cell() for each position.
BY_HAND = """
from gametree.games.four_in_a_row.bits import LINES
WORTH = [0, {}, {}, {}]

def evaluate(position):
    total = 0
    for line in LINES:
        stones = [position.cell(column, row) for column, row in line]
        if "O" not in stones:
            total += WORTH[stones.count("X")]
        elif "X" not in stones:
            total -= WORTH[stones.count("O")]
    return total
"""


def measure(label, template):
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        for number in range(ENTRIES):
            source = template.format(rng.randint(0, 5), rng.randint(2, 30), rng.randint(5, 300))
            Path(folder, f"entry{number:02}.py").write_text(source, encoding="utf-8")
        started, used = time.perf_counter(), sum(os.times()[:4])
        standings = gt.tournament(folder).standings
        seconds, used = time.perf_counter() - started, sum(os.times()[:4]) - used
    forfeits = sum(row["forfeits"] for row in standings)
    print(f"{ENTRIES} entries {label}: {seconds:.0f} s ({used:.0f} s of processor time)")
    met = seconds <= TARGET_SECONDS and not forfeits
    print(f"  {forfeits} forfeits; target {TARGET_SECONDS} s: {verdict(met)}")


def run(options):
    cores = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
    if cores:
        os.sched_setaffinity(0, sorted(cores)[:CORES])
    print(f"On {min(len(cores), CORES) if cores else os.cpu_count()} cores")
    measure("from the sliders", FROM_SLIDERS)
    measure("that walk the 69 lines in Python", BY_HAND)
    if cores:
        os.sched_setaffinity(0, cores)
