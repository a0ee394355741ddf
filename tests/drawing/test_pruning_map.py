from random import Random

import pytest

import gametree as gt
from gametree.charts import pruning
from gametree.search.nested_lists import random_tree
from gametree.search.textbook import alphabeta


def test_the_whole_of_tic_tac_toe(tmp_path):
    picture = gt.charts.pruning_map(gt.TicTacToe(), [5, 1, 3, 7, 9])
    counts = [disc.description.split(": ")[1].split()[0] for disc in picture.discs]
    assert counts == ["549,946", "18,297", "7,275"]
    assert picture.html().count("<img") == 3
    assert picture.save(tmp_path / "map.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("seed", range(5))
def test_the_rim_is_lit_where_a_leaf_is_read_and_the_best_order_reads_knuths_least(seed):
    tree = gt.NumberTree(random_tree([3, 3, 3], Random(seed)))
    game = pruning.GameGraph(tree)
    visited = []
    alphabeta(pruning.SearchedSlice(game.root, lambda node: node.moves(), visited))
    rim = pruning._lit_shares(game, visited)[-1]
    lit = [leaf for leaf in range(27) if rim[int((leaf + 0.5) * pruning.STRIPS / 27)] > 0.99]
    read = gt.trace(gt.alphabeta, tree).leaves
    assert lit == [9 * (a - 1) + 3 * (b - 1) + c - 1 for a, b, c in read]
    assert sum(rim) == pytest.approx(pruning.STRIPS * len(read) / 27)
    assert "best move first: 20 nodes" in repr(gt.charts.pruning_map(tree))  # 1 + 3 + 5 + 11


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([gt.FourInARow()], "at most 20,000 different positions"),
        ([gt.NumberTree("max(chance(1,2),3)")], "chance"),
        ([gt.TicTacToe("XO./.X./..O"), [10]], "“10” in order"),
    ],
)
def test_refusals(arguments, cause):
    with pytest.raises(gt.InputError, match=cause):
        gt.charts.pruning_map(*arguments)
