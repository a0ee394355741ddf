"""Writing several files that belong together: all of them, or none."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from gametree.language import InputError, say


def write_together(folder: Path, files: Iterable[tuple[Path, bytes | None]]) -> None:
    """Give each path under `folder` its content, or remove it where that is None.

    Everything is drafted first. If a file then cannot be put in place, as when Windows has
    it open in a viewer, those before it are put back as they were.
    """
    drafts = folder / f".gametree-{os.urandom(6).hex()}.tmp"
    made: list[Path] = []
    moved: list[tuple[Path, Path]] = []
    path = folder

    def make_folder(wanted: Path) -> None:
        for step in reversed([wanted, *wanted.parents]):
            if not step.is_dir():
                step.mkdir()
                made.append(step)

    def move(source: Path, target: Path) -> None:
        source.rename(target)
        moved.append((source, target))

    try:
        make_folder(drafts)
        places = []
        for number, (path, content) in enumerate(files):
            if content is not None:
                (drafts / str(number)).write_bytes(content)
            places.append(path)
        for number, path in enumerate(places):
            if path.is_file():
                move(path, drafts / f"{number}.old")
            if (drafts / str(number)).exists():
                make_folder(path.parent)
                move(drafts / str(number), path)
    except BaseException as error:  # Ctrl+C too
        for source, target in reversed(moved):
            target.rename(source)
        shutil.rmtree(drafts, ignore_errors=True)
        for step in reversed(made):
            with suppress(OSError):
                step.rmdir()
        if isinstance(error, OSError):
            raise InputError(say("common.cannot_write", name=path, reason=error.strerror)) from None
        raise
    shutil.rmtree(drafts, ignore_errors=True)
