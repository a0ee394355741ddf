"""Random trees for property tests, and an answer worked out without the package."""

import math

from hypothesis import strategies as st

POST = "[[[3,5],[6,9]],[[1,2],[0,-1]]]"
WORKSHEET = "[[[[10,12],[14,11]],[[13,15],[9,16]]],[[[7,17],[8,18]],[[6,19],[20,5]]]]"

# Few distinct numbers, so that ties are common.
leaves = st.integers(-3, 3) | st.sampled_from([math.inf, -math.inf, 0.5])
nested_lists = st.lists(
    st.recursive(leaves, lambda inner: st.lists(inner, min_size=1, max_size=3), max_leaves=12),
    min_size=1,
    max_size=3,
)
sides = st.sampled_from(["max", "min"])


def true_value(tree, is_max):
    if not isinstance(tree, list):
        return tree
    return (max if is_max else min)(true_value(child, not is_max) for child in tree)


def best_moves(solver, position):
    """The moves that keep a position's exact value."""
    value = solver.solve(position).value
    return [move for move, end in solver.solve_moves(position).items() if end.value == value]
