"""The kit's forms. A field's name is the one by which its form's actions read it."""

from typing import Any

from ipywidgets import BoundedIntText, Checkbox, Dropdown, FloatText, IntText, Text, Textarea

from gametree.classroom.kit.actions import Actions
from gametree.classroom.kit.fields import Editor, Menu, Picker, labelled
from gametree.classroom.kit.folders import Folders, lessons
from gametree.classroom.kit.form import KitForm
from gametree.classroom.printing import PAPERS
from gametree.classroom.roster.rows import MOST_STUDENTS
from gametree.course.questions.pruning import CONVENTIONS
from gametree.course.tournament.rules import GAMES
from gametree.language import say


def tabs_of(act: Actions, folders: Folders) -> dict[str, KitForm]:
    """Each tab's title, with its form, in the order of a term."""
    return {
        say("kit.tab_class"): _class_list(act),
        say("kit.tab_sheets"): _sheets(act, folders),
        say("kit.tab_exam"): _exam(act, folders),
        say("kit.tab_room"): _room(act, folders),
        say("kit.tab_marks"): _marks(act, folders),
        say("kit.tab_gradebook"): _gradebook(act),
        say("kit.tab_export"): _export(act, folders),
        say("kit.tab_tournament"): _tournament(act),
        say("kit.tab_files"): _files(act),
    }


def _paper() -> Any:
    return labelled(say("kit.paper"), Dropdown(options=[*PAPERS]))


def _work_name() -> Any:
    return labelled(say("kit.work_name"), Text(placeholder=say("kit.work_name_hint")))


def _for_printing() -> dict[str, Any]:
    return {
        "paper": _paper(),
        "versions": labelled(say("kit.versions"), BoundedIntText(max=MOST_STUDENTS)),
        "force": labelled(say("kit.replace_questions"), Checkbox()),
    }


def new_class(act: Actions) -> KitForm:
    name = labelled(say("kit.new_class"), Text(placeholder=say("kit.new_class_hint")))
    return KitForm("", {"name": name}, {say("kit.make_class"): act.make_class})


def _class_list(act: Actions) -> KitForm:
    fields = {
        "file": Picker(say("kit.pick_list")),
        "pasted": labelled(say("kit.paste_list"), Textarea(rows=2)),
    }
    buttons = {say("kit.read_list"): act.read_list}
    return KitForm(say("kit.about_list"), fields, buttons, status=act.students)


def _sheets(act: Actions, folders: Folders) -> KitForm:
    as_before = (say("kit.as_before"), "")
    levels = [as_before, (say("kit.easier"), 1), ("2", 2), (say("kit.harder"), 3)]
    conventions = [as_before, *((name, name) for name in CONVENTIONS)]
    fields = {
        "lesson": labelled(say("kit.lesson"), Menu(lambda: lessons() + folders.question_files())),
        "name": _work_name(),
    }
    more = {
        "level": labelled(say("kit.level"), Dropdown(options=levels)),
        "convention": labelled(say("kit.convention"), Dropdown(options=conventions)),
        "tree": labelled(say("kit.tree"), Text(placeholder="[[3,5],[2,9]]")),
        "compact": labelled(say("kit.compact"), Checkbox()),
        **_for_printing(),
    }
    buttons = {say("kit.print_sheets"): act.print_sheets}
    return KitForm(say("kit.about_sheets"), fields, buttons, more=more)


def _exam(act: Actions, folders: Folders) -> KitForm:
    files = labelled(say("kit.question_file"), Menu(folders.question_files))
    fields = {"lesson": files, "text": labelled(say("kit.questions"), Editor(files))}
    more = {"name": _work_name(), **_for_printing()}
    buttons = {
        say("kit.print_exam"): act.print_exam,
        say("kit.preview_exam"): act.preview_exam,
        say("kit.new_exam"): act.new_exam,
    }
    return KitForm(say("kit.about_exam"), fields, buttons, more=more)


def _room(act: Actions, folders: Folders) -> KitForm:
    usual = (say("kit.all_lessons"), "")
    what = Menu(lambda: [usual, *folders.notebooks(), *folders.worksheets(), *lessons()])
    more = {
        "host": labelled(say("kit.host"), Text(placeholder=say("kit.host_hint"))),
        "port": labelled(say("kit.port"), IntText(8400)),
    }
    fields = {"what": labelled(say("kit.to_serve"), what)}
    buttons = {say("kit.start_room"): act.start_room, say("kit.stop_room"): act.stop_room}
    return KitForm(say("kit.about_room"), fields, buttons, more=more, status=act.room)


def _marks(act: Actions, folders: Folders) -> KitForm:
    fields = {
        "work": labelled(say("kit.to_mark"), Menu(folders.works)),
        "handins": Picker(say("kit.pick_handins"), multiple=True),
        "workbook": Picker(say("kit.pick_workbook"), ".xlsx"),
    }
    more = {"paper": _paper(), "force": labelled(say("kit.mark_anyway"), Checkbox())}
    buttons = {say("kit.mark"): act.mark, say("kit.get_workbook"): act.get_workbook}
    return KitForm(say("kit.about_marks"), fields, buttons, more=more)


def _gradebook(act: Actions) -> KitForm:
    more = {"ask_again": labelled(say("kit.ask_again"), Checkbox())}
    return KitForm(say("kit.about_gradebook"), {}, {say("kit.gradebook"): act.gradebook}, more=more)


def _export(act: Actions, folders: Folders) -> KitForm:
    endings = [
        (say("kit.as_page"), ".html"),
        (say("kit.as_plan"), "-plan.pdf"),
        (say("kit.as_notebook"), ".ipynb"),
    ]
    fields = {
        "lesson": labelled(say("kit.lesson"), Menu(lambda: folders.notebooks() + lessons())),
        "ending": labelled(say("kit.export_as"), Dropdown(options=endings)),
    }
    buttons = {say("kit.export"): act.export, say("kit.export_all"): act.export_all}
    return KitForm(say("kit.about_export"), fields, buttons)


def _tournament(act: Actions) -> KitForm:
    games = [(say(f"tournament.{game}"), game) for game in GAMES]
    fields = {
        "game": labelled(say("kit.game"), Dropdown(options=games)),
        "entries": Picker(say("kit.pick_entries"), ".py,.zip", multiple=True),
    }
    more = {
        "seconds": labelled(say("kit.seconds"), FloatText(1)),
        "seed": labelled(say("kit.seed"), IntText(1)),
    }
    return KitForm(
        say("kit.about_tournament"), fields, {say("kit.play"): act.tournament}, more=more
    )


def _files(act: Actions) -> KitForm:
    fields = {"file": Picker(say("kit.pick_own"), ".toml,.ipynb")}
    return KitForm(say("kit.about_files"), fields, {say("kit.add"): act.add_file}, status=act.files)
