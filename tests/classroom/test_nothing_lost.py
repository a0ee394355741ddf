"""Every step of writing a set of files fails in turn, and each name is watched throughout."""

import os
import shutil
import signal
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import nbformat
import psutil
import pytest

import gametree as gt
from gametree.classroom import file_set, marking, sheets
from gametree.classroom.pages import exporting
from gametree.cli import main
from tests.scripted_class import handin, stored_key, write_files

STEPS = [(os, "fsync"), (os, "replace"), (os, "unlink"), (os, "mkdir"), (shutil, "copyfile")]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path: path.read_bytes() for path in files if ".gametree" not in str(path)}


def run_sheets(folder):
    gt.make_sheets(["01 A"], "strategy", folder)
    return sheets, lambda: gt.make_sheets(["02 B"], "strategy", folder, replace=True, yes=True)


def run_mark(folder):
    gt.make_sheets(["01 A", "02 B"], "strategy", folder)
    for student in stored_key(folder)["students"]:
        write_files(folder / "in", {f"{student['id']}.json": handin(student)})
        if student["id"] == "01":
            gt.mark(folder, folder / "in", folder / "marks.xlsx")
    return marking, lambda: gt.mark(folder, folder / "in", folder / "marks.xlsx")


def run_export(folder):
    write_files(folder, {"index.html": "old", "python.js": "old"})
    return exporting, lambda: gt.export("all", folder, replace=True)


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(28, "No space left on device")])
@pytest.mark.parametrize("prepare", [run_sheets, run_mark, run_export])
def test_the_old_files_or_the_new_stand_whole_at_every_step(
    tmp_path, monkeypatch, prepare, failure
):
    module, command = prepare(tmp_path)
    asked = []
    monkeypatch.setattr(exporting, "course_pages", lambda _: {"index.html": "a", "python.js": "b"})
    monkeypatch.setattr(module, "write_together", lambda folder, files, **_: asked.extend(files))
    command()
    old = contents(tmp_path)
    new = {path: content for path, content in (old | dict(asked)).items() if content is not None}
    left = [0]

    def watched(step):
        def call(*arguments, **options):
            now = contents(tmp_path)  # what a kill at this instant would leave
            assert all(now.get(p) in (old.get(p), new.get(p)) for p in {*old, *new, *now})
            left[0] -= 1
            if left[0] == 0:
                raise failure
            return step(*arguments, **options)

        return call

    for owner, name in STEPS:
        monkeypatch.setattr(owner, name, watched(getattr(owner, name)))
    for step in count(1):
        left[0] = step
        try:
            file_set.write_together(tmp_path, asked)
            break
        except (KeyboardInterrupt, gt.InputError):
            if contents(tmp_path) == new:  # it was only clearing up
                break
            assert contents(tmp_path) == old and not list(tmp_path.glob(".gametree*"))
    assert step > 2 * len(asked) and contents(tmp_path) == new != old


def test_a_file_that_is_held_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(13, "in use")] * 2

    def scanned(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", scanned)
    file_set.write_together(tmp_path, [(tmp_path / "a", b"new")])
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_ctrl_c_ends_a_command_quietly(monkeypatch, capsys):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    for place in ("gametree.classroom.sheets.make_sheets", "gametree.cli._choose_language"):
        monkeypatch.setattr(place, interrupt)
        with pytest.raises(SystemExit, match="130"):
            main(["sheets", "1", "--lesson", "1", "-o", "unused"])
    assert capsys.readouterr().err.strip() == ""


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process")
def test_ctrl_c_ends_an_export_in_the_middle_of_a_cell(tmp_path):
    cell = "import os, time\nos.mkdir(f'kernel-{os.getpid()}')\ntime.sleep(600)"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
    (tmp_path / "slow.ipynb").write_text(nbformat.writes(notebook), encoding="utf-8")
    # A test run in the background inherits "ignore Ctrl+C".
    start = "import signal; signal.signal(2, signal.default_int_handler); import gametree.cli as c"
    command = [sys.executable, "-c", f"{start}; c.main()", "export", "slow.ipynb", "-o", "a.html"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE) as export:
        while export.poll() is None and not any(tmp_path.glob("kernel-*")):
            time.sleep(0.05)
        export.send_signal(signal.SIGINT)
        assert (export.communicate(timeout=120)[1], export.returncode) == (b"", 130)
    [kernel] = tmp_path.glob("kernel-*")
    assert not psutil.pid_exists(int(kernel.name.removeprefix("kernel-")))
    assert not (tmp_path / "a.html").exists()
