"""Finding the entries in a folder, however their files were named and saved."""

import os
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path

from gametree.course.zips import members
from gametree.files import decode, read_bytes
from gametree.language import InputError, say

MOST_ENTRIES = 100
MOST_BYTES = 2_000_000
# Replaced entries, and what is no one's work.
_SKIPPED = ("earlier", "__init__.py", "__pycache__", "__macosx", "desktop.ini", "thumbs.db")


@dataclass(frozen=True)
class Entry:
    name: str
    source: str
    unreadable: str = ""  # why, if it is


def plain_name(name: str) -> str:
    """A name as it would be typed. A Mac stores Hangul in pieces; an old zip file, as cp949."""
    with suppress(InputError):
        name = decode(name.encode("utf-8", "surrogateescape"), "")
    composed = unicodedata.normalize("NFC", " ".join(name.split()))
    return "".join(c if c.isprintable() else "_" for c in composed)


Reader = Callable[[int], bytes]  # takes the most bytes that it may give


def _read(name: str, read: Reader) -> Entry:
    try:
        text = decode(read(MOST_BYTES), f"{name}.py")
    except InputError as error:
        return Entry(name, "", unreadable=str(error))
    # Code pasted from a web page or a chat is often indented with no-break spaces.
    return Entry(name, text.replace("\r\n", "\n").replace("\xa0", " "))


def _is_skipped(name: str) -> bool:
    return name.startswith(".") or name.lower() in _SKIPPED


def _files(folder: Path) -> dict[Path, Reader]:
    """Those in a folder or a zip, by their places in it. Platforms give each student a folder."""
    if folder.suffix.lower() == ".zip" and os.path.isfile(folder):  # noqa: PTH113
        packed = members(read_bytes(folder, MOST_ENTRIES * MOST_BYTES), str(folder))
        return {Path(place): read for place, read in packed}

    def refuse(error: OSError) -> None:
        raise InputError(say("tournament.no_folder", name=error.filename))

    files: dict[Path, Reader] = {}
    for inside, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not _is_skipped(name)]
        for file in (Path(inside, name) for name in names):
            files[file.relative_to(folder)] = partial(read_bytes, file)
    return files


def _name(file: Path, programs: list[Path]) -> str:
    """The file's name; with its folder too, if another student's folder holds the same name."""
    name = plain_name(file.stem)
    homes = {other.parent for other in programs if plain_name(other.stem) == name}
    return name if len(homes) == 1 else plain_name(file.with_suffix("").as_posix())


def read_folder(folder: Path) -> tuple[list[Entry], list[str]]:
    """The entries by name, and the other files, one of which may be an entry saved wrongly."""
    readers = _files(folder)
    files = sorted(
        (file for file in readers if not any(map(_is_skipped, file.parts))),
        key=lambda file: (plain_name(file.stem), os.fsencode(file)),
    )
    programs = [file for file in files if file.suffix.lower() == ".py"]
    if len(programs) > MOST_ENTRIES:
        raise InputError(
            say("tournament.too_many", name=folder, count=len(programs), most=MOST_ENTRIES)
        )
    entries: dict[str, Entry] = {}
    for entry in (_read(_name(file, programs), readers[file]) for file in programs):
        # One name in two spellings: a copy is dropped, and different work plays as "name (2)".
        for name in (f"{entry.name} ({n})" if n > 1 else entry.name for n in count(1)):
            kept = entries.setdefault(name, replace(entry, name=name))
            if kept.source == entry.source:
                break
    if len(entries) < 2:
        raise InputError(say("tournament.too_few", name=folder, count=len(entries)))
    others = [plain_name(f.name) for f in files if f.suffix.lower() not in (".py", ".html")]
    return list(entries.values()), others
