"""Order the children of a two-level tree for the most pruning.

Fields: "order:PATH" lists a node's children by their first places, as in "3,1,2"; a
blank leaves them as they were. With two levels and one best move, each node's order is
good or bad whatever the other nodes' orders are, so the fields can be marked one by one.
"""

from collections.abc import Sequence
from itertools import permutations
from typing import Any

from gametree.exercises.kinds.best_move import best_moves
from gametree.exercises.kinds.named_tree import NamedTree
from gametree.exercises.question import Answer, Question, damaged, field
from gametree.exercises.runs import leaves_read
from gametree.exercises.scheme import Check, Scheme, add_mistake, new_scheme
from gametree.games import NumberTree, Path
from gametree.language import say
from gametree.search.textbook import alphabeta, minimax

Orders = dict[Path, list[int]]


def _tree(question: Question) -> NamedTree:
    tree = NamedTree(question)
    sizes = {len(tree.children(path)) for path in tree.inner}
    fits = sizes in ({2}, {3}, {4}) and all(len(leaf) == 2 for leaf in tree.leaves)
    if not fits or not tree.root.max_to_move or len(best_moves(tree.root)) > 1:
        raise damaged(question.id)
    return tree


def pose(question: Question) -> dict[str, Any]:
    rules = [_tree(question).sides_rule(), say("pruning.rule_alphabeta")]
    return {"prompt": say("exercises.order"), "rules": [*rules, say("exercises.rule_any_order")]}


def reordered(tree: NumberTree, orders: Orders) -> NumberTree:
    for path in sorted(orders, key=len, reverse=True):
        tree = tree.with_order(path, orders[path])
    return tree


def _answer(orders: Orders) -> Answer:
    return {field("order", path): _text(order) for path, order in orders.items()}


def _text(order: Sequence[int]) -> str:
    return ",".join(map(str, order))


def scheme(question: Question) -> Scheme:
    tree = _tree(question)
    rows, value = tree.root.to_list(), minimax(tree.root)

    def cost(orders: Orders) -> int:
        ordered = [[rows[m - 1][n - 1] for n in orders[m,]] for m in orders[()]]
        return len(leaves_read(alphabeta, ordered))

    def by_value(path: Path, largest_first: bool) -> list[int]:
        node = tree.nodes[path]
        return sorted(node.moves(), key=lambda m: minimax(node.play(m)), reverse=largest_first)

    ideal: Orders = {path: by_value(path, largest_first=not path) for path in tree.inner}
    least, best = cost(ideal), tree.names[ideal[()][0],]
    checks = []
    for path in tree.inner:
        moves = tree.nodes[path].moves()
        good = [_text(o) for o in permutations(moves) if cost(ideal | {path: list(o)}) == least]
        key = "exercises.order_leaves" if path else "exercises.order_root"
        checks.append(
            Check(
                field=field("order", path),
                accept=[*good, ""] if _text(moves) in good else good,
                part="leaf_order" if path else "first_move",
                wrong=say(key, node=tree.names[path], value=value),
            )
        )
    praise = say("exercises.order_reads", least=least, leaves=len(tree.leaves))
    hints = [
        say("exercises.hint_order_values"),
        say("exercises.hint_order_first"),
        say("exercises.hint_order_least", least=least),
    ]
    solution = [say("exercises.order_solution", node=best, value=value), praise]
    points = {"first_move": 2, "leaf_order": 2}
    prepared = new_scheme(checks, points, _answer(ideal), hints, solution, praise)
    add_mistake(prepared, "largest_first", _answer({p: by_value(p, True) for p in tree.inner}))
    return prepared
