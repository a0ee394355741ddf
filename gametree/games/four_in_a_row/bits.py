"""Four in a row on bitboards: each player's stones are the bits of one integer.

The spare bit above each column keeps a line from running off one column into the next:

    .  .  .  .  .  .  .
    5 12 19 26 33 40 47
    4 11 18 25 32 39 46
    3 10 17 24 31 38 45
    2  9 16 23 30 37 44
    1  8 15 22 29 36 43
    0  7 14 21 28 35 42
"""

import random

COLUMNS = 7
ROWS = 6

Cell = tuple[int, int]  # column and row, from 1 at the bottom left


def bit(column: int, row: int) -> int:
    return 1 << ((column - 1) * (ROWS + 1) + row - 1)


LINES: tuple[tuple[Cell, ...], ...] = tuple(
    tuple((column + across * step, row + up * step) for step in range(4))
    for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    for column in range(1, COLUMNS + 1 - 3 * across)
    for row in range(1, ROWS + 1)
    if 1 <= row + 3 * up <= ROWS
)
CELL_BITS = {(c, r): bit(c, r) for c in range(1, COLUMNS + 1) for r in range(1, ROWS + 1)}

CELLS = COLUMNS * ROWS
BOARD = sum(CELL_BITS.values())
BOTTOM_ROW = sum(bit(column, 1) for column in range(1, COLUMNS + 1))
COLUMN_BITS = {column: 2 * bit(column, ROWS) - bit(column, 1) for column in range(1, COLUMNS + 1)}


def has_four(stones: int) -> bool:
    for shift in (1, 7, 6, 8):  # up, across and the two diagonals
        pairs = stones & (stones >> shift)
        if pairs & (pairs >> 2 * shift):
            return True
    return False


def winning_cells(stones: int) -> int:
    """The cells where one more stone would complete a line. Some may be taken already."""
    cells = (stones & (stones << 1) & (stones << 2)) << 1  # on top of three
    for shift in (7, 6, 8):
        # A gap with two stones on one side needs a third beyond them, or on its other side.
        before = stones << shift
        after = stones >> shift
        cells |= (stones & before) << shift & (after | before << 2 * shift)
        cells |= (stones & after) >> shift & (before | after >> 2 * shift)
    return cells & BOARD


def playable_cells(taken: int) -> int:
    """The lowest free cell of each column: adding its bottom bit carries up to there."""
    return (taken + BOTTOM_ROW) & BOARD


def safe_cells(playable: int, their_wins: int) -> int:
    """The playable cells after which the opponent cannot win at once."""
    if blocks := playable & their_wins:
        playable = 0 if blocks & (blocks - 1) else blocks  # two threats cannot both be blocked
    return playable ^ (playable & their_wins >> 1)  # never right under a winning cell


def _one_by_one(cells: int) -> list[int]:
    return [cell for column in COLUMN_BITS.values() if (cell := cells & column)]


def random_game(mine: int, theirs: int, rng: random.Random) -> int:
    """1, 0 or −1 for the side that moves first."""
    sign = 1
    choices = _one_by_one(playable_cells(mine | theirs))
    while choices:
        index = int(rng.random() * len(choices))
        stone = choices[index]
        if has_four(mine | stone):
            return sign
        if stone << 1 & BOARD:
            choices[index] = stone << 1
        else:
            del choices[index]
        mine, theirs, sign = theirs, mine | stone, -sign
    return 0


def careful_game(mine: int, theirs: int, rng: random.Random) -> int:
    """The same, among the moves that do not lose at once."""
    if winning_cells(mine) & playable_cells(mine | theirs):
        return 1
    sign = 1
    while playable := playable_cells(mine | theirs):
        safe = safe_cells(playable, winning_cells(theirs))
        if not safe:
            return -sign
        mine, theirs, sign = theirs, mine | rng.choice(_one_by_one(safe)), -sign
    return 0
