"""Running an unmodified function under sys.settrace, and stopping it if it runs away."""

import dis
import sys
import time
from traceback import walk_tb
from types import CodeType, FrameType
from typing import Any

from gametree.games import Position
from gametree.search.limits import Metered
from gametree.tracing.functions import (
    AnySearch,
    Options,
    function_behind,
    is_ours,
    is_search,
    is_users,
    jumps_on_the_spot,
)
from gametree.tracing.safeguards import safeguarded
from gametree.tracing.steps import Failure, Line
from gametree.tracing.visits import NOTHING, Visits, line_of

DEEPEST_CALL = 500
# Lines run without reaching a new node before we call it a loop, for each node allowed.
IDLE_LINES_PER_NODE = 20
IDLE_SECONDS = 3.0
FEW_LINES = 12  # as many as a node usually takes, and so no reason to look at the clock


class _Stop(BaseException):
    """Ends a run. `except Exception` does not catch it."""


class _Rearm:
    """Switches the tracer back on as it is dropped.

    When a tracer raises, Python switches tracing off and drops the frame's tracer. A bare
    `except:` could then swallow the exception and loop for ever. With this as the dropped
    tracer, the handler's own first line raises again.
    """

    def __init__(self, watcher: "Watcher", frame: FrameType) -> None:
        self.watcher = watcher
        self.frame = frame

    def __call__(self, *_: object) -> None:
        return None

    def __del__(self) -> None:
        if self.watcher.is_running:
            sys.settrace(self.watcher.on_call)
            self.frame.f_trace = self.watcher.user_tracer


class Watcher:
    """Runs a search once, and leaves the tree of its visits in `visits`."""

    def __init__(self, position: Position, most_nodes: int, evaluate: object = None) -> None:
        self.visits = Visits(position, most_nodes, self._fail, self._note_progress)
        self.returned: Any = None
        self.failure: Failure | None = None
        self.is_running = False
        self.user_tracer = self._on_user_event
        self._evaluate = getattr(evaluate, "__code__", None)
        self._deepest_call = min(DEEPEST_CALL, most_nodes)
        self._most_idle_lines = most_nodes * IDLE_LINES_PER_NODE
        self._roles: dict[int, str] = {}  # by the code's id, which is much quicker to hash
        self.met: list[CodeType] = []  # kept alive, so that no id is used twice
        self.lines_run: set[int] = set()  # by their numbers, in any file
        self._spinning: set[CodeType] = set()
        self._depth = 0
        self._outermost: CodeType | None = None
        self._note_progress()

    def run(self, search: AnySearch, options: Options) -> None:
        previous = sys.gettrace()
        outermost = function_behind(search) or function_behind(type(search).__call__)
        self._outermost = outermost and outermost.__code__
        with safeguarded(search):
            self.is_running = True
            sys.settrace(self.on_call)
            try:
                self.returned = search(self.visits.root.position, **options)
            except _Stop:
                pass
            except (Exception, SystemExit) as error:
                sys.settrace(None)
                self.failure = self.failure or Failure("raises", _blame(error), error)
            finally:
                self.is_running = False
                sys.settrace(previous)
                self.visits.made.clear()
        if self.failure:
            self.visits.root.returned = NOTHING
        elif self.visits.root.returned is NOTHING:
            self.visits.root.returned = self.returned

    @property
    def is_wrapper(self) -> bool:
        """Whether the function that was run leaves the recursion to others."""
        return self._outermost is not None and self._roles.get(id(self._outermost)) != "search"

    def on_call(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        role = self._roles.get(id(code))
        if role is None:
            role = self._roles[id(code)] = self._role(frame)
            self.met.append(code)
            if role != "ignored" and jumps_on_the_spot(code):
                self._spinning.add(code)
        if role == "ignored":
            return None
        if role == "play" or role == "judge":
            if is_ours(code):  # it cannot loop or recurse, so only its result matters
                frame.f_trace_lines = False
                return self._on_result
        elif not self.failure and (role == "search" or code is self._outermost):
            self.visits.begin_call(frame)
        if self._spinning and code in self._spinning:
            frame.f_trace_opcodes = True
        self._depth += 1
        if self._depth > self._deepest_call and frame.f_back:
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
        return "helper" if is_users(code) else "ignored"

    def _on_result(self, frame: FrameType, event: str, result: Any) -> Any:
        if event == "return" and not self.failure:
            is_play = self._roles[id(frame.f_code)] == "play"
            (self.visits.learn_child if is_play else self.visits.note_judgement)(frame, result)
        return self._on_result

    def _on_user_event(self, frame: FrameType, event: str, result: Any) -> Any:
        calls = self.visits.calls
        is_current = calls and calls[-1][0] is frame
        self.lines_run.add(frame.f_lineno)  # at any event: Python 3.15 may give a return no "line"
        if event == "line" or event == "opcode":
            self._idle_lines += 1
            if self._idle_lines > FEW_LINES and self._is_stuck():
                self._fail("loops", frame)
            if self.failure:
                frame.f_trace = _Rearm(self, frame)
                raise _Stop
            if is_current and (children := calls[-1][1].children):
                lines = children[-1].parent_lines
                if len(lines) < 40:
                    lines.append(line_of(frame))
        elif event == "return":
            self._depth -= 1
            if self.failure:
                pass
            elif is_current:
                self.visits.end_call(
                    frame, NOTHING if result is None and _is_unwinding(frame) else result
                )
            elif self._roles[id(frame.f_code)] in ("play", "judge"):
                self._on_result(frame, event, result)
        return self.user_tracer

    def _fail(self, kind: Any, frame: FrameType) -> None:
        self.failure = self.failure or Failure(kind, line_of(frame))

    def _is_stuck(self) -> bool:
        return self._idle_lines > self._most_idle_lines or time.perf_counter() > self._idle_deadline

    def _note_progress(self) -> None:
        self._idle_lines = 0
        self._idle_deadline = time.perf_counter() + IDLE_SECONDS


def _is_unwinding(frame: FrameType) -> bool:
    """A call that an exception ends is reported as returning None, but not from a `return`."""
    return "RETURN" not in dis.opname[frame.f_code.co_code[frame.f_lasti]]


def _blame(error: BaseException) -> Line | None:
    """The last line of the user's own code that an exception passed through."""
    for frame, number in reversed(list(walk_tb(error.__traceback__))):
        if is_users(frame.f_code):
            return frame.f_code.co_filename, number
    return None
