"""Boards as SVG. The two sides differ in shape as well as colour, for photocopies."""

from typing import NamedTuple

from gametree.drawing.picture import Picture, svg_text, text_width
from gametree.games import FourInARow, Move, Position, TicTacToe
from gametree.games.four_in_a_row import COLUMNS, ROWS
from gametree.language import say


class Art(NamedTuple):
    """SVG elements that fill a rectangle from (0, 0), not counting its frame."""

    markup: str
    width: float
    height: float


def board_art(position: Position, scale: float = 1, last_move: Move | None = None) -> Art:
    """A board at the size of a tree's node, times `scale`. An unknown game shows its text."""
    if isinstance(position, TicTacToe):
        return _tic_tac_toe(position, 18 * scale, last_move)
    if isinstance(position, FourInARow):
        return _four_in_a_row(position, 10 * scale, last_move)
    lines = [line[:24] for line in str(position).splitlines()[:8]] or [""]
    width = max(36, 10 + max(text_width(line, 12) for line in lines))
    rows = (
        f'<text class="gt-small" x="{width / 2:g}" y="{21 + 15 * row}">{svg_text(line)}</text>'
        for row, line in enumerate(lines)
    )
    return Art("".join(rows), width, 18 + 15 * len(lines))


def _path(kind: str, strokes: list[str], width: float) -> str:
    if not strokes:
        return ""
    return f'<path class="{kind}" stroke-width="{width:.3g}" d="{"".join(strokes)}"/>'


def _circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:.3g} {radius:.3g} 0 1 0"
    return f"M{x - radius:.4g} {y:.4g}{arc} {2 * radius:.3g} 0{arc} {-2 * radius:.3g} 0"


def _grid(columns: int, rows: int, cell: float) -> str:
    strokes = [f"M{column * cell:g} 0v{rows * cell:g}" for column in range(1, columns)]
    strokes += [f"M0 {row * cell:g}h{columns * cell:g}" for row in range(1, rows)]
    return _path("gt-grid", strokes, 1)


def _shade(x: float, y: float, cell: float) -> str:
    corner = f'x="{x - cell / 2:g}" y="{y - cell / 2:g}"'
    return f'<rect class="gt-last" {corner} width="{cell:g}" height="{cell:g}"/>'


def _won(centres: list[tuple[float, float]], width: float) -> str:
    if not centres:
        return ""
    (x1, y1), (x2, y2) = centres[0], centres[-1]
    return _path("gt-won", [f"M{x1:g} {y1:g}L{x2:g} {y2:g}"], width)


def _square_centre(square: int, cell: float) -> tuple[float, float]:
    row, column = divmod(square - 1, 3)
    return (column + 0.5) * cell, (row + 0.5) * cell


def _tic_tac_toe(board: TicTacToe, cell: float, last_move: Move | None) -> Art:
    crosses, noughts, arm = [], [], cell * 0.26
    for square, mark in enumerate(board.squares, 1):
        x, y = _square_centre(square, cell)
        if mark == "X":
            side = f"{2 * arm:.3g}"
            crosses.append(f"M{x - arm:.4g} {y - arm:.4g}l{side} {side}m0 -{side}l-{side} {side}")
        elif mark == "O":
            noughts.append(_circle(x, y, cell * 0.3))
    markup = (
        (_shade(*_square_centre(last_move, cell), cell) if last_move else "")
        + _grid(3, 3, cell)
        + _path("gt-cross", crosses, cell * 0.13)
        + _path("gt-nought", noughts, cell * 0.13)
        + _won([_square_centre(square, cell) for square in board.winning_line()], cell * 0.1)
    )
    return Art(markup, 3 * cell, 3 * cell)


def _four_in_a_row(board: FourInARow, cell: float, last_move: Move | None) -> Art:
    def centre(column: int, row: int) -> tuple[float, float]:
        return (column - 0.5) * cell, (ROWS - row + 0.5) * cell

    discs, rings, heights = [], [], dict.fromkeys(range(1, COLUMNS + 1), 0)
    for turn, column in enumerate(map(int, board.history)):
        heights[column] += 1
        if turn % 2 == 0:
            discs.append(_circle(*centre(column, heights[column]), cell * 0.42))
        else:
            rings.append(_circle(*centre(column, heights[column]), cell * 0.35))
    markup = (
        (_shade(*centre(last_move, heights[last_move]), cell) if last_move else "")
        + _grid(COLUMNS, ROWS, cell)
        + _path("gt-disc", discs, 0)
        + _path("gt-ring", rings, cell * 0.14)
        + _won([centre(*stone) for stone in board.winning_line()], cell * 0.16)
    )
    return Art(markup, COLUMNS * cell, ROWS * cell)


def turn_text(position: Position) -> str:
    """Whose turn it is, or how the game ended."""
    game = {TicTacToe: "marks", FourInARow: "stones"}.get(type(position), "sides")
    if not position.is_over():
        return say("drawing.to_move", side=say(f"drawing.{game}_{_side(position.max_to_move)}"))
    if position.score() == 0:
        return say("drawing.drawn")
    return say("drawing.won", side=say(f"drawing.{game}_{_side(position.score() > 0)}"))


def _side(is_max: bool) -> str:
    return "max" if is_max else "min"


def board_picture(position: Position) -> Picture:
    """One board on its own, with the numbers of its moves and whose turn it is."""
    art, numbers = board_art(position, scale=3), []
    if isinstance(position, TicTacToe):
        for square in position.moves():
            x, y = _square_centre(square, art.width / 3)
            numbers.append((x, y + 5, square))
    elif isinstance(position, FourInARow):
        numbers = [((c - 0.5) * art.width / COLUMNS, art.height + 17, c) for c in range(1, 8)]
    caption = turn_text(position)
    width = max(art.width, text_width(caption, 13)) + 16
    height = art.height + (58 if isinstance(position, FourInARow) else 40)
    body = (
        f'<g transform="translate({(width - art.width) / 2:g} 8)">'
        f'<rect class="gt-shape" width="{art.width:g}" height="{art.height:g}" rx="3"/>{art.markup}'
        + "".join(
            f'<text class="gt-caption gt-number" x="{x:g}" y="{y:g}">{number}</text>'
            for x, y, number in numbers
        )
        + f'</g><text class="gt-caption" x="{width / 2:g}" y="{height - 10:g}">{caption}</text>'
    )
    return Picture(body, width, height, f"{position!r}: {caption}")
