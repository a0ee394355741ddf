import re

import pytest

import gametree as gt
from gametree.games import follow
from gametree.language import number_text, using_language
from gametree.language.catalogue import languages
from gametree.search import SEARCHES
from gametree.tracing.narration import Narrator
from tests.course.checking import wrong_searches as wrong
from tests.published_trees import PUBLISHED
from tests.tracing.test_recorder import negamax
from tests.trees import POST, WORKSHEET, true_value


def told(position, kind, search=gt.alphabeta):
    trace = gt.trace(search, position)
    return [Narrator(trace).sentence(step) for step in trace.steps if step.kind == kind]


def test_a_cut_names_its_bound_its_reason_and_what_is_skipped():
    first, second = told(gt.NumberTree(POST), "cut")
    assert "E is worth at least 6" in first and "at B. So prune leaf 9." in first
    assert "C is worth at most 2" in second and "at A. So prune G." in second
    assert "So prune move 9." in told(gt.TicTacToe("XOX/OO./.X."), "cut")[0]


def test_only_a_deep_cut_is_called_deep():
    deep = ["deep cut-off" in sentence for sentence in told(gt.NumberTree(WORKSHEET), "cut")]
    assert deep == [False, True, True, False]


def test_the_worksheets_procedure_says_when_it_returns_a_bound():
    returns = " ".join(told(gt.NumberTree(POST), "return"))
    assert "F is worth 2. That does not beat α, so it returns α = 5." in returns
    assert "returns α" not in " ".join(told(gt.NumberTree(POST), "return", gt.alphabeta_soft))


@pytest.mark.parametrize("language", languages())
def test_every_step_has_a_sentence_and_every_prediction_its_answer(language):
    with using_language(language):
        for case in PUBLISHED[:9]:
            for search in SEARCHES.values():
                trace = gt.trace(search, gt.NumberTree(case.tree, root=case.root))
                narrator = Narrator(trace)
                for previous, step in zip(trace.steps, trace.steps[1:], strict=False):
                    sentence = narrator.sentence(step)
                    assert sentence and "None" not in sentence and "inf" not in sentence
                    asked = narrator.prediction(previous, step)
                    if asked and step.kind in ("update", "return"):
                        assert asked.choices[asked.right] in sentence


def story(search, text, root="max"):
    trace = gt.trace(search, gt.NumberTree(text, root))
    return " ".join(map(Narrator(trace).sentence, trace.steps))


@pytest.mark.parametrize("name", wrong.WRONG_VALUES)
def test_of_a_wrong_search_nothing_false_is_said(name, no_line):
    search = wrong.compiled(wrong.WRONG_VALUES[name][1])
    tree = gt.check(search).counterexample
    told = story(search, tree, tree.root)
    assert f"mine returns {number_text(search(tree))}." in told
    assert not re.search("keeps|prefers|The value is", told)
    trace = gt.trace(search, tree)
    for step in (step for step in trace.steps if "is worth" in Narrator(trace).sentence(step)):
        node, known = follow(tree, step.path), step.known
        assert known.relation or true_value(node.to_list(), node.max_to_move) == known.number


def test_a_function_that_averages_is_told_as_it_is():
    told = story(wrong.compiled(wrong.WRONG_VALUES["averaging"][1]), "[[3,9],[2,12]]")
    assert "B receives 9. The function has finished with B. It returns 6." in told
    assert not re.search("MIN|worth|best", told)


def test_a_negamax_is_told_with_its_own_signs():
    told = story(negamax, "[[3,9],[2,12]]")
    assert "B is worth 3. It returns −3, which is 3 for MAX." in told and "β falls" not in told


def test_a_returned_move_is_the_one_that_is_shown():
    last_tried = wrong.compiled(wrong.WRONG_MOVES["last_tried"][1])
    assert "The value is 5. The function picks move 2, to leaf 1." in story(last_tried, "[5,1]")
    only_a_move = wrong.compiled(wrong.LISTED.replace("mine", "value") + CHOOSES)
    assert "It returns 2" not in (told := story(only_a_move, "[[4,5],[7,8]]"))
    assert "picks move 2, to C" in told


CHOOSES = "def mine(p): return max(p.moves(), key=lambda m: value(p.play(m)))"
