"""Building the wheel, with the page's Python and without it, where there is no Node."""

import os
import runpy
import socket
import subprocess
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browsing import open_page, run_code

ROOT = Path(__file__).parents[3]
IS_WINE = "WINEPREFIX" in os.environ and sys.platform == "win32"
pytestmark = pytest.mark.xdist_group("wheel")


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


@pytest.mark.thorough
def test_a_wheels_pages_run_python(page, tmp_path):
    _, exported = build_and_export(tmp_path, GAMETREE_FETCH_SECONDS="300")
    assert exported.returncode == 0, exported.stderr
    open_page(page, tmp_path / "a.html")
    code = "import gametree as gt\ngt.alphabeta(gt.NumberTree([[3, 5], [2, 9]]))"
    expect(run_code(page.locator("[data-cell]"), code)).to_have_text("3")
    text = (tmp_path / "a.html").read_text(encoding="utf-8")
    for notice in ("MPL/2.0", "PSF hereby", "@codemirror/view", "Marijn Haverbeke", "TAHRI"):
        assert notice in text


def registry_at(address, folder):
    return {"npm_config_registry": address, "npm_config_cache": str(folder / "cache")}


@pytest.fixture(scope="module")
def unfetched(tmp_path_factory):
    """The folder of an install whose registry never answered, and what its `export` did."""
    folder = tmp_path_factory.mktemp("unfetched")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        registry = registry_at(f"http://127.0.0.1:{silent.getsockname()[1]}", folder)
        settings = {"GAMETREE_FETCH_SECONDS": "1", "npm_config_noproxy": "127.0.0.1", **registry}
        warning, exported = build_and_export(folder, **settings)
    assert "could not be fetched" in warning
    return folder, exported


def test_a_registry_that_never_answers_costs_only_export(unfetched):
    folder, exported = unfetched
    assert exported.returncode == 2 and "gametree fetch" in exported.stderr
    assert python(folder, "-m", "gametree", "show", "[[3,5],[2,9]]").returncode == 0
    assert (folder / "installed" / "gametree" / "notebooks" / "ko").is_dir()


@pytest.mark.skipif(IS_WINE, reason="Node cannot reach a network under Wine")
def test_fetch_goes_by_the_proxy_and_says_if_that_refuses(unfetched):
    folder, _ = unfetched
    asked = []

    class Refusing(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(403)

        do_CONNECT = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Refusing) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        address = f"127.0.0.1:{proxy.server_port}"
        settings = {"no_proxy": "", "NO_PROXY": "", **registry_at(f"http://{address}", folder)}
        fetched = python(folder, "-m", "gametree", "fetch", "--proxy", address, **settings)
        proxy.shutdown()
    assert asked and all(address in path for path in asked)  # only a proxy is told the host
    assert fetched.returncode == 2 and "--proxy" in fetched.stderr
    assert "Traceback" not in fetched.stderr


@pytest.mark.thorough
def test_fetch_mends_an_install(unfetched):
    folder, _ = unfetched
    assert python(folder, "-m", "gametree", "fetch").returncode == 0
    assert python(folder, "-m", "gametree", "export", "a.ipynb", "-o", "a.html").returncode == 0


@pytest.mark.parametrize(
    ("pip_file", "proxy"),
    [("", "http://system.test:3128"), ("[global]\nproxy = pip.test:80", "http://pip.test:80")],
)
def test_npm_is_given_pips_proxy_or_else_the_systems(tmp_path, monkeypatch, pip_file, proxy):
    (tmp_path / "pip.ini").write_text(pip_file, encoding="utf-8")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.ini"))
    monkeypatch.delenv("PIP_PROXY", raising=False)
    monkeypatch.setattr("urllib.request.getproxies", lambda: {"https": "http://system.test:3128"})
    fetch = runpy.run_path(str(ROOT / ".runtime" / "fetch.py"))
    assert fetch["npm_environment"]()["HTTPS_PROXY"] == proxy
