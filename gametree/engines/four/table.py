"""A table of seen positions that cannot fill the memory."""

from typing import Generic, TypeVar

from gametree.games.four_in_a_row.bits import CELLS

Entry = TypeVar("Entry")


class TranspositionTable(Generic[Entry]):
    """One plain dict for each number of empty cells. Searches use the dicts directly."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.levels: list[dict[int, Entry]] = [{} for _ in range(CELLS + 1)]

    def __len__(self) -> int:
        return sum(map(len, self.levels))

    def trim(self) -> None:
        """Past the limit, forget the fullest boards: they are the quickest to search again."""
        if len(self) > self.most:
            for level in self.levels:
                level.clear()
                if len(self) <= self.most // 2:
                    break

    def clear(self) -> None:
        for level in self.levels:
            level.clear()
