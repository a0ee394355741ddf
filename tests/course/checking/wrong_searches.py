"""Wrong searches. Most are a right one with a single line changed, as students' are."""

import linecache
from math import inf

MINIMAX = """
def mine(p):
    if p.is_over():
        return p.score()
    if p.max_to_move:
        best = -inf
        for m in p.moves():
            best = max(best, mine(p.play(m)))
        return best
    best = inf
    for m in p.moves():
        best = min(best, mine(p.play(m)))
    return best
"""
LISTED = """
def mine(p):
    if p.is_over():
        return p.score()
    values = [mine(p.play(m)) for m in p.moves()]
    return max(values) if p.max_to_move else min(values)
"""
FLAGGED = """
def mine(p, up):
    values = [mine(p.play(m), not up) for m in p.moves()]
    if p.is_over():
        return p.score()
    return max(values) if up else min(values)
"""
ASKS_ONCE = """
def mine(p):
    values = [search(p.play(m), p.max_to_move) for m in p.moves()]
    return max(values) if p.max_to_move else min(values)
"""
WITH_A_MOVE = """
def mine(p, alpha=-inf, beta=inf):
    if p.is_over():
        return p.score(), None
    best, pick = (-inf if p.max_to_move else inf), None
    for m in p.moves():
        value, below = mine(p.play(m), alpha, beta)
        if value > best if p.max_to_move else value < best:
            best = value
            pick = m
        if p.max_to_move:
            alpha = max(alpha, best)
        else:
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best, pick
"""
ALPHA_BETA = """
def mine(p, alpha=-inf, beta=inf):
    if p.is_over():
        return p.score()
    best = -inf if p.max_to_move else inf
    for m in p.moves():
        value = mine(p.play(m), alpha, beta)
        if p.max_to_move:
            best, alpha = max(best, value), max(alpha, value)
        else:
            best, beta = min(best, value), min(beta, value)
        if alpha >= beta:
            break
    return best
"""
LIMITED = """
def mine(p, depth=9):
    if p.is_over():
        return p.score()
    if depth == 0:
        return 0
    values = [mine(p.play(m), depth - 1) for m in p.moves()]
    return max(values) if p.max_to_move else min(values)
"""
REMEMBERS_BOUNDS = """
def mine(p):
    seen = {}
    def search(p, alpha, beta):
        if p.is_over():
            return p.score()
        if p not in seen:
            values = []
            for m in p.moves():
                values.append(search(p.play(m), alpha, beta))
                if p.max_to_move:
                    alpha = max(alpha, values[-1])
                else:
                    beta = min(beta, values[-1])
                if alpha >= beta:
                    break
            seen[p] = max(values) if p.max_to_move else min(values)
        return seen[p]
    return search(p, -inf, inf)
"""
FROM_THE_ROOT = """
def mine(p):
    values = [search(p.play(m)) for m in p.moves()]
    return max(values) if p.max_to_move else min(values)
""" + ALPHA_BETA.replace("mine", "search")
KEEPS_A_LIST = FROM_THE_ROOT.replace("(p):", "(p, values=[]):").replace("values = ", "values += ")
PLAYS_ON = """
def mine(p):
    if "." not in p.squares:
        return p.score()
    values = [mine(p.play(m)) for m in range(1, 10) if p.squares[m - 1] == "."]
    return max(values) if p.max_to_move else min(values)
"""


def changed(source, *changes):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


def compiled(source):
    """With its lines to be had, as in a notebook."""
    scope, file = {"inf": inf}, f"cell {hash(source)}"
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    exec(compile(source, file, "exec"), scope)
    return scope["mine"]


CHOICE = "max(values) if p.max_to_move else min(values)"
CUT = "if alpha >= beta:"
LEAF_TEST = "    if p.is_over():\n        return p.score()\n"

# Each has the key of its mistake, then its source.
WRONG_VALUES = {
    "swapped": ("swapped", changed(MINIMAX, "if p.max", "if not p.max")),
    "swapped_and_pruning": ("swapped", changed(ALPHA_BETA, "if p.max", "if not p.max")),
    "always_max": ("always_max", changed(LISTED, CHOICE, "max(values)")),
    "averaging": ("averaging", changed(LISTED, CHOICE, "sum(values) / len(values)")),
    "negated_leaves": ("wrong_side", changed(MINIMAX, "p.score()", "-p.score()")),
    "bare_negamax": (
        "wrong_side",
        changed(LISTED, CHOICE, "-min(values)", "score()", "score() * (p.max_to_move * 2 - 1)"),
    ),
    "move": ("move_for_value", changed(LISTED, CHOICE, f"p.moves()[values.index({CHOICE})]")),
    "starts_at_0": ("zero_start", changed(MINIMAX, "-inf", "0")),
    "starts_at_1": ("zero_start", changed(MINIMAX, "inf", "1")),
    "starts_at_100": ("zero_start", changed(MINIMAX, "inf", "100")),
    "starts_at_1000": ("zero_start", changed(ALPHA_BETA, "inf", "1000")),
    "rounds": ("rounds", changed(MINIMAX, "p.score()", "round(p.score())")),
    "returns_in_the_loop": (
        "first_child_only",
        changed(ALPHA_BETA, "    return best", "        return best"),
    ),
    "forgets_the_best": ("last_child_only", changed(LISTED, CHOICE, "values[-1]")),
    "assumes_max": (
        "assumes_max",
        changed(LISTED, "(p)", "(p, up=True)", "(m))", "(m), not up)", "p.max_to_move", "up"),
    ),
    "no_leaf_test": ("past_win", changed(LIMITED, LEAF_TEST, "", CHOICE, "max([-inf, *values])")),
    "beta_at_max": (
        "beta_at_max",
        changed(
            ALPHA_BETA,
            "alpha = max(best, value), max(alpha",
            "beta = max(best, value), min(beta",
            "beta = min(best, value), min(beta",
            "alpha = min(best, value), max(alpha",
        ),
    ),
    "cut_reversed": ("cut_reversed", changed(ALPHA_BETA, CUT, "if alpha <= beta:")),
    "cuts_when_close": ("cuts_too_soon", changed(ALPHA_BETA, CUT, "if alpha + 1 >= beta:")),
    "window_swapped": ("cuts_too_soon", changed(ALPHA_BETA, "), alpha, beta)", "), beta, alpha)")),
    "zero_is_false": ("wrong_value", changed(LISTED, "p.score()", "p.score() or -1")),
    "two_children": ("move_not_tried", changed(MINIMAX, "p.moves()", "p.moves()[:2]")),
    "six_children": ("move_not_tried", changed(MINIMAX, "p.moves()", "p.moves()[:6]")),
    "last_left_out": ("move_not_tried", changed(LISTED, "p.moves()", "p.moves()[:-1] or [1]")),
    "same_side_twice": (
        "same_side_twice",
        ASKS_ONCE + FLAGGED.replace("mine", "search"),
    ),
    "side_never_changes": (
        "best_leaf",
        ASKS_ONCE + changed(FLAGGED, "mine", "search", "not up", "up"),
    ),
    "unsigned_leaf": ("unsigned_leaf", changed(LISTED, CHOICE, "-min(values)")),
    "signed_leaf": ("signed_leaf", changed(LISTED, "score()", "score() * (1 - 2 * p.max_to_move)")),
    "min_keeps_first": ("min_keeps_first", changed(LISTED, "min(values)", "values[0]")),
    "always_min": ("always_min", changed(LISTED, CHOICE, "min(values)")),
    "remembers_bounds": ("bound_as_exact", REMEMBERS_BOUNDS),
}
WRONG_CUTS = {
    "never_cuts": ("never_cuts", MINIMAX),
    "continues": ("never_cuts", changed(ALPHA_BETA, "break", "continue")),
    "window_not_passed": ("never_cuts", changed(ALPHA_BETA, "), alpha, beta)", "))")),
    "alpha_reset": ("alpha_reset", FROM_THE_ROOT),
    "only_min_cuts": (
        "cuts_one_side",
        changed(ALPHA_BETA, CUT, "if alpha >= beta and not p.max_to_move:"),
    ),
    "one_sibling": (
        "one_sibling",
        changed(
            ALPHA_BETA,
            "for m in p.moves():",
            "moves, has_cut = iter(p.moves()), False\n    for m in moves:",
            CUT,
            "if alpha >= beta and not has_cut:",
            "break",
            "has_cut = next(moves, None)",
        ),
    ),
    "only_beside_leaves": (
        "misses_cuts",
        changed(ALPHA_BETA, CUT, "if alpha >= beta and p.play(m).is_over():"),
    ),
    "returns_its_bounds_and_ties_go_on": (
        "misses_cuts",
        changed(ALPHA_BETA, ">=", ">", "return best", "return alpha if p.max_to_move else beta"),
    ),
    "cuts_late": ("misses_cuts", changed(ALPHA_BETA, CUT, "if alpha >= beta and m > 1:")),
}
WRONG_ELSEWHERE = {
    "plays_on": ("past_win", PLAYS_ON),
    "stops_late": ("depth_off_by_one", changed(LIMITED, "depth == 0", "depth < 0")),
    "stops_early": ("depth_off_by_one", changed(LIMITED, "depth == 0", "depth <= 1")),
    "overwrites": (
        "position_overwritten",
        changed(
            MINIMAX, "best = max(best, mine(p.play(m)))", "p = p.play(m); best = max(best, mine(p))"
        ),
    ),
    "own_horizon": ("stops_early", changed(LIMITED, "depth=9", "n=3", "depth", "n")),
    "keeps_a_list": ("keeps_state", KEEPS_A_LIST),
}
WRONG_MOVES = {
    "last_tried": ("move_is_last", changed(WITH_A_MOVE, "    pick = m", "pick = m")),
    "bound_as_tie": ("bound_as_tie", changed(WITH_A_MOVE, "e > b", "e >= b", "e < b", "e <= b")),
    "from_below": ("wrong_move", changed(WITH_A_MOVE, "pick = m", "pick = below or m")),
    "never_set": ("wrong_move", changed(WITH_A_MOVE, "pick = m", "pass")),
}
