"""Any game as a board, from its `rows()` and `move_at()`; the names of its sides and moves."""

from gametree.games.position import Move, Position, fault, legal_moves, odds_at, optional, traits
from gametree.language import say

Cell = tuple[int, int]  # a row and a column, from 0 at the top left
BLANKS = ". _-·"
LONGEST_SIDE = 26


def board_rows(position: Position) -> tuple[str, ...]:
    """The board with its pieces as they are drawn; empty if the game has none."""
    rows = optional(position, "rows")
    if rows is None:
        return ()
    given = rows()
    is_text = isinstance(given, list | tuple) and all(isinstance(row, str) for row in given)
    widths = set(map(len, given)) if is_text else set()
    if len(widths) != 1 or not 1 <= min(widths) <= LONGEST_SIDE >= len(given):
        raise fault(position, "rows", given)
    pieces = str.maketrans(dict(traits(position).pieces))
    return tuple(row.translate(pieces) for row in given)


def moves_by_cell(position: Position) -> dict[Cell, Move]:
    """The legal move that a click on each cell makes, where there is one."""
    move_at = optional(position, "move_at")
    rows = board_rows(position)
    legal = legal_moves(position)
    cells = [(row, column) for row, text in enumerate(rows) for column in range(len(text))]
    found = {cell: move_at(*cell) for cell in cells} if move_at and legal else {}
    return {cell: move for cell, move in found.items() if move in legal}


def filled_cells(before: tuple[str, ...], after: tuple[str, ...]) -> tuple[Cell, ...]:
    """The cells in which a move has put a piece, given the rows before it and after it."""
    return tuple(
        (row, column)
        for row, (old, new) in enumerate(zip(before, after, strict=False))
        if old != new
        for column, (was, piece) in enumerate(zip(old, new, strict=False))
        if piece != was and piece not in BLANKS
    )


def side_name(position: Position, is_max: bool) -> str:
    return traits(position).sides[not is_max]


def move_name(position: Position, *moves: Move) -> str:
    """Such as "square 5", or for several moves "square 1, 3 or 7"."""
    listed = str(moves[-1])
    if len(moves) > 1:
        listed = say("board.or", others=", ".join(map(str, moves[:-1])), last=listed)
    return say(f"board.{traits(position).move_word}", move=listed)


def turn_text(position: Position) -> str:
    """Whose turn it is, or how the game ended."""
    if odds_at(position):
        return say("drawing.chance_decides")
    if position.is_over() and position.score() == 0:
        return say("drawing.drawn")
    is_max = position.score() > 0 if position.is_over() else position.max_to_move
    key = "drawing.won" if position.is_over() else "drawing.to_move"
    return say(key, side=side_name(position, is_max))
