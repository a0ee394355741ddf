"""Trees and boards as people type them."""

import math
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gametree as gt
from tests.trees import nested_lists, sides

SMALL = [[3, 5], [2, -9]]


@pytest.mark.parametrize(
    "typed",
    [
        "[[3, 5], [2, -9]]",
        "((3 5) (2 -9))",
        "{{3,5},{2,-9}}",
        "[[3, 5,],\r\n [2, −9],]\r\n",
        "［［３，５］，［２，－９］］",
        "[[+3, 5.0], [2, –9]]",
        "[3,5],[2,-9]",
        "’((3 5)(2 -9))",
        "max(min(3,5), min(2,-9))",
        "(max (min 3 5) (min 2 -9))",
        "최대(최소(3,5), 최소(2,-9))",
        "A(B(D=3, E=5), C(F=2, G=-9))",
        "A\n  B\n    D: 3\n    E: 5\n  C\n    F: 2\n    G: -9\n",
        "- A\n\t- B\n\t\t- 3\n\t\t- 5\n\t- C\n\t\t- 2\n\t\t- -9",
        "가\n  나: 3, 5\n\n  다: 2, - 9",
        "A\n├── B\n│   ├── 3\n│   └── 5\n└── C\n    ├── 2\n    └── -9",
        '{"A": {"B": [3, 5], "C": [2, -9]}}',
        "\ufefftree = [[3, 5],  # left\n  [2, -9]]",
        '"[[3;5];[2;-9]]"',
        "[[3,\u00a05],\u200b[2,-9]];",
        ((3, 5), (2, -9)),
        {"A": {"B": [3, "5"], "C": [2, -9.0]}},
    ],
)
def test_one_tree_in_many_spellings(typed):
    tree = gt.NumberTree(typed)
    assert (tree.to_list(), tree.root) == (SMALL, "max")


@pytest.mark.parametrize("row", ["3, 5, 2, -9", "3\t5\t2\t-9", "3\n5\n2\n-9\n", [3, 5, 2, -9]])
def test_a_flat_row(row):
    assert gt.NumberTree(row, branching=2).to_list() == SMALL


def test_infinities_uneven_depth_and_a_named_root():
    inf = math.inf
    assert gt.NumberTree("[[∞, 1], [-INF, +infinity]]").to_list() == [[inf, 1], [-inf, inf]]
    assert gt.NumberTree("[float('-inf'), -math.inf]").to_list() == [-inf, -inf]
    assert gt.NumberTree("[7, [1, [2]]]").to_list() == [7, [1, [2]]]
    assert gt.NumberTree("min(max(1,2), 3)").root == "min"


def test_children_keep_their_typed_order():
    tree = gt.NumberTree("R(Z=1, A=2)")
    assert [tree.play(move).name for move in tree.moves()] == ["Z", "A"]


def nested(levels):
    lists = 1
    for _ in range(levels):
        lists = [lists]
    return lists


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3, 5, 2, -9", "branching="),
        ("[[3,5],[2,9]", "character 1 is never closed"),
        ("[[3,5],\n[2,9)]", "line 2, character 5 does not match"),
        ("[3,5]]", "closes nothing"),
        ("[[3,5],[]]", "no children"),
        ([[3, 5], []], "node 2 has no children"),
        ("[[3,,5],[2,9]]", "missing at character 5"),
        ("[[3,nan],[2,9]]", "not a number"),
        ([1, math.nan], "not a number"),
        ([1, True], "not a number"),
        ("[1,000, 2]", "not a number"),
        ("[3 - 9]", "not a number"),
        ("[1e999]", "not a number"),
        ("[__import__('os')]", "not a number"),
        ("[3,5;2,9]", "mixed"),
        ("A=4 (B=3)", "both a value and children"),
        ("A\n    B: 1\n  C: 2", "line 3"),
        ("[max(3,5),min(2,9)]", "whose turn it is at the root"),
        ("", "empty"),
        pytest.param("[" * 5000, "100 levels", id="deep text"),
        pytest.param(nested(101), "100 levels", id="deep lists"),
        pytest.param([0] * 100_000, "100,000 nodes", id="wide"),
        pytest.param(" " * 2_000_001, "2 MB", id="long"),
    ],
)
def test_a_bad_tree_is_refused_with_its_cause(typed, cause):
    with pytest.raises(gt.InputError, match=cause):
        gt.NumberTree(typed)


def test_the_deepest_tree_allowed_works_everywhere():
    tree = gt.NumberTree(str(nested(100)))
    assert gt.solve(tree).plies == 100
    assert len(gt.trace(gt.alphabeta, tree).visited) == 101
    assert gt.draw(tree).height > 100


@settings(max_examples=60, deadline=None)
@given(nested_lists, sides)
def test_a_trees_text_reads_back(lists, root):
    tree = gt.NumberTree(lists, root=root)
    assert gt.NumberTree(str(tree), root=root) == tree
    assert tree.to_list() == lists


@settings(max_examples=300, deadline=None)
@given(st.text("[](){},;:= \n\t-.019AXOx/|∞#'%", max_size=25))
def test_any_text_is_read_or_refused_and_never_crashes(text):
    for game in (gt.NumberTree, gt.TicTacToe, gt.FourInARow):
        try:
            position = game(text)
        except gt.InputError as error:
            assert "\n" not in str(error)
        else:
            assert position.is_over() != bool(position.moves())


@pytest.mark.parametrize(
    "typed",
    [
        "X.O/.X./...",
        "x_o_x____",
        "X . O\n. X .\n. . .",
        "X |   | O\n---+---+---\n  | X |  \n---+---+---\n  |   |  ",
        "+---+---+---+\n| X |   | O |\n+---+---+---+\n|   | X |   |\n+---+---+---+\n| | | |\n",
        "x,b,o,b,x,b,b,b,b",
        "X,,O\n,X,\n,,",
        "X\t\tO\n\tX\t\n\t\t",
        "X2O/4X6/789",
        "×-○ -×- ---",
        "X-O\r\n-X-\r\n---\r\n",
        "X O\n X \n   ",
        "Ｘ.ㅇ/.Ｘ./…",
        "X.0/.X./...",
        [["X", "", "O"], ["", "X", ""], ["", "", None]],
    ],
)
def test_one_board_in_many_spellings(typed):
    assert gt.TicTacToe(typed).squares == "X.O.X...."


def test_o_may_begin():
    board = gt.TicTacToe(".../.O./...")
    assert board.max_to_move and not board.play(1).max_to_move
    assert gt.TicTacToe("X../.O./...", first="O") == board.play(1)


@pytest.mark.parametrize(
    ("game", "typed", "cause"),
    [
        (gt.TicTacToe, "XXX/OOO/...", "Both"),
        (gt.TicTacToe, "XXX/X../...", "X has moved too often"),
        (gt.TicTacToe, "XO./...", "6 squares, not 9"),
        (gt.TicTacToe, "OOO/XX./XX.", "after O had won"),
        (gt.TicTacToe, "X0O/000/000", "square 2"),
        (gt.FourInARow, "3301", "count from 1"),
        (gt.FourInARow, "1111111", "Move 7: Column 1 is full"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(game, typed, cause):
    with pytest.raises(gt.InputError, match=cause):
        game(typed)


@pytest.mark.parametrize("typed", ["4, 4, 5, 3", "4 4 5 3\n", "４４５３", "4-4-5-3", [4, 4, 5, 3]])
def test_columns(typed):
    assert gt.FourInARow(typed).history == "4453"


@pytest.mark.parametrize("position", [gt.NumberTree("[1,2]"), gt.TicTacToe(), gt.FourInARow()])
def test_illegal_moves_are_refused_and_positions_cannot_change(position):
    for move in (0, -1, 10, 1.0, True, "1", None):
        with pytest.raises(gt.InputError):
            position.play(move)
    with pytest.raises(AttributeError):
        position.max_to_move = False
    assert len({position.play(1), position.play(1), position.play(2)}) == 2


@pytest.mark.parametrize(
    ("game", "typed", "cause"),
    [
        (gt.NumberTree, "[10³, 2]", "not a number"),
        (gt.TicTacToe, "X.O./X./...", "rows have 4, 2, 3"),
        (gt.FourInARow, [12], "no column “12”"),
        (gt.FourInARow, "4, 12", "Move 2"),
    ],
)
def test_a_slip_is_not_read_as_another_position(game, typed, cause):
    with pytest.raises(gt.InputError, match=cause):
        game(typed)


def test_a_position_made_from_a_position_is_the_same():
    o_began = gt.TicTacToe(first="O")
    boards = [gt.TicTacToe(), o_began, o_began.play(1), o_began.play(1).play(2)]
    for position in (*boards, gt.FourInARow("4453")):
        assert type(position)(position) == position


def test_a_tree_with_any_keys_reads_back_from_its_text():
    tree = gt.NumberTree({1: [3, 5], "the right": [2, -9]})
    assert gt.NumberTree(str(tree)).to_list() == SMALL


@pytest.mark.parametrize(
    "pasted",
    [
        "R: P, Q\nP: 4, 7\nQ: 2, 8",
        {"R": ["P", "Q"], "P": [4, 7], "Q": [2, 8]},
        "digraph { R -> P; R -> Q; P -> 4; P -> 7; Q -> 2; Q -> 8 }",
        "graph TD\n  R --> P\n  R --> Q",
        '{"type": "MAX", "children": [{"value": 4}, {"value": 7}]}',
        '{"value": 0, "children": [{"value": 4}, {"value": 7}]}',
        {"value": 0, "children": [{"value": 0, "children": [{"value": 4}, {"value": 7}]}]},
        {"value": 0, "left": {"value": 0, "left": 4, "right": 7}, "right": 2},
        "[MAX [MIN [4] [7]] [MIN [2] [8]]]",
        "[MAX [4 7] [2 8]]",
        "[R [P [4] [7]] [Q [2] [8]]]",
        "[4 [4 [4] [7]] [2 [2] [8]]]",
        "[.4 [.4 4 7 ] [.2 2 8 ] ]",
        "\\Tree [.R [.P 4 7 ] [.Q 2 8 ] ]",
        "4(4(4,7), 2(2,8))",
        ["MAX", ["MIN", 4, 7], ["MIN", 2, 8]],
    ],
)
def test_another_notation_is_refused_with_one_that_is_read(pasted):
    with pytest.raises(gt.InputError, match=re.escape("[[4,7],[2,8]]")):
        gt.NumberTree(pasted)


@pytest.mark.parametrize(
    ("pasted", "value"),
    [
        ("MIN1(MAX1(4,7), MAX2(2,8))", 7),
        ("MinNode(MaxNode(4,7), MaxNode(2,8))", 7),
        ("Minsu(Maxine(4,7), B(2,8))", 4),
        ("max(max(3,5), min(2,9))", 5),
        ("min(min([1,6], 7), 8)", 6),
        ("[max(4,7), max(2,8)]", 7),
        ({"R": [{"P": [4, 7]}, {"Q": [2, 8]}]}, 4),
        ('{"min": [{"max": [4, 7]}, {"max": [2, 8]}]}', 7),
        ("[P [4 7] Q [2 8]]", 4),
        ("[7 [1 [2]]]", 7),
        ("[[.4 .7] [.2 .8]]", 0.4),
    ],
)
def test_what_a_pasted_tree_is_worth(pasted, value):
    tree = gt.NumberTree(pasted)
    assert gt.minimax(tree) == gt.alphabeta(tree) == gt.alphabeta_shallow(tree) == value
    assert eval(f"gt.{tree!r}") == tree


@pytest.mark.parametrize("kind", [str, list])
def test_three_players_scores_are_read_as_a_level_with_a_note(kind):
    with pytest.warns(UserWarning, match="one more level"):
        tree = gt.NumberTree(kind([[(1, 2, 6), (4, 2, 3)], [(6, 1, 2), (7, 4, 1)]]))
    assert gt.minimax(tree) == 6
