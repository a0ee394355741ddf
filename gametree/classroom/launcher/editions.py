"""Copying the lessons to a working folder, and renewing those that nobody has edited."""

import hashlib
import json
import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from gametree.course.lessons import LESSONS, contents, shipped_folder
from gametree.files import WRONG_SHAPE, user_path, write_file
from gametree.language import get_language, say

CONTENTS = "00_contents"
TEACHER = "teacher"  # the subfolder of the teacher's editions
RECORD = ".editions.json"
FORMAT = 1
# The fingerprints of the first two releases' notebooks. Those releases kept no record.
RELEASED = Path(__file__).with_name("released.txt")


def fingerprint(notebook: bytes) -> str:
    """What was typed in a notebook, so the same after it is run and saved; "" if it is damaged."""
    try:
        typed = ["".join(cell["source"]).strip() for cell in json.loads(notebook)["cells"]]
    except WRONG_SHAPE:
        return ""
    return hashlib.sha256(json.dumps([text for text in typed if text]).encode()).hexdigest()[:16]


def copy_of(name: str) -> str:
    """The stem of the lesson, or of the contents, that has a copy of this name; else empty."""
    named = re.fullmatch(r"(.+?)(-new\d*)?\.ipynb", name.lower())
    return named[1] if named and named[1] in (CONTENTS, *LESSONS.values()) else ""


def _names(stem: str) -> Iterator[str]:
    yield f"{stem}.ipynb"
    yield f"{stem}-new.ipynb"
    yield from (f"{stem}-new{number}.ipynb" for number in count(2))


class Editions:
    """A folder of notebooks, with a record of which edition of each we last put in which file."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            stored = json.loads((folder / RECORD).read_bytes())
            self.record = {
                stem: (str(name), str(mark)) for stem, (name, mark) in stored["editions"].items()
            }
        except (OSError, *WRONG_SHAPE):
            self.record = {}  # then only the files that we can recognise are renewed

    def newest(self, stem: str) -> str:
        """The name of the file with a notebook's latest edition, unless that was removed."""
        name, _ = self.record.get(stem, ("", ""))
        return name if (self.folder / name).is_file() else f"{stem}.ipynb"

    def offer(self, stem: str, notebook: bytes) -> None:
        """Put an edition here, once: in place of an unedited one, or else beside the edited."""
        edition = fingerprint(notebook)
        _, offered = self.record.get(stem, ("", edition))
        is_offered = stem in self.record and offered == edition
        if is_offered and os.path.lexists(self.folder / f"{stem}.ipynb"):
            return
        unedited = {edition, offered, *RELEASED.read_text(encoding="utf-8").split()}
        name = next(name for name in _names(stem) if self._is_free(name, unedited))
        write_file(self.folder / name, notebook, replace=True)
        self.record[stem] = (name, edition)
        stored = {"format": FORMAT, "editions": self.record}
        write_file(self.folder / RECORD, json.dumps(stored, indent=1), replace=True)

    def _is_free(self, name: str, unedited: set[str]) -> bool:
        try:
            return fingerprint((self.folder / name).read_bytes()) in unedited
        except OSError:
            return not os.path.lexists(self.folder / name)


def _contents_notebook(editions: Editions, stems: list[str], advice: str) -> bytes:
    """It links to each notebook's newest edition, and lists the edited ones that were kept."""
    text = f"{contents('.ipynb')}\n\n{advice}"
    kept = []
    for stem in stems:
        if editions.newest(stem) != f"{stem}.ipynb":
            text = text.replace(f"({stem}.ipynb)", f"({editions.newest(stem)})")
            kept.append(f"[{stem}.ipynb]({stem}.ipynb)")
    if kept:
        text += "\n\n" + say("lessons.kept_edited", links=", ".join(kept))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = {
        "cells": [{"cell_type": "markdown", "id": "contents", "metadata": {}, "source": text}],
        "metadata": {"kernelspec": kernel},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, ensure_ascii=False, indent=1).encode("utf-8")


def _copy(shipped: Path, folder: Path, advice: str) -> None:
    editions = Editions(folder)
    notebooks = sorted(shipped.glob("*.ipynb"))
    for notebook in notebooks:
        editions.offer(notebook.stem, notebook.read_bytes())
    stems = [notebook.stem for notebook in notebooks]
    editions.offer(CONTENTS, _contents_notebook(editions, stems, advice))


def copy_lessons(folder: Path, teacher: bool) -> Path:
    """Add or renew the lessons. Each language has a subfolder, which is returned."""
    home = user_path(folder) / get_language()
    _copy(shipped_folder(), home, say("lessons.how_to_start"))
    if teacher:
        _copy(shipped_folder() / TEACHER, home / TEACHER, say("lessons.how_to_teach"))
    return home
