"""Prune a number tree by alpha-beta, under a stated "convention".

Fields: "cut:PATH" is "1" where the branch into a node is cut, and "value:PATH" is what is
known of an inner node. With "window", "alpha:PATH" and "beta:PATH" are what it receives.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from gametree.course.questions.answer import Answer, field, read_path
from gametree.course.questions.fair_trees import pruning_tree
from gametree.course.questions.pruning import CONVENTIONS, pruning_scheme
from gametree.course.questions.question import Block, Data, Keys, Maker, Solved, Table
from gametree.course.questions.scheme import Scheme
from gametree.course.questions.tree_question import TreeQuestion, read_tree
from gametree.drawing.figure import Figure
from gametree.drawing.nodes import Look
from gametree.drawing.picture import Picture
from gametree.games import NumberTree, Path
from gametree.language import one_of, say

WINDOW_ROOM = "α=−∞00"  # as wide as the boxes for α and β beside a node


class Prune(TreeQuestion, kind="prune"):
    keys: ClassVar[Mapping[str, object]] = {**TreeQuestion.keys, "convention": str, "window": bool}
    is_drawn_in_key = True

    @classmethod
    def read(cls, keys: Keys) -> Data | Maker:
        convention = one_of("convention", keys.get("convention", "alphabeta"), CONVENTIONS)
        # Level 3 has a deep cut-off. In the shallow form a node is handed one bound only.
        window = keys.get("window", keys.get("level") == 3) and convention != "alphabeta_shallow"
        return read_tree(keys, pruning_tree, convention=convention, window=window)

    def pose(self) -> Data:
        window = self.data["window"]
        rules = [self.tree.sides_rule(), *self.key_rules()]
        return {
            "prompt": say("prune.prompt_window" if window else "prune.prompt"),
            "rules": [*rules, say("prune.rule_window")] if window else rules,
        }

    def key_rules(self) -> list[str]:
        """The convention, and the other ways to write a node's value that are right too."""
        convention = self.data["convention"]
        value = "returned" if convention == "alphabeta" else "best_seen"
        return [say(f"prune.rule_{convention}"), say(f"prune.rule_value_{value}")]

    def scheme(self) -> Scheme:
        return pruning_scheme(self.tree, self.data["convention"], self.data["window"])

    def working(self) -> Scheme:
        return pruning_scheme(self.tree, self.data["convention"], self.data["window"], False)

    def figure(self, widest: str = "≤00", notes: str = "") -> Figure:
        return super().figure(widest, WINDOW_ROOM if self.data["window"] else "")

    def look(self, answer: Answer, path: Path) -> Look:
        look = super().look(answer, path)
        if look.state or not self.data["window"]:
            return look
        alpha = answer.get(field("alpha", path), "" if path else "−∞")
        beta = answer.get(field("beta", path), "" if path else "∞")
        return look._replace(upper=f"α={alpha}", lower=f"β={beta}")

    def _on_paper(self, answer: Answer) -> Picture:
        """Without α and β, as there is no room to write beside the nodes."""
        plain = replace(self, data={**self.data, "window": False}) if self.data["window"] else self
        return plain.picture(answer)

    def _windows(self, answer: Answer) -> Table:
        paths = sorted(self.tree.inner, key=len)
        table = [
            [say("worksheets.node"), *(self.tree.names[path] for path in paths)],
            ["α", "−∞", *(answer.get(field("alpha", path), "") for path in paths[1:])],
            ["β", "∞", *(answer.get(field("beta", path), "") for path in paths[1:])],
        ]
        return table if self.data["window"] else []

    def paper(self) -> list[Block]:
        drawn = self._on_paper({})
        table = self._windows({})
        return [{"type": "picture", "picture": drawn}, {"type": "table", "rows": table}]

    def paper_rules(self, said: set[str]) -> list[str]:
        said.discard(self.key_rules()[0])  # the convention stands by every tree
        return super().paper_rules(said)

    def short_answer(self, scheme: Scheme) -> str:
        cut = sorted(read_path(name[4:]) for name in scheme["answer"] if name.startswith("cut:"))
        tops = ", ".join(self.tree.names.get(path) or str(self.tree.nodes[path]) for path in cut)
        lines = [say("prune.short_cut", nodes=tops or "–"), super().short_answer(scheme)]
        columns = list(zip(*self._windows(scheme["answer"]), strict=True))[2:]
        given = [f"{node}({alpha},\xa0{beta})" for node, alpha, beta in columns if alpha]
        return "\n".join([*lines, f"(α,\xa0β): {'  '.join(given)}"] if given else lines)

    def solved(self, scheme: Scheme) -> Solved:
        answer = scheme["answer"]
        return Solved(self._on_paper(answer), scheme["solution"], self._windows(answer))

    def search(self) -> tuple[str, NumberTree]:
        return self.data["convention"], self.tree.root
