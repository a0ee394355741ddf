"""The current language, and looking sentences up in it.

The key "games.column_full" is the entry `column_full` in messages/games.toml.
"""

import locale
import os
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from gametree.language.grammar import fill, quoted

LANGUAGES = ("en", "ko")
MESSAGES = Path(__file__).parent / "messages"

_chosen: str | None = None


class InputError(ValueError):
    """Input that cannot be used: one sentence with the cause, the place and the remedy."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a page of traceback, which a student cannot use.
        return [f"InputError: {self}"]


@cache
def _language_named(name: str) -> str | None:
    """Read "ko", "ko_KR.UTF-8", Windows's "Korean_Korea" and their like."""
    word = name.strip().lower().replace("-", "_").replace(".", "_").split("_")[0]
    if word in ("ko", "kor", "korean", "한국어"):
        return "ko"
    return "en" if word in ("en", "eng", "english", "영어") else None


def _system_locale() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(variable):
            return os.environ[variable]
    try:
        return locale.getlocale()[0] or ""
    except ValueError:  # a locale that Python has no name for
        return ""


def get_language() -> str:
    """The language that was set, else GAMETREE_LANG, else the system's, else English."""
    return (
        _chosen
        or _language_named(os.environ.get("GAMETREE_LANG", ""))
        or _language_named(_system_locale())
        or "en"
    )


def set_language(language: str) -> None:
    """Use "ko" or "en" for every message, picture and widget made from now on."""
    global _chosen
    code = _language_named(str(language))
    if code is None:
        raise InputError(say("common.unknown_language", language=quoted(language)))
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


@cache
def _topic(name: str) -> dict[str, dict[str, str]]:
    return tomllib.loads((MESSAGES / f"{name}.toml").read_text(encoding="utf-8"))


def say(key: str, /, **values: object) -> str:
    """The sentence for `key` in the current language, with its blanks filled."""
    topic, name = key.split(".", 1)
    return fill(_topic(topic)[name][get_language()], values)


def words(*topics: str) -> dict[str, str]:
    """The entries of these topics that have no blanks: the labels that a widget needs."""
    language = get_language()
    return {
        name: entry[language]
        for topic in topics
        for name, entry in _topic(topic).items()
        if "{" not in entry[language]
    }
