"""What the teacher's notes of lessons 1 and 5 say about their own seeded runs."""

import gametree as gt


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
