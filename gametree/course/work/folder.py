"""Answers files in a folder: a notebook's, which others may share, or a student's in the room.

Whose work goes in which file is decided in keeper.js. Here a file is only a name and a text,
with a stamp that changes with its content, so that nobody writes over what they have not read.
"""

import hashlib
import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from gametree.course.work.answers_file import MOST_BYTES, SUFFIX, Student
from gametree.files import decode, is_safe_name, write_file
from gametree.language import InputError, quoted, say
from gametree.widgets.widget import Widget

LOCK_SECONDS = 5


def _bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def _stamp(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@lru_cache(maxsize=4000)  # a shared drive may hold a whole school's files
def _stamp_once(path: Path, *facts: int) -> str:
    return _stamp(_bytes(path))


def read_folder(folder: Path, known: dict[str, str | None]) -> dict[str, dict[str, str | None]]:
    """Each file's stamp, and its text if that is not `known`. A locked file has neither.

    The text is empty if the file is no text, or is too large.
    """
    found: dict[str, dict[str, str | None]] = {}
    for path in filter(os.path.isfile, folder.glob(f"*{SUFFIX}")):
        try:
            facts = path.stat()
            stamp = _stamp_once(path, facts.st_mtime_ns, facts.st_size, facts.st_ino)
            found[path.name] = {"stamp": stamp}
            if known.get(path.name) != stamp:
                data = _bytes(path)
                text = ""
                with suppress(InputError):
                    text = decode(data, path.name) if len(data) <= MOST_BYTES else ""
                found[path.name] = {"stamp": _stamp(data), "text": text}
        except OSError:
            found[path.name] = {"stamp": None}
    return found


def write_folder(folder: Path, name: str, stamp: str | None, text: str | None) -> str | None:
    """Write a file, or remove it, if it still has `stamp`. Gives the new stamp, else None."""
    from filelock import FileLock  # which marking need not wait for

    path = folder / name
    data = (text or "").encode("utf-8")
    if not is_safe_name(name) or not name.endswith(SUFFIX):
        raise InputError(say("answers.damaged", name=quoted(name)))
    if len(data) > MOST_BYTES:
        raise InputError(say("answers.too_long", megabytes=MOST_BYTES // 10**6))
    try:
        # The system frees this lock when its process ends, however that happens.
        with FileLock(folder / ".gametree.lock", mode=0o666).acquire(LOCK_SECONDS, 0.01):
            if (_stamp(_bytes(path)) if path.exists() else None) != stamp:
                _stamp_once.cache_clear()  # some drives' dates are too coarse to show a change
                return None
            if text is None:
                path.unlink(missing_ok=True)
            else:
                write_file(path, data, replace=True)
    except OSError as error:  # a timeout is one too
        reason = error.strerror or say("answers.busy")
        raise InputError(say("common.cannot_write", name=name, reason=reason)) from None
    return _stamp(data)


class Worksheet(NamedTuple):
    id: str
    owner: Student


NO_WORKSHEET = Worksheet("", Student())


class SavingWidget(Widget):
    topics = ("answering",)

    def __init__(self, data: dict[str, Any], description: str, sheet: Worksheet) -> None:
        self.folder = Path.cwd()  # a kernel starts in its notebook's folder
        whose = {"worksheet": sheet.id, "owner": sheet.owner._asdict()}
        super().__init__(data | whose, description)

    def on_read(self, known: dict[str, str | None]) -> dict[str, dict[str, str | None]]:
        return read_folder(self.folder, known)

    def on_write(self, name: str, stamp: str | None, text: str | None) -> str | None:
        return write_folder(self.folder, name, stamp, text)
