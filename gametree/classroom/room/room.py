"""What a room serves from its folder: the lessons, or the worksheet that `sheets` left there."""

import gzip
import json
import secrets
import time
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

from gametree.classroom.marking.questions import Questions
from gametree.classroom.pages.runtime import runtime_script
from gametree.classroom.record.facts import Pace
from gametree.classroom.record.folders import open_class
from gametree.classroom.record.key import Sheet
from gametree.classroom.record.lists import take_list
from gametree.classroom.record.students import Person
from gametree.classroom.record.worksheets import Worksheets, keep_key
from gametree.classroom.room.lessons import Lessons, page_name
from gametree.classroom.room.saving import MOST_SAVED, Saving
from gametree.classroom.room.signing_in import Sitting, issue_code
from gametree.classroom.roster import Roster, read_roster
from gametree.classroom.sheets.handout import worksheet_page
from gametree.classroom.sheets.plans import Options, asked, plan, sheet_for
from gametree.course.work.page import keeping_answers
from gametree.drawing.picture import svg_text
from gametree.language import InputError, say, whole_number, words
from gametree.widgets.hosts.page import Page

MOST_STUDENTS = 500
SECONDS_AWAY = 12  # after which a page that is silent has gone
PULSES_A_SECOND = 100  # that all the pages together may send; each sends one at most


class Room:
    def __init__(self, folder: Path, roster: Roster | None, *, yes: bool) -> None:
        self.folder = folder
        self.record, self.printed = open_class(folder)  # the id of its worksheet, or ""
        self.notes: list[str] = []
        self._questions: dict[str, Questions] = {}
        if roster:
            self._take_list(roster, yes)
        if not self.record.secret:
            self.record.add("secret", secret=secrets.token_urlsafe(16))
        self.saving = Saving(self.record)
        self.seen: dict[str, float] = {}  # when each student's page last spoke
        self.refresh()
        self.title = self.questions(self.printed).title if self.printed else say("lessons.course")
        self.runtime = "" if self.printed else runtime_script()
        self.lessons = Lessons(self.record, folder, self.runtime)  # unless it has a worksheet

    @property
    def works(self) -> list[str]:
        return [self.printed] if self.printed else self.lessons.names

    @property
    def pace(self) -> Pace:
        return self.record.paces.get(self.printed, Pace())

    def set_pace(self, **changes: Any) -> None:
        """Change any of a `Pace`. Another lesson begins with all its stages open."""
        before = self.pace
        if changes.get("lesson", before.lesson) != before.lesson:
            changes = {"stage": None} | changes
        lesson, stage, is_paused = before._replace(**changes)
        if lesson and (self.printed or lesson not in self.works):
            raise InputError(say("room.not_understood"))
        stage = None if stage is None or not lesson else whole_number("stage", stage, least=0)
        if (pace := Pace(lesson, stage, bool(is_paused))) != before:
            self.record.add("pace", room=self.printed, **pace._asdict())

    def is_here(self, person: Person) -> bool:
        return time.time() - self.seen.get(person.id, 0) < SECONDS_AWAY

    def summary(self) -> str:
        if self.printed:
            return say("room.serves_sheet", title=self.title)
        own = [
            say("room.serves_own", title=self.lessons.outline(n).title) for n in self.lessons.own
        ]
        today = self.pace.lesson and self.lessons.outline(self.pace.lesson).title
        lines = [say("room.serves_lessons"), *own, today and say("room.serves_today", title=today)]
        return " ".join(filter(None, lines))

    @property
    def todays_page(self) -> str:
        return self.pace.lesson and quote(page_name(self.pace.lesson))

    def news(self, lesson: str) -> dict[str, Any]:
        """What pacing.js needs for a student's page, which shows this lesson or none."""
        pace = self.pace
        return {
            "closings": self.record.work(self.printed).closings,
            "isPaused": pace.is_paused,
            "today": "" if lesson == pace.lesson else self.todays_page,
            "stage": pace.stage if lesson == pace.lesson else None,
            "edition": lesson and self.lessons.edition(lesson),
            "again": 1000 * max(1, len(self.seen) / PULSES_A_SECOND),
        }

    def _take_list(self, roster: Roster, yes: bool) -> None:
        class_list = read_roster(roster, self.record.ask_once)
        if class_list.has_names:  # a mere count lists nobody
            self.check_room_for(len(class_list.labels))
            known = set(self.record.students.everyone())
            people, self.notes = take_list(self.record, class_list, yes=yes)
            for person in people:
                if person not in known:
                    self.add_sheet(person)

    def check_room_for(self, students: int) -> None:
        if students > MOST_STUDENTS:
            raise InputError(say("room.full", most=MOST_STUDENTS))

    def refresh(self) -> None:
        """After the class has changed, or what is whose."""
        self._questions.clear()
        self.saving.forget()
        with_code = {self.record.students[id] for id in self.record.codes.values()}
        for person in self.record.students.in_class():
            if person not in with_code:
                issue_code(self.record, person)

    def questions(self, work: str) -> Questions:
        if work not in self._questions:
            self._questions[work] = Questions(self.record, work)
        return self._questions[work]

    @property
    def sheets(self) -> Worksheets | None:
        return self.questions(self.printed).sheets if self.printed else None

    @property
    def is_closed(self) -> bool:
        return self.record.work(self.printed).is_closed

    @cached_property
    def packed_runtime(self) -> bytes:
        return gzip.compress(self.runtime.encode("utf-8"), 1, mtime=0)

    def sheet(self, person: Person) -> Sheet | None:
        """A student's own worksheet. Unnamed versions go round the class, so neighbours differ."""
        sheets = self.sheets
        if not sheets or None not in sheets.people:
            return sheets.of_student.get(person) if sheets else None
        versions = sheets.key.sheets
        return sheets.version_of(person) or versions[person.issued % len(versions)]

    def add_sheet(self, person: Person) -> None:
        """For one who joins while a worksheet with names is being served."""
        sheets = self.sheets
        if sheets and not self.sheet(person):
            recipes = asked(*plan(Options.of_key(sheets.key)))
            sheet = sheet_for(sheets.key, recipes, person.label, sheets.drawn_for(person))
            key = sheets.key._replace(sheets=[*sheets.key.sheets, sheet])
            keep_key(self.record, self.printed, key, [*sheets.people, person], text=key.to_text())
            del self._questions[self.printed]

    def is_served(self, person: Person, work: str, worksheet: str) -> bool:
        """Whether these are the questions that this student has here."""
        sheets = self.sheets
        own = self.sheet(person)
        if work not in self.works:
            return False
        return not sheets or person in sheets.owners(worksheet) or sheets.with_id(worksheet) is own

    def first_page(self, person: Person) -> str:
        """The contents, or their worksheet. A closed one has no questions, but still sends work."""
        sheets = self.sheets
        sheet = self.sheet(person)
        if not sheets:
            return keeping_answers(Page(), self.title, self.lessons.contents())
        if not sheet:
            raise InputError(say("room.no_sheet"))
        options = Options.of_key(sheets.key)
        stages = [] if self.is_closed else plan(options)
        return worksheet_page(sheets.key.lesson, stages, sheet, options.is_exam)

    def made_out(self, page: str, sitting: Sitting, cookie: str, lesson: str) -> str:
        """A page with the tag that tells room_store.js whose it is."""
        record = self.record
        person = sitting.person
        told = {
            "student": person.label.student._asdict(),
            "name": person.label.text,
            "sitting": sitting.id,
            "place": f"room {record.id} {sitting.student}",
            "seats": [seat for seat, id in record.seats.items() if record.students[id] is person],
            "work": self.printed,
            "closings": record.work(self.printed).closings,
            "lesson": lesson,
            "news": self.news(lesson),
            "cookie": cookie,
            "mostBytes": MOST_SAVED,
            "words": words("answering", "room"),
        }
        meta = f'<meta name="gametree-room" content="{svg_text(json.dumps(told))}">'
        return page.replace("<title>", f"{meta}\n<title>", 1)
