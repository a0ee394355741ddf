"""Working out a search function's convention: what it returns, and what it calls α and β."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from itertools import pairwise
from math import inf
from typing import Any

from gametree.games import Move, legal_moves
from gametree.language import is_number
from gametree.search.nested_lists import Range
from gametree.tracing.visits import Judged, Numbers, Visit

_USUAL_NAMES = (("alpha", "beta"), ("α", "β"), ("알파", "베타"))
_FAR = 99  # students often start the window at ±100 or ±999 rather than ±∞
_SAMPLE = 400  # visits; plenty to tell one convention from another


def parts_of(returned: Any) -> dict[Any, Any]:
    """What a pair such as (value, move), a dict or a record holds; nothing for a bare result."""
    if isinstance(returned, tuple | list):
        return dict(enumerate(returned))
    if isinstance(returned, dict):
        return returned
    is_record = not isinstance(returned, Enum) and not is_number(returned)
    return getattr(returned, "__dict__", {}) if is_record else {}


def number_in(returned: Any, key: Any = 0) -> float | None:
    """The number that a result is, or that it has under a key."""
    if is_number(returned):
        return returned  # type: ignore[no-any-return]
    part = parts_of(returned).get(key)
    return part if is_number(part) else None


def same_sign(one: float, other: float) -> bool:
    return (one > 0) == (other > 0) and (one < 0) == (other < 0)


def is_move(thing: object, moves: list[Move]) -> bool:
    """True and 2.0 are no moves, though they equal some."""
    return any(type(thing) is type(move) and thing == move for move in moves)


@dataclass(frozen=True)
class Convention:
    key: Any  # of the value among a result's parts
    is_negamax: bool  # values and the window are from the view of the side to move
    window_names: tuple[str, str] | None

    def value(self, visit: Visit) -> float | None:
        """What a visit returned, for MAX."""
        if type(visit.returned) is int and not self.is_negamax:  # by far the commonest
            return visit.returned
        if isinstance(visit.returned, Judged):
            return number_in(visit.returned.value)
        number = number_in(visit.returned, self.key)
        return -number if number is not None and self._flips(visit) else number

    def window(self, visit: Visit, numbers: Numbers | None) -> Range | None:
        """α and β among a visit's variables, for MAX."""
        if self.window_names is None or numbers is None:
            return None
        low, high = self.window_names
        if low not in numbers and high not in numbers:
            return None
        alpha, beta = numbers.get(low, -inf), numbers.get(high, inf)
        return (-beta, -alpha) if self.is_negamax and self._flips(visit) else (alpha, beta)

    def _flips(self, visit: Visit) -> bool:
        return self.is_negamax and not visit.position.max_to_move


def _sample(root: Visit) -> Iterator[Visit]:
    waiting = [root]
    for _ in range(_SAMPLE):
        if not waiting:
            return
        visit = waiting.pop()
        yield visit
        waiting += reversed(visit.children)


def _window_names(visits: list[Visit]) -> tuple[str, str] | None:
    for visit in visits:
        for low, high in _USUAL_NAMES:
            if low in visit.arguments or high in visit.arguments:
                return low, high
    for visit in visits[:3]:  # the root may belong to a wrapper
        arguments = list(visit.arguments.items())
        for (low, start), (high, end) in pairwise(arguments):
            if start <= -_FAR and end >= _FAR:
                return low, high
    return None


def _agreement(convention: Convention, visit: Visit) -> int:
    """2 if a visit's result is what its player would pick, 1 if it makes some sense, else 0."""
    value = convention.value(visit)
    if value is None:
        return 0
    if visit.children:
        values = [v for child in visit.children if (v := convention.value(child)) is not None]
        best = (max if visit.position.max_to_move else min)(values, default=value)
        is_bound = value in (convention.window(visit, visit.arguments) or ())
        return 2 if value == best or is_bound else int(value in values)
    score = visit.position.score() if visit.position.is_over() else value
    return 2 * same_sign(value, score)


def convention_of(root: Visit) -> Convention:
    """The reading under which most results make sense. Negamax is taken only if all do."""
    visits = list(_sample(root))
    names = _window_names(visits)
    keys = dict.fromkeys(k for visit in visits[:20] for k in list(parts_of(visit.returned))[:4])

    @cache
    def votes(convention: Convention) -> int:
        return sum(_agreement(convention, visit) for visit in visits)

    plain, negamax = (
        max((Convention(key, flips, names) for key in keys or [0]), key=votes)
        for flips in (False, True)
    )
    # The root's result may be a wrapper's: a move, or a value that is turned back for MAX.
    inner = [visit for visit in visits[1:] if negamax.value(visit) is not None]
    fits = all(_agreement(negamax, visit) == 2 for visit in inner)
    return negamax if fits and votes(negamax) > votes(plain) else plain


def passes_in(root: Visit, convention: Convention) -> list[Visit]:
    """The root once for each pass, where one call goes over all its moves again and again."""
    count = len(legal_moves(root.position))
    passes = [replace(root, children=[], returned=None)]
    for child in root.children if len(root.children) >= 2 * count else ():
        passes[-1].children.append(child)
        # A move that was tried with a narrow window may be searched again within its pass.
        alpha, beta = convention.window(child, child.arguments) or (-inf, inf)
        if len({each.path for each in passes[-1].children}) == count and beta - alpha > 1:
            passes.append(replace(passes[0], children=[]))
    if passes.pop().children or not passes:
        return [root]
    passes[-1].returned = root.returned
    return passes


def value_and_move(
    root: Visit, returned: Any, convention: Convention, is_wrapper: bool
) -> tuple[float | None, Move | None]:
    """The number and the move in a search's result. Either is None unless it is plainly there."""
    parts = parts_of(returned)
    moves = legal_moves(root.position)
    inner = number_in(root.returned, convention.key)
    if not parts:
        # A wrapper's small number may be a move or a value: a move only if it is not the value.
        values = [inner] if root.returned is not returned else map(convention.value, root.children)
        is_value = is_number(returned) and (not is_wrapper or {returned, -returned} & set(values))
        is_bare_move = is_move(returned, moves) and root.children and not is_value
        return number_in(returned), returned if is_bare_move else None
    numbers = [key for key in parts if is_number(parts[key])]
    is_inner = {key: inner in (parts[key], -parts[key]) for key in numbers}
    key = max(numbers, key=lambda k: (is_inner[k], k == convention.key), default=None)
    leaves = [parts_of(visit.returned) for visit in _sample(root) if not visit.children]
    # A part that is 1 at the leaves counts nodes.
    others = (k for k in parts if k != key and not any(is_move(p.get(k), [1]) for p in leaves))
    return parts.get(key), next((parts[k] for k in others if is_move(parts[k], moves)), None)
