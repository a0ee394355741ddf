"""A Korean worksheet invites (써 봅시다), and a test commands (쓰시오).

The endings are changed by rule, so that each question is written only once.
"""

import re
from typing import Any

from gametree.course.lessons.question_file import Lesson
from gametree.course.questions.question import Question
from gametree.language.grammar import final_consonant

_NIEUN, _SSANGSIOT = 4, 20  # as final consonants, in Unicode's order
# What a worksheet asks for, and how a test does. Any other "-어 봅시다" becomes "-어 보시오".
_ORDERS = {
    "써 봅시다": "쓰시오",
    "적어 봅시다": "쓰시오",
    "골라 봅시다": "고르시오",
    "그려 봅시다": "그리시오",
    "바꾸어 봅시다": "바꾸시오",
    "만들어 봅시다": "만드시오",
    "해 봅시다": "하시오",
    "봅시다": "보시오",
    "씁니다": "쓰시오",
    "그립니다": "그리시오",
    "내다봅니다": "내다보시오",
    "가지치기합니다": "가지치기하시오",
    "가지치기하지 않습니다": "가지치기하지 마시오",
}
_ADJECTIVES = ("이", "아니", "좋", "같", "많", "작", "크", "다르", "필요하", "중요하", "유리하")
_ENDING = re.compile(rf"({'|'.join(_ORDERS)})(?=[.(]|$)|([가-힣]+)(니다|까요)(?=[.?(]|$)")


def _with_final(word: str, final: int) -> str:
    return word[:-1] + chr(ord(word[-1]) - final_consonant(word[-1]) + final)


def _test_ending(match: re.Match[str]) -> str:
    order, word, ending = match.groups()
    if order:
        return _ORDERS[order]
    stem = word[:-1] if word[-1] in "습을" else _with_final(word, 0)
    is_adjective, is_open = stem.endswith(_ADJECTIVES), not final_consonant(stem[-1])
    if ending == "까요":
        if not is_adjective:
            return f"{stem}는가"
        return f"{_with_final(stem, _NIEUN)}가" if is_open else f"{stem}은가"
    if (
        is_adjective or stem[-1] == "없" or final_consonant(stem[-1]) == _SSANGSIOT
    ):  # 있다, and the past
        return f"{stem}다"
    return f"{_with_final(stem, _NIEUN)}다" if is_open else f"{stem}는다"


def as_in_a_test(text: str) -> str:
    """A worksheet's Korean with a test's endings: 쓰시오, 얼마인가?, 차례이다.

    It knows the verbs and adjectives of this package's questions, so it is not for users' text.
    """
    return _ENDING.sub(_test_ending, text)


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
