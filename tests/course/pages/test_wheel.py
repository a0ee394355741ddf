"""Building the wheel, with the page's Python and without it, where there is no Node."""

import os
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
from playwright.sync_api import expect

from tests.browsing import open_page, run_code

ROOT = Path(__file__).parents[3]


def python(folder, *arguments, **settings):
    environment = {**os.environ, "PATH": "", "PYTHONPATH": str(folder / "installed"), **settings}
    options = {"capture_output": True, "encoding": "utf-8", "errors": "replace"}
    place = ROOT if "hatchling" in arguments else folder
    return subprocess.run([sys.executable, *arguments], cwd=place, env=environment, **options)


def build_and_export(folder, **settings):
    """What the build said, and then what `export` did from that wheel alone."""
    built = python(folder, "-m", "hatchling", "build", "-t", "wheel", "-d", str(folder), **settings)
    assert built.returncode == 0, built.stderr
    zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder / "installed")
    cells = [nbformat.v4.new_code_cell("import gametree as gt")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "a.ipynb")
    return built.stderr, python(folder, "-m", "gametree", "export", "a.ipynb", "-o", "a.html")


def test_a_wheels_pages_run_python(page, tmp_path):
    _, exported = build_and_export(tmp_path, GAMETREE_FETCH_SECONDS="300")
    assert exported.returncode == 0, exported.stderr
    open_page(page, tmp_path / "a.html")
    code = "import gametree as gt\ngt.alphabeta(gt.NumberTree([[3, 5], [2, 9]]))"
    expect(run_code(page.locator("[data-cell]"), code)).to_have_text("3")


def test_a_registry_that_never_answers_costs_only_export(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        registry = {
            "npm_config_registry": f"http://127.0.0.1:{silent.getsockname()[1]}",
            "npm_config_cache": str(tmp_path / "cache"),
            "npm_config_noproxy": "127.0.0.1",
        }
        warning, exported = build_and_export(tmp_path, GAMETREE_FETCH_SECONDS="1", **registry)
    assert "could not be fetched" in warning
    assert exported.returncode == 2 and "--force-reinstall" in exported.stderr
    assert python(tmp_path, "-m", "gametree", "show", "[[3,5],[2,9]]").returncode == 0
    assert (tmp_path / "installed" / "gametree" / "notebooks" / "ko").is_dir()
