"""What a page shows for a value or an error of a cell that the student has run."""

import sys
from collections.abc import Iterator
from traceback import TracebackException
from typing import Any

import gametree
from gametree.language import InputError, say
from gametree.notebook import is_pictured
from gametree.tracing.safeguards import MOST_PRINTED
from gametree.widgets.hosts.linking import linked_script, linked_style, mount_of
from gametree.widgets.hosts.page import stamp
from gametree.widgets.widget import Widget

CELL_FILE = "<cell"
MOST_LINES = 3  # of a traceback


def outputs_of(thing: Any) -> Iterator[tuple[dict[str, Any], Widget | None]]:
    """Each output as cell.js takes it, with its widget if it is one."""
    for part in thing._on_a_page() if hasattr(type(thing), "_on_a_page") else [thing]:
        yield _output(part), part if isinstance(part, Widget) else None


def sent_widget(widget: Widget) -> dict[str, Any]:
    """All that a page needs in order to show a widget that it was not made with."""
    scripts = widget.scripts()
    script = f'"use strict";{linked_script(*scripts)}\nreturn {mount_of(*scripts)};'
    parts = {"script": script, "style": linked_style(*scripts), "stamp": stamp(widget)}
    return parts | {"data": widget.whole_data()}


def _output(thing: Any) -> dict[str, Any]:
    if isinstance(thing, Widget):
        return {"widget": sent_widget(thing)}
    if is_pictured(thing):
        return {"html": gametree.draw(thing).html()}
    if hasattr(type(thing), "_repr_mimebundle_"):
        return {"html": thing._repr_mimebundle_()["text/html"]}
    text = repr(thing)
    cut = f"\n{say('failures.printed_enough')}" if len(text) > MOST_PRINTED else ""
    return {"text": f"{text[:MOST_PRINTED]}{cut}\n"}


def failure_text(error: BaseException) -> str:
    """The last few of the student's own lines that led to an error, and the error."""
    report = TracebackException.from_exception(error)
    frames = [frame for frame in report.stack if frame.filename.startswith(CELL_FILE)]
    places = list(dict.fromkeys((frame.lineno, frame.line) for frame in reversed(frames)))
    problem = "".join(report.format_exception_only()).strip()
    if isinstance(error, SyntaxError):
        places = [(error.lineno, error.text)]
        problem = f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, ModuleNotFoundError):
        is_ours = report.stack[-1].filename.startswith(sys.modules["gametree"].__path__[0])
        return (
            say("pages.takes_the_notebook") if is_ours else say("pages.no_module", name=error.name)
        )
    elif isinstance(error, InputError):
        places = [] if len(frames) == 1 else places
        problem = str(error)
    lines = (
        say("pages.line", line=n, code=(code or "").strip()) for n, code in places[:MOST_LINES]
    )
    return "\n".join([*reversed(list(lines)), problem[:MOST_PRINTED]])
