"""The computer's move at each level, and the form in which the script keeps its grounds."""

from typing import Any

from gametree.engines.engine import Choice, Engine, Outcome
from gametree.games import Position, legal_moves, optional
from gametree.search.evaluation import usual_estimate


def varied_choice(engine: Engine, position: Position, depth: int | None) -> Choice:
    """The engine's choice, with its mirror images allowed too, so that games vary."""
    choice = engine.choose(position, depth, usual_estimate)
    move = choice.moves[0]
    outcomes = choice.outcomes
    symmetries = optional(position.play(move), "symmetries")
    images = symmetries() if symmetries else []
    twins = {
        other: outcomes[move]
        for other, outcome in outcomes.items()
        if position.play(other) in images
        and (outcome.is_bound or outcome.value == outcomes[move].value)
    }
    moves = [other for other in outcomes if other in choice.moves or other in twins]
    return choice._replace(moves=moves, outcomes=outcomes | twins)


def packed(position: Position, choice: Choice) -> dict[str, Any]:
    """A choice's grounds as JSON, which has no ∞ and may not be able to hold a move."""
    outcomes = (choice.outcomes[move] for move in legal_moves(position))
    rows = [[str(float(value)), *map(_plain, rest)] for value, *rest in outcomes]
    return {"source": choice.source, "depth": choice.depth, "outcomes": rows}


def _plain(part: Any) -> int | None:
    return None if part is None else int(part)  # a game's scores may make NumPy's booleans


def unpacked(position: Position, place: int, grounds: dict[str, Any]) -> Choice:
    """The choice that `packed` stored, narrowed to the move that was played."""
    moves = legal_moves(position)
    outcomes = {
        move: Outcome(float(value), *rest)
        for move, (value, *rest) in zip(moves, grounds["outcomes"], strict=True)
    }
    return Choice([moves[place]], grounds["source"], outcomes, grounds["depth"])
