"""Right searches with one thing changed. Brute force says which are wrong, and gt.check must agree.

GAMETREE_MUTANTS=all tries every mutant, and not a seeded sample of each style's.
"""

import ast
import copy
import os
import random
from math import inf

import pytest

import gametree as gt
from tests.course.checking import wrong_searches as wrong
from tests.trees import true_value

PAIR = """
def mine(p):
    return high(p, -inf, inf) if p.max_to_move else low(p, -inf, inf)
def high(p, alpha, beta):
    if p.is_over():
        return p.score()
    v = -inf
    for m in p.moves():
        v = max(v, low(p.play(m), alpha, beta))
        if v >= beta:
            return v
        alpha = max(alpha, v)
    return v
def low(p, alpha, beta):
    if p.is_over():
        return p.score()
    v = inf
    for m in p.moves():
        v = min(v, high(p.play(m), alpha, beta))
        if v <= alpha:
            return v
        beta = min(beta, v)
    return v
"""
NEGAMAX = """
def mine(p):
    colour = 1 if p.max_to_move else -1
    return colour * negamax(p, -inf, inf, colour)
def negamax(p, alpha, beta, colour):
    if p.is_over():
        return colour * p.score()
    for m in p.moves():
        value = -negamax(p.play(m), -beta, -alpha, -colour)
        if value >= beta:
            return beta
        if value > alpha:
            alpha = value
    return alpha
"""
CHOOSER = (
    wrong.LISTED.replace("mine", "value")
    + """
def mine(p):
    sign = 1 if p.max_to_move else -1
    best, pick = -inf, 1
    for m in p.moves():
        if sign * value(p.play(m)) > best:
            best = sign * value(p.play(m))
            pick = m
    return pick
"""
)
STYLES = {
    "minimax": (wrong.MINIMAX, gt.minimax),
    "alpha_beta": (wrong.ALPHA_BETA, gt.alphabeta),
    "pair": (PAIR, gt.alphabeta),
    "negamax": (NEGAMAX, gt.alphabeta),
    "with_a_move": (wrong.WITH_A_MOVE, gt.alphabeta),
    "chooser": (CHOOSER, gt.best_move),
}
NAMES = {"max": ["min"], "min": ["max"], "alpha": ["beta"], "beta": ["alpha"], "inf": ["0", "7"]}
NAMES |= {"high": ["low"], "low": ["high"]}


def changes(node):
    """Other operators, bounds and signs for a node, or `pass` for a line."""
    if isinstance(node, ast.Compare):
        for other in (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq):
            yield ast.Compare(node.left, [other()], node.comparators)
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        yield from (ast.parse(text, mode="eval").body for text in NAMES.get(node.id, ()))
        if node.id in ("alpha", "beta", "best", "value", "v", "inf", "colour"):
            yield ast.UnaryOp(ast.USub(), node)
    elif isinstance(node, ast.UnaryOp):
        yield node.operand
    elif isinstance(node, ast.Assign | ast.Return | ast.Break | ast.If):
        yield ast.Pass()


def mutants(source):
    tree = ast.parse(source)
    for number, node in enumerate(ast.walk(tree)):
        for change in changes(node):
            changed = copy.deepcopy(tree)
            target = list(ast.walk(changed))[number]
            target.__class__, target.__dict__ = type(change), {**vars(node), **vars(change)}
            yield ast.unparse(changed)


class Node:
    """A position that owes nothing to the package."""

    def __init__(self, lists, is_max, read, path=()):
        self.lists, self.max_to_move, self.read, self.path = lists, is_max, read, path

    def is_over(self):
        return not isinstance(self.lists, list)

    def moves(self):
        return [] if self.is_over() else list(range(1, len(self.lists) + 1))

    def play(self, move):
        return Node(self.lists[move - 1], not self.max_to_move, self.read, (*self.path, move))

    def score(self):
        self.read.add(self.path)
        return self.lists + 0


def may_read(node, bound=None):
    """Read all but what the parent's best value already rules out, ties aside."""
    if node.is_over():
        return node.score()
    values = []
    for move in node.moves():
        best = (max if node.max_to_move else min)(values, default=None)
        if None not in (best, bound) and (best > bound if node.max_to_move else best < bound):
            break
        values.append(may_read(node.play(move), best))
    return (max if node.max_to_move else min)(values)


def grown(rng, levels, most):
    if levels == 0 or rng.random() < 0.15:
        return rng.randint(-most, most)
    return [grown(rng, levels - 1, most) for _ in range(rng.randint(1, 3))]


RNG = random.Random(15)
TREES = [
    [grown(RNG, n % 5, (1, 3, 20)[n % 3]) for _ in range(1 + n % 3 + n % 2)] for n in range(900)
]


def is_right_on(search, like, lists, is_max):
    read, allowed, truth = set(), set(), true_value(lists, is_max)
    try:
        result = search(Node(lists, is_max, read))
    except Exception:
        return False
    best = [m for m, child in enumerate(lists, 1) if true_value(child, not is_max) == truth]
    if like is gt.best_move:
        return result in best
    may_read(Node(lists, is_max, allowed))
    is_right = result in [truth, *((truth, move) for move in best)]
    return is_right and (like is gt.minimax or read <= allowed)


@pytest.mark.parametrize("style", STYLES)
def test_a_mutant_fails_the_check_if_and_only_if_it_is_wrong(style, no_line):
    source, like = STYLES[style]
    every = {}
    for text in dict.fromkeys(mutants(source)):
        search = wrong.compiled(text)
        every[text] = all(
            is_right_on(search, like, t, side) for t in TREES for side in (True, False)
        )
    tried = []
    for is_right, count in ((True, 4), (False, 16)):
        some = [text for text in every if every[text] == is_right]
        count = inf if os.environ.get("GAMETREE_MUTANTS") == "all" else count
        tried += random.Random(style).sample(some, min(count, len(some)))
    assert len(tried) >= 15
    for text in tried:
        verdict = gt.check(wrong.compiled(text), like=like)
        assert verdict.ok == every[text], f"{text}\n{verdict}"
