"""Telling an entry that is only weights, by reading it. None of it is run."""

import ast
import warnings

from gametree.games import LineWeights

LONGEST = 10_000  # characters; Python's parser is not made for hostile text of any size
_NAME_AFTER = {
    "import gametree as gt": "gt.LineWeights",
    "import gametree": "gametree.LineWeights",
    "from gametree import LineWeights": "LineWeights",
}


def weights_in(source: str) -> LineWeights | None:
    """The weights, if `source` is one import and `evaluate = gt.LineWeights(numbers)`."""
    if len(source) > LONGEST:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return _weights(ast.parse(source))
    except (SyntaxError, ValueError, TypeError, OverflowError, RecursionError, MemoryError):
        return None  # it is then run as a program, whose forfeit gives the line


def _weights(module: ast.Module) -> LineWeights | None:
    statements = module.body if ast.get_docstring(module) is None else module.body[1:]
    match statements:
        case [first, ast.Assign([ast.Name("evaluate")], ast.Call() as call)]:
            name = _NAME_AFTER.get(ast.unparse(first))
        case _:
            return None
    if name and ast.unparse(call) == f"{name}.post()":
        return LineWeights.post()
    named = {str(each.arg): ast.literal_eval(each.value) for each in call.keywords}
    if ast.unparse(call.func) != name or len(named) < len(call.keywords):
        return None
    return LineWeights(*map(ast.literal_eval, call.args), **named)
