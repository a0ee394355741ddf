"""Where the kit keeps things, and what its menus find there."""

import io
import os
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from gametree.classroom.launcher.editions import TEACHER, Editions, fingerprint
from gametree.classroom.marking.workbook.returned import RETURNED
from gametree.classroom.record import RECORD_FILE
from gametree.classroom.record.folders import SEATS_FILE, has_any
from gametree.classroom.record.key import KEY_FILE, MARKS_FILE
from gametree.course.lessons import LESSONS, built_in
from gametree.files import EARLIER, earlier_name, is_safe_name, is_taken, write_file
from gametree.language import InputError, say

RESULTS = (".pdf", ".xlsx", ".html", ".zip", ".sqlite")

Choices = Sequence[tuple[str, Any]]  # of a menu: each one's label and value


class ToMark(NamedTuple):
    """Something to mark: the worksheet in a folder, or a lesson in a class's."""

    folder: Path
    lesson: str | None = None

    @property
    def workbook(self) -> Path:
        if self.lesson:
            return self.folder / "marks" / f"{Path(self.lesson).stem}.xlsx"
        return self.folder / MARKS_FILE


def _named(paths: Sequence[Path]) -> list[tuple[str, str]]:
    """The latest first."""
    shown = [path for path in paths if not path.name.startswith(".")]
    return [(path.name, str(path)) for path in sorted(shown, key=os.path.getmtime, reverse=True)]


def lessons() -> list[tuple[str, str]]:
    return [(built_in(name).heading, name) for name in LESSONS]


class Folders:
    """Paths are from the notebook's folder, as Jupyter's links are."""

    def __init__(self) -> None:
        self.home = Path() if Path.cwd().name == TEACHER else Path(TEACHER)
        self.exports = self.home / "exports"
        classes = [folder for _, folder in self.classes()]
        self.chosen: Path | None = max(classes, key=os.path.getmtime, default=None)

    @property
    def of_class(self) -> Path:
        """Raises InputError if there is no class yet."""
        if not self.chosen:
            raise InputError(say("kit.no_class"))
        return self.chosen

    def classes(self) -> Choices:
        signs: list[str | Path] = [RECORD_FILE, KEY_FILE, SEATS_FILE]
        return [(each.name, each) for each in sorted(self.home.glob("*")) if has_any(each, signs)]

    def worksheets(self) -> list[tuple[str, Path]]:
        """The class's, the latest first."""
        folders = [self.chosen, *self.chosen.glob("*")] if self.chosen else []
        printed = [folder for folder in folders if has_any(folder, [KEY_FILE])]
        printed.sort(key=lambda folder: -(folder / KEY_FILE).stat().st_mtime)
        return [(say("kit.printed", name=folder.name), folder) for folder in printed]

    def question_files(self) -> list[tuple[str, str]]:
        return _named([*self.home.glob("*.toml")])

    def notebooks(self) -> list[tuple[str, str]]:
        """Those that the teacher has written or edited."""
        ours = {mark for _, mark in Editions(self.home).record.values()}
        files = [f for f in self.home.glob("*.ipynb") if not f.name.startswith("class_kit")]
        return _named([file for file in files if fingerprint(file.read_bytes()) not in ours])

    def works(self) -> Choices:
        if not self.chosen:
            return []
        printed = [(label, ToMark(folder)) for label, folder in self.worksheets()]
        taught = [*lessons(), *self.notebooks()]
        return printed + [(label, ToMark(self.chosen, lesson)) for label, lesson in taught]

    def results(self) -> list[Path]:
        """What has been made for the class, and the exports."""
        files = [*self.chosen.rglob("*")] if self.chosen else []
        passed_over = {EARLIER, RETURNED, "pages", ".room"}
        made = [f for f in files if f.suffix in RESULTS and passed_over.isdisjoint(f.parts)]
        return [*sorted(made), *sorted(self.exports.glob("*.*"))]


def folder_named(parent: Path, typed: str) -> Path:
    """Raises InputError for a name that some system would refuse, or that the kit uses itself."""
    name = typed.strip().rstrip(". ")
    is_ours = name.lower() in (EARLIER, TEACHER, "entries", "exports", "handout", "marks")
    if not name or not is_safe_name(name) or is_ours:
        raise InputError(say("kit.bad_name"))
    return parent / name


@contextmanager
def keeping_earlier(path: Path) -> Iterator[dict[Path, str]]:
    """A block may replace this file, as a copy is in `earlier`; one that is needless is removed.

    After the block, the dictionary has that copy, if any, with what it is.
    """
    kept: dict[Path, str] = {}
    if not path.is_file():
        yield kept
        return
    content = path.read_bytes()
    copy = write_file(earlier_name(path), content)
    try:
        yield kept
    finally:
        if is_taken(path, content):
            kept[copy] = say("marks.file_replaced")
        else:
            copy.unlink()


def zipped(folder: Path) -> Path:
    """A link can download only a file, so this writes one beside the folder."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(folder.glob("*.*")):
            archive.write(file, file.name)
    return write_file(folder.with_name(f"{folder.name}.zip"), content.getvalue(), replace=True)
