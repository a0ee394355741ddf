"""The answer to "Why that move?": a reason, each move's value, and the expected line of play."""

from math import inf, isclose
from typing import Any

from gametree.engines.engine import Choice, Engine, Outcome, ScoredLine
from gametree.games import Move, Position, final_score, follow, legal_moves, optional, traits
from gametree.games.board import BLANKS, Cell, board_rows, filled_cells, move_name, side_name
from gametree.language import number_text, say
from gametree.language.grammar import signed_text
from gametree.search.evaluation import Evaluate, is_scored_in_points

LONGEST_LINE = 9  # moves; more would bury the board
DEEPEST_LINE = 4  # of the searches that find it, which someone is waiting for
MOST_NAMED = 3  # of the lines behind an estimate


class Explanation:
    """Of the move `choice.moves[0]`.

    `blind` is the sentence for a player whose grounds are unknown; `choice` then holds the values
    of a search that was made only for comparison.
    """

    def __init__(
        self, engine: Engine, position: Position, choice: Choice, evaluate: Evaluate, blind: str
    ) -> None:
        self.engine = engine
        self.position = position
        self.choice = choice
        self.evaluate = evaluate
        self.blind = blind
        self.move = choice.moves[0]
        self.sign = 1 if position.max_to_move else -1
        self.outcome, self.after = choice.outcomes[self.move], position.play(self.move)
        sizes = {abs(each.value) for each in choice.outcomes.values() if each.exact} - {0, inf}
        self.in_points = len(sizes) > 1 or is_scored_in_points(position)
        self.names = {
            "move": move_name(position, self.move),
            "side": side_name(position, position.max_to_move),
            "other": side_name(position, not position.max_to_move),
            "max": side_name(position, True),
            "depth": choice.depth,
        }

    def data(self) -> dict[str, Any]:
        """What board_why.js shows."""
        line, kind = self._expected_line()
        lines = self._favoured_lines(follow(self.position, line)) if kind == "searched" else []
        values = [
            {"name": move_name(self.position, move), "isPlayed": move == self.move}
            | self._worth(outcome)
            for move, outcome in self.choice.outcomes.items()
        ]
        return {
            "reason": self._reason(),
            "values": values,
            "key": self._key({value["kind"] for value in values}),
            "line": self._line_text(line, kind),
            "marks": self._marks(line),
            "favoured": self._lines_text(lines),
            "strokes": [cells for cells, score in lines[:MOST_NAMED] if self.sign * score > 0],
        }

    def _say(self, key: str, **more: object) -> str:
        return say(f"why.{key}", **self.names | more)

    def _reason(self) -> str:
        wins = self._wins(self.after, self.sign)
        blocks = self._blocks()
        aside = self._say("also_wins") if wins else self._say("also_blocks") if blocks else ""
        if self.blind:
            parts = [self.blind, aside]
        elif wins:
            winning_cells = optional(self.after, "winning_cells")
            count = len(winning_cells() or ()) if winning_cells else 0
            parts = [self._say("completes" if count > 1 else "wins", count=count)]
        elif len(self.choice.outcomes) == 1:
            parts = [self._say("only_move")]
        elif self.choice.source == "book":
            parts = [self._say("book"), self._by_value(), aside]
        elif self.choice.source == "search" and self.choice.depth < 2:  # it saw no reply
            parts = [self._by_value(), aside]
        elif blocks and self._kind(self.outcome) not in ("win", "loss"):
            parts = [self._say("blocks")]
        else:
            parts = [self._by_value()]
        return " ".join(filter(None, parts))

    def _wins(self, position: Position, sign: int) -> bool:
        return not self.in_points and position.is_over() and sign * final_score(position) > 0

    def _blocks(self) -> bool:
        """Whether every other move would let the opponent win in this very place."""

        def loses(after: Position) -> bool:
            can_reply = after.max_to_move != self.position.max_to_move
            can_reply = can_reply and self.move in legal_moves(after)
            return can_reply and self._wins(after.play(self.move), -self.sign)

        others = [self.position.play(move) for move in self.choice.outcomes if move != self.move]
        is_a_place = traits(self.position).move_word != "move"
        return is_a_place and bool(others) and all(map(loses, others)) and not loses(self.after)

    def _by_value(self) -> str:
        outcome = self.outcome
        kind = self._kind(self.outcome)
        goal = say("why.largest" if self.sign > 0 else "why.smallest")
        key = f"{kind}_in" if kind in ("win", "loss") and outcome.plies else kind
        text = self._say(key, count=outcome.plies, value=_rounded(outcome.value), goal=goal)
        equal = [
            m for m, each in self.choice.outcomes.items() if each == outcome and m != self.move
        ]
        if not equal or kind == "loss":
            return text
        if len(equal) == len(self.choice.outcomes) - 1:
            return f"{text} {say('why.all_equal')}"
        return f"{text} {say('why.equal', moves=move_name(self.position, *equal))}"

    def _kind(self, outcome: Outcome) -> str:
        mine = self.sign * outcome.value
        if not outcome.exact:
            return "guess"
        if self.in_points and abs(mine) < inf:
            return "points"
        return "win" if mine > 0 else "loss" if mine < 0 else "draw"

    def _worth(self, outcome: Outcome) -> dict[str, str]:
        """Results are the mover's. Numbers are for MAX, as in the stepper."""
        kind = self._kind(outcome)
        number = number_text(_rounded(outcome.value))
        if outcome.is_bound and kind == "win":
            return {"kind": "unknown", "text": "?"}
        if outcome.is_bound and kind == "draw":
            return {"kind": kind, "text": say("why.draw_at_best")}
        if outcome.is_bound and kind == "guess":
            return {"kind": "bound", "text": ("≤" if self.sign > 0 else "≥") + number}
        if kind in ("guess", "points"):
            return {"kind": kind, "text": number}
        plies = say("board.plies", count=outcome.plies) if outcome.plies and kind != "draw" else ""
        return {"kind": kind, "text": f"{say(f'board.{kind}')} {plies}".strip()}

    def _key(self, kinds: set[str]) -> str:
        needed = {
            "key_compared": self.blind,
            "key_results": kinds & {"win", "draw", "loss"},
            "key_estimates": kinds & {"guess", "bound"},
            "key_points": "points" in kinds,
            "key_bounds": kinds & {"bound", "unknown"},
        }
        signs = [("bound", "≤" if self.sign > 0 else "≥"), ("unknown", "?")]
        shown = ", ".join(sign for kind, sign in signs if kind in kinds)
        return " ".join(self._say(key, signs=shown) for key, is_so in needed.items() if is_so)

    def _expected_line(self) -> tuple[list[Move], str]:
        """The move and what should follow: as "searched", "perfect", or by a "shorter" search."""
        depth = self.choice.depth
        is_repeatable = self.choice.source == "search" and depth <= DEEPEST_LINE
        is_proved = self.outcome.exact and not is_repeatable
        if is_proved and (rest := self.engine.perfect_line(self.after, LONGEST_LINE - 1)):
            return [self.move, *rest], "perfect"
        line = [self.move]
        here = self.after
        for left in reversed(range(1, depth if is_repeatable else DEEPEST_LINE)):
            if not here.is_over():
                line.append(self.engine.choose(here, left, self.evaluate).moves[0])
                here = here.play(line[-1])
        return line, "searched" if is_repeatable and not self.blind else "shorter"

    def _line_text(self, line: list[Move], kind: str) -> str:
        if len(line) == 1:
            return ""
        steps = []
        here = self.position
        for number, move in enumerate(line, 1):
            side = side_name(here, here.max_to_move)
            steps.append(f"({number}) {side} {move_name(here, move)}".replace(" ", "\xa0"))
            here = here.play(move)
        if kind == "perfect" and not here.is_over():
            steps.append("…")
        return say(f"why.line_{kind}", line=" → ".join(steps))

    def _marks(self, line: list[Move]) -> list[dict[str, Any]]:
        """The line's pieces, numbered: the played one, and later ones in cells that are free."""
        marks: dict[Cell, dict[str, Any]] = {}
        here = self.position
        now = board_rows(self.after)
        for number, move in enumerate(line, 1):
            before = board_rows(here)
            is_max = bool(here.max_to_move)
            here = here.play(move)
            rows = board_rows(here)
            for row, column in filled_cells(before, rows):
                if number == 1 or (row < len(now) and now[row][column : column + 1] in BLANKS):
                    mark = {"number": number, "piece": rows[row][column], "isMax": is_max}
                    marks.setdefault((row, column), {"cell": (row, column), **mark})
        return list(marks.values())

    def _favoured_lines(self, end: Position) -> list[ScoredLine]:
        """The lines that score where the search stopped, the mover's best first."""
        lines = [] if self.outcome.exact else self.engine.scored_lines(end, self.evaluate)
        # A game may inherit its lines, and yet estimate in a way of its own.
        if not isclose(sum(line.score for line in lines), self.outcome.value, abs_tol=1e-9):
            return []
        return sorted((line for line in lines if line.score), key=lambda x: -self.sign * x.score)

    def _lines_text(self, lines: list[ScoredLine]) -> str:
        if not lines:
            return ""
        mine = [line for line in lines if self.sign * line.score > 0]
        text = self._say(
            "sum",
            mine=signed_text(_rounded(sum(line.score for line in mine))),
            theirs=signed_text(_rounded(sum(line.score for line in lines[len(mine) :]))),
            value=_rounded(self.outcome.value),
        )
        named = [f"• {self._line_name(cells)}: {signed_text(score)}" for cells, score in mine]
        listed = "\n".join(named[:MOST_NAMED])
        return f"{text} {self._say('favoured', lines=listed)}" if mine else text

    def _line_name(self, cells: list[Cell]) -> str:
        """Squares by their numbers; else (column, row) from the bottom left, as by the sliders."""
        rows = board_rows(self.position)
        if traits(self.position).move_word != "column":
            return "–".join(str(row * len(rows[0]) + column + 1) for row, column in cells)
        first, last = ((column + 1, len(rows) - row) for row, column in (cells[0], cells[-1]))
        slope = "across" if first[1] == last[1] else "rising" if first[1] < last[1] else "falling"
        direction = say(f"weights.{'up' if first[0] == last[0] else slope}")
        return f"{direction} {first}–{last}"


def _rounded(number: float) -> float:
    return float(f"{number:.9g}")
