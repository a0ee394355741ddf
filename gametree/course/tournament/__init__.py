"""The class tournament: everyone plays everyone, on the teacher's computer or in a page."""

from pathlib import Path

from gametree.course.tournament.entries import read_folder
from gametree.course.tournament.results import Results
from gametree.course.tournament.rules import choose_rules
from gametree.course.tournament.schedule import Venue, play_all
from gametree.files import user_path


def play_folder(
    venue: Venue, folder: str | Path, game: str, *, seconds: float, openings: int | None, seed: int
) -> Results:
    """What `gt.tournament` does, wherever it is called."""
    folder = user_path(folder)
    entries, left_out = read_folder(folder)
    rules = choose_rules(game, len(entries), seconds, openings, seed)
    names = [entry.name for entry in entries]
    return Results(
        folder, rules, names=names, games=play_all(entries, rules, venue), left_out=left_out
    )
