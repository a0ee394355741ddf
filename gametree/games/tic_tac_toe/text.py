"""Reading a tic-tac-toe board as people type it."""

import re
from collections.abc import Sequence

from gametree.language import InputError, quoted, say
from gametree.language.typed import LONGEST_BOARD_TEXT, board_text

_CROSSES = "Xx×✕✖✗✘❌Хх"
_NOUGHTS = "Oo○◯〇⭕Ооᄋ"  # the last is the Hangul ㅇ, as normalising leaves it
_BLANKS = "._-–—−·•*?#□⬜bB"
_RULE = re.compile(r"[-+=|:_ ]*(?:\+|[-=_]{3}.*\||\|.*[-=_]{3}|[-=_]{4})[-+=|:_ ]*|.*[─━═].*")


def _between(row: str, separator: str) -> list[str]:
    """The cells of a row such as "X |   | O" or "X,,O", where an empty cell is a blank."""
    cells = [cell.strip() for cell in row.split(separator)]
    if separator == "|" and len(cells) == 5 and not cells[0] and not cells[-1]:
        cells = cells[1:-1]
    elif len(cells) % 3 == 1 and not cells[-1]:
        cells.pop()
    return [mark for cell in cells for mark in cell.replace(" ", "") or "."]


def _cells(text: str) -> list[str]:
    rows = re.split(r"[\n/]", text.replace("│", "|"))
    if len(rows) > 3:
        rows = [row for row in rows if not _RULE.fullmatch(row)]
    split_rows: list[list[str]] = []
    for row in rows:
        separator = next((mark for mark in "|,;\t" if mark in row), None)
        if separator == "\t" and len(row.split()) == 3:
            separator = None  # only indented
        split_rows.append(_between(row, separator) if separator else list("".join(row.split())))
    cells = [cell for row in split_rows for cell in row]
    if len(cells) == 9:
        widths = [len(row) for row in split_rows if row]
        if len(widths) == 3 and widths != [3, 3, 3]:  # a slip in one row would shift the others
            raise InputError(say("games.uneven_rows", widths=", ".join(map(str, widths))))
        return cells
    # Spaces may be the blanks themselves, but only where the widths leave no doubt.
    rows = [row for row in rows if row]
    if [len(row) for row in rows] in ([9], [3, 3, 3]) and not set(cells) & set(_BLANKS + "|,;"):
        return list("".join(rows).replace(" ", "."))
    without_separators = re.sub(r"[\s/|,;]", "", text)
    return list(without_separators) if len(without_separators) == 9 else cells


def read_squares(typed: str | Sequence[object]) -> str:
    """Nine characters, each "X", "O" or "."."""
    cells = _cells(board_text(typed))
    # A zero is a mistyped O only on a board that has no O and marks its blanks another way.
    zero_is_nought = not set(cells) & set(_NOUGHTS) and bool(set(cells) & set(_BLANKS))
    squares = ""
    for square, cell in enumerate(cells, 1):
        if cell in _CROSSES:
            squares += "X"
        elif cell in _NOUGHTS or (cell == "0" and zero_is_nought):
            squares += "O"
        elif cell in _BLANKS or cell == str(square):
            squares += "."
        else:
            raise InputError(say("games.unknown_mark", mark=quoted(cell), square=square))
    if len(squares) != 9:
        raise InputError(say("games.not_nine_squares", count=len(squares)))
    return squares


def looks_like_board(typed: str) -> bool:
    """Whether text is marks and blanks alone, with an X or an O, or else a whole empty board."""
    if len(typed) > LONGEST_BOARD_TEXT:
        return False
    cells = re.sub(r"[\s/|│,;+─━═┼]", "", board_text(typed))
    if not all(cell in _CROSSES + _NOUGHTS + _BLANKS or cell.isdigit() for cell in cells):
        return False
    has_mark = any(cell in _CROSSES + _NOUGHTS for cell in cells)
    return has_mark or (len(cells) == 9 and all(cell in _BLANKS for cell in cells))
