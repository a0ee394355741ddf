"""Shared by the sections. A file whose name starts with _ is not a section."""

import time


def cpu_seconds(work, repeats=1):
    """The least processor time that `work()` takes; other programs disturb it little."""
    times = []
    for _ in range(repeats):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return min(times)


def verdict(met):
    return "met" if met else "MISSED"
