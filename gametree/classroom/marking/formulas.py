"""The workbook's formulas, by which its totals follow as the teacher types.

`Marks.rows` works out the same in Python, and never trusts a stored result of these.
"""

from typing import Any

OURS = '+N("gametree")'  # adds nothing, and tells our formulas from a teacher's


def column(sheet: Any, place: int, last_row: int) -> str:
    letter, title = sheet.cell(1, place).column_letter, sheet.title.replace("'", "''")
    return f"'{title}'!${letter}$2:${letter}${last_row}"


def written_mark(marks: str, student: list[tuple[str, str]]) -> str:
    """The mark in the row whose columns equal these cells, however either sheet is sorted."""
    theirs = "*".join(f"EXACT({among},{cell})" for among, cell in student)
    is_typed = f"SUMPRODUCT({theirs}*ISNUMBER({marks}))>0"
    return f'=IF({is_typed},SUMPRODUCT(1*{theirs},{marks}){OURS},"")'


def total(marks: list[str], status: str, absent: list[str]) -> str:
    """The status stands in for the sum where there are no marks, and for an absence."""
    cells, is_absent = ",".join(marks) or "0", ",".join(f'{status}="{word}"' for word in absent)
    return f'=IF(OR({is_absent},COUNT({cells})=0),{status}&"",SUM({cells}){OURS})'
