"""Finding the answers files in a folder or a zip, however a learning platform nested them."""

import os
import re
import unicodedata
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gametree.classroom.summary import some_of
from gametree.course.questions.answer import clean_text
from gametree.course.work.answers_file import MOST_BYTES, AnswersFile, read_answers
from gametree.course.zips import members
from gametree.files import read_bytes
from gametree.language import InputError, say

MOST_TOTAL_BYTES = 200_000_000  # of a zip, and of all that is read from it or from a folder
MOST_FILES = 20_000
MOST_ZIP_LEVELS = 3  # the download, a student's own zip, and one to spare
# What systems and gametree itself leave about. Any other folder is looked in, hidden or not.
_NO_ONES_WORK = re.compile(
    r"__MACOSX|Thumbs\.db|desktop\.ini|\.(_.*|DS_Store|Trash.*|git|venv|ipynb_checkpoints|jupyter"
    r"|room|entry|gametree.*)"
)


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
        if any(map(_NO_ONES_WORK.fullmatch, name.split("/"))):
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
            folders[:] = sorted(name for name in folders if not _NO_ONES_WORK.fullmatch(name))
            for path in (Path(place, name) for name in sorted(files)):
                if os.path.isfile(path):  # noqa: PTH113
                    self.look_at(path.relative_to(folder).as_posix(), partial(read_bytes, path))

    def in_zip(self, data: bytes, name: str, level: int, inside: str = "") -> None:
        for place, read in members(data, name, inside):
            self.look_at(place, read, level)
