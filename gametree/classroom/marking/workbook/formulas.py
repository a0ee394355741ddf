"""The workbook's formulas, by which its totals follow as the teacher types.

They are only for the eye: results.py works out the marks that count.
"""

import re

from openpyxl.utils import get_column_letter, quote_sheetname

from gametree.language.catalogue import in_every_language

_OURS = '+N("gametree")'  # adds nothing
_CELLS_AND_WORDS = re.compile(r"('([^']|'')+'!|\w+!)?\$?[A-Z]{1,3}\$?\d+|\"[^\"]*\"|[\s,:]")


def column(sheet: str, place: int, last_row: int) -> str:
    letter = get_column_letter(place)
    return f"{quote_sheetname(sheet)}!${letter}$2:${letter}${last_row}"


def written_mark(marks: str, student: list[tuple[str, str]]) -> str:
    """The mark in the row whose columns equal these cells, however either sheet is sorted."""
    theirs = "*".join(f"EXACT({among},{cell})" for among, cell in student)
    is_typed = f"SUMPRODUCT({theirs}*ISNUMBER({marks}))>0"
    return f'=IF({is_typed},SUMPRODUCT(1*{theirs},{marks}){_OURS},"")'


def total(marks: list[str], status: str) -> str:
    """The status stands in for the sum where there are no marks, and for an absence."""
    cells = ",".join(marks) or status
    is_absent = ",".join(f'{status}="{word}"' for word in in_every_language("marks.status_absent"))
    return f'=IF(OR({is_absent},COUNT({cells})=0),{status}&"",SUM({cells}){_OURS})'


def _shape(formula: str) -> str:
    """What stays when rows are sorted and columns are added."""
    return _CELLS_AND_WORDS.sub("", formula)


_SHAPES = {
    _shape(total([], "A1")),
    *(_shape(written_mark("A1", [("A1", "A1")] * n)) for n in (1, 2)),
}


def is_ours(formula: object) -> bool:
    """False too for one of ours to which the teacher has added, such as +2."""
    return _OURS in str(formula) and _shape(str(formula)) in _SHAPES
