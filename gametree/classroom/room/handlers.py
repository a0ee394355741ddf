"""Every address that the room answers. No path is ever looked up on the disk."""

import asyncio
import hashlib
import hmac
import json
import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import segno
from tornado.iostream import StreamClosedError
from tornado.web import Application, HTTPError, RequestHandler

from gametree.classroom.marking import marked_class
from gametree.classroom.marking.merging import Marks
from gametree.classroom.pages.exporting import RUNTIME
from gametree.classroom.room.progress import Progress
from gametree.classroom.room.room import Room
from gametree.classroom.room.seats import Seat, code_of
from gametree.course.lessons import LESSONS
from gametree.course.lessons.question_file import Lesson
from gametree.course.work.answers_file import Student
from gametree.course.work.folder import read_folder
from gametree.language import InputError, get_language, say, words
from gametree.widgets.hosts.page import Page

HERE = Path(__file__).parent
RATE, BURST = 20, 200  # requests from one student: each second, and at once
DOOR_RATE, DOOR_BURST = 100, 2_000  # from one address that has no seat; a class may share one
YEAR = 365  # days
PIECE = 2**16  # bytes


class Refusal(InputError):
    def __init__(self, status: int, sentence: str) -> None:
        super().__init__(sentence)
        self.status = status


class Shared:
    """Slow work is done in threads of its own kind, so that none of it holds up a save."""

    def __init__(self, room: Room, address: str) -> None:
        self.room, self.address, self.progress = room, address, Progress(room)
        self.disk, self.pages, self.teacher = (ThreadPoolExecutor(n) for n in (4, 2, 1))
        self.allowances: dict[str, tuple[float, float]] = {}

    def spend(self, who: str, rate: float, burst: float) -> None:
        now = time.monotonic()
        left, then = self.allowances.get(who, (burst, now))
        left = min(burst, left + rate * (now - then))
        self.allowances[who] = (left - (left >= 1), now)
        if left < 1:
            raise Refusal(429, say("room.too_often"))


class Handler(RequestHandler):
    def initialize(self, shared: Shared) -> None:
        self.shared, self.room, self.seats = shared, shared.room, shared.room.seats

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Frame-Options", "DENY")
        self.set_header("Referrer-Policy", "no-referrer")

    def cookie(self, name: str, new: str = "", days: int | None = None) -> str:
        """Cookies ignore the port, so their names tell rooms apart."""
        name = f"gametree-{name}-{self.seats.id}"
        if new:
            self.set_cookie(name, new, expires_days=days, httponly=True, samesite="Lax")
        return new or self.get_cookie(name, "") or ""

    def prepare(self) -> None:
        token = self.cookie("device")
        self.device = hashlib.sha256(token.encode()).hexdigest() if token else ""
        self.seat = self.seats.seat_of(self.device)
        if self.seat:
            self.shared.spend(self.seat.key, RATE, BURST)
        else:
            self.shared.spend(str(self.request.remote_ip), DOOR_RATE, DOOR_BURST)

    async def post(self, name: str) -> None:
        """Calls `do_NAME`. A form on another site cannot send JSON, and so cannot get here."""
        action = getattr(self, f"do_{name}", None)
        if not action or self.request.headers.get("Content-Type") != "application/json":
            raise HTTPError(404 if not action else 415)
        try:
            reply = await action(**json.loads(self.request.body))
        except InputError:
            raise
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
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
        self.write(Page().html(title, "", HERE / script, settings | labels))


class Students(Handler):
    async def get(self, name: str) -> None:
        if name == RUNTIME and self.room.runtime:
            self.set_header("Content-Type", "text/javascript; charset=utf-8")
            self.set_header("Content-Encoding", "gzip")
            self.set_header("Cache-Control", "max-age=31536000, immutable")  # its address changes
            await self.send(await self.done_by(self.shared.pages, lambda: self.room.packed_runtime))
        elif name == "":
            self.cookie("device", self.cookie("device") or secrets.token_urlsafe(24), YEAR)
            listed = self.seats.all.values() if self.seats.is_listed else ()
            title = self.room.key.lesson.heading if self.room.key else say("lessons.course")
            names = [[seat.key, seat.name] for seat in listed]
            self.show(title, "join.js", names=names, present=self.seat and self.seat.name)
        elif not name.endswith(".html"):
            raise HTTPError(404)
        elif not self.seat:
            self.redirect("/")
        elif self.seats.is_closed:
            raise Refusal(423, say("room.closed"))
        elif page := await self.done_by(self.shared.pages, self.room.page, name, self.seat):
            self.write(page)
        else:
            raise HTTPError(404)

    async def send(self, content: bytes) -> None:
        """A piece at a time, or a class on slow Wi-Fi would each hold a copy in memory."""
        self.set_header("Content-Length", len(content))
        with suppress(StreamClosedError):
            for at in range(0, len(content), PIECE):
                self.write(content[at : at + PIECE])
                await self.flush()

    def own(self, key: str) -> Seat:
        if not self.seat or self.seat.key != key:
            raise Refusal(403, say("room.joined_elsewhere"))
        self.seat.seen = time.time()
        return self.seat

    async def do_join(self, seat: str = "", **typed: str) -> dict[str, Any]:
        if not self.device:
            raise Refusal(403, say("room.needs_cookies"))
        wanted = self.seats.all[seat] if seat else self.seats.find(Student.from_json(typed))
        is_in = self.seats.join(self.device, wanted)
        return {"isIn": is_in, "name": wanted.name, "code": code_of(self.device)}

    async def do_leave(self) -> None:
        self.seats.leave(self.device)

    async def do_here(self, seat: str) -> dict[str, Any]:
        self.own(seat)
        is_closed = self.seats.is_closed
        return {"isClosed": is_closed, "notice": say("room.closed") if is_closed else ""}

    async def do_read(self, seat: str, known: dict[str, str | None]) -> Any:
        folder = self.seats.files(self.own(seat))
        return await self.done_by(self.shared.disk, read_folder, folder, known)

    async def do_write(self, seat: str, name: str, stamp: str | None, text: str) -> Any:
        own = self.own(seat)
        if self.seats.is_closed:
            raise Refusal(423, say("room.closed"))
        own.saved = time.time()
        return await self.done_by(self.shared.disk, self.room.save, own, name, stamp, text)


class Teacher(Handler):
    def prepare(self) -> None:
        given = self.get_query_argument("secret", "") or self.cookie("teacher")
        if not hmac.compare_digest(given.encode(), self.seats.secret.encode()):
            self.shared.spend(str(self.request.remote_ip), DOOR_RATE, DOOR_BURST)
            raise Refusal(403, say("room.needs_secret"))

    async def get(self, name: str) -> None:
        shared, lesson = self.shared, self.get_query_argument("lesson", "")
        if name == "":
            self.cookie("teacher", self.seats.secret)  # so that the page can hide its address
            code = segno.make_qr(shared.address).svg_data_uri(
                border=2, light="white", omitsize=True
            )
            lessons = [[name, lesson.heading] for name, lesson in self.room.lessons.items()]
            settings = {"address": shared.address, "code": code, "canClose": bool(self.room.key)}
            self.show(say("room.teachers_page"), "teacher.js", lessons=lessons, **settings)
        elif name == "mistake":
            asked = (lesson, self.get_query_argument("key"))
            self.write(await self.done_by(shared.teacher, shared.progress.mistake_page, *asked))
        elif name == "marks.xlsx":
            chosen = None if self.room.key else self.room.lessons.get(lesson)
            self.write(await self.done_by(shared.teacher, _workbook, self.room.folder, chosen))
            self.set_header("Content-Type", "application/octet-stream")
            self.set_header("Content-Disposition", "attachment")
        else:
            raise HTTPError(404)

    async def do_class(self, lesson: str = "") -> dict[str, Any]:
        table = await self.done_by(self.shared.teacher, self.shared.progress.table, lesson)
        waiting = [
            {"device": device, "name": each.seat.name, "code": code_of(device)}
            | {"doubt": self.seats.doubt_about(each)}
            for device, each in self.seats.who_waits().items()
        ]
        return {**table, "waiting": waiting, "isClosed": self.seats.is_closed}

    async def do_prepare(self, lesson: str) -> None:
        self.shared.pages.submit(self.room.lesson_page, LESSONS[lesson])

    async def do_admit(self, devices: list[list[str]]) -> None:
        """Each device comes with the name that the teacher saw, in case it now asks for another."""
        for device, name in devices:
            if (waiting := self.seats.waiting.get(device)) and waiting.seat.name == name:
                self.seats.seat(device, waiting.seat)

    async def do_close(self, closed: bool) -> None:
        self.seats.is_closed = bool(closed and self.room.key)
        self.seats.save()


def _workbook(folder: Path, lesson: Lesson | None) -> bytes:
    marks = Marks()
    marks.update(marked_class(folder, None, lesson))
    return marks.to_bytes()


def application(shared: Shared) -> Application:
    routes: Any = [
        (r"/teacher/?(.*)", Teacher, {"shared": shared}),
        (r"/(?:api/)?(.*)", Students, {"shared": shared}),
    ]
    return Application(routes, log_function=lambda _: None)  # an address may hold the secret
