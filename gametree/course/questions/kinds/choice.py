"""Choose one answer. The field "choice" holds its letter."""

from collections.abc import Mapping
from typing import Any, ClassVar

from gametree.course.questions.answer import Answer
from gametree.course.questions.boards import GAMES, board_data, board_in
from gametree.course.questions.question import (
    TEXT,
    TEXTS,
    Block,
    Data,
    Keys,
    Question,
    needed,
    only_one,
)
from gametree.course.questions.scheme import Check, Scheme, new_scheme
from gametree.course.questions.tree_question import TreeQuestion, given_tree
from gametree.drawing.boards import board_picture
from gametree.drawing.picture import Picture
from gametree.games import NumberTree
from gametree.language import InputError, say, whole_number

CIRCLED = dict(zip("abcdefghi", "①②③④⑤⑥⑦⑧⑨", strict=True))


def _in_each_language(texts: Any) -> list[list[str]]:
    return list(texts.values()) if isinstance(texts, dict) else [texts]


class MultipleChoice(Question, kind="choice"):
    keys: ClassVar[Mapping[str, object]] = {
        "options": TEXTS,
        "answer": int,  # the right option's number, from 1
        "why": TEXTS,  # what to say to each option
        "hint": TEXT,
        "tree": object,  # a picture: this, "board" or "columns"
        "root": str,
        "search": str,  # to step through the tree with
        **dict.fromkeys(GAMES, object),
    }

    @classmethod
    def read(cls, keys: Keys) -> Data:
        needed(keys, "prompt", '"…?"')
        options = _in_each_language(needed(keys, "options", '["…", "…"]'))
        counts = set(map(len, options + _in_each_language(keys.get("why", {}))))
        if len(counts) > 1 or not 2 <= min(counts) <= len(CIRCLED):
            raise InputError(say("choice.bad_options", most=len(CIRCLED)))
        whole_number("answer", needed(keys, "answer", "2"), least=1, most=min(counts))
        is_tree = only_one(keys, "tree", *GAMES) == "tree"
        return given_tree(keys, any_sides=True) if is_tree else board_data(keys)

    def _options(self) -> dict[str, str]:
        return dict(zip(CIRCLED, self.text("options"), strict=False))

    def pose(self) -> Data:
        options = [{"value": letter, "label": label} for letter, label in self._options().items()]
        return {"prompt": self.text("prompt"), "rules": [], "options": options}

    def scheme(self) -> Scheme:
        right = list(CIRCLED)[self.texts["answer"] - 1]
        why = dict(zip(CIRCLED, self.text("why", []), strict=False))
        reason = why.pop(right, "")
        wrong = say("choice.other" if not why else "choice.choose_one")
        check = Check(field="choice", accept=[right], part="choice", wrong=wrong, why=why)
        hints = [self.text("hint")] if self.text("hint") else []
        solution = [reason or self._options()[right]]
        points = {"choice": 1}
        answer = {"choice": right}
        return new_scheme(
            self.kind,
            [check],
            points=points,
            answer=answer,
            hints=hints,
            solution=solution,
            praise=reason,
        )

    def picture(self, answer: Answer | None = None) -> Picture | None:
        if "tree" in self.data:
            return TreeQuestion(self.id, self.data).picture()
        board = board_in(self.data)
        return None if board is None else board_picture(board)

    def paper(self) -> list[Block]:
        labels = [[CIRCLED[letter], label] for letter, label in self._options().items()]
        drawn = self.picture()
        options = {"type": "options", "labels": labels, "room": 0.5 if drawn else 1}
        return (
            [options, {"type": "beside", "picture": drawn, "scale": 0.17}] if drawn else [options]
        )

    def short_answer(self, scheme: Scheme) -> str:
        letter = scheme["answer"]["choice"]
        return f"{CIRCLED[letter]} {self._options()[letter]}"

    def key_answer(self, scheme: Scheme) -> str:
        reason = scheme["solution"] if "why" in self.texts else []
        return "\n".join([self.short_answer(scheme), *reason])

    def search(self) -> tuple[str, NumberTree] | None:
        if "tree" not in self.data:
            return None
        usual, tree = TreeQuestion(self.id, self.data).search()
        return usual if tree.has_chance else self.texts.get("search", usual), tree
