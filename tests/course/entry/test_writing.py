import math
import runpy
import unicodedata
from functools import cache
from random import choice as pick

import pytest

import gametree as gt
from gametree.games.four_in_a_row.bits import LINES

WEIGHTS = gt.LineWeights(0.1, 2, 30)
BONUS = {"X": 1, "O": -1, ".": 0}
LIMIT = math.inf
POSITIONS = [gt.FourInARow(columns) for columns in ("", "4453", "4444466122236625")]


@cache
def lines_through(column, row=1):
    return sum((column, row) in line for line in LINES)


def my_guess(position, scale=math.pi):
    floor = [BONUS[position.cell(c, 1)] * lines_through(c) for c in range(1, 8)]
    return min(LIMIT, WEIGHTS(position) + scale * sum(floor))


def choose(position):
    return pick([gt.best_move(position, depth=2, evaluate=my_guess)])


@pytest.mark.parametrize("function", [WEIGHTS, my_guess, choose], ids=["weights", "own", "choose"])
def test_the_file_does_what_the_notebook_did(tmp_path, function):
    written = gt.write_entry(" 학생01 ", function, folder=tmp_path)
    assert written.path == tmp_path / "학생01.py"
    copy = runpy.run_path(written.path)["choose" if function is choose else "evaluate"]
    assert [copy(p) for p in POSITIONS] == [function(p) for p in POSITIONS]


def test_a_closure_and_a_function_of_the_package(tmp_path):
    column = 3

    def always(position):
        return column

    assert (
        runpy.run_path(gt.write_entry("a", choose=always, folder=tmp_path).path)["choose"](0) == 3
    )
    copied = runpy.run_path(gt.write_entry("b", gt.open_lines, folder=tmp_path).path)
    assert copied["evaluate"] is gt.open_lines


def test_no_name_writes_nothing(tmp_path):
    assert "Type your name" in repr(gt.write_entry(" ", WEIGHTS, folder=tmp_path / "entries"))
    assert list(tmp_path.iterdir()) == []


def test_different_work_is_kept_and_the_student_is_told(tmp_path):
    first = gt.write_entry("학생", WEIGHTS, folder=tmp_path).path.read_bytes()
    assert "earlier" not in repr(gt.write_entry("학생", WEIGHTS, folder=tmp_path))
    for three in (1, 2):
        name = unicodedata.normalize("NFD", "학생")
        written = gt.write_entry(name, gt.LineWeights(three=three), folder=tmp_path)
        assert f"earlier/학생-{three}.py" in repr(written)
    assert (tmp_path / "earlier" / "학생-1.py").read_bytes() == first
    assert len(list(tmp_path.glob("*.py"))) == 1


BOARD = gt.FourInARow("4")


def uses_a_board(position):
    return position == BOARD


@pytest.mark.parametrize(
    ("name", "function", "cause"),
    [
        *((name, WEIGHTS, "file's name") for name in ("../a", "a:b", "NUL", ".a", "x" * 61)),
        (WEIGHTS, None, "Give your name"),
        ("a", None, "one player"),
        ("a", 5, "function or weights"),
        ("a", gt.LineWeights, "function or weights"),
        ("a", lambda position: 0, "with def"),
        ("a", uses_a_board, "BOARD"),
    ],
)
def test_what_cannot_become_an_entry_is_refused(tmp_path, name, function, cause):
    with pytest.raises(gt.InputError, match=cause):
        gt.write_entry(name, function, folder=tmp_path)
    assert list(tmp_path.iterdir()) == []
