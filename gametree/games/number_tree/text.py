"""Reading a typed number tree: in brackets of any kind, with names, or as an indented outline."""

import re
from dataclasses import replace
from typing import NamedTuple

from gametree.games.number_tree.node import MOST_BYTES, TreeNode, check_size
from gametree.games.number_tree.other_forms import refuse_labels_inside
from gametree.games.number_tree.sides import ODDS, read_odds
from gametree.language import InputError, quoted, say
from gametree.language.typed import DASHES, read_number, tidy

_CLOSER = {"[": "]", "(": ")", "{": "}"}
_QUOTES = "\"'‘’“”`"
_TOKEN = re.compile(
    rf"""[+-]?float\(['"][+-]?inf['"]\) | \d{{1,9}}[ ]*/[ ]*\d+(?=\s*:)
    | [\[\](){{}},;:=] | [^\s\[\](){{}},;:={_QUOTES}]+""",
    re.VERBOSE,
)
_NAME = re.compile(r"[^\W\d]\w{0,29}")
_ONE_KEY = re.compile(r"\{[^{\[(]*:")
_NOT_NAMES = ("nan", "none", "null", "true", "false")
_IGNORED = re.compile(r"^[ \t]*```\w*[ \t]*$|#.*", re.MULTILINE)  # code fences and comments
_OUTLINE_LINE = re.compile(r"([\s│├└─|]*)([-*•+] )?(.*)")


class _Token(NamedTuple):
    text: str  # "" at the end
    start: int


def read_tree_text(typed: str) -> tuple[TreeNode, bool]:
    """The tree, and whether it was only a row of numbers with no brackets around it."""
    if len(typed) > MOST_BYTES or len(typed.encode("utf-8", "replace")) > MOST_BYTES:
        raise InputError(say("trees.text_too_long", megabytes=MOST_BYTES // 10**6))
    typed = re.sub("[⁰¹²³⁴-⁹]+", r"^\g<0>", typed)  # or tidying would make 10³ into 103
    text = _IGNORED.sub("", tidy(typed).translate(DASHES).replace("、", ","))
    lines = [line for line in text.split("\n") if line.strip()]
    has_brackets = any(bracket in text for bracket in "[](){}")
    if len(lines) > 1 and not has_brackets and _outline_name(_outline_parts(lines[0])[2]):
        return _read_outline(text), False
    refuse_labels_inside(text)
    items = _Reader(text).items()
    if not items:
        raise InputError(say("trees.empty"))
    if len(items) > 1:
        return TreeNode(None, tuple(items)), not any(item.children for item in items)
    [root] = items
    if re.match(r"\s*(tree|트리)\s*=", text):
        return replace(root, name=""), False  # a line of Python, not a name
    return root, False


def is_name(text: str) -> bool:
    is_word = bool(_NAME.fullmatch(text)) and text.lower() not in _NOT_NAMES
    return is_word and read_number(text) is None


class _Reader:
    """Reads a run of items, each a number or a bracketed run, with or without a name."""

    def __init__(self, text: str, start: int = 0, end: int | None = None) -> None:
        self.text = text
        self.end = len(text) if end is None else end
        self.matches = _TOKEN.finditer(text, start, self.end)
        self.nodes = 0
        # In Lisp's (max (min 3 5) …) the name stands inside the bracket.
        lisp = re.match(rf"[\s{_QUOTES}]*\(\s*(\w+)\s[^,:=]*$", text) if end is None else None
        self.names_inside = bool(lisp and is_name(lisp[1]))
        self.next = _Token("", start)
        self.take()

    def take(self) -> _Token:
        token = self.next
        match = next(self.matches, None)
        self.next = _Token(match[0], match.start()) if match else _Token("", self.end)
        return token

    def refuse(self, key: str, token: _Token) -> InputError:
        return InputError(
            say(f"trees.{key}", text=quoted(token.text), place=_place(self.text, token.start))
        )

    def items(self, opener: _Token | None = None, level: int = 0) -> list[TreeNode]:
        items: list[TreeNode] = []
        separators: set[str] = set()
        after_separator = True
        while self.next.text and self.next.text not in "])}":
            if self.next.text in ",;":
                if after_separator:
                    raise self.refuse("missing_value", self.next)
                separators.add(self.next.text)
                if len(separators) > 1:  # 3,5;2,9 may be two rows, or two decimal commas
                    raise self.refuse("mixed_separators", self.next)
                self.take()
                after_separator = True
            else:
                items.append(self.item(level, after_separator))
                after_separator = False
        closer = self.take()
        if opener and not closer.text:
            raise self.refuse("never_closed", opener)
        if closer.text != (_CLOSER[opener.text] if opener else ""):
            raise self.refuse("wrong_closer" if opener else "never_opened", closer)
        return items

    def item(self, level: int, after_separator: bool, after_odds: bool = False) -> TreeNode:
        self.nodes += 1
        check_size(self.nodes, level)
        token = self.take()
        name = ""
        odds = read_odds(token.text) if self.next.text == ":" and not after_odds else None
        if odds is not None:
            self.take()
            self.nodes -= 1  # the child counts itself
            return replace(self.item(level, True, after_odds=True), odds=odds)
        if is_name(token.text):
            if self.next.text in (":", "="):
                self.take()
            elif self.next.text not in _CLOSER:
                raise self.refuse("other_form", token)
            name = token.text
            token = self.take()
        if token.text in _CLOSER:
            if self.names_inside and is_name(self.next.text):
                name = self.take().text
            children = self.items(token, level + 1)
            if not children:
                raise self.refuse("no_children", token)
            [only, *others] = children
            if not (name or others) and only.name and _ONE_KEY.match(self.text, token.start):
                return only  # JSON's braces only hold this node's name
            return TreeNode(None, tuple(children), name)
        if token.text in ",;])}":
            raise self.refuse("missing_value", token)
        if token.text in "+-" and after_separator:  # "- 9", but not the sum "3 - 9"
            token = _Token(token.text + self.take().text, token.start)
        value = read_number(token.text)
        if value is None:
            raise self.refuse("other_form" if is_name(token.text) else "not_a_number", token)
        touches = self.next.start == token.start + len(token.text)
        if self.next.text in _CLOSER and name and touches:  # B=2(7,5)
            opener = self.take()
            if not (children := self.items(opener, level + 1)):
                raise self.refuse("no_children", opener)
            return TreeNode(None, tuple(children), name, estimate=value)
        # 4(4,7) labels a node with its value.
        if self.next.text in _CLOSER and (name or (touches and "," in self.text)):
            raise self.refuse("value_and_children", token)
        return TreeNode(value, (), name)


def _place(text: str, index: int) -> str:
    column = index - text.rfind("\n", 0, index)
    if "\n" not in text.rstrip():
        return say("trees.place_character", column=column)
    return say("trees.place_line", line=text.count("\n", 0, index) + 1, column=column)


def _outline_parts(line: str) -> tuple[str, str, str]:
    """A line's indent, its bullet and the rest."""
    match = _OUTLINE_LINE.fullmatch(line)
    assert match  # every part of the pattern may be empty
    return match[1], match[2] or "", match[3]


def _outline_name(content: str) -> re.Match[str] | None:
    match = re.match(r"(\w+)(?:\s*[:=]|\s|$)", content)
    return match if match and is_name(match[1]) else None


def _read_outline(text: str) -> TreeNode:
    """One node a line, with its children indented under it or listed after its name."""
    rows: list[tuple[int, int, TreeNode]] = []  # indent, start, and what stands on the line
    start = 0
    nodes = 0
    has_bullets = False
    for line in text.split("\n"):
        indent, bullet, content = _outline_parts(line)
        if content.strip():
            has_bullets = has_bullets or bool(bullet and _outline_name(content))
            if bullet.strip() in "+-" and not has_bullets:
                content = bullet + content  # a sign, then
            odds = re.match(rf"({ODDS})\s*:\s*", content)
            content = content[odds.end() if odds else 0 :]
            named = _outline_name(content)
            end = start + len(line)
            values = _Reader(text, end - len(content) + (named.end() if named else 0), end).items()
            node = TreeNode(None, tuple(values), named[1] if named else "")
            node = replace(node, odds=read_odds(odds[1])) if odds else node
            rows.append((len(indent.expandtabs(4)), end - len(content), node))
            nodes += max(1, len(values))
            check_size(nodes, 0)
        start += len(line) + 1
    rows.reverse()

    def build(level: int) -> TreeNode:
        check_size(nodes, level)
        indent, start, node = rows.pop()
        values = node.children
        children = list[TreeNode]()
        child_indent = rows[-1][0] if rows else 0
        while rows and rows[-1][0] > indent:
            if rows[-1][0] != child_indent:
                raise InputError(say("trees.uneven_indent", place=_place(text, rows[-1][1])))
            children.append(build(level + 1))
        if bool(children) == bool(values):
            key = "trees.value_and_children" if values else "trees.no_children"
            raise InputError(say(key, place=_place(text, start)))
        if len(values) == 1 and values[0].odds is None:
            return replace(node, value=values[0].value, children=())
        return replace(node, children=tuple(children or values))

    root = build(0)
    if rows:
        raise InputError(say("trees.second_root", place=_place(text, rows[-1][1])))
    return root
