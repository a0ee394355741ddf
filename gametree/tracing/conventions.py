"""Working out a search function's convention: what it returns, and what it calls α and β."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from typing import Any

from gametree.language import is_number
from gametree.tracing.watcher import Judged, Numbers, Visit

_USUAL_NAMES = (("alpha", "beta"), ("α", "β"), ("알파", "베타"))
_FAR = 99  # students often start the window at ±100 or ±999 rather than ±∞
_SAMPLE = 400  # visits; plenty to tell one convention from another


def number_in(returned: Any, index: int = 0) -> float | None:
    """The number in a result, which may be a pair such as (value, move)."""
    if isinstance(returned, tuple | list):
        returned = returned[index] if index < len(returned) else None
    return returned if is_number(returned) else None


@dataclass(frozen=True)
class Convention:
    index: int  # of the value in a returned pair
    is_negamax: bool  # values and the window are from the view of the side to move
    window_names: tuple[str, str] | None

    def value(self, visit: Visit) -> float | None:
        """What a visit returned, for MAX."""
        if isinstance(visit.returned, Judged):
            return number_in(visit.returned.value)
        number = number_in(visit.returned, self.index)
        return -number if number is not None and self._flips(visit) else number

    def window(self, visit: Visit, numbers: Numbers | None) -> tuple[float, float] | None:
        """α and β among a visit's variables, for MAX."""
        if self.window_names is None or numbers is None:
            return None
        low, high = self.window_names
        if low not in numbers and high not in numbers:
            return None
        alpha, beta = numbers.get(low, -inf), numbers.get(high, inf)
        return (-beta, -alpha) if self._flips(visit) else (alpha, beta)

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


def _agreement(convention: Convention, visit: Visit) -> bool:
    """Whether a visit's result makes sense in this convention."""
    value = convention.value(visit)
    if value is None:
        return False
    if visit.children:
        return any(convention.value(child) == value for child in visit.children)
    if not visit.position.is_over():
        return True
    score = visit.position.score()
    return (value > 0, value < 0) == (score > 0, score < 0)


def convention_of(root: Visit) -> Convention:
    """The reading under which most results make sense; the plainest one on a tie."""
    visits = list(_sample(root))
    names = _window_names(visits)
    votes: Counter[Convention] = Counter()
    for is_negamax in (False, True):
        for index in (0, 1):
            convention = Convention(index, is_negamax, names)
            votes[convention] = sum(_agreement(convention, visit) for visit in visits)
    return max(votes, key=votes.__getitem__)
