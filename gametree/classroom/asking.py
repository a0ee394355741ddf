"""Putting a question to the teacher, in a terminal or in a notebook's cell."""

import sys
from collections.abc import Sequence

from gametree.language import say
from gametree.language.typed import read_number
from gametree.notebook import cell_request


def in_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def can_ask() -> bool:
    return in_terminal() or bool(cell_request().get("content", {}).get("allow_stdin"))


def reply_to(prompt: str) -> str | None:
    """What the teacher types; None if nobody is there."""
    try:
        return input(f"{prompt} ").strip() if can_ask() else None
    except EOFError:
        return None


def numbered(lines: Sequence[str]) -> str:
    return "\n".join(f"{number:3}. {line}" for number, line in enumerate(lines, 1))


def place_of(reply: str, count: int) -> int | None:
    """Which of `count` numbered lines a reply means, from 0."""
    number = read_number(reply)
    return int(number) - 1 if number is not None and number in range(1, count + 1) else None


def choose(question: str, choices: Sequence[str]) -> int | None:
    """The place of the teacher's choice; None if nobody is there, or they leave it for later."""
    if not can_ask():
        return None
    print(f"\n{question}\n{numbered(choices)}")
    while reply := reply_to(say("record.type_a_number")):
        if (place := place_of(reply, len(choices))) is not None:
            return place
    return None
