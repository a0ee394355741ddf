"""Any game's board as SVG. The two sides differ in shape as well as colour, for photocopies."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from gametree.drawing.picture import Picture, svg_text, text_width
from gametree.games import Position, optional, traits
from gametree.games.board import BLANKS, Cell, board_rows, filled_cells, moves_by_cell, turn_text
from gametree.games.position import fault


class Art(NamedTuple):
    """SVG elements that fill a rectangle from (0, 0), not counting its frame."""

    markup: str
    width: float
    height: float


def board_art(position: Position, scale: float = 1, before: Position | None = None) -> Art:
    """A board at the size of a tree's node, times `scale`. A game without `rows()` shows its text.

    With the position `before` the last move, the cells which that move filled are shaded.
    """
    rows = board_rows(position)
    if not rows:
        return _text_art(str(position))
    shaded = () if before is None else filled_cells(board_rows(before), rows)
    return _grid_art(rows, _cell_size(rows) * scale, shaded, _winning_cells(position))


def _cell_size(rows: tuple[str, ...]) -> int:
    return min(18, max(10, 70 // len(rows[0])))


def board_parts(position: Position) -> tuple[str, Art]:
    """A board's cells as one text, and all of its picture but the pieces, which `stamps` has."""
    rows = board_rows(position)
    if not rows:
        return "", board_art(position)
    return "".join(rows), _grid_art(_emptied(rows), _cell_size(rows), (), _winning_cells(position))


def stamps(position: Position, pieces: Iterable[str], cell: float = 0) -> dict[str, Any]:
    """All that a script needs in order to put this game's boards together.

    That is the size of a "cell", by default as in a tree; the "empty" board; and each of the
    "pieces" as it is drawn in the first cell.
    """
    rows = board_rows(position)
    if not rows:
        return {"cell": 0, "empty": "", "pieces": {}}
    cell = cell or _cell_size(rows)
    drawn = {piece: _grid_art((piece,), cell, (), ()).markup for piece in sorted(pieces)}
    return {"cell": cell, "empty": _grid_art(_emptied(rows), cell, (), ()).markup, "pieces": drawn}


def _emptied(rows: tuple[str, ...]) -> tuple[str, ...]:
    return ("." * len(rows[0]),) * len(rows)


def _text_art(text: str) -> Art:
    lines = [line[:24] for line in text.splitlines()[:8]] or [""]
    width = max(36, 10 + max(text_width(line, 12) for line in lines))
    rows = (
        f'<text class="gt-small" x="{width / 2:g}" y="{21 + 15 * row}">{svg_text(line)}</text>'
        for row, line in enumerate(lines)
    )
    return Art("".join(rows), width, 18 + 15 * len(lines))


def _winning_cells(position: Position) -> tuple[Cell, ...]:
    winning_cells = optional(position, "winning_cells")
    given = winning_cells() if winning_cells and position.is_over() else ()
    try:
        return tuple((int(row), int(column)) for row, column in given or ())
    except (TypeError, ValueError):
        raise fault(position, "winning_cells", given) from None


def _path(kind: str, strokes: list[str], width: float) -> str:
    if not strokes:
        return ""
    return f'<path class="{kind}" stroke-width="{width:.3g}" d="{"".join(strokes)}"/>'


@lru_cache(maxsize=1024)  # a large tree draws the same few pieces thousands of times
def _outline(piece: str, row: int, column: int, cell: float) -> str:
    x, y = (column + 0.5) * cell, (row + 0.5) * cell
    if piece == "X":
        arm = cell * 0.26
        side = f"{cell * 0.52:.3g}"
        return f"M{x - arm:.4g} {y - arm:.4g}l{side} {side}m0 -{side}l-{side} {side}"
    radius = cell * {"O": 0.3, "●": 0.42, "○": 0.35}[piece]
    arc = f"a{radius:.3g} {radius:.3g} 0 1 0"
    return f"M{x - radius:.4g} {y:.4g}{arc} {2 * radius:.3g} 0{arc} {-2 * radius:.3g} 0"


# The pieces that are drawn, each with its class and the width of its pen. Others are written.
_PENS = {
    "X": ("gt-cross", 0.13),
    "O": ("gt-nought", 0.13),
    "●": ("gt-disc", 0),
    "○": ("gt-ring", 0.14),
}


@lru_cache(maxsize=4096)
def _grid_art(
    rows: tuple[str, ...], cell: float, shaded: tuple[Cell, ...], won: tuple[Cell, ...]
) -> Art:
    width, height = len(rows[0]) * cell, len(rows) * cell
    lines = [f"M{column * cell:g} 0v{height:g}" for column in range(1, len(rows[0]))]
    lines += [f"M0 {row * cell:g}h{width:g}" for row in range(1, len(rows))]
    size = f'width="{cell:g}" height="{cell:g}"'
    parts = [f'<rect class="gt-last" x="{c * cell:g}" y="{r * cell:g}" {size}/>' for r, c in shaded]
    parts.append(_path("gt-grid", lines, 1))
    outlines: dict[str, list[str]] = {piece: [] for piece in _PENS}
    for row, text in enumerate(rows):
        for column, piece in enumerate(text):
            if piece in outlines:
                outlines[piece].append(_outline(piece, row, column, cell))
            elif piece not in BLANKS:
                place = f'x="{(column + 0.5) * cell:g}" y="{(row + 0.78) * cell:.4g}"'
                font = f'font-size="{0.8 * cell:.3g}" font-weight="700"'
                parts.append(f"<text {place} {font}>{svg_text(piece)}</text>")
    parts += [_path(kind, outlines[piece], cell * pen) for piece, (kind, pen) in _PENS.items()]
    if won:
        ends = [f"{(c + 0.5) * cell:g} {(r + 0.5) * cell:g}" for r, c in (won[0], won[-1])]
        parts.append(_path("gt-won", ["M{}L{}".format(*ends)], cell * 0.13))
    return Art("".join(parts), width, height)


def board_picture(position: Position) -> Picture:
    """One board on its own, with the names of its moves and whose turn it is."""
    art = board_art(position, scale=3)
    rows = board_rows(position)
    cell = art.height / max(1, len(rows))
    moves = moves_by_cell(position)
    names = {((c + 0.5) * cell, (r + 0.5) * cell + 5): m for (r, c), m in moves.items()}
    by_column = bool(rows) and traits(position).move_word == "column"
    if by_column:
        names = {(x, art.height + 17): move for (x, _), move in names.items()}
    else:  # a name is left out where it would cover a piece, or spill over its cell
        names = {
            place: move
            for ((row, column), move), place in zip(moves.items(), names, strict=True)
            if rows[row][column] in BLANKS and text_width(str(move), 13) <= cell
        }
    caption = turn_text(position)
    width = max(art.width, text_width(caption, 13)) + 16
    height = art.height + (58 if by_column else 40)
    body = (
        f'<g transform="translate({(width - art.width) / 2:g} 8)">'
        f'<rect class="gt-shape" width="{art.width:g}" height="{art.height:g}" rx="3"/>{art.markup}'
        + "".join(
            f'<text class="gt-caption gt-number" x="{x:g}" y="{y:g}">{svg_text(move)}</text>'
            for (x, y), move in names.items()
        )
        + f'</g><text class="gt-caption" x="{width / 2:g}" y="{height - 10:g}">'
        + f"{svg_text(caption)}</text>"
    )
    return Picture(body, width, height, f"{position!r}: {caption}")
