"""The engine for tic-tac-toe: the usual one, which also knows the lines behind an estimate."""

from gametree.engines.engine import Engine, ScoredLine
from gametree.games.tic_tac_toe import LINES, TicTacToe, open_lines
from gametree.search.evaluation import Evaluate, usual_estimate


class TicTacToeEngine(Engine):
    def scored_lines(self, position: TicTacToe, evaluate: Evaluate) -> list[ScoredLine]:
        scored = []
        for line in LINES if evaluate in (usual_estimate, open_lines) else ():
            marks = [position.squares[square - 1] for square in line]
            cells = [divmod(square - 1, 3) for square in line]
            scored.append(ScoredLine(cells, ("O" not in marks) - ("X" not in marks)))
        return scored
