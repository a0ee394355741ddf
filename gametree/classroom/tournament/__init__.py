"""The tournament on a computer, where each entry that is a program runs in a sandbox."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import loky

from gametree.classroom.tournament.sandbox import Sandboxes
from gametree.course.tournament import play_folder
from gametree.course.tournament.results import Results
from gametree.course.tournament.schedule import Venue
from gametree.language import say
from gametree.notebook import with_progress


def tournament(
    folder: str | Path,
    game: str = "four_in_a_row",
    *,
    seconds: float = 1,
    openings: int | None = None,
    seed: int = 1,
    progress: Callable[[range], Iterable[int]] | None = None,
) -> Results:
    """Play the .py files in a folder or a zip against each other; show the table and replays.

    Each pair plays `openings`, drawn by `seed`, with both colours. A move may take `seconds`.
    An entry can import gametree and the standard library, and reaches nothing on this computer.
    `progress` is given the games to count off, in place of the usual bar.
    The result has `.standings`, best first, and `.save()` writes it as a web page.
    Raises InputError for a bad argument, or a folder with too few or too many entries.
    """
    with Sandboxes() as sandboxes:
        progress = progress or partial(with_progress, label=say("matches.playing"))
        venue = Venue(sandboxes.start, loky.cpu_count, progress)
        return play_folder(venue, folder, game, seconds=seconds, openings=openings, seed=seed)
