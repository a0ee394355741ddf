"""Who is in the room, and from which device. A device is known by a hash of its cookie.

A name that nobody has used is free. After that it has one device, and only the teacher can give
it to another. So picking a classmate's name opens nothing.
"""

import hashlib
import json
import secrets
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gametree.classroom.sheets.roster import Listed, Students, has_number, label, plain
from gametree.course.work.answers_file import SUFFIX, Student
from gametree.files import name_part, read_text, write_file
from gametree.language import InputError, say

FORMAT = 1
SEATS_FILE = Path(".room", "seats.json")
ANSWERS = Path("answers")
MOST_STUDENTS = 500
MOST_BYTES = 5_000_000
SECONDS_AWAY = 12  # after which a device that is silent has left


@dataclass
class Seat:
    student: Student
    device: str = ""
    listed: Listed = field(default_factory=Listed)
    seen: float = 0
    saved: float = 0

    @property
    def name(self) -> str:
        return label(self.student) if self.student.name else self.student.id

    @property
    def key(self) -> str:
        """Its folder's name. It rests on the id alone, so that a corrected name keeps its work."""
        mark = hashlib.sha256(self.student.id.encode()).hexdigest()[:8]
        return f"{name_part(self.student.id)}-{mark}"


@dataclass
class Waiting:
    seat: Seat
    since: float
    seen: float


def code_of(device: str) -> str:
    """Shown on the device and to the teacher, to tell apart two that ask for one name."""
    return f"{int(device[:8], 16) % 1000:03}"


class Seats:
    """All but who is waiting is kept in the folder, and so outlives the server."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.id, self.secret = secrets.token_hex(4), secrets.token_urlsafe(16)
        self.is_listed = self.is_closed = False
        self.all: dict[str, Seat] = {}
        self.waiting: dict[str, Waiting] = {}
        if (folder / SEATS_FILE).exists():
            self._read(folder / SEATS_FILE)

    def _read(self, file: Path) -> None:
        text, version = read_text(file, MOST_BYTES), FORMAT
        try:
            stored = json.loads(text)
            version = stored["format"] + 0
            self.id, self.secret = stored["id"] + "", stored["secret"] + ""
            self.is_listed, self.is_closed = bool(stored["listed"]), bool(stored["closed"])
            seats = [
                Seat(Student.from_json(s), str(s["device"]), Listed.from_json(s))
                for s in stored["students"]
            ]
            self.all = {seat.key: seat for seat in seats}
            if version == FORMAT and self.secret and self.id.isalnum():
                return
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            pass
        raise InputError(say("answers.newer" if version > FORMAT else "room.damaged", name=file))

    def save(self) -> None:
        students = [
            seat.student._asdict() | {"device": seat.device} | seat.listed.to_json()
            for seat in self.all.values()
        ]
        head = {"format": FORMAT, "id": self.id, "secret": self.secret}
        state: dict[str, Any] = {"listed": self.is_listed, "closed": self.is_closed}
        text = json.dumps(head | state | {"students": students}, ensure_ascii=False)
        write_file(self.folder / SEATS_FILE, text, replace=True)

    def use_list(self, students: Students) -> None:
        """Whoever is no longer on the list keeps their files, and cannot join."""
        if len(students) > MOST_STUDENTS:
            raise InputError(say("room.full", most=MOST_STUDENTS))
        seats, before = [Seat(student, "", each) for student, each in students.items()], self.all
        for seat in seats:
            seat.device = before[seat.key].device if seat.key in before else ""
        self.all, self.is_listed = {seat.key: seat for seat in seats}, True

    def files(self, seat: Seat) -> Path:
        return self.folder / ANSWERS / seat.key

    def seat_of(self, device: str) -> Seat | None:
        return next((seat for seat in self.all.values() if device and seat.device == device), None)

    def find(self, typed: Student) -> Seat:
        """The seat that a number or a name means. With no class list, it may be a new one."""
        if not any(typed):
            raise InputError(say("answering.name_needed"))
        number, name = plain(typed)
        numbered = [s for s in self.all.values() if has_number(s.student)]
        found = [s for s in numbered if number and plain(s.student).id == number]
        if len(found) > 1:  # such as 7 and 07
            found = [seat for seat in found if seat.student.id == typed.id]
        named = [s for s in self.all.values() if name and plain(s.student).name == name]
        found = found or [s for s in named if not number or not has_number(s.student)]
        if len(found) > 1:
            raise InputError(say("room.number_too"))
        if found:
            return found[0]
        if self.is_listed:
            raise InputError(say("room.not_listed"))
        if len(self.all) >= MOST_STUDENTS:
            raise InputError(say("room.full", most=MOST_STUDENTS))
        seat = Seat(Student(typed.id or typed.name, typed.name))
        return self.all.get(seat.key, seat)

    def join(self, device: str, seat: Seat) -> bool:
        """Whether the device is in. If not, it waits for as long as it goes on asking."""
        if seat.device != device and (seat.device or self._has_work(seat)):
            now, earlier = time.time(), self.waiting.get(device)
            if not earlier and len(self.who_waits()) >= MOST_STUDENTS:
                raise InputError(say("room.full", most=MOST_STUDENTS))
            self.leave(device)
            since = earlier.since if earlier and earlier.seat.key == seat.key else now
            self.waiting[device] = Waiting(seat, since, now)
        elif seat.device != device:
            self.seat(device, seat)
        return seat.device == device

    def seat(self, device: str, seat: Seat) -> None:
        """Give a name to a device, and take it from any other."""
        self.leave(device)
        seat.device, self.all[seat.key] = device, seat
        self.save()

    def leave(self, device: str) -> None:
        self.waiting.pop(device, None)
        if seat := self.seat_of(device):
            seat.device = ""
            if not self.is_listed and not self._has_work(seat):  # a name that was mistyped
                del self.all[seat.key]
            self.save()

    def _has_work(self, seat: Seat) -> bool:
        return any(self.files(seat).glob(f"*{SUFFIX}"))

    def who_waits(self) -> dict[str, Waiting]:
        now = time.time()
        self.waiting = {d: w for d, w in self.waiting.items() if now - w.seen < SECONDS_AWAY}
        return self.waiting

    def doubt_about(self, waiting: Waiting) -> str:
        """Why the teacher should look up before letting this one in; "" if there is no reason."""
        if sum(other.seat.key == waiting.seat.key for other in self.waiting.values()) > 1:
            return say("room.asked_twice")
        is_in_use = waiting.seat.device and waiting.seat.saved > waiting.since
        return say("room.still_working") if is_in_use else ""
