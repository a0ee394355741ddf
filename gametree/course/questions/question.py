"""The Kind protocol: each kind of question is a subclass of `Question`.

Beside its module stand its script (NAME.js) and its messages (NAME.toml).
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, ClassVar, NamedTuple

from gametree.course.questions.answer import Answer
from gametree.course.questions.scheme import Scheme
from gametree.drawing.picture import Picture
from gametree.games import Position
from gametree.language import InputError, quoted, say, translated
from gametree.language.catalogue import add_messages

Keys = Mapping[str, Any]  # of one [[question]] in a question file
Data = dict[str, Any]
Maker = Callable[[Random], Data]  # of questions that differ, and are equally hard
Table = list[list[str]]
Block = dict[str, Any]  # a "type" from `blocks` in sheets.typ, and what that type needs
# Types for a kind's `keys`, beside str, int, bool and object. Both may be tables by language.
TEXT = "text"
TEXTS = "texts"

KINDS: dict[str, type["Question"]] = {}


class Solved(NamedTuple):
    """A question as the teacher's key shows it."""

    picture: Picture | None
    working: list[str]
    table: Table


@dataclass(frozen=True)
class Question:
    """A kind must have `read`, `pose` and `scheme`. The other methods have plain defaults."""

    kind: ClassVar[str]
    script: ClassVar[Path]  # exports `show(card, fields, words)`, which gives the controls
    keys: ClassVar[Mapping[str, object]] = {}  # that it takes in a question file, with their types
    is_written: ClassVar[bool] = False  # and so marked by the teacher
    is_drawn_in_key: ClassVar[bool] = False  # even when the whole class has the same question

    id: str  # the lesson, a full stop and a name: "alpha_beta.prune1"
    data: Mapping[str, Any]  # what is stored, and so only what a student may see
    variant: int = 0
    # If the question file has a prompt, all its keys; data["about"] says whose they are.
    texts: Keys = field(default_factory=dict)

    def __init_subclass__(cls, kind: str = "") -> None:
        if kind:
            cls.kind = kind
            cls.script = Path(inspect.getfile(cls)).with_suffix(".js")
            add_messages(cls.script.parent)
            KINDS[kind] = cls

    @classmethod
    def read(cls, keys: Keys) -> Data | Maker:
        """The question's data, or a way to make it. Raises InputError, with the remedy."""
        raise NotImplementedError

    def pose(self) -> Data:
        """What the student sees: a "prompt", "rules" and whatever the script needs. No answer."""
        raise NotImplementedError

    def scheme(self) -> Scheme:
        """How an answer is checked, diagnosed and marked."""
        raise NotImplementedError

    def working(self) -> Scheme:
        """The scheme for a key, which has no use for its mistakes if those are slow to find."""
        return self.scheme()

    def picture(self, answer: Answer | None = None) -> Picture | None:
        """Empty, or with a right or a mistaken answer written in; never with a typed one."""
        return None

    def screen(self) -> Data:
        """What the script gets in its card, beside the question and its pose."""
        drawn = self.picture()
        return {"still": still(drawn)} if drawn else {}

    def paper(self) -> list[Block]:
        """What a worksheet prints after the prompt and the rules."""
        drawn = self.picture()
        shown = [{"type": "picture", "picture": drawn}] if drawn else []
        return [*shown, {"type": "lines", "count": 5 if self.is_written else 2}]

    def paper_rules(self, said: set[str]) -> list[str]:
        """The rules to print, given those that the sheet has `said` already."""
        return [rule for rule in self.pose()["rules"] if rule not in said]

    def key_rules(self) -> list[str]:
        """What the teacher must know to mark it on paper."""
        return []

    def short_answer(self, scheme: Scheme) -> str:
        """The right answer in a line or two, to compare with a paper at a glance."""
        return ", ".join(scheme["answer"].values())

    def key_answer(self, scheme: Scheme) -> str:
        """The right answer in the key's rubric, where the whole class has this question."""
        return self.short_answer(scheme)

    def solved(self, scheme: Scheme) -> Solved:
        return Solved(self.picture(scheme["answer"]), scheme["solution"], [])

    def search(self) -> tuple[str, Position] | None:
        """The name of a textbook search, and the position on which it works this question out."""
        return None

    def teach_again(self, scheme: Scheme) -> list[str]:
        """More for the class report to say, if this is the question to go over."""
        name, position = self.search() or ("", None)
        code = f"gt.step_through(gt.{name}, gt.{position!r})"
        return [say("exercises.explore", code=code)] if name else []

    def text(self, key: str, default: Any = "") -> Any:
        """One of the question file's texts, in the current language."""
        return translated(self.texts.get(key, default))

    @property
    def lesson(self) -> str:
        return self.id.partition(".")[0]

    def to_json(self) -> Data:
        return {"id": self.id, "variant": self.variant, "kind": self.kind, **self.data}

    @staticmethod
    def from_json(stored: object) -> "Question":
        """What `to_json` wrote, without texts. Its data is checked when it is posed or marked."""
        data = dict(stored) if isinstance(stored, Mapping) else {}
        name = data.pop("id", None)
        kind = data.pop("kind", None)
        variant = data.pop("variant", 0)
        if not isinstance(name, str) or str(kind) not in KINDS or type(variant) is not int:
            raise damaged(name)
        return KINDS[kind](name, data, variant)

    def __hash__(self) -> int:
        return hash((self.id, self.variant))


def still(drawn: Picture) -> Data:
    """A picture for `stillPicture` in fields.js."""
    return {name: getattr(drawn, name) for name in ("body", "width", "height", "description")}


def damaged(name: object) -> InputError:
    return InputError(say("exercises.damaged_question", id=quoted(name)))


def needed(keys: Keys, key: str, example: str) -> Any:
    """A key that the question cannot do without."""
    if key not in keys:
        raise InputError(say("question_file.needs", key=key, example=example))
    return keys[key]


def only_one(keys: Keys, *choices: str) -> str:
    """Which of some keys that exclude each other is given; "" if none is."""
    given = [key for key in choices if key in keys]
    if len(given) > 1:
        raise InputError(say("question_file.not_both", one=given[0], other=given[1]))
    return "".join(given)
