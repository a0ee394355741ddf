"""The addresses that students open: the door, their pages, and where their work is saved."""

import time
from contextlib import suppress
from typing import Any

from tornado.iostream import StreamClosedError
from tornado.web import HTTPError

from gametree.classroom.labels import Label
from gametree.classroom.pages.exporting import RUNTIME
from gametree.classroom.record.arrivals import MOST_ANSWERS, work_of
from gametree.classroom.record.designs import entry_in, write_entries
from gametree.classroom.room.handlers import AT_THE_DOOR, Allowance, Handler, Refusal
from gametree.classroom.room.lessons import INDEX, page_name
from gametree.classroom.room.saving import MOST_SAVED
from gametree.classroom.room.signing_in import (
    Sitting,
    issue_code,
    sign_in,
    sitting_of,
    spaced,
    student_with,
)
from gametree.course.work.answers_file import read_answers
from gametree.language import InputError, say

AT_WORK = Allowance(20, 200)  # requests from one student
# These two are for one address, which a whole class may share.
WRONG_CODES = Allowance(0.5, 60)
NEW_STUDENTS = Allowance(0.5, 120)
PIECE = 2**16  # bytes


class ForStudents(Handler):
    def prepare(self) -> None:
        self.address = str(self.request.remote_ip)
        self.sitting = sitting_of(self.record, self.get_cookie(self.cookie_name("student")) or "")
        if self.sitting:
            self.limit(self.sitting.person.id, AT_WORK)
        else:
            self.limit(self.address, AT_THE_DOOR)

    async def get(self, name: str) -> None:
        if name == RUNTIME and not self.room.printed:
            self.set_header("Content-Type", "text/javascript; charset=utf-8")
            self.set_header("Content-Encoding", "gzip")
            self.set_header("Cache-Control", "max-age=31536000, immutable")  # its address changes
            await self.send(await self.done_by(self.shared.pages, lambda: self.room.packed_runtime))
        elif name == "":
            present = self.sitting and self.sitting.person.label.text
            self.show(
                self.room.title, "join.js", present=present, hasList=self.record.students.has_list
            )
        elif name == "today":
            self.redirect(f"/{self.room.todays_page or INDEX}")
        elif not name.endswith(".html"):
            raise HTTPError(404)
        elif not self.sitting:
            self.redirect("/")
        else:
            await self._send_page(name, self.sitting)

    async def _send_page(self, name: str, sitting: Sitting) -> None:
        room = self.room
        lessons = [] if room.printed else room.lessons.names
        lesson = next((each for each in lessons if page_name(each) == name), "")
        if lesson:
            page = await self.done_by(self.shared.pages, room.lessons.page, lesson)
        elif name == INDEX:
            page = room.first_page(sitting.person)
        else:
            raise HTTPError(404)
        self.write(room.made_out(page, sitting, self.cookie_name("student"), lesson))

    async def send(self, content: bytes) -> None:
        """A piece at a time, or a class on slow Wi-Fi would each hold a copy in memory."""
        self.set_header("Content-Length", len(content))
        with suppress(StreamClosedError):
            for at in range(0, len(content), PIECE):
                self.write(content[at : at + PIECE])
                await self.flush()

    async def _begin(self, student: str) -> None:
        if not self.sitting or self.sitting.student != student:
            await self.do_sign_out()
            token = sign_in(self.record, student)
            await self.shared.saved()
            # It ends with the browser. A script may remove it, to sign out with no network.
            self.set_cookie(self.cookie_name("student"), token, samesite="Lax")

    async def do_sign_in(self, code: str) -> None:
        """Once the allowance is spent a right code is refused too, or guessing could go on."""
        student = student_with(self.record, code)
        if not self.shared.spend(f"codes {self.address}", WRONG_CODES, 0 if student else 1):
            raise Refusal(429, say("room.too_many_guesses"))
        if not student:
            raise Refusal(403, say("room.wrong_code"))
        await self._begin(student)

    async def do_sign_up(self, number: str, name: str) -> str:
        """With no list, every first visit is a new student. The teacher can join two."""
        if self.record.students.has_list:
            raise Refusal(403, say("room.needs_card"))
        label = Label.typed(number, name)
        if not label.name:
            raise InputError(say("answering.name_needed"))
        self.limit(f"new {self.address}", NEW_STUDENTS)
        self.room.check_room_for(len(self.record.students.in_class()) + 1)
        person = self.record.enrol(label)
        code = issue_code(self.record, person)
        await self._begin(person.id)
        return spaced(code)

    async def do_sign_out(self) -> None:
        if self.sitting:
            self.record.add("sign_out", sitting=self.sitting.id)
            await self.shared.saved()

    def _own(self, sitting: str) -> Sitting:
        """A page names its sitting, as someone else may since have signed in, in another tab."""
        if not self.sitting or self.sitting.id != sitting:
            raise Refusal(401, say("room.joined_elsewhere"))
        self.room.seen[self.sitting.person.id] = time.time()
        return self.sitting

    async def do_here(self, sitting: str, lesson: str = "", shown: str = "") -> dict[str, Any]:
        """The news for a page. The question's widget is left out if it is the one `shown`."""
        person = self._own(sitting).person
        question = self.shared.question()
        return self.room.news(lesson) | {
            "question": question and question.for_student(person, shown)
        }

    async def do_reply(self, sitting: str, question: str, answer: dict[str, str]) -> None:
        """One that comes after its question has been revealed or ended does not count."""
        person = self._own(sitting).person
        asked = self.shared.question()
        if asked and asked.facts.id == question and not asked.facts.is_revealed:
            asked.reply(person, answer)
            await self.shared.saved()

    async def do_read(self, sitting: str, known: dict[str, str]) -> dict[str, object]:
        sheets = self.room.sheets
        lessons = {work: sheets.key.lesson.name if sheets else work for work in self.room.works}
        return self.room.saving.read(self._own(sitting).person, lessons, known)

    async def do_write(
        self, sitting: str, name: str, stamp: str | None, text: str, closings: int
    ) -> str | None:
        own = self._own(sitting)
        saving = self.room.saving
        if len(text.encode("utf-8", "replace")) > MOST_SAVED:
            raise InputError(say("room.too_large"))
        answers = read_answers(text, name)
        work = work_of(self.record, answers, self.room.printed)
        if answers.pieces[MOST_ANSWERS:] or not self.room.is_served(
            own.person, work, answers.worksheet
        ):
            raise InputError(say("room.not_yours"))
        entry = self._entry(own, work)
        written = saving.write(own, work, answers, stamp, closings)
        if self._entry(own, work) != entry:
            write_entries(self.record, self.record.path.parent)
        await self.shared.saved()
        return written

    def _entry(self, sitting: Sitting, work: str) -> object:
        file = self.room.saving.files(sitting.person, work).get("")
        return file and entry_in(file.versions)
