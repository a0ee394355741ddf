"""Right searches, written in as many ways as students write them."""

import functools
import random
import sys
from collections import namedtuple
from dataclasses import dataclass
from math import inf

from tests.tracing import test_recorder as traced


def no_defaults(position, depth, alpha, beta, maximizing_player):
    if depth == 0 or position.is_over():
        return position.score()
    if maximizing_player:
        value = -inf
        for move in position.moves():
            value = max(value, no_defaults(position.play(move), depth - 1, alpha, beta, False))
            if value > beta:
                break
            alpha = max(alpha, value)
        return value
    value = inf
    for move in position.moves():
        value = min(value, no_defaults(position.play(move), depth - 1, alpha, beta, True))
        if value < alpha:
            break
        beta = min(beta, value)
    return value


def narrowed(p, alpha, beta, value):
    return (max(alpha, value), beta) if p.max_to_move else (alpha, min(beta, value))


def own_names(p, floor, ceiling):
    if p.is_over():
        return p.score()
    for m in p.moves():
        floor, ceiling = narrowed(p, floor, ceiling, own_names(p.play(m), floor, ceiling))
        if floor >= ceiling:
            break
    return floor if p.max_to_move else ceiling


def value_then_move(p, alpha=None, beta=None):
    alpha, beta = (-inf, inf) if alpha is None else (alpha, beta)
    if p.is_over():
        return p.score(), None
    results = []
    for m in p.moves():
        results.append((value_then_move(p.play(m), alpha, beta)[0], m))
        alpha, beta = narrowed(p, alpha, beta, results[-1][0])
        if alpha >= beta:
            break
    return (max if p.max_to_move else min)(results, key=lambda result: result[0])


def promise(child):
    return child.score() if child.is_over() else 0


def orders_first(p, alpha=-inf, beta=inf):
    if p.is_over():
        return p.score()
    for child in sorted(map(p.play, p.moves()), key=promise, reverse=p.max_to_move):
        alpha, beta = narrowed(p, alpha, beta, orders_first(child, alpha, beta))
        if alpha >= beta:
            break
    return alpha if p.max_to_move else beta


def orders_inline(p, alpha=-inf, beta=inf):
    if p.is_over():
        return p.score()
    guesses = [(p.play(m).score() if p.play(m).is_over() else 0, m) for m in p.moves()]
    for _, m in sorted(guesses, reverse=p.max_to_move):
        alpha, beta = narrowed(p, alpha, beta, orders_inline(p.play(m), alpha, beta))
        if alpha >= beta:
            break
    return alpha if p.max_to_move else beta


def shuffles(p, alpha=-inf, beta=inf):
    if p.is_over():
        return p.score()
    moves = p.moves()
    random.shuffle(moves)
    for m in moves:
        alpha, beta = narrowed(p, alpha, beta, shuffles(p.play(m), alpha, beta))
        if alpha >= beta:
            break
    return alpha if p.max_to_move else beta


TABLE = {}
calls = 0


def with_a_table(p, alpha=-inf, beta=inf):
    global calls
    calls += 1
    key = p, alpha, beta
    if key not in TABLE:
        for m in p.moves():
            alpha, beta = narrowed(p, alpha, beta, with_a_table(p.play(m), alpha, beta))
            if alpha >= beta:
                break
        TABLE[key] = p.score() if p.is_over() else alpha if p.max_to_move else beta
    return TABLE[key]


def knows_only_its_parent(p, bound=None):
    if p.is_over():
        return p.score()
    sign, best = (1 if p.max_to_move else -1), None
    for m in p.moves():
        value = knows_only_its_parent(p.play(m), best)
        if best is None or sign * value > sign * best:
            best = value
        if bound is not None and sign * best >= sign * bound:
            break
    return best


def on_a_stack(root):
    stack = [[root, iter(root.moves()), -inf, inf]]
    while True:
        p, moves, alpha, beta = stack[-1]
        move = next(moves, None) if alpha < beta else None
        if move is not None:
            child = p.play(move)
            stack.append([child, iter(child.moves()), alpha, beta])
            continue
        value = p.score() if p.is_over() else alpha if p.max_to_move else beta
        stack.pop()
        if not stack:
            return value
        stack[-1][2:] = narrowed(stack[-1][0], *stack[-1][2:], value)


def wraps_a_stack(p):
    return on_a_stack(p)


def logged(function):
    @functools.wraps(function)
    def wrapper(*arguments, **keywords):
        print("searching", arguments)
        return function(*arguments, **keywords)

    return wrapper


def children(p):
    for m in p.moves():
        yield p.play(m)


@logged
def decorated(p, alpha=-inf, beta=inf, depth=0):
    if not p.moves():
        return p.score()
    for child in children(p):
        alpha, beta = narrowed(p, alpha, beta, decorated(child, alpha, beta, depth + 1))
        if alpha >= beta:
            break
    return alpha if p.max_to_move else beta


def 깊이_제한(국면, 깊이=3, 알파=-inf, 베타=inf, 평가=lambda 국면: 0):
    if 국면.is_over():
        return 국면.score()
    if 깊이 == 0:
        return 평가(국면)
    for 수 in 국면.moves():
        값 = 깊이_제한(국면.play(수), 깊이 - 1, 알파, 베타, 평가)
        알파, 베타 = narrowed(국면, 알파, 베타, 값)
        if 알파 >= 베타:
            break
    return 알파 if 국면.max_to_move else 베타


def scores_through_a_helper(p, alpha=-inf, beta=inf):
    for child in children(p):
        v = promise(child) if child.is_over() else scores_through_a_helper(child, alpha, beta)
        alpha, beta = narrowed(p, alpha, beta, v)
        if alpha >= beta:
            break
    return alpha if p.max_to_move else beta


class Engine:
    def __init__(self):
        self.nodes = 0

    def __call__(self, p):
        colour = 1 if p.root == "max" else -1
        return colour * self.negamax(p, -inf, inf, colour)

    def negamax(self, p, alpha, beta, colour):
        self.nodes += 1
        if p.is_over():
            return colour * p.score()
        for m in reversed(p.moves()):
            alpha = max(alpha, -self.negamax(p.play(m), -beta, -alpha, -colour))
            if alpha >= beta:
                return beta
        return alpha


def coloured(p, alpha, beta, colour=1):
    if p.is_over():
        return None, colour * p.score()
    best, pick = -sys.maxsize, None
    for m in p.moves():
        value = -coloured(p.play(m), -beta, -alpha, -colour)[1]
        if value > best:
            best, pick = value, m
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return pick, best


def scored_by(points):
    def search(p, depth, alpha, beta):
        if p.is_over():
            return points(p.score(), depth)
        for child in children(p):
            alpha, beta = narrowed(p, alpha, beta, search(child, depth + 1, alpha, beta))
            if alpha >= beta:
                break
        return alpha if p.max_to_move else beta

    return search


def sign(number):
    return (number > 0) - (number < 0)


@dataclass
class Wrapped:
    position: object

    def successors(self):
        return map(Wrapped, children(self.position))

    def value(self, alpha, beta):
        if self.position.is_over():
            return self.position.score()
        for child in self.successors():
            alpha, beta = narrowed(self.position, alpha, beta, child.value(alpha, beta))
            if alpha >= beta:
                break
        return alpha if self.position.max_to_move else beta


def counts_nodes(p, alpha=-inf, beta=inf):
    count = 1
    for child in children(p):
        value, below = counts_nodes(child, alpha, beta)
        (alpha, beta), count = narrowed(p, alpha, beta, value), count + below
        if alpha >= beta:
            break
    return p.score() if p.is_over() else alpha if p.max_to_move else beta, count


# Each alpha-beta, and words that its verdict must have.
ALPHA_BETAS = {
    "fail_hard": (traced.fail_hard, "as gt.alphabeta:"),
    "negamax": (traced.negamax, "as gt.alphabeta:"),
    "pair": (traced.pair, "as gt.alphabeta:"),
    "children_up_front": (traced.탐색, "as gt.alphabeta:"),
    "move_then_value": (traced.move_then_value, "as gt.alphabeta:"),
    "scores_leaves_itself": (traced.scores_leaves_itself, "as gt.alphabeta:"),
    "no_defaults": (no_defaults, "alphabeta_strict"),
    "value_then_move": (value_then_move, "as gt.alphabeta:"),
    "orders_first": (orders_first, "as gt.alphabeta:"),
    "orders_inline": (orders_inline, "more than once"),
    "shuffles": (shuffles, "as gt.alphabeta:"),
    "with_a_table": (with_a_table, "as gt.alphabeta:"),
    "shallow": (knows_only_its_parent, "misses deep cut-offs"),
    "on_a_stack": (on_a_stack, "as gt.alphabeta:"),
    "wraps_a_stack": (wraps_a_stack, "as gt.alphabeta:"),
    "decorated": (decorated, "as gt.alphabeta:"),
    "depth_limit": (깊이_제한, "as gt.alphabeta:"),
    "scores_through_a_helper": (scores_through_a_helper, "as gt.alphabeta:"),
    "own_names": (own_names, "own_names(position, floor=-inf, ceiling=inf)"),
    "colour": (coloured, "as negamax does"),
    "quick_wins": (scored_by(lambda s, depth: 10 * s - depth * sign(s)), "counts as 9"),
    "a_million": (scored_by(lambda s, _: 10**6 * sign(s)), "counts as 1000000"),
    "infinite_wins": (scored_by(lambda s, _: s and s * inf), "counts as ∞"),
    "wrapper": (lambda p: Wrapped(p).value(-inf, inf), "as gt.alphabeta:"),
    "counts_nodes": (counts_nodes, "the right value on all"),
    "object": (Engine(), "number trees only"),
}


def one_line(p):
    return p.score() if p.is_over() else (min, max)[p.max_to_move](map(one_line, children(p)))


def remembers(p, seen={}):  # noqa: B006
    if p not in seen:
        values = [remembers(child) for child in children(p)]
        seen[p] = p.score() if p.is_over() else max(values) if p.max_to_move else min(values)
    return seen[p]


def searches_the_best_again(p):
    if p.is_over():
        return p.score()
    choose = max if p.max_to_move else min
    return one_line(choose(children(p), key=one_line))


def counts_up(p, depth, max_depth):
    if p.is_over() or depth == max_depth:
        return p.score() if p.is_over() else 0
    return (min, max)[p.max_to_move](counts_up(c, depth + 1, max_depth) for c in children(p))


def counts_up_to_nine(p, depth):
    if p.is_over() or depth >= 9:
        return p.score() if p.is_over() else 0
    return (min, max)[p.max_to_move](counts_up_to_nine(c, depth + 1) for c in children(p))


def signed_player(p, player):
    values = [signed_player(child, -player) for child in children(p)]
    return (max if player > 0 else min)(values) if values else p.score()


def lettered_player(p, player):
    values = [lettered_player(child, "O" if player == "X" else "X") for child in children(p)]
    return (max if player == "X" else min)(values) if values else p.score()


def flag_with_a_default(p, is_maximizing=True):
    values = [flag_with_a_default(child, not is_maximizing) for child in children(p)]
    return (max if is_maximizing else min)(values) if values else p.score()


def numbered_agents(p, agent_index):
    values = [numbered_agents(child, 1 - agent_index) for child in children(p)]
    return (max, min)[agent_index](values) if values else p.score()


def in_a_dict(p):
    rows = [in_a_dict(p.play(m)) | {"move": m} for m in p.moves()]
    best = (min, max)[p.max_to_move](rows, key=lambda row: row["score"], default=None)
    return best or {"move": None, "score": p.score()}


Choice = namedtuple("Choice", "value move")


def in_a_record(p):
    rows = [Choice(in_a_record(p.play(m)).value, m) for m in p.moves()]
    return (min, max)[p.max_to_move](rows) if rows else Choice(p.score(), None)


def in_lists(p):
    def walk(node, is_max):
        if not isinstance(node, list):
            return node
        return (min, max)[is_max]([walk(child, not is_max) for child in node])

    def copied(node):
        return node.score() if node.is_over() else [copied(child) for child in children(node)]

    return walk(copied(p), p.max_to_move)


STYLES = [counts_up, counts_up_to_nine, signed_player, lettered_player, flag_with_a_default]
STYLES += [numbered_agents, in_a_dict, in_a_record, in_lists]
MINIMAXES = [*STYLES, one_line, remembers, searches_the_best_again, traced.cached]
