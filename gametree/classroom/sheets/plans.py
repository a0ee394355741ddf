"""A lesson's worksheet at one level: its stages, and each student's questions."""

from collections.abc import Sequence
from typing import NamedTuple

from gametree.classroom.labels import Label
from gametree.classroom.record.key import Key, Sheet
from gametree.course.lessons.question_file import Activity, Lesson, Recipe
from gametree.course.questions.question import Question
from gametree.games import NumberTree
from gametree.language import InputError, say, translated
from gametree.tracing.listing import rules

MOST_DRAWS = 50  # in search of a question that the sheet does not have yet


class Options(NamedTuple):
    """With the seed and the student, all that the questions depend on."""

    lesson: Lesson
    level: int
    convention: str
    trees: Sequence[NumberTree] = ()  # the teacher's own
    is_exam: bool = False

    @classmethod
    def of_key(cls, key: Key) -> "Options":
        given = key.options
        first = [[given["tree"], given["root"]]] if "tree" in given else []
        trees = [NumberTree(*each) for each in (*first, *given.get("more_trees", ()))]
        convention = given.get("convention", "alphabeta")
        return cls(key.lesson, given.get("level", 2), convention, trees, "exam" in given)

    def for_key(self, recipes: list[Recipe]) -> dict[str, object]:
        described: dict[str, object] = {"level": self.level}
        if any("convention" in recipe.keys for recipe in recipes):
            described["convention"] = self.convention
        if trees := [[str(tree), tree.root] for tree in self.trees]:
            described |= {"tree": trees[0][0], "root": trees[0][1]}
        more = {"more_trees": trees[1:], "exam": self.is_exam}
        return described | {option: value for option, value in more.items() if value}


class Section(NamedTuple):
    """A stage as it is printed, in the current language."""

    heading: str
    intro: list[str]  # paragraphs
    steps: list[str]  # of the procedure, where the stage teaches one
    items: list[Recipe | Activity]
    example: Question | None = None  # printed with its answer


def _with_convention(item: Recipe | Activity, convention: str) -> Recipe | Activity:
    """The worksheet's convention holds for each question that takes one and states none."""
    if isinstance(item, Recipe) and "convention" in item.kind.keys:
        return Recipe(item.id, {"convention": convention, **item.keys})
    return item


def plan(options: Options) -> list[Section]:
    stages = options.lesson.stages
    sections = []
    takes_tree = next((stage for stage in stages if "own_tree" in stage.keys), stages[-1])
    for stage in stages:
        items = [item for item, levels in stage.items if options.level in levels]
        for tree in options.trees if stage is takes_tree else ():
            kind = stage.keys.get("own_tree", "back_up")
            items.append(Recipe("", {"kind": kind, "tree": tree}))
        search = stage.keys.get("steps", "")
        example = _with_convention(stage.keys.get("example", {}), options.convention)
        section = Section(
            translated(stage.keys.get("title", "")),
            translated(stage.keys.get("intro", "")).splitlines(),
            rules(options.convention if search == "alphabeta" else search),
            [_with_convention(item, options.convention) for item in items],
            example.question() if isinstance(example, Recipe) else None,
        )
        sections.append(only_questions(section) if options.is_exam else section)
    if not asked(*sections):
        raise InputError(say("question_file.no_questions", level=options.level))
    return sections


def only_questions(section: Section) -> Section:
    """Without its explanation, its procedure, its example and its activities."""
    return Section(section.heading, [], [], list(asked(section)))


def asked(*sections: Section) -> list[Recipe]:
    return [item for section in sections for item in section.items if isinstance(item, Recipe)]


def questions_for(recipes: list[Recipe], lesson: str, seed: int, student_id: str) -> list[Question]:
    """One student's questions, which nobody else on the list has any part in."""
    questions: list[Question] = []
    for number, recipe in enumerate(recipes, 1):
        # A recipe that is used twice should not give the same board twice.
        for draw in range(MOST_DRAWS if recipe.has_variants else 1):
            question = recipe.make(f"{lesson}.q{number}", f"{seed} {draw} {student_id}")
            if all(question.data != other.data for other in questions):
                break
        questions.append(question)
    return questions


def sheet_for(key: Key, recipes: list[Recipe], label: Label, drawn_for: str) -> Sheet:
    questions = questions_for(recipes, key.lesson.name, key.seed, drawn_for)
    return key.new_sheet(label, questions, drawn_for)
