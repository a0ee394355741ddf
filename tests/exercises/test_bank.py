import json
import math
import re

import pytest

from gametree import InputError, TicTacToe, minimax, open_lines, solve, trace
from gametree.exercises import bank
from gametree.exercises.marking import judge, pose, right_answer, scheme_for
from gametree.exercises.mistakes import MISTAKES, mistake_name
from gametree.exercises.pictures import picture
from gametree.exercises.question import Question
from gametree.games import follow
from gametree.games.four_in_a_row import LINES
from gametree.language import say, using_language
from gametree.search import alphabeta
from gametree.search.monte_carlo import ucb
from tests.scripted_class import mistaken_answers

IDS = [id for lesson in bank.LESSONS for id in bank.lesson_ids(lesson)]


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("id", IDS)
def test_every_exercise_is_complete(id, language):
    with using_language(language):
        question = Question.from_json(json.loads(json.dumps(bank.question(id).to_json())))
        assert question == bank.question(id)
        scheme = scheme_for(question)
        for text in (bank.title(id), pose(question)["prompt"], scheme["rubric"][0]["name"]):
            assert bool(re.search("[가-힣]", text)) == (language == "ko") or "α" in text
        assert scheme["solution"] and (scheme["hints"] or question.kind == "text")
        assert judge(question, right_answer(question)).right is not False
        for key, answer in mistaken_answers(question).items():
            marks = judge(question, answer)
            assert marks.mistake == key and marks.points < marks.out_of
        for drawn in (picture(question), picture(question, right_answer(question))):
            assert (drawn is None) == (question.position() is None and question.kind != "round")


@pytest.mark.parametrize("id", [id for id in IDS if bank.has_variants(id)])
def test_another_variant_is_another_question(id):
    assert len({json.dumps(bank.question(id, variant).data) for variant in range(8)}) >= 6


@pytest.mark.parametrize("key", MISTAKES)
def test_every_mistake_has_its_words(key):
    assert 0 < len(mistake_name(key)) < len(say(f"mistakes.{key}"))


def chosen(id):
    question = bank.question(id)
    options = {option["value"]: option["label"] for option in pose(question)["options"]}
    return options[right_answer(question)["choice"]]


def test_the_right_choices_agree_with_the_package():
    empty = TicTacToe()
    assert {solve(empty.play(move)).value for move in empty.moves()} == {0}
    assert chosen("strategy.opening") == "All nine"
    board = bank.question("minimax.open_lines").position()
    assert chosen("minimax.open_lines") == str(open_lines(board))
    assert chosen("four_in_a_row.lines") == str(sum((4, 1) in line for line in LINES))
    tree = bank.question("alpha_beta.needed").tree()
    [skipped] = trace(alphabeta, tree).pruned
    assert chosen("alpha_beta.needed") == str(follow(tree, skipped).score())
    assert minimax(follow(bank.question("alpha_beta.bound").tree(), (1, 1))) == 5
    e = follow(bank.question("game_trees.terms").tree(), (1, 2))
    assert (e.name, e.is_over()) == ("E", True)
    assert chosen("game_trees.terms") == "E is a leaf, and its depth is 2"
    assert len(str(sum(2**depth for depth in range(101)))) == 31


def test_the_final_moves_options_say_what_is_so():
    labels = [
        option["label"] for option in pose(bank.question("monte_carlo.final_move"))["options"]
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
        bank.question("alphabeta.prune_1")
    with pytest.raises(InputError, match="alpha_beta"):
        bank.lesson_ids("chess")
