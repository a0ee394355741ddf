import dataclasses
import pickle
import random

import pytest

import gametree as gt
from gametree import FourInARow, InputError, LineWeights


def by_counting(position, one, two, three, bottom):
    total = 0
    for column in range(1, 8):
        for row in range(1, 7):
            for across, up in ((1, 0), (0, 1), (1, 1), (1, -1)):
                if column + 3 * across <= 7 and 1 <= row + 3 * up <= 6:
                    line = [position.cell(column + i * across, row + i * up) for i in range(4)]
                    x, o = line.count("X"), line.count("O")
                    worth = [0, one, two, three, 0]
                    score = 0 if x and o else worth[x] - worth[o]
                    total += score * (bottom if row == 1 and up == 0 else 1)
    return total


def test_one_stone_scores_the_lines_through_it():
    assert [LineWeights()(FourInARow(c)) for c in "1234567"] == [3, 4, 5, 7, 5, 4, 3]
    assert LineWeights.post()(FourInARow("4")) == 11  # four of the seven lie on the bottom row


@pytest.mark.parametrize("weights", [(1, 4, 256, 2), (0.1, 0.7, -3.3, 1.5), (0, 1 / 3, 1e9, 0)])
def test_the_score_is_the_sum_over_the_lines(weights):
    rng, evaluate = random.Random(2), LineWeights(*weights)
    for _ in range(5):
        position = FourInARow()
        while not position.is_over():
            position = position.play(rng.choice(position.moves()))
            expected = pytest.approx(by_counting(position, *weights), abs=1e-6)
            lines = evaluate.lines(position)
            assert evaluate(position) == expected
            assert sum(line.score for line in lines) == expected
            assert len({line.cells for line in lines}) == 69


def test_it_is_the_usual_estimate_for_four_in_a_row():
    position = FourInARow("4453")
    assert gt.minimax(position, depth=0) == LineWeights()(position) != 0


def test_weights_are_a_frozen_value_that_can_go_to_another_process():
    post = LineWeights.post()
    post(FourInARow("44"))
    assert pickle.loads(pickle.dumps(post)) == post == LineWeights(1, 4, 256, 2)
    assert eval(repr(post)) == post
    with pytest.raises(dataclasses.FrozenInstanceError):
        post.one = 2


@pytest.mark.parametrize("weight", ["4", None, True, float("nan"), float("inf"), 10**400, 1j])
def test_a_weight_must_be_an_ordinary_number(weight):
    with pytest.raises(InputError, match="two"):
        LineWeights(two=weight)


def test_other_games_are_refused():
    with pytest.raises(InputError, match="FourInARow"):
        gt.alphabeta(gt.TicTacToe(), depth=1, evaluate=LineWeights())
