"""`serve`: opening a room on the school's network. Nothing else listens beyond this computer."""

import asyncio
import errno
import logging
import socket
import sys
import threading
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout
from jupyter_client.localinterfaces import public_ips
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from gametree.classroom.pages.editing import confirm_added
from gametree.classroom.record.folders import LOCK_FILE, open_class
from gametree.classroom.record.lessons import keep_notebook
from gametree.classroom.room.for_students import ForStudents
from gametree.classroom.room.for_teacher import ForTeacher
from gametree.classroom.room.handlers import Shared
from gametree.classroom.room.lessons import Lessons, Ready, Watched
from gametree.classroom.room.room import Room
from gametree.classroom.room.saving import MOST_SAVED
from gametree.classroom.roster import Roster
from gametree.course.lessons import is_notebook, lesson_named
from gametree.drawing.picture import svg_text
from gametree.files import user_path
from gametree.language import InputError, quoted, say, whole_number

EVERYWHERE = "0.0.0.0"
USUAL_PORT = 8400
SECONDS_TO_SEND = 30  # for a request to arrive whole

_open: dict[Path, "Served"] = {}


def _own_address() -> str:
    """The one by which this computer reaches the network. Choosing a route sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # set aside for examples, so it is never a neighbour
        return str(probe.getsockname()[0])
    # A network with no way out, such as a classroom's own router.
    return next((each for each in public_ips() if not ip_address(each).is_link_local), "127.0.0.1")


def _listen(host: str, port: int) -> list[socket.socket]:
    try:
        return bind_sockets(port, host, backlog=1024)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", 0) in (errno.EADDRINUSE, errno.EACCES):
            raise InputError(say("room.port_in_use", port=str(port))) from None
        raise InputError(say("room.bad_host", host=quoted(host))) from None


class Today(NamedTuple):
    """The lesson that `serve` was given, if any."""

    name: str = ""
    ready: Ready | None = None  # if it is a notebook
    watched: Watched | None = None
    notes: Sequence[str] = ()

    @classmethod
    def read(cls, lesson: str | Path, folder: Path) -> "Today":
        """Makes every refusal, and asks every question, while a room that is open still is."""
        record, printed = open_class(folder)  # which is never saved
        if printed:
            raise InputError(say("room.has_worksheet", name=folder.name))
        if not is_notebook(lesson):
            return cls(lesson_named(lesson))
        watched = Watched(user_path(lesson))
        ready = watched.read()
        unseen = Lessons(record, folder, "").unseen_cells(ready.outline)
        keep_notebook(record, ready.outline)
        return cls(ready.outline.name, ready, watched, confirm_added(unseen))

    def begin(self, room: Room) -> None:
        if self.ready:
            room.lessons.take(self.ready)
        elif self.name:
            room.lessons.take_built_in(self.name)
        room.set_pace(lesson=self.name or room.pace.lesson)


class Served:
    """A room that is open, with the addresses `.students` and `.teacher`, until `.stop()`."""

    def __init__(
        self, folder: Path, roster: Roster | None, *, host: str, port: int, yes: bool, today: Today
    ) -> None:
        self._folder = folder
        with ExitStack() as undo:
            sockets = [undo.enter_context(each) for each in _listen(host, port)]
            room = Room(folder, roster, yes=yes)
            try:
                undo.enter_context(FileLock(folder / LOCK_FILE, 0, thread_local=False))
            except Timeout:
                raise InputError(say("room.served_already", name=folder)) from None
            except OSError as error:
                raise InputError(
                    say("common.cannot_write", name=folder, reason=error.strerror)
                ) from None
            today.begin(room)
            room.record.save()
            self._undo = undo.pop_all()
        bound, port = sockets[0].getsockname()[:2]
        host = f"[{host}]" if ":" in host else host
        # The teacher's stays on this computer if it can, so that the secret crosses no network.
        outside, inside = (_own_address(), "127.0.0.1") if bound == EVERYWHERE else (host, host)
        self.students = f"http://{outside}:{port}/"
        self.teacher = f"http://{inside}:{port}/teacher/?secret={room.record.secret}"
        reach = "only_here" if ip_address(bound).is_loopback else "on_the_network"
        if bound == EVERYWHERE and outside.startswith("127."):
            reach = "no_address"
        self._notes = [
            *room.notes,
            *today.notes,
            room.summary(),
            say(f"room.{reach}"),
            say("room.how_to_sign_in" if room.record.students.has_list else "room.how_to_sign_up"),
            say("room.saved_in", name=room.record.path.parent.name),
        ]
        self._stopped = threading.Event()
        shared = Shared(room, self.students, today.watched)
        self._thread = threading.Thread(
            target=asyncio.run, args=[self._run(shared, sockets)], daemon=True
        )
        self._thread.start()

    async def _run(self, shared: Shared, sockets: list[socket.socket]) -> None:
        logging.getLogger("tornado.general").setLevel(logging.ERROR)  # a phone's stray requests
        # A save waits its turn many times while answers are judged; the usual turn is 5 ms.
        sys.setswitchinterval(0.00005)
        routes: Any = [
            (r"/teacher/?(.*)", ForTeacher, {"shared": shared}),
            (r"/(?:api/)?(.*)", ForStudents, {"shared": shared}),
        ]
        server = HTTPServer(
            Application(routes, log_function=lambda _: None),  # an address may hold the secret
            no_keep_alive=True,  # or 40 browsers would hold more connections than a Mac allows
            max_body_size=2 * MOST_SAVED,  # as JSON inside JSON
            body_timeout=SECONDS_TO_SEND,
            idle_connection_timeout=SECONDS_TO_SEND,
        )
        server.add_sockets(sockets)
        shared.make_pages()
        following = shared.watched and asyncio.create_task(shared.follow_notebook(shared.watched))
        while not self._stopped.is_set():
            await asyncio.sleep(0.1)
        if following:
            following.cancel()
        server.stop()
        await server.close_all_connections()
        for threads in (shared.ahead, shared.pages, shared.teacher, shared.disk):
            threads.shutdown(wait=threads is shared.disk, cancel_futures=True)

    @property
    def is_open(self) -> bool:
        return not self._stopped.is_set()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()
        self._undo.close()
        if _open.get(self._folder) is self:
            del _open[self._folder]

    def __repr__(self) -> str:
        addresses = [
            say(f"room.for_{who}", address=getattr(self, who)) for who in ("students", "teacher")
        ]
        return "\n".join([*addresses, *self._notes])

    def _repr_html_(self) -> str:
        """The secret is in the links alone, as a notebook may be on the projector."""
        cards = self.teacher.replace("/?", "/cards.pdf?")
        links = " · ".join(
            f'<a href="{svg_text(address)}" target="_blank">{say(label)}</a>'
            for address, label in ((self.teacher, "room.teachers_page"), (cards, "room.cards"))
        )
        for_students = svg_text(say("room.for_students", address=self.students))
        return "".join(
            f"<p>{line}</p>" for line in [for_students, links, *map(svg_text, self._notes)]
        )


def serve(
    roster: Roster | None,
    output: str | Path,
    *,
    lesson: str | Path | None = None,
    host: str = EVERYWHERE,
    port: int = USUAL_PORT,
    yes: bool = False,
) -> Served:
    """Serve the lessons to a class, and keep their work in the record in the folder `output`.

    If `make_sheets` wrote to that folder, its worksheet is served instead. `roster` is a class
    list, or None for the class as the record has it; with no list at all, students type their
    names. A list that has changed is asked about, unless `yes` accepts the likeliest answers.
    `lesson` becomes today's: a built-in one, or a notebook, which is served as it is saved.
    It listens at `host`: the whole network, unless you say otherwise. It returns at once, and
    serves until `.stop()` or until Python ends.
    Raises InputError for a port in use, another class's list, a notebook that fails, or a folder
    that cannot be written.
    """
    folder = user_path(output).absolute()
    port = whole_number("port", port, least=0, most=65535)
    today = Today.read(lesson, folder) if lesson else Today()
    for served in list(_open.values()):  # a cell that is run again, perhaps for the next class
        if served._folder == folder or f":{port}/" in served.students:
            served.stop()
    _open[folder] = Served(folder, roster, host=host or EVERYWHERE, port=port, yes=yes, today=today)
    return _open[folder]
