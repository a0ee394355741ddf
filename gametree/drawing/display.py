"""Showing positions, traces and results as pictures in a notebook, without their knowing of it."""

import importlib
import sys
from typing import Any

_PICTURED = (
    ("gametree.games.number_tree", "NumberTree"),
    ("gametree.games.tic_tac_toe", "TicTacToe"),
    ("gametree.games.four_in_a_row", "FourInARow"),
    ("gametree.tracing.steps", "Trace"),
    ("gametree.search.monte_carlo", "Estimate"),
    ("gametree.engines.strategies", "Trial"),
    ("gametree.engines.matches", "Match"),
)


def _html(thing: Any) -> str:
    html: str = importlib.import_module("gametree.drawing").draw(thing).html()
    return html


def register() -> None:
    shell = sys.modules["IPython"].get_ipython()
    if shell is not None:
        for module, name in _PICTURED:
            shell.display_formatter.formatters["text/html"].for_type_by_name(module, name, _html)
