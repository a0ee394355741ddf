"""A finished tournament: a widget in a notebook, text in a terminal, and one web page."""

from itertools import count
from pathlib import Path
from typing import Any

from gametree.course.tournament import standings as table
from gametree.course.tournament.rules import GAMES, Rules
from gametree.course.tournament.schedule import Game
from gametree.drawing.boards import stamps
from gametree.drawing.picture import Picture
from gametree.files import is_taken, user_path, write_file
from gametree.games import follow, traits
from gametree.language import InputError, say
from gametree.widgets.hosts.page import widget_page
from gametree.widgets.widget import Widget

FORMAT = 1


def page_path(path: str | Path) -> Path:
    if user_path(path).suffix.lower() not in (".html", ".htm"):
        raise InputError(say("tournament.not_html", name=path))
    return user_path(path)


class Results(Widget):
    script = Path(__file__).with_name("tournament.js")
    topics = ("tournament",)

    def __init__(
        self,
        folder: Path,
        rules: Rules,
        *,
        names: list[str],
        games: list[Game],
        left_out: list[str],
    ) -> None:
        self._folder = folder
        self._rules = rules
        self._games = games
        self._left_out = left_out
        self.standings = table.standings(names, games, rules.seconds)
        game = say(f"tournament.{rules.game}")
        self._title = say("tournament.title", game=game, entries=len(names), games=len(games))
        notes = table.problems(self.standings)
        if left_out:
            notes.append(say("tournament.left_out", names=", ".join(left_out)))
        kind = GAMES[rules.game]
        ranked = [row["name"] for row in self.standings]
        method = say(
            "tournament.method",
            openings=rules.openings,
            seed=rules.seed,
            depth=kind.depth,
            seconds=rules.seconds,
        )
        data = {
            "game": rules.game,
            "title": self._title,
            "method": method,
            "table": table.cells(self.standings),
            "names": ranked,
            "notes": notes,
            "stamps": stamps(kind.start, traits(kind.start).sides, cell=54),
            "opening_moves": kind.opening_moves,
            "games": [self._replay(game, ranked) for game in games],
        }
        super().__init__(data, "\n".join([self._title, *table.table_text(self.standings), *notes]))

    def _ending(self, game: Game) -> str:
        forfeits = [
            say("tournament.forfeited", name=name, reason=fault.sentence(self._rules.seconds))
            for name, fault in zip(game.names, game.faults, strict=True)
            if fault
        ]
        if forfeits or 1 not in game.points:
            return " ".join(forfeits) or say("tournament.drawn")
        return say("tournament.won", name=game.names[game.points.index(1)])

    def _replay(self, game: Game, ranked: list[str]) -> dict[str, Any]:
        return {
            "players": [ranked.index(name) for name in game.names],
            "moves": "".join(map(str, game.moves)),
            "points": game.points,
            "line": follow(GAMES[self._rules.game].start, game.moves).winning_line(),
            "ending": self._ending(game),
        }

    def as_data(self) -> dict[str, Any]:
        """What `--json` prints."""
        games = [
            {"players": game.names, "moves": game.moves, "points": game.points}
            for game in self._games
        ]
        data = {"standings": self.standings, "left_out": self._left_out, "games": games}
        return {"format": FORMAT, **vars(self._rules), **data}

    def picture(self) -> Picture:
        return table.table_picture(self.standings, self.description)

    def save(self, path: str | Path | None = None, replace: bool = False) -> Path:
        """Write the web page, as results.html beside the entries unless a path is given.

        A different page of that name stays, and this one becomes results-2.html, or -3, ….
        """
        home = self._folder.parent if self._folder.is_file() else self._folder  # a zip
        wanted = free = home / "results.html" if path is None else page_path(path)
        page = widget_page(self, self._title, plain=self.description).encode("utf-8")
        for copy in count(2):
            if replace or not is_taken(free, page):
                break
            free = wanted.with_stem(f"{wanted.stem}-{copy}")
        return write_file(free, page, replace=replace)
