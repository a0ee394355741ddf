"""Short ways to the questions that tests ask."""

from dataclasses import replace

from gametree.course.lessons import LESSONS, built_in, find_recipe
from gametree.course.lessons.question_file import Recipe
from gametree.course.questions.marking import scheme_for
from gametree.course.questions.question import Question
from gametree.course.work.answers_file import StoredAnswer

IDS = [recipe.id for lesson in LESSONS for recipe in built_in(lesson).questions.values()]


def lesson_question(id, variant=0):
    return find_recipe(id).question(variant)


def asking(kind, seed=0, **keys):
    """The question that these keys of a question file give."""
    return Recipe("test.q", {"kind": kind, **keys}).make("test.tree", seed)


def with_texts(stored):
    """A built-in lesson's question, from what a key or an answers file holds."""
    question = Question.from_json(stored)
    about = question.data.get("about")
    return replace(question, texts=find_recipe(about).keys) if about else question


def right_answer(question):
    return dict(scheme_for(question)["answer"])


def entries_in(answers):
    """The answers in a file that have not given way to another, the latest last."""
    pieces = (piece for piece in answers.pieces if "question" in piece and not piece.get("aside"))
    return list(map(StoredAnswer.from_json, pieces))
