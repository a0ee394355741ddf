import itertools
import math
import random
import zlib

import pytest

import gametree as gt
from gametree import FourInARow, InputError, LineWeights, analyse
from gametree.engines.four import alphabeta as fast
from gametree.engines.four.report import Score
from gametree.engines.solver import Solver
from gametree.language import using_language
from gametree.search import textbook
from gametree.search.limits import Budget, OutOfBudget, horizon, run_within

SWITCHES = ("centre_first", "table", "deepening", "threats")
ALL_OFF = dict.fromkeys(SWITCHES, False)
SETTINGS = [
    dict(zip(SWITCHES, on, strict=True)) for on in itertools.product((False, True), repeat=4)
]


def noise(position):
    """An evaluation with no sense and no symmetry, so that no shortcut can lean on either."""
    return zlib.crc32(repr(position.bitboards).encode()) % 41 / 4 - 5


def random_position(rng):
    position = FourInARow()
    for _ in range(rng.randrange(30)):
        after = position.play(rng.choice(position.moves()))
        position = position if after.is_over() else after
    return position


@pytest.mark.parametrize(
    "evaluate", [None, LineWeights.post(), LineWeights(0.1, 0.7, -3.3, 1.5), noise]
)
def test_every_setting_gives_the_textbook_value_and_true_bounds(evaluate, quiet_positions):
    rng = random.Random(5)
    for position in quiet_positions(16, 0, 41) + [random_position(rng) for _ in range(8)]:
        depth = rng.randint(1, 5)
        value = gt.alphabeta(position, depth, evaluate)
        reached = analyse(position, depth, evaluate=evaluate).depth  # less if the end is in sight
        truth = {c: gt.alphabeta(position.play(c), reached - 1, evaluate) for c in position.moves()}
        for switches in SETTINGS:
            report = analyse(position, depth, evaluate=evaluate, **switches)
            assert report.value == value == truth[report.move] == report.scores[report.move].value
            assert list(report.scores) == position.moves()
            for column, score in report.scores.items():
                assert score.least <= truth[column] <= score.most, (position, depth, switches)


def test_deeper_searches_agree_even_when_the_tables_overflow(quiet_positions, monkeypatch):
    monkeypatch.setattr(fast, "MOST_ENTRIES", 50)
    for position in quiet_positions(10, 2, 20):
        plain = analyse(position, 7, **ALL_OFF | {"centre_first": True})
        assert analyse(position, 7).value == plain.value


def test_with_everything_off_it_enters_the_textbooks_nodes(quiet_positions):
    for position in quiet_positions(12, 0, 30):
        budget = Budget()
        if (
            abs(run_within(budget, textbook.alphabeta, position, *horizon(position, 4, None)))
            < math.inf
        ):
            assert analyse(position, 4, **ALL_OFF).nodes == budget.used + 1


def test_each_speed_up_saves_nodes():
    nodes = [
        analyse(FourInARow("4453"), 7, **ALL_OFF | dict.fromkeys(SWITCHES[:count], True)).nodes
        for count in range(5)
    ]
    assert all(more > fewer for more, fewer in itertools.pairwise(nodes))


def test_the_quickest_win_and_the_slowest_loss(quiet_positions):
    results = set()
    for position in quiet_positions(40, 30, 36):
        solver = Solver()
        best, options = solver.solve(position), solver.solve_moves(position)
        results.add(best.value * (1 if position.max_to_move else -1))
        for switches in ({}, ALL_OFF):
            report = analyse(position, 42, **switches)
            chosen = options[report.move]
            assert (chosen.value, chosen.plies) == (best.value, best.plies)
            assert report.plies == (best.plies if best.value else None)
    assert results == {-1, 0, 1}


def test_a_node_limit_is_kept_and_gives_the_last_finished_depth():
    position = FourInARow("4453")
    report = analyse(position, nodes=5000)
    assert 5000 < report.nodes < 5100
    assert report.scores == analyse(position, report.depth).scores
    assert analyse(position, report.depth + 1).nodes > 5000
    assert analyse(position, depth=3, nodes=5000).depth == 3


def test_the_shortest_limits_still_take_a_win():
    for limit in ({"seconds": 1e-9}, {"nodes": 1}):
        assert analyse(FourInARow("121212"), **limit).move == 1
        assert analyse(FourInARow(), **limit).depth == 1


def test_a_depth_that_is_out_of_reach_is_refused(monkeypatch):
    monkeypatch.setattr("gametree.engines.four.analysis.MOST_FAST_NODES", 2000)
    with pytest.raises(OutOfBudget, match="depth 30"):
        analyse(FourInARow(), 30)
    with pytest.raises(OutOfBudget, match="depth 9"):
        analyse(FourInARow(), 9, nodes=100, deepening=False)


def test_an_evaluation_sees_real_unfinished_positions():
    seen = []
    analyse(FourInARow("12121"), 4, evaluate=lambda position: seen.append(position) or 0, **ALL_OFF)
    assert seen
    assert all(p == FourInARow(p.history) and not p.is_over() for p in seen)


def test_a_subclass_of_line_weights_keeps_its_own_scoring():
    class Contrary(LineWeights):
        def __call__(self, position):
            return -super().__call__(position)

    assert analyse(FourInARow(), 1, evaluate=Contrary()).value == -3


def test_a_bound_never_reads_as_a_value():
    scores = [Score(-3, -3), Score(-math.inf, 3), Score(5, math.inf), Score(-math.inf, math.inf)]
    assert [str(score) for score in scores] == ["−3", "≤3", "≥5", "?"]
    assert [score.value for score in scores] == [-3, None, None, None]


def test_the_report_reads_in_both_languages():
    report = analyse(FourInARow("4455"), 5)
    with using_language("en"):
        assert "column 3" in repr(report) and "● can force a win" in repr(report)
    with using_language("ko"):
        assert "3열" in repr(report) and "●가" in repr(report)


@pytest.mark.parametrize(
    "arguments",
    [
        {"position": gt.TicTacToe()},
        {"position": "4453"},
        {"position": FourInARow("1212121")},
        {"depth": 0},
        {"depth": 2.5},
        {"seconds": 0},
        {"seconds": "1"},
        {"nodes": 0},
        {"deepening": False},
        {"evaluate": 3},
        {"evaluate": LineWeights},
        {"evaluate": lambda position: None},
    ],
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(InputError):
        analyse(**{"position": FourInARow()} | arguments)
