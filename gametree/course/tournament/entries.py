"""Finding the entries in a folder, however their files were named and saved."""

import os
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

from gametree.course.zips import members
from gametree.files import decode, read_bytes
from gametree.language import InputError, say

MOST_ENTRIES = 100
MOST_BYTES = 2_000_000
_NO_ONES_WORK = ("__init__.py", "desktop.ini", "thumbs.db")


@dataclass(frozen=True)
class Entry:
    name: str
    file: Path
    source: str
    unreadable: str = ""  # why, if it is


def plain_name(name: str) -> str:
    """A name as it would be typed. A Mac stores Hangul in pieces; an old zip file, as cp949."""
    with suppress(InputError):
        name = decode(name.encode("utf-8", "surrogateescape"), "")
    composed = unicodedata.normalize("NFC", " ".join(name.split()))
    return "".join(c if c.isprintable() else "_" for c in composed)


Reader = Callable[[int], bytes]  # takes the most bytes that it may give


def _read(file: Path, read: Reader) -> Entry:
    name = plain_name(file.stem)
    try:
        text = decode(read(MOST_BYTES), f"{name}.py")
    except InputError as error:
        return Entry(name, file, "", unreadable=str(error))
    # Code pasted from a web page or a chat is often indented with no-break spaces.
    return Entry(name, file, text.replace("\r\n", "\n").replace("\xa0", " "))


def _files(folder: Path) -> dict[Path, Reader]:
    """Those directly in a folder; or all in a zip, as platforms give each student a folder."""
    if folder.suffix.lower() == ".zip" and os.path.isfile(folder):  # noqa: PTH113
        packed = members(read_bytes(folder, MOST_ENTRIES * MOST_BYTES), str(folder))
        return {folder / place: read for place, read in packed if "earlier" not in place.split("/")}
    try:
        files = [f for f in folder.absolute().iterdir() if not os.path.isdir(f)]  # noqa: PTH112
    except OSError:
        raise InputError(say("tournament.no_folder", name=folder)) from None
    return {file: partial(read_bytes, file) for file in files}


def read_folder(folder: Path) -> tuple[list[Entry], list[str]]:
    """The entries by name, and the other files, one of which may be an entry saved wrongly."""
    readers = _files(folder)
    files = sorted(
        (f for f in readers if not f.name.startswith(".") and f.name.lower() not in _NO_ONES_WORK),
        key=lambda file: (plain_name(file.stem), os.fsencode(file.name)),
    )
    programs = [file for file in files if file.suffix.lower() == ".py"]
    if len(programs) > MOST_ENTRIES:
        raise InputError(
            say("tournament.too_many", name=folder, count=len(programs), most=MOST_ENTRIES)
        )
    entries: dict[str, Entry] = {}
    for entry in (_read(file, readers[file]) for file in programs):
        # One name in two spellings: a copy is dropped, and different work plays as "name (2)".
        for name in (f"{entry.name} ({n})" if n > 1 else entry.name for n in count(1)):
            kept = entries.setdefault(name, Entry(name, entry.file, entry.source, entry.unreadable))
            if kept.source == entry.source:
                break
    if len(entries) < 2:
        raise InputError(say("tournament.too_few", name=folder, count=len(entries)))
    others = [plain_name(f.name) for f in files if f.suffix.lower() not in (".py", ".html")]
    return list(entries.values()), others
