"""Worksheets and marking for 30 and 300 students, and the memory for 300 and 2,000."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from benchmarks._timing import verdict

from gametree.course.lessons import LESSONS
from tests.scripted_class import class_list, handin, stored_key, write_files

TARGETS = {"sheets": 3, "mark": 2}  # seconds for 30
MOST_GROWTH = 12
MOST_MEGABYTES = 400


def seconds_of(*arguments):
    """Processor time, or the clock's where the system does not count a child's."""
    before, started = os.times(), time.perf_counter()
    command = [sys.executable, "-m", "gametree", *map(str, arguments), "--lang", "ko"]
    subprocess.run(command, check=True, capture_output=True)
    return sum(os.times()[2:4]) - sum(before[2:4]) or time.perf_counter() - started


def _one_class(lesson, count):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "class.csv").write_bytes(class_list(count).encode("cp949"))
        sheets = seconds_of("sheets", folder / "class.csv", "--lesson", lesson, "-o", folder)
        files = {f"{s['id']}/a.answers.json": handin(s) for s in stored_key(folder)["students"]}
        write_files(folder / "in", files)
        mark = seconds_of("mark", folder, folder / "in", "-o", folder / "marks.xlsx")
    return {"sheets": sheets, "mark": mark}


def _megabytes(count):
    """The most that `sheets` is seen to hold, looking 50 times a second."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["-m", "gametree", "sheets", str(count), "--lesson", "alpha_beta", "-o", folder]
        process, most = psutil.Popen([sys.executable, *command], stdout=subprocess.DEVNULL), 0
        while process.poll() is None:
            with suppress(psutil.Error):
                most = max(most, process.memory_info().rss / 1e6)
            time.sleep(0.02)
    assert process.returncode == 0
    return most


def run(options):
    _one_class("alpha_beta", 1)  # so that Python has compiled its modules
    times = {lesson: _one_class(lesson, 30) for lesson in LESSONS}
    large = _one_class("alpha_beta", 300)
    for job, target in TARGETS.items():
        for lesson, seconds in times.items():
            print(
                f"{job:7}{lesson:14} 30: {seconds[job]:4.1f} s  {verdict(seconds[job] <= target)}"
            )
        growth = large[job] / times["alpha_beta"][job]
        print(f"{job:7}{'alpha_beta':14}300: {large[job]:4.1f} s  x{growth:.1f}", end="  ")
        print(verdict(growth <= MOST_GROWTH))
    for count in (300, 2000):
        most = _megabytes(count)
        print(f"sheets for {count}: {most:.0f} MB  {verdict(most <= MOST_MEGABYTES)}")
