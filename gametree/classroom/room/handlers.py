"""What all of the room's addresses share. No path is ever looked up on the disk.

The record is touched only in the server's own thread. Slow work goes to threads of its own kind.
"""

import asyncio
import json
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from tornado.web import HTTPError, RequestHandler

from gametree.classroom.pages.editing import about_added
from gametree.classroom.record import store
from gametree.classroom.record.store import Batch
from gametree.classroom.room.class_question import ClassQuestion
from gametree.classroom.room.lessons import Ready, Watched
from gametree.classroom.room.progress import Progress
from gametree.classroom.room.room import Room
from gametree.files import WRONG_SHAPE
from gametree.language import InputError, get_language, say, words
from gametree.widgets.hosts.page import Page


class Allowance(NamedTuple):
    each_second: float
    at_once: float


SECONDS_BETWEEN_LOOKS = 1  # at the teacher's notebook
AT_THE_DOOR = Allowance(100, 2_000)  # requests from one address, which a whole class may share


class Refusal(InputError):
    def __init__(self, status: int, sentence: str) -> None:
        super().__init__(sentence)
        self.status = status


class Shared:
    def __init__(self, room: Room, address: str, watched: Watched | None) -> None:
        self.room = room
        self.address = address
        self.watched = watched
        self.progress = Progress()
        self.trouble = ""  # why the last save failed
        self.disk = ThreadPoolExecutor(1)
        self.pages = ThreadPoolExecutor(2)
        self.ahead = ThreadPoolExecutor(1)  # makes the pages before anyone asks for them
        self.teacher = ThreadPoolExecutor(1)
        self._question: ClassQuestion | None = None
        self._left: dict[str, tuple[float, float]] = {}
        self._turn = asyncio.Lock()
        self._next_save: asyncio.Task[None] | None = None

    def spend(self, who: str, allowance: Allowance, amount: float = 1) -> bool:
        """Whether anything was left of an allowance."""
        now = time.monotonic()
        left, then = self._left.get(who, (allowance.at_once, now))
        left = min(allowance.at_once, left + allowance.each_second * (now - then))
        self._left[who] = (left - amount if left >= 1 else left, now)
        return left >= 1

    async def saved(self) -> None:
        """Wait until all that has been added is on the disk. Those who wait share one write."""
        self._next_save = self._next_save or asyncio.create_task(self._save())
        await asyncio.shield(self._next_save)

    async def _save(self) -> None:
        record = self.room.record
        async with self._turn:
            self._next_save = None
            batch = record.unsaved
            record.unsaved = Batch()
            try:
                if batch != Batch():
                    await asyncio.wrap_future(self.disk.submit(store.append, record.path, batch))
                self.trouble = ""
            except InputError as error:
                batch.extend(record.unsaved)
                record.unsaved = batch
                self.trouble = str(error)
                raise Refusal(507, say("room.not_saved")) from None

    async def catch_up(self) -> None:
        """`mark` or `sheets` may have added to the record while the room is open."""
        async with self._turn:
            if self.room.record.catch_up():
                self.room.refresh()

    def question(self) -> ClassQuestion | None:
        """The one that is on every screen."""
        asked = None if self.room.printed else self.room.record.asked
        if not self._question or self._question.facts is not asked:
            self._question = ClassQuestion(self.room.record, asked) if asked else None
        return self._question

    def make_pages(self) -> None:
        room = self.room
        names = [] if room.printed else room.lessons.names
        for name in sorted(names, key=lambda name: name != room.pace.lesson):
            self.ahead.submit(room.lessons.make_page, name)

    async def follow_notebook(self, watched: Watched) -> None:
        """Serve each change that the teacher saves, unless it fails or has cells to ask about."""
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            if not watched.has_changed:
                continue
            watched.waiting = None
            try:
                ready = await asyncio.wrap_future(self.pages.submit(watched.read))
                watched.problem = ""
                if self.room.lessons.unseen_cells(ready.outline):
                    watched.waiting = ready
                else:
                    await self.serve_notebook(ready)
            except InputError as error:
                watched.problem = str(error)

    async def serve_notebook(self, ready: Ready) -> None:
        assert self.watched
        self.watched.waiting = None
        self.room.lessons.take(ready)
        self.room.refresh()
        await self.saved()

    def notebook_news(self) -> dict[str, str]:
        """What the teacher should know of their notebook."""
        watched = self.watched
        if watched and watched.waiting:
            added = about_added(self.room.lessons.unseen_cells(watched.waiting.outline))
            return {"question": f"{added} {say('lessons.how_to_keep')}"}
        if watched and watched.problem:
            return {"problem": say("room.last_good", problem=watched.problem)}
        return {}


class Handler(RequestHandler):
    def initialize(self, shared: Shared) -> None:
        self.shared = shared
        self.room = shared.room
        self.record = shared.room.record

    def limit(self, who: str, allowance: Allowance) -> None:
        if not self.shared.spend(who, allowance):
            raise Refusal(429, say("room.too_often"))

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Frame-Options", "DENY")
        self.set_header("Referrer-Policy", "no-referrer")

    def cookie_name(self, whose: str) -> str:
        """Cookies ignore the port, so their names tell classes apart."""
        return f"gametree-{whose}-{self.record.id}"

    async def post(self, name: str) -> None:
        """Calls `do_NAME`. A form on another site cannot send JSON, and so cannot get here."""
        action = getattr(self, f"do_{name}", None)
        if not action or self.request.headers.get("Content-Type") != "application/json":
            raise HTTPError(404 if not action else 415)
        try:
            reply = await action(**json.loads(self.request.body))
        except InputError:
            raise
        except WRONG_SHAPE:
            raise HTTPError(400) from None
        self.write({"reply": reply})

    async def done_by(
        self, threads: ThreadPoolExecutor, job: Callable[..., Any], *values: Any
    ) -> Any:
        return await asyncio.wrap_future(threads.submit(job, *values))

    def log_exception(self, kind: Any, error: Any, traceback: Any) -> None:
        if not isinstance(error, InputError | HTTPError):
            super().log_exception(kind, error, traceback)

    def write_error(self, status_code: int, **details: Any) -> None:
        error = details.get("exc_info", [None, None])[1]
        sentence = say("room.no_such_page" if status_code == 404 else "room.not_understood")
        if isinstance(error, InputError):
            self.set_status(getattr(error, "status", 400))
            sentence = str(error)
        if self.request.method == "POST":
            self.finish({"error": sentence})
        else:
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.finish(sentence)

    def show(self, title: str, script: str, **settings: Any) -> None:
        labels = {"words": words("answering", "room"), "language": get_language(), "title": title}
        self.write(Page().html(title, "", Path(__file__).with_name(script), settings | labels))
