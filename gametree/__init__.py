"""Lessons on how computers play games. `import gametree as gt`; see docs/reference.md."""

import importlib
import sys
from typing import Any

# Each public name and its module. They load on first use: a command line that only
# searches should not wait for the widgets' libraries.
_HOMES = {
    "InputError": "language",
    "set_language": "language",
    "FourInARow": "games",
    "NumberTree": "games",
    "TicTacToe": "games",
    "alphabeta": "search",
    "alphabeta_shallow": "search",
    "alphabeta_soft": "search",
    "alphabeta_strict": "search",
    "minimax": "search",
    "open_lines": "search.evaluation",
    "LineWeights": "search.line_weights",
    "flat_monte_carlo": "search.monte_carlo",
    "mcts": "search.monte_carlo",
    "count_tree": "search.counting",
    "best_move": "engines.choosing",
    "solve": "engines.choosing",
    "analyse": "engines.four",
    "player": "engines.players",
    "match": "engines.matches",
    "try_strategy": "engines.strategies",
    "trace": "tracing",
    "draw": "drawing",
    "position_graph": "drawing.position_graph",
    "check": "exercises.checking",
    "step_through": "widgets.stepping",
    "explore": "widgets.explorer",
    "path_game": "widgets.path_game",
    "play": "widgets.board",
    "build_strategy": "widgets.strategy_builder",
    "tune_weights": "widgets.weights",
    "answer_sheet": "widgets.answer_sheet",
    "exercise": "widgets.exercise",
    "export": "classroom.exporting",
    "make_sheets": "classroom.sheets",
    "mark": "classroom.marking",
    "tournament": "classroom.tournament",
    "write_entry": "classroom.tournament",
}

__all__ = sorted([*_HOMES, "charts"])


def __getattr__(name: str) -> Any:
    if name == "charts":
        return importlib.import_module("gametree.drawing.charts")
    if name not in _HOMES:
        raise AttributeError(f"module 'gametree' has no attribute {name!r}")
    value = globals()[name] = getattr(importlib.import_module(f"gametree.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return __all__


if "IPython" in sys.modules:
    importlib.import_module("gametree.drawing.display").register()
