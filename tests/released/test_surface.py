"""What release 0.1 (commit 98a2675) promised: its names, arguments, attributes and flags.

The files in this folder were written by that release. They are never made again.
"""

import inspect
import json
import math
from operator import attrgetter
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import gametree as gt
from gametree.cli import main
from tests.worded_nim import Nim

HERE = Path(__file__).parent
SIGNATURES = json.loads((HERE / "signatures.json").read_text(encoding="utf-8"))
TREE, BOARD, FOUR = gt.NumberTree("[[3,5],[2,9]]"), gt.TicTacToe("X.O/.X./..."), gt.FourInARow(4453)
POSITION = "max_to_move moves play is_over score"
CHART = "save figure"

ATTRIBUTES = [
    (lambda: TREE, f"{POSITION} to_list"),
    (lambda: BOARD, f"{POSITION} squares"),
    (lambda: FOUR, f"{POSITION} history cell playout"),
    (lambda: gt.solve(BOARD), "value plies move"),
    (lambda: gt.count_tree(TREE), "nodes games max_wins min_wins draws positions up_to_symmetry"),
    (lambda: gt.mcts(BOARD, rounds=5), "move wins visits"),
    (lambda: gt.flat_monte_carlo(BOARD, rounds=6), "move wins visits"),
    (gt.LineWeights, "one two three bottom lines post"),
    (lambda: gt.analyse(FOUR, 2), "move value depth nodes seconds plies scores"),
    (lambda: gt.analyse(FOUR, 2).scores[4], "value"),
    (lambda: gt.try_strategy("win"), "never_loses as_first.losses as_second.shortest_loss"),
    (lambda: gt.match("random", "random", games=2), "as_first as_second total"),
    (lambda: gt.trace(gt.alphabeta, TREE), "value move visited leaves pruned"),
    (lambda: gt.draw(TREE), "save to_graphviz"),
    (lambda: gt.position_graph(TREE), "save to_graphviz"),
    (lambda: gt.charts.growth(TREE), CHART),
    (gt.tune_weights, "weights"),
    (lambda: gt.check(gt.minimax, like=gt.minimax), "ok mistake counterexample"),
]

FLAGS = {
    "": "--teacher --dir --port --no-browser",
    "show": "--search --root --branching --game --depth --json -o --output --force",
    "sheets": "--lesson -o --output --seed --level --convention --paper --tree --force",
    "mark": "-o --output --lesson --paper --force",
    "export": "-o --output --force",
    "tournament": "--game --seconds --openings --seed --json -o --output --force",
}


# Each is now None unless it is given, and None means what the released call did.
NOW_OPTIONAL = {("make_sheets", "level"), ("make_sheets", "convention"), ("exercise", "question")}


def described(parameter):
    default = getattr(parameter.default, "__name__", None) or repr(parameter.default)
    has_default = parameter.default is not parameter.empty
    return f"{parameter.kind.name} {parameter.name}" + f"={default}" * has_default


@pytest.mark.parametrize("name", SIGNATURES)
def test_every_released_call_still_fits(name):
    now = inspect.signature(attrgetter(name)(gt)).parameters.values()
    now = sorted(now, key=lambda parameter: parameter.name == "tools")  # new, and keyword-only
    released = SIGNATURES[name]
    for was, parameter in zip(released, map(described, now), strict=False):
        assert parameter == was or (name, was.partition("=")[0].split()[1]) in NOW_OPTIONAL
    assert len(now) >= len(released)
    for added in list(now)[len(released) :]:
        assert added.default is not added.empty or added.kind is added.VAR_KEYWORD


@pytest.mark.parametrize(("make", "names"), ATTRIBUTES, ids=[names for _, names in ATTRIBUTES])
def test_results_keep_their_attributes(make, names):
    result = make()
    for name in names.split():
        owner, _, last = name.rpartition(".")
        assert hasattr(attrgetter(owner)(result) if owner else result, last), name


def test_a_star_import_brings_every_name():
    scope = {}
    exec("from gametree import *", scope)
    assert {name.partition(".")[0] for name in SIGNATURES} <= set(scope)
    assert issubclass(scope["InputError"], ValueError)


@pytest.mark.parametrize("command", FLAGS)
def test_every_flag_is_still_there(command, capsys):
    with pytest.raises(SystemExit):
        main([*command.split(), "--help"])
    listed = capsys.readouterr().out.replace(",", " ").split()
    assert {*FLAGS[command].split(), "--lang"} <= set(listed)


def test_at_a_depth_a_win_is_infinite_and_a_leaf_keeps_its_number():
    assert gt.alphabeta(Nim(4), depth=9) == math.inf
    assert gt.alphabeta(Nim(9), depth=1) == 0
    assert gt.alphabeta(gt.TicTacToe("XX./OO./..."), depth=1) == math.inf
    assert gt.alphabeta(gt.NumberTree("[[1,1],[0,-1]]"), depth=2) == 1


ALWAYS = ("teacher-04_alpha_beta", "teacher-06_four_in_a_row", "teacher-class_kit")
NOTEBOOKS = [
    pytest.param(file, id=file.stem, marks=() if file.stem in ALWAYS else pytest.mark.thorough)
    for file in sorted(HERE.glob("notebooks/*.ipynb"))
]


@pytest.mark.parametrize("file", NOTEBOOKS)
def test_its_notebooks_run_as_they_are(file, tmp_path):
    notebook = nbformat.read(file, 4)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert outputs and not any(output.get("name") == "stderr" for output in outputs)
