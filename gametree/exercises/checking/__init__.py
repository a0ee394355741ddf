"""`check`: judging a student's own minimax or alpha-beta by running it."""

from gametree.exercises.checking.judging import check
from gametree.exercises.checking.verdict import Verdict

__all__ = ["Verdict", "check"]
