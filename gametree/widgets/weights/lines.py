"""A board's 69 lines and their sums, as the weights widget shows them."""

from dataclasses import replace
from typing import Any

from gametree.games import FourInARow
from gametree.games.four_in_a_row.weights import LineScore, LineWeights
from gametree.language import number_text, say
from gametree.language.grammar import signed_text

_DIRECTIONS = {(1, 0): "across", (0, 1): "up", (1, 1): "rising", (1, -1): "falling"}


def _line(position: FourInARow, line: LineScore) -> dict[str, Any]:
    """`owner` is 1 or −1 for the side that has the line to itself, else 0."""
    first, second, _, last = line.cells
    held = ["●○·"["XO.".index(position.cell(*cell))] for cell in line.cells]
    owner = ("●" in held) - ("○" in held)
    count = 4 - held.count("·")
    direction = _DIRECTIONS[second[0] - first[0], second[1] - first[1]]
    score = signed_text(line.score)
    why = "empty" if not count else "blocked" if not owner else "complete" if count == 4 else ""
    told = f"{say(f'weights.{direction}')} {first}–{last}: {' '.join(held)} → {score}"
    shown = {"cells": line.cells, "direction": direction, "owner": owner, "count": count}
    return shown | {"score": score, "say": f"{told} {say(f'weights.{why}')}" if why else told}


def scoring(position: FourInARow, weights: LineWeights) -> dict[str, Any]:
    """The lines; for each weight, both sides' numbers of lines and their points; the total."""
    lines = [_line(position, line) for line in weights.lines(position)]

    def row(counted: list[dict[str, Any]], points: float) -> list[object]:
        owners = [line["owner"] for line in counted]
        return [owners.count(1), owners.count(-1), signed_text(round(points, 9))]

    # The bottom row's lines count once in the first three rows; the last row adds the rest.
    rows = {}
    for count, name in enumerate(("one", "two", "three"), 1):
        own = [line for line in lines if line["count"] == count]
        rows[name] = row(own, getattr(weights, name) * sum(line["owner"] for line in own))
    low = [line for line in lines if line["cells"][0][1] == line["cells"][3][1] == 1]
    rows["bottom"] = row(low, weights(position) - replace(weights, bottom=1)(position))
    won = position.score() if position.is_over() else 0
    total = number_text(won * float("inf")) if won else signed_text(weights(position))
    moves = [] if position.is_over() else list(position.moves())
    return {
        "columns": position.history,
        "lines": lines,
        "rows": rows,
        "total": total,
        "moves": moves,
    }
