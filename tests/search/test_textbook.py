import math
import random
from dataclasses import dataclass

import pytest
from hypothesis import given, settings

import gametree as gt
from gametree.engines.solver import Solver
from gametree.search import SEARCHES
from gametree.search.counting import count_levels
from gametree.search.nested_lists import leaves_read, ordered, random_tree
from tests.trees import best_moves, nested_lists, sides, true_value

every_search = pytest.mark.parametrize("search", SEARCHES.values(), ids=SEARCHES)


@settings(max_examples=150, deadline=None)
@given(nested_lists, sides)
def test_every_search_gives_the_true_value(lists, root):
    tree, truth = gt.NumberTree(lists, root=root), true_value(lists, root == "max")
    assert [search(tree) for search in SEARCHES.values()] == [truth] * 6
    assert gt.solve(tree).value == truth
    for move in (gt.best_move(tree), gt.best_move(tree, depth=50), gt.best_move(tree, seconds=5)):
        assert true_value(lists[move - 1], root != "max") == truth


@pytest.mark.parametrize(
    ("tree", "value", "move"),
    [
        ("[[1,1],[5,3],[4,3,2]]", 3, 2),  # a pruned bound is no tie
        ("[[-70,-5],[-3,-2]]", -3, 2),  # the best value does not start at 0
        ("[-inf,-inf]", -math.inf, 1),  # a move is still returned
        ("[0.2,0.9]", 0.9, 2),  # nothing is rounded
    ],
)
def test_known_faults(tree, value, move):
    tree = gt.NumberTree(tree)
    assert {search(tree) for search in SEARCHES.values()} == {value}
    assert gt.best_move(tree) == gt.trace(gt.alphabeta, tree).move == move


def test_a_full_board_is_a_draw():
    board = gt.TicTacToe("XOX/XOO/OX.")
    assert (gt.minimax(board), gt.best_move(board), gt.solve(board).plies) == (0, 9, 1)


def test_tic_tac_toe_counts():
    count = gt.count_tree(gt.TicTacToe())
    assert (count.nodes, count.games, count.positions) == (549_946, 255_168, 5_478)
    assert (count.max_wins, count.min_wins, count.draws) == (131_184, 77_904, 46_080)
    assert count.up_to_symmetry == 765


def test_openings_and_replies():
    empty, solver = gt.TicTacToe(), Solver()
    assert best_moves(solver, empty) == list(range(1, 10))
    assert best_moves(solver, empty.play(5)) == [1, 3, 7, 9]
    assert best_moves(solver, empty.play(1)) == [5]


@every_search
def test_nilssons_values_two_moves_deep(search):
    after = [gt.TicTacToe().play(square) for square in (1, 2, 5)]
    assert [search(board, depth=1, evaluate=gt.open_lines) for board in after] == [-1, -2, 1]


@every_search
def test_a_finished_game_outranks_any_estimate(search):
    assert search(gt.TicTacToe("XX./OO./..."), depth=1, evaluate=lambda _: 10**30) == math.inf
    assert search(gt.TicTacToe("XX./OO./X.."), depth=1, evaluate=lambda _: -1e300) == -math.inf


def test_a_win_is_taken_over_an_infinite_estimate():
    assert gt.best_move(gt.TicTacToe("OO./.../XX."), depth=1, evaluate=lambda _: math.inf) == 9


def test_the_quickest_win_and_the_slowest_loss():
    def plies(board):
        """Signed for the side to move, and larger for a quick win or a slow loss."""
        if board.is_over():
            return -100 if board.score() else 0
        best = max(-plies(board.play(move)) for move in board.moves())
        return best - (best > 0) + (best < 0)

    boards = [board for level in count_levels(gt.TicTacToe(), 6)[4:] for board in level]
    for board in random.Random(1).sample([b for b in boards if not b.is_over()], 150):
        best = max(-plies(board.play(move)) for move in board.moves())
        for move in (gt.best_move(board), gt.best_move(board, depth=9)):
            assert -plies(board.play(move)) == best
        if best:
            assert gt.solve(board).plies == 101 - abs(best)


@pytest.mark.parametrize(("branching", "depth"), [(2, 5), (3, 4), (4, 3)])
def test_the_best_order_meets_knuth_and_moores_formula(branching, depth):
    tree = ordered(random_tree([branching] * depth, random.Random(2)), best_first=True)
    assert (
        len(leaves_read(tree)) == branching ** math.ceil(depth / 2) + branching ** (depth // 2) - 1
    )


@dataclass(frozen=True)
class Nim:
    stones: int
    max_to_move: bool = True

    def moves(self):
        return [take for take in (1, 2) if take <= self.stones]

    def play(self, take):
        return Nim(self.stones - take, not self.max_to_move)

    def is_over(self):
        return self.stones == 0

    def score(self):
        return -1 if self.max_to_move else 1


def test_any_class_with_the_five_parts_is_a_game():
    for stones in range(1, 8):
        value = -1 if stones % 3 == 0 else 1
        assert gt.alphabeta(Nim(stones)) == gt.solve(Nim(stones)).value == value
        assert gt.trace(gt.alphabeta_shallow, Nim(stones)).value == value
    assert gt.best_move(Nim(5), depth=5) == 2
    assert "Nim(stones=4" in gt.draw(gt.trace(gt.minimax, Nim(4))).svg


@every_search
def test_a_hopeless_search_says_how_to_limit_it(search):
    with pytest.raises(gt.InputError, match="depth="):
        search(gt.FourInARow())


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: gt.minimax("[[3,5]]"), "not a position"),
        (lambda: gt.minimax(gt.TicTacToe), "with brackets"),
        (lambda: gt.minimax(gt.TicTacToe(), depth=-1), "whole number"),
        (lambda: gt.minimax(gt.TicTacToe(), depth=1, evaluate=lambda _: None), "return a number"),
        (lambda: gt.minimax(gt.NumberTree("[[3,5]]"), depth=1), "only at its leaves"),
        (lambda: gt.best_move(gt.TicTacToe("XXX/OO./...")), "already over"),
        (lambda: gt.best_move(gt.TicTacToe(), seconds=0), "above 0"),
        (lambda: gt.solve(Nim(10_000)), "may never end"),
    ],
)
def test_bad_arguments(call, cause):
    with pytest.raises(gt.InputError, match=cause):
        call()


@pytest.mark.parametrize("search", [gt.minimax, gt.best_move])
@pytest.mark.parametrize(
    ("game", "evaluate", "cause"),
    [
        (gt.TicTacToe, 5, "must be a function"),
        (gt.FourInARow, gt.open_lines, "for tic-tac-toe"),
        (gt.FourInARow, gt.LineWeights, "brackets"),
    ],
)
def test_an_evaluation_that_does_not_fit_is_explained(search, game, evaluate, cause):
    with pytest.raises(gt.InputError, match=cause):
        search(game(), depth=2, evaluate=evaluate)
