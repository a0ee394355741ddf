"""The class tournament: everyone plays everyone. It is not a sandbox: entries are real programs."""

from pathlib import Path

from gametree.course.tournament.entries import read_folder
from gametree.course.tournament.results import Results
from gametree.course.tournament.rules import choose_rules
from gametree.course.tournament.schedule import play_all
from gametree.files import user_path


def tournament(
    folder: str | Path,
    game: str = "four_in_a_row",
    *,
    seconds: float = 1,
    openings: int | None = None,
    seed: int = 1,
) -> Results:
    """Play the .py files in a folder or a zip against each other; show the table and replays.

    Each pair plays `openings`, drawn by `seed`, with both colours. A move may take `seconds`.
    The result has `.standings`, best first, and `.save()` writes it as a web page.
    Raises InputError for a bad argument, or a folder with too few or too many entries.
    """
    folder = user_path(folder)
    entries, left_out = read_folder(folder)
    rules = choose_rules(game, len(entries), seconds, openings, seed)
    names = [entry.name for entry in entries]
    return Results(folder, rules, names, play_all(entries, rules), left_out)
