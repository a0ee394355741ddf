"""What a record's events add up to. docs/reference.md lists the kinds of event."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gametree.classroom.labels import Label
from gametree.classroom.record.store import Event
from gametree.classroom.record.students import Person, Students
from gametree.course.lessons.outline import Listed

Value = str | float | None


@dataclass
class Arrival:
    """A file that was handed in, a sitting in the room, or a row that was added to a workbook."""

    id: str
    work: str
    at: str
    order: int  # in which things came; it decides no mark
    source: str  # its file's name; "" for a sitting
    signed: Label
    worksheet: str
    student: str | None  # None while it is a question, and "" if the teacher says it is nobody's
    sitting: str = ""  # the sign-in, if it came through the room
    late_from: str = ""  # who sent it after the worksheet had closed
    is_row: bool = False  # of a workbook, so that it brings typed marks and no answers


class Typed(NamedTuple):
    """One cell that the teacher filled in, or emptied."""

    student: str
    arrival: str  # if it has one, the mark is for that work, and goes wherever that does
    key: str  # "status", "total", "notes", a question's id, or a heading of their own
    value: Value


class SignIn(NamedTuple):
    student: str
    until: float


class Pace(NamedTuple):
    """How the teacher has set a room."""

    lesson: str = ""  # today's
    stage: int | None = None  # the last of its stages that is open; None for all
    is_paused: bool = False


@dataclass
class PutToClass:
    """A question that is on every screen."""

    id: str
    about: dict[str, Any]  # an exercise, or a step of a search
    replies: dict[str, list[dict[str, str]]] = field(
        default_factory=dict
    )  # each student's, in turn
    is_revealed: bool = False


class Notebook(NamedTuple):
    """A teacher's own, as the class last had it."""

    text: str  # the digest of the students' edition that is served; "" if none is
    file: str  # the way to it from the record's folder
    title: str
    exercises: list[Listed]


@dataclass
class Work:
    """A lesson, a worksheet or an exam. A lesson's id is its name."""

    id: str
    source: str = ""  # the digest of a teacher's own question file
    notebook: Notebook | None = None
    keys: list[tuple[str, list[str]]] = field(default_factory=list)  # with their sheets' students
    sheets: set[str] = field(default_factory=set)  # the ids of all that were printed
    arrivals: dict[str, Arrival] = field(default_factory=dict)
    typed: list[Typed] = field(default_factory=list)
    forms: set[str] = field(default_factory=set)  # the ids of its workbooks
    places: dict[str, str] = field(default_factory=dict)  # where they lie, each with its digest
    read: dict[str, dict[str, dict[str, Value]]] = field(default_factory=dict)  # by form and place
    taken_over: list[dict[str, Any]] = field(default_factory=list)  # of workbooks made elsewhere
    entries: dict[str, tuple[str, str]] = field(default_factory=dict)  # by student: file, digest
    seen: dict[str, set[tuple[str, Value]]] = field(default_factory=dict)  # all ever read, by form
    class_then: int = 0  # how many students had been issued when it was first done
    closings: int = 0  # how often it was closed or opened again

    @property
    def is_closed(self) -> bool:
        return self.closings % 2 == 1


class Facts:
    def __init__(self) -> None:
        self.students = Students()
        self.works: dict[str, Work] = {}
        self.answers: dict[str, Any] = {}  # the teacher's, by question
        self.last_list: dict[str, Any] = {}
        self.codes: dict[str, str] = {}  # each code's student
        self.sign_ins: dict[str, SignIn] = {}
        self.secret = ""  # in the teacher's address
        self.seats: dict[str, str] = {}  # the student of each seat in a room from before the record
        self.paces: dict[str, Pace] = {}  # by the room's worksheet; "" for the room of lessons
        self.asked: PutToClass | None = None
        self._count = 0  # of events
        self._owned: dict[str, dict[Person, list[Arrival]]] = {}

    def work(self, id: str) -> Work:
        """A piece of work, which is blank if nothing has been noted of it."""
        return self.works.get(id) or Work(id)

    def arrivals_of(self, work: str) -> dict[Person, list[Arrival]]:
        """What has come in for a piece of work, by the student for whom it counts."""
        if work not in self._owned:
            owned = self._owned[work] = {}
            for _, arrival in sorted(self.work(work).arrivals.items()):
                if arrival.student:
                    owned.setdefault(self.students[arrival.student], []).append(arrival)
        return self._owned[work]

    def printed_as(self, printing: str) -> list[str]:
        """The ids of the pieces of work whose keys have this `Key.printing`."""
        return [id for id, work in self.works.items() if work.keys and id.startswith(printing)]

    def doubts(self, work: str | None = None) -> list[Arrival]:
        """What counts for nobody until the teacher has answered: in one piece of work, or all."""
        works = self.works.values() if work is None else [self.work(work)]
        return [each for one in works for each in one.arrivals.values() if each.student is None]

    def codes_of(self, person: Person) -> list[str]:
        return [code for code, id in self.codes.items() if self.students[id] is person]

    def apply(self, event: Event) -> None:
        self._count += 1
        if event.kind in ("arrival", "give", "join"):
            self._owned.clear()
        if "work" in event.data:
            id = event.data["work"]
            self._apply_to_work(self.works.setdefault(id, Work(id)), event)
        elif event.kind == "ask":
            self.asked = PutToClass(event.id, event.data) if event.data else None
        else:
            self._apply_to_class(event.kind, event.data)

    def _apply_to_class(self, kind: str, data: dict[str, Any]) -> None:
        students = self.students
        match kind:
            case "label":
                label = Label.from_json(data["label"])
                students.give_label(data["student"], label, is_past=data.get("is_past", False))
            case "member":
                students[data["student"]].is_in_class = data["is_in_class"]
            case "join":
                students.join(data["student"], data["into"])
            case "list":
                self._apply_list(data)
            case "answer":
                self.answers[data["question"]] = data["answer"]
            case "code":
                person = students[data["student"]]
                for code in self.codes_of(person) if data.get("replaces") else ():
                    del self.codes[code]
                self.codes[data["code"]] = data["student"]
            case "sign_in":
                self.sign_ins[data["sitting"]] = SignIn(data["student"], data["until"])
            case "sign_out":
                self.sign_ins.pop(data["sitting"], None)
            case "secret":
                self.secret = data["secret"]
            case "seats":
                self.seats |= data["seats"]
            case "pace":
                self.paces[data["room"]] = Pace(data["lesson"], data["stage"], data["is_paused"])
            case "reply" if self.asked:
                self.asked.replies.setdefault(data["student"], []).append(data["answer"])
            case "reveal" if self.asked:
                self.asked.is_revealed = True

    def _apply_list(self, data: dict[str, Any]) -> None:
        self.last_list = data
        self.students.has_list = True
        for person in map(self.students.__getitem__, data["left"]):
            person.listed = None
            person.place = 0
            person.is_in_class = False
        for place, (id, label) in enumerate(data["rows"]):
            person = self.students[id]
            person.is_in_class |= person.listed is None  # unless taken out on the teacher's page
            person.listed = Label.from_json(label)
            person.was_listed = True
            person.place = place

    def _apply_to_work(self, work: Work, event: Event) -> None:
        data = event.data
        match event.kind:
            case "lesson":
                work.source = data["source"]
            case "notebook" if "exercises" in data:
                exercises = [Listed(*row) for row in data["exercises"]]
                work.notebook = Notebook(data["text"], data["file"], data["title"], exercises)
            case "notebook":
                work.notebook = None
            case "key":
                place = 0 if data["is_replaced"] else len(work.keys)
                work.keys.insert(place, (data["key"], data["students"]))
                work.sheets.update(data["sheets"])
            case "arrival":
                work.arrivals[data["arrival"]] = Arrival(
                    id=data["arrival"],
                    work=work.id,
                    at=event.at,
                    order=self._count,
                    source=data["source"],
                    signed=Label.from_json(data["signed"]),
                    worksheet=data["worksheet"],
                    student=data["student"],
                    sitting=data.get("sitting", ""),
                    late_from=data.get("late_from", ""),
                    is_row=data.get("is_row", False),
                )
                work.class_then = work.class_then or self.students.count
            case "give":
                work.arrivals[data["arrival"]].student = data["student"]
            case "form":
                work.forms.add(data["form"])
                work.read.get(data["form"], {}).pop(data["place"], None)
                work.places[data["place"]] = data["digest"]
            case "taken_over":
                work.forms.add(data["form"])
                work.taken_over.append(data)
            case "typed":
                work.typed += [Typed(*cell) for cell in data["cells"]]
                work.read.setdefault(data["form"], {})[data["place"]] = data["read"]
                work.seen.setdefault(data["form"], set()).update(data["read"].items())
                work.places[data["place"]] = data["digest"]
            case "entry":
                work.entries[data["student"]] = (data["file"], data["digest"])
            case "close":
                work.closings += data["is_closed"] != work.is_closed
