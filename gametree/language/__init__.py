"""Every sentence a user reads, by key, in English and Korean."""

from gametree.language.catalogue import (
    LANGUAGES,
    InputError,
    get_language,
    say,
    set_language,
    using_language,
    words,
)
from gametree.language.checks import one_of, whole_number
from gametree.language.grammar import number_text, quoted

__all__ = [
    "LANGUAGES",
    "InputError",
    "get_language",
    "number_text",
    "one_of",
    "quoted",
    "say",
    "set_language",
    "using_language",
    "whole_number",
    "words",
]
