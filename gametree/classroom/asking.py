"""Putting a question to the teacher: in a terminal, in a notebook's cell, or in a form.

A form cannot wait for a click in the middle of a command. So there a question ends the command,
which has saved nothing yet, and the form runs it again with the answers so far.
"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count
from typing import NamedTuple

from gametree.language import InputError, say
from gametree.language.catalogue import in_every_language
from gametree.language.typed import read_number
from gametree.notebook import cell_request


class OpenQuestion(NamedTuple):
    """A question in a form. The first of its choices is the one that is filled in."""

    turn: int  # how many were asked before it
    text: str
    choices: tuple[str, ...]
    can_wait: bool


Answers = dict[OpenQuestion, int | None]


class Unanswered(Exception):
    def __init__(self, question: OpenQuestion) -> None:
        self.question = question


class _InForm:
    def __init__(self, answers: Answers) -> None:
        self._answers = answers
        self._turns = count()

    def ask(self, text: str, choices: Sequence[str], *, can_wait: bool = False) -> int | None:
        question = OpenQuestion(next(self._turns), text, tuple(choices), can_wait)
        if question not in self._answers:
            raise Unanswered(question)
        return self._answers[question]


_form: ContextVar[_InForm | None] = ContextVar("form", default=None)


@contextmanager
def answering(answers: Answers) -> Iterator[None]:
    """In this block, a question gets one of these answers, or else raises Unanswered."""
    before = _form.set(_InForm(answers))
    try:
        yield
    finally:
        _form.reset(before)


def _in_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def can_ask() -> bool:
    return bool(
        _form.get() or _in_terminal() or cell_request().get("content", {}).get("allow_stdin")
    )


def _reply_to(prompt: str) -> str:
    try:
        return input(f"{prompt} ").strip()
    except EOFError:
        return ""


def _numbered(lines: Sequence[str]) -> str:
    return "\n".join(f"{number:3}. {line}" for number, line in enumerate(lines, 1))


def _place_of(reply: str, count: int) -> int | None:
    """Which of `count` numbered lines a reply means, from 0."""
    number = read_number(reply)
    return int(number) - 1 if number is not None and number in range(1, count + 1) else None


def _stop_unless_yes(reply: str) -> None:
    if reply.casefold() not in " ".join(in_every_language("record.yes_words")).split():
        raise InputError(say("record.stopped"))


def choose(question: str, choices: Sequence[str]) -> int | None:
    """The place of the teacher's choice; None if nobody is there, or they leave it for later."""
    if form := _form.get():
        return form.ask(question, choices, can_wait=True)
    if not can_ask():
        return None
    print(f"\n{question}\n{_numbered(choices)}")
    while reply := _reply_to(say("record.type_a_number")):
        if (place := _place_of(reply, len(choices))) is not None:
            return place
    return None


def confirm_list(lines: Sequence[str]) -> bool:
    """Show who was read from a first list, in a terminal or a form. Gives whether it was shown.

    Raises InputError if the teacher says that it is not their class.
    """
    if form := _form.get():
        form.ask("\n".join([say("kit.is_list_right"), *lines]), [say("kit.it_is_right")])
    elif _in_terminal():
        print("\n".join(lines))
        _stop_unless_yes(_reply_to(say("record.is_list_right")))
    else:
        return False
    return True


def line_to_change(lines: Sequence[str]) -> int | None:
    """Show how a changed list was read. Gives a line's place, or None if all are accepted.

    Raises InputError if nobody is there, or they stop.
    """
    question = f"{say('record.list_changed')}\n{_numbered(lines)}"
    if form := _form.get():
        changes = [say("kit.change_line", line=number) for number in range(1, len(lines) + 1)]
        choice = form.ask(question, [say("kit.it_is_right"), *changes])
        return choice - 1 if choice else None
    print(f"\n{question}", flush=True)
    if not can_ask():
        raise InputError(say("record.nobody_to_ask"))
    reply = _reply_to(say("record.accept_or_change"))
    place = _place_of(reply, len(lines))
    if place is None:
        _stop_unless_yes(reply)
    return place
