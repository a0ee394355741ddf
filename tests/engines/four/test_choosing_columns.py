"""`best_move`, `solve` and each move's outcome, on four in a row and beside the other games."""

from dataclasses import dataclass

import pytest

import gametree as gt
from gametree import FourInARow
from gametree.engines.engine import Outcome
from gametree.engines.moves import engine_for
from gametree.engines.solver import Solver
from gametree.search.limits import OutOfBudget


def move_outcomes(position):
    return engine_for(position).outcomes(position)


@pytest.mark.parametrize("depth", [*range(1, 13), 42, None])
def test_the_search_does_not_run_past_a_win(depth):
    assert gt.best_move(FourInARow("121212"), depth) == 1


@pytest.mark.parametrize("depth", range(2, 7))
@pytest.mark.parametrize("evaluate", [None, gt.LineWeights.post(), lambda position: 0])
def test_a_threat_is_blocked_at_odd_and_even_depths(depth, evaluate):
    assert gt.best_move(FourInARow("12121"), depth, evaluate=evaluate) == 1


@pytest.mark.parametrize("limit", [{}, {"depth": 12}, {"seconds": 30}])
def test_a_lost_position_is_still_defended(limit, quiet_positions):
    choices = 0
    for position in quiet_positions(40, 30, 34, seed=3):
        options = Solver().solve_moves(position)
        if {end.value for end in options.values()} == {-1 if position.max_to_move else 1}:
            lengths = {end.plies for end in options.values()}
            assert options[gt.best_move(position, **limit)].plies == max(lengths)
            choices += len(lengths) > 1
    assert choices >= 3


def test_without_a_limit_an_unsolved_position_gets_the_engines_move(monkeypatch):
    monkeypatch.setattr("gametree.engines.four.engine.QUICK_NODES", 100)
    monkeypatch.setattr("gametree.engines.four.engine.QUICK_SEARCH", 3000)
    position = FourInARow("445333221")
    assert gt.best_move(position) == gt.analyse(position, nodes=3000).move


def test_a_depth_or_an_evaluation_is_not_overruled_by_the_book():
    assert gt.best_move(FourInARow(), 1, evaluate=gt.LineWeights(one=-1)) in (1, 7)


def test_late_outcomes_are_exact(quiet_positions):
    for position in quiet_positions(15, 32, 41):
        truth = Solver().solve_moves(position)
        assert move_outcomes(position) == {
            move: Outcome(end.value, True, end.plies) for move, end in truth.items()
        }


def test_early_outcomes_are_the_books_and_later_ones_estimates():
    assert [end.value for end in move_outcomes(FourInARow()).values()] == [-1, -1, 0, 1, 0, -1, -1]
    later = FourInARow("44444411")
    assert move_outcomes(later)[7] == Outcome(gt.analyse(later.play(7), 7).value, False)
    outcomes = move_outcomes(FourInARow("12121"))
    assert outcomes.pop(1).exact
    assert set(outcomes.values()) == {Outcome(1, True, 2)}
    assert move_outcomes(FourInARow("121212"))[1] == Outcome(1, True, 1)
    assert move_outcomes(FourInARow("1212121")) == {}


def test_outcomes_in_small_games_are_exact():
    assert move_outcomes(gt.TicTacToe("XOX/XOO/OX.")) == {9: Outcome(0, True, 1)}
    outcomes = move_outcomes(gt.NumberTree("[[1,1],[5,3],[4,3,2]]"))
    assert [outcome.value for outcome in outcomes.values()] == [1, 3, 2]


@dataclass(frozen=True)
class Words:
    """A game too large to solve: the players spell a word of forty letters."""

    word: str = ""

    @property
    def max_to_move(self):
        return len(self.word) % 2 == 0

    def moves(self):
        return [] if self.is_over() else ["a", "b"]

    def play(self, move):
        return Words(self.word + move)

    def is_over(self):
        return len(self.word) == 40

    def score(self):
        return 1


def test_a_large_game_of_ones_own_gets_estimates_and_no_solution(monkeypatch):
    monkeypatch.setattr("gametree.engines.engine.QUICK_NODES", 500)
    assert move_outcomes(Words()) == dict.fromkeys("ab", Outcome(0, False))
    with pytest.raises(OutOfBudget, match="500"):
        gt.solve(Words(), nodes=500)


class Endless(Words):
    def play(self, move):
        return Endless("" if self.word else move)


def test_an_endless_game_gets_estimates(monkeypatch):
    monkeypatch.setattr("gametree.engines.engine.QUICK_NODES", 500)
    assert move_outcomes(Endless()) == dict.fromkeys("ab", Outcome(0, False))


@pytest.mark.parametrize("nodes", [0, -1, 1.5, "many", True])
def test_a_budget_must_be_a_whole_number(nodes):
    with pytest.raises(gt.InputError, match="nodes"):
        gt.solve(FourInARow("121212"), nodes=nodes)


@pytest.mark.parametrize(
    ("columns", "value", "plies"), [("", 1, 41), ("4", 1, 40), ("3", 0, 41), ("1", -1, 39)]
)
def test_the_opening_is_solved_without_a_search(columns, value, plies, monkeypatch):
    """Allis's and Allen's results: the centre wins, its neighbours draw, and the edge loses."""
    monkeypatch.delattr("gametree.engines.four.solver.FourSolver.solve")
    solved = gt.solve(FourInARow(columns))
    assert (solved.value, solved.plies) == (value, plies)
    assert gt.player("perfect")(FourInARow(columns)) == solved.move
