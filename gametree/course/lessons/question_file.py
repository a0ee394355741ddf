"""The Lesson protocol: a lesson is one question file. docs/reference.md lists its keys."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from random import Random
from typing import Any, NamedTuple

from gametree.course.questions.question import KINDS, TEXT, TEXTS, Keys, Question, needed, only_one
from gametree.games import TicTacToe
from gametree.language import InputError, is_number, one_of, quoted, say, translated, whole_number
from gametree.language.catalogue import without_exam_forms

# A question is still the same one after any of these has been changed.
MENDABLE = ("answer", "points", "title", "why", "hint", "model", "rubric", "optional")
MOST_QUESTIONS = 100
MOST_POINTS = 1_000
LEVELS = (1, 2, 3)  # of a worksheet
TABLES = "tables"

_LESSON = {"title": TEXT, "summary": TEXT, "aims": TEXTS}
_LESSON |= {"question": TABLES, "activity": TABLES, "stage": TABLES}
_QUESTION = {"name": str, "kind": str, "like": str, "title": TEXT, "prompt": TEXT, "points": object}
_QUESTION |= {"optional": bool}
_ACTIVITY = {"name": str, "prompt": TEXT, "answer": TEXT, "board": str, "boards": int}
_ACTIVITY |= {"caption": TEXT, "rows": TEXTS, "columns": TEXTS}
_STAGE = {"title": TEXT, "intro": TEXT, "steps": str, "items": list, "own_tree": str}
_STAGE |= {"example": dict}
_EXAMPLES = {TEXT: '"…"', TEXTS: '["…", "…"]', str: '"…"', int: "2", bool: "true", list: '["…"]'}
_EXAMPLES |= {dict: '{ kind = "back_up", tree = "[[3,5],[2,9]]" }'}


def _has_type(given: Any, wanted: object) -> bool:
    if wanted in (TEXT, TEXTS) and isinstance(given, dict):  # by language
        is_table = all(re.fullmatch("[a-z]{2,3}(_exam)?", code) for code in given) and bool(given)
        return is_table and all(
            type(t) is not dict and _has_type(t, wanted) for t in given.values()
        )
    if wanted in (TEXTS, TABLES):  # among texts, a number such as the option 7 needs no quotes
        allowed = (str, int, float) if wanted == TEXTS else (dict,)
        return type(given) is list and bool(given) and all(type(item) in allowed for item in given)
    return wanted is object or type(given) is (str if wanted == TEXT else wanted)


def _as_texts(given: Any) -> Any:
    if isinstance(given, dict):
        return {code: _as_texts(texts) for code, texts in given.items()}
    return [str(text) for text in given]


def _checked(keys: Keys, types: Mapping[str, object]) -> dict[str, Any]:
    """The keys, once each is known to be one of these and to have its type."""
    for key, given in keys.items():
        if key not in types:
            known = ", ".join(types)
            raise InputError(say("question_file.unknown_key", key=quoted(key), keys=known))
        if types[key] == TABLES and not _has_type(given, TABLES):
            raise InputError(say("question_file.not_tables", key=key))
        if not _has_type(given, types[key]):
            blanks = {"key": key, "given": quoted(given), "example": _EXAMPLES[types[key]]}
            raise InputError(say("question_file.wrong_type", **blanks))
    return {key: _as_texts(v) if types[key] == TEXTS else v for key, v in keys.items()}


@contextmanager
def placed(where: str, **blanks: object) -> Iterator[None]:
    """Say where in the file an error lies."""
    try:
        yield
    except InputError as error:
        raise InputError(say(f"question_file.{where}", problem=str(error), **blanks)) from None


class Recipe:
    """One [[question]]: the same for everyone, or different for each and equally hard."""

    def __init__(self, id: str, keys: Keys) -> None:
        self.id = id
        self.kind = KINDS[one_of("kind", needed(keys, "kind", '"choice"'), KINDS)]
        self.keys = _checked(keys, {**_QUESTION, **self.kind.keys})
        points = keys.get("points", 1)
        if not is_number(points) or not 0 < points <= MOST_POINTS:
            raise InputError(
                say("question_file.bad_points", given=quoted(points), most=MOST_POINTS)
            )
        self._made = self.kind.read(self.keys)
        self.has_variants = callable(self._made)

    def __reduce__(self) -> tuple[Any, ...]:
        return Recipe, (self.id, self.keys)

    @property
    def title(self) -> str:
        return str(translated(self.keys.get("title")) or say(f"{self.kind.kind}.title"))

    @property
    def is_optional(self) -> bool:
        return bool(self.keys.get("optional"))

    def make(self, id: str, seed: object, variant: int = 0) -> Question:
        """The same id and seed give the same question. The seed is not kept in it."""
        data = self._made(Random(f"{id} {seed}")) if callable(self._made) else self._made
        about = {"about": self.id} if "prompt" in self.keys else {}
        points = {"points": self.keys["points"]} if "points" in self.keys else {}
        return self.kind(id, about | data | points, variant, self.keys if about else {})

    def question(self, variant: int = 0) -> Question:
        """As a notebook asks it. One that has no variants is always variant 0."""
        variant = whole_number("variant", variant, least=0) if self.has_variants else 0
        return self.make(self.id, variant, variant)


def whole_keys(table: Keys, find: Callable[[str], Recipe]) -> dict[str, Any]:
    """A question's keys, with those of the question that it is `like`."""
    if only_one(table, "kind", "like") != "like":
        return dict(table)
    model = {key: v for key, v in find(str(table["like"])).keys.items() if key != "optional"}
    return model | {key: value for key, value in table.items() if key != "like"}


Activity = dict[str, Any]  # something to do on paper, which earns no marks


class Stage(NamedTuple):
    """One part of a worksheet."""

    keys: Keys
    items: list[tuple[Recipe | Activity, list[int]]]  # each with the levels that have it


@dataclass
class Lesson:
    name: str
    number: int  # 0 if it has none
    source: str
    keys: Keys = field(default_factory=dict)
    questions: dict[str, Recipe] = field(default_factory=dict)  # by name
    stages: list[Stage] = field(default_factory=list)
    is_built_in: bool = False

    @property
    def title(self) -> str:
        return str(translated(self.keys.get("title", self.name)))

    @property
    def heading(self) -> str:
        numbered = say("worksheets.title", number=self.number, title=self.title)
        return numbered if self.number else self.title

    def recipe(self, name: str) -> Recipe:
        if name not in self.questions:
            raise unknown(f"{self.name}.{name}", [recipe.id for recipe in self.questions.values()])
        return self.questions[name]

    def _recipes(self) -> list[Recipe]:
        on_paper = (item for stage in self.stages for item, _ in stage.items)
        return [*self.questions.values(), *(i for i in on_paper if isinstance(i, Recipe))]

    def texts_for(self, about: str) -> Keys:
        """The keys that a stored question's "about" stands for."""
        return {recipe.id: recipe.keys for recipe in self._recipes()}[about]

    def asks_the_same(self, other: "Lesson") -> bool:
        ours, theirs = (
            [{k: v for k, v in r.keys.items() if k not in MENDABLE} for r in lesson._recipes()]
            for lesson in (self, other)
        )
        return ours == theirs


def unknown(id: object, known: list[str]) -> InputError:
    [nearest] = get_close_matches(str(id)[:80], known or [""], n=1, cutoff=0)
    return InputError(say("exercises.unknown", id=quoted(id), nearest=quoted(nearest)))


def read_lesson(
    source: str,
    name: str,
    built_in: Callable[[str], Recipe],
    *,
    number: int = 0,
    is_built_in: bool = False,
) -> Lesson:
    """The lesson in a question file's text. `built_in` finds what a `like` names elsewhere.

    Raises InputError with the question, the cause and the remedy.
    """
    try:
        keys = _checked(tomllib.loads(source), _LESSON)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(say("question_file.not_toml", reason=str(error))) from None
    if not 1 <= len(keys.get("question", ())) <= MOST_QUESTIONS:
        raise InputError(say("question_file.how_many", most=MOST_QUESTIONS))
    lesson = Lesson(name, number, source, keys, is_built_in=is_built_in)
    activities = dict[str, Activity]()

    def find(like: str) -> Recipe:
        like = like.removeprefix(f"{name}.")
        return built_in(like) if "." in like else lesson.recipe(like)

    def recipe(own_name: str, table: Keys) -> Recipe:
        if not is_built_in:  # in a copy of our file, exam forms would hide a teacher's edits
            table = {key: without_exam_forms(given) for key, given in table.items()}
        return Recipe(f"{name}.{own_name}", whole_keys(table, find))

    def new_name(given: object) -> str:
        if not re.fullmatch(r"\w{1,60}", str(given)) or given in lesson.questions | activities:
            raise InputError(say("question_file.bad_name", name=quoted(given)))
        return str(given)

    def item(place: str, given: Any) -> tuple[Recipe | Activity, list[int]]:
        if not isinstance(given, dict):
            return activities.get(str(given)) or lesson.recipe(str(given)), list(LEVELS)
        levels = _checked({"for_levels": given.pop("for_levels", [*LEVELS])}, {"for_levels": list})
        wanted = [whole_number("for_levels", n, 1, len(LEVELS)) for n in levels["for_levels"]]
        return recipe(place, given), wanted

    for count, table in enumerate(keys["question"], 1):
        with placed("question", number=count):
            own_name = new_name(table.get("name", f"q{count}"))
            lesson.questions[own_name] = recipe(own_name, table)
    for count, table in enumerate(keys.get("activity", ()), 1):
        with placed("activity", number=count):
            activities[new_name(needed(table, "name", '"play"'))] = _activity(table)
    plain = {"items": [*lesson.questions, *activities]}
    for count, table in enumerate(keys.get("stage", [plain]), 1):
        with placed("stage", number=count):
            stage = _checked(table, _STAGE)
            for key, choices in (("steps", "minimax alphabeta"), ("own_tree", "back_up prune")):
                if key in stage:
                    stage[key] = one_of(key, stage[key], choices.split())
            if "example" in stage:
                stage["example"] = recipe(f"example{count}", stage["example"])
            given = enumerate(stage.get("items", ()), 1)
            lesson.stages.append(Stage(stage, [item(f"{count}-{n}", each) for n, each in given]))
    return lesson


def _activity(table: Keys) -> Activity:
    activity = _checked(table, _ACTIVITY)
    needed(activity, "prompt", '"…"')
    if "board" in activity or "boards" in activity:
        whole_number("boards", needed(activity, "boards", "3"), least=1, most=6)
        if needed(activity, "board", '".../.../..."') != "four":
            activity["board"] = TicTacToe(activity["board"]).squares
    if "rows" in activity or "columns" in activity:
        needed(activity, "rows", '["…", "…"]')
        needed(activity, "columns", '["1", "2"]')
    return activity
