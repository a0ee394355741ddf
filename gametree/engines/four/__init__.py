"""Four in a row at speed: an engine that looks ahead, an exact solver and an opening book."""

from gametree.engines.four.analysis import analyse
from gametree.engines.four.report import Report, Score
from gametree.engines.four.solver import FourSolver

__all__ = ["FourSolver", "Report", "Score", "analyse"]
