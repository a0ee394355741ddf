"""What every game must offer. Searches, pictures and widgets ask for nothing more."""

from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import Any, Protocol, Self, TypeVar

from gametree.language import InputError, quoted, say

Move = Any  # a number from 1 in the games here; a game of your own may use anything hashable
Path = tuple[Move, ...]  # the moves from the root to a node; the root is ()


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

    def score(self) -> float:
        """The result for MAX, once the game is over."""


AnyPosition = TypeVar("AnyPosition", bound=Position)


def follow(position: AnyPosition, path: Iterable[Move]) -> AnyPosition:
    """The position after all the moves of a path."""
    for move in path:
        position = position.play(move)
    return position


def check_position(position: object) -> None:
    """Refuse what is not a position, such as the text of a tree or a class without its ()."""
    if isinstance(position, type):
        raise InputError(say("games.class_not_position", name=position.__name__))
    for part in ("max_to_move", "moves", "play", "is_over", "score"):
        if not hasattr(position, part):
            raise InputError(say("games.not_a_position", given=quoted(position), part=part))
    if callable(position.max_to_move):  # type: ignore[attr-defined]
        raise InputError(say("games.turn_is_a_method", name=type(position).__name__))
    if type(position).__hash__ is None:
        raise InputError(say("games.not_hashable", name=type(position).__name__))


def check_unfinished(position: Position) -> None:
    check_position(position)
    if position.is_over():
        raise InputError(say("search.no_move_to_choose"))


def is_numbered(move: object, last: int) -> bool:
    """Whether a move is one of 1, 2, … last. True and 2.0 are not."""
    if type(move) is int:
        return 1 <= move <= last
    return isinstance(move, Integral) and not isinstance(move, bool) and 1 <= int(move) <= last
