"""`gametree show`, and what all the commands share."""

import json
import os
import subprocess
import sys
from dataclasses import replace

import pypdfium2
import pytest

import gametree as gt
from gametree.classroom.pages.notebook_html import prose_html
from gametree.cli import main
from gametree.drawing.slides import slides
from tests.strict_python import STRICT_PYTHON
from tests.trees import POST


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(arguments)
        return stop.value.code, *capsys.readouterr()

    return run


def test_show_says_the_value_the_move_and_what_was_pruned(run):
    status, out, _ = run("show", POST)
    assert status == 0
    assert "value is 5" in out and "best move is 1" in out and "Pruned: 9, 0, −1" in out


@pytest.mark.parametrize(
    ("arguments", "value", "move"),
    [
        ([POST], 5, 1),
        (["[[3,5],[2,9]]", "--root", "MIN", "--search", "minimax"], 5, 1),
        (["3 5 2 9", "--branching", "2"], 3, 1),
        (["[-inf,-inf]"], "-inf", 1),
        (["XOX/XOO/OX."], 0, 9),
        (["121212", "--game", "four-in-a-row", "--depth", "2"], "inf", 1),
    ],
)
def test_show_json(run, arguments, value, move):
    result = json.loads(run("show", *arguments, "--json")[1])
    assert (result["value"], result["best_move"]) == (value, move)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp949"])
def test_a_file_in_any_usual_encoding(run, tmp_path, encoding):
    (tmp_path / "나무.txt").write_bytes("가\r\n  나: 3, 5\r\n  다: 2, ∞\r\n".encode(encoding))
    assert "값은 3입니다. 최선의 수는 나로" in run("show", "나무.txt", "--lang", "ko")[1]


def test_a_picture_replaces_a_different_file_only_when_forced(run, tmp_path):
    for ending in ("svg", "png", "pdf", "dot", "html"):
        assert [run("show", POST, "-o", f"a.{ending}")[0] for _ in range(2)] == [0, 0]
    before = (tmp_path / "a.svg").read_bytes()
    assert run("show", "[1,2]", "-o", "a.svg")[0] == 2
    assert (tmp_path / "a.svg").read_bytes() == before
    assert run("show", "[1,2]", "-o", "a.svg", "--force")[0] == 0
    assert (tmp_path / "a.svg").read_bytes() != before
    assert len(list(tmp_path.iterdir())) == 5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["show", "[[3,5]"], "never closed"),
        (["show", "missing.txt"], "no file"),
        (["show", POST, "--search", "best"], "must be one of"),
        (["show", POST, "-o", "a.jpg"], "svg, png"),
        (["show", "", "--game", "four_in_a_row", "--search", "minimax"], "--depth"),
        (["show"], "--help"),
        (["show", "4453"], "--game four_in_a_row"),
        (["sheets", "~$class.xlsx", "--lesson", "4", "-o", "out"], "no file"),
        (["export", "all", "-o", __file__], "name a folder"),
        (["--lang", "fr"], "no language"),
        (["--port", "99999"], "at most"),
        (["export", "chess", "-o", "a.html"], "alpha_beta"),
    ],
)
def test_bad_input_is_one_sentence_and_status_2(run, arguments, cause):
    status, out, error = run(*arguments)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error


@pytest.mark.parametrize("command", ["show", "sheets", "mark", "tournament", "export"])
def test_help_is_in_the_users_language(run, command):
    status, out, _ = run(command, "--help", "--lang", "ko")
    assert status == 0 and "니다" in out


def test_a_cp949_console_and_no_default_encodings(tmp_path):
    command = [*STRICT_PYTHON, "-m", "gametree"]
    shown = subprocess.run(
        [*command, "--lang", "ko", "show", POST, "-o", "a.svg"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONIOENCODING": "cp949"},
        capture_output=True,
    )
    assert (shown.returncode, shown.stderr) == (0, b"")
    assert "가지치기한 단말 노드의 값: 9, 0, -1" in shown.stdout.decode("cp949")


def test_every_public_name_loads():
    assert all(getattr(gt, name) for name in gt.__all__)


def test_searching_and_drawing_load_no_other_package():
    program = """
import sys
before = set(sys.modules)
import gametree as gt
gt.draw(gt.trace(gt.alphabeta, gt.TicTacToe("XOX/OO./.X."))), gt.best_move, gt.check, gt.charts
print({name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    loaded = subprocess.check_output([sys.executable, "-c", program], encoding="utf-8")
    assert {n for n in loaded.split("'")[1::2] if n[0] != "_"} == {"gametree", "lazy_loader"}


@pytest.mark.parametrize(
    "typed",
    ["x_o_x____", "x,b,o,b,x,b,b,b,b", "X2O/4X6/789", "×-○ -×- ---", "....x.oxo", "-X-/-O-/X--"],
)
def test_show_knows_a_board_however_it_is_typed(run, typed):
    status, out, _ = run("show", typed, "--json")
    assert status == 0
    assert json.loads(out)["value"] == gt.minimax(gt.TicTacToe(typed))


@pytest.mark.parametrize(
    ("arguments", "value"),
    [(["-3 5 2 -9", "--branching", "2"], -3), (["-inf,1", "--branching", "2"], 1), (["X(1,2)"], 2)],
)
def test_a_tree_is_taken_for_neither_an_option_nor_a_board(run, arguments, value):
    assert json.loads(run("show", *arguments, "--json")[1])["value"] == value


def test_export_names_every_encoding(tmp_path):
    cell = {"cell_type": "code", "metadata": {}, "execution_count": None, "outputs": []}
    cells = [{**cell, "source": "6 * 7"}]
    notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}  # with no ids
    (tmp_path / "a.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    command = [*STRICT_PYTHON, "-m", "gametree"]
    done = subprocess.run(
        [*command, "export", "a.ipynb", "-o", "a.html"], cwd=tmp_path, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert "<samp>42</samp>" in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_a_missing_image_is_named(tmp_path):
    with pytest.raises(gt.InputError, match=r"no file .*gone\.png"):
        prose_html("![A tree](gone.png)", tmp_path)


def slide_texts(file):
    pages = pypdfium2.PdfDocument(file.read_bytes())
    assert {page.get_size() for page in pages} == {(960, 540)}
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


@pytest.mark.parametrize(
    ("language", "cut"), [("en", "So prune its remaining leaf"), ("ko", "남은 단말 노드를")]
)
def test_steps_gives_a_slide_for_each_step_with_unread_leaves_face_down(
    run, tmp_path, language, cut
):
    tree = "[[31,52],[24,97]]"
    assert run("show", tree, "--steps", "-o", "steps.pdf", "--lang", language)[0] == 0
    texts = slide_texts(tmp_path / "steps.pdf")
    steps = gt.trace(gt.alphabeta, gt.NumberTree(tree)).steps
    assert [cut in text for text in texts] == [step.kind == "cut" for step in steps]
    first_with_52 = next(number for number, text in enumerate(texts) if "52" in text)
    assert steps[first_with_52].path == (1, 2)
    assert not any("97" in text for text in texts)


def test_a_name_on_a_slide_stays_text(tmp_path):
    name = '#panic("x") *a* $b$ <c>'
    trace = replace(gt.trace(gt.minimax, gt.NumberTree([1, 2])), name=name, is_textbook=False)
    (tmp_path / "steps.pdf").write_bytes(slides(replace(trace, call=name)))
    assert slide_texts(tmp_path / "steps.pdf")[0].count(name) == 2  # its title and its sentence


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([".../.../...", "-o", "steps.pdf"], "at most 64 nodes"),
        ([str(list(range(64))), "-o", "steps.pdf"], "at most 64 nodes"),
        ([POST, "-o", "steps.png"], "-o steps.pdf"),
        ([POST], "-o steps.pdf"),
    ],
)
def test_slides_that_cannot_be_made_are_refused(run, tmp_path, arguments, cause):
    status, _, error = run("show", *arguments, "--steps")
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert cause in error
