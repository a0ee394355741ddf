"""The record as a student's page sees it: one answers file for each piece of their work.

A file is made of the versions that stand, and what is new in one that comes back is added.
"""

import json
import secrets
import time
from collections import Counter, defaultdict
from typing import NamedTuple

from gametree.classroom.record import Record
from gametree.classroom.record.arrivals import MOST_ANSWERS
from gametree.classroom.record.students import Person
from gametree.classroom.record.versions import Version, digest_of, standing
from gametree.classroom.room.signing_in import Sitting
from gametree.course.work.answers_file import FORMAT, SUFFIX, AnswersFile
from gametree.language import InputError, say

MOST_SAVED = 1_000_000  # bytes in one answers file
PAUSE = 300  # seconds
MOST_KEPT = 100_000_000  # bytes from one student while the room is open


class File(NamedTuple):
    versions: list[Version]
    stamp: str  # changes with them, so that nobody writes over what they have not read
    digests: set[str]  # of all its versions, whether they stand or not


class Saving:
    def __init__(self, record: Record) -> None:
        self.record = record
        self._arrivals: dict[object, tuple[str, float]] = {}
        self._sent = Counter[str]()
        self._files: dict[tuple[Person, str], dict[str, File]] = {}

    def forget(self) -> None:
        self._files.clear()

    def _versions(self, person: Person, work: str) -> dict[str, list[Version]]:
        """By sheet. What came late is on their screen, though it does not count yet."""
        record = self.record
        waiting = record.doubts(work) if record.work(work).closings else []
        late = [a for a in waiting if a.late_from and record.students[a.late_from] is person]
        found: dict[str, list[Version]] = defaultdict(list)
        for arrival in (*record.arrivals_of(work).get(person, ()), *late):
            found[arrival.worksheet] += record.versions_in(work, arrival.id)
        return found

    def files(self, person: Person, work: str) -> dict[str, File]:
        """By the id of the sheet, which is "" for a lesson."""
        if (person, work) not in self._files:
            files = self._files[person, work] = {}
            for worksheet, versions in self._versions(person, work).items():
                kept = standing(versions)
                stamp = digest_of(" ".join(version.digest for version in kept))
                files[worksheet] = File(kept, stamp, {version.digest for version in versions})
        return self._files[person, work]

    def read(
        self, person: Person, lessons: dict[str, str], known: dict[str, str]
    ) -> dict[str, object]:
        """Each file's stamp, and its text if that is not `known`. `lessons` has each work's."""
        found: dict[str, object] = {}
        for work, lesson in lessons.items():
            for worksheet, file in self.files(person, work).items():
                name = f"{lesson}{worksheet}{SUFFIX}"
                found[name] = {"stamp": file.stamp}
                if known.get(name) != file.stamp:
                    whose = {"worksheet": worksheet, "student": person.label.student._asdict()}
                    head = json.dumps({"format": FORMAT, "lesson": lesson, **whose})
                    pieces = ",".join(version.text for version in file.versions)
                    found[name] = {
                        "stamp": file.stamp,
                        "text": f'{head[:-1]},"answers":[{pieces}]}}',
                    }
        return found

    def _arrival_id(self, sitting: Sitting, work: str, worksheet: str, is_late: bool) -> str:
        """Saves that follow each other are one arrival, which the teacher can move by itself.

        A pause begins another, since the next class may sit down where nobody signed out.
        """
        key = (sitting.id, work, worksheet, is_late)
        now = time.time()
        id, then = self._arrivals.get(key, ("", 0))
        arrival = self.record.work(work).arrivals.get(id)
        is_answered = is_late and arrival and arrival.student is not None
        if now - then > PAUSE or is_answered:
            id = secrets.token_hex(10)
        self._arrivals[key] = (id, now)
        return id

    def write(
        self, sitting: Sitting, work: str, answers: AnswersFile, stamp: str | None, closings: int
    ) -> str | None:
        """Add what is new in a file, if its page had read the latest. Gives the new stamp.

        `closings` is how often, as far as the page knew, the worksheet had been closed or opened.
        """
        record = self.record
        person = sitting.person
        worksheet = answers.worksheet
        before = self.files(person, work).get(worksheet)
        if stamp != (before.stamp if before else None):
            return None
        facts = record.work(work)
        is_late = facts.is_closed or closings != facts.closings
        id = self._arrival_id(sitting, work, worksheet, is_late)
        unchanged = [version.piece for version in before.versions] if before else []
        news = [Version.of(piece, id) for piece in answers.pieces if piece not in unchanged]
        news = [version for version in news if not before or version.digest not in before.digests]
        self._sent[person.id] += sum(len(version.text) for version in news)
        if self._sent[person.id] > MOST_KEPT or (
            news and before and before.versions[MOST_ANSWERS:]
        ):
            raise InputError(say("room.too_much"))
        if id not in facts.arrivals and (news or not before):
            whose = (
                {"student": None, "late_from": person.id}
                if is_late
                else {"student": sitting.student}
            )
            whence = {"source": "", "sitting": sitting.id, "signed": person.label.to_json()}
            record.add("arrival", work=work, arrival=id, worksheet=worksheet, **whence, **whose)
        for version in news:
            record.keep_version(work, version)
        del self._files[person, work]
        return self.files(person, work)[worksheet].stamp
