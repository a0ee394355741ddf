"""Order the children of a tree for the most pruning.

Fields: "order:PATH" lists a node's children by their first places, as in "3,1,2"; a
blank leaves them as they were. With up to three levels and one best line, each node's order is
good or bad whatever the other nodes' orders are, so the fields can be marked one by one.
"""

from collections.abc import Mapping, Sequence
from itertools import permutations
from math import factorial
from random import Random
from typing import ClassVar

from gametree.course.questions.answer import Answer, field
from gametree.course.questions.fair_trees import LARGEST
from gametree.course.questions.question import Block, Data, Keys, Maker, damaged
from gametree.course.questions.scheme import Check, Scheme, add_mistake, new_scheme
from gametree.course.questions.tree_question import NamedTree, TreeQuestion, given_tree, tree_data
from gametree.drawing.figure import Figure
from gametree.drawing.nodes import Look
from gametree.drawing.picture import Picture
from gametree.games import NumberTree, Path
from gametree.language import InputError, say
from gametree.search.nested_lists import Lists, leaves_read, random_tree
from gametree.search.textbook import minimax
from gametree.tracing.node_names import NodeNames

Orders = dict[Path, list[int]]


def _fits(tree: NamedTree) -> bool:
    depth = len(tree.leaves[0])
    if depth not in (2, 3) or any(len(leaf) != depth for leaf in tree.leaves):
        return False
    node = tree.root
    for level in range(depth):
        sizes = {len(tree.children(path)) for path in tree.inner if len(path) == level}
        if sizes not in ({2}, {3}, {4}):
            return False
        best = [child for child in map(node.play, node.moves()) if minimax(child) == minimax(node)]
        if len(best) > 1 and level < depth - 1:
            return False
        node = best[0]
    return tree.root.max_to_move


def _uncut_tree(rng: Random) -> Data:
    """Three moves with three replies each, so ordered that nothing is cut."""
    while True:
        tree = random_tree((3, 3), rng, LARGEST)
        value = max(map(min, tree))
        if len(leaves_read(tree)) == 9 and all(row[0] > value for row in tree):
            return tree_data(NumberTree(tree))


class Order(TreeQuestion, kind="order"):
    keys: ClassVar[Mapping[str, object]] = {"tree": object}

    @classmethod
    def read(cls, keys: Keys) -> Data | Maker:
        if "tree" in keys and not _fits(NamedTree(given_tree(keys))):
            raise InputError(say("order.bad_tree"))
        return given_tree(keys) if "tree" in keys else _uncut_tree

    def pose(self) -> Data:
        if not _fits(self.tree):
            raise damaged(self.id)
        rules = [self.tree.sides_rule(), say("prune.rule_alphabeta"), say("order.rule_any_order")]
        prompt = say("order.prompt_deep" if _is_deep(self.tree) else "order.prompt")
        return {"prompt": prompt, "rules": rules}

    def scheme(self) -> Scheme:
        self.pose()  # which refuses a tree that does not fit
        return _scheme(self.tree)

    def picture(self, answer: Answer | None = None) -> Picture:
        """With an answer, the reordered tree, in which each node keeps the letter that it had."""
        if not answer:
            return super().picture()
        after = self.tree.root
        orders = {path: _order(answer, path) for path in self.tree.inner}
        for path in self.tree.bottom_up():
            after = after.with_order(path, orders[path])
        names = NodeNames(after)
        was: dict[Path, Path] = {(): ()}  # where the node that is now in each place stood
        for path in self.tree.inner[1:]:
            parent = was[path[:-1]]
            was[path] = (*parent, orders[parent][path[-1] - 1])
        names.labels |= {path: self.tree.names[old] for path, old in was.items()}
        figure = Figure(after, self.tree.nodes, names=names)
        return figure.picture({}, say("exercises.tree_picture", tree=after))

    def paper(self) -> list[Block]:
        names = NodeNames(self.tree.root)
        names.labels = {}
        blanks = dict.fromkeys(self.tree.nodes, Look(value=""))
        empty = Figure(self.tree.root, blanks, names=names).picture(blanks, say("order.new_order"))
        return [{"type": "pair", "before": self.picture(), "after": empty}]

    def paper_rules(self, said: set[str]) -> list[str]:
        # Where all leaves differ, it goes with whichever convention the sheet has stated.
        has_ties = len({self.tree.nodes[leaf] for leaf in self.tree.leaves}) < len(self.tree.leaves)
        return super().paper_rules(said)[0 if has_ties or not said else -1 :]

    def short_answer(self, scheme: Scheme) -> str:
        if _is_deep(self.tree):
            orders = {path: _order(scheme["answer"], path) for path in self.tree.inner}
            after = _reordered(self.tree.root, orders)
            return say("order.short_deep", tree=NumberTree(after), least=len(leaves_read(after)))
        best = (_order(scheme["answer"], ())[0],)
        return say("order.short", node=self.tree.names[best], value=minimax(self.tree.root))

    def search(self) -> tuple[str, NumberTree]:
        return "alphabeta", self.tree.root


def _is_deep(tree: NamedTree) -> bool:
    return len(tree.leaves[0]) > 2


def _reordered(node: NumberTree, orders: Orders, path: Path = ()) -> Lists:
    if node.is_over():
        return node.score()
    return [_reordered(node.play(move), orders, (*path, move)) for move in orders[path]]


def _order(answer: Answer, path: Path) -> list[int]:
    return [int(move) for move in answer[field("order", path)].split(",")]


def _answer(orders: Orders) -> Answer:
    return {field("order", path): _text(order) for path, order in orders.items()}


def _text(order: Sequence[int]) -> str:
    return ",".join(map(str, order))


def _scheme(tree: NamedTree) -> Scheme:
    value = minimax(tree.root)

    def cost(orders: Orders) -> int:
        return len(leaves_read(_reordered(tree.root, orders)))

    def by_value(path: Path, largest_first: bool) -> list[int]:
        node = tree.nodes[path]
        return sorted(node.moves(), key=lambda m: minimax(node.play(m)), reverse=largest_first)

    ideal: Orders = {path: by_value(path, tree.nodes[path].max_to_move) for path in tree.inner}
    least = cost(ideal)
    best = tree.names[ideal[()][0],]
    checks = []
    for path in tree.inner:
        moves = tree.nodes[path].moves()
        good = [_text(o) for o in permutations(moves) if cost(ideal | {path: list(o)}) == least]
        key = "order.order_leaves" if path else "order.order_root"
        part = "leaf_order" if path else "first_move"
        if path and _is_deep(tree):
            if len(good) == factorial(len(moves)):  # no mark for what cannot be wrong
                continue
            key = "order.order_below"
            part = "lower_order"
        checks.append(
            Check(
                field=field("order", path),
                accept=[*good, ""] if _text(moves) in good else good,
                part=part,
                wrong=say(key, node=tree.names[path], value=value),
            )
        )
    praise = say("order.order_reads", least=least, leaves=len(tree.leaves))
    hints = [
        say("order.hint_order_values"),
        say("order.hint_order_first"),
        say("order.hint_order_least", least=least),
    ]
    key = "order.order_solution_deep" if _is_deep(tree) else "order.order_solution"
    solution = [say(key, node=best, value=value), praise]
    points = {"first_move": 2, "leaf_order": 2, "lower_order": 2}
    prepared = new_scheme(
        "order",
        checks,
        points=points,
        answer=_answer(ideal),
        hints=hints,
        solution=solution,
        praise=praise,
    )
    add_mistake(prepared, "largest_first", _answer({p: by_value(p, True) for p in tree.inner}))
    return prepared
