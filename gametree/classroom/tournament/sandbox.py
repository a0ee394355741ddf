"""A process for one entry: the pages' Python, inside Deno with no permission at all.

Everything reaches it by a pipe, so it needs no file. `supervisor.js` is the other end. Each
message, in either direction, is its length in four bytes and then its bytes.
"""

import json
import os
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, ClassVar, Self, cast

from gametree.classroom.pages.runtime import runtime_files
from gametree.language import InputError, say
from gametree.widgets.hosts.linking import linked_script

SUPERVISOR = Path(__file__).with_name("supervisor.js")
WORKER = Path(__file__).with_name("worker.js")
STARTING_SECONDS = 120  # for Python itself; no entry is to blame if this runs out
GRACE_SECONDS = 2  # for an entry that is out of time to say which line it had reached
LONGEST_REPLY = 10_000
LARGEST_SNAPSHOT = 200_000_000
OUT_OF_MEMORY = 3  # supervisor.js's exit status

# With no --allow flag, Deno refuses files, the network, the environment and other programs.
# It would still import modules from some sites, and read settings from the folders above.
_FLAGS = "--no-prompt --deny-import --no-remote --no-npm --no-config --no-lock --no-code-cache"
_ENGINE_FLAGS = (
    "--disallow-code-generation-from-strings",  # an entry can run no JavaScript of its own
    "--expose-gc",  # this and the next save memory
    "--max-semi-space-size=1",
    "--no-wasm-inlining",  # which takes each process longer than it saves
)


def run_deno(script: Path, scratch: str) -> "subprocess.Popen[bytes]":
    """Start a script with no permissions. Deno keeps its own caches in the folder `scratch`."""
    from deno import find_deno_bin

    environment = dict.fromkeys(("DENO_DIR", "TMPDIR", "TEMP", "TMP"), scratch)
    environment["DENO_NO_UPDATE_CHECK"] = "1"
    environment["DENO_NO_PACKAGE_JSON"] = "1"
    environment["MALLOC_MMAP_THRESHOLD_"] = "131072"  # or Linux keeps what starting has freed
    environment["SYSTEMROOT"] = os.environ.get("SYSTEMROOT", "")  # which Windows needs
    flags = [*_FLAGS.split(), f"--v8-flags={','.join(_ENGINE_FLAGS)}"]
    return subprocess.Popen(
        [find_deno_bin(), "run", *flags, str(script)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=scratch,
        env=environment,
    )


class Sandbox:
    """One process. `greeting` is its first message. Raises OSError if it does not start."""

    def __init__(self, files: dict[str, bytes], scratch: str) -> None:
        self._process = run_deno(SUPERVISOR, scratch)
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self._messenger = ThreadPoolExecutor(1)  # a pipe cannot be given a time limit
        contents = json.dumps({"worker": linked_script(WORKER), "names": list(files)})
        try:
            messages = [contents.encode(), *files.values()]
            self.greeting = self._exchange(messages, LARGEST_SNAPSHOT, STARTING_SECONDS)
        except BaseException:
            self.stop()
            raise

    def ask(self, request: dict[str, Any]) -> Any:
        """The entry's reply; or one in its place, if it gives none that can be read in time."""
        seconds = request["seconds"] + GRACE_SECONDS
        try:
            reply = self._exchange([json.dumps(request).encode()], LONGEST_REPLY, seconds)
            return json.loads(reply)
        except TimeoutError:
            kind = "slow"
        except (OSError, ValueError, RuntimeError):
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(GRACE_SECONDS)
            kind = "memory" if self._process.returncode == OUT_OF_MEMORY else "crashed"
        return {"kind": kind, "line": None, "detail": ""}

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        self._messenger.shutdown()
        self._replies.close()
        with suppress(OSError):
            self._requests.close()

    def _exchange(self, messages: list[bytes], longest: int, seconds: float) -> bytes:
        def send_and_listen() -> bytes:
            for message in messages:
                self._requests.write(len(message).to_bytes(4))
                self._requests.write(message)
            self._requests.flush()
            length = int.from_bytes(self._replies.read(4))
            if not 0 < length <= longest:
                raise BrokenPipeError
            return self._replies.read(length)

        return self._messenger.submit(send_and_listen).result(seconds)


class Sandboxes:
    """Starts one tournament's sandboxes, each from a copy of a Python that has met no entry."""

    _files: ClassVar[dict[str, bytes]] = {}  # kept, as a student practises again and again

    def __enter__(self) -> Self:
        self._scratch = TemporaryDirectory(prefix="gametree-", ignore_cleanup_errors=True)
        self._lock = threading.Lock()
        self._refusal = ""
        return self

    def __exit__(self, *_: object) -> None:
        self._scratch.cleanup()

    def start(self) -> Sandbox:
        """Raises InputError, with the remedy, if this computer cannot run one."""
        with self._lock:
            if not self._files and not self._refusal:
                self._refusal = self._prepare()
        if self._refusal:
            raise InputError(self._refusal)
        try:
            return Sandbox(self._files, self._scratch.name)
        except (ImportError, OSError):
            self._refusal = say("tournament.no_deno")
            raise InputError(self._refusal) from None

    def _prepare(self) -> str:
        """Start Python the slow way, and keep a snapshot of its memory. Gives why that failed."""
        try:
            files = runtime_files()
        except OSError:
            return say("tournament.no_runtime")
        try:
            first = Sandbox(files, self._scratch.name)
        except (ImportError, OSError):
            return say("tournament.no_deno")
        first.stop()
        self._files.update(files, snapshot=first.greeting)
        return ""
