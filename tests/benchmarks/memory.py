"""Peak memory of long searches, each in a process of its own and long past a full table."""

import subprocess
import sys
from pathlib import Path

from benchmarks._timing import verdict

SEARCHES = {
    "analyse, 30,000,000 nodes": "gt.analyse(gt.FourInARow(), nodes=30_000_000)",
    "solve, 6,000,000 nodes": "gt.solve(gt.FourInARow('4444'), nodes=6_000_000)",
}
# getrusage would not do: its peak includes that of the process which started this one.
SCRIPT = """
import contextlib, pathlib
import gametree as gt
with contextlib.suppress(gt.InputError):
    {search}
status = pathlib.Path("/proc/self/status").read_text(encoding="utf-8").split()
print(int(status[status.index("VmHWM:") + 1]) * 1024 / 1e6)
"""


def run(options):
    if sys.platform != "linux":
        print("Skipped: the peak is read from Linux's /proc.")
        return
    for name, search in SEARCHES.items():
        command = [sys.executable, "-c", SCRIPT.format(search=search)]
        peak = float(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
        print(f"{name}: {peak:.0f} MB; target 300: {verdict(peak < 300)}", flush=True)
