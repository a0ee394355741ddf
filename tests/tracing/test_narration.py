import pytest

import gametree as gt
from gametree.language import using_language
from gametree.language.catalogue import languages
from gametree.search import SEARCHES
from gametree.tracing.narration import Narrator
from tests.published_trees import PUBLISHED
from tests.trees import POST, WORKSHEET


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
