"""Saying why a run broke off, and at which line of the author's cell or file."""

import linecache

from gametree.language import InputError, quoted, say
from gametree.notebook import shell
from gametree.tracing.safeguards import AskedForInput
from gametree.tracing.steps import Line, Trace


def line_number(line: Line) -> int:
    """The number that the author sees. IPython drops a cell's leading blank lines."""
    file, number = line
    history = getattr(shell(), "history_manager", None)
    if history is not None:
        source = "".join(linecache.getlines(file)).strip()
        cells = list(zip(history.input_hist_parsed, history.input_hist_raw, strict=False))
        for as_run, as_typed in reversed(cells):
            if source and as_run.strip() == source:
                return number + _blank_lines(as_typed) - _blank_lines(as_run)
    return number


def _blank_lines(cell: str) -> int:
    return cell.removesuffix(cell.lstrip()).count("\n")


def place(line: Line | None) -> str:
    """Such as " at line 4 (“return best”)", as notebooks hide line numbers at first."""
    if line is None:
        return ""
    code = linecache.getline(*line).strip()
    key = "failures.at_line_with_code" if code else "failures.at_line"
    return say(key, line=line_number(line), code=quoted(code, 70))


def failure_of(trace: Trace) -> tuple[str, Line | None]:
    """A key for what went wrong in a run that failed or gave no number, and its line."""
    failure = trace.failure
    error = trace.error
    gave_none = failure is None and trace.returned is None
    if gave_none or (isinstance(error, TypeError) and "NoneType" in str(error)):
        for step in trace.steps:
            if step.kind in ("leaf", "estimate", "return") and step.value is None:
                return "returns_nothing", step.line
    if failure is None:
        line = next((step.line for step in reversed(trace.steps) if step.line), None)
        return "returns_nothing" if gave_none else "not_a_number", line
    if isinstance(error, SystemExit):
        return "exits", failure.line
    if isinstance(error, AskedForInput):
        return "asks_input", failure.line
    kind = "recurses" if isinstance(error, RecursionError) else failure.kind
    return "loops" if kind == "too_large" else kind, failure.line


def failure_sentence(trace: Trace) -> str:
    key, line = failure_of(trace)
    error = trace.error
    if error is None:
        detail = quoted(type(trace.returned).__name__)
    elif isinstance(error, InputError):
        detail = str(error)
    else:
        detail = quoted(f"{type(error).__name__}: {error}".removesuffix(": "), 200)
    return say(f"failures.{key}", name=trace.name, place=place(line), detail=detail)
