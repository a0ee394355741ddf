"""Order the children of a two-level tree for the most pruning.

Fields: "order:PATH" lists a node's children by their first places, as in "3,1,2"; a
blank leaves them as they were. With two levels and one best move, each node's order is
good or bad whatever the other nodes' orders are, so the fields can be marked one by one.
"""

from collections.abc import Mapping, Sequence
from itertools import permutations
from random import Random
from typing import ClassVar

from gametree.course.questions.answer import Answer, field
from gametree.course.questions.fair_trees import LARGEST
from gametree.course.questions.question import Block, Data, Keys, Maker, damaged
from gametree.course.questions.scheme import Check, Scheme, add_mistake, new_scheme
from gametree.course.questions.tree_question import NamedTree, TreeQuestion, given_tree, tree_data
from gametree.drawing.figure import Figure, Look
from gametree.drawing.picture import Picture
from gametree.games import NumberTree, Path
from gametree.language import InputError, say
from gametree.search.nested_lists import leaves_read, random_tree
from gametree.search.textbook import minimax
from gametree.tracing.node_names import NodeNames

Orders = dict[Path, list[int]]


def _fits(tree: NamedTree) -> bool:
    sizes = {len(tree.children(path)) for path in tree.inner}
    if sizes not in ({2}, {3}, {4}) or any(len(leaf) != 2 for leaf in tree.leaves):
        return False
    *_, second, first = sorted(map(min, tree.root.to_list()))
    return tree.root.max_to_move and first > second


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
        return {"prompt": say("order.prompt"), "rules": rules}

    def scheme(self) -> Scheme:
        self.pose()  # which refuses a tree that does not fit
        return _scheme(self.tree)

    def picture(self, answer: Answer | None = None) -> Picture:
        """With an answer, the reordered tree, in which each node keeps the letter that it had."""
        if not answer:
            return super().picture()
        after, orders = self.tree.root, {path: _order(answer, path) for path in self.tree.inner}
        for path in self.tree.bottom_up():
            after = after.with_order(path, orders[path])
        names = NodeNames(after)
        names.labels |= {(new,): self.tree.names[old,] for new, old in enumerate(orders[()], 1)}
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
        best = (_order(scheme["answer"], ())[0],)
        return say("order.short", node=self.tree.names[best], value=minimax(self.tree.root))

    def search(self) -> tuple[str, NumberTree]:
        return "alphabeta", self.tree.root


def _order(answer: Answer, path: Path) -> list[int]:
    return [int(move) for move in answer[field("order", path)].split(",")]


def _answer(orders: Orders) -> Answer:
    return {field("order", path): _text(order) for path, order in orders.items()}


def _text(order: Sequence[int]) -> str:
    return ",".join(map(str, order))


def _scheme(tree: NamedTree) -> Scheme:
    rows, value = tree.root.to_list(), minimax(tree.root)

    def cost(orders: Orders) -> int:
        ordered = [[rows[m - 1][n - 1] for n in orders[m,]] for m in orders[()]]
        return len(leaves_read(ordered))

    def by_value(path: Path, largest_first: bool) -> list[int]:
        node = tree.nodes[path]
        return sorted(node.moves(), key=lambda m: minimax(node.play(m)), reverse=largest_first)

    ideal: Orders = {path: by_value(path, largest_first=not path) for path in tree.inner}
    least, best = cost(ideal), tree.names[ideal[()][0],]
    checks = []
    for path in tree.inner:
        moves = tree.nodes[path].moves()
        good = [_text(o) for o in permutations(moves) if cost(ideal | {path: list(o)}) == least]
        key = "order.order_leaves" if path else "order.order_root"
        checks.append(
            Check(
                field=field("order", path),
                accept=[*good, ""] if _text(moves) in good else good,
                part="leaf_order" if path else "first_move",
                wrong=say(key, node=tree.names[path], value=value),
            )
        )
    praise = say("order.order_reads", least=least, leaves=len(tree.leaves))
    hints = [
        say("order.hint_order_values"),
        say("order.hint_order_first"),
        say("order.hint_order_least", least=least),
    ]
    solution = [say("order.order_solution", node=best, value=value), praise]
    points = {"first_move": 2, "leaf_order": 2}
    prepared = new_scheme("order", checks, points, _answer(ideal), hints, solution, praise)
    add_mistake(prepared, "largest_first", _answer({p: by_value(p, True) for p in tree.inner}))
    return prepared
