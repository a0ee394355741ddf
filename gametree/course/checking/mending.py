"""Finding the line at fault: the only one where a small edit makes the function right."""

import ast
import linecache
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from operator import itemgetter
from types import CodeType, FunctionType
from typing import Any

from gametree.course.checking import pruning
from gametree.course.checking.edits import Code, Edit
from gametree.course.checking.examination import Examination
from gametree.course.checking.source import Definition, definitions, written_by_student
from gametree.course.checking.trials import MOST_SECONDS, MOST_TRIED, UNCHECKED, Run, TrialRunner
from gametree.language.typed import read_number
from gametree.search import ALPHA_BETAS

MOST_TO_LEARN = 300  # nodes, on the tiny trees that show how a function is called and read
Mend = tuple[Definition, Edit]
_ByLine = dict[object, Mend]


def find_mend(examination: Examination, trial: Run) -> Mend | None:
    """None if no line would do, if several would equally well, or if there is no time to tell.

    The edits that make most sense of the code are tried first, and any that make less are not.
    """
    runner = examination.runner
    runner.deadline = time.perf_counter() + MOST_SECONDS
    functions = written_by_student(runner.search)
    # So that an edit which mends the values, but not the cuts, is soon seen to fail too.
    examination.judges_cuts = runner.like in ALPHA_BETAS and not pruning.searches_twice(trial.trace)
    failures = [trial]
    found: _ByLine = {}
    weaker: _ByLine = {}
    least_gain = 0
    for gain, mend in sorted(_edits(runner, trial), key=itemgetter(0), reverse=True):
        definition, edit = mend
        line = definition, edit.row
        if gain < least_gain or line in found:
            continue
        # An edit may not compile, may need variables that the function lacks, or may be refused.
        with suppress(Exception), _applied(*mend, functions):
            if mended := _passes(examination, failures):
                (weaker if _does_less(mended, trial) else found).setdefault(line, mend)
                least_gain = gain
        if len(found) > 1 or runner.is_late():
            return None
    mends = found or weaker
    return mends.popitem()[1] if len(mends) == 1 else None


def _does_less(mended: Examination, trial: Run) -> bool:
    """Whether an edit passes at the price of the deep cut-offs, or of the move."""
    has_window = any(step.window for step in trial.trace.steps)
    if has_window and any(map(pruning.deep_leaves, mended.on_cuts)):
        return True
    return trial.move is not UNCHECKED and mended.on_cuts[0].move is UNCHECKED


def _edits(runner: TrialRunner, trial: Run) -> Iterator[tuple[int, Mend]]:
    """The edits that could change this run, each with what the code gains in sense by it."""
    source = definitions(runner.search)
    for definition in source:
        code = Code(definition.text, "".join(linecache.getlines(definition.file)))
        others = "".join("\n" + each.text for each in source if each != definition)
        sense = code.sense(definition.text + others)
        tried = {definition.text}
        for edit in code.edits({number - definition.first for number in trial.trace.lines_run}):
            if (edited := definition.edited(edit)) not in tried and not runner.is_late():
                tried.add(edited)
                yield code.sense(edited + others) - sense, (definition, edit)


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
        runner.most_nodes = failure.enough_nodes  # so that a loop is soon stopped
        trial = examination.candidate.run(failure.position, **failure.limits)
        # How to read a result was learnt from the wrong function, so the reading may be at fault.
        has_truth = trial.trace.value in (trial.truth, -trial.truth)
        is_misread = has_truth and failure.value != trial.value != trial.truth
        is_readable_now = failures[0].value is None and trial.trace.value is not None
        if examination.fault_in(trial) and not is_misread and not is_readable_now:
            return None
    runner.most_nodes = MOST_TO_LEARN
    afresh = Examination(runner)
    runner.most_nodes = MOST_TRIED
    if new := afresh.first_failure():
        failures.append(new)
        return None
    return afresh
