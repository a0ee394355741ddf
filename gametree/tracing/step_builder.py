"""From a tree of visits to the steps of a Trace.

A node's label is worked out here from the leaves that were read, as a range in which its
true value must lie. It does not rest on what the function returned, so a bound is never
taken for a value, whichever convention the function follows. If the function does something
that no right search would, the steps are built again with only its own results as labels.
"""

import linecache
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import inf, isclose
from typing import Any

from gametree.games import Move, Path, Position, odds_at, traits
from gametree.search.nested_lists import Range
from gametree.tracing.conventions import Convention, same_sign
from gametree.tracing.steps import Known, Line, Step, StepKind
from gametree.tracing.visits import NOTHING, Visit

_COMPARES = re.compile(r"\b(max|min)\(|(?<!-)[<>]")


@dataclass(slots=True)
class _Open:
    """A node whose children are being searched."""

    path: Path
    is_max: bool
    secured: float  # what its player is sure to get here; at a chance node, the sum so far
    odds: Mapping[Move, Any]


def _update_line(lines: Sequence[Line]) -> Line | None:
    """Of the lines run after a child came back, the one that weighs its value."""
    weighing = (line for line in lines if _COMPARES.search(linecache.getline(*line)))
    return next(weighing, lines[0] if lines else None)


def _test_that_cut(lines: Sequence[Line]) -> Line | None:
    """Of the lines run after the last child came back, the `if` or `while` that ended the loop."""
    tests: list[tuple[int, Line]] = []
    for line in lines:
        text = linecache.getline(*line)
        indent = len(text) - len(text.lstrip())
        word = re.split(r"\W", text.lstrip())[0]
        if word == "while" and line is not lines[0]:
            return line
        if word == "for":  # the loop ran out of moves
            break
        if word in ("if", "elif"):
            tests.append((indent, line))
        if word in ("break", "return") or re.search(r":\s*(break|return)\b", text):
            return next((test for at, test in tests[::-1] if at < indent or test == line), None)
    return None


class StepBuilder:
    def __init__(
        self, passes: list[Visit], convention: Convention, finished: bool, proves: bool = True
    ) -> None:
        self.convention = convention
        self.finished = finished
        self.steps: list[Step] = []
        self.positions: dict[Path, Position] = {}
        self._searched: dict[Position, tuple[Path, Range]] = {}
        self._ancestors: list[_Open] = []
        # For this run only, as a cell's source may change.
        self._update_line = cache(_update_line)
        self._test_that_cut = cache(_test_that_cut)
        for number, root in enumerate(passes, 1):
            # An earlier pass rests on estimates or on a guessed window, so it proves nothing.
            self._is_final = number == len(passes)
            self.proves = proves and self._is_final
            self.is_sound = True
            self._estimated: set[Path] = set()
            self._add(root, again=number if passes[1:] else 0)
        self.is_sound &= not (passes[1:] and self._estimated)  # the last pass too is only a guess

    def _add(self, visit: Visit, again: int) -> Range | None:
        """Add a visit's steps, and give the range of its value; None if the run broke off."""
        self.positions[visit.path] = visit.position
        window = self.convention.window(visit, visit.arguments)
        if not visit.children and (self.finished or visit.returned is not NOTHING):
            return self._add_leaf(visit, window)
        self.steps.append(
            Step("enter", visit.path, window=window, line=visit.first_line, again=again)
        )
        self.is_sound &= visit.path not in self._estimated  # or that estimate was no value
        is_max = visit.position.max_to_move
        odds = odds_at(visit.position)
        here = _Open(visit.path, is_max, 0 if odds else -inf if is_max else inf, odds)
        ranges: dict[Move, Range] = {}
        latest = window
        for child in visit.children:
            self._ancestors.append(here)
            found = self._add(child, again=child.path[-1] in ranges)
            self._ancestors.pop()
            if found is None:
                return None
            latest = self._add_update(visit, here, child, found, ranges, latest)
        if not self.finished and visit.returned is NOTHING:
            return None
        return self._add_end(visit, here, ranges, window, latest)

    def _add_leaf(self, visit: Visit, window: Range | None) -> Range:
        position = visit.position
        value = self.convention.value(visit)
        kind: StepKind = "estimate"
        number = value
        proved = None
        earlier = None
        if position.is_over():
            kind = "leaf"
            score = position.score()
            if value is None or traits(position).is_tree:
                number = score
            if value is not None:  # on a board, a win may count as any number above 0
                self.is_sound &= number == value and same_sign(value, score)
        elif not visit.was_judged and position in self._searched:
            kind = "recall"
            earlier, proved = self._searched[position]  # which may be a mere bound
            self.is_sound &= value is None or _explains(value, proved, window)
        elif self._is_final:
            self._estimated.add(visit.path)
        else:
            proved = (-inf, inf)
        if proved is None:
            proved = (-inf, inf) if number is None else (number, number)
        is_shown = proved[0] == proved[1] or not self.proves
        known = self._as_it_is(number) if is_shown else None
        self.steps.append(
            Step(kind, visit.path, known, value, window, cause=earlier, line=visit.last_line)
        )
        return proved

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
        choose, end = (max, 0) if here.is_max else (min, 1)
        is_again = move in ranges  # and then the second result replaces the first
        ranges[move] = found
        if here.odds:
            here.secured = sum(here.odds[each] * ranges[each][0] for each in ranges)
        elif is_again:
            here.secured = choose(each[end] for each in ranges.values())
        else:
            here.secured = choose(here.secured, found[end])
        window = self.convention.window(visit, child.parent_numbers) or window
        value = self.convention.value(child)
        line = self._update_line(tuple(child.parent_lines))
        known = self._so_far(here)
        self.steps.append(
            Step("update", visit.path, known, value, window, before, moves=(move,), line=line)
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
        skipped = tuple([move for move in visit.position.moves() if move not in ranges])
        possible = [*ranges.values(), (-inf, inf)] if skipped else [*ranges.values()]
        choose = max if here.is_max else min
        low, high = map(choose, zip(*possible, strict=True))
        if here.odds:
            is_exact = all(r[0] == r[1] for r in possible)
            low, high = (here.secured,) * 2 if is_exact else (-inf, inf)
        value = self.convention.value(visit)
        known = self._so_far(here)
        if skipped:
            cause = self._cause(here) if self.proves else None
            test = self._test_that_cut(tuple(visit.children[-1].parent_lines if ranges else ()))
            self.steps.append(
                Step("cut", visit.path, known, window=window, moves=skipped, cause=cause, line=test)
            )
            # A narrow window, of the search's own choosing, is a reason too.
            is_beyond = given and given[0] < given[1] and (low >= given[1] or high <= given[0])
            self.is_sound &= cause is not None or low == high or bool(is_beyond and visit.path)
        if value is not None and low == high and isclose(value, low, rel_tol=1e-12):
            value = low  # a sum of floats differs from ours in its last digit
        self._searched[visit.position] = visit.path, (low, high)
        self.is_sound &= bool(visit.path) or low == high
        self.is_sound &= value is None or _explains(value, (low, high), given)
        if not self.proves:
            known = self._as_it_is(value)
        elif low == high:
            known = Known(low)
        elif high < inf and (low == -inf or value is None or value >= high):
            known = Known(high, "≤")
        else:
            known = Known(low, "≥") if low > -inf else None
        self.steps.append(Step("return", visit.path, known, value, window, line=visit.last_line))
        return low, high

    def _as_it_is(self, number: float | None) -> Known | None:
        return None if number is None else Known(number, "" if self._is_final else "↑")

    def _cause(self, here: _Open) -> Path | None:
        """The nearest ancestor at which the other side already has as good a choice."""
        for ancestor in reversed(self._ancestors):
            if here.odds or ancestor.odds:
                break
            if ancestor.is_max != here.is_max and self._so_far(ancestor):
                low, high = (here, ancestor) if here.is_max else (ancestor, here)
                if low.secured >= high.secured:
                    return ancestor.path
        return None

    def _so_far(self, node: _Open) -> Known | None:
        start = -inf if node.is_max else inf
        if node.odds or node.secured == start or not self.proves:
            return None
        return Known(node.secured, "" if node.secured == -start else "≥" if node.is_max else "≤")


def _explains(value: float, proved: Range, window: Range | None) -> bool:
    """Whether a right search could have returned this value."""
    low, high = proved
    if value in proved:
        return True
    if window is None:
        return low < high and not low < value < high
    return high <= value <= window[0] or window[1] <= value <= low
