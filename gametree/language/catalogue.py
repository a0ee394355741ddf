"""The current language, and looking sentences up in it.

The key "games.column_full" is the entry `column_full` in messages/games.toml. An entry that
lacks the current language is said in English.
"""

import locale
import os
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

from gametree.language.grammar import fill, quoted

MESSAGE_FOLDERS = [Path(__file__).parent / "messages"]

_chosen: str | None = None
_wording = ContextVar("wording", default="")  # what follows a language's code, as in "ko_exam"


class InputError(ValueError):
    """Input that cannot be used: one sentence with the cause, the place and the remedy."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a page of traceback, which a student cannot use.
        return [f"InputError: {self}"]


def languages() -> list[str]:
    return list(_topic("languages")["spellings"])


@cache
def _language_named(name: str) -> str | None:
    """Read "ko", "ko_KR.UTF-8", Windows's "Korean_Korea" and their like."""
    word = name.strip().lower().replace("-", "_").replace(".", "_").split("_")[0]
    spellings = _topic("languages")["spellings"]
    return next((code for code in spellings if word in (code, *spellings[code].split())), None)


def get_language() -> str:
    """The language that was set, else GAMETREE_LANG, else the system's, else English."""
    return (
        _chosen
        or _language_named(os.environ.get("GAMETREE_LANG", ""))
        or _language_named(locale.setlocale(locale.LC_CTYPE))  # given no name, it only reads
        or _language_named(os.environ.get("LANG", ""))  # a hub often names a locale that it lacks
        or "en"
    )


def set_language(language: str) -> None:
    """Use a language, "ko" or "en", for every message, picture and widget made from now on.

    Raises InputError for a language that the package does not have.
    """
    global _chosen
    code = _language_named(str(language))
    if code is None:
        choices = ", ".join(languages())
        raise InputError(say("common.unknown_language", language=quoted(language), choices=choices))
    _chosen = code


@contextmanager
def using_language(language: str) -> Iterator[None]:
    """Set the language for one `with` block."""
    global _chosen
    before = _chosen
    set_language(language)
    try:
        yield
    finally:
        _chosen = before


@contextmanager
def exam_wording(is_exam: bool) -> Iterator[None]:
    """For one `with` block, prefer a text's "ko_exam" to its "ko" if `is_exam`.

    A Korean worksheet invites (써 봅시다), and a test commands (쓰시오).
    """
    token = _wording.set("_exam" if is_exam else "")
    try:
        yield
    finally:
        _wording.reset(token)


def without_exam_forms(text: Any) -> Any:
    """A table by language, less its "ko_exam" and the like. Other things pass."""
    if not isinstance(text, dict):
        return text
    return {code: each for code, each in text.items() if not code.endswith("_exam")}


def add_messages(folder: Path) -> None:
    """Look for topics in another folder too."""
    if folder not in MESSAGE_FOLDERS:
        MESSAGE_FOLDERS.append(folder)


@cache
def _topic(name: str) -> dict[str, dict[str, str]]:
    for folder in MESSAGE_FOLDERS:
        if (file := folder / f"{name}.toml").is_file():
            return tomllib.loads(file.read_text(encoding="utf-8"))
    raise KeyError(name)


def translated(text: Any) -> Any:
    """What a table by language has in the current one, else in English. Other things pass."""
    if not isinstance(text, dict):
        return text
    language = get_language()
    for code in (language + _wording.get(), language, "en"):
        if code in text:
            return text[code]
    return next(iter(text.values()))


def say(key: str, /, **values: object) -> str:
    """The sentence for `key` in the current language, with its blanks filled."""
    topic, name = key.split(".", 1)
    return fill(translated(_topic(topic)[name]), values)


def words(*topics: str) -> dict[str, str]:
    """The entries of these topics that have no blanks: the labels that a widget needs."""
    texts = {name: translated(entry) for topic in topics for name, entry in _topic(topic).items()}
    return {name: text for name, text in texts.items() if "{" not in text}


def in_every_language(key: str) -> list[str]:
    said = []
    for language in languages():
        with using_language(language):
            said.append(say(key))
    return said
