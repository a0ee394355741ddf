"""The lessons that a room serves: ours, and in their place or beside them the teacher's own."""

import json
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import NamedTuple
from urllib.parse import quote

from gametree.classroom.pages import editing
from gametree.classroom.pages.exporting import course_page, run_built_in
from gametree.classroom.pages.notebook_html import prose_html
from gametree.classroom.pages.runtime import runtime_script
from gametree.classroom.record import Record
from gametree.classroom.record.folders import ROOM_FOLDER
from gametree.classroom.record.lessons import keep_notebook
from gametree.classroom.record.versions import digest_of
from gametree.course.lessons import LESSONS, contents, shipped_folder
from gametree.course.lessons.outline import NotebookCell, Outline, shipped_outline
from gametree.drawing.picture import svg_text
from gametree.files import write_file
from gametree.language import InputError, get_language, say

INDEX = "index.html"


def page_name(lesson: str) -> str:
    return f"{LESSONS.get(lesson) or f'own_{lesson}'}.html"


class Ready(NamedTuple):
    """A teacher's notebook that has run, with its page."""

    outline: Outline
    page: str

    @classmethod
    def read(cls, file: Path) -> "Ready":
        outline = editing.read_lesson(file)
        return cls(outline, course_page(outline, runtime_script(), INDEX))


class Lessons:
    def __init__(self, record: Record, folder: Path, runtime: str) -> None:
        self.record = record
        self.runtime = runtime
        self.made: set[str] = set()  # those whose pages need no waiting for
        self._folder = folder / ROOM_FOLDER
        self._mark = digest_of(self.runtime)
        self._making: dict[str, Lock] = {}
        self._outlines: dict[tuple[str, str], Outline] = {}

    @property
    def own(self) -> list[str]:
        return list(filter(self.edition, list(self.record.works)))

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*LESSONS, *self.own]))

    def edition(self, name: str) -> str:
        """The digest of the teacher's notebook; "" if ours is served."""
        notebook = self.record.work(name).notebook
        return notebook.text if notebook else ""

    def outline(self, name: str) -> Outline:
        """As students have it."""
        key = (name, self.edition(name))
        if key not in self._outlines:
            self._outlines[key] = (
                Outline(json.loads(self.record.text(key[1])), Path(name))
                if key[1]
                else shipped_outline(name)
            )
        return self._outlines[key]

    def contents(self) -> str:
        links = "".join(
            f'<li><a href="{quote(page_name(name))}">{svg_text(self.outline(name).title)}</a></li>'
            for name in self.own
        )
        own = f'<div class="gt-prose"><h2>{say("room.own_lessons")}</h2><ul>{links}</ul></div>'
        return prose_html(contents(".html")) + (own if links else "")

    def unseen_cells(self, outline: Outline) -> list[NotebookCell]:
        """Those that the teacher has added since students last had this lesson."""
        is_served = outline.name in self.names
        had = [c.source for c in self.outline(outline.name).students_cells] if is_served else []
        return [cell for cell in outline.added_cells if cell.source not in had]

    def take(self, ready: Ready) -> None:
        """Serve a teacher's notebook from now on. Raises InputError as `keep_notebook` does."""
        text = editing.students_text(ready.outline)
        write_file(self._file(digest_of(text)), ready.page, replace=True)
        keep_notebook(self.record, ready.outline, text)
        self.made.add(ready.outline.name)

    def take_built_in(self, name: str) -> None:
        if self.record.work(name).notebook:
            self.record.add("notebook", work=name)

    def _file(self, notebook: str) -> Path:
        return self._folder / f"{notebook}.{get_language()}.{self._mark}.html"

    def page(self, name: str) -> str:
        """Its notebook takes some seconds to run, so the page is kept in the class's folder."""
        own = self.edition(name)
        shipped = "" if own else (shipped_folder() / f"{LESSONS[name]}.ipynb").read_bytes()
        file = self._file(own or digest_of(shipped))
        with self._making.setdefault(name, Lock()):
            if not file.exists():
                write_file(file, course_page(self._run(name), self.runtime, INDEX))
        self.made.add(name)
        return file.read_text(encoding="utf-8")

    def _run(self, name: str) -> Outline:
        own = self.record.work(name).notebook
        if not own or not own.text:
            return run_built_in(name)
        file = self.record.path.parent / own.file  # for the modules and pictures beside it
        file = file if file.parent.is_dir() else self._folder / file.name
        return editing.read_lesson(file, json.loads(self.record.text(own.text)))

    def make_page(self, name: str) -> None:
        """Before anyone asks for it. If it fails, whoever does ask is told why."""
        with suppress(InputError):
            self.page(name)
        self.made.add(name)


class Watched:
    """The notebook that `serve` was given. A change that fails leaves the last good one served."""

    def __init__(self, file: Path) -> None:
        self.file = file.absolute()
        self.problem = ""
        self.waiting: Ready | None = None  # for the teacher to say that its new cells may be seen
        self._read = self._stamp()

    def _stamp(self) -> object:
        with suppress(OSError):
            facts = self.file.stat()
            return facts.st_mtime_ns, facts.st_size
        return None

    @property
    def has_changed(self) -> bool:
        return self._stamp() != self._read

    def read(self) -> Ready:
        self._read = self._stamp()
        return Ready.read(self.file)
