"""From a tree of visits to the steps of a Trace.

A node's label is worked out here from the leaves that were read, as a range in which its
true value must lie. It does not rest on what the function returned, so a bound is never
taken for a value, whichever convention the function follows.
"""

import linecache
import re
from dataclasses import dataclass
from math import inf

from gametree.games import Move, Path, Position, traits
from gametree.search.nested_lists import Range
from gametree.tracing.conventions import Convention
from gametree.tracing.steps import Known, Line, Step, StepKind
from gametree.tracing.watcher import NOTHING, Visit

_COMPARES = re.compile(r"\b(max|min)\(|(?<!-)[<>]")


@dataclass(slots=True)
class _Open:
    """A node whose children are being searched."""

    path: Path
    is_max: bool
    secured: float  # what its player is sure to get here


def _update_line(lines: list[Line]) -> Line | None:
    """Of the lines run after a child came back, the one that weighs its value."""
    weighing = (line for line in lines if _COMPARES.search(linecache.getline(*line)))
    return next(weighing, lines[0] if lines else None)


class StepBuilder:
    def __init__(self, convention: Convention, finished: bool) -> None:
        self.convention, self.finished = convention, finished
        self.steps: list[Step] = []
        self.positions: dict[Path, Position] = {}
        self._searched: set[Position] = set()
        self._ancestors: list[_Open] = []

    def add(self, visit: Visit) -> Range | None:
        """Add a visit's steps, and give the range of its value; None if the run broke off."""
        self.positions[visit.path] = visit.position
        window = self.convention.window(visit, visit.arguments)
        if not visit.children and (self.finished or visit.returned is not NOTHING):
            return self._add_leaf(visit, window)
        self.steps.append(Step("enter", visit.path, window=window, line=visit.first_line))
        is_max = visit.position.max_to_move
        here = _Open(visit.path, is_max, -inf if is_max else inf)
        ranges: dict[Move, Range] = {}
        latest = window
        for child in visit.children:
            self._ancestors.append(here)
            found = self.add(child)
            self._ancestors.pop()
            if found is None:
                return None
            latest = self._add_update(visit, here, child, found, ranges, latest)
        if not self.finished and visit.returned is NOTHING:
            return None
        return self._add_end(visit, here, ranges, window, latest)

    def _add_leaf(self, visit: Visit, window: Range | None) -> Range:
        position, value = visit.position, self.convention.value(visit)
        kind: StepKind = "estimate"
        number = value
        if position.is_over():
            kind = "leaf"
            if value is None or traits(position).is_tree:
                number = position.score()
        elif not visit.was_judged and position in self._searched:
            kind = "recall"
        known = None if number is None else Known(number)
        self.steps.append(Step(kind, visit.path, known, value, window, line=visit.last_line))
        return (-inf, inf) if number is None else (number, number)

    def _add_update(
        self,
        visit: Visit,
        here: _Open,
        child: Visit,
        found: Range,
        ranges: dict[Move, Range],
        window: Range | None,
    ) -> Range | None:
        move = child.path[-1]
        before = here.secured if window is None else window[0 if here.is_max else 1]
        searched_again = move in ranges
        ranges[move] = found
        # A second search of a child, as in iterative deepening, replaces the first.
        others = list(ranges.values()) if searched_again else [(here.secured,) * 2, found]
        here.secured = max(r[0] for r in others) if here.is_max else min(r[1] for r in others)
        window = self.convention.window(visit, child.parent_numbers) or window
        value = self.convention.value(child)
        if value is None and found[0] == found[1]:
            value = found[0]
        line = _update_line(child.parent_lines)
        self.steps.append(
            Step("update", visit.path, _so_far(here), value, window, before, (move,), line=line)
        )
        return window

    def _add_end(
        self,
        visit: Visit,
        here: _Open,
        ranges: dict[Move, Range],
        given: Range | None,
        window: Range | None,
    ) -> Range:
        self._searched.add(visit.position)
        skipped = tuple(move for move in visit.position.moves() if move not in ranges)
        possible = [*ranges.values(), *[(-inf, inf)] * bool(skipped)]
        choose = max if here.is_max else min
        low, high = choose(r[0] for r in possible), choose(r[1] for r in possible)
        value, line = self.convention.value(visit), visit.last_line
        cause = self._cause(here)
        if skipped:
            self.steps.append(
                Step("cut", visit.path, _so_far(here), None, window, None, skipped, cause, line)
            )
        if value is not None and not _explains(value, (low, high), given):
            low = high = value  # a wrong function: show its own result, and carry that upward
        if low == high:
            known: Known | None = Known(low)
        elif high < inf and (low == -inf or value is None or value >= high):
            known = Known(high, "≤")
        else:
            known = Known(low, "≥") if low > -inf else None
        self.steps.append(Step("return", visit.path, known, value, window, line=line))
        return low, high

    def _cause(self, here: _Open) -> Path | None:
        """The nearest ancestor at which the other side already has as good a choice."""
        for ancestor in reversed(self._ancestors):
            if ancestor.is_max != here.is_max and _so_far(ancestor) is not None:
                low, high = (here, ancestor) if here.is_max else (ancestor, here)
                if low.secured >= high.secured:
                    return ancestor.path
        return None


def _so_far(node: _Open) -> Known | None:
    if node.is_max:
        return (
            None if node.secured == -inf else Known(node.secured, "≥" if node.secured < inf else "")
        )
    return None if node.secured == inf else Known(node.secured, "≤" if node.secured > -inf else "")


def _explains(value: float, proved: Range, window: Range | None) -> bool:
    """Whether a right search could have returned this value."""
    low, high = proved
    if value in proved:
        return True
    if window is None:
        return low < high and not low < value < high
    return high <= value <= window[0] or window[1] <= value <= low
