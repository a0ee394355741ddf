"""Right searches that go over a node more than once. Brute force checks what is said of them."""

import random
import re

import pytest

import gametree as gt
from gametree.games import follow
from gametree.language.typed import read_number
from gametree.tracing.narration import Narrator
from gametree.widgets.stepper.scene import search_scene
from tests.course.checking.wrong_searches import compiled
from tests.trees import true_value

LIMITED = """
def limited(p, depth, alpha, beta):
    if p.is_over() or depth == 0:
        return p.score() if p.is_over() else 0
    values = []
    for m in p.moves():
        values.append(limited(p.play(m), depth - 1, alpha, beta))
        if p.max_to_move:
            alpha = max(alpha, values[-1])
        else:
            beta = min(beta, values[-1])
        if alpha >= beta:
            break
    return max(values) if p.max_to_move else min(values)
"""
DEEPENS = f"""{LIMITED}
def mine(p, max_depth=4):
    return [limited(p, depth, -inf, inf) for depth in range(1, max_depth + 1)][-1]
"""
DEEPENS_AT_THE_ROOT = f"""{LIMITED}
def mine(p):
    moves = p.moves()
    for depth in range(4):
        values = {{m: limited(p.play(m), depth, -inf, inf) for m in moves}}
        moves = sorted(moves, key=values.get, reverse=p.max_to_move)
    return values[moves[0]]
"""
DEEPENS_EACH_MOVE = f"""{LIMITED}
def mine(p):
    values = [[limited(p.play(m), d, -inf, inf) for d in range(4)][-1] for m in p.moves()]
    return max(values) if p.max_to_move else min(values)
"""
ASPIRES = f"""{LIMITED}
def mine(p):
    value = limited(p, 9, -1, 1)
    return value if -1 < value < 1 else limited(p, 9, -inf, inf)
"""
NARROWS_DOWN = f"""{LIMITED}
def mine(p):
    guess, low, high = 0, -inf, inf
    while low < high:
        beta = max(guess, low + 1)
        guess = limited(p, 9, beta - 1, beta)
        low, high = (low, guess) if guess < beta else (guess, high)
    return guess
"""
PROBES = """
def search(p, alpha, beta):
    if p.is_over():
        return p.score() if p.max_to_move else -p.score()
    for m in p.moves():
        child = p.play(m)
        value = -search(child, -alpha - 1, -alpha) if alpha > -inf else None
        if value is None or alpha < value < beta:
            value = -search(child, -beta, -alpha)
        alpha = max(alpha, value)
        if alpha >= beta:
            break
    return alpha

def mine(p):
    return search(p, -inf, inf) * (1 if p.max_to_move else -1)
"""
REMEMBERS = """
def mine(p):
    table = {}
    def search(node):
        if node.is_over():
            return node.score()
        if node not in table:
            values = [search(node.play(m)) for m in node.moves()]
            table[node] = max(values) if node.max_to_move else min(values)
        return table[node]
    return search(p)
"""
SEARCHES = "DEEPENS DEEPENS_AT_THE_ROOT DEEPENS_EACH_MOVE ASPIRES NARROWS_DOWN PROBES REMEMBERS"
CLAIM = re.compile(r"(?:is worth|The value is|has found) (at most |at least )?(−?(?:\d+|∞))")


def grown(rng, levels):
    if levels == 0 or (levels < 3 and rng.random() < 0.15):
        return rng.randint(-6, 9)
    return [grown(rng, levels - 1) for _ in range(rng.randint(1, 3))]


def story(source, text):
    trace = gt.trace(compiled(source), gt.NumberTree(text))
    return [Narrator(trace).sentence(step) for step in trace.steps]


def holds(relation, number, truth):
    return {"": truth == number, "≤": truth <= number, "≥": truth >= number}[relation]


@pytest.mark.parametrize("name", SEARCHES.split())
def test_every_value_and_bound_that_is_told_is_true(name):
    search, rng, claims = compiled(globals()[name]), random.Random(name), 0
    for number in range(60):
        tree = gt.NumberTree(grown(rng, 3 + number % 2), "min" if number % 3 else "max")
        trace = gt.trace(search, tree)
        narrator = Narrator(trace)
        assert trace.value == true_value(tree.to_list(), tree.max_to_move)
        for step in trace.steps:
            node = follow(tree, step.path)
            truth, sentence = true_value(node.to_list(), node.max_to_move), narrator.sentence(step)
            for words, value in CLAIM.findall(sentence):
                relation = {"": "", "at most ": "≤", "at least ": "≥"}[words]
                assert holds(relation, read_number(value), truth), (tree, sentence)
                claims += 1
            if "can already do as well" in sentence:
                above = follow(tree, step.cause)
                secured = true_value(above.to_list(), above.max_to_move)
                assert holds("≥" if above.max_to_move else "≤", step.known.number, secured)
            if trace.is_sound and step.known and step.known.relation != "↑":  # the node's label
                assert holds(step.known.relation, step.known.number, truth), (tree, step)
    # Of one that deepens each move in turn, only what it returned is told.
    assert claims > 100 or name == "DEEPENS_EACH_MOVE"


@pytest.mark.parametrize("source", [DEEPENS, DEEPENS_AT_THE_ROOT], ids=["calls", "loops"])
def test_each_pass_is_announced_and_only_the_last_says_what_nodes_are_worth(source):
    told = " ".join(story(source, "[[[3,5],[6,9]],[[7,8],[9,9]]]"))
    assert re.findall(r"Pass (\d)", told) == ["1", "2", "3", "4"]
    earlier, last = told.split("Pass 4")
    assert "worth" not in earlier and "C is worth 8" in last


def test_a_last_pass_that_stops_short_says_nothing_of_worth():
    trace = gt.trace(compiled(DEEPENS), gt.NumberTree("[[[3,5],[6,9]],[[7,8]]]"), max_depth=2)
    told = " ".join(map(Narrator(trace).sentence, trace.steps))
    assert "Pass 2" in told and not CLAIM.search(told)


def test_a_move_that_is_searched_again_is_announced():
    told = story(PROBES, "[[1,2],[5,6]]")
    assert sum("searches C again" in sentence for sentence in told) == 1
    assert "The value is 5." in told[-1]


def test_a_new_pass_starts_from_a_clean_tree():
    trace = gt.trace(compiled(DEEPENS), gt.NumberTree("[[3,5],[2,9]]"))
    second = next(n for n, step in enumerate(trace.steps, 1) if step.again == 2)
    assert "↑0" in gt.draw(trace, step=second - 1).svg
    assert "↑0" not in gt.draw(trace, step=second).svg


def test_a_position_from_the_table_names_its_earlier_visit():
    assert any("same position as B," in told for told in story(REMEMBERS, "[[1,2],[1,2]]"))
    trace = gt.trace(compiled(REMEMBERS), gt.TicTacToe("XOX/.O./.X."))
    recalled = [step for step in trace.steps if step.kind == "recall"]
    sentences = " ".join(search_scene(trace)[0]["events"]["say"])
    assert recalled
    for step in recalled:
        assert step.cause != step.path
        assert follow(trace.position, step.cause) == follow(trace.position, step.path)
        assert f"as position {'→'.join(map(str, step.cause))}," in sentences
