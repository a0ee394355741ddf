import json
import math
import re

import pytest

import gametree as gt
from gametree import InputError, TicTacToe, minimax, open_lines, solve, trace
from gametree.course.lessons import find_recipe
from gametree.course.questions.boards import board_in
from gametree.course.questions.marking import judge, pose, scheme_for
from gametree.course.questions.mistakes import MISTAKES, mistake_name
from gametree.course.questions.tree_question import NamedTree
from gametree.games import follow
from gametree.games.four_in_a_row.bits import LINES
from gametree.language import say, using_language
from gametree.search import alphabeta
from gametree.search.monte_carlo import ucb
from tests.questions import IDS, lesson_question, right_answer, with_texts
from tests.scripted_class import mistaken_answers


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("id", IDS)
def test_every_exercise_is_complete(id, language):
    with using_language(language):
        question = with_texts(json.loads(json.dumps(lesson_question(id).to_json())))
        assert question == lesson_question(id)
        scheme = scheme_for(question)
        for text in (find_recipe(id).title, pose(question)["prompt"], scheme["rubric"][0]["name"]):
            assert bool(re.search("[가-힣]", text)) == (language == "ko") or "α" in text
        assert scheme["solution"] and (scheme["hints"] or question.kind == "text")
        assert judge(question, right_answer(question)).right is not False
        for key, answer in mistaken_answers(question).items():
            marks = judge(question, answer)
            assert marks.mistake == key and marks.points < marks.out_of
        for drawn in (question.picture(), question.picture(right_answer(question))):
            assert (drawn is None) == (
                not question.data.keys() & {"tree", "board", "columns", "counts"}
            )


@pytest.mark.parametrize("id", [id for id in IDS if find_recipe(id).has_variants])
def test_another_variant_is_another_question(id):
    assert len({json.dumps(lesson_question(id, variant).data) for variant in range(8)}) >= 6


@pytest.mark.parametrize("key", MISTAKES)
def test_every_mistake_has_its_words(key):
    assert 0 < len(mistake_name(key)) < len(say(f"mistakes.{key}"))


def chosen(id):
    question = lesson_question(id)
    options = {option["value"]: option["label"] for option in pose(question)["options"]}
    return options[right_answer(question)["choice"]]


def test_the_right_choices_agree_with_the_package():
    empty = TicTacToe()
    assert {solve(empty.play(move)).value for move in empty.moves()} == {0}
    assert chosen("strategy.opening") == "All nine"
    board = board_in(lesson_question("minimax.open_lines").data)
    assert chosen("minimax.open_lines") == str(open_lines(board))
    assert chosen("four_in_a_row.lines") == str(sum((4, 1) in line for line in LINES))
    tree = NamedTree(lesson_question("alpha_beta.needed").data).root
    [skipped] = trace(alphabeta, tree).pruned
    assert chosen("alpha_beta.needed") == str(follow(tree, skipped).score())
    assert minimax(follow(NamedTree(lesson_question("alpha_beta.bound").data).root, (1, 1))) == 5
    e = follow(NamedTree(lesson_question("game_trees.terms").data).root, (1, 2))
    assert (e.name, e.is_over()) == ("E", True)
    assert chosen("game_trees.terms") == "E is a leaf, and its depth is 2"
    assert len(str(sum(2**depth for depth in range(101)))) == 31


def test_the_final_moves_options_say_what_is_so():
    labels = [
        option["label"] for option in pose(lesson_question("monte_carlo.final_move"))["options"]
    ]
    counts = [tuple(map(int, re.match(r"(\d+)/(\d+)", label).groups())) for label in labels]
    assert sum(visits for _, visits in counts) == 100
    measures = (lambda w, n: w / n, lambda w, n: n, lambda w, n: ucb(w, n, 100), lambda w, n: w - n)
    for own, measure in zip(counts, measures, strict=True):
        assert measure(*own) == max(measure(*other) for other in counts)
    assert "most visits" in chosen("monte_carlo.final_move")
    assert [round(196 * math.sqrt(p * (1 - p) / n)) for p, n in ((0.6, 10), (0.55, 1000))] == [
        30,
        3,
    ]


def test_a_mistyped_id_is_answered_with_the_nearest():
    with pytest.raises(InputError, match=r"alpha_beta\.prune1"):
        lesson_question("alphabeta.prune_1")
    with pytest.raises(InputError, match="alpha_beta"):
        gt.answer_sheet("chess")
