"""Every sentence a user reads, by key, and reading what a user types."""

from gametree.language.catalogue import InputError as InputError
from gametree.language.catalogue import get_language as get_language
from gametree.language.catalogue import say as say
from gametree.language.catalogue import set_language as set_language
from gametree.language.catalogue import translated as translated
from gametree.language.catalogue import using_language as using_language
from gametree.language.catalogue import words as words
from gametree.language.grammar import number_text as number_text
from gametree.language.grammar import quoted as quoted
from gametree.language.typed import is_number as is_number
from gametree.language.typed import one_of as one_of
from gametree.language.typed import whole_number as whole_number
