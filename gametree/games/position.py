"""The Game protocol: what a position must offer, and what it may."""

import inspect
import math
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from numbers import Integral
from typing import Any, Protocol, Self, TypeVar

from gametree.language import InputError, is_number, quoted, say

Move = Any  # a number from 1 in the games here; a game of your own may use anything hashable
Path = tuple[Move, ...]  # the moves from the root to a node; the root is ()

# The methods that a game may have, with their parameters. docs/reference.md describes them.
OPTIONAL = {
    "rows": (),
    "move_at": ("row", "column"),
    "estimate": (),
    "symmetries": (),
    "playout": ("rng", "improved"),
    "winning_cells": (),
    "typed_form": (),
    "odds": (),
}


class Position(Protocol):
    """One moment of a two-player, zero-sum game. Immutable and hashable."""

    @property
    def max_to_move(self) -> bool:
        """Whether it is the turn of MAX, who wants a high score."""

    def moves(self) -> Sequence[Move]:
        """The legal moves in increasing order; none once the game is over."""

    def play(self, move: Move) -> Self:
        """The position after a move. This one stays as it is."""

    def is_over(self) -> bool: ...

    def __hash__(self) -> int: ...

    def score(self) -> float:
        """The result for MAX, once the game is over."""


AnyPosition = TypeVar("AnyPosition", bound=Position)


@dataclass(frozen=True)
class Traits:
    """What a game says about itself, as `traits = gt.Traits(…)` in its class.

    sides: what MAX and MIN are called.
    move_word: what a move is called: "move", "square" or "column". Columns are clicked whole.
    pieces: what to draw for a character of `rows()`, where that is not the character itself.
    scored_in_points: whether the size of a final score counts, and not only its sign.
        If the game does not say, a few random games show whether its wins differ in size.
    is_tree: whether the game is a tree that is written out, with nodes that have a `name`.
    """

    sides: tuple[str, str] = ("MAX", "MIN")
    move_word: str = "move"
    pieces: Mapping[str, str] = field(default_factory=dict)
    scored_in_points: bool | None = None
    is_tree: bool = False

    def __post_init__(self) -> None:
        if self.move_word not in ("move", "square", "column") or len(self.sides) != 2:
            raise InputError(say("games.bad_traits"))


_PLAIN = Traits()


def traits(position: Position) -> Traits:
    found = getattr(type(position), "traits", None)
    return found if type(found) is Traits else _PLAIN


@cache
def _has_method(game: type, name: str) -> bool:
    method = getattr(game, name, None)
    if not callable(method):
        return False
    try:
        if inspect.isfunction(inspect.getattr_static(game, name)):
            inspect.signature(method).bind("self", *OPTIONAL[name])
    except TypeError:  # a method of the game's own, which happens to have this name
        wanted = ", ".join(("self", *OPTIONAL[name]))
        blanks = {"game": game.__name__, "member": name, "parameters": wanted}
        warnings.warn(say("games.other_parameters", **blanks), stacklevel=1)
        return False
    return True


def optional(position: Position, name: str) -> Callable[..., Any] | None:
    """One of the `OPTIONAL` methods, if the game has it. A mere attribute is left alone."""
    game: Any = type(position)
    return getattr(position, name) if _has_method(game, name) else None


def fault(position: object, member: str, given: object = None) -> InputError:
    """The error for a member of a game that gave what it must not."""
    blanks = {"game": type(position).__name__, "position": quoted(repr(position), 60)}
    return InputError(say(f"games.bad_{member}", given=quoted(repr(given)), **blanks))


def legal_moves(position: Position) -> list[Move]:
    """The moves as a list, which is empty only if the game is over."""
    if position.is_over():
        return []
    moves = position.moves()
    if not isinstance(moves, Iterable) or not (listed := list(moves)):
        raise fault(position, "moves", moves)
    return listed


def final_score(position: Position) -> float:
    """The score of a finished game, which must be a number."""
    score = position.score()
    if not hasattr(score, "__float__") or score != score:
        raise fault(position, "score", score)
    return score


def check_position(position: Any) -> None:
    """Refuse what is not a position, or breaks the protocol on its first move."""
    game = type(position).__name__
    if isinstance(position, type):
        raise InputError(say("games.class_not_position", name=position.__name__))
    for member in ("max_to_move", "is_over", "moves", "play", "score"):
        if not hasattr(position, member):
            raise InputError(say("games.not_a_position", given=quoted(position), part=member))
        part = getattr(position, member)
        if part is None and member in ("moves", "play") and position.is_over():
            continue  # a finished game needs neither
        if callable(part) == (member == "max_to_move"):
            key = "turn_is_a_method" if member == "max_to_move" else "not_a_method"
            raise InputError(say(f"games.{key}", name=game, member=member))
    if type(position).__hash__ is None:
        raise InputError(say("games.not_hashable", name=game))
    for move in legal_moves(position)[:1]:
        after = position.play(move)
        if after is position or not hasattr(after, "max_to_move"):
            raise fault(position, "play", after)


def has_chance(position: Position) -> bool:
    """Whether this is a written tree with a chance node in it, or a game that has `odds()`."""
    if traits(position).is_tree:
        return getattr(position, "has_chance", False)
    return optional(position, "odds") is not None


def odds_at(position: Any) -> Mapping[Move, Fraction]:
    """At a chance node, the probability of each move; where a player chooses, nothing."""
    given = position.odds() if has_chance(position) and not position.is_over() else None
    if not given or traits(position).is_tree:  # a tree's odds were checked as it was read
        return given or {}
    moves = legal_moves(position)
    is_table = isinstance(given, Mapping) and set(given) == set(moves)
    if not is_table or not all(is_number(share) and 0 <= share <= 1 for share in given.values()):
        raise fault(position, "odds", given)
    if not math.isclose(sum(given.values()), 1):
        raise fault(position, "odds", given)
    # So that 1 / 6 is a sixth, and sums are exact.
    return {move: Fraction(float(given[move])).limit_denominator(10**9) for move in moves}


def side_at(position: Position) -> str:
    """Who moves: "max", "min" or "chance"."""
    return "chance" if odds_at(position) else "max" if position.max_to_move else "min"


def check_no_chance(position: Position) -> None:
    """As `check_position`, for the many tools that know only two players."""
    check_position(position)
    if has_chance(position):
        is_tree = traits(position).is_tree
        raise InputError(say("search.has_chance" if is_tree else "search.game_has_chance"))


def check_unfinished(position: Position) -> None:
    check_no_chance(position)
    if position.is_over():
        raise InputError(say("search.no_move_to_choose"))


def is_numbered(move: object, last: int) -> bool:
    """Whether a move is one of 1, 2, … last. True and 2.0 are not."""
    if type(move) is int:
        return 1 <= move <= last
    return isinstance(move, Integral) and not isinstance(move, bool) and 1 <= int(move) <= last


def follow(position: AnyPosition, path: Iterable[Move]) -> AnyPosition:
    """The position after all the moves of a path."""
    for move in path:
        position = position.play(move)
    return position


def nodes(position: AnyPosition, path: Path = ()) -> Iterator[tuple[Path, AnyPosition]]:
    """Every node of a small game's tree, with its path: a parent, then each child's subtree."""
    yield path, position
    for move in legal_moves(position):
        yield from nodes(position.play(move), (*path, move))


def leaf_scores(position: Position) -> list[float]:
    """The scores at the ends of a small game's tree, from the left."""
    return [node.score() for _, node in nodes(position) if node.is_over()]
