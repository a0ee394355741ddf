import re
from xml.etree import ElementTree

import pytest

import gametree as gt
from gametree.drawing.results import result_picture
from gametree.language import using_language

EMPTY = gt.TicTacToe()


def texts(axes):
    return [text.get_text() for text in axes.texts[::2]]


def test_the_heat_maps_hold_the_exact_figures():
    wins, _, perfect = gt.charts.first_moves().figure.axes
    assert [texts(wins)[index] for index in (0, 1, 4)] == [
        "60.7%\n17/28",
        "53.6%\n15/28",
        "69.3%\n97/140",
    ]
    assert texts(perfect) == ["Draw"] * 9


def test_a_heat_map_takes_the_view_of_the_side_to_move():
    perfect = gt.charts.first_moves(EMPTY.play(1)).figure.axes[2]
    assert texts(perfect) == ["X", *["Loss"] * 3, "Draw", *["Loss"] * 4]


def test_the_band_holds_about_95_in_100_estimates():
    board = gt.TicTacToe("XO./.X./...")
    [band] = gt.charts.convergence(board, 9, playouts=100).figure.axes[0].collections
    low, high = sorted({y for x, y in band.get_paths()[0].vertices if x == 100})
    rates = [gt.flat_monte_carlo(board, 600, seed).wins[9] / 100 for seed in range(100)]
    assert 88 <= sum(low <= rate <= high for rate in rates) < 100


def test_improved_playouts_lose_less_at_each_budget():
    chart = gt.charts.strength(rounds=[20, 5], games=200)
    counts = re.findall(r"(\d+): (\d+) → (\d+)", chart.description)
    assert [budget for budget, _, _ in counts] == ["5", "20"]
    assert all(int(improved) < int(plain) for _, plain, improved in counts)
    plotted = chart.figure.axes[0].containers[0].lines[0].get_ydata()
    assert list(plotted) == [int(plain) / 200 for _, plain, _ in counts]


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: gt.charts.first_moves(gt.FourInARow()), "for tic-tac-toe"),
        (lambda: gt.charts.first_moves(gt.TicTacToe("XXX/OO./...")), "already over"),
        (lambda: gt.charts.convergence(EMPTY), "one to three"),
        (lambda: gt.charts.convergence(EMPTY, 10), "no square"),
        (lambda: gt.charts.convergence(EMPTY, 5, playouts=0), "playouts"),
        (lambda: gt.charts.strength(rounds=[]), "list of 1 to 12"),
        (lambda: gt.charts.strength(rounds=[0]), "at least 1"),
        (lambda: gt.charts.strength(rounds=[100_000]), "fewer"),
    ],
)
def test_bad_input(attempt, cause):
    with pytest.raises(gt.InputError, match=cause):
        attempt()


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_results_picture_keeps_a_name_as_text(language):
    with using_language(language):
        named = gt.player("random", name="<b>&")
        results = [gt.match(named, "random", games=1), gt.try_strategy([]), gt.mcts(EMPTY, 3)]
        drawn = [ElementTree.fromstring(result_picture(result).svg) for result in results]
    assert "<b>&" in "".join(drawn[0].itertext())
