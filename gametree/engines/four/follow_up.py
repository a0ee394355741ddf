"""Proving without search that the side to move cannot win.

The other side can "follow up": answer each stone by playing right on top of it. Where a
column has an even number of empty cells, that leaves the mover only its odd rows. The
other columns come in pairs, and a stone in one of them is answered in another. So the
mover gets, at the very most, the odd rows and the cells that are playable now. If those
hold no line of four, the mover cannot win. (Victor Allis calls the idea Claimeven.)
"""

from gametree.games.four_in_a_row.bits import BOTTOM_ROW, COLUMN_BITS, ROWS, has_four

ODD_ROWS = BOTTOM_ROW * 0b010101
EVEN_ROWS = BOTTOM_ROW * 0b101010


def first_player_limit(
    mine: int, theirs: int, their_wins: int, playable: int, later: int
) -> int | None:
    """The most that the first player, to move, can score: −1, 0, or None if nothing follows.

    `later` holds the empty cells that are not playable yet.
    """
    reach = mine | playable | later & ODD_ROWS
    if ends := their_wins & later & EVEN_ROWS:  # the game ends there, so nothing above counts
        ends |= ends << 2 & EVEN_ROWS
        reach &= ~(ends << 1)
    if has_four(reach):
        return None
    return -1 if has_four(theirs | later & EVEN_ROWS) else 0


def second_player_limit(mine: int, their_wins: int, playable: int, later: int) -> int | None:
    """The same for the second player. One column is then left without a partner.

    Following up works only if the first player has a winning cell in an odd row. In that
    column the rows change hands, and the game ends before it is full.
    """
    ends = their_wins & later & ODD_ROWS
    if not ends:
        return None
    end = ends & -ends  # the lowest bit
    column = COLUMN_BITS[end.bit_length() // (ROWS + 1) + 1]
    reach = mine | playable | later & (ODD_ROWS & ~column | EVEN_ROWS & column & end - 1)
    return None if has_four(reach) else -1
