"""What depends on running in a notebook: pictures at the end of a cell, and long work."""

import sys
from collections.abc import Callable, Generator, Iterable, Sequence
from functools import wraps
from typing import Any, ParamSpec, TypeVar

Item = TypeVar("Item")
Given = ParamSpec("Given")
Steps = Generator[float, None, Item]  # yields the share that is done, and returns the result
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


def is_pictured(thing: object) -> bool:
    kinds = {f"{kind.__module__}.{kind.__name__}" for kind in type(thing).__mro__}
    return any(f"gametree.{name}" in kinds for name in PICTURED)


def show_as_pictures() -> None:
    """Have positions, traces and results drawn by `gt.draw`, without their knowing of it."""
    for name in PICTURED if shell() else ():
        shell().display_formatter.formatters["text/html"].for_type(
            f"gametree.{name}", lambda thing: sys.modules["gametree"].draw(thing).html()
        )


def in_steps(steps: Callable[Given, Steps[Item]]) -> Callable[Given, Item]:
    """A plain function from a generator, which `gt.experiment` can also run a little at a time."""

    @wraps(steps, assigned=("__module__", "__name__", "__qualname__", "__doc__"))
    def at_once(*arguments: Given.args, **options: Given.kwargs) -> Item:
        work = steps(*arguments, **options)
        while True:
            try:
                next(work)
            except StopIteration as end:
                result: Item = end.value
                return result

    vars(at_once)["in_steps"] = steps
    return at_once


def steps_of(function: Callable[..., Item]) -> Callable[..., Steps[Item]]:
    """The generator behind a function; for any other function, one that takes a single step."""

    def one_step(*arguments: object, **options: object) -> Steps[Item]:
        yield from ()
        return function(*arguments, **options)

    return getattr(function, "in_steps", one_step)


def with_progress(items: Sequence[Item], label: str) -> Iterable[Item]:
    """The items, with a bar if a person waits long enough to wonder."""
    is_terminal = sys.stderr is not None and sys.stderr.isatty()
    # Programs that run notebooks say that nobody can type.
    if not cell_request().get("content", {}).get("allow_stdin", is_terminal):
        return items
    from tqdm.auto import tqdm

    layout = "{desc} {bar} {n_fmt}/{total_fmt}"
    return tqdm(items, label, leave=False, delay=0.5, bar_format=layout)
