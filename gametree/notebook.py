"""What depends on running in a notebook: pictures at the end of a cell, and progress bars."""

import sys
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

Item = TypeVar("Item")
PICTURED = (
    "games.number_tree.NumberTree",
    "games.tic_tac_toe.TicTacToe",
    "games.four_in_a_row.FourInARow",
    "tracing.steps.Trace",
    "search.monte_carlo.Estimate",
    "engines.strategies.Trial",
    "engines.matches.Match",
)


def shell() -> Any:
    """IPython's shell, or None outside a notebook."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def cell_request() -> dict[str, Any]:
    """The request that the kernel is running; empty if there is no kernel."""
    return shell().kernel.get_parent() if hasattr(shell(), "kernel") else {}


def show_as_pictures() -> None:
    """Have positions, traces and results drawn by `gt.draw`, without their knowing of it."""
    for name in PICTURED if shell() else ():
        shell().display_formatter.formatters["text/html"].for_type(
            f"gametree.{name}", lambda thing: sys.modules["gametree"].draw(thing).html()
        )


def with_progress(items: Sequence[Item], label: str) -> Iterable[Item]:
    """The items, with a bar if a person waits long enough to wonder."""
    is_terminal = sys.stderr is not None and sys.stderr.isatty()
    # Programs that run notebooks say that nobody can type.
    if not cell_request().get("content", {}).get("allow_stdin", is_terminal):
        return items
    from tqdm.auto import tqdm

    layout = "{desc} {bar} {n_fmt}/{total_fmt}"
    return tqdm(items, label, leave=False, delay=0.5, bar_format=layout)
