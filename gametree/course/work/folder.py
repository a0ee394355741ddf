"""Keeping answers in the notebook's folder, which other students and notebooks may share.

Each student has a file for each lesson. Every save reads the file again under a lock, so
two notebooks keep each other's answers. A file that cannot be read is never written to.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from pathlib import Path

from gametree.course.work.answers_file import (
    MOST_BYTES,
    NOBODY,
    SUFFIX,
    AnswersFile,
    Entry,
    Student,
    file_name,
    read_answers,
)
from gametree.files import read_bytes, write_file
from gametree.language import InputError, say

LOCK_SECONDS = 10


@dataclass
class Opened:
    path: Path
    answers: AnswersFile
    problems: list[str]  # about files that were passed over


def _read(path: Path) -> AnswersFile:
    return read_answers(read_bytes(path, MOST_BYTES), path.name)


@lru_cache(maxsize=2000)  # a shared drive may hold a whole school's files
def _label(path: Path, changed: int, size: int) -> tuple[str, Student, str]:
    answers = _read(path)
    return answers.lesson, answers.student, answers.worksheet


class AnswerFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._chosen: Student | None = None

    def _files(self) -> Iterator[tuple[Path, str, Student]]:
        """The lessons' readable files. A downloaded worksheet is not the notebook's to change."""
        for path in sorted(self.folder.glob(f"*{SUFFIX}")):
            with suppress(InputError, OSError):
                facts = path.stat()
                lesson, student, worksheet = _label(path, facts.st_mtime_ns, facts.st_size)
                if not worksheet:
                    yield path, lesson, student

    def students(self) -> list[Student]:
        return sorted({student for _, _, student in self._files()} - {NOBODY})

    @property
    def student(self) -> Student:
        """Who signed in; else the folder's only student. Among several, nobody is assumed."""
        if self._chosen is None:
            known = self.students()
            self._chosen = known[0] if len(known) == 1 else None
        return self._chosen or NOBODY

    def open(self, lesson: str, student: Student | None = None) -> Opened:
        """A student's file for a lesson, or an empty one. Nothing is written."""
        student, problems = student or self.student, []
        for copy in count(1):
            path = self.folder / file_name(lesson, student, copy)
            if not path.exists():
                break
            try:
                answers = _read(path)
            except InputError as error:
                problems.append(str(error))
                continue
            if (answers.lesson, answers.student, answers.worksheet) == (lesson, student, ""):
                return Opened(path, answers, problems)
        for elsewhere, *label in self._files():  # renamed, or copied here from another PC
            if label == [lesson, student]:
                return Opened(elsewhere, _read(elsewhere), problems)
        return Opened(path, AnswersFile(lesson, student), problems)

    def save(self, lesson: str, entry: Entry) -> None:
        with self._locked():
            opened = self.open(lesson)
            opened.answers.put(entry)
            self._write(opened)

    def sign_in(self, lesson: str, student: Student, *, correction: bool = False) -> None:
        """Save under this name from now on.

        Answers given before any name go with it, as do all of them after a `correction`.
        """
        with self._locked():
            before = self.student
            if student not in (before, NOBODY) and (correction or before == NOBODY):
                for path, _, owner in list(self._files()):
                    if owner == before:
                        self._hand_over(path, student)
            self._chosen = student
            if student != NOBODY:
                self._write(self.open(lesson))

    def _hand_over(self, path: Path, student: Student) -> None:
        answers = _read(path)
        opened = self.open(answers.lesson, student)
        own = [entry.question for entry in opened.answers.entries if entry.answer]
        for entry in answers.entries:
            if entry.question not in own:
                opened.answers.put(entry)
        self._write(opened)
        # Where both files had an answer, the one that was not taken stays where it was.
        if all(entry in opened.answers.entries for entry in answers.entries):
            with suppress(OSError):
                path.unlink()

    def _write(self, opened: Opened) -> None:
        text = opened.answers.to_text()
        if len(text.encode("utf-8")) > MOST_BYTES:
            raise InputError(say("answers.too_long", megabytes=MOST_BYTES // 10**6))
        write_file(opened.path, text, replace=True)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """The system frees this lock when its process ends, however that happens."""
        from filelock import FileLock  # which marking need not wait for

        try:
            lock = FileLock(self.folder / ".gametree.lock", mode=0o666).acquire(LOCK_SECONDS, 0.01)
        except OSError as error:  # a timeout is one too
            reason = error.strerror or say("answers.busy")
            raise InputError(say("common.cannot_write", name=self.folder, reason=reason)) from None
        with lock:
            yield
