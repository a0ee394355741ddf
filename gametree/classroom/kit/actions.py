"""What each button does: it calls a command's function, with the form's values."""

from contextlib import nullcontext
from itertools import count
from pathlib import Path
from typing import Any, ClassVar

from IPython.display import HTML

import gametree as gt  # its names load when they are first used, so the kit opens sooner
from gametree.classroom.kit.folders import Folders, ToMark, folder_named, keeping_earlier, zipped
from gametree.classroom.kit.form import Given
from gametree.classroom.kit.picked import unpacked
from gametree.classroom.marking.workbook.reading import Workbook
from gametree.classroom.marking.workbook.returned import take_back
from gametree.classroom.record import RECORD_FILE, Record
from gametree.classroom.record.designs import ENTRIES
from gametree.classroom.record.folders import open_class
from gametree.classroom.record.lists import take_list
from gametree.classroom.roster import read_roster
from gametree.classroom.sheets import PAGES_FOLDER
from gametree.classroom.summary import Summary
from gametree.files import write_file
from gametree.language import InputError, say

Shown = list[Any]


class Actions:
    _room: ClassVar[Any] = None  # it stays open when the kit's cell is run again

    def __init__(self, folders: Folders) -> None:
        self._folders = folders

    def make_class(self, given: Given) -> Shown:
        folder = folder_named(self._folders.home, given.name)
        Record(folder / RECORD_FILE).save()
        # Where "3b" is "3B", the menu has the spelling of the folder that was there.
        self._folders.chosen = next(f for _, f in self._folders.classes() if f.samefile(folder))
        return []

    def read_list(self, given: Given) -> Shown:
        record, _ = open_class(self._folders.of_class)
        is_pasted = given.pasted.strip() and not given.file
        with nullcontext(f"{given.pasted}\n") if is_pasted else unpacked(given.file) as roster:
            class_list = read_roster(roster, record.ask_once)
        take_list(record, class_list)
        record.save()
        return [Summary([say("kit.list_taken"), *class_list.lines()[2:]], {})]

    def students(self) -> Shown:
        if not self._folders.chosen:
            return []
        record, _ = open_class(self._folders.chosen)
        names = [person.label.text for person in record.students.in_class()]
        heading = say("kit.in_class", name=self._folders.chosen.name, count=len(names))
        return [Summary([heading, " · ".join(names)], {})]

    def print_sheets(self, given: Given) -> Shown:
        options = {name: getattr(given, name) or None for name in ("level", "convention", "tree")}
        return self._print(given, exam=False, compact=given.compact, **options)

    def print_exam(self, given: Given) -> Shown:
        return self._print(given, exam=True)

    def _print(self, given: Given, **options: Any) -> Shown:
        lesson = _question_file(given)
        folder = folder_named(self._folders.of_class, given.name or Path(lesson).stem)
        roster = given.versions or None
        made = gt.make_sheets(
            roster, lesson, folder, paper=given.paper, replace=given.force, **options
        )
        pages = folder / PAGES_FOLDER
        files = {zipped(path) if path == pages else path: use for path, use in made.files.items()}
        return [Summary(made.lines, files)]

    def preview_exam(self, given: Given) -> Shown:
        return [gt.preview_exam(_question_file(given), given.paper)]

    def new_exam(self, _: Given) -> Shown:
        names = (self._folders.home / f"exam-{number}.toml" for number in count(1))
        write_file(next(name for name in names if not name.exists()), say("kit.example"))
        return []

    def start_room(self, given: Given) -> Shown:
        is_printed = isinstance(given.what, Path)
        folder = given.what if is_printed else self._folders.of_class
        own = {"lesson": given.what} if given.what and not is_printed else {}
        room = gt.serve(None, folder, host=given.host.strip(), port=given.port, **own)
        self.stop_room(given)  # only now, so that a lesson that is refused leaves it open
        Actions._room = room
        return []

    def stop_room(self, _: Given) -> Shown:
        if Actions._room:
            Actions._room.stop()
        Actions._room = None
        return []

    def room(self) -> Shown:
        if not Actions._room or not Actions._room.is_open:
            return [Summary([say("kit.room_is_closed")], {})]
        return [HTML(Actions._room._repr_html_())]  # type: ignore[no-untyped-call]

    def mark(self, given: Given) -> Shown:
        work = _work(given)
        options = {"lesson": work.lesson, "paper": given.paper, "replace": given.force}
        for _, copy in given.workbook:
            if not work.workbook.is_file():  # the copy is from the teacher's page in the room
                gt.mark(work.folder, None, work.workbook, **options)
            record, printed = open_class(work.folder)
            id = Workbook.open(work.workbook).form.work if work.lesson else printed
            take_back(record, id, work.workbook, copy)
        with unpacked(given.handins) if given.handins else nullcontext() as handins:
            marked = gt.mark(work.folder, handins, work.workbook, **options)
        return [Summary(marked.lines, marked.files)]

    def get_workbook(self, given: Given) -> Shown:
        """A worksheet has one from the start, for its marks on paper."""
        workbook = _work(given).workbook
        if given.handins or given.workbook or not workbook.is_file():
            return self.mark(given)
        return [Summary([], {workbook: say("marks.file_marks")})]

    def gradebook(self, given: Given) -> Shown:
        folder = self._folders.of_class
        output = folder / "gradebook.xlsx"
        with keeping_earlier(output) as earlier:
            made = gt.gradebook(folder, output, replace=True, ask_again=given.ask_again)
        return [Summary(made.lines, made.files | earlier)]

    def export(self, given: Given) -> Shown:
        output = self._folders.exports / f"{Path(given.lesson).stem}{given.ending}"
        with keeping_earlier(output) as earlier:
            gt.export(given.lesson, output, replace=True)
        return [Summary([], {output: ""} | earlier)]

    def export_all(self, _: Given) -> Shown:
        folder = self._folders.exports / "offline"
        gt.export("all", folder, replace=True)
        return [Summary([], {zipped(folder): say("kit.file_offline")})]

    def tournament(self, given: Given) -> Shown:
        folder = self._folders.of_class
        if not given.entries and not (folder / ENTRIES).is_dir():
            raise InputError(say("kit.no_entries"))
        with unpacked(given.entries) if given.entries else nullcontext(folder / ENTRIES) as entries:
            entries = entries.parent if entries.suffix == ".py" else entries
            options = {"seconds": given.seconds, "seed": given.seed, "progress": given.progress}
            results = gt.tournament(entries, given.game, **options)
        return [
            Summary([], {results.save(folder / "results.html"): say("kit.file_results")}),
            results,
        ]

    def add_file(self, given: Given) -> Shown:
        with unpacked(given.file) as picked:
            path = self._folders.home / picked.name
            with keeping_earlier(path) as earlier:
                write_file(path, picked.read_bytes(), replace=True)
        return [Summary([say("kit.added", name=path.name)], earlier)]

    def files(self) -> Shown:
        return [Summary([], dict.fromkeys(self._folders.results(), ""))]


def _question_file(given: Given) -> str:
    if not given.lesson:
        raise InputError(say("kit.no_questions"))
    return str(given.lesson)


def _work(given: Given) -> ToMark:
    work: ToMark | None = given.work
    if not work:
        raise InputError(say("kit.no_class"))
    return work
