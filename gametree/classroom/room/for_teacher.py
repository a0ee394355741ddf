"""The teacher's addresses, which need the secret."""

import hmac
import secrets
from pathlib import Path
from typing import Any

import segno
from tornado.web import HTTPError

from gametree.classroom.marking.marked_class import MarkedClass
from gametree.classroom.marking.workbook.belonging import unplaced_workbooks
from gametree.classroom.marking.workbook.typed import read_typed
from gametree.classroom.marking.workbook.writing import workbook_bytes
from gametree.classroom.printing import print_pdf
from gametree.classroom.record import Record
from gametree.classroom.record.designs import write_entries
from gametree.classroom.record.facts import PutToClass
from gametree.classroom.room.class_question import (
    ClassQuestion,
    about_exercise,
    about_step,
    choices_in,
)
from gametree.classroom.room.handlers import AT_THE_DOOR, Handler, Refusal
from gametree.classroom.room.mending import Mending
from gametree.classroom.room.progress import snapshot
from gametree.classroom.room.signing_in import spaced
from gametree.language import InputError, say

CARDS = Path(__file__).with_name("cards.typ")


class ForTeacher(Handler):
    def prepare(self) -> None:
        given = self.get_query_argument("secret", "") or self.get_cookie(
            self.cookie_name("teacher")
        )
        if not hmac.compare_digest((given or "").encode(), self.record.secret.encode()):
            self.limit(str(self.request.remote_ip), AT_THE_DOOR)
            raise Refusal(403, say("room.needs_secret"))

    def _remember_secret(self) -> None:
        """So that the page can hide its address."""
        name = self.cookie_name("teacher")
        self.set_cookie(name, self.record.secret, httponly=True, samesite="Lax")

    async def get(self, name: str) -> None:
        shared = self.shared
        room = self.room
        seen = snapshot(room, self.get_query_argument("lesson", ""))
        if name == "":
            self._remember_secret()
            code = segno.make_qr(shared.address).svg_data_uri(
                border=2, light="white", omitsize=True
            )
            settings = {"address": shared.address, "code": code, "canClose": bool(room.printed)}
            self.show(say("room.teachers_page"), "teacher.js", **settings)
        elif name == "ask" and not room.printed:
            self.show(say("room.ask_the_class"), "projector.js")
        elif name == "mistake":
            key = self.get_query_argument("key")
            self.write(await self.done_by(shared.teacher, shared.progress.mistake_page, seen, key))
        elif name == "marks.xlsx":
            asked = (self.record.path, seen.questions.work, room.folder)
            self.write(await self.done_by(shared.teacher, _workbook, *asked))
            self.set_header("Content-Type", "application/octet-stream")
            self.set_header("Content-Disposition", "attachment")
        elif name == "cards.pdf":
            only = self.get_query_argument("student", "")
            people = [p for p in self.record.students.in_class() if only in ("", p.id)]
            codes = [(p.label.text_with_class, self.record.codes_of(p)[-1]) for p in people]
            self.write(await self.done_by(shared.teacher, _cards, codes, shared.address))
            self.set_header("Content-Type", "application/pdf")
        else:
            raise HTTPError(404)

    async def do_class(self, lesson: str = "") -> dict[str, Any]:
        shared = self.shared
        try:
            await shared.catch_up()
            await shared.saved()
        except InputError as error:
            shared.trouble = shared.trouble or str(error)
        table = await self.done_by(
            shared.teacher, shared.progress.table, snapshot(self.room, lesson)
        )
        return {
            **table,
            "isClosed": self.room.is_closed,
            "pacing": self._pacing(),
            "doubts": len(self.record.doubts()),
            "events": len(self.record.events),
            "trouble": shared.trouble and say("room.saves_fail", problem=shared.trouble),
        }

    def _pacing(self) -> dict[str, Any]:
        room = self.room
        pace = self.room.pace
        names = [] if room.printed else room.lessons.names
        unmade = [name for name in names if name not in room.lessons.made]
        return {
            "lesson": pace.lesson,
            "stage": pace.stage,
            "isPaused": pace.is_paused,
            "isAsking": bool(self.shared.question()),
            "lessons": [[name, room.lessons.outline(name).title] for name in names],
            "stages": room.lessons.outline(pace.lesson).stages if pace.lesson else [],
            "making": say("room.making", count=len(unmade)) if unmade else "",
            **self.shared.notebook_news(),
        }

    async def do_pace(self, **changes: Any) -> None:
        self.room.set_pace(**changes)
        if lesson := changes.get("lesson"):
            self.shared.pages.submit(self.room.lessons.make_page, lesson)
        await self.shared.saved()

    async def do_question(self, shown: str = "") -> dict[str, Any]:
        """For the projector: the question that is being asked, or else those that could be."""
        if question := self.shared.question():
            here = list(filter(self.room.is_here, self.record.students.in_class()))
            return {"question": question.for_projector(here, shown)}
        questions = snapshot(self.room, "").questions
        return {"title": questions.title, **choices_in(questions)}

    async def do_ask_exercise(self, exercise: str) -> None:
        await self._ask(about_exercise(snapshot(self.room, "").questions, exercise))

    async def do_ask_step(self, tree: str, search: str) -> None:
        await self._ask(about_step(tree, search))

    async def _ask(self, about: dict[str, Any]) -> None:
        # Made first, as one that is refused must reach no screen.
        ClassQuestion(self.record, PutToClass("", about))
        self.record.add("ask", **about)
        self.room.set_pace(is_paused=False)  # or nobody would see it
        await self.shared.saved()

    async def do_end_question(self) -> None:
        self.record.add("ask")
        await self.shared.saved()

    async def do_ask_next(self) -> None:
        question = self.shared.question()
        if question and question.following:
            await self._ask(question.following)

    async def do_reveal(self) -> None:
        self.record.add("reveal")
        await self.shared.saved()

    async def do_serve_changes(self) -> None:
        watched = self.shared.watched
        if watched and watched.waiting:
            await self.shared.serve_notebook(watched.waiting)

    async def do_close(self, closed: bool) -> None:
        if self.room.printed:
            self.record.add("close", work=self.room.printed, is_closed=bool(closed))
            await self.shared.saved()

    async def do_new_address(self) -> None:
        self.record.add("secret", secret=secrets.token_urlsafe(16))
        self._remember_secret()
        await self.shared.saved()

    async def do_students(self) -> dict[str, Any]:
        return Mending(self.room).overview()

    async def do_student(self, student: str) -> dict[str, Any]:
        return Mending(self.room).details(student)

    async def do_mend(self, action: str, **values: str) -> None:
        Mending(self.room).actions[action](**values)
        self.room.refresh()
        write_entries(self.record, self.record.path.parent)
        await self.shared.saved()


def _workbook(path: Path, work: str, folder: Path) -> bytes:
    """With a record of its own, as this runs beside the server's thread."""
    record = Record(path)
    read_typed(record, work, unplaced_workbooks(record, work, folder))
    data = workbook_bytes(MarkedClass(record, work), None)
    record.save()
    return data


def _cards(codes: list[tuple[str, str]], address: str) -> bytes:
    """A code stands after the #, which a browser does not send to any proxy."""
    cards = [
        {
            "name": name,
            "code": spaced(code),
            "square": segno.make_qr(f"{address}#{code}").svg_inline(border=0, omitsize=True),
        }
        for name, code in codes
    ]
    return print_pdf(CARDS, "A4", {"cards": cards, "address": address.rstrip("/")}, "room")
