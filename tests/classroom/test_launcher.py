"""The `gametree` command, and the lessons inside a real Jupyter."""

import json
import os
import shutil
import sys
import urllib.error
import urllib.request
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from gametree.classroom.launcher import WIDGET_VIEW, start_jupyter
from gametree.classroom.launcher.editions import copy_lessons
from gametree.course.lessons import LESSONS, shipped_folder
from gametree.course.lessons.outline import TEACHERS_EDITION
from gametree.language import using_language
from tests.browsing import TOKEN, open_tool, run_gametree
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


def rewrite(file, change):
    notebook = nbformat.read(file, 4)
    change(notebook.cells)
    nbformat.write(notebook, file)


def run_and_save(cells):
    cells[1].outputs = [nbformat.v4.new_output("stream", text="ran")]
    cells.append(nbformat.v4.new_code_cell(""))  # as Shift+Enter in the last cell adds


def edit(cells):
    cells[1].source += "\nmine = 1"


def test_the_first_releases_notebooks_are_renewed_unless_they_were_edited(tmp_path):
    home = tmp_path / "ko"
    home.mkdir()
    for file in (Path(__file__).parents[1] / "released" / "notebooks").glob("ko-*"):
        shutil.copy(file, home / file.name.removeprefix("ko-"))
    rewrite(home / "03_minimax.ipynb", run_and_save)
    rewrite(home / "04_alpha_beta.ipynb", edit)
    edited = (home / "04_alpha_beta.ipynb").read_bytes()
    with using_language("ko"):
        for _ in range(2):
            copy_lessons(tmp_path, teacher=False)
        shipped = {file.name: file.read_bytes() for file in shipped_folder().glob("*.ipynb")}
    found = {file.name: file.read_bytes() for file in home.glob("*.ipynb")}
    contents = found.pop("00_contents.ipynb").decode()
    beside = {"04_alpha_beta-new.ipynb": shipped["04_alpha_beta.ipynb"]}
    assert found == shipped | beside | {"04_alpha_beta.ipynb": edited}
    assert "가지치기](04_alpha_beta-new.ipynb)" in contents and "](04_alpha_beta.ipynb)" in contents


def test_a_later_edition_is_offered_once_and_replaces_no_edit(tmp_path, monkeypatch):
    shipped = shutil.copytree(shipped_folder(), tmp_path / "shipped")
    monkeypatch.setattr("gametree.classroom.launcher.editions.shipped_folder", lambda: shipped)
    home = copy_lessons(tmp_path, teacher=False)

    def launch(upgrade=""):
        for file in shipped.glob("0[34]*.ipynb") if upgrade else ():
            rewrite(file, lambda cells: cells.append(nbformat.v4.new_markdown_cell(upgrade)))
        copy_lessons(tmp_path, teacher=False)
        files = sorted(home.glob("0[34]*.ipynb"), key=lambda file: file.stem)
        return {file.stem[3:]: nbformat.read(file, 4).cells[-1].source for file in files}

    rewrite(home / "03_minimax.ipynb", edit)
    first = launch()
    assert list(first) == ["minimax", "alpha_beta"]  # an edit alone brings no second copy
    assert launch("two") == first | {"minimax-new": "two", "alpha_beta": "two"}
    rewrite(home / "03_minimax-new.ipynb", edit)
    third = first | {"minimax-new": "two", "alpha_beta": "three"}
    assert launch("three") == third | {"minimax-new2": "three"}
    (home / "03_minimax-new2.ipynb").unlink()
    assert launch() == third
    assert "new2" not in (home / "00_contents.ipynb").read_text(encoding="utf-8")


def request(server, method, address, **body):
    """The status and the text of Jupyter's answer."""
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    data = json.dumps(body).encode() if body else None
    asked = urllib.request.Request(f"{server.address}/{address}?token={TOKEN}", data, method=method)
    try:
        with direct.open(asked) as answer:
            return answer.status, answer.read().decode()
    except urllib.error.HTTPError as refusal:
        return refusal.status, refusal.read().decode()


def test_only_the_teachers_jupyter_shows_their_folder_and_changes_a_lesson(tmp_path, jupyter):
    lesson, theirs = "api/contents/03_minimax.ipynb", "teacher/03_minimax.ipynb"
    blank = {"type": "notebook", "content": nbformat.v4.new_notebook()}
    with run_gametree(tmp_path, "en", "--teacher") as teacher:
        assert request(teacher, "GET", f"api/contents/{theirs}")[0] == 200
        assert request(teacher, "PUT", lesson, **blank)[0] == 200
    assert nbformat.read(teacher.folder / "03_minimax.ipynb", 4).cells == []

    shutil.copytree(teacher.folder / "teacher", jupyter.folder / "teacher")
    status, listing = request(jupyter, "GET", "api/contents")
    assert status == 200 and "03_minimax" in listing and '"teacher"' not in listing
    for path in ("api/contents/teacher", f"api/contents/{theirs}", f"files/{theirs}"):
        assert request(jupyter, "GET", path)[0] == 404
    assert request(jupyter, "GET", "files/03_minimax.ipynb")[0] == 200

    # Opening a file runs it only if it is as we wrote it.
    notebook = nbformat.read(jupyter.folder / "03_minimax.ipynb", 4)
    notebook.cells.append(nbformat.v4.new_code_cell("print(1)"))
    nbformat.write(notebook, jupyter.folder / "changed.ipynb")
    for path, starts in ((lesson, True), ("api/contents/changed.ipynb", False)):
        content = json.loads(request(jupyter, "GET", path)[1])["content"]
        assert content["metadata"]["gametree"]["starts"] is starts

    answers = jupyter.folder / "kept.answers.json"
    answers.write_text("{}", encoding="utf-8")
    assert request(jupyter, "PUT", lesson, **blank)[0] == 200
    for path in (lesson, f"api/contents/{answers.name}"):
        assert request(jupyter, "DELETE", path)[0] == 403
        assert request(jupyter, "PATCH", path, path="mine.ipynb")[0] == 403
    assert answers.read_text(encoding="utf-8") == "{}"
    answers.unlink()
    name = "03_minimax.ipynb"
    assert (jupyter.folder / name).read_bytes() == (shipped_folder() / name).read_bytes()


def test_jupyter_wants_its_token(jupyter):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with pytest.raises(urllib.error.HTTPError, match="403"):
        direct.open(f"{jupyter.address}/api/contents")
    with pytest.raises(urllib.error.HTTPError, match="403"):
        direct.open(f"{jupyter.address}/gametree/read", data=b'{"known": {}}')
    assert direct.open(f"{jupyter.address}/api/contents?token={TOKEN}").status == 200


def test_a_student_types_a_tree_and_steps_to_the_end_and_back(page, jupyter):
    stepper = "gt.step_through(gt.alphabeta, gt.NumberTree([3, 4]))"
    jupyter.write("typing.ipynb", "import gametree as gt", stepper)
    jupyter.open(page, "typing.ipynb")
    widget = page.locator(".gt-widget", has=page.get_by_label("Type a tree")).first
    open_tool(widget, "Edit")
    text, status = widget.get_by_label("Type a tree"), widget.get_by_role("status")
    for tree, steps in (("[1,2]", 7), (POST, 30)):
        text.fill(tree)
        text.press("Enter")
        expect(widget.locator(".gt-counter")).to_have_text(f"1 / {steps}")
    widget.get_by_role("button", name="Next step").click()
    for _ in range(28):
        page.keyboard.press("ArrowRight")
    expect(status).to_contain_text("The value is 5.")
    expect(status).to_contain_text("Leaves pruned: 3")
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


@pytest.mark.thorough
def test_an_untrusted_notebook_shows_every_picture_without_being_run(page, jupyter):
    source = shipped_folder() / "teacher" / "04_alpha_beta.ipynb"
    outputs = [o for cell in nbformat.read(source, 4).cells for o in cell.get("outputs", ())]
    bundles = [output.get("data", {}) for output in outputs]
    count = sum(b.get("text/html", "").count("<img") + ("image/png" in b) for b in bundles)
    notebook = nbformat.read(source, 4)
    notebook.metadata.pop(TEACHERS_EDITION, None)  # or the students' Jupyter would refuse it
    nbformat.write(notebook, jupyter.folder / "untrusted.ipynb")
    jupyter.open(page, "untrusted.ipynb", run=False)
    pictures = page.locator(".jp-OutputArea img")
    expect(pictures).to_have_count(count)
    assert count >= 8 and all(pictures.evaluate_all("all => all.map(img => img.naturalWidth)"))


@pytest.mark.thorough
def test_korean_opens_on_the_contents_with_korean_menus(page, tmp_path):
    with run_gametree(tmp_path, "ko") as korean:
        page.goto(f"{korean.address}/?token={TOKEN}")
        page.get_by_role("link", name="알파-베타 가지치기").click()
        expect(page.get_by_role("heading", name="생각 열기")).to_be_visible()
        page.get_by_role("menuitem", name="실행").click()
        expect(page.get_by_role("menu").get_by_text("모든 셀 실행", exact=True)).to_be_visible()


@pytest.mark.thorough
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
