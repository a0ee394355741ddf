"""Finding a folder's record, and taking in the keys and rooms that were made without it.

Those files stay where they are, and are never changed.
"""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from gametree.classroom.labels import Label
from gametree.classroom.record import RECORD_FILE, Record
from gametree.classroom.record.arrivals import Intake
from gametree.classroom.record.designs import ENTRIES
from gametree.classroom.record.handins import read_handins
from gametree.classroom.record.key import KEY_FILE, MOST_BYTES, Key, key_from
from gametree.classroom.record.lists import adopt, note_list
from gametree.classroom.record.students import Person, fits
from gametree.classroom.record.versions import digest_of
from gametree.classroom.record.worksheets import Worksheets, keep_key
from gametree.files import name_part, read_bytes, read_text, stored_json
from gametree.language import InputError

ROOM_FOLDER = Path(".room")
LOCK_FILE = ROOM_FOLDER / "lock"
SEATS_FILE = ROOM_FOLDER / "seats.json"  # with ANSWERS, a room from before the record
SEATS_FORMAT = 1
ANSWERS = Path("answers")


def has_any(folder: Path, names: Iterable[str | Path]) -> bool:
    return any(os.path.isfile(folder / name) for name in names)  # noqa: PTH113 (pathlib may raise)


def class_folder(place: Path) -> Path | None:
    """The nearest class's folder that is this place, or holds it."""
    place = Path(os.path.abspath(place))  # noqa: PTH100 (a link may lead out of the class)
    return next((f for f in (place, *place.parents) if has_any(f, [RECORD_FILE, SEATS_FILE])), None)


def open_class(
    folder: Path, *, skips_damaged_key: bool = False, opener: Callable[[Path], Record] = Record
) -> tuple[Record, str]:
    """The record that work in this folder joins, and the id of the folder's worksheet, or "".

    Raises InputError for a record, a key or a room that is damaged or newer.
    """
    folder = Path(os.path.abspath(folder))  # noqa: PTH100
    home = class_folder(folder) or folder
    record = opener(home / RECORD_FILE)
    if home != folder:
        take_folder(record, home)
    try:
        if home != folder and _is_another_class(record, folder):
            record = opener(folder / RECORD_FILE)
        return record, take_folder(record, folder)
    except InputError:
        if skips_damaged_key:
            return record, ""
        raise


def _is_known(record: Record, text: str) -> str:
    """The piece of work that has this key; "" if none has."""
    digest = digest_of(text)
    works = record.works.values()
    return next((work.id for work in works if any(digest == key for key, _ in work.keys)), "")


def _is_another_class(record: Record, folder: Path) -> bool:
    """Before the record, one class's sheets could lie inside another's folder."""
    if not has_any(folder, [KEY_FILE]):
        return False
    text = read_text(folder / KEY_FILE, MOST_BYTES)
    sheets = [] if _is_known(record, text) else key_from(text, folder / KEY_FILE).sheets
    return record.students.is_another_class([sheet.label for sheet in sheets])


def take_folder(record: Record, folder: Path) -> str:
    """Take in the folder's keys and its old room. Gives the id of its worksheet, or ""."""
    work = take_key(record, folder / KEY_FILE) if has_any(folder, [KEY_FILE]) else ""
    for file in sorted((folder / KEY_FILE.parent).glob("key-replaced-*.json"), reverse=True):
        with suppress(InputError):  # it may have been set aside because it was damaged
            take_key(record, file, is_replaced=True)
    if has_any(folder, [SEATS_FILE]):
        _take_room(record, folder, work)
    return work


def take_key(record: Record, file: Path, *, is_replaced: bool = False) -> str:
    """Take in a key, unless the record has it. Gives the id of its piece of work."""
    text = read_text(file, MOST_BYTES)
    if work := _is_known(record, text):
        return work
    key = key_from(text, file)
    named = [sheet for sheet in key.sheets if sheet.label.name]
    labels = [sheet.label for sheet in named]
    people = adopt(record, labels, former=[sheet.former for sheet in named])
    if people and not record.students.has_list:
        note_list(record, labels, people)
    owners = iter(people)
    everyone = [next(owners) if sheet.label.name else None for sheet in key.sheets]
    work = _work_for(record, key)
    keep_key(record, work, key, everyone, text=text, is_replaced=is_replaced)
    return work


def _work_for(record: Record, key: Key) -> str:
    """Before the record, a folder could be used again for other questions under the same id."""
    alike = record.printed_as(key.printing)
    same = (work for work in alike if key.is_same_work(Worksheets(record, work).key))
    return next(same, f"{key.printing} {len(alike) + 1}" if alike else key.printing)


def _seat_name(label: Label) -> str:
    """Of its folder of answers, and of its unsent changes in a browser."""
    id = label.student.id
    return f"{name_part(id)}-{sha256(id.encode()).hexdigest()[:8]}"


def _take_room(record: Record, folder: Path, work: str) -> None:
    file = folder / SEATS_FILE
    text = read_text(file, MOST_BYTES)
    with stored_json(text, file, newest=SEATS_FORMAT, if_damaged="record.damaged_seats") as stored:
        room = stored["id"] + ""  # which raises unless it is text
        secret = stored["secret"] + ""
        is_listed = stored["listed"]
        is_closed = stored["closed"]
        labels = [Label.from_json(each) for each in stored["students"]]
    seats = [f"room {room} {_seat_name(label)}" for label in labels]
    if not record.seats.keys() >= set(seats):
        people = adopt(record, labels)
        if is_listed and not record.students.has_list:
            note_list(record, labels, people)
        record.add("seats", seats={s: person.id for s, person in zip(seats, people, strict=True)})
        for label, person in zip(labels, people, strict=True):
            _note_entry(record, folder / ANSWERS / _seat_name(label) / ".entry", person)
        if secret and not record.secret:
            record.add("secret", secret=secret)
        if is_closed and work:
            record.add("close", work=work, is_closed=True)
    handins = read_handins(folder / ANSWERS)[0] if (folder / ANSWERS).is_dir() else []
    intake = Intake(record, work)
    for handin in handins:
        id = record.seats.get(f"room {room} {handin.file.partition('/')[0]}")
        seated = record.students[id] if id else None
        intake.take_file(handin, _if_signed(seated, Label(handin.answers.student)))


def _note_entry(record: Record, sent: Path, person: Person) -> None:
    """The room has written this entry out already, and the teacher may have edited it since."""
    file = f"{person.label.text}.py"
    if sent.is_file() and has_any(record.path.parent / ENTRIES, [file]):
        digest = digest_of(read_bytes(sent, MOST_BYTES))
        record.add("entry", work="four_in_a_row", student=person.id, file=file, digest=digest)


def _if_signed(person: Person | None, signed: Label) -> Person | None:
    """A seat went by its number, so it may hold the files of whoever had that number before."""
    if person and any(fits(signed, old) or signed.name == old.text for old in person.labels):
        return person
    return None
