"""A Korean worksheet invites (써 봅시다), and a test commands (쓰시오).

Only the endings are changed, so that each question is written once. They are listed, since a rule
cannot tell 적다 (few) from 적는다 (writes); a test finds any that a new question adds.
"""

import re
from typing import Any

from gametree.course.lessons.question_file import Lesson
from gametree.course.questions.question import Question

_ENDINGS = {
    "써 봅시다": "쓰시오", "적어 봅시다": "쓰시오", "골라 봅시다": "고르시오",
    "그려 봅시다": "그리시오", "바꾸어 봅시다": "바꾸시오", "만들어 봅시다": "만드시오",
    "해 봅시다": "하시오", "씁니다": "쓰시오", "그립니다": "그리시오", "내다봅니다": "내다보시오",
    "가지치기합니다": "가지치기하시오", "가지치기하지 않습니다": "가지치기하지 마시오",
    "입니다": "이다", "합니다": "한다", "됩니다": "된다", "봅니다": "본다", "둡니다": "둔다",
    "집니다": "진다", "깁니다": "긴다", "큽니다": "크다", "않습니다": "않는다",
    "읽습니다": "읽는다", "있습니다": "있다", "없습니다": "없다", "좋습니다": "좋다",
    "높습니다": "높다", "많습니다": "많다", "적습니다": "적다", "았습니다": "았다",
    "었습니다": "었다", "했습니다": "했다", "겼습니다": "겼다", "났습니다": "났다",
    "졌습니다": "졌다", "렸습니다": "렸다", "빴습니다": "빴다", "일까요": "인가",
    "될까요": "되는가", "줄까요": "주는가", "다를까요": "다른가", "끝날까요": "끝나는가",
    "멈출까요": "멈추는가", "필요할까요": "필요한가", "있을까요": "있는가", "않을까요": "않는가",
    "좋을까요": "좋은가", "봅시다": "보시오",
}  # fmt: skip
_ENDING = re.compile(rf"(?:{'|'.join(_ENDINGS)})(?=[.?(]|$)")


def as_in_a_test(text: str) -> str:
    """A worksheet's Korean with a test's endings: 쓰시오, 얼마인가?, 차례이다."""
    return _ENDING.sub(lambda ending: _ENDINGS[ending[0]], text)


def _holds(keys: object, text: str) -> bool:
    if isinstance(keys, dict | list):
        inner = keys.values() if isinstance(keys, dict) else keys
        return any(_holds(each, text) for each in inner)
    return keys == text


def for_exam(part: Any, lesson: Lesson, question: Question) -> Any:
    """Part of a question, with a test's endings on all its text that is not the teacher's own."""
    if isinstance(part, dict):
        return {name: for_exam(each, lesson, question) for name, each in part.items()}
    if isinstance(part, list | tuple):
        return [for_exam(each, lesson, question) for each in part]
    if not isinstance(part, str) or (worded := as_in_a_test(part)) == part:
        return part
    is_in_own_file = not lesson.is_built_in and _holds(lesson.keys, part)
    is_own_kind = not type(question).__module__.startswith("gametree.")
    return part if is_in_own_file or is_own_kind else worded
