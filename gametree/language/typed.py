"""Reading what people type, so that each kind of slip is refused in one wording."""

import math
import re
import unicodedata
from collections.abc import Collection
from numbers import Integral, Real

from gametree.language.catalogue import InputError, say
from gametree.language.grammar import quoted

LONGEST_BOARD_TEXT = 2_000
DASHES = str.maketrans(dict.fromkeys("−–—‐‑‒―", "-"))
_INFINITY = re.compile(
    r"([+-]?)(?:∞|무한대?|(?:math\.|np\.)?inf|infinity|float\(['\"]([+-]?)inf['\"]\))", re.I
)
# Three digits with a leading zero are the tail of "1,000" rather than a number of their own.
_DECIMAL = re.compile(
    r"[+-]?(?!0\d\d$)(?:[0-9]{1,30}\.?[0-9]{0,30}|\.[0-9]{1,30})(?:[eE][+-]?\d+)?"
)
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\ufe0f]")
_WRAPPING = str.maketrans("", "", "[](){}\"'‘’“”`")


def tidy(text: str) -> str:
    """Full-width forms as ordinary ones, one kind of line end, and nothing invisible."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def board_text(typed: object) -> str:
    """A board or a list of moves as tidy text, without the brackets and quotes around it."""
    if len(text := str(typed)) > LONGEST_BOARD_TEXT:
        raise InputError(say("games.board_text_too_long", most=LONGEST_BOARD_TEXT))
    return tidy(text).replace("None", ".").translate(_WRAPPING)


def plain_number(number: float) -> float:
    """5.0 as 5, so that equal trees print alike."""
    return int(number) if abs(number) < 1e15 and number == int(number) else number


def read_number(typed: str) -> float | None:
    """The number in "3", "3.0", "−∞", "-inf", full-width digits and their like, or None."""
    text = typed if typed.isascii() else tidy(typed).translate(DASHES)
    text = re.sub(r"^([+-])\s+", r"\1", text.strip())
    if _DECIMAL.fullmatch(text):
        if text.lstrip("+-").isdigit():
            return int(text)
        return plain_number(float(text)) if math.isfinite(float(text)) else None
    if infinity := _INFINITY.fullmatch(text):
        return -math.inf if infinity.groups().count("-") == 1 else math.inf
    return None


def is_number(given: object) -> bool:
    """True, False and NaN are not; ∞ is."""
    return isinstance(given, int | float | Real) and not isinstance(given, bool) and given == given


def whole_number(name: str, given: object, least: int, most: int | None = None) -> int:
    if isinstance(given, bool) or not isinstance(given, Integral) or int(given) < least:
        raise InputError(say("common.whole_number", name=name, least=least, given=quoted(given)))
    if most is not None and int(given) > most:
        raise InputError(say("common.number_too_large", name=name, most=most, given=quoted(given)))
    return int(given)


def one_of(name: str, given: object, choices: Collection[str]) -> str:
    """The choice that was meant, whatever its case, hyphens and underscores."""

    def plain(word: object) -> str:
        return "".join(c for c in str(word).lower() if c not in "-_ ")

    for choice in choices:
        if plain(choice) == plain(given):
            return choice
    listed = ", ".join(choices)
    raise InputError(say("common.one_of", name=name, choices=listed, given=quoted(given)))
