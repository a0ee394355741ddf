"""A game of one's own with dice in it, and a tree with estimates at its inner nodes."""

from dataclasses import dataclass
from fractions import Fraction

import pytest

import gametree as gt
from gametree.search import ALPHA_BETAS
from gametree.tracing.narration import Narrator


@dataclass(frozen=True)
class Bet:
    """MAX keeps 4 points, or rolls: a six in six pays 25, and anything else 1."""

    stage: str = "start"
    max_to_move = True

    def moves(self):
        return {"start": ["keep", "roll"], "roll": ["other", "six"]}.get(self.stage, [])

    def odds(self):
        return {"six": 1 / 6, "other": 5 / 6} if self.stage == "roll" else {}

    def play(self, move):
        return type(self)(move)

    def is_over(self):
        return not self.moves()

    def score(self):
        return {"keep": 4, "six": 25, "other": 1}[self.stage]

    def __str__(self):
        return self.stage


def test_expectimax_takes_the_average():
    assert gt.expectimax(Bet()) == gt.expectimax(Bet(), depth=2) == Fraction(25 + 5, 6)
    trace = gt.trace(gt.expectimax, Bet())
    told = " ".join(map(Narrator(trace).sentence, trace.steps))
    assert trace.leaves == [("keep",), ("roll", "other"), ("roll", "six")] and not trace.pruned
    assert told.count("The value is 5. The best move is roll.") == 1
    assert trace.move == "roll" and "5/6 × 1 + 1/6 × 25 = 5" in told


def test_its_pictures_and_its_stepper_show_the_chance():
    for picture in (gt.draw(Bet(), depth=2), gt.draw(gt.trace(gt.expectimax, Bet()))):
        assert '<circle class="gt-shape gt-chance"' in picture.svg
        assert picture.svg.index(">5/6<") < picture.svg.index(">1/6<")
    [search] = gt.step_through(gt.expectimax, Bet()).data["scene"]["searches"]
    assert ("other 5/6", "six 1/6") in search["tree"]["names"]


@pytest.mark.parametrize("tool", [gt.minimax, *ALPHA_BETAS, gt.best_move, gt.solve, gt.mcts])
def test_the_other_searches_refuse_it(tool):
    with pytest.raises(gt.InputError, match=r"has odds\(\).*gt\.expectimax"):
        tool(Bet())


@pytest.mark.parametrize(
    "odds", [{"six": 0.5}, {"six": 0.5, "other": 0.6}, {"six": 2, "other": -1}, [0.5, 0.5], 0.5]
)
def test_odds_that_are_none_are_refused(odds):
    class Crooked(Bet):
        def odds(self):
            return odds

    with pytest.raises(gt.InputError, match=r"odds\(\) in Crooked gave"):
        gt.expectimax(Crooked("roll"))


@pytest.mark.parametrize("name", ["coin", "Ran", "roll2", "동전", "weather"])
def test_chance_by_another_name_is_not_taken_for_min(name):
    tree = gt.NumberTree(f"max({name}(3,9), {name}(2,4))")
    assert gt.minimax(tree) == 3
    for search in (gt.expectimax, lambda tree: gt.trace(gt.expectimax, tree)):
        with pytest.raises(gt.InputError, match=r"chance\(3, 9\)"):
            search(tree)


def test_a_search_that_stops_at_a_node_takes_its_estimate():
    tree = gt.NumberTree("A(B=2(7,5), C=4(1,9))")
    for search in (gt.minimax, *ALPHA_BETAS, gt.expectimax):
        assert (search(tree, depth=1), search(tree, depth=2), search(tree)) == (4, 5, 5)
    assert (gt.best_move(tree, depth=1), gt.best_move(tree)) == (2, 1)
    assert "B≈2" in gt.draw(tree).svg
    with pytest.raises(gt.InputError, match="no estimate"):
        gt.minimax(tree, depth=0)


@pytest.mark.parametrize(
    "text", ["A=1(B=-2.5(7,5),C(1,9))", "max(min=2(7,5),max=∞(1,9))", "max(chance=3(1,5),D=2)"]
)
def test_estimates_survive_being_written_out_and_edited(text):
    tree = gt.NumberTree(text)
    assert gt.NumberTree(str(tree)) == tree == tree.with_leaves(lambda leaf: leaf)
    assert tree.play(1).estimate() in (-2.5, 2, 3)
    assert gt.NumberTree("B=2(7,5)") != gt.NumberTree("B=3(7,5)")


@dataclass(frozen=True)
class Pits:
    sown: tuple = ()

    @property
    def max_to_move(self):
        return len(self.sown) % 2 == 0

    def moves(self):
        return [1, 2, 3, 4, 5, 6]

    def play(self, move):
        return Pits((*self.sown, move))

    def is_over(self):
        return False

    def score(self):
        return 0

    def rows(self):
        return "    4  4  4  4  4  4  ", " 0                   0", "    4  4  4  4  4  4  "


def test_a_tree_of_wide_boards_is_folded():
    picture = gt.draw(Pits(), depth=2)
    assert picture.width < 1_500 and picture.svg.count(">6 moves<") == 6
    assert "moves<" not in gt.draw(gt.TicTacToe(), depth=2).svg
