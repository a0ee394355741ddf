"""A class of thirty `evaluate` entries on two cores, beside a release that had no sandbox.

That peer, which gave each entry a plain Python process, is taken from this repository's history.
"""

import io
import json
import os
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import psutil
from benchmarks._timing import verdict

ENTRIES, CORES = 30, 2
MOST_MEMORY = 2 * 10**9
ROOT = Path(__file__).resolve().parents[2]
PEER = "e684ae3"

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


def memory_of(process):
    """Resident bytes of a process and its children. What they share is counted for each."""
    total = 0
    with suppress(psutil.Error):
        for each in [process, *process.children(recursive=True)]:
            with suppress(psutil.Error):
                total += each.memory_info().rss
    return total


def play(source, entries):
    """Run the command from the package in `source`, and print and give what it took."""
    command = [sys.executable, "-m", "gametree", "tournament", entries, "--json", "--force"]
    command += ["--seconds", "60"]  # or other work on this computer would end games by forfeit
    started, used, memory = time.perf_counter(), sum(os.times()[2:4]), 0
    with tempfile.TemporaryFile() as printed:
        process = psutil.Popen(command, cwd=source, stdout=printed, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            memory = max(memory, memory_of(process))
            time.sleep(0.2)
        seconds, used = time.perf_counter() - started, sum(os.times()[2:4]) - used
        printed.seek(0)
        games = sorted(map(str, json.load(printed)["games"]))
    name = "now" if source == ROOT else PEER
    print(f"  {name}: {seconds:.0f} s, {used:.0f} s of processor time, {memory / 1e9:.2f} GB")
    return seconds, memory, games


def measure(label, template, peer, target):
    print(f"{ENTRIES} entries {label}", flush=True)
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        for number in range(ENTRIES):
            source = template.format(rng.randint(0, 5), rng.randint(2, 30), rng.randint(5, 300))
            Path(folder, f"entry{number:02}.py").write_text(source, encoding="utf-8")
        seconds, memory, games = play(ROOT, folder)
        print(f"  under 2 GB: {verdict(memory < MOST_MEMORY)}", flush=True)
        if peer:
            peers_seconds, _, peers_games = play(peer, folder)
            ratio = seconds / peers_seconds
            print(f"  {ratio:.2f} times as long; target {target}: {verdict(ratio <= target)}")
            print(f"  the same games: {verdict(games == peers_games)}", flush=True)


def unpack_peer(folder):
    try:
        packed = subprocess.check_output(["git", "archive", "--format=zip", PEER], cwd=ROOT)
    except (OSError, subprocess.CalledProcessError):
        print(f"No peer: that takes git, and a clone that has commit {PEER}")
        return None
    zipfile.ZipFile(io.BytesIO(packed)).extractall(folder)
    return folder


def run(options):
    cores = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
    if cores:
        os.sched_setaffinity(0, sorted(cores)[:CORES])
    print(f"On {min(len(cores), CORES) if cores else os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        peer = unpack_peer(folder)
        measure("from the sliders", FROM_SLIDERS, peer, target=1)
        measure("that walk the 69 lines in Python", BY_HAND, peer, target=2.5)
    if cores:
        os.sched_setaffinity(0, cores)
