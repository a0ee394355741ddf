"""`check`: judging a student's own minimax or alpha-beta by running it."""

from gametree.course.checking.judging import check
from gametree.course.checking.verdict import Verdict

__all__ = ["Verdict", "check"]
