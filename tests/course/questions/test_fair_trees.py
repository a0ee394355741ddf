"""The generator and the diagnoses, over 200 trees of each level.

The students here are written apart from the package: they work on nested lists.
"""

from collections import Counter
from functools import cache
from math import inf
from random import Random

import pytest

from gametree.course.questions.fair_trees import LEVELS
from gametree.course.questions.marking import judge
from tests.questions import asking, right_answer
from tests.scripted_class import mistaken_answers

TREES = 100


@cache
def questions(kind, level):
    return [asking(kind, seed, level=level) for seed in range(TREES)]


def flat(tree):
    return [leaf for child in tree for leaf in flat(child)] if isinstance(tree, list) else [tree]


def name(what, path):
    return f"{what}:{'.'.join(map(str, path))}"


def back_up(tree, habit=None):
    answer = {}

    def fill(node, path):
        if not isinstance(node, list):
            return -node if habit == "wrong_side" else node
        values = [fill(child, (*path, move)) for move, child in enumerate(node, 1)]
        is_max = habit == "always_max" or (len(path) % 2 == 0) != (habit == "swapped")
        choose = max if is_max else min
        value = {
            "best_leaf": choose(flat(node)),
            "averaging": sum(values) / len(values),
            "zero_start": choose(0, *values),
        }.get(habit, choose(values))
        written = values.index(value) + 1 if habit == "move_for_value" else round(value, 2)
        answer[name("value", path)] = str(written)
        return value

    fill(tree, ())
    return answer


def prune(tree, habit=None):
    """The worksheet's procedure: each node gets the α or β that it returns."""
    answer = {}

    def search(node, path, alpha, beta):
        if not isinstance(node, list):
            return node
        answer[name("alpha", path)], answer[name("beta", path)] = str(alpha), str(beta)
        is_max = (len(path) % 2 == 0) != (habit == "swapped")
        moves = list(range(1, len(node) + 1))[:: -1 if habit == "right_to_left" else 1]
        seen, has_cut = [], False
        while moves:
            move, window = moves.pop(0), (alpha, beta)
            if habit == "alpha_reset" and not path:
                window = (-inf, inf)
            if habit == "no_deep_cuts":
                window = (alpha, inf) if is_max else (-inf, beta)
            seen.append(search(node[move - 1], (*path, move), *window))
            if is_max != (habit == "beta_at_max"):
                alpha = max(alpha, seen[-1])
            else:
                beta = min(beta, seen[-1])
            if alpha >= beta and moves and not has_cut and habit != "never_cuts":
                has_cut, count = True, 1 if habit == "one_sibling" else len(moves)
                crossed = moves[:count] + [move] * (habit == "cuts_cause")
                answer.update({name("cut", (*path, other)): "1" for other in crossed})
                moves = moves[count:]
        best = max(seen) if is_max else min(seen)
        value = min(alpha, beta) if is_max else max(alpha, beta)
        value = best if habit in ("never_cuts", "beta_at_max") else value
        answer[name("value", path)] = str(value)
        return value

    search(tree, (), -inf, inf)
    return answer


def pruned_by(question, habit):
    signs = {"bound_as_exact": {"≤": "", "≥": ""}, "bound_reversed": {"≤": "≥", "≥": "≤"}}
    if habit not in signs:
        return prune(question.data["tree"], habit)
    change = str.maketrans(signs[habit])
    return {field: text.translate(change) for field, text in right_answer(question).items()}


def cuts(answer):
    return {field for field in answer if field.startswith("cut:")}


@pytest.mark.parametrize("level", LEVELS)
def test_trees_of_a_level_are_equally_hard(level):
    shapes, skipped, patterns = set(), set(), set()
    for question in questions("prune", level):
        tree = question.data["tree"]
        leaves, cut = flat(tree), cuts(prune(tree))
        assert len(set(leaves)) == len(leaves)  # so there is one best move, and no tie
        shapes.add(str(tree).translate(str.maketrans("", "", "0123456789")))
        tops = [[int(move) for move in field[4:].split(".")] for field in cut]
        tops_leaves = (flat(_at(tree, top)) for top in tops)
        skipped.add(sum(map(len, tops_leaves)))
        patterns.add(frozenset(cut))
        assert len({len(top) % 2 for top in tops}) == (1 if level == 1 else 2)
        assert (cuts(prune(tree, "no_deep_cuts")) != cut) == (level == 3)
    assert len(shapes) == 1
    assert skipped == {len(leaves) - LEVELS[level].reads}
    assert len(patterns) >= 3  # a neighbour's cuts are no use


def _at(tree, path):
    return _at(tree[path[0] - 1], path[1:]) if path else tree


@pytest.mark.parametrize("level", LEVELS)
def test_pruning_is_judged_and_diagnosed(level):
    named, slips = Counter(), []
    for question in questions("prune", level):
        for answer in (prune(question.data["tree"]), right_answer(question)):
            marks = judge(question, answer)
            assert marks.right and marks.points == marks.out_of
            slips += slipped(question, answer)
        for habit in LEVELS[level].pruning_mistakes:
            named[habit] += judge(question, pruned_by(question, habit)).mistake == habit
            assert habit in mistaken_answers(question)
    assert min(named.values()) >= 0.95 * TREES, named
    assert sum(slips) <= 0.05 * len(slips)


@pytest.mark.parametrize("level", LEVELS)
def test_backing_up_is_judged_and_diagnosed(level):
    named, slips = Counter(), []
    for question in questions("back_up", level):
        tree = question.data["tree"]
        assert judge(question, back_up(tree)).right
        slips += slipped(question, back_up(tree))
        for habit in LEVELS[level].minimax_mistakes:
            named[habit] += judge(question, back_up(tree, habit)).mistake == habit
    assert min(named.values()) >= 0.95 * TREES, named
    assert sum(slips) <= 0.05 * len(slips)


def slipped(question, right):
    """For a few single slips, whether each was given the name of a mistake."""
    rng, tree = Random(str(right)), question.data["tree"]
    values = [field for field in right if field.startswith("value:")]
    changes = [{rng.choice(values): str(rng.choice(flat(tree)))} for _ in range(2)]
    if question.kind == "prune":
        path = [rng.randint(1, size) for size in _sizes(tree)][: rng.randint(1, 4)]
        changes += [{rng.choice(sorted(cuts(right))): ""}, {name("cut", path): "1"}]
    results = (judge(question, right | change) for change in changes)
    return [marks.mistake is not None for marks in results if not marks.right]


def _sizes(tree):
    return [len(tree), *_sizes(tree[0])] if isinstance(tree, list) else []


def test_a_seed_gives_one_question_and_is_not_kept():
    first = asking("prune", "secret 07", level=3)
    assert first == asking("prune", "secret 07", level=3)
    assert first != asking("prune", "secret 08", level=3)
    assert "secret" not in str(first.to_json())
