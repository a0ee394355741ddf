"""The figures that lessons 3, 4 and 6 and their sheets quote."""

from collections import Counter

import gametree as gt
from gametree.course.lessons import find_recipe


def test_the_openings_at_each_depth():
    boards = [gt.TicTacToe().play(square) for square in (1, 2, 5)]
    values = [[gt.minimax(board, depth=depth) for board in boards] for depth in range(4)]
    assert values == [[3, 2, 4], [-1, -2, 1], [1, 1, 3], [-1, -1, 1]]


def test_the_second_of_four_cuts_is_at_m():
    tree = gt.NumberTree(find_recipe("minimax.worksheet").keys["tree"])
    cuts = [step for step in gt.trace(gt.alphabeta, tree).steps if step.kind == "cut"]
    assert len(cuts) == 4 and (cuts[1].path, cuts[1].window[0]) == ((2, 1, 1), 11)


def test_the_pair_of_functions_first_cuts_at_step_26():
    trace = gt.trace(gt.alphabeta_shallow, gt.FourInARow("4453"), depth=2)
    cuts = [number for number, step in enumerate(trace.steps, 1) if step.kind == "cut"]
    assert (cuts[0], len(cuts), trace.move, trace.value, len(trace.leaves)) == (26, 5, 3, -9, 31)


def test_the_lines_counted_on_the_sheet():
    def net_lines(columns):
        scores = Counter(score for _, score in gt.LineWeights().lines(gt.FourInARow(columns)))
        return [scores[weight] - scores[-weight] for weight in (1, 4, 10)]

    assert net_lines("171") == [5 - 3, 1, 0]
    assert [net_lines(f"4453{column}") for column in "456"] == [[7, 0, 0], [-1, 2, 0], [-3, -1, 1]]
