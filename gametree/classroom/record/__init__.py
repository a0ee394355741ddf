"""The class record: its students, all that they handed in, and what the teacher decided.

It is one SQLite file, to which things are added and in which nothing is changed. All else, from
the room's grid to the gradebook, is a view of it. What is added takes effect at once, and reaches
the file in one step at `save`; so a command that is refused or killed has changed nothing.
"""

import json
import os
import secrets
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from gametree.classroom.asking import choose
from gametree.classroom.labels import Label
from gametree.classroom.record import store
from gametree.classroom.record.facts import Facts
from gametree.classroom.record.store import Batch, Event
from gametree.classroom.record.students import Person
from gametree.classroom.record.versions import Version, digest_of, standing
from gametree.files import WRONG_SHAPE

RECORD_FILE = "gametree.sqlite"

Runs = dict[tuple[str, int, bool], Version]  # the furthest version of each run of changes

_FURTHEST = """
SELECT arrival, item, slot, began, MAX(time), is_settled, digest, text FROM versions
WHERE work = ? GROUP BY arrival, slot, began, is_settled
"""


class Record(Facts):
    def __init__(self, path: Path, *, is_new: bool = False) -> None:
        """The record in a file. If there is none, or it `is_new`, an empty one to be saved there.

        Raises InputError for a file that is damaged or newer.
        """
        super().__init__()
        self.path = path
        self.is_stored = not is_new and os.path.lexists(path)
        self.events: dict[str, Event] = {}
        self.undone: set[str] = set()
        self.unsaved = Batch()
        self._rows_read = 0
        self._texts: dict[str, str] = {}
        self._runs: dict[str, dict[str, Runs]] = {}
        if self.is_stored:
            store.check(path)
            self.catch_up()
        else:
            self.add("made")

    @property
    def id(self) -> str:
        return next(iter(self.events))

    def catch_up(self) -> bool:
        """Take in what another program has added to the file. Gives whether there was anything."""
        query = "SELECT n, id, at, kind, data FROM events WHERE n > ? ORDER BY n"
        rows = store.rows(self.path, query, self._rows_read)
        self._rows_read = rows[-1][0] if rows else self._rows_read
        news = [row for row in rows if row[1] not in self.events]
        if not news:
            return False
        try:
            for _, id, at, kind, data in news:
                self.events[id] = Event(id, at, kind, json.loads(data))
            self._replay()
        except WRONG_SHAPE:
            raise store.damaged(self.path) from None
        for work in self._runs:
            self._read_versions(work)
        return True

    def _replay(self) -> None:
        Facts.__init__(self)
        events = self.events.values()
        self.undone = {event.data["event"] for event in events if event.kind == "undo"}
        for event in events:
            if self.undone.isdisjoint([event.id, event.data.get("because")]):
                self.apply(event)

    def add(self, kind: str, **data: Any) -> Event:
        event = Event(secrets.token_hex(6), f"{datetime.now():%Y-%m-%d %H:%M}", kind, data)
        if kind != "undo":
            self.apply(event)
        self.events[event.id] = event
        self.unsaved.events.append(event)
        if kind == "undo":
            self._replay()
        return event

    def save(self) -> None:
        if not self.is_stored:
            store.create(self.path, self.unsaved)
        elif self.unsaved != Batch():
            store.append(self.path, self.unsaved)
        self.is_stored = True
        self.unsaved = Batch()

    def _stored(self, query: str, *values: object) -> list[Any]:
        return store.rows(self.path, query, *values) if self.is_stored else []

    def issue(self, label: Label, id: str = "") -> Person:
        """A new student, who is not yet in the class. `id` is one that another record issued."""
        id = id or f"s{secrets.token_hex(5)}"  # the letter keeps a spreadsheet from rounding it
        self.add("label", student=id, label=label.to_json())
        return self.students[id]

    def enrol(self, label: Label) -> Person:
        """A new student in a class that has no list."""
        person = self.issue(label)
        self.add("member", student=person.id, is_in_class=True)
        return person

    def ask_once(
        self, question: str, choices: Sequence[str], about: object, *, again: bool = False
    ) -> int | None:
        """The teacher's choice, which is kept under `about`; None if there is none yet."""
        key = digest_of(json.dumps(about))
        if (again or key not in self.answers) and (answer := choose(question, choices)) is not None:
            self.add("answer", question=key, answer=answer)
        return self.answers.get(key)

    def has_answer(self, about: object) -> bool:
        return digest_of(json.dumps(about)) in self.answers

    def keep_text(self, text: str) -> str:
        """Keep a key or a question file. Gives the digest by which `text` finds it."""
        digest = digest_of(text)
        self._texts[digest] = text
        self.unsaved.texts.append((digest, text))
        return digest

    def text(self, digest: str) -> str:
        if digest not in self._texts:
            [[self._texts[digest]]] = self._stored(
                "SELECT text FROM texts WHERE digest = ?", digest
            )
        return self._texts[digest]

    def _runs_of(self, work: str) -> dict[str, Runs]:
        if work not in self._runs:
            self._runs[work] = defaultdict(dict)
            self._read_versions(work)
        return self._runs[work]

    def _read_versions(self, work: str) -> None:
        for row in self._stored(_FURTHEST, work):
            self._note(work, Version(*row))

    def _note(self, work: str, version: Version) -> None:
        runs = self._runs_of(work)[version.arrival]
        run = (version.slot, version.began, bool(version.is_settled))
        if run not in runs or runs[run].time < version.time:
            runs[run] = version

    def keep_version(self, work: str, version: Version) -> None:
        self._note(work, version)
        columns = (getattr(version, name) for name in Version.__dataclass_fields__)
        self.unsaved.versions.append((work, *columns))

    def versions_in(self, work: str, arrival: str) -> list[Version]:
        return list(self._runs_of(work)[arrival].values())

    def versions_of(self, work: str, person: Person) -> list[Version]:
        """All of a student's versions in a piece of work, from wherever they came."""
        arrivals = self.arrivals_of(work).get(person, ())
        return [version for each in arrivals for version in self.versions_in(work, each.id)]

    def standing_of(self, work: str, person: Person) -> list[Version]:
        return standing(self.versions_of(work, person))

    def scorer(self, work: str, *, is_afresh: bool) -> "Scorer":
        """A function that gives a recorded mark, and records one that is new or has changed.

        It takes a name for what is judged, and a way to judge it; that is used only if there is
        no mark yet, or if everything is to be judged afresh.
        """
        query = "SELECT judged, points FROM scores WHERE work = ? ORDER BY n"
        recorded = dict(self._stored(query, work))

        def score(judged: str, judge: Callable[[], float | None]) -> float | None:
            if judged not in recorded or is_afresh:
                points = judge()
                if judged not in recorded or recorded[judged] != points:
                    recorded[judged] = points
                    self.unsaved.scores.append((work, judged, points))
            return recorded[judged]  # type: ignore[no-any-return]

        return score


Scorer = Callable[[str, Callable[[], float | None]], float | None]
