"""Writing several files that belong together."""

import os
import shutil
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from gametree.files import cannot_write, put_in_place, write_draft

LEFT_BEHIND = 3600  # seconds, after which drafts are those of a run that was killed


def write_together(
    folder: Path,
    files: Iterable[tuple[Path, bytes | None]],
    then: Callable[[], None] = lambda: None,
) -> None:
    """Give each path under `folder` its content, in order, or remove it where that is None.

    Everything is drafted first, and each draft then takes its file's place in one step. So at
    every instant each name holds a whole file, old or new. If one cannot be put in place, as when
    Windows has it open in a viewer, or on Ctrl+C, those before it are put back as they were.
    So are they all if the last step, `then`, fails.
    """
    drafts = folder / f".gametree-{os.urandom(6).hex()}.tmp"
    made: list[Path] = []
    touched: list[tuple[Path, Path]] = []  # each with where its old content is, if it had any
    path = folder

    def make_folder(wanted: Path) -> None:
        for step in reversed([wanted, *wanted.parents]):
            if not step.is_dir():
                made.append(step)
                step.mkdir()

    try:
        make_folder(drafts)
        for old in folder.glob(".gametree-*.tmp"):
            if time.time() - old.stat().st_mtime > LEFT_BEHIND:
                shutil.rmtree(old, ignore_errors=True)
        places: list[tuple[Path, Path]] = []
        for path, content in files:
            places.append((path, drafts / str(len(places))))
            if content is not None:
                write_draft(places[-1][1], content)
            del content  # a school's PDF is large, and the next file is about to be made
        for path, draft in places:
            if path.is_file():
                shutil.copyfile(path, draft.with_suffix(".old"))
            touched.append((path, draft.with_suffix(".old")))
            if draft.exists():
                make_folder(path.parent)
                put_in_place(draft, path)
            else:
                path.unlink(missing_ok=True)
        then()
    except BaseException as error:
        for changed, old in reversed(touched):
            with suppress(OSError):
                put_in_place(old, changed) if old.exists() else changed.unlink()
        shutil.rmtree(drafts, ignore_errors=True)
        for step in reversed(made):
            with suppress(OSError):
                step.rmdir()
        if isinstance(error, OSError):
            raise cannot_write(path, error) from None
        raise
    shutil.rmtree(drafts, ignore_errors=True)


def spare_name(path: Path) -> Path:
    """Such as key-replaced-1.json: a free name under which to keep what is being replaced."""
    spares = (path.with_stem(f"{path.stem}-replaced-{number}") for number in count(1))
    return next(spare for spare in spares if not os.path.lexists(spare))


def way_to(path: Path, folder: Path) -> str:
    """A path from a folder, which still holds when the two are moved together."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # they are on two of Windows's drives
        return path.absolute().as_posix()
