import json
import math
from dataclasses import replace
from itertools import permutations, product

import pytest

import gametree as gt
from gametree import InputError, NumberTree, TicTacToe, alphabeta, solve, trace
from gametree.course.questions.marking import judge, pose, scheme_for
from gametree.course.questions.mistakes import MONTE_CARLO_MISTAKES
from gametree.course.questions.pruning import CONVENTIONS
from gametree.course.questions.question import KINDS, Question
from gametree.course.questions.scheme import read_entry
from gametree.course.questions.tree_question import tree_data
from gametree.drawing.trace_figure import looks_by_step, trace_film
from gametree.language import say
from tests.questions import asking, lesson_question, right_answer
from tests.scripted_class import mistaken_answers

POST = "[[[3,5],[6,9]],[[1,2],[0,-1]]]"
POST_CUTS = {"cut:1.2.2": "1", "cut:2.2": "1"}


def pruning(tree, convention="alphabeta", window=False, root=None):
    return asking("prune", tree=NumberTree(tree, root), convention=convention, window=window)


def best_move(tree):
    return KINDS["best_move"]("test.best", tree_data(NumberTree(tree)))


def post_answer(e, f, c):
    values = {"": "5", "1": "5", "1.1": "5", "1.2": e, "2": c, "2.1": f}
    return POST_CUTS | {f"value:{path}": text for path, text in values.items()}


@pytest.mark.parametrize(
    ("convention", "written", "mistake"),
    [
        ("alphabeta", ("≥6", "2", "≤2"), None),  # as the stepper shows
        ("alphabeta", ("5", "5", "5"), None),  # as the worksheet's procedure returns
        ("alphabeta", (">=5", "<=5", "5 이하"), None),
        ("alphabeta_soft", ("6", "2", "2"), None),
        ("alphabeta", ("6", "2", "2"), "bound_as_exact"),
        ("alphabeta", ("≤6", "2", "≥2"), "bound_reversed"),
    ],
)
def test_each_way_of_writing_the_posts_tree(convention, written, mistake):
    marks = judge(pruning(POST, convention), post_answer(*written))
    assert (marks.right, marks.mistake) == (mistake is None, mistake)


def test_cutting_every_leaf_of_a_subtree_is_cutting_it():
    answer = post_answer("≥6", "2", "≤2") | {"cut:2.2": "", "cut:2.2.1": "1", "cut:2.2.2": "1"}
    assert judge(pruning(POST), answer).right


def test_the_cuts_count():
    question, values = pruning("[[3,5],[2,9]]"), {"value:": "3", "value:1": "3", "value:2": "≤2"}
    assert judge(question, values | {"cut:2.2": "1"}).points == 5
    nothing = judge(question, values)
    assert (nothing.right, nothing.parts) == (False, {"cuts": 0, "values": 2})
    assert "C is at most 2, but MAX can already get 3 at A" in nothing.sentence
    everything = judge(question, values | {"cut:1": "1", "cut:2": "1"})
    assert not everything.right and everything.parts["cuts"] <= 0.5
    assert everything.sentence.startswith("Do not cut B")


def test_a_cut_is_explained_by_the_node_that_causes_it():
    near, deep = scheme_for(pruning("[11,[[8,[5,1],[9,2]]]]"))["solution"][:2]
    assert "at most 5, but MAX can already get 8 at C" in near
    assert "at most 9, but MAX can already get 11 at A" in deep


def test_only_the_first_wrong_step_is_told():
    marks = judge(pruning(POST), post_answer("≥6", "1", "≤7"))
    assert marks.mistake is None
    assert "Look again at F" in marks.sentence and "C" not in marks.sentence


def test_the_other_rule_for_ties_is_named_as_a_convention():
    values = {"value:": "3", "value:1": "3", "value:2": "3"}
    assert judge(pruning("[[3,5],[3,9]]"), values).mistake == "tie_rule"
    strict = pruning("[[3,5],[3,9]]", "alphabeta_strict")
    assert judge(strict, values).right
    assert judge(strict, values | {"cut:2.2": "1"}).mistake == "tie_rule"


@pytest.mark.parametrize("typed", ["−∞", "-inf", " - ∞", "－ｉｎｆ", "-Infinity", ""])
def test_minus_infinity_however_it_is_typed(typed):
    question = pruning("[[3,5],[2,9]]", window=True)
    assert judge(question, right_answer(question) | {"alpha:1": typed, "alpha:2": "３"}).right
    assert not judge(question, right_answer(question) | {"alpha:2": typed}).right


@pytest.mark.parametrize("typed", ["3", "3.0", "３", " +3 ", 3, 3.0])
def test_a_number_however_it_is_typed(typed):
    assert judge(asking("back_up", tree=NumberTree("[3,1]")), {"value:": typed}).right


@pytest.mark.parametrize("convention", CONVENTIONS)
@pytest.mark.parametrize("root", ["max", "min"])
@pytest.mark.parametrize(
    "tree",
    [
        "[[[[10,inf],[5]],[[-10]]],[[[7,5],[-inf]],[[-7,-5]]]]",
        "[[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]]",
        "[inf,[1,2],3]",
        "[-inf,-inf]",
        "[4,[0.2,[0.9,4]],[4,4]]",
    ],
)
def test_a_teachers_own_tree(tree, root, convention):
    position = NumberTree(tree, root)
    for question in (pruning(tree, convention, True, root), asking("back_up", tree=position)):
        stored = json.loads(json.dumps(question.to_json(), allow_nan=False))
        json.dumps(scheme_for(question), allow_nan=False)
        assert judge(Question.from_json(stored), right_answer(question)).right
        assert not any(judge(question, a).right for a in mistaken_answers(question).values())


def test_a_bound_is_not_a_tie():
    question = best_move("[[1,1],[5,3],[4,3,2]]")
    assert judge(question, {"move": "2", "value": "3"}).right
    assert judge(question, {"move": "3", "value": "3"}).mistake == "bound_as_exact"


def test_a_true_tie_accepts_either_move():
    question = best_move("[[3,5],[3,9]]")
    assert all(judge(question, {"move": move, "value": "3"}).right for move in "12")


def test_values_are_neither_rounded_nor_started_at_zero():
    assert right_answer(best_move("[0.2,0.9]")) == {"move": "2", "value": "0.9"}
    assert right_answer(best_move("[[-70,-5],[-3,-2]]")) == {"move": "2", "value": "−3"}


def test_against_the_centre_only_corners_are_right():
    question = lesson_question("strategy.reply")
    assert [n for n in range(1, 10) if judge(question, {"move": n}).right] == [1, 3, 7, 9]


@pytest.mark.parametrize("id", ["strategy.block", "strategy.fork"])
def test_a_move_is_right_if_it_keeps_the_solved_value(id):
    for variant in range(10):
        question = lesson_question(id, variant)
        board = question.position
        assert solve(board).value == (id == "strategy.fork")
        for move in board.moves():
            keeps = solve(board.play(move)).value == solve(board).value
            assert judge(question, {"move": move}).right == keeps


@pytest.mark.parametrize(("columns", "move"), [("121212", "1"), ("12121", "1")])
def test_winning_and_blocking_in_four_in_a_row(columns, move):
    question = KINDS["best_move"]("test.four", {"columns": columns})
    assert [m for m in "1234567" if judge(question, {"move": m}).right] == [move]


def test_every_order_that_reads_fewest_leaves_is_right():
    question = lesson_question("alpha_beta.order")
    rows, orders = question.data["tree"], list(permutations((1, 2, 3)))

    def reads(top, *below):
        count, alpha = 0, -math.inf
        for move in top:
            row = [rows[move - 1][leaf - 1] for leaf in below[move - 1]]
            count += next((n for n, leaf in enumerate(row, 1) if leaf <= alpha), 3)
            alpha = max(alpha, min(row))
        return count

    for choice in product(orders, repeat=4):
        fields = zip(("order:", "order:1", "order:2", "order:3"), choice, strict=True)
        answer = {name: ",".join(map(str, order)) for name, order in fields}
        assert judge(question, answer).right == (reads(*choice) == 5)


def test_drawing_a_tree():
    question = KINDS["draw"]("test.draw", {"board": "XOX/OXO/...", "back_up": True})
    boards = ["7", "8", "9", "8.7", "8.9", "8.7.9", "8.9.7"]
    answer = {f"board:{path}": "1" for path in boards} | {f"value:{p}": "1" for p in ["", *boards]}
    assert judge(question, answer).right
    assert "X can also play square 9" in judge(question, answer | {"board:9": ""}).sentence
    played_on = {f"board:{path}": "1" for path in ("7.8", "7.9", "9.7", "9.8")}
    assert judge(question, answer | played_on).mistake == "past_win"
    assert "no children" in judge(question, answer | {"board:7.8": "1"}).sentence


def test_a_round_worked_by_hand():
    counts = {"": [2, 6], "1": [1, 2], "2": [3, 4], "1.1": [1, 1]}
    counts |= {"2.1": [0, 1], "2.2": [1, 2], "2.2.1": [1, 1]}
    question = KINDS["round"]("test.round", {"counts": counts, "result": 1})
    answer = {"ucb:1": "1.83", "ucb:2": "1.69", "stop": "B", "size": "8", "final": "C"}
    answer |= {"wins:new": "0", "visits:new": "1", "wins:1": "2", "visits:1": "3", "visits:": "7"}
    assert judge(question, answer).right
    assert judge(question, answer | {"wins:new": "1", "wins:": "3"}).mistake == "one_view"
    assert judge(question, answer | {"ucb:1": "1.37", "ucb:2": "1.37"}).mistake == "log_ten"
    assert judge(question, answer | {"ucb:1": ".5", "ucb:2": ".75"}).mistake == "no_exploration"
    assert judge(question, answer | {"stop": "D"}).mistake == "unvisited_zero"
    assert judge(question, answer | {"size": "11"}).mistake == "playout_added"
    assert judge(question, answer | {"final": "B"}).mistake == "final_by_ucb"
    assert "C is not on this round's path" in judge(question, answer | {"visits:2": "5"}).sentence


@pytest.mark.parametrize("variant", range(20))
def test_two_rounds_expose_every_monte_carlo_mistake(variant):
    named = set()
    for id in ("monte_carlo.round", "monte_carlo.round2"):
        question = lesson_question(id, variant)
        for key, answer in mistaken_answers(question).items():
            assert judge(question, answer).mistake == key
            named.add(key)
    assert named == set(MONTE_CARLO_MISTAKES)


def test_the_worksheets_tree():
    question = lesson_question("minimax.worksheet")
    working = scheme_for(question)["solution"]
    assert {"D = min(10, 12) = 10", "G = min(14, 11) = 11", "C = max(10, 11) = 11"} < set(working)
    assert right_answer(question)["value:"] == "11"
    assert len(trace(alphabeta, question.tree.root).leaves) == 8


def test_free_text_is_left_to_the_teacher():
    question = lesson_question("strategy.mine")
    written, blank = judge(question, {"text": "Centre first."}), judge(question, {"text": " "})
    assert (written.right, written.points, written.out_of) == (None, None, 3)
    assert (blank.sentence, blank.points) == (scheme_for(question)["blank"], 0)


@pytest.mark.parametrize("junk", [None, [], "x", {"value:": None}, {"value:": ["3"]}, {"a": {}}])
def test_an_answer_that_is_no_answer_earns_nothing(junk):
    marks = judge(pruning(POST, window=True), junk)
    assert (marks.sentence, marks.points) == (say("exercises.blank"), 0)


def test_a_question_with_damaged_data_is_refused():
    ids = ["alpha_beta.prune1", "alpha_beta.order", "minimax.board", "monte_carlo.round"]
    for question in map(lesson_question, [*ids, "strategy.fork"]):
        key = next(iter(question.data))
        for junk in (None, "../x", [], {"9": 1}, -1):
            for job in (pose, scheme_for):
                with pytest.raises(InputError):
                    job(replace(question, data=question.data | {key: junk}))


def test_too_large_a_question_is_refused():
    with pytest.raises(InputError, match="64 nodes"):
        pose(asking("back_up", tree=NumberTree([1] * 128, branching=2)))
    with pytest.raises(InputError):
        scheme_for(KINDS["draw"]("test.t", {"board": str(TicTacToe()), "back_up": False}))


@pytest.mark.parametrize(
    ("spellings", "meant"),
    [
        (("3.0", "３", "+3", " 3 ", "=3", "3e0", "\u200b3"), ("", 3)),
        (("<=3", "≦ 3", "3이하"), ("≤", 3)),
        (("=>3", "3 이상"), ("≥", 3)),
        (("−∞", "-INF", "- inf", "float('-inf')"), ("", -float("inf"))),
        (("2½",), ("", 2.5)),
        (("nan",), ("", "nan")),
    ],
)
def test_a_box_is_read_however_it_is_spelt(spellings, meant):
    assert {read_entry(typed) for typed in spellings} == {meant}


def test_a_slip_that_is_carried_upward_correctly_costs_once():
    question = asking("back_up", tree=POST)  # D = 5, E = 9, B = 5; F = 2, G = 0, C = 0; A = 5
    slipped = right_answer(question) | {"value:1.1": "3"}
    carried = slipped | {"value:1": "3", "value:": "3"}
    assert judge(question, carried).points == judge(question, slipped).points == 3.5
    assert "D is a MAX node" in judge(question, carried).sentence
    assert judge(question, carried | {"value:": "4"}).points == 2.5
    assert judge(question, dict.fromkeys(slipped, "7")).points == 0

    question = pruning("[[3,5],[2,9]]", window=True)
    slipped = right_answer(question) | {"value:1": "5"}
    carried = slipped | {"value:": "5", "alpha:2": "5"}
    assert judge(question, carried).points == judge(question, slipped).points < 7


@pytest.mark.parametrize("variant", range(10))
def test_a_blank_is_never_a_misunderstanding(variant):
    for id in ("monte_carlo.round2", "alpha_beta.prune3", "minimax.back_up", "game_trees.draw"):
        question = lesson_question(id, variant)
        for field, text in right_answer(question).items():
            assert judge(question, {field: text}).mistake is None, (id, field)


def test_an_order_that_is_left_as_it_is_earns_nobody_anything():
    as_it_is = dict.fromkeys(("order:", "order:1", "order:2", "order:3"), "1,2,3")
    questions = (lesson_question("alpha_beta.order", variant) for variant in range(60))
    assert {judge(question, as_it_is).points for question in questions} == {0}


def test_alpha_and_beta_copied_from_our_own_picture():
    question = asking("prune", level=3)
    trace = gt.trace(gt.alphabeta, question.tree.root)
    film = trace_film(trace)
    list(looks_by_step(trace, film))

    def copied(side):
        notes = {
            f"{name}:{'.'.join(map(str, path))}": note[2:].split("→")[side]
            for path, look in film.looks.items()
            for name, note in (("alpha", look.upper), ("beta", look.lower))
            if path and note
        }
        return judge(question, scheme_for(question)["answer"] | notes)

    assert copied(0).right and copied(-1).mistake == "final_window"
    assert "as received →" in gt.draw(trace).svg
