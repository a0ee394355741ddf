"""Checks of ordinary arguments, so that each kind of slip is refused in one wording."""

from collections.abc import Collection
from numbers import Integral

from gametree.language.catalogue import InputError, say
from gametree.language.grammar import quoted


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
