"""Reading text however it was saved, and writing without losing anyone's work."""

import errno
import json
import os
import re
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from gametree.language import InputError, quoted, say

EARLIER = "earlier"  # the folder for files that have given way
# What Python raises on taking apart JSON that has not the shape that we expect.
WRONG_SHAPE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
# Each with its rank, the lowest first. cp949 is Korean Windows's, and cp1252 Western Windows's.
_ENCODINGS = {"utf_8": 0, "utf_16": 0, "cp949": 1, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}


def user_path(given: object) -> Path:
    """A path as a user gave it. Neither Python nor Windows's shells expand its "~" for us."""
    if not isinstance(given, str | os.PathLike) or "\0" in str(given):
        raise InputError(say("common.not_a_path", given=quoted(given)))
    if isinstance(given, str) and re.fullmatch(r'".+"', given):  # from Windows's "Copy as path"
        given = given[1:-1]
    # os.path, as pathlib raises on a name such as Excel's "~$class.xlsx"
    return Path(os.path.expanduser(given))  # noqa: PTH111


def name_part(typed: str) -> str:
    """Whatever was typed, as a short piece of a file's name that every system allows."""
    return re.sub(r"\W+", "_", typed)[:24].strip("_")


def is_safe_name(name: str) -> bool:
    """Whether every system takes this as the name of one ordinary file, with no folder in it."""
    on_windows = r'.*[<>:"/\\|?*\0-\x1f].*|\..*|(con|prn|aux|nul|com\d|lpt\d)(\..*)?'
    return not re.fullmatch(on_windows, name, re.IGNORECASE | re.DOTALL)


def decode(data: bytes, name: str) -> str:
    """The text in bytes that were saved in any of `_ENCODINGS`; `name` is for the error."""
    from charset_normalizer import from_bytes

    # Left to itself, the library reads the "≤3" of a UTF-8 answers file as "â‰¤3".
    options: dict[str, Any] = {"threshold": 10, "language_threshold": 2}
    readings = from_bytes(data, cp_isolation=[*_ENCODINGS], preemptive_behaviour=False, **options)
    texts = [reading for reading in readings if "\0" not in str(reading)]
    if not texts:
        raise InputError(say("common.not_text", name=name))
    return str(min(texts, key=lambda reading: _ENCODINGS.get(reading.encoding, 0)))


def cannot_write(path: str | Path, error: OSError) -> InputError:
    if error.errno == errno.ENOSPC:
        return InputError(say("common.disk_full", name=path))
    if isinstance(error, PermissionError) and _is_spreadsheet(path):
        return InputError(say("common.open_in_excel", name=path))
    return InputError(say("common.cannot_write", name=path, reason=error.strerror))


def _is_spreadsheet(path: str | Path) -> bool:
    """Whether there is one at this path. Excel locks a file that it has open."""
    return str(path).lower().endswith((".xlsx", ".csv")) and os.path.isfile(path)  # noqa: PTH113


def read_bytes(path: str | Path, most_bytes: int) -> bytes:
    """A file's bytes. One that is too large is refused without being read whole."""
    try:
        with user_path(path).open("rb") as file:
            data = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise InputError(say("common.no_file", name=path)) from None
    except OSError as error:
        if isinstance(error, PermissionError) and _is_spreadsheet(path):
            raise InputError(say("common.open_in_excel", name=path)) from None
        raise InputError(say("common.cannot_read", name=path, reason=error.strerror)) from None
    if len(data) > most_bytes:
        raise InputError(say("common.file_too_large", name=path, megabytes=most_bytes // 10**6))
    return data


def read_text(path: str | Path, most_bytes: int) -> str:
    return decode(read_bytes(path, most_bytes), str(path))


@contextmanager
def stored_json(
    data: bytes | str, name: object, *, newest: int, if_damaged: str
) -> Iterator[dict[str, Any]]:
    """What one of our JSON files holds, for a `with` block to take apart.

    Raises InputError if its format is past `newest`. If the data or the block raises one of
    `WRONG_SHAPE`, the InputError is the message `if_damaged`.
    """
    problem = if_damaged
    try:
        stored = {**json.loads(data if isinstance(data, str) else decode(data, str(name)))}
        if stored["format"] > newest:
            problem = "answers.newer"
        if not 1 <= stored["format"] <= newest:
            raise ValueError
        yield stored
    except WRONG_SHAPE:
        raise InputError(say(problem, name=name)) from None


def is_taken(path: Path, data: bytes) -> bool:
    """Whether something other than this very content is there."""
    try:
        return path.stat().st_size != len(data) or path.read_bytes() != data
    except OSError:
        return os.path.lexists(path)


def check_free(path: Path, data: bytes) -> None:
    if is_taken(path, data):
        raise InputError(say("common.file_exists", name=path))


def write_draft(draft: Path, data: bytes) -> None:
    """A new file, which is on the disk by the time that this returns."""
    with draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def put_in_place(draft: Path, path: Path) -> None:
    """Windows refuses while anything has the file open, as a virus scanner does for a moment."""
    for pause in (0.02, 0.1, 0.3):
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(pause)
    draft.replace(path)


def _sync_folder(folder: Path) -> None:
    """So that a new name outlives a power cut. Windows has no such call."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def write_file(path: str | Path, content: str | bytes, *, replace: bool = False) -> Path:
    """Write a whole file or nothing; text is UTF-8.

    A file that is there with other content is refused, unless `replace` is true.
    """
    path = user_path(path)
    data = content.encode("utf-8") if isinstance(content, str) else content
    draft = path.parent / f".gametree-{os.urandom(6).hex()}.tmp"
    try:
        if not replace and os.path.lexists(path):
            check_free(path, data)
            return path
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            write_draft(draft, data)
            put_in_place(draft, path)
            _sync_folder(path.parent)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from None
    return path


def earlier_name(path: Path) -> Path:
    """Such as earlier/marks-1.xlsx: a free name for a file that gives way."""
    names = (path.parent / EARLIER / f"{path.stem}-{number}{path.suffix}" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def put_aside(path: Path, unless: bytes = b"") -> Path | None:
    """Move a file to its `earlier_name`, if it is there with other content than this.

    Gives its new path, or None.
    """
    try:
        if not is_taken(path, unless):
            return None
        earlier = earlier_name(path)
        earlier.parent.mkdir(exist_ok=True)
        put_in_place(path, earlier)
    except OSError as error:
        raise cannot_write(path, error) from None
    return earlier


def format_of(path: str | Path, formats: Collection[str]) -> str:
    """The format that a file's ending names, such as "png"; any but `formats` is refused."""
    ending = user_path(path).suffix.lower().lstrip(".")
    if ending not in formats:
        raise InputError(say("common.unknown_format", name=path, formats=", ".join(formats)))
    return ending
