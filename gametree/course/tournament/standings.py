"""From the games to the table: as data, as text and as a picture."""

import unicodedata
from collections import Counter
from typing import Any

from gametree.course.tournament.schedule import Game
from gametree.drawing.picture import Picture, svg_text, text_width
from gametree.language import number_text, say

COLUMNS = ("rank", "name", "points", "wins", "draws", "losses", "forfeits")
MOST_PROBLEMS = 4  # for each entry; an error's text may differ in every game

Standing = dict[str, Any]


def _standing(name: str, games: list[Game], seconds: float) -> Standing:
    own = [(game, game.names.index(name)) for game in games if name in game.names]
    points = [game.points[side] for game, side in own]
    faults = [fault for game, side in own if (fault := game.faults[side])]
    commonest = dict(Counter(faults).most_common(MOST_PROBLEMS))
    return {
        "name": name,
        "points": sum(points),
        "wins": points.count(1),
        "draws": points.count(0.5),
        "losses": points.count(0),
        "forfeits": len(faults),  # counted among the losses too
        "problems": [
            {"reason": fault.sentence(seconds), "line": fault.line, "games": commonest[fault]}
            for fault in dict.fromkeys(faults)
            if fault in commonest
        ],
    }


def standings(names: list[str], games: list[Game], seconds: float) -> list[Standing]:
    """Best first. Equal points share a rank."""
    rows = [_standing(name, games, seconds) for name in names]
    rows.sort(key=lambda row: (-row["points"], row["forfeits"], -row["wins"]))
    points = [row["points"] for row in rows]
    return [{"rank": 1 + points.index(row["points"]), **row} for row in rows]


def cells(rows: list[Standing]) -> list[list[str]]:
    """The table's text, with its headings first."""
    body = [[row[c] if c == "name" else number_text(row[c]) for c in COLUMNS] for row in rows]
    return [[say(f"tournament.{column}") for column in COLUMNS], *body]


def problems(rows: list[Standing]) -> list[str]:
    return [
        say("tournament.problem", name=row["name"], **problem)
        for row in rows
        for problem in row["problems"]
    ]


def table_text(rows: list[Standing]) -> list[str]:
    def width(text: str) -> int:  # Hangul takes two columns of a terminal
        return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text)

    table = cells(rows)
    widths = [max(map(width, column)) for column in zip(*table, strict=True)]

    def padded(text: str, column: int) -> str:
        gap = " " * (widths[column] - width(text))
        return text + gap if COLUMNS[column] == "name" else gap + text

    return ["  ".join(padded(text, column) for column, text in enumerate(row)) for row in table]


def table_picture(rows: list[Standing], description: str) -> Picture:
    table = cells(rows)
    step = 26
    left = 0.0
    body = ""
    for key, column in zip(COLUMNS, zip(*table, strict=True), strict=True):
        width = 18 + max(text_width(text, 15) for text in column)
        for row, text in enumerate(column):
            x, kind = (left + 9, "gt-level") if key == "name" else (left + width / 2, "gt-caption")
            body += f'<text class="{kind}" x="{x:g}" y="{20 + step * row}">{svg_text(text)}</text>'
        left += width
    body += f'<path class="gt-grid" d="M0 {step + 2}h{left:g}"/>'
    return Picture(body, left, step * len(table) + 6, description)
