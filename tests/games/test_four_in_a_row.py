import random
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from gametree import FourInARow, InputError
from gametree.games.four_in_a_row.bits import BOARD, LINES, bit, has_four, winning_cells
from gametree.search.playouts import sensible_moves

DRAWN = "547125662261271266215743771576315353334444"


def random_games(count, seed=1):
    rng = random.Random(seed)
    for _ in range(count):
        position = FourInARow()
        while not position.is_over():
            position = position.play(rng.choice(position.moves()))
            yield position


def test_published_counts_of_positions_and_sequences():
    level, positions, sequences = Counter([FourInARow()]), [], []
    for _ in range(8):
        before, level = level, Counter()
        for position, ways in before.items():
            for move in position.moves():
                level[position.play(move)] += ways
        positions.append(len(level))
        sequences.append(level.total())
    assert positions == [7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275]
    assert sequences == [7, 49, 343, 2_401, 16_807, 117_649, 823_536, 5_673_234]


def test_a_game_is_won_exactly_when_one_of_the_69_lines_is_full():
    assert len(set(LINES)) == 69
    for position in random_games(40):
        lines = {"".join(position.cell(*cell) for cell in line) for line in LINES}
        winner = ("XXXX" in lines) - ("OOOO" in lines)
        assert position.is_over() == (winner != 0 or len(position.history) == 42)
        assert bool(position.winning_line()) == (winner != 0)
        if position.is_over():
            assert position.score() == winner


def test_a_line_at_the_edge_wins_and_ends_the_game():
    won = FourInARow("7171717")
    assert (won.is_over(), won.score(), won.moves()) == (True, 1, [])
    assert won.winning_line() == ((7, 1), (7, 2), (7, 3), (7, 4))
    with pytest.raises(InputError, match="over"):
        FourInARow("71717171")


def test_a_full_board_is_a_draw():
    full = FourInARow(DRAWN)
    assert (full.is_over(), full.score(), full.moves()) == (True, 0, [])


def test_refused_moves_keep_the_turn():
    position = FourInARow("111111")
    for move in (1, 0, 8, -1, True, 2.0, "2", None):
        with pytest.raises(InputError):
            position.play(move)
    assert position.max_to_move
    assert position.play(2).cell(2, 1) == "X"
    assert position.play(2).history == "1111112"


@pytest.mark.parametrize("cell", [(0, 1), (8, 1), (1, 0), (1, 7), (True, True), (1.0, 1), ([], 1)])
def test_no_such_cell(cell):
    with pytest.raises(InputError):
        FourInARow().cell(*cell)


def test_transpositions_are_equal_and_mirrors_are_symmetries():
    assert len({FourInARow("1234"), FourInARow("3214"), FourInARow("3, 4, 1, 2")}) == 1
    assert FourInARow("12") != FourInARow("21")
    assert FourInARow("4453").symmetries() == [FourInARow("4453"), FourInARow("4435")]


def test_winning_cells_are_those_that_complete_a_line():
    cells = [bit(column, row) for column in range(1, 8) for row in range(1, 7)]
    assert sum(cells) == BOARD
    for position in random_games(60):
        free = BOARD - sum(position.bitboards)
        for stones in () if position.is_over() else position.bitboards:
            expected = sum(cell for cell in cells if has_four(stones | cell))
            assert winning_cells(stones) & free == expected & free


@cache
def chance(position, improved):
    """The exact mean score of a playout, from the rules alone."""
    if position.is_over():
        return Fraction(position.score())
    moves = sensible_moves(position) if improved else position.moves()
    return sum(chance(position.play(move), improved) for move in moves) / len(moves)


@pytest.mark.parametrize("improved", [False, True])
def test_playouts_average_to_the_exact_expectation(improved):
    rng = random.Random(1)
    late = [p for p in random_games(150) if len(p.history) in (31, 32) and not p.is_over()]
    assert len(late) >= 10
    for position in [*late[:10], FourInARow(DRAWN[:30])]:
        mean = sum(position.playout(rng, improved) for _ in range(2000)) / 2000
        assert mean == pytest.approx(float(chance(position, improved)), abs=0.08)


def test_a_playout_from_a_finished_game_is_its_score():
    for moves, score in (("7171717", 1), ("17171727", -1), (DRAWN, 0)):
        assert FourInARow(moves).playout(random.Random(0)) == score
