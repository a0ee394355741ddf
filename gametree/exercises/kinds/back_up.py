"""Back up the values of a number tree. Fields: "value:PATH" for each inner node."""

from collections.abc import Callable
from typing import Any

from gametree.exercises.kinds.named_tree import NamedTree, listed
from gametree.exercises.mistakes import MISTAKEN_MINIMAX
from gametree.exercises.question import Answer, Question, field
from gametree.exercises.scheme import Accepted, Check, Scheme, add_mistake, new_scheme
from gametree.games import Path, Position
from gametree.language import number_text, say
from gametree.search.textbook import minimax


def pose(question: Question) -> dict[str, Any]:
    return {"prompt": say("exercises.back_up"), "rules": [NamedTree(question).sides_rule()]}


def takes(tree: NamedTree, path: Path) -> str:
    """Which of its children's values a node takes, without saying what that comes to."""
    values = listed(minimax(tree.nodes[child]) for child in tree.children(path))
    return say(f"exercises.takes_{tree.side(path)}", node=tree.names[path], values=values)


def working(tree: NamedTree) -> list[str]:
    return [
        f"{tree.names[path]} = {tree.side(path)}"
        f"({listed(minimax(tree.nodes[child]) for child in tree.children(path))})"
        f" = {number_text(minimax(tree.nodes[path]))}"
        for path in tree.bottom_up()
    ]


def _answer(tree: NamedTree, search: Callable[[Position], float]) -> Answer:
    return {field("value", path): number_text(search(tree.nodes[path])) for path in tree.inner}


def scheme(question: Question) -> Scheme:
    tree = NamedTree(question)
    right, first = _answer(tree, minimax), tree.bottom_up()[0]
    checks = [
        Check(
            field=field("value", path),
            accept=[right[field("value", path)]],
            part="values" if path else "root",
            wrong=takes(tree, path),
            why={"": say("exercises.node_empty", node=tree.names[path])},
        )
        for path in tree.bottom_up()
    ]
    hints = [say("exercises.hint_bottom_up"), say("exercises.hint_sides"), takes(tree, first)]
    praise = say("exercises.tree_value", value=minimax(tree.root))
    prepared = new_scheme(checks, {"values": 3, "root": 1}, right, hints, working(tree), praise)
    for key, search in MISTAKEN_MINIMAX.items():
        accept: dict[str, Accepted] | None = None
        if key == "averaging":  # nobody writes 7.33333333333
            means = {field("value", path): search(tree.nodes[path]) for path in tree.inner}
            if not all(abs(mean) < 1e30 for mean in means.values()):
                continue
            accept = {name: [[mean - 0.1, mean + 0.1]] for name, mean in means.items()}
        add_mistake(prepared, key, _answer(tree, search), accept)
    return prepared
