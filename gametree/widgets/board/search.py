"""The search behind a move, for the stepper. It ends on the move that was played."""

from dataclasses import replace
from math import inf
from typing import Any

from gametree.engines.engine import Choice
from gametree.games import Move, Position, final_score, legal_moves, traits
from gametree.games.position import OPTIONAL
from gametree.language import InputError
from gametree.search import alphabeta, textbook
from gametree.search.evaluation import Evaluate, is_scored_in_points
from gametree.search.limits import Budget, is_hopeless, run_within
from gametree.tracing import Trace, trace

DEEPEST = 4  # of a search to a depth
MOST_NODES = 5_000  # of a search to the end
_MEMBERS = ("max_to_move", "is_over", "score", "__str__", "__repr__", *OPTIONAL)


def _led_by(position: Position, first: Move) -> Any:
    """The same position with one move listed first. Of equal moves, alpha-beta keeps the first."""
    members = {name: getattr(position, name) for name in _MEMBERS if hasattr(position, name)}
    # Random games in another order might tell otherwise.
    members["traits"] = replace(traits(position), scored_in_points=is_scored_in_points(position))
    order = sorted(legal_moves(position), key=lambda move: move != first)

    def play(self: object, move: Move) -> Position:
        return position.play(move)

    return type(type(position).__name__, (), members | {"moves": order.copy, "play": play})()


def can_be_stepped(position: Position, choice: Choice) -> bool:
    """Whether alpha-beta finds this choice in few enough steps to follow."""
    if choice.source != "solver":
        return choice.source == "search" and choice.depth <= DEEPEST
    if is_hopeless(position, inf, MOST_NODES, prunes=True):
        return False
    root = _led_by(position, choice.moves[0])
    try:
        run_within(Budget(MOST_NODES), textbook.alphabeta, root, inf, final_score)
    except InputError:
        return False
    return True


def search_trace(position: Position, choice: Choice, evaluate: Evaluate) -> Trace:
    """Alpha-beta as deep as the choice looked, with the move that was played tried first."""
    options = {"depth": choice.depth, "evaluate": evaluate} if choice.source == "search" else {}
    return trace(alphabeta, _led_by(position, choice.moves[0]), **options)
