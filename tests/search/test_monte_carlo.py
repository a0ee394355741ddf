import math
import random
from itertools import islice

import pytest

import gametree as gt
from gametree.engines.solver import Solver
from gametree.games import follow
from gametree.search import monte_carlo
from gametree.search.monte_carlo import SearchNode, most_visited, select, simulate, tree_rounds, ucb
from gametree.search.playouts import sensible_moves
from tests.trees import best_moves
from tests.worded_nim import Nim

BOTH = [gt.mcts, gt.flat_monte_carlo]


def nodes(node):
    yield node
    for child in node.children:
        yield from nodes(child)


@pytest.mark.parametrize("search", BOTH)
@pytest.mark.parametrize("improved", [False, True])
@pytest.mark.parametrize(
    ("board", "square"),
    [
        ("XX./.O./...", 3),  # missed by a search that maximises for X at O's nodes
        ("X.O/.X./...", 9),  # missed by a search that counts a draw as a loss
    ],
)
def test_known_faults(search, improved, board, square):
    for seed in range(3):
        assert search(gt.TicTacToe(board), 1000, seed, improved=improved).move == square


@pytest.mark.parametrize("x_to_move", [True, False])
def test_3000_rounds_keep_the_minimax_value(x_to_move):
    solver, rng, sample = Solver(), random.Random(1), set()
    while len(sample) < 100:
        board = gt.TicTacToe()
        for _ in range(rng.randrange(7)):
            board = board if board.is_over() else board.play(rng.choice(board.moves()))
        # Only positions in which it is possible to go wrong.
        if board.max_to_move == x_to_move and len(best_moves(solver, board)) < len(board.moves()):
            sample.add(board)
    kept = sum(gt.mcts(board, 3000, seed=1).move in best_moves(solver, board) for board in sample)
    assert kept >= 97


def test_ucb_by_hand():
    assert ucb(3, 4, 10) == pytest.approx(0.75 + 1.41421 * math.sqrt(2.302585 / 4), abs=1e-4)
    assert ucb(3, 4, 10, exploration=0) == 0.75


def test_selection_uses_the_parents_visits_and_the_final_move_ignores_ucb():
    root = SearchNode(Nim(5))
    often, seldom = root.add_child("<one>"), root.add_child("two")
    root.visits, often.wins, often.visits, seldom.wins, seldom.visits = 10, 6, 9, 0, 1
    assert select(root, math.sqrt(2)) is seldom
    assert select(root, 0) is often
    assert most_visited(root) is often


def test_counts_match_a_recount_of_the_rounds():
    start = gt.TicTacToe("X../.../...")
    root = SearchNode(start)
    rounds = list(islice(tree_rounds(root, random.Random(3), 1.4, False), 400))
    grown = list(nodes(root))
    assert len(grown) == 1 + sum(done.leaf is not done.selected for done in rounds)
    for done in rounds:
        assert (follow(start, [*done.leaf.path, *done.moves]).score() + 1) / 2 == done.share_for_max
    for node in grown:
        scores = [
            2 * r.share_for_max - 1 for r in rounds if r.leaf.path[: len(node.path)] == node.path
        ]
        win = -1 if node.position.max_to_move else 1
        assert node.visits == len(scores)
        assert node.wins == scores.count(win) + scores.count(0) / 2


@pytest.mark.parametrize("search", BOTH)
def test_a_seed_repeats_and_leaves_the_shared_generator_alone(search):
    state = random.getstate()
    once, again, other = (search(gt.TicTacToe(), 200, seed) for seed in (5, 5, 6))
    assert once == again != other
    assert sum(once.visits.values()) == 200
    assert random.getstate() == state


def test_flat_search_shares_its_rounds_evenly():
    assert set(gt.flat_monte_carlo(gt.TicTacToe(), 90, seed=1).visits.values()) == {10}
    assert len(gt.flat_monte_carlo(gt.TicTacToe(), 1, seed=1).visits) == 1


def test_other_games():
    assert gt.mcts(Nim(7), seed=1).move == "<one>"
    assert gt.mcts(Nim(8, max_to_move=False), seed=1, improved=True).move == "two"
    assert gt.mcts(gt.FourInARow("121212"), 300, seed=1).move == 1
    assert gt.mcts(gt.FourInARow("12121"), 100, seed=1, improved=True).move == 1
    assert gt.mcts(gt.NumberTree("[[2,90],[3,5]]"), seed=1).move == 2
    assert gt.mcts(gt.NumberTree("[[2,90],[3,5]]", root="min"), seed=1).move == 2


def test_a_games_own_playout_is_used():
    class Quick(Nim):
        def play(self, move):
            return Quick(self.left - 1, not self.max_to_move)

        def playout(self, rng, improved):
            return 1 if improved else -1

    assert set(gt.flat_monte_carlo(Quick(50), 4, improved=True).wins.values()) == {2}
    assert set(gt.flat_monte_carlo(Quick(50), 4).wins.values()) == {0}


@pytest.mark.parametrize(
    ("board", "squares"),
    [("XX./OO./...", [3]), ("XX./.O./...", [3]), ("X.X/.O./O.X", [2, 6]), ("XO./.../...", None)],
)
def test_an_improved_playout_wins_else_blocks_else_is_random(board, squares):
    board = gt.TicTacToe(board)
    assert sensible_moves(board) == (squares or board.moves())
    firsts = {simulate(board, random.Random(seed), True)[1][0] for seed in range(60)}
    assert firsts == set(squares or board.moves())


@pytest.mark.parametrize("search", BOTH)
@pytest.mark.parametrize(
    ("position", "options", "cause"),
    [
        (gt.TicTacToe(), {"rounds": 0}, "at least 1"),
        (gt.TicTacToe(), {"rounds": 2.5}, "whole number"),
        (gt.TicTacToe(), {"rounds": monte_carlo.MOST_ROUNDS + 1}, "at most"),
        (gt.TicTacToe(), {"seed": "a"}, "seed"),
        (gt.TicTacToe(), {"improved": "no"}, "True or False"),
        (gt.TicTacToe("XXX/OO./..."), {}, "already over"),
        ("X../.../...", {}, "not a position"),
        (Nim(10**6), {}, "may never end"),
    ],
)
def test_bad_input(search, position, options, cause):
    with pytest.raises(gt.InputError, match=cause):
        search(position, **options)


@pytest.mark.parametrize("exploration", [-1, math.nan, math.inf, "1"])
def test_bad_exploration(exploration):
    with pytest.raises(gt.InputError, match="exploration"):
        gt.mcts(gt.TicTacToe(), exploration=exploration)
