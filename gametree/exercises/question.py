"""A question and an answer, as plain data.

A question holds only what a student may see: no answer, no seed and no sentence, so one
question serves both languages. An answer maps the names of fields to what was typed.
"""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gametree.games import FourInARow, NumberTree, Path, Position, TicTacToe
from gametree.games.typed_node import Node
from gametree.language import InputError, quoted, say

KINDS = ("back_up", "prune", "draw", "best_move", "order", "round", "choice", "text")
MOST_NODES = 64  # more would not fit on a screen or a sheet

Answer = dict[str, str]


@dataclass(frozen=True)
class Question:
    id: str  # the lesson, a full stop and a name: "alpha_beta.prune1"
    kind: str
    data: Mapping[str, Any]
    variant: int = 0

    @property
    def lesson(self) -> str:
        return self.id.partition(".")[0]

    def to_json(self) -> dict[str, Any]:
        return {"id": self.id, "variant": self.variant, "kind": self.kind, **self.data}

    @classmethod
    def from_json(cls, stored: object) -> "Question":
        """The question that `to_json` wrote. Its data is checked when it is posed or marked."""
        data = dict(stored) if isinstance(stored, Mapping) else {}
        name, kind, variant = data.pop("id", None), data.pop("kind", None), data.pop("variant", 0)
        if not isinstance(name, str) or kind not in KINDS or type(variant) is not int:
            raise damaged(name)
        return cls(name, kind, data, variant)

    def position(self) -> NumberTree | TicTacToe | FourInARow | None:
        """The tree or the board that the question is about, if it has one."""
        if "tree" in self.data:
            return self.tree()
        if "board" in self.data:
            return TicTacToe(self.data["board"])
        return FourInARow(self.data["columns"]) if "columns" in self.data else None

    def tree(self) -> NumberTree:
        return self._tree

    @cached_property  # a class's sheets ask for each tree dozens of times
    def _tree(self) -> NumberTree:
        tree = NumberTree(self.data["tree"], self.data["root"])
        if "names" in self.data:
            tree = NumberTree(_named(tree, (), self.data["names"]), tree.root)
        count = sum(1 for _ in nodes(tree))
        if tree.is_over() or count > MOST_NODES:
            raise InputError(say("exercises.tree_size", count=count, most=MOST_NODES))
        return tree

    def __hash__(self) -> int:
        return hash((self.id, self.variant))


def _named(tree: NumberTree, path: Path, names: Mapping[str, str]) -> Node:
    children = tuple(_named(tree.play(move), (*path, move), names) for move in tree.moves())
    return Node(None if children else tree.score(), children, str(names.get(path_text(path), "")))


def bank_text(id: str, part: str = "") -> str:
    """A sentence of one of the lessons' exercises, such as its "_title" or its "_hint"."""
    return say(f"bank.{id.replace('.', '_')}{part}")


def damaged(name: object) -> InputError:
    return InputError(say("exercises.damaged_question", id=quoted(name)))


def tree_data(tree: NumberTree) -> dict[str, Any]:
    """A tree as a question stores it. JSON has no ∞, so such a leaf is the text "inf"."""

    def plain(item: Any) -> Any:
        if isinstance(item, list):
            return [plain(child) for child in item]
        return item if math.isfinite(item) else str(item)

    data = {"tree": plain(tree.to_list()), "root": tree.root}
    names = {path_text(path): node.name for path, node in nodes(tree) if node.name}
    return data | {"names": names} if names else data


def nodes(position: Position, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Every node and its path, parents first."""
    yield path, position
    for move in position.moves():
        yield from nodes(position.play(move), (*path, move))


def path_text(path: Path) -> str:
    """The moves with full stops between, such as "1.2". The root's is empty."""
    return ".".join(map(str, path))


def read_path(text: str) -> Path:
    return tuple(int(move) for move in text.split(".") if move)


def field(what: str, path: Path) -> str:
    """The name of a field that belongs to a node, such as "value:1.2"."""
    return f"{what}:{path_text(path)}"


def clean_answer(stored: object) -> Answer:
    """An answer from a file or a browser: its filled fields, as text that can be saved."""
    if not isinstance(stored, Mapping):
        return {}
    typed = {name: text for name, text in stored.items() if type(text) in (str, int, float)}
    return {clean_text(name): clean_text(text) for name, text in typed.items() if str(text).strip()}


def clean_text(text: object) -> str:
    """Without half an emoji or a control code, which UTF-8 or a spreadsheet would refuse."""
    return re.sub("[\ud800-\udfff\x00-\x08\x0b-\x1f]", "", str(text))
