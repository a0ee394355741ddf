"""gt.check passes right searches however they are written, and explains wrong ones."""

import itertools
import re

import pytest

import gametree as gt
from gametree.games import leaf_scores
from gametree.language import using_language
from gametree.search import ALPHA_BETAS, SEARCHES
from gametree.search.nested_lists import ListNode, leaves_read
from tests.course.checking import right_searches as right
from tests.course.checking import wrong_searches as wrong
from tests.trees import true_value

pytestmark = pytest.mark.usefixtures("no_line")


@pytest.mark.parametrize("name", right.ALPHA_BETAS)
def test_a_right_alpha_beta_passes_and_its_convention_is_named(name):
    search, words = right.ALPHA_BETAS[name]
    verdict = gt.check(search, like=gt.alphabeta)
    assert (verdict.ok, verdict.mistake, verdict.counterexample) == (True, None, None), verdict
    assert words in str(verdict)


@pytest.mark.parametrize("name", [search.__name__ for search in ALPHA_BETAS])
def test_each_convention_is_accepted_in_place_of_another(name):
    verdict = gt.check(SEARCHES[name], like=gt.alphabeta_strict)
    assert verdict.ok and re.search(rf"gt\.{name.removesuffix('_soft')}\b", str(verdict))


@pytest.mark.parametrize("search", right.MINIMAXES, ids=lambda search: search.__name__)
def test_a_right_minimax_passes(search):
    verdict = gt.check(search, like=gt.minimax)
    assert verdict.ok and "prunes" not in str(verdict)


def test_a_table_does_not_pass_for_pruning():
    assert gt.check(right.remembers, like=gt.alphabeta).mistake == "never_cuts"


def test_pruning_is_no_fault_in_a_minimax():
    assert gt.check(right.traced.fail_hard, like=gt.minimax).ok


def test_a_check_leaves_the_students_variables_as_they_were():
    right.with_a_table(gt.NumberTree("[1,2]"))
    before = dict(right.TABLE), right.calls
    assert gt.check(right.with_a_table).ok
    assert before == (right.TABLE, right.calls)


def every_tree(count, levels=3):
    """All trees of up to three levels with this many leaves, each leaf 0 or 1."""

    def nest(numbers, gaps, level):
        if level == levels:
            return numbers[0]
        ends = [0, *(i + 1 for i, gap in enumerate(gaps) if gap == level), len(numbers)]
        return [nest(numbers[a:b], gaps[a : b - 1], level + 1) for a, b in itertools.pairwise(ends)]

    for gaps in itertools.product(range(levels), repeat=count - 1):
        for numbers in itertools.product((0, 1), repeat=count):
            yield nest(numbers, gaps, 0)


class Lists(ListNode):
    """Much quicker to make than a NumberTree, and like one, equal to its twin."""

    def play(self, move):
        return Lists(self.inside[move - 1], not self.max_to_move)

    def __eq__(self, other):
        return (self.inside, self.max_to_move) == (other.inside, other.max_to_move)

    def __hash__(self):
        return 0


def is_wrong_on_some_tree(search, count):
    return any(
        search(Lists(lists, is_max)) != true_value(lists, is_max)
        for lists in every_tree(count)
        for is_max in (True, False)
    )


@pytest.mark.parametrize("name", wrong.WRONG_VALUES)
def test_a_wrong_value_is_named_and_shown_on_the_fewest_leaves(name):
    mistake, source = wrong.WRONG_VALUES[name]
    search = wrong.compiled(source)
    verdict = gt.check(search, like=gt.alphabeta)
    assert (verdict.ok, verdict.mistake) == (False, mistake)
    tree = verdict.counterexample
    assert search(tree) != true_value(tree.to_list(), tree.max_to_move)
    numbers = leaf_scores(tree)
    assert all(abs(x) <= 9 for x in numbers) or name in ("starts_at_100", "starts_at_1000")
    assert len(numbers) <= 6 or name == "six_children"
    assert not any(is_wrong_on_some_tree(search, count) for count in range(1, len(numbers)))


@pytest.mark.parametrize("name", wrong.WRONG_CUTS)
def test_missed_cuts_are_named_and_shown_on_a_tiny_tree(name):
    mistake, source = wrong.WRONG_CUTS[name]
    search = wrong.compiled(source)
    verdict = gt.check(search, like=gt.alphabeta)
    assert (verdict.ok, verdict.mistake) == (False, mistake)
    tree = verdict.counterexample
    assert search(tree) == true_value(tree.to_list(), tree.max_to_move)
    read = leaves_read(tree.to_list(), search, tree.max_to_move)
    assert len(gt.trace(gt.alphabeta_strict, tree).leaves) < len(read) <= 4


@pytest.mark.parametrize("name", wrong.WRONG_ELSEWHERE)
def test_mistakes_that_no_single_tree_shows(name):
    mistake, source = wrong.WRONG_ELSEWHERE[name]
    verdict = gt.check(wrong.compiled(source), like=gt.minimax)
    assert (verdict.ok, verdict.mistake) == (False, mistake)


def test_state_left_from_before_the_check_gets_no_other_name():
    search = wrong.compiled(wrong.KEEPS_A_LIST)
    search(gt.NumberTree("[70,80]"))
    assert gt.check(search, like=gt.minimax).mistake == "wrong_value"


# The line to blame is marked with a comment.
BROKEN = {
    "raises": ("raises", "x = 1\nreturn p.children  #"),
    "calls_the_turn": ("raises", "x = 1\nreturn p.max_to_move()  #"),
    "scores_too_soon": ("raises", "x = 1\nreturn p.score()  #"),
    "prints": ("returns_nothing", "x = 1\nprint(x)  #"),
    "forgets_a_return": (
        "returns_nothing",
        "if p.is_over():\n  p.score()  #\nelse:\n  return max(0, mine(p.play(1)))",
    ),
    "text": ("not_a_number", "x = 1\nreturn 'five'  #"),
    "nan": ("not_a_number", "x = 1\nreturn inf - inf  #"),
    "recurses": ("recurses", "x = 1\nreturn mine(p)  #"),
    "recurses_in_max": ("recurses", "x = 1\nreturn max(mine(p) for m in p.moves())  #"),
    "recurses_in_try": ("recurses", "try:\n  return mine(p)  #\nexcept:\n  return mine(p)"),
    "loops": ("loops", "x = 1\nwhile x: x += 1  #"),
    "loops_on_one_line": ("loops", "x = 1\nwhile True: pass  #"),
    "loops_in_try": ("loops", "while True:\n  try:\n    while p: x = 1  #\n  except:\n    pass"),
    "loops_in_finally": ("loops", "try:\n  while p: x = 1  #\nfinally:\n  while p: x = 2"),
    "plays_for_ever": ("loops", "x = 1\nwhile not p.is_over(): p.play(1)  #"),
    "floods": ("loops", "x = 1\nwhile True: print('x' * 1000)  #"),
    "sys_exit": ("exits", "import sys\nsys.exit(1)  #"),
    "exit": ("exits", "x = 1\nexit()  #"),
    "input": ("asks_input", "x = 1\nreturn int(input('move? '))  #"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_broken_code_gets_a_verdict_with_its_line(name, capsys):
    mistake, body = BROKEN[name]
    lines = ["def mine(p):", *(f"  {line}" for line in body.splitlines())]
    [number] = [number for number, line in enumerate(lines, 1) if line.endswith("#")]
    verdict = gt.check(wrong.compiled("\n".join(lines)))
    assert (verdict.ok, verdict.mistake) == (False, mistake)
    assert re.search(rf"at line {number}\b", str(verdict))
    assert verdict._view.still_html().count("<img") == 1
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    "body", ["pass", "...", "'Write it here.'", "# here\n  return", "raise NotImplementedError"]
)
def test_an_untouched_stub_is_not_attempted(body):
    verdict = gt.check(wrong.compiled(f"def mine(p, alpha=-inf, beta=inf):\n  {body}"))
    assert (verdict.ok, verdict.mistake, verdict.counterexample) == (False, "not_attempted", None)
    assert "not attempted" in str(verdict).lower() and "✗" not in verdict._view.still_html()


def test_a_skeleton_with_blanks_is_not_attempted():
    def skeleton(p):
        if p.is_over():
            return ...
        return max(skeleton(p.play(m)) for m in p.moves())

    assert gt.check(skeleton).mistake == "not_attempted"


@pytest.mark.parametrize(
    ("mine", "mistake"),
    [
        (5, "not_a_function"),
        ("my_search", "not_a_function"),
        (None, "not_a_function"),
        (lambda: 1, "wrong_signature"),
        (lambda position, something: 1, "wrong_signature"),
        (len, "raises"),
        (gt.NumberTree, "not_a_number"),
    ],
)
def test_what_is_no_search_at_all(mine, mistake):
    assert gt.check(mine).mistake == mistake


def test_a_slow_function_does_not_hold_up_the_class(monkeypatch):
    monkeypatch.setattr("gametree.course.checking.judging.MOST_SECONDS", -1)
    assert gt.check(right.one_line).mistake == "too_slow"


def test_like_must_be_one_of_ours():
    with pytest.raises(gt.InputError, match="like must be"):
        gt.check(right.one_line, like="minimax")


def test_a_verdict_reads_the_same_every_time_and_in_both_languages():
    search = wrong.compiled(wrong.WRONG_VALUES["swapped"][1])
    told = gt.check(search)._view.description
    assert told.startswith("Not yet: on [1,2] with MAX to move, mine gives 1, but the value is 2.")
    assert told == str(gt.check(search))
    with using_language("ko"):
        assert "값은 2인데, mine 함수는 1을 반환합니다" in str(gt.check(search))


def test_a_students_text_stays_text():
    def mine(p):
        raise ValueError("<b>bold</b>")

    assert "<b>" not in gt.check(mine)._view.still_html()


@pytest.mark.parametrize("name", wrong.WRONG_MOVES)
def test_a_wrong_move_beside_a_right_value_fails(name):
    mistake, source = wrong.WRONG_MOVES[name]
    search = wrong.compiled(source)
    verdict = gt.check(search)
    assert (verdict.ok, verdict.mistake) == (False, mistake)
    tree = verdict.counterexample
    value, move = search(tree)
    assert move not in tree.moves() or gt.minimax(tree.play(move)) != value
    assert move not in tree.moves() or gt.trace(search, tree).move == move


def chooser(value_of):
    return lambda p: (min, max)[p.max_to_move](p.moves(), key=lambda m: value_of(p.play(m)))


def test_a_function_that_returns_only_a_move():
    good = chooser(right.one_line)
    bad = chooser(wrong.compiled(wrong.WRONG_VALUES["swapped"][1]))
    assert gt.check(good, like=gt.best_move).ok and gt.check(right.coloured, like=gt.best_move).ok
    assert gt.check(bad, like=gt.best_move).mistake == "wrong_move"
    assert gt.check(lambda p: 1, like=gt.best_move).mistake == "wrong_move"
    wins_only = wrong.compiled(
        wrong.changed(wrong.LISTED, "p.score()", "max(-1, min(p.score(), 1))")
    )
    assert "by its own numbers" in str(verdict := gt.check(chooser(wins_only), gt.best_move))
    assert verdict.ok
    assert gt.check(right.one_line, like=gt.best_move).mistake == "value_for_move"
    assert gt.check(good, like=gt.minimax).mistake == "move_for_value"


EXPECTIMAX = """
def mine(p):
    if p.is_over():
        return p.score()
    values = [mine(p.play(m)) for m in p.moves()]
    if p.odds():
        return sum(float(p.odds()[m]) * values[m - 1] for m in p.moves())
    return max(values) if p.max_to_move else min(values)
"""
AVERAGE = "sum(float(p.odds()[m]) * values[m - 1] for m in p.moves())"


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ("mine", "mine", None),
        (AVERAGE, "sum(values) / len(values)", "ignores_odds"),
        (AVERAGE, "min(values)", "min_for_chance"),
        (AVERAGE, "sum(values)", "adds_up"),
        ("if p.odds()", "if False", "chance_as_player"),
        (AVERAGE, f"int({AVERAGE})", "wrong_value"),
    ],
)
def test_a_search_with_chance(old, new, mistake):
    verdict = gt.check(wrong.compiled(wrong.changed(EXPECTIMAX, old, new)), like=gt.expectimax)
    assert (verdict.ok, verdict.mistake) == (mistake is None, mistake)
    assert verdict._view.still_html()


def test_what_cannot_be_followed_is_not_blamed():
    assert gt.check(right.in_lists).mistake == "cannot_follow"
    assert gt.check(lambda p: true_value(p.to_list(), p.max_to_move)).mistake == "cannot_follow"
    with pytest.warns(UserWarning, match="could not be followed"):
        assert gt.trace(right.in_lists, gt.NumberTree("[[3,5],[2,9]]")).value == 3


def test_a_wrapper_hides_no_missing_cut():
    class State:
        def __init__(self, position):
            self.position = position

        def result(self):
            return self.position.score()

    source = wrong.changed(
        wrong.WRONG_CUTS["only_min_cuts"][1],
        *("mine(p,", "search(state,", "mine(p.play(m),", "search(State(p.play(m)),"),
        *("    if p.is_over():", "    p = state.position\n    if p.is_over():"),
        *("p.score()", "state.result()"),
    )
    search = wrong.compiled(source + "def mine(p): return search(State(p))")
    search.__globals__["State"] = State
    assert gt.check(search).mistake == "cuts_one_side"
    visited = gt.trace(search, gt.NumberTree("[[3,5],[2,9]]")).visited
    assert visited == [(), (1,), (1, 1), (1, 2), (2,), (2, 1)]


def test_with_no_cause_to_name_it_shows_the_first_wrong_node():
    source = wrong.changed(wrong.LISTED, "min(values)", "min(values) + (len(values) > 2)")
    verdict = gt.check(wrong.compiled(source), like=gt.minimax)
    assert verdict.mistake == "wrong_value" and "looks as if" not in str(verdict)
    assert "at A (MIN): its children returned 3, 1, 2, and it returned 2." in str(verdict)
