"""A lesson's worksheet at one level: its stages, and each student's questions."""

from typing import NamedTuple

from gametree.course.lessons.question_file import Activity, Lesson, Recipe
from gametree.course.questions.question import Question
from gametree.course.sheets.key import Key
from gametree.games import NumberTree
from gametree.language import InputError, say, translated
from gametree.tracing.listing import rules

MOST_DRAWS = 50  # in search of a question that the sheet does not have yet


class Options(NamedTuple):
    """With the seed and the student, all that the questions depend on."""

    lesson: Lesson
    level: int
    convention: str
    tree: NumberTree | None  # the teacher's own

    @classmethod
    def of_key(cls, key: Key) -> "Options":
        given = key.options
        tree = NumberTree(given["tree"], given["root"]) if "tree" in given else None
        return cls(key.lesson, given["level"], given.get("convention", "alphabeta"), tree)


class Section(NamedTuple):
    """A stage as it is printed, in the current language."""

    heading: str
    intro: list[str]  # paragraphs
    steps: list[str]  # of the procedure, where the stage teaches one
    items: list[Recipe | Activity]


def _with_convention(item: Recipe | Activity, convention: str) -> Recipe | Activity:
    """The worksheet's convention holds for each question that takes one and states none."""
    if isinstance(item, Recipe) and "convention" in item.kind.keys:
        return Recipe(item.id, {"convention": convention, **item.keys})
    return item


def plan(options: Options) -> list[Section]:
    stages, sections = options.lesson.stages, []
    takes_tree = next((stage for stage in stages if "own_tree" in stage.keys), stages[-1])
    for stage in stages:
        items = [item for item, levels in stage.items if options.level in levels]
        if options.tree is not None and stage is takes_tree:
            kind = stage.keys.get("own_tree", "back_up")
            items.append(Recipe("", {"kind": kind, "tree": options.tree}))
        search = stage.keys.get("steps", "")
        section = Section(
            translated(stage.keys.get("title", "")),
            translated(stage.keys.get("intro", "")).splitlines(),
            rules(options.convention if search == "alphabeta" else search),
            [_with_convention(item, options.convention) for item in items],
        )
        sections.append(section)
    if not asked(*sections):
        raise InputError(say("question_file.no_questions", level=options.level))
    return sections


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
