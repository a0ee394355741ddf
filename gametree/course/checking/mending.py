"""Finding the line at fault: the only one where a small edit makes the function right."""

import ast
import linecache
import re
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import CodeType, FunctionType
from typing import Any

from gametree.course.checking import pruning
from gametree.course.checking.edits import Edit, edits_of
from gametree.course.checking.examination import Examination
from gametree.course.checking.source import Definition, definitions, written_by_student
from gametree.course.checking.trials import MOST_SECONDS, MOST_TRIED, Run
from gametree.language.typed import read_number
from gametree.search import ALPHA_BETAS

Mend = tuple[Definition, Edit]


def find_mend(examination: Examination, trial: Run) -> Mend | None:
    """None if no line would do, if several would, or if there is no time to try them all."""
    runner = examination.runner
    runner.deadline = time.perf_counter() + MOST_SECONDS
    functions = written_by_student(runner.search)
    # So that an edit which mends the values, but not the cuts, is soon seen to fail too.
    examination.judges_cuts = runner.like in ALPHA_BETAS and not pruning.searches_twice(trial.trace)
    failures = [trial]
    found = None
    is_settled = False
    for definition, edit in _edits(definitions(runner.search), functions):
        is_same_line = found and (found[0], found[1].row) == (definition, edit.row)
        if is_same_line and is_settled:
            continue
        # An edit may not compile, may need variables that the function lacks, or may be refused.
        with suppress(Exception), _applied(definition, edit, functions):
            if mended := _passes(examination, failures):
                if found and not is_same_line:
                    return None
                # An edit that loses the deep cut-offs passes, but another may be better.
                is_settled = not any(map(pruning.deep_leaves, mended.on_cuts))
                if is_settled or not found:
                    found = definition, edit
        if time.perf_counter() > runner.deadline:
            return None
    return found


def _edits(source: list[Definition], functions: list[FunctionType]) -> Iterator[Mend]:
    used = {function.__name__ for function in functions}
    for definition in source:
        # The helper that was meant may be one that is never called.
        helpers = re.findall(r"def (\w+)", "".join(linecache.getlines(definition.file)))
        tried = {definition.text}
        for part in ast.walk(ast.parse(definition.text)):
            if isinstance(part, ast.Lambda) or getattr(part, "name", None) in used:
                for edit in edits_of(definition.text.split("\n"), part, helpers):
                    if (edited := definition.edited(edit)) not in tried:
                        tried.add(edited)
                        yield definition, edit


@contextmanager
def _applied(definition: Definition, edit: Edit, functions: list[FunctionType]) -> Iterator[None]:
    """Put the edited code inside the student's own functions, so that all who call them get it."""
    text = "\n" * (definition.first - 1) + definition.edited(edit)
    codes = [compile(text, definition.file, "exec")]
    with ExitStack() as restore:
        for code in codes:  # grows as it is read
            codes += (inner for inner in code.co_consts if isinstance(inner, CodeType))
            for function in (f for f in functions if _place(f.__code__) == _place(code)):
                restore.callback(setattr, function, "__code__", function.__code__)
                restore.callback(setattr, function, "__defaults__", function.__defaults__)
                function.__code__ = code
                if f"def {code.co_name}(" in edit.lines[0]:
                    function.__defaults__ = tuple(_defaults(edit.lines[0], function))
        yield


def _place(code: CodeType) -> object:
    return code.co_filename, code.co_firstlineno, code.co_qualname


def _defaults(header: str, function: FunctionType) -> Iterator[object]:
    """The defaults in an edited `def` line. Those that are no numbers stay as they were."""
    statement: Any = ast.parse(header.strip() + " pass").body[0]
    for old, default in zip(function.__defaults__ or (), statement.args.defaults, strict=True):
        new = read_number(ast.unparse(default))
        yield old if new is None else new


def _passes(examination: Examination, failures: list[Run]) -> Examination | None:
    """The edited function's own examination, if it passes one.

    Most edits fail at once, on a tree where an earlier one did. A new such tree joins `failures`.
    """
    runner = examination.runner
    for failure in failures:
        runner.most_nodes = 200 + 3 * len(failure.trace.steps)  # so that a loop is soon stopped
        trial = examination.candidate.run(failure.position, **failure.limits)
        # How to read a result was learnt from the wrong function, so the reading may be at fault.
        is_turned = -trial.truth == trial.value != failure.value and not trial.position.max_to_move
        is_readable_now = failures[0].value is None and trial.trace.value is not None
        if examination.fault_in(trial) and not is_turned and not is_readable_now:
            return None
    runner.most_nodes = MOST_TRIED
    afresh = Examination(runner)
    if new := afresh.first_failure():
        failures.append(new)
    return None if new else afresh
