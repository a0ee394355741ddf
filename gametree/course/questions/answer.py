"""An answer: the names of fields, each with what was typed there."""

import re
from collections.abc import Mapping

from gametree.games import Path

Answer = dict[str, str]


def path_text(path: Path) -> str:
    """The moves with full stops between, such as "1.2". The root's is empty."""
    return ".".join(map(str, path))


def read_path(text: str) -> Path:
    return tuple(int(move) for move in text.split(".") if move)


def field(what: str, path: Path) -> str:
    """The name of a field that belongs to a node, such as "value:1.2"."""
    return f"{what}:{path_text(path)}"


def clean_answer(stored: object) -> Answer:
    """An answer from a file or a browser: its filled fields, as text that can be saved."""
    if not isinstance(stored, Mapping):
        return {}
    typed = {name: text for name, text in stored.items() if type(text) in (str, int, float)}
    return {clean_text(name): clean_text(text) for name, text in typed.items() if str(text).strip()}


def clean_text(text: object) -> str:
    """Without half an emoji or a control code, which UTF-8 or a spreadsheet would refuse."""
    return re.sub("[\ud800-\udfff\x00-\x08\x0b-\x1f]", "", str(text))
