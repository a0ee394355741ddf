"""Following an unmodified function with sys.settrace.

The watcher learns each position's path by seeing `play()` return it. A child that was
made is not yet visited: a visit begins when a search function receives it, or scores it.
"""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from math import inf
from types import CodeType, FrameType
from typing import Any

from gametree.games import Path, Position, legal_moves
from gametree.search.limits import Metered, is_hopeless
from gametree.tracing.functions import (
    caches_in_view,
    function_behind,
    is_library,
    is_ours,
    is_search,
    spins,
)
from gametree.tracing.safeguards import safeguarded
from gametree.tracing.steps import Failure, Line

DEEPEST_CALL = 500
# Lines run without reaching a new node before we call it a loop, for each node allowed.
IDLE_LINES_PER_NODE = 20
IDLE_SECONDS = 3.0
FEW_LINES = 12  # as many as a node usually takes, and so no reason to look at the clock
PLAYS_PER_NODE = 20
FORECAST_AT = 5_000  # nodes

_NUMBER_TYPES = frozenset((int, float))
NOTHING: Any = object()  # what a visit has returned if no call stood for it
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


class _Stop(BaseException):
    """Ends a run. `except Exception` does not catch it."""


class _Rearm:
    """Switches the tracer back on as it is dropped.

    When a tracer raises, Python switches tracing off and drops the frame's tracer. A bare
    `except:` could then swallow the exception and loop for ever. With this as the dropped
    tracer, the handler's own first line raises again.
    """

    def __init__(self, watcher: "Watcher", frame: FrameType) -> None:
        self.watcher, self.frame = watcher, frame

    def __call__(self, *_: object) -> None:
        return None

    def __del__(self) -> None:
        if self.watcher.is_running:
            sys.settrace(self.watcher.on_call)
            self.frame.f_trace = self.watcher.user_tracer


def _numbers(frame: FrameType) -> Numbers:
    return {name: v for name, v in frame.f_locals.items() if type(v) in _NUMBER_TYPES}


def _line(frame: FrameType) -> Line:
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


class Watcher:
    """Runs a search once, and leaves the tree of its visits in `root`."""

    def __init__(self, position: Position, most_nodes: int, evaluate: object = None) -> None:
        self.root = Visit((), position, [], {}, [])
        self.returned: Any = None
        self.failure: Failure | None = None
        self.functions: dict[int, CodeType] = {}  # those that searched, in order
        self.is_lost = False  # the search went on in a copy of the tree, with no positions in it
        self.is_running = False
        self.user_tracer = self._on_user_event
        self._evaluate = getattr(evaluate, "__code__", None)
        self._nodes_left, self._plays_left = most_nodes - 1, most_nodes * PLAYS_PER_NODE
        self._most_nodes, self._forecast_at = most_nodes, most_nodes - FORECAST_AT
        self._most_idle_lines = most_nodes * IDLE_LINES_PER_NODE
        self._roles: dict[int, str] = {}  # by the code's id, which is much quicker to hash
        self._met: list[CodeType] = []  # kept alive, so that no id is used twice
        self._spinning: set[CodeType] = set()
        # Positions are kept alive here, so that no id is used twice.
        self._made: dict[int, list[tuple[Path, Position]]] = {id(position): [((), position)]}
        self._open = [self.root]  # from the root to the current node
        self._calls: list[tuple[FrameType, Visit]] = []  # the search calls under way
        self._blind: FrameType | None = None  # the latest search call that had no position
        self._depth = 0
        self._peeks_count = True  # until the search is seen to reach a leaf by itself
        self._outermost: CodeType | None = None
        self._unwinding: FrameType | None = None
        self._note_progress()

    def run(self, search: Callable[..., Any], options: dict[str, Any]) -> None:
        previous = sys.gettrace()
        outermost = function_behind(search) or function_behind(type(search).__call__)
        self._outermost = outermost and outermost.__code__
        with safeguarded(search), caches_in_view(search):
            self.is_running = True
            sys.settrace(self.on_call)
            try:
                self.returned = search(self.root.position, **options)
            except _Stop:
                pass
            except (Exception, SystemExit) as error:
                sys.settrace(None)
                self.failure = self.failure or Failure("raised", _blame(error), error)
            finally:
                self.is_running = False
                sys.settrace(previous)
                self._made.clear()
        if self.failure:
            self.root.returned = NOTHING
        elif self.root.returned is NOTHING:
            self.root.returned = self.returned

    @property
    def is_wrapper(self) -> bool:
        """Whether the function that was run leaves the recursion to others."""
        return self._outermost is not None and self._roles.get(id(self._outermost)) != "search"

    def on_call(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        role = self._roles.get(id(code))
        if role is None:
            role = self._roles[id(code)] = self._role(frame)
            self._met.append(code)
            if role != "ignored" and spins(code):
                self._spinning.add(code)
        if role == "ignored":
            return None
        if role == "play" or role == "judge":
            if is_ours(code):  # it cannot loop or recurse, so only its result matters
                frame.f_trace_lines = False
                return self._on_result
        elif not self.failure and (role == "search" or code is self._outermost):
            self._begin_call(frame)
        if self._spinning and code in self._spinning:
            frame.f_trace_opcodes = True
        self._depth += 1
        if self._depth > DEEPEST_CALL and frame.f_back:
            self._fail("recurses", frame.f_back)
        return self.user_tracer

    def _role(self, frame: FrameType) -> str:
        code = frame.f_code
        is_method = code.co_qualname.rpartition("<locals>.")[2] != code.co_name
        if not is_method and is_search(frame):  # even if it is called `play` or `score`
            return "search"
        if code.co_name == "play" and code.co_argcount >= 2 and code is not Metered.play.__code__:
            return "play"
        if code is self._evaluate or (code.co_name == "score" and code.co_argcount == 1):
            return "judge"
        if is_method and is_search(frame):
            return "search"
        return "ignored" if is_ours(code) or is_library(code) else "helper"

    def _on_result(self, frame: FrameType, event: str, result: Any) -> Any:
        if event == "return" and not self.failure:
            is_play = self._roles[id(frame.f_code)] == "play"
            (self._learn_child if is_play else self._note_judgement)(frame, result)
        return self._on_result

    def _on_user_event(self, frame: FrameType, event: str, result: Any) -> Any:
        calls = self._calls
        is_current = calls and calls[-1][0] is frame
        if event == "line" or event == "opcode":
            self._unwinding = None
            self._idle_lines += 1
            if self._idle_lines > FEW_LINES and self._is_stuck():
                self._fail("loops", frame)
            if self.failure:
                frame.f_trace = _Rearm(self, frame)
                raise _Stop
            if is_current and (children := calls[-1][1].children):
                lines = children[-1].parent_lines
                if len(lines) < 40:
                    lines.append((frame.f_code.co_filename, frame.f_lineno))
        elif event == "exception":
            self._unwinding = frame
        elif event == "return":
            self._depth -= 1
            if self.failure:
                pass
            elif is_current:
                self._end_call(
                    frame, NOTHING if frame is self._unwinding and result is None else result
                )
            elif self._roles[id(frame.f_code)] in ("play", "judge"):
                self._on_result(frame, event, result)
        return self.user_tracer

    def _fail(self, kind: Any, frame: FrameType) -> None:
        self.failure = self.failure or Failure(kind, _line(frame))

    def _is_stuck(self) -> bool:
        return self._idle_lines > self._most_idle_lines or time.perf_counter() > self._idle_deadline

    def _note_progress(self) -> None:
        self._idle_lines, self._idle_deadline = 0, time.perf_counter() + IDLE_SECONDS

    def _find(self, thing: object) -> tuple[Path, Position] | None:
        """The node that an object stands for, if it is the current one or lies below it."""
        entries = self._made.get(id(thing.position if type(thing) is Metered else thing))
        if not entries:
            return None
        here = self._calls[-1][1].path if self._calls else ()
        # A game may hand out one object for several nodes; the latest one below us is meant.
        for entry in reversed(entries):
            if entry[0][: len(here)] == here:
                return entry
        return None

    def _learn_child(self, frame: FrameType, child: Any) -> None:
        names, variables = frame.f_code.co_varnames, frame.f_locals
        parent = self._find(owner := variables.get(names[0]))
        if parent is None and self._calls and type(owner) is type(self.root.position):
            here = self._calls[-1][1]
            parent = (here.path, here.position) if owner == here.position else None  # a copy
        if parent is not None and child is not None:
            path = (*parent[0], variables.get(names[1]))
            self._made.setdefault(id(child), []).append((path, child))
        self._plays_left -= 1
        if self._plays_left < 0 and frame.f_back:
            self._fail("too_large", frame.f_back)

    def _descend(self, path: Path, position: Position, is_peek: bool = False) -> Visit:
        """Open a visit to a node below the current call, and to any nodes on the way."""
        frame, caller = self._calls[-1]
        self._close_update(frame, caller)
        floor = len(caller.path) + 1
        while len(self._open) > floor and (
            len(self._open) > len(path) or self._open[-1].path != path[: len(self._open) - 1]
        ):
            self._open.pop()
        while len(self._open) <= len(path):
            parent, move = self._open[-1], path[len(self._open) - 1]
            is_last = len(self._open) == len(path)
            below, line = position if is_last else parent.position.play(move), _line(frame)
            child = Visit((*parent.path, move), below, [], {}, [line], is_peek, line, line)
            parent.children.append(child)
            self._open.append(child)
            self._nodes_left -= 1
        if self._peeks_count and not is_peek:
            for visit in self._open:
                visit.is_peek = False
        if self._nodes_left < 0 or (self._nodes_left == self._forecast_at and self._is_hopeless()):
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

    def _nodes_among(self, things: Iterable[Any]) -> list[tuple[Path, Position]]:
        return list(filter(None, map(self._find, things)))

    def _begin_call(self, frame: FrameType) -> None:
        code = frame.f_code
        arguments: list[Any] = []
        numbers: Numbers = {}
        for name, value in frame.f_locals.items():
            if type(value) in _NUMBER_TYPES:
                numbers[name] = value
            elif name not in code.co_freevars:
                arguments += value if type(value) is tuple else [value]
        nodes = self._nodes_among(arguments) or self._nodes_among(_attributes(arguments))
        if not nodes and not self._nodes_among(_contents(frame)):
            self.is_lost |= bool(self._calls) and self._calls[-1][0] is self._blind
            self._blind = frame
        visit = self._calls[-1][1] if self._calls else self.root
        if nodes and self._calls:
            path, position = max(nodes, key=lambda node: len(node[0])) if nodes[1:] else nodes[0]
            if path != visit.path:
                visit = self._descend(path, position)
        self._calls.append((frame, visit))
        visit.returned = NOTHING
        if not is_ours(code):
            self.functions[id(code)] = code
            if not visit.children:
                visit.arguments.update(numbers)
                visit.first_line, visit.last_line = _line(frame), None

    def _end_call(self, frame: FrameType, result: Any) -> None:
        _, visit = self._calls.pop()
        self._close_update(frame, visit)
        if visit.returned is NOTHING:  # the innermost call speaks for the node, not its wrapper
            visit.returned = result
        if visit.last_line is None and not is_ours(frame.f_code):
            visit.last_line = _line(frame)
        if not visit.children:
            self._forget_peeks()
        if self._calls:
            del self._open[len(self._calls[-1][1].path) + 1 :]

    def _note_judgement(self, frame: FrameType, result: Any) -> None:
        code = frame.f_code
        node = self._find(frame.f_locals.get(code.co_varnames[0])) if code.co_argcount else None
        is_copying = frame.f_back is not None and frame.f_back.f_code.co_name == "to_list"
        if node is None or not self._calls or is_copying:
            return
        call, visit = self._calls[-1]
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
        if visit.path != self._calls[-1][1].path:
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


@dataclass(frozen=True, slots=True)
class Judged:
    """A value that a parent read straight from its child, so that it is MAX's already."""

    value: Any


def _blame(error: BaseException) -> Line | None:
    """The last line of the user's own code that an exception passed through."""
    line, step = None, error.__traceback__
    while step is not None:
        code = step.tb_frame.f_code
        if not is_ours(code) and not is_library(code):
            line = code.co_filename, step.tb_lineno
        step = step.tb_next
    return line
