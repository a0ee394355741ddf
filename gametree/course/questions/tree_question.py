"""What the kinds of question about a number tree share."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from gametree.course.questions.answer import Answer, field, path_text
from gametree.course.questions.fair_trees import LARGEST, LEVELS
from gametree.course.questions.question import Block, Data, Keys, Maker, Question, only_one
from gametree.course.questions.scheme import Scheme, entry
from gametree.drawing.figure import Figure
from gametree.drawing.nodes import Look
from gametree.drawing.picture import Picture
from gametree.games import NumberTree, Path, nodes, side_at
from gametree.games.number_tree.node import TreeNode
from gametree.games.number_tree.reading import reading_notes
from gametree.language import InputError, number_text, one_of, say, whole_number
from gametree.search.nested_lists import Lists, renumbered
from gametree.tracing.node_names import NodeNames

MOST_ASKED = 64  # nodes; more would not fit on a screen or a sheet
LARGEST_PICTURE = (1_400, 1_000)  # in a picture's units; beyond it no pencil fits in a node


def listed(numbers: Iterable[float]) -> str:
    return ", ".join(map(number_text, numbers))


def tree_data(tree: NumberTree) -> Data:
    """A tree as a question stores it. JSON has no ∞, so such a leaf is the text "inf"."""
    if not tree.alternates:
        return {"tree": str(tree), "root": tree.root}
    plain = renumbered(tree.to_list(), lambda leaf: leaf if math.isfinite(leaf) else str(leaf))
    names = {path_text(path): node.name for path, node in nodes(tree) if node.name}
    return {"tree": plain, "root": tree.root} | ({"names": names} if names else {})


def given_tree(keys: Keys, any_sides: bool = False) -> Data:
    """The data for a question file's `tree`, which must fit on a sheet."""
    tree = NumberTree(keys["tree"], keys.get("root"))
    if not (any_sides or tree.alternates):
        raise InputError(say("exercises.must_alternate"))
    data = tree_data(tree)
    figure = TreeQuestion("", data).figure("≤00")
    if figure.width > LARGEST_PICTURE[0] or figure.height > LARGEST_PICTURE[1]:
        raise InputError(say("exercises.tree_too_large"))
    return data


def read_tree(keys: Keys, make: Callable[[int, Random], Lists], **more: Any) -> Data | Maker:
    """The `tree` that is given, or else trees from `make` at a `level`; each with `more` data."""
    if only_one(keys, "tree", "level") == "tree":
        return given_tree(keys) | more
    level = whole_number("level", keys.get("level", 2), least=1, most=len(LEVELS))
    root = one_of("root", keys.get("root", "max"), ("max", "min"))

    def maker(rng: Random) -> Data:
        tree = make(level, rng)
        if root == "min":  # the same puzzle from the other side
            tree = renumbered(tree, lambda leaf: LARGEST + 1 - leaf)
        return {"tree": tree, "root": root, **more}

    return maker


def _named(tree: NumberTree, path: Path, names: Mapping[str, str]) -> TreeNode:
    children = tuple(_named(tree.play(move), (*path, move), names) for move in tree.moves())
    name = str(names.get(path_text(path), ""))
    return TreeNode(None if children else tree.score(), children, name)


class NamedTree:
    """A question's tree, with a name for each node that a sentence may mention."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        with reading_notes():  # the teacher saw them when the question was made
            self.root = NumberTree(data["tree"], data["root"])
        if "names" in data:
            self.root = NumberTree(_named(self.root, (), data["names"]), self.root.root)
        self.nodes = dict(nodes(self.root))
        if not 2 <= len(self.nodes) <= MOST_ASKED:
            raise InputError(say("exercises.tree_size", count=len(self.nodes), most=MOST_ASKED))
        self.inner = [path for path, node in self.nodes.items() if not node.is_over()]
        self.leaves = [path for path, node in self.nodes.items() if node.is_over()]
        naming = NodeNames(self.root)
        self.names = naming.labels
        self.label = naming.spoken  # "C", or "leaf 9"

    def children(self, path: Path) -> list[Path]:
        return [(*path, move) for move in self.nodes[path].moves()]

    def side(self, path: Path) -> str:
        return side_at(self.nodes[path])

    def bottom_up(self) -> list[Path]:
        """The inner nodes in the order in which one fills them in by hand."""
        return sorted(self.inner, key=lambda path: (-len(path), path))

    def sides_rule(self) -> str:
        return say(f"exercises.rule_root_{self.side(())}", node=self.names[()])


class TreeQuestion(Question):
    """Its data has "tree", "root" and perhaps "names". Fields: "value:PATH" and "cut:PATH"."""

    keys: ClassVar[Mapping[str, object]] = {"tree": object, "root": str, "level": int}

    @cached_property  # a class's sheets ask for each tree dozens of times
    def tree(self) -> NamedTree:
        return NamedTree(self.data)

    def figure(self, widest: str = "00", notes: str = "") -> Figure:
        """The tree, with room for what the student writes."""
        return Figure(
            self.tree.root,
            self.tree.nodes,
            widest=widest,
            notes=dict.fromkeys(self.tree.nodes, notes),
        )

    def look(self, answer: Answer, path: Path) -> Look:
        if entry(answer, field("cut", path)):
            return Look("pruned" if entry(answer, field("cut", path[:-1])) else "pruned cut")
        return Look(value=answer.get(field("value", path)))

    def picture(self, answer: Answer | None = None) -> Picture:
        looks = {path: self.look(answer or {}, path) for path in self.tree.nodes}
        return self.figure().picture(looks, say("exercises.tree_picture", tree=self.tree.root))

    def screen(self) -> Data:
        figure = self.figure()
        paths = [path_text(node.path) for node in figure.nodes]
        sides = [self.tree.side(node.path) for node in figure.nodes]
        return {"figure": figure.data(), "paths": paths, "sides": sides, "spoken": figure.spoken()}

    def paper(self) -> list[Block]:
        return [{"type": "picture", "picture": self.picture()}]

    def paper_rules(self, said: set[str]) -> list[str]:
        # After a tree with the other side at its root, a sheet says again who starts.
        other = "min" if self.tree.root.max_to_move else "max"
        said.discard(say(f"exercises.rule_root_{other}", node=self.tree.names[()]))
        return super().paper_rules(said)

    def short_answer(self, scheme: Scheme) -> str:
        tree = self.tree
        known = ((p, scheme["answer"].get(field("value", p))) for p in sorted(tree.inner, key=len))
        return "  ".join(tree.names[p] + (v if v[0] in "≤≥" else f"={v}") for p, v in known if v)

    def search(self) -> tuple[str, NumberTree]:
        return "expectimax" if self.tree.root.has_chance else "minimax", self.tree.root
