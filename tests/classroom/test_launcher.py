"""The `gametree` command, and the lessons inside a real Jupyter."""

import json
import os
import shutil
import sys
import urllib.error
import urllib.request

import nbformat
import pytest
from playwright.sync_api import expect

from gametree.classroom.launcher import WIDGET_VIEW, copy_lessons, start_jupyter
from gametree.course.lessons import LESSONS, shipped_folder
from gametree.language import using_language
from tests.browsing import TOKEN, run_gametree
from tests.trees import POST


def test_copying_never_replaces_a_file_and_gives_students_no_teachers_edition(tmp_path):
    home = copy_lessons(tmp_path, teacher=False)
    assert len(list(home.rglob("*.ipynb"))) == 1 + len(LESSONS)
    (home / "03_minimax.ipynb").write_text("my work", encoding="utf-8")
    (home / "04_alpha_beta.ipynb").unlink()
    copy_lessons(tmp_path, teacher=True)
    assert (home / "03_minimax.ipynb").read_text(encoding="utf-8") == "my work"
    assert (home / "04_alpha_beta.ipynb").exists() and (home / "teacher/class_kit.ipynb").exists()
    with using_language("ko"):
        korean = copy_lessons(tmp_path, teacher=False)
    assert "미니맥스" in (korean / "03_minimax.ipynb").read_text(encoding="utf-8")


def test_jupyter_wants_its_token(jupyter):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with pytest.raises(urllib.error.HTTPError, match="403"):
        direct.open(f"{jupyter.address}/api/contents")
    assert direct.open(f"{jupyter.address}/api/contents?token={TOKEN}").status == 200


def test_a_student_types_a_tree_and_steps_to_the_end_and_back(page, jupyter):
    notebook = nbformat.read(jupyter.folder / "04_alpha_beta.ipynb", 4)
    notebook.cells = notebook.cells[:6]  # as far as its first stepper
    nbformat.write(notebook, jupyter.folder / "typing.ipynb")
    jupyter.open(page, "typing.ipynb")
    widget = page.locator(".gt-widget", has=page.get_by_label("Type a tree")).first
    text, status = widget.get_by_label("Type a tree"), widget.get_by_role("status")
    for tree, steps in (("[1,2]", 7), (POST, 30)):
        text.fill(tree)
        text.press("Enter")
        expect(widget.locator(".gt-counter")).to_have_text(f"1 / {steps}")
    widget.get_by_role("button", name="Next step").click()
    for _ in range(28):
        page.keyboard.press("ArrowRight")
    expect(status).to_contain_text("The value is 5.")
    expect(status).to_contain_text("Pruned: 9, 0, −1")
    pruned = widget.locator(".is-pruned > .gt-value:not(:empty)")
    expect(pruned).to_have_text(["9", "0", "−1"])
    widget.get_by_role("button", name="Previous step").click()
    for _ in range(28):
        page.keyboard.press("ArrowLeft")
    expect(status).to_contain_text("The search starts at A")
    expect(pruned).to_have_count(0)
    expect(page.locator(".jp-OutputArea [data-mime-type$='stderr']")).to_have_count(0)

    jupyter.save(page)
    saved = (jupyter.folder / "typing.ipynb").read_text(encoding="utf-8")
    assert "data:image/svg+xml" in saved and WIDGET_VIEW not in saved


def test_an_untrusted_notebook_shows_every_picture_without_being_run(page, jupyter):
    source = shipped_folder() / "teacher" / "04_alpha_beta.ipynb"
    outputs = [o for cell in nbformat.read(source, 4).cells for o in cell.get("outputs", ())]
    bundles = [output.get("data", {}) for output in outputs]
    count = sum(b.get("text/html", "").count("<img") + ("image/png" in b) for b in bundles)
    shutil.copy(source, jupyter.folder / "untrusted.ipynb")
    jupyter.open(page, "untrusted.ipynb", run=False)
    pictures = page.locator(".jp-OutputArea img")
    expect(pictures).to_have_count(count)
    assert count >= 8 and all(pictures.evaluate_all("all => all.map(img => img.naturalWidth)"))


def test_korean_opens_on_the_contents_with_korean_menus(page, tmp_path):
    with run_gametree(tmp_path, "ko") as korean:
        page.goto(f"{korean.address}/?token={TOKEN}")
        page.get_by_role("link", name="알파-베타 가지치기").click()
        expect(page.get_by_role("heading", name="생각 열기")).to_be_visible()
        page.get_by_role("menuitem", name="실행").click()
        expect(page.get_by_role("menu").get_by_text("모든 셀 실행", exact=True)).to_be_visible()


def test_it_stops_even_while_a_kernel_is_starting(tmp_path):
    with run_gametree(tmp_path) as server:
        kernel = server.folder / ".jupyter" / "kernels" / "python3" / "kernel.json"
        slow = [sys.executable, "-c", "import time; time.sleep(20)", "{connection_file}"]
        specification = json.loads(kernel.read_bytes()) | {"argv": slow}
        kernel.write_text(json.dumps(specification), encoding="utf-8")
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        direct.open(f"{server.address}/api/kernels?token={TOKEN}", data=b"{}")
        server.process.terminate()
        assert server.process.wait(timeout=50) is not None


@pytest.mark.parametrize(("release", "uses_file"), [("5.15-microsoft-WSL2", False), ("6.1", True)])
def test_under_wsl_the_browser_gets_an_address_and_not_a_file(
    tmp_path, monkeypatch, release, uses_file
):
    started = []
    monkeypatch.setattr("platform.release", lambda: release)
    monkeypatch.setattr("os.environ", dict(os.environ))
    monkeypatch.setattr("jupyterlab.labapp.LabApp.launch_instance", started.extend)
    start_jupyter(tmp_path, teacher=False, port=None, browser=True)
    assert f"--ServerApp.use_redirect_file={uses_file}" in started
