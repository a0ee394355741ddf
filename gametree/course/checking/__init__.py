"""`check`: judging a student's own search by running it."""

from gametree.course.checking.judging import check as check
