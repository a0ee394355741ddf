"""A new kind of question: this module, its script and its messages."""

from typing import ClassVar

from gametree.course.questions.question import Question, needed
from gametree.course.questions.scheme import Check, new_scheme
from gametree.drawing import draw
from gametree.games import NumberTree, leaf_scores
from gametree.language import say


class CountLeaves(Question, kind="count_leaves"):
    keys: ClassVar = {"tree": str}

    @classmethod
    def read(cls, keys):
        return {"tree": str(NumberTree(needed(keys, "tree", '"[[3,5],2]"')))}

    def pose(self):
        return {"prompt": say("count_leaves.prompt"), "rules": []}

    def picture(self, answer=None):
        return draw(NumberTree(self.data["tree"]))

    def scheme(self):
        count = str(len(leaf_scores(NumberTree(self.data["tree"]))))
        check = Check(field="count", accept=[count], part="count", wrong=say("count_leaves.wrong"))
        return new_scheme(self.kind, [check], {"count": 2}, {"count": count}, [], [count], "")
