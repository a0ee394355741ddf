"""The Python behind a lesson's page. It runs in Pyodide, where worker.js calls `answer`.

The page shows what each cell gave at export, so nothing is run until it is needed. Then the
cells up to there are run quietly, each without a last line that would only show something.
"""

import ast
import base64
import builtins
import importlib
import io
import json
import linecache
import os
import pickle
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass, field
from functools import wraps
from itertools import count
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NoReturn

import gametree
from gametree import charts
from gametree.course.page.outputs import CELL_FILE, failure_text, outputs_of
from gametree.language import InputError, say, set_language, using_language
from gametree.notebook import steps_of
from gametree.tracing.safeguards import Capped
from gametree.widgets.hosts.page import stamp
from gametree.widgets.widget import Widget

MOST_KEPT = 300_000  # bytes in all of a student's files, which travel in their answers file

Send = Callable[[dict[str, Any]], object]
_runs = count(1)


def without_magics(source: str) -> str:
    """Lines such as `%matplotlib inline` are Jupyter's, and become comments."""
    return re.sub(r"(?m)^[%!](?=[%\w])", "#", source)


def _compiled(source: str) -> tuple[list[CodeType], CodeType | None]:
    """A cell's statements, and apart from them its last line if that has a value."""
    name = f"{CELL_FILE} {next(_runs)}>"
    linecache.cache[name] = (len(source), None, f"{source}\n".splitlines(keepends=True), name)
    body = ast.parse(source, name).body
    last = None
    if body and isinstance(ending := body[-1], ast.Expr):
        body = body[:-1]
        last = compile(ast.Expression(ending.value), name, "eval")
    return [compile(ast.Module([statement], []), name, "exec") for statement in body], last


@dataclass
class PageCell:
    source: str  # as it last ran to its end
    shows: bool  # whether its last line showed anything
    names: dict[str, Any] | None = None  # as they stood when it ran, for that last line
    last: CodeType | None = None  # until it is needed
    widgets: list[Widget] = field(default_factory=list)
    problem: str = ""  # the first, if it could not be run here as it was at export


class _Printer(io.TextIOBase):
    def __init__(self, send: Send) -> None:
        self.send = send

    def write(self, text: str) -> int:
        self.send({"text": text})
        return len(text)


class _NoCharts:
    """Refuses at once, where a real chart would first do all its sums. Experiments show those."""

    def __getattr__(self, name: str) -> Any:
        chart = getattr(charts, name)
        if name == "pruning_map":  # which needs no matplotlib
            return chart

        @wraps(chart)
        def refuse(*_: object, **__: object) -> NoReturn:
            raise InputError(say("pages.takes_the_notebook"))

        vars(refuse)["in_steps"] = steps_of(chart)
        return refuse


def _no_input(*_: object) -> NoReturn:
    raise InputError(say("pages.no_input"))


class Kernel:
    """One student's names and files. `send` passes an output on to the page."""

    def __init__(self, send: Send, work: dict[str, Any]) -> None:
        set_language(work["language"])
        self.send = send
        self.given = work["given"]
        self.cells = [PageCell(cell["source"], cell["shows"]) for cell in work["cells"]]
        self.travelled: dict[str, Widget] = {}
        sys.modules["__main__"] = main = ModuleType("__main__")
        self.names = vars(main)
        vars(gametree)["charts"] = _NoCharts()
        vars(builtins)["input"] = _no_input
        vars(gametree)["tournament"] = self.tournament
        os.chdir(tempfile.mkdtemp())
        sys.dont_write_bytecode = True
        for name, text in (work["files"] | self.given).items():
            with suppress(OSError, TypeError, ValueError):  # from an answers file that was edited
                Path(name).parent.mkdir(parents=True, exist_ok=True)
                Path(name).write_text(text, encoding="utf-8")
        # The first of each is slow, and is better made before anyone waits for it.
        gametree.step_through(gametree.alphabeta, gametree.NumberTree([[3, 5], [2, 9]]))
        importlib.import_module("gametree.course.exercise")

    def tournament(
        self,
        folder: str | Path,
        game: str = "four_in_a_row",
        *,
        seconds: float = 1,
        openings: int | None = None,
        seed: int = 1,
    ) -> Widget:
        """A page's `gt.tournament`. It can start no process, so the entries run in this Python."""
        from gametree.course.tournament import play_folder, program
        from gametree.course.tournament.schedule import Venue

        def with_progress(games: range) -> Iterator[int]:
            for played in games:
                self.send({"done": played / len(games)})
                yield played

        venue = Venue(program.start, lambda: 1, with_progress)
        return play_folder(venue, folder, game, seconds=seconds, openings=openings, seed=seed)

    @contextmanager
    def _running(self, cell: PageCell, send: Send) -> Iterator[Callable[..., None]]:
        """Catch all that a cell prints, displays and raises. Gives its `display`."""

        def display(*things: object) -> None:
            for output, widget in (each for thing in things for each in outputs_of(thing)):
                cell.widgets += [widget] if widget else []
                send(output)

        vars(builtins)["display"] = display
        printer: Any = _Printer(send)
        printer = Capped(printer)
        with redirect_stdout(printer), redirect_stderr(printer):
            try:
                yield display
            except MemoryError:
                raise  # only a new worker gives the memory back
            except BaseException as error:
                cell.problem = cell.problem or f"{type(error).__name__}: {error}"
                send({"error": failure_text(error)})

    def _catch_up(self, count: int) -> None:
        """A line that cannot run here, such as one that imports numpy, does not stop the rest."""
        for index, cell in enumerate(self.cells[:count]):
            if cell.names is None:
                self.send({"repeating": index})
                statements: list[CodeType] = []
                with self._running(cell, id):
                    statements, last = _compiled(without_magics(cell.source))
                    statements += [last] if last and not cell.shows else []
                    cell.last = last if cell.shows else None
                for statement in statements:
                    with self._running(cell, id):
                        exec(statement, self.names)
                cell.names = dict(self.names)
                self.send({"repeating": None})

    def run(self, index: int, source: str) -> dict[str, Any]:
        """Run a cell for the student. Gives what the page must keep in order to run it again."""
        self._catch_up(index)
        cell = PageCell(source, False)
        shown = []
        ran = False

        def send(output: dict[str, Any]) -> None:
            shown.append(output)
            self.send(output)

        with self._running(cell, send) as display:
            statements, last = _compiled(source)
            self.cells[index] = cell
            cell.names = {}
            for statement in statements:
                exec(statement, self.names)
            ran = True
            shown.clear()
            if last and (value := eval(last, self.names)) is not None:
                display(value)
        repeat = {"source": source, "shows": bool(shown)} if ran else None
        return {"repeat": repeat, "files": self._files()}

    def _files(self) -> dict[str, str] | None:
        """The texts that the student's code has written; None if they are too much to keep."""
        paths = [p for p in Path().rglob("*") if p.is_file() and p.as_posix() not in self.given]
        if sum(path.stat().st_size for path in paths) > MOST_KEPT:
            self.send({"error": say("pages.too_much_to_keep", kilobytes=MOST_KEPT // 1000)})
            return None
        return {
            p.as_posix(): p.read_text(encoding="utf-8", errors="replace") for p in sorted(paths)
        }

    def ask(self, origin: dict[str, Any], name: str, payload: dict[str, Any]) -> dict[str, Any]:
        """A widget's request. "changed" if its cell no longer gives what the page shows."""
        if pickled := origin.get("pickled"):
            if pickled not in self.travelled:
                with using_language(origin["language"]):
                    self.travelled[pickled] = pickle.loads(base64.b64decode(pickled))
            return self.travelled[pickled].respond(name, payload)
        self._catch_up(origin["cell"] + 1)
        cell: PageCell = self.cells[origin["cell"]]
        last = cell.last
        cell.last = None
        if last:
            with self._running(cell, id) as display, using_language(origin["language"]):
                display(eval(last, cell.names))
        for widget in cell.widgets[origin["number"] :][:1]:
            if stamp(widget) == origin["stamp"]:
                return widget.respond(name, payload)
        if cell.problem:
            return {"error": say("pages.not_here", problem=cell.problem)}
        return {"error": say("pages.made_afresh"), "changed": True}


_kernel: Kernel


def answer(request: str, post: Callable[[str], object]) -> str:
    """Carry out a request from python.js. One that brings `work` starts afresh with it."""
    global _kernel
    asked = json.loads(request)
    if asked["work"]:
        _kernel = Kernel(lambda output: post(json.dumps(output)), asked["work"])
    reply = getattr(_kernel, asked["name"])(*asked["values"]) if asked["name"] else None
    return json.dumps(reply, allow_nan=False)
