"""Back up the values of a number tree. Fields: "value:PATH" for each inner node."""

from collections.abc import Callable

from gametree.course.questions.answer import Answer, field
from gametree.course.questions.fair_trees import minimax_tree
from gametree.course.questions.mistakes import MISTAKEN_MINIMAX
from gametree.course.questions.question import Data, Keys, Maker, Solved
from gametree.course.questions.scheme import (
    Accepted,
    Check,
    Follows,
    Scheme,
    add_mistake,
    new_scheme,
)
from gametree.course.questions.tree_question import NamedTree, TreeQuestion, listed, read_tree
from gametree.games import (
    Path,
    Position,
)
from gametree.language import number_text, say
from gametree.search.textbook import minimax


class BackUp(TreeQuestion, kind="back_up"):
    is_drawn_in_key = True

    @classmethod
    def read(cls, keys: Keys) -> Data | Maker:
        return read_tree(keys, minimax_tree)

    def pose(self) -> Data:
        return {"prompt": say("back_up.prompt"), "rules": [self.tree.sides_rule()]}

    def scheme(self) -> Scheme:
        return _with_mistakes(self.working(), self.tree)

    def working(self) -> Scheme:
        return _scheme(self.tree)

    def solved(self, scheme: Scheme) -> Solved:
        # The picture shows the other sums.
        return Solved(self.picture(scheme["answer"]), scheme["solution"][-1:], [])


def takes(tree: NamedTree, path: Path) -> str:
    """Which of its children's values a node takes, without saying what that comes to."""
    values = listed(minimax(tree.nodes[child]) for child in tree.children(path))
    return say(f"back_up.takes_{tree.side(path)}", node=tree.names[path], values=values)


def working(tree: NamedTree) -> list[str]:
    return [
        f"{tree.names[path]} = {tree.side(path)}"
        f"({listed(minimax(tree.nodes[child]) for child in tree.children(path))})"
        f" = {number_text(minimax(tree.nodes[path]))}"
        for path in tree.bottom_up()
    ]


def _answer(tree: NamedTree, search: Callable[[Position], float]) -> Answer:
    return {field("value", path): number_text(search(tree.nodes[path])) for path in tree.inner}


def _scheme(tree: NamedTree) -> Scheme:
    right, first = _answer(tree, minimax), tree.bottom_up()[0]

    def given(path: Path) -> tuple[str, str]:
        return field("value", path) * (path in tree.inner), number_text(minimax(tree.nodes[path]))

    checks = [
        Check(
            field=field("value", path),
            accept=[right[field("value", path)]],
            part="values" if path else "root",
            wrong=takes(tree, path),
            why={"": say("exercises.node_empty", node=tree.names[path])},
            follows=Follows(take=tree.side(path), inputs=list(map(given, tree.children(path)))),
        )
        for path in tree.bottom_up()
    ]
    hints = [say("exercises.hint_bottom_up"), say("exercises.hint_sides"), takes(tree, first)]
    praise = say("exercises.tree_value", value=minimax(tree.root))
    return new_scheme(
        "back_up", checks, {"values": 3, "root": 1}, right, hints, working(tree), praise
    )


def _with_mistakes(prepared: Scheme, tree: NamedTree) -> Scheme:
    for key, search in MISTAKEN_MINIMAX.items():
        accept: dict[str, Accepted] | None = None
        if key == "averaging":  # nobody writes 7.33333333333
            means = {field("value", path): search(tree.nodes[path]) for path in tree.inner}
            if not all(abs(mean) < 1e30 for mean in means.values()):
                continue
            accept = {name: [[mean - 0.1, mean + 0.1]] for name, mean in means.items()}
        add_mistake(prepared, key, _answer(tree, search), accept)
    return prepared
