"""The usual misunderstandings, each with a key, and the searches that they lead to.

A mistake is recognised by running it. Each function here takes a position and returns
what its author would take for MAX's value.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from math import inf
from typing import Any, NamedTuple

from gametree.games import Position, leaf_scores, odds_at
from gametree.language import say

MINIMAX_MISTAKES = (
    "swapped",
    "always_max",
    "best_leaf",
    "averaging",
    "wrong_side",
    "past_win",
    "depth_off_by_one",
    "move_for_value",
    "zero_start",
)
_IN_THE_SEARCH = (
    "never_cuts",
    "no_deep_cuts",
    "alpha_reset",
    "beta_at_max",
    "cuts_cause",
    "one_sibling",
    "right_to_left",
)
ALPHA_BETA_MISTAKES = (
    *_IN_THE_SEARCH,
    "bound_as_exact",
    "bound_reversed",
    "final_window",  # another reading of α and β
    "tie_rule",  # another convention rather than an error
    "largest_first",
)
MONTE_CARLO_MISTAKES = (
    "no_exploration",
    "log_ten",
    "root_visits",
    "unvisited_zero",
    "one_view",
    "draw_as_loss",
    "playout_added",
    "final_by_ucb",
)
CHANCE_MISTAKES = (
    "min_for_chance",
    "max_for_chance",
    "chance_as_player",
    "ignores_odds",
    "adds_up",
)
MISTAKES = MINIMAX_MISTAKES + ALPHA_BETA_MISTAKES + MONTE_CARLO_MISTAKES + CHANCE_MISTAKES


class Call(NamedTuple):
    position: Any
    alpha: float
    beta: float
    value: float


def mistake_name(key: str) -> str:
    """A few words, for a table or a chart. `say(f"mistakes.{key}")` is for the student."""
    return say(f"mistakes.{key}_name")


def _children(position: Position) -> Iterator[Position]:
    return (position.play(move) for move in position.moves())


def mistaken_minimax(position: Position, mistake: str) -> float:
    if position.is_over():
        return -position.score() if mistake == "wrong_side" else position.score()
    choose = max if position.max_to_move else min
    if mistake == "best_leaf":
        return choose(leaf_scores(position))
    values = [mistaken_minimax(child, mistake) for child in _children(position)]
    if mistake == "swapped":
        return min(values) if position.max_to_move else max(values)
    if mistake == "always_max":
        return max(values)
    if mistake == "averaging":
        return sum(values) / len(values)
    if mistake == "zero_start":
        return choose(0, *values)
    return choose(values)


def move_for_value(position: Position) -> float:
    """The number of the right move, where its value was wanted."""
    if position.is_over():
        return position.score()
    choose = max if position.max_to_move else min
    move: float = choose(position.moves(), key=lambda m: mistaken_minimax(position.play(m), ""))
    return move


def mistaken_expectimax(position: Position, mistake: str) -> Any:
    if position.is_over():
        return position.score()
    values = [mistaken_expectimax(child, mistake) for child in _children(position)]
    if not odds_at(position) or mistake == "chance_as_player":
        return (max if position.max_to_move else min)(values)
    if mistake == "min_for_chance":
        return min(values)
    if mistake == "max_for_chance":
        return max(values)
    return sum(values) * Fraction(1, len(values) if mistake == "ignores_odds" else 1)


def mistaken_alphabeta(
    position: Position,
    mistake: str,
    alpha: float = -inf,
    beta: float = inf,
    is_root: bool = True,
    calls: list[Call] | None = None,
) -> float:
    """Alpha-beta that returns the best value seen, with one thing misunderstood.

    Each call below the root is noted in `calls`.
    """
    if position.is_over():
        return position.score()
    is_max = position.max_to_move
    choose = max if is_max else min
    best = -inf if is_max else inf
    moves = list(position.moves())
    if mistake == "right_to_left":
        moves.reverse()
    has_cut = False
    while moves:
        child = position.play(moves.pop(0))
        window = (alpha, beta)
        if mistake == "alpha_reset" and is_root:
            window = (-inf, inf)
        if mistake == "no_deep_cuts":
            window = (alpha, inf) if is_max else (-inf, beta)
        value = mistaken_alphabeta(child, mistake, *window, False, calls)
        if calls is not None:
            calls.append(Call(child, *window, value))
        before = best
        best = choose(best, value)
        if is_max != (mistake == "beta_at_max"):
            alpha = max(alpha, value)
        else:
            beta = min(beta, value)
        if alpha < beta or has_cut or mistake == "never_cuts":
            continue
        if mistake != "one_sibling":
            return before if mistake == "cuts_cause" else best
        has_cut = True
        moves = moves[1:]
    return best


MISTAKEN_MINIMAX: dict[str, Callable[[Position], float]] = {
    **{
        key: partial(mistaken_minimax, mistake=key)
        for key in ("swapped", "always_max", "best_leaf", "averaging", "wrong_side", "zero_start")
    },
    "move_for_value": move_for_value,
}
MISTAKEN_ALPHABETA: dict[str, Callable[[Position], float]] = {
    key: partial(mistaken_alphabeta, mistake=key) for key in _IN_THE_SEARCH
}
MISTAKEN_EXPECTIMAX: dict[str, Callable[[Position], float]] = {
    key: partial(mistaken_expectimax, mistake=key) for key in CHANCE_MISTAKES
}
