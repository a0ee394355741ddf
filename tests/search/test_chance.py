"""Trees with chance nodes: reading them, their value, and the tools that take or refuse them."""

import json
import random
from fractions import Fraction

import pytest

import gametree as gt
from gametree.cli import main
from gametree.course.questions.marking import judge, scheme_for
from gametree.language import using_language
from gametree.search import ALPHA_BETAS
from gametree.tracing.narration import Narrator
from tests.questions import asking

UNEVEN = "max(chance(3, 9), chance(1/4: 4, 3/4: 8))"


def random_tree(rng, levels):
    """Its text, and its value as an exact sum."""
    if levels == 0 or rng.random() < 0.15:
        leaf = rng.randint(-20, 20)
        return str(leaf), Fraction(leaf)
    texts, values = zip(
        *(random_tree(rng, levels - 1) for _ in range(rng.randint(1, 3))), strict=True
    )
    side = rng.choice(["max", "min", "chance", "weighted"])
    if side == "weighted":
        weights = [rng.randint(0, 5) + (n == 0) for n in range(len(texts))]
        inside = (f"{w}/{sum(weights)}: {text}" for w, text in zip(weights, texts, strict=True))
        total = sum(w * value for w, value in zip(weights, values, strict=True))
        return f"chance({', '.join(inside)})", total / sum(weights)
    value = {"max": max(values), "min": min(values), "chance": sum(values) / len(values)}[side]
    return f"{side}({', '.join(texts)})", value


def test_expectimax_equals_an_exact_sum_and_every_step_can_be_told():
    rng = random.Random(15)
    for number in range(300):
        text, value = random_tree(rng, 4)
        tree = gt.NumberTree(text)
        assert gt.expectimax(tree) == float(value)
        assert gt.expectimax(eval(f"gt.{tree!r}")) == float(value)
        trace = gt.trace(gt.expectimax, tree)
        assert trace.is_sound and trace.known[()].number == value and not trace.pruned
        with using_language(("en", "ko")[number % 2]):
            assert all(map(Narrator(trace).sentence, trace.steps))


@pytest.mark.parametrize(
    "typed",
    [
        UNEVEN,
        "max(chance(3 9) chance(0.25: 4, .75: 8))",
        "MAX(Chance1(50%: 3, 50%: 9), Chance2(¼: 4, 3 / 4: 8))",
        "[확률(3, 9), 확률(1/4：4, 3/4：8)]",
        "(max (chance 3 9) (chance 4 8 8 8))",
        "max\n  chance: 3, 9\n  chance\n    1/4: 4\n    3/4: 8",
        "max\n  chance: 3, 9\n  chance\n    1/4: min\n      4\n      5\n    3/4: 8",
        {"max": [{"chance": [3, 9]}, {"chance": {0.25: 4, "3/4": {"min": [8, 9]}}}]},
    ],
)
def test_one_tree_in_many_spellings(typed):
    trace = gt.trace(gt.expectimax, gt.NumberTree(typed))
    assert (trace.value, trace.move, trace.known[(1,)].number) == (7, 2, 6)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("max(1, chance(-1/2: 4, 3/2: 8))", "node 2 has negative odds"),
        ("max(1, chance(1/4: 4, 8))", "Only some children of the chance node at node 2"),
        ("chance(0.33: 1, 0.33: 2, 0.33: 3)", "at the root add up to 0.99"),
        ("max(1/2: 4, 1/2: 8)", "no chance node"),
        ("1/2: 4", "no chance node"),
        ("chance(1/0: 4)", "not a number"),
        ("chance(1: 1: 4)", "not a number"),
        ("chance(1, min(2, inf))", "node 2-2 is infinite"),
        ("max(avg(3, 9), 5)", "looks like a chance node"),
    ],
)
def test_bad_odds_are_refused_with_their_node(typed, cause):
    with pytest.raises(gt.InputError, match=cause):
        gt.NumberTree(typed)


def test_chance_takes_nobodys_turn_and_a_note_says_so():
    with pytest.warns(UserWarning, match="taken to alternate"):
        assert gt.expectimax(gt.NumberTree("[chance([1, 5], [3, 7])]")) == 2


def test_the_published_tree_and_the_other_games():
    assert gt.expectimax(gt.NumberTree("max(chance(3,12,9),chance(2,4,6),chance(15,6,0))")) == 8
    assert gt.expectimax(gt.NumberTree("[[3,12,9],[2,4,6],[15,6,0]]")) == 3
    assert gt.expectimax(gt.TicTacToe(), depth=2) == 1
    assert gt.expectimax(gt.NumberTree(UNEVEN), depth=1, evaluate=lambda p: len(p.odds())) == 2


@pytest.mark.parametrize(
    "tool",
    [
        *ALPHA_BETAS,
        *(gt.minimax, gt.best_move, gt.solve, gt.mcts, gt.flat_monte_carlo, gt.path_game),
        lambda tree: gt.step_through(gt.alphabeta, tree),
    ],
)
def test_what_knows_only_two_players_names_the_search_that_takes_chance(tool):
    with pytest.raises(gt.InputError, match=r"gt\.expectimax"):
        tool(gt.NumberTree("max(9, min(1, chance(3, 9)))"))  # alpha-beta would never reach it


def test_show_takes_chance_by_itself(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["show", "max(chance(3,9), chance(4,6))", "--json"])
    shown = json.loads(capsys.readouterr().out)
    assert (shown["search"], shown["value"], shown["best_move"]) == ("expectimax", 6, 1)


def test_pictures_have_circles_and_odds_and_the_sum_is_told():
    trace = gt.trace(gt.expectimax, gt.NumberTree(UNEVEN))
    picture = gt.draw(trace)
    assert picture.svg.count("<ellipse") == 2 and ">3/4<" in picture.svg
    assert "circle" in picture.to_graphviz().source and "3/4" in picture.to_graphviz().source
    told = " ".join(map(Narrator(trace).sentence, trace.steps))
    assert "C is worth its average: 1/4 × 4 + 3/4 × 8 = 7." in told


def test_the_editor_keeps_sides_and_odds():
    stepper = gt.step_through(gt.expectimax, gt.NumberTree(UNEVEN))
    settings = stepper.data["scene"]["settings"]
    moved = stepper.on_scene(settings, {"action": "left", "path": [2, 2]})["settings"]["text"]
    assert moved == "max(chance(3,9),chance(3/4:8,1/4:4))"
    assert "chance(1/4:" in stepper.on_scene(settings, {"action": "random"})["settings"]["text"]


def values(*numbers):
    return dict(zip(("value:1", "value:2", "value:"), map(str, numbers), strict=True))


@pytest.mark.parametrize(
    ("answer", "points", "mistake"),
    [
        (values("7/3", 7, 7), 4, None),
        (values(2.33, 7, 7), 4, None),
        (values(1, 4, 4), 0, "min_for_chance"),
        (values(2.33, 6, 6), 2.5, "ignores_odds"),
        (values(2.33, 5, 5), 2.5, None),  # one slip, carried upward
    ],
)
def test_backing_up_with_chance(answer, points, mistake):
    marks = judge(asking("back_up", tree="max(chance(1,2,4), chance(1/4:4, 3/4:8))"), answer)
    assert (marks.points, marks.mistake) == (points, mistake)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_each_students_own_tree_shows_the_usual_mistakes(level):
    for seed in range(20):
        question = asking("back_up", seed, chance=True, level=level)
        scheme = scheme_for(question)
        assert judge(question, scheme["answer"]).right
        assert {"min_for_chance", "ignores_odds"} <= {each["key"] for each in scheme["mistakes"]}


@pytest.mark.parametrize("kind", ["prune", "best_move", "order"])
def test_other_kinds_refuse_it(kind):
    with pytest.raises(gt.InputError, match="back_up"):
        asking(kind, tree=UNEVEN)
