"""Write a few sentences, in the field "text". A teacher marks them, by the rubric."""

from collections.abc import Mapping
from typing import ClassVar

from gametree.course.questions.question import TEXT, TEXTS, Data, Keys, Question, needed
from gametree.course.questions.scheme import Part, Scheme, new_scheme
from gametree.language import say


class Text(Question, kind="text"):
    # With `recall`, the student is shown their answer to that earlier question.
    keys: ClassVar[Mapping[str, object]] = {"model": TEXT, "rubric": TEXTS, "recall": str}
    is_written = True

    @classmethod
    def read(cls, keys: Keys) -> Data:
        needed(keys, "prompt", '"…?"')
        return {"recall": keys["recall"]} if "recall" in keys else {}

    def pose(self) -> Data:
        return {"prompt": self.text("prompt"), "rules": []}

    def scheme(self) -> Scheme:
        model = self.text("model")
        points = self.text("rubric", [say("text.part_answer")])
        prepared = new_scheme(
            self.kind, [], points={}, answer={"text": model}, hints=[], solution=[model], praise=""
        )
        prepared["rubric"] = [
            Part(key=f"point_{n}", name=name, points=1) for n, name in enumerate(points, 1)
        ]
        return prepared

    def key_answer(self, scheme: Scheme) -> str:
        return self.text("model") and say("text.model_answer", text=self.text("model"))
