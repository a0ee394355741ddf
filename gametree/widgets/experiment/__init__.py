"""An experiment: a long call that waits for its button, and then shows how far it has got."""

import inspect
import io
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from gametree.charts.chart import NotDrawnError
from gametree.drawing import draw
from gametree.language import InputError, quoted, say
from gametree.notebook import Steps, is_pictured, steps_of
from gametree.tracing.safeguards import MOST_PRINTED
from gametree.widgets.widget import Widget

SECONDS_A_REQUEST = 0.2  # between two, Python is free for the other widgets and cells


def _shown(result: Any) -> dict[str, Any]:
    """The result as experiment.js takes it."""
    if is_pictured(result):
        return {"html": draw(result).html()}
    if isinstance(result, Widget):
        raise InputError(say("experiment.is_a_widget"))
    forms = result._repr_mimebundle_() if hasattr(type(result), "_repr_mimebundle_") else {}
    if "text/html" in forms:
        return {"html": forms["text/html"]}
    if "image/png" in forms:
        return {"png": forms["image/png"], "spoken": repr(result)}
    return {} if result is None else {"text": repr(result)[:MOST_PRINTED]}


class Experiment(Widget):
    script = Path(__file__).with_name("experiment.js")
    topics = ("experiment",)

    def __init__(self, begin: Callable[[], Steps[object]]) -> None:
        self._begin = begin
        self._work: Steps[object] | None = None
        super().__init__({}, say("experiment.description"))

    def on_advance(self, afresh: bool) -> dict[str, Any]:
        """Work for a moment. Gives the share that is `done` or the `result`, and any printing."""
        with redirect_stdout(io.StringIO()) as printed:
            return self._advance(afresh) | {"printed": printed.getvalue()[:MOST_PRINTED]}

    def _advance(self, afresh: bool) -> dict[str, Any]:
        work = self._begin() if afresh or not self._work else self._work
        self._work = None
        until = time.monotonic() + SECONDS_A_REQUEST
        try:
            done = next(work)
            while time.monotonic() < until:
                done = next(work)
        except StopIteration as end:
            return {"result": _shown(end.value)}
        except NotDrawnError as error:
            title, heads, rows = error.table
            cells = [[f"{x:,}" if isinstance(x, int) else x for x in row] for row in rows]
            return {"result": {"table": {"title": title, "heads": heads, "rows": cells}}}
        self._work = work
        return {"done": done}


def experiment(function: Callable[..., object], /, *arguments: Any, **options: Any) -> Experiment:
    """A button that calls `function(*arguments, **options)`, and shows its progress and result.

    Raises InputError if `function` is none, or does not take those arguments.
    """
    if not callable(function):
        raise InputError(say("experiment.not_a_function", given=quoted(function)))
    try:
        inspect.signature(function).bind(*arguments, **options)
    except TypeError as error:
        raise InputError(say("experiment.wrong_arguments", problem=str(error))) from None
    except ValueError:  # a built-in function may have no signature
        pass
    return Experiment(lambda: steps_of(function)(*arguments, **options))
