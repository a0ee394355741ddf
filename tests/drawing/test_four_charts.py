"""Lesson 6's charts, and what its text says of its positions."""

import math

import pytest

import gametree as gt
from gametree.widgets.weights import advice


def test_the_first_bar_is_the_textbooks_alpha_beta():
    position = gt.FourInARow("4453")
    bars = [bar.get_width() for bar in gt.charts.speed_ups(position, 4).figure.axes[0].patches]
    assert bars[0] == len(gt.trace(gt.alphabeta, position, depth=4).visited)
    assert bars[-1] == gt.analyse(position, 4).nodes < bars[0]


def test_each_search_of_the_time_chart_ends_when_it_sees_the_result():
    lines = gt.charts.depth_time(gt.FourInARow("4444466122236625")).figure.axes[0].lines
    assert [len(line.get_xdata()) for line in lines] == [5, 7, 7]


def test_the_horizon_hides_a_loss_until_depth_6():
    position = gt.FourInARow("4444466122236625")
    values = [gt.alphabeta(position, depth=depth) for depth in range(1, 7)]
    assert min(values[:5]) >= 0 and values[5] == -math.inf
    _, estimates, losses = gt.charts.horizon(position).figure.axes[0].lines
    assert list(estimates.get_ydata()) == values[:5]
    assert list(losses.get_xdata()) == [6, 7, 8]


def test_no_deviation_escapes_the_computer():
    def always_loses(position):
        after = [position.play(move) for move in position.moves()]
        replies = [p if p.is_over() else p.play(gt.best_move(p)) for p in after]
        return all(p.score() == 1 if p.is_over() else always_loses(p) for p in replies)

    assert always_loses(gt.FourInARow("43423244332"))


def test_three_sets_of_weights_choose_three_columns():
    weights = gt.LineWeights(), gt.LineWeights.post(), gt.LineWeights(1, 1, 1)
    assert len({advice(gt.FourInARow("42344372"), w, 4)["move"] for w in weights}) == 3


@pytest.mark.parametrize("chart", ["depth_time", "speed_ups", "horizon"])
def test_other_games_are_refused(chart):
    with pytest.raises(gt.InputError, match="four in a row"):
        getattr(gt.charts, chart)(gt.TicTacToe())
