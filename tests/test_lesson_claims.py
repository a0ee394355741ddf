"""What the teacher's notes of the lessons say about their own positions and seeded runs."""

import pytest

import gametree as gt
from gametree.charts import chart


def test_four_rules_win_twenty_games_and_five_never_lose():
    four = ["win", "block", "centre", "corner"]
    assert gt.match(four, "random", games=20, seed=1).total.wins == 20
    assert gt.try_strategy(four).as_second.losses
    assert gt.try_strategy("win, block, stop a fork, centre, corner").never_loses


def test_exploration_decides_the_tricky_position():
    tricky = gt.TicTacToe("X.O/.../...")
    assert [gt.mcts(tricky, seed=1, exploration=c).move for c in (0, 2**0.5, 4)] == [2, 7, 5]


def test_the_two_forks_are_visited_most():
    visits = gt.mcts(gt.TicTacToe("XO./.X./..O"), 100, seed=19).visits
    assert set(sorted(visits, key=visits.get)[-2:]) == {4, 7}


def test_improved_playouts_are_clearly_better_only_at_30_rounds(monkeypatch):
    monkeypatch.setattr(chart, "find_spec", lambda _: None)  # for its figures, as in a page
    with pytest.raises(chart.NotDrawnError) as undrawn:
        gt.charts.strength(rounds=[10, 30], games=300)
    assert undrawn.value.table.rows == [
        (10, "84% (80% – 88%)", "78% (73% – 83%)"),
        (30, "80% (75% – 84%)", "66% (61% – 71%)"),
    ]


def test_the_sixth_round_has_no_tie():
    wins = sorted(gt.mcts(gt.TicTacToe("XO./.X./..O"), 5, seed=19).wins.values())
    assert wins[-1] == 1 > wins[-2]


def test_only_one_square_wins_the_ending_though_each_has_a_won_game():
    ending = gt.TicTacToe("OX./O.X/XO.")
    assert {move: gt.minimax(ending.play(move)) for move in ending.moves()} == {3: 1, 5: 0, 9: 0}
    assert [gt.count_tree(ending.play(move)).max_wins for move in ending.moves()] == [2, 1, 1]
    assert gt.count_tree(ending).nodes == 16


def test_the_rematch_and_the_open_three():
    tree = gt.NumberTree("[[[99,4],[2,6]],[[8,12],[3,10]],[[7,5],[50,9]]]")
    assert [gt.minimax(tree.play(move)) for move in tree.moves()] == [6, 10, 7]
    board = gt.FourInARow("4455")
    assert [move for move in board.moves() if gt.minimax(board.play(move), depth=2) > 999] == [3, 6]
