"""What stands beside the tree: the search's code, or its numbered steps."""

import ast
import inspect
import linecache
import textwrap
from tokenize import TokenError

from gametree.games import side_at
from gametree.language import say
from gametree.tracing.functions import TEXTBOOK_FILE
from gametree.tracing.steps import Line, Step, Trace

_RULES = {
    "minimax": ["minimax"] * 5,
    "alphabeta": ["alphabeta"] * 7,
    "expectimax": ["expectimax", *["minimax"] * 4, "expectimax", "expectimax"],
}


class Listing:
    """The source of the functions that searched. Where there is none, it is empty."""

    def __init__(self, trace: Trace) -> None:
        self.lines: list[str] = []
        self.rows: dict[Line | None, int] = {}  # where each line of a file stands in `lines`
        for start in trace.functions:
            if start not in self.rows:  # not inside another
                self._add(*start)

    def _add(self, file: str, first: int) -> None:
        linecache.checkcache(file)  # it may have been edited and imported again
        from_there = linecache.getlines(file)[first - 1 :]
        try:
            source = textwrap.dedent("".join(inspect.getblock(from_there)))
        except (TokenError, SyntaxError):  # the file has changed since it was run
            return
        numbered = list(enumerate(source.splitlines(), first))
        if file == TEXTBOOK_FILE:
            numbered = _for_students(source, numbered)
        if self.lines and numbered:
            self.lines.append("")
        for number, text in numbered:
            self.rows[file, number] = len(self.lines)
            self.lines.append(text)


def _for_students(source: str, numbered: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Our own code without its annotations, and without its English prose."""
    function = ast.parse(source).body[0]
    assert isinstance(function, ast.FunctionDef)
    body = function.body[1:] if ast.get_docstring(function) else function.body
    header = f"def {function.name}({', '.join(argument.arg for argument in function.args.args)}):"
    rest = [(number, text.split("  #")[0]) for number, text in numbered[body[0].lineno - 1 :]]
    return [(numbered[0][0], header), *rest]


def rules(search: str) -> list[str]:
    """A textbook search in numbered steps. Not all of them have any."""
    return [say(f"narration.{of}_rule_{n}") for n, of in enumerate(_RULES.get(search, ()), 1)]


def rule_row(trace: Trace, step: Step) -> int | None:
    """Which of `rules` a step carries out, from 0."""
    if step.kind == "done":
        return None
    if step.kind not in ("update", "cut", "return"):
        return 0
    side = side_at(trace.positions[step.path])
    if step.window is None:
        return {"max": 1, "min": 3, "chance": 5}[side] + (step.kind == "return")
    first = 1 if side == "max" else 4
    if step.kind == "update":
        return first
    return first + (1 if step.window[0] >= step.window[1] else 2)
