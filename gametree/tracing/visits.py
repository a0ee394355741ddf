"""The tree of a search's visits, built from the calls that the watcher reports.

Each position's path is learnt by seeing `play()` return it. A child that was made is not yet
visited: a visit begins when a search function receives it, or scores it.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from math import inf
from types import CodeType, FrameType
from typing import Any

from gametree.games import Path, Position, legal_moves
from gametree.search.limits import Metered, is_hopeless
from gametree.tracing.functions import is_ours
from gametree.tracing.steps import Line

PLAYS_PER_NODE = 20
FORECAST_AT = 5_000  # nodes

_NUMBER_TYPES = frozenset((int, float))
NOTHING: Any = object()  # what a visit has returned if no call stood for it
Node = tuple[Path, Position]
Numbers = dict[str, float]  # a frame's numeric variables


@dataclass(slots=True, eq=False)
class Visit:
    path: Path
    position: Position
    children: list["Visit"]
    arguments: Numbers
    parent_lines: list[Line]  # what the parent's code ran once this visit was back
    is_peek: bool = False  # so far only a helper has looked at it
    first_line: Line | None = None
    last_line: Line | None = None
    parent_numbers: Numbers | None = None  # and its variables after those lines
    returned: Any = NOTHING
    was_judged: bool = False  # by score() or by `evaluate`


@dataclass(frozen=True, slots=True)
class Judged:
    """A value that a parent read straight from its child, so that it is MAX's already."""

    value: Any


def _numbers(frame: FrameType) -> Numbers:
    """A call's numeric variables, and an α and a β that it shares with all the other calls."""
    variables = frame.f_locals
    if "beta" in frame.f_code.co_names:
        shared = getattr(variables.get("self"), "__dict__", frame.f_globals)
        variables = {"alpha": shared.get("alpha"), "beta": shared.get("beta"), **variables}
    return {name: v for name, v in variables.items() if type(v) in _NUMBER_TYPES}


def line_of(frame: FrameType) -> Line:
    return frame.f_code.co_filename, frame.f_lineno


def _attributes(things: Iterable[Any]) -> Iterator[Any]:
    """What these objects hold: a course's own State class may wrap a position."""
    for thing in things:
        yield from getattr(thing, "__dict__", {}).values()
        yield from (getattr(thing, slot, None) for slot in getattr(type(thing), "__slots__", ()))


def _contents(frame: FrameType) -> Iterator[Any]:
    """A call's variables, and the first things in those that are lists or dicts."""
    for value in frame.f_locals.values():
        yield value
        if type(value) in (list, dict):
            yield from islice(value.values() if type(value) is dict else value, 10)


class Visits:
    """Grows `root`. It calls `note_progress` at each new node, and `fail` past `most_nodes`."""

    def __init__(
        self,
        position: Position,
        most_nodes: int,
        fail: Callable[[str, FrameType], None],
        note_progress: Callable[[], None],
    ) -> None:
        self.root = Visit((), position, [], {}, [])
        self.earlier: list[Visit] = []  # the root, as each earlier search of it left it
        self.functions: dict[int, CodeType] = {}  # those that searched, in order
        self.is_lost = False  # the search went on in a copy of the tree, with no positions in it
        self._fail = fail
        self._note_progress = note_progress
        self._nodes_left = most_nodes - 1
        self._plays_left = most_nodes * PLAYS_PER_NODE
        self._most_nodes = most_nodes
        # Positions are kept alive here, so that no id is used twice.
        self.made: dict[int, list[Node]] = {id(position): [((), position)]}
        self._open = [self.root]  # from the root to the current node
        self.calls: list[tuple[FrameType, Visit]] = []  # the search calls under way
        self._blind: FrameType | None = None  # the latest search call that had no position
        self._peeks_count = True  # until the search is seen to reach a leaf by itself

    def take_root(self) -> Visit:
        """The tree, which is let go here: in our cycle it would wait long for the collector."""
        self._open.clear()
        self.calls.clear()
        root = self.root
        del self.root
        return root

    def _find(self, thing: object) -> Node | None:
        """The node that an object stands for, if it is the current one or lies below it."""
        entries = self.made.get(id(thing.position if type(thing) is Metered else thing))
        if not entries:
            return None
        here = self.calls[-1][1].path if self.calls else ()
        # A game may hand out one object for several nodes; the latest one below us is meant.
        for entry in reversed(entries):
            if entry[0][: len(here)] == here:
                return entry
        return None

    def learn_child(self, frame: FrameType, child: Any) -> None:
        names = frame.f_code.co_varnames
        variables = frame.f_locals
        parent = self._find(owner := variables.get(names[0]))
        if parent is None and self.calls and type(owner) is type(self.root.position):
            here = self.calls[-1][1]
            parent = (here.path, here.position) if owner == here.position else None  # a copy
        if parent is not None and child is not None:
            path = (*parent[0], variables.get(names[1]))
            self.made.setdefault(id(child), []).append((path, child))
        self._plays_left -= 1
        if self._plays_left < 0 and frame.f_back:
            self._fail("too_large", frame.f_back)

    def _descend(self, path: Path, position: Position, is_peek: bool = False) -> Visit:
        """Open a visit to a node below the current call, and to any nodes on the way."""
        frame, caller = self.calls[-1]
        self._close_update(frame, caller)
        floor = len(caller.path) + 1
        while len(self._open) > floor and (
            len(self._open) > len(path) or self._open[-1].path != path[: len(self._open) - 1]
        ):
            self._open.pop()
        while len(self._open) <= len(path):
            parent = self._open[-1]
            move = path[len(self._open) - 1]
            is_last = len(self._open) == len(path)
            below = position if is_last else parent.position.play(move)
            line = line_of(frame)
            child = Visit((*parent.path, move), below, [], {}, [line], is_peek, line, line)
            parent.children.append(child)
            self._open.append(child)
            self._nodes_left -= 1
        if self._peeks_count and not is_peek:
            for visit in self._open:
                visit.is_peek = False
        is_forecast_due = self._most_nodes - self._nodes_left == FORECAST_AT
        if self._nodes_left < 0 or (is_forecast_due and self._is_hopeless()):
            self._fail("too_large", frame)
        self._note_progress()
        return self._open[-1]

    def _is_hopeless(self) -> bool:
        """Whether it has skipped nothing so far, in a tree that is far too large for that."""
        visits = [self.root]
        for visit in visits:
            visits += visit.children
        depth = max(len(visit.path) for visit in visits)
        ended = (v for v in visits if len(v.path) < depth and v not in self._open)
        is_plain = all(len(v.children) == len(legal_moves(v.position)) for v in ended)
        is_limited = any(len(v.path) == depth and not v.position.is_over() for v in visits)
        limit = depth if is_limited else inf
        return is_plain and is_hopeless(self.root.position, limit, self._most_nodes, prunes=False)

    def _close_update(self, frame: FrameType, visit: Visit) -> None:
        if visit.children and visit.children[-1].parent_numbers is None:
            visit.children[-1].parent_numbers = _numbers(frame)

    def _nodes_among(self, things: Iterable[Any]) -> list[Node]:
        return list(filter(None, map(self._find, things)))

    def begin_call(self, frame: FrameType) -> None:
        code = frame.f_code
        arguments: list[Any] = []
        numbers = _numbers(frame)
        for name, value in frame.f_locals.items():
            if name not in numbers and name not in code.co_freevars:
                arguments += value if type(value) is tuple else [value]
        nodes = self._nodes_among(arguments) or self._nodes_among(_attributes(arguments))
        if not nodes and not self._nodes_among(_contents(frame)):
            self.is_lost |= bool(self.calls) and self.calls[-1][0] is self._blind
            self._blind = frame
        visit = self.calls[-1][1] if self.calls else self.root
        if nodes and self.calls:
            path, position = max(nodes, key=lambda node: len(node[0])) if nodes[1:] else nodes[0]
            if path != visit.path:
                visit = self._descend(path, position)
        if nodes and visit is self.root and visit.children and visit.returned is not NOTHING:
            self.earlier.append(replace(visit))
            visit.children = []
            visit.arguments = {}
        self.calls.append((frame, visit))
        visit.returned = NOTHING
        if not is_ours(code):
            self.functions[id(code)] = code
            if not visit.children:
                visit.arguments.update(numbers)
                visit.first_line = line_of(frame)
                visit.last_line = None

    def end_call(self, frame: FrameType, result: Any) -> None:
        _, visit = self.calls.pop()
        self._close_update(frame, visit)
        if visit.returned is NOTHING:  # the innermost call speaks for the node, not its wrapper
            visit.returned = result
        if visit.last_line is None and not is_ours(frame.f_code):
            visit.last_line = line_of(frame)
        if not visit.children:
            self._forget_peeks()
        if self.calls:
            del self._open[len(self.calls[-1][1].path) + 1 :]

    def note_judgement(self, frame: FrameType, result: Any) -> None:
        code = frame.f_code
        node = self._find(frame.f_locals.get(code.co_varnames[0])) if code.co_argcount else None
        is_copying = frame.f_back is not None and frame.f_back.f_code.co_name == "to_list"
        if node is None or not self.calls or is_copying:
            return
        call, visit = self.calls[-1]
        if node[0] != visit.path:
            caller = frame.f_back
            while caller and caller.f_code.co_name.endswith(("comp>", "genexpr>")):
                caller = caller.f_back
            if caller is call:
                self._forget_peeks()
            elif not self._peeks_count:
                return
            if self._open[-1].path == node[0]:
                return  # the same leaf, asked twice
            visit = self._descend(*node, is_peek=caller is not call)
        visit.was_judged = True
        if visit.path != self.calls[-1][1].path:
            visit.returned = Judged(result)

    def _forget_peeks(self) -> None:
        """The search reaches leaves by itself, so its helpers only look ahead, to order moves."""
        if self._peeks_count:
            self._peeks_count = False
            self._open = [visit for visit in self._open if not visit.is_peek]
            waiting = [self.root]
            for visit in waiting:
                visit.children = [child for child in visit.children if not child.is_peek]
                waiting += visit.children
