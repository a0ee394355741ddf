"""The class kit: the teacher's commands as forms in a notebook."""

from pathlib import Path

import ipywidgets

from gametree.classroom.kit.actions import Actions
from gametree.classroom.kit.fields import Menu, labelled
from gametree.classroom.kit.folders import Folders
from gametree.classroom.kit.tabs import new_class, tabs_of
from gametree.language import say

STYLE = Path(__file__).with_name("kit.css")


class Kit(ipywidgets.VBox):  # type: ignore[misc]
    """A menu of the classes, above a tab for each job."""

    def __init__(self) -> None:
        self._folders = Folders()
        self._classes = labelled(say("kit.the_class"), Menu(self._folders.classes))
        actions = Actions(self._folders)
        maker = new_class(actions)
        tabs = tabs_of(actions, self._folders)
        self._forms = [maker, *tabs.values()]
        top = ipywidgets.HBox([self._classes, maker]).add_class("gt-kit-top")
        pages = ipywidgets.Tab([*tabs.values()], titles=[*tabs])
        style = ipywidgets.HTML(f"<style>{STYLE.read_text(encoding='utf-8')}</style>")
        super().__init__([top, pages, style])
        self.add_class("gt-kit")
        self._refresh()
        self._classes.observe(self._change_class, "value")
        pages.observe(self._refresh, "selected_index")
        for form in self._forms:
            form.when_done = self._refresh

    def _refresh(self, _: object = None) -> None:
        """Show what is in the folders now."""
        self._classes.refresh(self._folders.chosen)
        self._folders.chosen = self._classes.value
        for form in self._forms:
            form.refresh()

    def _change_class(self, _: object) -> None:
        """No result, question or file that was meant for one class stays for the next."""
        self._folders.chosen = self._classes.value
        for form in self._forms:
            form.clear()
            form.refresh()

    def __repr__(self) -> str:
        return say("kit.not_open")  # what a saved notebook shows in its place


def class_kit() -> Kit:
    """Forms that do all that the teacher's commands do, to be shown in a notebook.

    Each class is a folder in `teacher`, which the students' Jupyter does not show.
    A form shows an InputError beside its button.
    """
    return Kit()
