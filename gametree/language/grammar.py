"""Filling a sentence's blanks: numbers, English plurals and Korean particles.

{value}               −3, 0.25, ∞
{count:,}             18,297 (any of Python's own format codes)
{count:leaf|leaves}   1 leaf, 5 leaves
{node:capital}        "The root" for the Phrase "the root"; a name that was typed stays as it is
{value:을}            3을, 5를 (also 이, 은, 과, 으로, 이나, 이라, 이므로)
"""

import math
import re
import string
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from numbers import Real

# Each particle as it is written after a consonant, and after a vowel.
_AFTER_VOWEL = {
    "을": "를",
    "이": "가",
    "은": "는",
    "과": "와",
    "으로": "로",
    "이나": "나",
    "이라": "라",
    "이므로": "이므로",
}
# How a digit or letter is read, where that ends in a consonant. 10, 100 and 1,000 do too.
_READINGS = dict(zip("013678LMNR", "영일삼육칠팔엘엠엔알", strict=True))
_RIEUL = 8


def number_text(number: float | Fraction) -> str:
    """A number as a textbook prints it: 5 for 5.0, a true minus sign, ∞."""
    if number in (math.inf, -math.inf):
        text = "∞" if number > 0 else "-∞"
    elif isinstance(number, int) or (-1e15 < number < 1e15 and number == int(number)):
        text = str(int(number))
    elif isinstance(number, Fraction) and 10_000 % number.denominator and number.denominator < 1000:
        text = str(number)  # 22/3 is exact, and shorter than its decimals
    else:
        text = f"{float(number):.12g}"
    return text.replace("-", "−")


def signed_text(number: float) -> str:
    """A score that adds to a sum: +4, −4 or 0."""
    return f"+{number_text(number)}" if number > 0 else number_text(number)


def wins_text(wins: float) -> str:
    """3½ rather than 3.5: it is shorter, and shows that the half is a draw."""
    if wins % 1 == 0.5:
        return f"{int(wins) or ''}½"
    return f"{round(wins, 1):g}"


def odds_texts(odds: Collection[Fraction]) -> list[str]:
    """One node's odds in one form: 1/4 and 3/4, but 0.1 and 0.9."""
    common = math.lcm(*(share.denominator for share in odds))
    is_decimal = common % 5 == 0 and 10**12 % common == 0
    return [number_text(float(share)) if is_decimal else str(share) for share in odds]


def weighted_terms(odds: Collection[Fraction], values: Iterable[float]) -> list[str]:
    """Such as "1/4 × 8" and "3/4 × (−2)"."""
    numbers = (f"({number_text(v)})" if v < 0 else number_text(v) for v in values)
    return [f"{share} × {number}" for share, number in zip(odds_texts(odds), numbers, strict=True)]


def quoted(typed: object, longest: int = 40) -> str:
    """What a user typed, on one line, short enough to stand in a sentence."""
    text = "".join(c if c.isprintable() else " " for c in str(typed)[: longest + 1])
    return f"“{text[:longest]}…”" if len(text) > longest else f"“{text}”"


def with_particle(word: str, particle: str) -> str:
    """Join a Korean particle to a word, a letter or a number by its last sound."""
    spoken = re.sub(r"(?<=\d)/\d+$", "", word)  # 22/3 is read "3분의 22"
    last = unicodedata.normalize("NFC", spoken).rstrip("”’\"')] .")[-1:].upper()
    last = _READINGS.get(last, last)
    final = (ord(last) - ord("가")) % 28 if "가" <= last <= "힣" else 0
    sounds_open = final == 0 or (final == _RIEUL and particle == "으로")
    return word + (_AFTER_VOWEL[particle] if sounds_open else particle)


class Phrase(str):
    """Our own words for something, which take a capital where they begin a sentence."""


class _Filler(string.Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if "|" in format_spec:
            one, many = format_spec.split("|")
            return f"{value:,} {one if value == 1 else many}"
        if format_spec == "capital":
            return value[0].upper() + value[1:] if isinstance(value, Phrase) else str(value)
        if format_spec in _AFTER_VOWEL:
            return with_particle(self.format_field(value, ""), format_spec)
        if isinstance(value, str) or not isinstance(value, Real):
            return format(value, format_spec)
        if format_spec:
            return format(value, format_spec).replace("-", "−")
        return number_text(value)  # type: ignore[arg-type]


def fill(template: str, values: Mapping[str, object]) -> str:
    return _Filler().vformat(template, (), values)
