"""What a room serves from its folder: the lessons, or the worksheet that `sheets` left there."""

import gzip
import hashlib
import json
import re
from functools import cached_property
from pathlib import Path
from threading import Lock

from gametree.classroom.pages.exporting import course_page
from gametree.classroom.pages.notebook_html import prose_html
from gametree.classroom.pages.runtime import runtime_script
from gametree.classroom.room.seats import SEATS_FILE, Seat, Seats
from gametree.classroom.sheets.handout import worksheet_page
from gametree.classroom.sheets.key import KEY_FILE, Sheet, read_key
from gametree.classroom.sheets.plans import Options, plan
from gametree.classroom.sheets.roster import Roster, read_roster
from gametree.course.entry.writing import keep_earlier
from gametree.course.lessons import LESSONS, built_in, contents, name_in, shipped_folder
from gametree.course.lessons.question_file import Lesson
from gametree.course.work.answers_file import SUFFIX, Student, read_answers
from gametree.course.work.folder import write_folder
from gametree.course.work.page import keeping_answers
from gametree.drawing.picture import svg_text
from gametree.files import is_safe_name, write_file
from gametree.language import InputError, get_language, say, words
from gametree.widgets.hosts.page import Page

INDEX = "index.html"
ENTRIES = Path("entries")
MOST_SAVED = 1_000_000  # bytes in one answers file
MOST_FILES = 20  # for each student: one a lesson, and a few that replace damaged ones


class Room:
    def __init__(self, folder: Path, roster: Roster | None) -> None:
        self.folder, self.seats = folder, Seats(folder)
        self.key = read_key(folder / KEY_FILE) if (folder / KEY_FILE).exists() else None
        class_list = read_roster(roster or 1)  # a mere count lists nobody
        students = {student: each for student, each in class_list.students.items() if student.name}
        self.notes = class_list.lines() if students else []
        if self.key and self.key.sheets[0].student.name:
            on_sheets = {sheet.student: sheet.listed for sheet in self.key.sheets}
            if students and students.keys() != on_sheets.keys():
                raise InputError(say("room.other_list", name=folder))
            students = on_sheets
        if students:
            self.seats.use_list(students)
        self.runtime = "" if self.key else runtime_script()
        self._building = {stem: Lock() for stem in LESSONS.values()}
        self.seats.save()

    @property
    def lessons(self) -> dict[str, Lesson]:
        served = [self.key.lesson] if self.key else map(built_in, LESSONS)
        return {lesson.name: lesson for lesson in served}

    @cached_property
    def packed_runtime(self) -> bytes:
        return gzip.compress(self.runtime.encode("utf-8"), 1, mtime=0)

    def sheet(self, seat: Seat) -> Sheet | None:
        """A student's own worksheet. An unnamed version goes by their id, and so stays theirs."""
        if not self.key:
            return None
        sheets = self.key.sheets
        if sheets[0].student.name:
            return next(sheet for sheet in sheets if sheet.student == seat.student)
        number = re.search(r"\d{1,9}$", seat.student.id)  # so that neighbours differ
        return sheets[(int(number[0]) - 1 if number else int(seat.key[-8:], 16)) % len(sheets)]

    def signature(self, seat: Seat) -> Student:
        """How their files are signed. On a version, marking knows a student by the name alone."""
        sheet = self.sheet(seat)
        is_version = sheet and not sheet.student.name
        return Student(sheet.student.id, seat.name) if sheet and is_version else seat.student

    def page(self, name: str, seat: Seat) -> str | None:
        """One of the pages, made out to a student; None if there is no such page."""
        if (sheet := self.sheet(seat)) and self.key and name == INDEX:
            options = Options.of_key(self.key)
            page = worksheet_page(self.key.lesson, plan(options), sheet, options.is_exam)
        elif not self.key and name == INDEX:
            page = keeping_answers(Page(), say("lessons.course"), prose_html(contents(".html")))
        elif not self.key and (stem := name.removesuffix(".html")) in self._building:
            page = self.lesson_page(stem)
        else:
            return None
        told = {"student": self.signature(seat)._asdict(), "seat": seat.key, "room": self.seats.id}
        told_too = {"name": seat.name, "mostBytes": MOST_SAVED, "words": words("room")}
        meta = f'<meta name="gametree-room" content="{svg_text(json.dumps(told | told_too))}">'
        return page.replace("<title>", f"{meta}\n<title>", 1)

    def lesson_page(self, stem: str) -> str:
        """Its notebook takes some seconds to run, so it is run once, when it is first wanted."""
        notebook = (shipped_folder() / f"{stem}.ipynb").read_bytes()
        mark = hashlib.sha256(self.runtime.encode() + notebook).hexdigest()[:12]
        file = self.folder / SEATS_FILE.parent / f"{stem}.{get_language()}.{mark}.html"
        with self._building[stem]:
            if not file.exists():
                write_file(file, course_page(name_in(stem), self.runtime, INDEX))
        return file.read_text(encoding="utf-8")

    def save(self, seat: Seat, name: str, stamp: str | None, text: str) -> str | None:
        """Put a student's answers file on the disk, if it is theirs and is for this room."""
        if len(text.encode("utf-8")) > MOST_SAVED:
            raise InputError(say("room.too_large"))
        answers, sheet, folder = read_answers(text, name), self.sheet(seat), self.seats.files(seat)
        own = (Student.from_json(self.signature(seat)._asdict()), sheet.worksheet if sheet else "")
        is_theirs = (answers.student, answers.worksheet) == own and answers.lesson in self.lessons
        others = [file for file in folder.glob(f"*{SUFFIX}") if file.name != name]
        if not is_theirs or not is_safe_name(name) or len(others) >= MOST_FILES:
            raise InputError(say("room.not_yours"))
        if answers.entry and not self.key:
            self._enter(seat, answers.entry, folder / ".entry")
        return write_folder(folder, name, stamp, text)

    def _enter(self, seat: Seat, program: str, last: Path) -> None:
        """The file has the student's name, whatever they typed. It is never run here.

        `last` holds what they sent before, so that a teacher's edit stands until they send another.
        """
        content = program.encode("utf-8")
        if last.exists() and last.read_bytes() == content:
            return
        others = [s.name.casefold() for s in list(self.seats.all.values()) if s is not seat]
        is_plain = re.fullmatch(r"[^\W_][\w ()-]{0,59}", seat.name) and is_safe_name(seat.name)
        stem = seat.name if is_plain and seat.name.casefold() not in others else seat.key
        file = self.folder / ENTRIES / f"{stem}.py"
        keep_earlier(file, content)
        write_file(file, content, replace=True)
        write_file(last, content, replace=True)
