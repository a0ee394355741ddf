"""What the teacher's notes of lessons 1 and 5 say about their own seeded runs."""

import pytest

import gametree as gt
from gametree.drawing.charts import chart


def test_four_rules_win_twenty_games_and_five_never_lose():
    four = ["win", "block", "centre", "corner"]
    assert gt.match(four, "random", games=20, seed=1).total.wins == 20
    assert gt.try_strategy(four).as_second.losses
    assert gt.try_strategy("win, block, stop a fork, centre, corner").never_loses


def test_exploration_decides_the_tricky_position():
    tricky = gt.TicTacToe("X.O/.../...")
    assert [gt.mcts(tricky, seed=1, exploration=c).move for c in (0, 2**0.5, 4)] == [2, 7, 5]


def test_the_two_forks_are_visited_most():
    visits = gt.mcts(gt.TicTacToe("XO./.X./..O"), 100, seed=1).visits
    assert set(sorted(visits, key=visits.get)[-2:]) == {4, 7}


def test_improved_playouts_are_clearly_better_only_at_30_rounds(monkeypatch):
    monkeypatch.setattr(chart, "find_spec", lambda _: None)  # for its figures, as in a page
    with pytest.raises(chart.NotDrawnError) as undrawn:
        gt.charts.strength(rounds=[10, 30], games=300)
    assert undrawn.value.table.rows == [
        (10, "84% (80% – 88%)", "78% (73% – 83%)"),
        (30, "80% (75% – 84%)", "66% (61% – 71%)"),
    ]
