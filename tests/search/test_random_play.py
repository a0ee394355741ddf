import math
from fractions import Fraction

import pytest

import gametree as gt
from gametree.engines.solver import Solver
from gametree.search import random_play
from gametree.search.random_play import RandomPlay
from tests.trees import best_moves

EXACT = RandomPlay()
EMPTY = gt.TicTacToe()


def top_moves(position):
    """What flat Monte Carlo would choose after endless playouts."""
    rates = {move: chances.win_rate for move, chances in EXACT.by_move(position).items()}
    return [move for move, rate in rates.items() if rate == max(rates.values())]


def test_published_figures():
    assert EXACT.for_max(EMPTY) == (Fraction(737, 1260), Fraction(8, 63), Fraction(121, 420))
    wins = {square: chances.win for square, chances in EXACT.by_move(EMPTY).items()}
    assert wins[5] == Fraction(97, 140)
    assert {wins[square] for square in (1, 3, 7, 9)} == {Fraction(17, 28)}
    assert {wins[square] for square in (2, 4, 6, 8)} == {Fraction(15, 28)}


@pytest.mark.parametrize("board", [EMPTY, EMPTY.play(5), EMPTY.play(1), EMPTY.play(2)])
def test_sampled_games_agree_within_three_standard_errors(board):
    played = gt.match("random", "random", board, games=4000, seed=1).as_first
    exact = EXACT.for_max(board) if board.max_to_move else EXACT.for_max(board).for_opponent()
    for count, chance in zip(played, exact, strict=True):
        assert abs(count / 2000 - chance) < 3 * math.sqrt(chance * (1 - chance) / 2000)


def test_flat_monte_carlo_closes_in_on_the_exact_rates():
    estimate = gt.flat_monte_carlo(EMPTY.play(1), 8000, seed=1)
    for square, chances in EXACT.by_move(EMPTY.play(1)).items():
        assert abs(estimate.wins[square] / 1000 - chances.win_rate) < 3 * 0.5 / math.sqrt(1000)


def test_endless_playouts_mislead_in_70_positions():
    level, unfinished, solver = {EMPTY}, [], Solver()
    while level := {board for board in level if not board.is_over()}:
        unfinished += level
        level = {board.play(move) for board in level for move in board.moves()}
    misled = [b for b in unfinished if not set(top_moves(b)) & set(best_moves(solver, b))]
    assert (len(misled), len(unfinished)) == (70, 4520)
    assert gt.TicTacToe("X.O/.../...") in misled


def test_a_large_game_is_refused(monkeypatch):
    monkeypatch.setattr(random_play, "MOST_POSITIONS", 100)
    with pytest.raises(gt.InputError, match="too many"):
        RandomPlay().for_max(gt.FourInARow())
