"""Finding the answers files in a folder or a zip, however a learning platform nested them."""

import io
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gametree.course.questions.answer import clean_text
from gametree.course.summary import some_of
from gametree.course.work.answers_file import MOST_BYTES, AnswersFile, read_answers
from gametree.files import decode, read_bytes
from gametree.language import InputError, say

MOST_TOTAL_BYTES = 200_000_000  # of a zip, and of all that is read from it or from a folder
MOST_FILES = 20_000
MOST_ZIP_LEVELS = 3  # the download, a student's own zip, and one to spare
# Python unpacks the other methods without a limit on their size.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OSError)
_HAS_UTF8_NAME = 0x800
_SYSTEM_FILES = ("__MACOSX", "Thumbs.db", "desktop.ini")


class HandIn(NamedTuple):
    file: str  # its place in the folder or zip
    answers: AnswersFile


class _TooMuch(Exception):
    pass


def read_handins(source: Path) -> tuple[list[HandIn], list[str]]:
    """The files that can be read, and a sentence about each one that cannot."""
    search = _Search()
    try:
        if os.path.isdir(source):  # noqa: PTH112 (pathlib may raise)
            search.in_folder(source)
        else:
            data = read_bytes(source, MOST_TOTAL_BYTES)
            if source.suffix.lower() == ".json":
                search.look_at(source.name, lambda _: data)
            else:
                search.in_zip(data, source.name, level=1)
    except _TooMuch:
        limits = {"files": MOST_FILES, "megabytes": MOST_TOTAL_BYTES // 10**6}
        raise InputError(say("marks.too_much", name=source, **limits)) from None
    if search.others:
        search.problems.append(say("marks.other_files", names=some_of(search.others, 3)))
    return search.found, search.problems


class _Search:
    def __init__(self) -> None:
        self.found: list[HandIn] = []
        self.problems: list[str] = []
        self.others: list[str] = []
        self.files = self.bytes = 0

    def spend(self, files: int = 0, size: int = 0) -> None:
        self.files += files
        self.bytes += size
        if self.files > MOST_FILES or self.bytes > MOST_TOTAL_BYTES:
            raise _TooMuch

    def look_at(self, name: str, read: Callable[[int], bytes], level: int = 0) -> None:
        """`read` takes the most bytes that it may give."""
        self.spend(files=1)
        name = clean_text(unicodedata.normalize("NFC", name))
        parts = [part for part in name.split("/") if part not in (".", "..")]
        if any(part.startswith(".") or part in _SYSTEM_FILES for part in parts):
            return
        is_zip = name.lower().endswith(".zip") and level < MOST_ZIP_LEVELS
        # Browsers and platforms rename: "x.answers (1).json", "x.answers-2.json", "x.json.txt".
        if not is_zip and not re.search(r"\.json(\.txt)?$", name, re.I):
            self.others.append(name)
            return
        try:
            data = read(MOST_TOTAL_BYTES if is_zip else MOST_BYTES)
            self.spend(size=len(data))
            if is_zip:
                self.in_zip(data, name, level + 1, inside=f"{name}/")
            else:
                self.found.append(HandIn(name, read_answers(data, name)))
        except InputError as error:
            self.problems.append(clean_text(error))

    def in_folder(self, folder: Path) -> None:
        def unreadable(error: OSError) -> None:
            self.problems.append(
                say("common.cannot_read", name=error.filename, reason=error.strerror)
            )

        for place, folders, files in os.walk(folder, onerror=unreadable):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for path in (Path(place, name) for name in sorted(files)):
                if os.path.isfile(path):  # noqa: PTH113
                    self.look_at(path.relative_to(folder).as_posix(), partial(read_bytes, path))

    def in_zip(self, data: bytes, name: str, level: int, inside: str = "") -> None:
        """Nothing is written to disk, so a member's name can lead nowhere."""
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_ERRORS:
            raise InputError(say("marks.not_a_zip", name=name)) from None
        members = [(inside + _name_of(m), m) for m in archive.infolist() if not m.is_dir()]
        for place, member in sorted(members, key=lambda pair: pair[0].split("/")):
            self.look_at(place, partial(_unpack, archive, member, place), level)


def _name_of(member: zipfile.ZipInfo) -> str:
    """Korean Windows writes names in cp949, and a Mac in UTF-8, both without saying so."""
    name = member.filename
    if not member.flag_bits & _HAS_UTF8_NAME:
        with suppress(InputError, UnicodeError):
            name = decode(name.encode("cp437"), name)
    return name.replace("\\", "/")


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str, most: int) -> bytes:
    if member.file_size > most:
        raise InputError(say("common.file_too_large", name=name, megabytes=most // 10**6))
    if member.compress_type in _METHODS:
        with suppress(*_ZIP_ERRORS), archive.open(member) as file:
            return file.read(member.file_size + 1)
    raise InputError(say("marks.cannot_unpack", name=name))
