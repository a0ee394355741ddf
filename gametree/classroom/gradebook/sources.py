"""From the folders and workbooks that a teacher names to records, and the work wanted of each."""

import glob
import os
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from gametree.classroom.marking.workbook.belonging import belongs
from gametree.classroom.marking.workbook.reading import MOST_BYTES, NotAForm, Workbook, place_of
from gametree.classroom.marking.workbook.typed import read_typed
from gametree.classroom.record import RECORD_FILE, Record
from gametree.classroom.record.folders import SEATS_FILE, class_folder, has_any, open_class
from gametree.classroom.record.key import KEY_FILE
from gametree.classroom.record.versions import digest_of
from gametree.files import EARLIER, read_bytes, user_path
from gametree.language import say

_SET_ASIDE = re.compile(r".*-replaced-\d+")  # as `mark` named an old workbook before the record


def _paths(marks: Sequence[str | Path] | str | Path) -> list[Path]:
    """Windows's shells and notebooks leave a pattern such as *.xlsx to us."""
    paths = map(user_path, [marks] if isinstance(marks, str | os.PathLike) else marks)
    matched = (
        [path] if os.path.lexists(path) else sorted(map(Path, glob.glob(str(path)))) or [path]  # noqa: PTH207
        for path in paths
    )
    return [file for files in matched for file in files]


class Sources:
    """`wanted` has each record and piece of work, in order, with what was typed read in.

    A workbook whose record is not at hand gets one that is never saved.
    """

    def __init__(self, marks: Sequence[str | Path] | str | Path, output: Path) -> None:
        self.kept: dict[Path, Record] = {}  # the records that have a file, or are to have one
        self.wanted: dict[tuple[Record, str], list[Workbook]] = defaultdict(list)
        self.notes: list[str] = []
        paths = _paths(marks)
        named = [path for path in paths if not os.path.isdir(path)]  # noqa: PTH112
        found = [file for path in paths if path not in named for file in self._take_folder(path)]
        files = {file.resolve(): file for file in (*found, *named)}
        files.pop(output.resolve(), None)
        for file in sorted(files.values(), key=lambda file: bool(_SET_ASIDE.fullmatch(file.stem))):
            try:
                if not file.name.startswith("~$"):
                    self._take_workbook(file)
            except NotAForm:  # in a folder, it may be the class list
                if file in named:
                    raise
        for (record, work), workbooks in self.wanted.items():
            self.notes += read_typed(record, work, workbooks)

    def _open(self, path: Path) -> Record:
        path = Path(os.path.abspath(path))  # noqa: PTH100
        if path not in self.kept:
            self.kept[path] = Record(path)
        return self.kept[path]

    def _take_folder(self, top: Path) -> list[Path]:
        """Take every class and worksheet in a folder. Gives the workbooks that lie there."""
        workbooks = []
        for place, folders, files in os.walk(top):
            folders[:] = sorted(name for name in folders if name != EARLIER and name[0] != ".")
            folder = Path(place)
            workbooks += [folder / name for name in sorted(files) if name.lower().endswith(".xlsx")]
            is_class = has_any(folder, [RECORD_FILE, SEATS_FILE])
            if is_class or has_any(folder, [KEY_FILE]):
                record, printed = open_class(folder, opener=self._open)
                for work in record.works if is_class else [printed]:
                    self.wanted[record, work] += []
        return workbooks

    def _take_workbook(self, file: Path) -> None:
        digest = digest_of(read_bytes(file, MOST_BYTES))
        for record in self.kept.values():
            place = place_of(record, file)
            if works := [w.id for w in record.works.values() if w.places.get(place) == digest]:
                self.wanted[record, works[0]] += []  # it has not been saved since it was read
                return
        workbook = Workbook.open(file)
        record = self._record_of(workbook)
        work = workbook.form.work
        has_another = self.wanted.get((record, work)) or record.work(work).forms
        if _SET_ASIDE.fullmatch(file.stem) and has_another:
            self.notes.append(say("gradebook.older_copy", name=file))
        else:
            self.wanted[record, work].append(workbook)

    def _record_of(self, workbook: Workbook) -> Record:
        """The one that made it; else one that has this work for this class; else a new one."""
        form = workbook.form
        folder = workbook.path.parent
        home = folder / form.home
        if form.home.endswith(RECORD_FILE) and has_any(home.parent, [home.name]):
            self._open(home)
        if own := class_folder(folder):
            self._open(own / RECORD_FILE)
        for record in self.kept.values():
            if record.id == form.record:
                return record
        for record, work in self.wanted:
            is_met = any(map(record.students.named, workbook.labels))
            if work.startswith(form.work) and is_met and belongs(workbook, record, work):
                return record
        record = Record(workbook.path, is_new=True)
        self.notes += read_typed(record, form.work, [workbook])  # so that another can find it
        return record
