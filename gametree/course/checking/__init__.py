"""`check`: judging a student's own search by running it."""

from gametree.course.checking.judging import check
from gametree.course.checking.suggesting import checked
from gametree.course.checking.verdict import Verdict

__all__ = ["Verdict", "check", "checked"]
