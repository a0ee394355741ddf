"""A verdict with its line, beside the check of the same search without the slip."""

import tempfile
from pathlib import Path

from benchmarks._timing import cpu_seconds, verdict

import gametree as gt
from gametree.language import using_language
from tests.browsing import launch_browser, offline_page, run_code
from tests.course.checking.test_lines import HARD
from tests.course.checking.test_mutants import NEGAMAX, PAIR
from tests.course.checking.wrong_searches import changed, compiled
from tests.hosts import PageHost

SLIPS = {
    "one function": (HARD, "min(beta, got)", "min(alpha, got)"),
    "negamax": (NEGAMAX, "= -negamax", "= negamax"),
    "a max/min pair": (PAIR, "v <= alpha", "v >= alpha"),
}
TIMED = """import time
from math import inf
{source}
began = time.perf_counter()
assert gt.check(mine).line
print(time.perf_counter() - began)"""


def run(options):
    for name, (source, old, new) in SLIPS.items():
        right, wrong = compiled(source), compiled(changed(source, old, new))
        assert gt.check(wrong).line
        peer = cpu_seconds(lambda right=right: gt.check(right), repeats=3)
        seconds = cpu_seconds(lambda wrong=wrong: gt.check(wrong), repeats=3)
        print(f"{name}: {seconds:.2f} s, {seconds / peer:.1f}× a pass: {verdict(seconds < 2)}")
    with (
        using_language("en"),
        tempfile.TemporaryDirectory() as folder,
        launch_browser() as browser,
        offline_page(browser) as page,
    ):
        PageHost(page, Path(folder))
        for name, (source, old, new) in SLIPS.items():
            code = "import gametree as gt\n" + TIMED.format(source=changed(source, old, new))
            seconds = float(run_code(page.locator("[data-cell]"), code).inner_text())
            print(f"{name}, on a page: {seconds:.2f} s: {verdict(seconds < 5)}")
