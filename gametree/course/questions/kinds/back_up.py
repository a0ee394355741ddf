"""Back up the values of a number tree. Fields: "value:PATH" for each inner node."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from gametree.course.questions.answer import Answer, field
from gametree.course.questions.fair_trees import LEVELS, chance_tree, minimax_tree
from gametree.course.questions.mistakes import MISTAKEN_EXPECTIMAX, MISTAKEN_MINIMAX
from gametree.course.questions.question import Data, Keys, Maker, Solved, only_one
from gametree.course.questions.scheme import (
    ROUNDING,
    Accepted,
    Check,
    Follows,
    Scheme,
    add_mistake,
    new_scheme,
)
from gametree.course.questions.tree_question import (
    NamedTree,
    TreeQuestion,
    given_tree,
    listed,
    read_tree,
    tree_data,
)
from gametree.games import Path, Position
from gametree.language import number_text, say, whole_number
from gametree.language.grammar import weighted_terms
from gametree.search.textbook import expectimax


class BackUp(TreeQuestion, kind="back_up"):
    keys: ClassVar[Mapping[str, object]] = {**TreeQuestion.keys, "chance": bool}
    is_drawn_in_key = True

    @classmethod
    def read(cls, keys: Keys) -> Data | Maker:
        if only_one(keys, "tree", "level") == "tree":
            return given_tree(keys, any_sides=True)
        if not keys.get("chance"):
            return read_tree(keys, minimax_tree)
        only_one(keys, "chance", "root")
        level = whole_number("level", keys.get("level", 2), least=1, most=len(LEVELS))
        return lambda rng: tree_data(chance_tree(level, rng))

    def pose(self) -> Data:
        rules = [self.tree.sides_rule(), *self.key_rules()]
        return {"prompt": say("back_up.prompt"), "rules": rules}

    def key_rules(self) -> list[str]:
        return [say("back_up.rule_chance")] if self.tree.root.has_chance else []

    def scheme(self) -> Scheme:
        return _with_mistakes(self.working(), self.tree)

    def working(self) -> Scheme:
        return _scheme(self.tree)

    def solved(self, scheme: Scheme) -> Solved:
        # The picture shows the other sums.
        return Solved(self.picture(scheme["answer"]), scheme["solution"][-1:], [])


def _inputs(tree: NamedTree, path: Path) -> str:
    """The children's values: "3, 9", or at a chance node "1/4 × 3 + 3/4 × 9"."""
    values = [expectimax(tree.nodes[child]) for child in tree.children(path)]
    odds = tree.nodes[path].odds().values()
    return " + ".join(weighted_terms(odds, values)) if odds else listed(values)


def takes(tree: NamedTree, path: Path) -> str:
    """How a node's value comes from its children's, without saying what it comes to."""
    values = _inputs(tree, path)
    return say(f"back_up.takes_{tree.side(path)}", node=tree.names[path], values=values)


def working(tree: NamedTree) -> list[str]:
    def line(path: Path) -> str:
        side = tree.side(path)
        inputs = _inputs(tree, path)
        step = inputs if side == "chance" else f"{side}({inputs})"
        return f"{tree.names[path]} = {step} = {number_text(expectimax(tree.nodes[path]))}"

    return list(map(line, tree.bottom_up()))


def _answer(tree: NamedTree, search: Callable[[Position], float]) -> Answer:
    return {field("value", path): number_text(search(tree.nodes[path])) for path in tree.inner}


def _accepted_nearly(
    tree: NamedTree, search: Callable[[Position], float], by: float
) -> dict[str, Accepted]:
    """Nobody writes 7.33333333333, so an average with many digits is accepted within `by`."""

    def accepted(value: float) -> Accepted:
        is_long = abs(value) < 1e30 and round(value, 2) != value
        nearly = [float(value - by), float(value + by)]
        return [number_text(value), nearly] if is_long else [number_text(value)]

    return {field("value", path): accepted(search(tree.nodes[path])) for path in tree.inner}


def _scheme(tree: NamedTree) -> Scheme:
    right = _answer(tree, expectimax)
    first = tree.bottom_up()[0]
    has_chance = tree.root.has_chance
    accept = _accepted_nearly(tree, expectimax, ROUNDING * has_chance)

    def given(path: Path) -> tuple[str, str]:
        name = field("value", path) if path in tree.inner else ""
        return name, number_text(expectimax(tree.nodes[path]))

    checks = [
        Check(
            field=field("value", path),
            accept=accept[field("value", path)],
            part="values" if path else "root",
            wrong=takes(tree, path),
            why={"": say("exercises.node_empty", node=tree.names[path])},
            follows=Follows(
                take=tree.side(path),
                inputs=list(map(given, tree.children(path))),
                odds=list(map(float, tree.nodes[path].odds().values())),
            ),
        )
        for path in tree.bottom_up()
    ]
    hints = [say("exercises.hint_bottom_up"), say("exercises.hint_sides"), takes(tree, first)]
    key = "back_up.expected_value" if has_chance else "exercises.tree_value"
    praise = say(key, value=expectimax(tree.root))
    return new_scheme(
        "back_up",
        checks,
        points={"values": 3, "root": 1},
        answer=right,
        hints=hints,
        solution=working(tree),
        praise=praise,
    )


def _with_mistakes(prepared: Scheme, tree: NamedTree) -> Scheme:
    mistaken = MISTAKEN_EXPECTIMAX if tree.root.has_chance else MISTAKEN_MINIMAX
    for key, search in mistaken.items():
        answer = _answer(tree, search)
        if "nan" not in answer.values():  # the average of ∞ and −∞
            is_mean = key in ("averaging", "ignores_odds")
            add_mistake(
                prepared, key, answer, _accepted_nearly(tree, search, 0.1) if is_mean else None
            )
    return prepared
