"""The code and the catalogue agree: no key is missing, and none is unused."""

import ast
import re
from functools import cache

from gametree.course.checking.slips import SLIPS
from tests.language.test_catalogue import ENTRIES, PACKAGE, blanks

TOPICS = {key.split(".")[0] for key in ENTRIES}
NODES = [
    node
    for file in [*PACKAGE.rglob("*.py"), PACKAGE.parent / "notebooks" / "build.py"]
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
]
PIECES = {id(part) for node in NODES if isinstance(node, ast.JoinedStr) for part in node.values}
TEXTS = {
    node.value
    for node in NODES
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in PIECES
}
SCRIPTS = "".join(
    file.read_text(encoding="utf-8")
    for ending in ("js", "typ")
    for file in PACKAGE.rglob(f"*.{ending}")
)
NO_KEYS = (
    ".parse_math",
    ".py",
    ".js",
    ".typ",
    ".css",
    ".pdf",
    ".xlsx",
    ".csv",
    ".json",
    ".html",
    ".txt",
)


def shape(template):
    """An f-string as a pattern, in which each blank is a group."""
    return "".join(
        re.escape(part.value) if isinstance(part, ast.Constant) else r"(\w+)"
        for part in template.values
    )


SHAPES = {shape(node) for node in NODES if isinstance(node, ast.JoinedStr)}
KEY_SHAPES = {each for each in SHAPES if re.fullmatch(r"(\w+|\(\\w\+\))\\\.[\w()\\+]+", each)}
# What a blank in a key may be: a text in the code, a function's name, a number, or a text so made.
WORDS = TEXTS | {node.name for node in NODES if isinstance(node, ast.FunctionDef)}
WORDS |= set(re.findall(r"(?m)^\w+", SLIPS))
WORD_SHAPES = {each for each in SHAPES if re.fullmatch(r"[\w()\\+]*_[\w()\\+]*", each)}


def is_made(text, shapes):
    matches = (re.fullmatch(each, text) for each in shapes)
    return any(match and all(map(is_word, match.groups())) for match in matches)


@cache
def is_word(text):
    return text in WORDS or text.isdigit() or is_made(text, WORD_SHAPES)


def test_every_key_that_is_written_out_exists():
    keys = {text for text in TEXTS if re.fullmatch(r"\w+\.\w+", text)}
    ours = {key for key in keys if key.split(".")[0] in TOPICS and not key.endswith(NO_KEYS)}
    assert len(ours) > 500 and not ours - set(ENTRIES)


def test_every_key_that_is_put_together_has_entries():
    ours = {each for each in KEY_SHAPES if each.split("\\.")[0] in TOPICS}
    assert len(ours) > 50
    assert not {each for each in ours if not any(re.fullmatch(each, key) for key in ENTRIES)}


def test_every_sentence_gets_its_blanks():
    calls = [n for n in NODES if isinstance(n, ast.Call) and getattr(n.func, "id", "") == "say"]
    assert len(calls) > 500
    for call in calls:
        given = {keyword.arg for keyword in call.keywords}
        keys = (getattr(node, "value", None) for node in ast.walk(call.args[0]))
        for key in keys if None not in given else ():
            assert key not in ENTRIES or blanks(ENTRIES[key]["en"]) <= given, key


def test_every_label_in_a_script_or_a_template_exists():
    labels = {key.split(".")[1] for key, entry in ENTRIES.items() if not blanks(entry["en"])}
    assert not set(re.findall(r"\bwords\.(\w+)\b(?!\()", SCRIPTS)) - labels


def test_every_entry_is_used():
    in_scripts = set(re.findall(r'\bwords\.(\w+)|"(\w+)"|(\w+): \d', SCRIPTS))
    labels = {word for found in in_scripts for word in found}
    starts = tuple(re.findall(r"words\[`(\w+)\$", SCRIPTS))

    def is_used(key):
        name = key.split(".")[1]
        is_label = not blanks(ENTRIES[key]["en"]) and (name in labels or name.startswith(starts))
        return key in TEXTS or is_label or is_made(key, KEY_SHAPES)

    assert not [key for key in ENTRIES if not is_used(key)]
