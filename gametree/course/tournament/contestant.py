"""An entry's process, seen from outside: start it, ask it for moves, and end it."""

import io
import json
import os
import re
import subprocess
import sys
import threading
import time
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any

from gametree.course.tournament import worker
from gametree.course.tournament.entries import Entry
from gametree.course.tournament.rules import GAMES, Rules
from gametree.language import InputError, get_language, say

LOADING_SECONDS = 5  # on top of one move's time; importing a large library takes a while
STARTING_SECONDS = 120  # for Python itself; no entry is to blame if this runs out
GRACE_SECONDS = 10  # the process keeps its own clock, and this is for when that fails too
MOST_RESTARTS = 3  # then the entry retires, so that a loop is not waited for in every game

# As a file, since importing this package would load the widgets' libraries in every process.
# -P keeps folders off the path, where an entry named random.py would hide the real module.
_RUN = (
    "import runpy, sys; sys.path.append(sys.argv[1]); runpy.run_path(sys.argv[2], {}, '__main__')"
)
_COMMAND = ("-P", "-c", _RUN, str(Path(worker.__file__).parents[3]), worker.__file__)
_DUMPED_LINE = re.compile(rf'File "{worker.FILE}", line (\d+)'.encode())


@dataclass(frozen=True)
class Fault:
    """Why a game was forfeited. `kind` is the end of a key in tournament.toml."""

    kind: str
    line: int | None = None
    detail: str = ""
    loading: bool = False
    retired: bool = False  # the game was not started, after too many faults like this one

    def sentence(self, seconds: float) -> str:
        allowed = seconds + LOADING_SECONDS * self.loading
        text = say(f"tournament.fault_{self.kind}", detail=self.detail, seconds=allowed)
        if self.line is not None:
            text = say("tournament.at_line", line=self.line, problem=text)
        if self.loading:
            return say("tournament.not_loaded", problem=text)
        return say("tournament.retired", count=MOST_RESTARTS) if self.retired else text


def _listen(pipe: IO[bytes], replies: SimpleQueue[dict[str, Any]]) -> None:
    """Pass on each reply. A process that dies leaves at most a traceback, innermost call first."""
    kind, lines = "exited", []
    with pipe:
        for text in pipe:
            if text.startswith(b"{"):
                with suppress(ValueError):
                    replies.put(json.loads(text))
            elif text.startswith(b"Timeout"):
                kind = "slow"
            elif found := _DUMPED_LINE.search(text):
                lines.append(int(found[1]))
    replies.put({**worker.fault(kind, lines[0] if lines else None), "ended": True})


class Contestant:
    """Plays one game at a time. Its process starts when it is needed."""

    def __init__(self, entry: Entry, rules: Rules, scratch: str) -> None:
        self.entry, self._rules, self._scratch = entry, rules, scratch
        self._process: subprocess.Popen[bytes] | None = None
        self._restarts, self._is_loaded = 0, False
        self._out = Fault("unreadable", None, entry.unreadable) if entry.unreadable else None

    def get_ready(self) -> Fault | None:
        """Why it cannot play, if it cannot."""
        if self._out is None and not self._is_loaded:
            self._start()
            self._is_loaded = True
            game, entry = self._rules.game, self.entry
            request = {"source": entry.source, "file": str(entry.file), "game": game}
            request["seed"] = str(self._rules.seed)
            seconds = self._rules.seconds + LOADING_SECONDS
            reply = self._ask({**request, "depth": GAMES[game].depth}, seconds)
            if isinstance(reply, Fault):
                self._out = replace(reply, loading=True)
                self.stop()
        return self._out

    def move(self, moves: list[int], seed: str) -> int | Fault:
        reply = self._ask({"moves": moves, "seed": seed}, self._rules.seconds)
        if not isinstance(reply, Fault):
            return int(reply["move"])
        if not self._is_loaded:
            self._restarts += 1
            if self._restarts == MOST_RESTARTS:
                self._out = replace(reply, retired=True)
        return reply

    def stop(self) -> None:
        process, self._process, self._is_loaded = self._process, None, False
        if process is not None and process.stdin is not None:
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()

    def _start(self) -> None:
        settings = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "GAMETREE_LANG": get_language()}
        settings["PYTHONIOENCODING"] = "utf-8:replace"
        self._replies: SimpleQueue[dict[str, Any]] = SimpleQueue()
        try:
            self._process = process = subprocess.Popen(
                [sys.executable, *_COMMAND],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=self._scratch,
                env={**os.environ, **settings},
            )
            listening = (process.stdout, self._replies)
            threading.Thread(target=_listen, args=listening, daemon=True).start()
            has_started = self._replies.get(timeout=STARTING_SECONDS) == {}
        except (OSError, Empty):
            has_started = False
        if not has_started:
            raise InputError(say("tournament.cannot_start", python=sys.executable))

    def _send(self, request: dict[str, Any], seconds: float) -> dict[str, Any]:
        process = self._process
        if process is None or process.stdin is None:
            return worker.fault("exited")
        with suppress(OSError, ValueError):  # if it has died, the listener says so
            process.stdin.write(json.dumps({**request, "seconds": seconds}).encode() + b"\n")
            process.stdin.flush()
        try:
            return self._replies.get(timeout=seconds + GRACE_SECONDS)
        except Empty:
            return worker.fault("slow")

    def _ask(self, request: dict[str, Any], seconds: float) -> dict[str, Any] | Fault:
        reply = self._send(request, seconds)
        if "kind" not in reply:
            return reply
        if reply["kind"] == "slow" or "ended" in reply:
            self.stop()
        return Fault(reply["kind"], reply["line"], reply["detail"])


class Guest(Contestant):
    """Plays in this very process, as a web page can start no other.

    A move that takes too long is known only once it ends; the page's Stop ends an endless one.
    """

    def _start(self) -> None:
        self._program = worker.Program(self._rules.game, GAMES[self._rules.game].depth)

    def _send(self, request: dict[str, Any], seconds: float) -> dict[str, Any]:
        began = time.perf_counter()
        with redirect_stdout(io.StringIO()):
            reply = self._program.attempt(request)
        return reply if time.perf_counter() - began <= seconds else worker.fault("slow")
