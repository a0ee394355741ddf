"""A form: fields, buttons that call a function, and what that function gives, asks or refuses."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace
from typing import Any

import ipywidgets
from ipywidgets import HTML, Accordion, Button, Dropdown, HBox, Output, RadioButtons, VBox

from gametree.classroom.asking import Answers, OpenQuestion, Unanswered, answering
from gametree.classroom.kit.fields import Editor, Menu, Picker
from gametree.classroom.kit.picked import without_scratch
from gametree.drawing.picture import svg_text
from gametree.language import InputError, say

MOST_RADIO_BUTTONS = 8

Given = SimpleNamespace  # each field's value, by its name; and `progress`
Action = Callable[[Given], Sequence[Any]]  # gives things that a notebook can show


def _text(text: str, kind: str, role: str = "note") -> Any:
    text = svg_text(without_scratch(text))
    return HTML(f'<div class="gt-kit-{kind} mathjax_ignore" role="{role}">{text}</div>')


def _buttons(presses: Mapping[str, Callable[[], None]]) -> list[Any]:
    """A button for each label, the first in colour. Once one is pressed, all are dead."""
    buttons = [Button(description=label) for label in presses]
    buttons[0].button_style = "primary"

    def press(pressed: Any) -> None:
        if not pressed.disabled:
            for button in buttons:
                button.disabled = True
            presses[pressed.description]()

    for button in buttons:
        button.on_click(press)
    return buttons


def _output(thing: Any) -> dict[str, Any]:
    """As a cell's own output, in which Jupyter makes a link to a file work."""
    if hasattr(thing, "_repr_html_"):
        data = {"text/html": without_scratch(thing._repr_html_())}
    else:
        bundle = thing._repr_mimebundle_()
        data = bundle[0] if isinstance(bundle, tuple) else bundle
    return {"output_type": "display_data", "data": data, "metadata": {}}


class KitForm(VBox):  # type: ignore[misc]
    """`fields` and `more`, which are folded away, by name; and the `buttons`' actions, by label.

    `status` gives what to show whether or not a button has been pressed.
    """

    def __init__(
        self,
        hint: str,
        fields: Mapping[str, Any],
        buttons: Mapping[str, Action],
        *,
        more: Mapping[str, Any] | None = None,
        status: Callable[[], Sequence[Any]] = list,
    ) -> None:
        super().__init__()
        self.add_class("gt-kit-form")
        self.when_done: Callable[[], None] = self.refresh
        self._fields = {**fields, **(more or {})}
        self._actions = buttons
        self._status = status
        self._row = HBox().add_class("gt-kit-buttons")
        self._results = Output()
        self._state = Output()
        folded = [Accordion([VBox([*more.values()])], titles=[say("kit.more")])] if more else []
        below = [self._row, self._results, self._state]
        self._parts = [_text(hint, "hint"), *fields.values(), *folded, *below]
        for field in fields.values():
            if isinstance(field, Editor):
                field.observe(partial(self._attempt, field.save), "value")
                field.menu.observe(partial(self._attempt, field.refresh), "value")
        self._offer()

    def refresh(self) -> None:
        """Show what is in the folders now."""
        with self._refusing():
            for field in self._fields.values():
                if isinstance(field, Menu | Editor):
                    field.refresh()
            self._state.outputs = tuple(map(_output, self._status()))

    def clear(self) -> None:
        """Forget the result or the question, the files that were picked, and any leave to force."""
        self._results.outputs = ()
        self._offer()
        for field in self._fields.values():
            if isinstance(field, Picker):
                field.clear()
        if "force" in self._fields:
            self._fields["force"].value = False

    def _offer(self, *beside: Any) -> None:
        """Show the fields, and buttons that are new: each works once, even if double-clicked."""
        self._disable()
        presses = {label: partial(self._press, action) for label, action in self._actions.items()}
        self._row.children = [*_buttons(presses), *beside]
        self.children = self._parts

    def _disable(self) -> None:
        for button in self._row.children:
            button.disabled = True

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        """An error in this block becomes a sentence beside the buttons."""
        try:
            yield
        except InputError as error:
            self._offer(_text(str(error), "refusal", role="alert"))
        except Exception as error:  # which ipywidgets would show to nobody
            sentence = say("kit.failed", problem=f"{type(error).__name__}: {error}")
            self._offer(_text(sentence, "refusal", role="alert"))

    def _attempt(self, step: Callable[[], None], _change: object) -> None:
        with self._refusing():
            step()

    def _press(self, action: Action) -> None:
        values = {name: field.value for name, field in self._fields.items()}
        self._run(action, Given(**values, progress=self._count), {})

    def _run(self, action: Action, given: Given, answers: Answers) -> None:
        self.clear()
        self._disable()
        self._row.children += (_text(say("kit.working"), "working", role="status"),)
        with self._refusing():
            try:
                with answering(answers):
                    results = tuple(map(_output, action(given)))
            except Unanswered as unanswered:
                asked = unanswered.question
                self._ask(asked, lambda choice: self._run(action, given, answers | {asked: choice}))
            else:
                self._offer()
                self._results.outputs = results
        self.when_done()

    def _count(self, steps: range) -> Iterator[int]:
        """The steps, with a bar that fills as they are taken."""
        bar = ipywidgets.IntProgress(max=len(steps))
        self._row.children += (bar,)
        for step in steps:
            yield step
            bar.value += 1

    def _ask(self, question: OpenQuestion, answer: Callable[[int | None], None]) -> None:
        """The question takes the form's place, so that it is in view."""
        kind = RadioButtons if len(question.choices) <= MOST_RADIO_BUTTONS else Dropdown
        choices = kind(options=question.choices)
        presses = {say("kit.go_on"): lambda: answer(choices.index)}
        if question.can_wait:
            presses[say("kit.later")] = lambda: answer(None)
        presses[say("kit.cancel")] = self.clear
        box = VBox([_text(question.text, "asks", role="alert"), choices, HBox(_buttons(presses))])
        self.children = [box.add_class("gt-kit-question")]
