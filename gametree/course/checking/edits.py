"""The small edits of a function's source: what its author may have meant to write."""

import ast
import re
from collections.abc import Iterator
from itertools import combinations
from typing import Any, NamedTuple

# Words that are taken for one another, under the question that the student is asked.
_ALIKE = {
    "side": "True False",
    "comparison": "> < >= <= == !=",
    "choice": "max min sum",
    "condition": "and or",
    "sign": "+ - * /",
    "keeping": "= += ==",
    "leaving": "break continue pass",
    "repeating": "if elif while",
}
# What may have been meant for each kind of part. {0} is its text, and {1} any of the names.
_MEANT = {
    "Name": "sign: -{0}; condition: not {0}",
    "Attribute": "sign: -{0}; condition: not {0}; brackets: {0}()",
    "Call": "sign: -{0}; condition: not {0}",
    "Subscript": "sign: -{0}",
    "Constant": "number: 0; number: 1; number: -1; number: float('inf'); number: -float('inf');"
    "name: {1}; number: {1}.score()",
    "True": "side: {1}.max_to_move; side: not {1}",
    "False": "side: {1}.max_to_move; side: not {1}",
    "Expr": "return: return {0}",
    "Return": "leaving: break; result: return alpha if {1}.max_to_move else beta",
    "return": "return: return {1}; leaving: break",
    "Assign": "extra: pass",
}
# And for a whole line: a question, a pattern, and what takes its place. {window} is the
# function's last two parameters, and the other blanks are the first that these find in it.
_BLANKS = {
    "sign": r"\w+(?= = -?1 if)|\bcolou?r\b|$",  # 1 for MAX, and −1 for MIN
    "position": r"(?<=\()(?!self)\w+|(?<=self, )\w+|$",
    "move": r"(?<=for )\w+|$",
}
_REWRITES = (
    ("condition", r"not (\w+)", r"\1 is None"),
    ("choice", r"(\w+) *= *([^=].*)", r"\1 = max(\1, \2)"),
    ("choice", r"(\w+) *= *([^=].*)", r"\1 = min(\1, \2)"),
    ("return", r"print\((.*)\)", r"return \1"),
    ("sign", r"(\w+)\.score\(\)", r"(1 if \1.max_to_move else -1) * \g<0>"),
    ("number", r"(?<=, )(depth|깊이)(?=[,)])", r"\1 - 1"),
    ("window", r"\.play\(\w+\)|\bchild\b(?=\))", r"\g<0>, {window}"),
    ("window", r"-[\w.]*inf, *[\w.]*inf|-?float\(.-?inf.\), *float\(.inf.\)", "{window}"),
    ("window", r"(?<=\w\()\w+(?=[,)])", r"\g<0>.play({move})"),
    ("name", r"\w+\.index\(.*\)", r"{position}.moves()[\g<0>]"),
    ("sign", r"(return| =) (.+)", r"\1 \2 if {position}.max_to_move else -\2"),
    ("sign", r"(\w+), *(\w+)\)", r"-\1, -\2)"),
    ("sign", r"(\w+), *(\w+)\)", r"-\2, -\1)"),
    ("sign", r"(return |[<>=] )(?=\w)", r"\1{sign} * "),
)
# A power is one word, and stays as it is: nothing could stop 10**10**9 once it had begun.
_WORD = re.compile(r"#.*|\w+ *\*\* *\w+|\w+|[<>=!+]=|\S")
# The line that keeps a best value. An edit that makes it forget may work, but only by luck.
_KEEPS_BEST = re.compile(r"\b(\w+) *= *(max|min)\(.*\b\1\b")


class Edit(NamedTuple):
    question: str  # the key of what to ask about it
    row: int  # from 0
    lines: list[str]  # in place of as many, from that row


def edits_of(lines: list[str], function: Any, helpers: list[str]) -> Iterator[Edit]:
    """Each edit of a function that stands in `lines`, the likeliest kinds first.

    `function` is its syntax tree, and `helpers` names the other functions that it might call.
    """
    parts: list[Any] = list(ast.walk(function))
    left_alone = {getattr(part, "func", None) for part in parts}
    powers = (ast.walk(part) for part in parts if isinstance(getattr(part, "op", 0), ast.Pow))
    left_alone.update(*powers)
    parts = [part for part in parts if part not in left_alone]
    text = ast.unparse(function)
    parameters = [argument.arg for argument in function.args.args]
    variables = [part.id for part in parts if isinstance(part, ast.Name)]
    names = sorted({*variables, *parameters, *re.findall(r"self\.(\w+) *[=,]", text)})
    blanks = {name: re.findall(pattern, text)[0] for name, pattern in _BLANKS.items()}
    blanks["window"] = ", ".join(parameters[-2:])
    for row in range(function.lineno - 1, function.end_lineno):
        for question, line in _reworded(lines[row], names, helpers):
            if _KEEPS_BEST.search(line) or not _KEEPS_BEST.search(lines[row]):
                yield Edit(question, row, [line])
        for question, pattern, new in _REWRITES:
            yield Edit(question, row, [re.sub(pattern, new.format(**blanks), lines[row])])
    for part in parts:
        for question, pieces, texts in _rewritten(part, names):
            row = pieces[0].lineno - 1
            if pieces[-1].end_lineno == row + 1:
                yield Edit(question, row, [_spliced(lines[row], pieces, texts)])
    statements = [part for part in parts[1:] if isinstance(part, ast.stmt)]
    for part in statements:
        row = part.lineno - 1
        block = lines[row : part.end_lineno]
        for indent in sorted({each.col_offset for each in statements}):
            margin = block[0][0] * indent  # of spaces or tabs, as the line has
            if block[0][: part.col_offset].isspace():
                yield Edit("indent", row, [margin + line[part.col_offset :] for line in block])


def _reworded(line: str, names: list[str], helpers: list[str]) -> Iterator[tuple[str, str]]:
    """A word for another: in one place, in all its places, or each for the other."""
    groups = [*_ALIKE.items(), ("name", " ".join(names)), ("name", " ".join(helpers))]
    for word in _WORD.finditer("" if "def " in line else line):
        for question, alike in groups:
            for other in alike.split() if word[0] in alike.split() else ():
                yield question, line[: word.start()] + other + line[word.end() :]
                yield question, _exchanged(line, {word[0]: other})
                yield question, _exchanged(line, {word[0]: other, other: word[0]})


def _exchanged(line: str, changes: dict[str, str]) -> str:
    return _WORD.sub(lambda word: changes.get(word[0], word[0]), line)


def _rewritten(part: Any, names: list[str]) -> Iterator[Any]:
    """A question, some pieces of a line, and the text for each of them."""
    text = ast.unparse(part)
    forms = _MEANT.get(text) or _MEANT.get(type(part).__name__, "")
    for question, form in re.findall(r"(\w+): ([^;]+)", forms):
        for name in names:
            yield question, [part], [form.format(text, name)]
    inside = [inner for inner in ast.iter_child_nodes(part) if isinstance(inner, ast.expr)]
    for inner in inside if isinstance(part, ast.expr) else ():
        yield "extra", [part], [ast.unparse(inner)]
    if isinstance(part, ast.Call | ast.Tuple | ast.arguments):
        for one, other in combinations(inside[isinstance(part, ast.Call) :], 2):
            yield "order", [one, other], [ast.unparse(other), ast.unparse(one)]


def _spliced(line: str, pieces: list[Any], texts: list[str]) -> str:
    encoded = line.encode()  # Python counts columns in bytes
    for piece, text in zip(pieces[::-1], texts[::-1], strict=True):
        encoded = encoded[: piece.col_offset] + text.encode() + encoded[piece.end_col_offset :]
    return encoded.decode(errors="replace")  # inside an f-string, Python 3.11 may miscount
