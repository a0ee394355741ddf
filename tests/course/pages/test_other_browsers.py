"""A short run in Firefox and in WebKit, from a file and over HTTP."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from urllib.parse import unquote

import pytest

from gametree.classroom.pages.editing import read_lesson
from gametree.classroom.pages.lesson import lesson_page
from gametree.classroom.pages.runtime import runtime_script
from gametree.language import using_language
from gametree.widgets.hosts.page import OWN_SCRIPT
from tests.browsing import PATIENCE, export_notebook, lacking, served

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("other browsers")]

# Each cell gives something else in the page than at export, where it must end.
LOOP = """if sys.platform == "emscripten":
    print("looping")
    while True: pass"""
CHECK = """import sys
def mine(position):
    if position.is_over():
        return position.score() if sys.platform == "emscripten" else 0
    values = [mine(position.play(move)) for move in position.moves()]
    return max(values) if position.max_to_move else min(values)
gt.check(mine, like=gt.minimax)"""
QUIET_FIREFOX = """
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """mine.html holds its Python, and shared.html loads python.js."""
    folder = tmp_path_factory.mktemp("short")
    stepper = (
        "import gametree as gt\ngt.step_through(gt.alphabeta, gt.NumberTree([[3, 5], [2, 9]]))"
    )
    with using_language("en"):
        export_notebook(folder, stepper, CHECK, LOOP)
        shared = lesson_page(read_lesson(folder / "mine.ipynb"), "", address="python.js?1")
    (folder / "shared.html").write_text(shared, encoding="utf-8")
    (folder / "python.js").write_text(runtime_script(), encoding="utf-8")
    return folder


@contextmanager
def started(command, **options):
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.communicate(timeout=30)


@contextmanager
def firefox(address, home):
    program = shutil.which("firefox-esr") or shutil.which("firefox") or lacking("no Firefox")
    (home / "user.js").write_text(QUIET_FIREFOX, encoding="utf-8")
    command = [program, "--headless", "--no-remote", "--profile", home, address]
    with started(command, env={**os.environ, "HOME": str(home)}):
        yield


@contextmanager
def webkit(address, home):
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    if not program or not shutil.which("Xvfb"):
        lacking("no WebKitGTK; install webkit2gtk-driver and xvfb")
    with started(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE) as screen:
        settings = {"HOME": str(home), "DISPLAY": f":{int(screen.stdout.readline())}"}
        # With two cores and no graphics card, these would take most of the test's time.
        settings |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "false"}
        with started([program, address], env=os.environ | settings):
            yield


@pytest.mark.parametrize(
    ("engine", "name", "over_http"),
    [
        (firefox, "shared.html", False),
        (firefox, "mine.html", True),
        (webkit, "mine.html", False),
        (webkit, "shared.html", True),
    ],
)
@pytest.mark.thorough
def test_a_typed_tree_a_stop_and_a_check(folder, tmp_path, engine, name, over_http):
    reports, file = SimpleQueue(), folder / f"{engine.__name__}-{name}"
    script = Path(__file__).with_name("short_run.js").read_text(encoding="utf-8")
    with served(folder, lambda path: path.startswith("/told") and reports.put(path)) as address:
        steering = f'<{OWN_SCRIPT}>document.body.dataset.report = "{address}";\n{script}</script>'
        file.write_text((folder / name).read_text(encoding="utf-8") + steering, encoding="utf-8")
        with engine(f"{address}/{file.name}" if over_http else file.as_uri(), tmp_path):
            told = unquote(reports.get(timeout=2 * PATIENCE / 1000))
    assert "The value is 4." in told and "Leaves pruned: 1." in told
    assert told.endswith("✓ mine is right in everything that was checked.")
