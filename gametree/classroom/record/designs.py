"""What students make beside their answers: rules, weights, checked code and tournament entries."""

import re
from pathlib import Path

from gametree.classroom.record import Record
from gametree.classroom.record.students import Person
from gametree.classroom.record.versions import Version, digest_of
from gametree.course.questions.answer import clean_text
from gametree.files import is_safe_name, put_aside, write_file
from gametree.language import say

ENTRY = "entry"
ENTRIES = Path("entries")
_CHECK = "check "  # and the search's name


def is_check(version: Version) -> bool:
    return version.is_design and version.item.startswith(_CHECK)


def has_passed(check: Version) -> bool:
    value = check.piece.get("value")
    return isinstance(value, dict) and value.get("ok") is True


def title_of(design: Version) -> str:
    """No student's code is run for a mark, so a verdict is only their device's word."""
    title = clean_text(design.piece.get("title") or design.item)
    return say("marks.checked_there", title=title) if is_check(design) else title


def in_words(version: Version) -> str:
    """A design in words; "" for an answer, or for a design with nothing to show."""
    shown = version.piece.get("shown") if version.is_design else ""
    return f"{title_of(version)}: {clean_text(shown)}" if shown else ""


def entry_in(versions: list[Version]) -> Version | None:
    """Of those that stand, the one that the student's own screen shows."""
    entries = [version for version in versions if version.is_design and version.item == ENTRY]
    return entries[-1] if entries else None


def _entry_file(person: Person, name: str) -> str:
    is_plain = re.fullmatch(r"[^\W_][\w ()-]{0,59}", name) and is_safe_name(name)
    return f"{name if is_plain else person.id}.py"


def write_entries(record: Record, folder: Path) -> None:
    """Bring the folder of entries up to date, one file for each student. None is run here.

    A file that the teacher has edited stands until its student sends another. One that gives way
    moves to `earlier`.
    """
    names = record.students.names()
    for work in list(record.works.values()):
        wanted: dict[str, tuple[str, str]] = {}
        for person in record.arrivals_of(work.id) if not work.keys else ():
            if entry := entry_in(record.standing_of(work.id, person)):
                program = clean_text(entry.piece.get("value"))
                wanted[person.id] = (_entry_file(person, names[person]), program)
        for id, (name, digest) in list(work.entries.items()):
            new_name, program = wanted.get(id, ("", ""))
            if name and (name, digest) != (new_name, digest_of(program)):
                put_aside(folder / ENTRIES / name)
                record.add("entry", work=work.id, student=id, file="", digest="")
        for id, (name, program) in wanted.items():
            if work.entries.get(id) != (name, digest_of(program)):
                put_aside(folder / ENTRIES / name, unless=program.encode("utf-8"))
                write_file(folder / ENTRIES / name, program)
                record.add("entry", work=work.id, student=id, file=name, digest=digest_of(program))
