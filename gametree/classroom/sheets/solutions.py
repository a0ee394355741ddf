"""teacher/key.pdf: the rubric, a table for marking paper, and each student's solved trees."""

from pathlib import Path
from typing import Any

from gametree.classroom.printing import print_class, printed
from gametree.classroom.record.key import Key, Sheet
from gametree.classroom.sheets.plans import Section, asked
from gametree.course.lessons.question_file import Recipe
from gametree.course.questions.marking import full_marks, question_title, scheme_for
from gametree.course.questions.question import Question
from gametree.language import number_text, say, translated

TEMPLATE = Path(__file__).with_name("key.typ")


def key_pdf(key: Key, stages: list[Section], paper: str) -> bytes:
    own = [n for n, recipe in enumerate(asked(*stages), 1) if recipe.has_variants]
    first = dict(enumerate(key.sheets[0].questions, 1))
    activities = [i for stage in stages for i in stage.items if not isinstance(i, Recipe)]
    facts = say("sheets.key_facts", count=len(key.sheets), level=key.options["level"])
    facts = say("sheets.exam_facts", count=len(key.sheets)) if "exam" in key.options else facts
    seed = say("sheets.key_seed", seed=str(key.seed))
    data = {
        "title": key.lesson.heading,
        "facts": " · ".join(filter(None, [facts, key.options.get("convention"), seed])),
        "rules": list(dict.fromkeys(rule for q in first.values() for rule in q.key_rules())),
        "total": number_text(round(sum(map(full_marks, first.values())), 2)),
        "questions": [_overview(n, q, is_shared=n not in own) for n, q in first.items()],
        "activities": [translated(each["answer"]) for each in activities if "answer" in each],
        "shared": [_solved(n, q) for n, q in first.items() if n not in own and q.is_drawn_in_key],
    }

    def data_for(some: list[Sheet]) -> dict[str, Any]:
        sheets = [
            {
                "label": s.label.text_with_class if s.label.name else s.title,
                "solved": [_solved(n, s.questions[n - 1]) for n in own],
            }
            for s in some
        ]
        return data | {"sheets": sheets}

    sheets = key.sheets if own else key.sheets[:1]  # nobody has answers of their own
    return print_class(TEMPLATE, paper, sheets, data_for, "roster", "sheets")


def _overview(number: int, question: Question, is_shared: bool) -> dict[str, Any]:
    scheme = scheme_for(question)
    return {
        "number": number,
        "title": question_title(question),
        "answer": question.key_answer(scheme) if is_shared else say("sheets.differs"),
        "rubric": scheme["rubric"],
    }


def _solved(number: int, question: Question) -> dict[str, Any]:
    scheme = question.working()
    solved = question.solved(scheme)
    return solved._asdict() | {
        "number": number,
        "title": question_title(question),
        "picture": printed(solved.picture),
        "short": question.short_answer(scheme),
    }
