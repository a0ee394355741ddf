"""Trying a tic-tac-toe strategy against every possible opponent."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from gametree.engines.rules import RULES
from gametree.engines.user_functions import Chooser, allowed_moves, name_of
from gametree.games import Position, TicTacToe
from gametree.games.tic_tac_toe import check_tic_tac_toe
from gametree.language import InputError, quoted, say
from gametree.language.catalogue import in_every_language

Rules = str | Chooser | Sequence[str | Chooser]


def _plain(name: str) -> str:
    name = unicodedata.normalize("NFKC", name).lower().replace("center", "centre")
    return re.sub(r"[\W_]", "", re.sub("양수 ?겸장|포크", "이중 공격", name))


@cache
def _spellings() -> dict[str, str]:
    """A rule may be typed as in Python, or as its label reads in either language."""
    return {
        _plain(text): key for key in RULES for text in (key, *in_every_language(f"strategy.{key}"))
    }


def rule_named(name: object) -> str:
    if _plain(str(name)) not in _spellings():
        raise InputError(say("strategy.unknown_rule", rule=quoted(name), rules=", ".join(RULES)))
    return _spellings()[_plain(str(name))]


class Strategy:
    """Rules in order. The first that allows a square decides; if none does, any square may do."""

    def __init__(self, rules: Rules) -> None:
        # A lone function is the whole strategy, so it must always give a move.
        self._may_pass = not callable(rules)
        if callable(rules):
            rules = [rules]
        elif isinstance(rules, str):
            rules = [name for name in re.split(r"[,，;\n>→]", rules) if _plain(name)]
        elif not isinstance(rules, Sequence):
            raise InputError(say("strategy.not_rules", given=quoted(rules)))
        self.rules = [rule if callable(rule) else rule_named(rule) for rule in rules]

    @property
    def labels(self) -> list[str]:
        return [name_of(r) if callable(r) else say(f"strategy.{r}") for r in self.rules]

    def decide(self, position: Position) -> tuple[int | None, list[int]]:
        """Which rule fires, counted from 0, and the squares that it allows."""
        board = check_tic_tac_toe(position, "strategy", "gt.player(function)")
        for place, rule in enumerate(self.rules):
            if callable(rule):
                squares = allowed_moves(rule, board, self._may_pass)
            else:
                squares = RULES[rule](board)
            if squares:
                return place, squares
        return None, board.moves()


class Turn(NamedTuple):
    """One move of a game that a strategy lost."""

    square: int
    is_mine: bool
    rule: int | None  # its place in the list; None for the opponent, or when no rule applied
    allowed: tuple[int, ...]  # the squares that the rule left open


class Side(NamedTuple):
    """Every game that a strategy can be led into, with one colour."""

    wins: int
    draws: int
    losses: int
    shortest_loss: tuple[Turn, ...] | None


@dataclass(frozen=True, repr=False)
class Trial:
    """How a strategy fared, as first player (X) and as second (O)."""

    labels: tuple[str, ...]
    as_first: Side
    as_second: Side

    @property
    def never_loses(self) -> bool:
        return not self.as_first.losses and not self.as_second.losses

    def verdicts(self) -> list[tuple[Side, str]]:
        """Each side, with one sentence on how it fared."""
        verdicts = []
        for side, key in ((self.as_first, "as_first"), (self.as_second, "as_second")):
            role = say(f"strategy.{key}")
            games = side.wins + side.draws + side.losses
            if side.shortest_loss is None:
                sentence = say("strategy.never_loses", role=role, games=games)
            else:
                counts = {"games": games, "losses": side.losses, "moves": len(side.shortest_loss)}
                sentence = say("strategy.loses", role=role, **counts)
            verdicts.append((side, sentence))
        return verdicts

    def reason(self, turn: Turn) -> str:
        """Why this move was played, in a few words."""
        if not turn.is_mine:
            return say("strategy.opponent")
        return say("strategy.no_rule") if turn.rule is None else self.labels[turn.rule]

    def __repr__(self) -> str:
        lines = []
        for side, sentence in self.verdicts():
            lines.append(sentence)
            for number, turn in enumerate(side.shortest_loss or ()):
                lines.append(f"  {'XO'[number % 2]} {turn.square}  {self.reason(turn)}")
        return "\n".join(lines)


def _every_game(strategy: Strategy, is_first: bool) -> Side:
    @cache
    def onward(board: TicTacToe) -> Side:
        if board.is_over():
            result = board.score() if is_first else -board.score()
            return Side(
                int(result > 0), int(result == 0), int(result < 0), None if result >= 0 else ()
            )
        is_mine = board.max_to_move == is_first
        rule, squares = strategy.decide(board) if is_mine else (None, board.moves())
        # A function that picks at random would hide the very choices that lose.
        if is_mine and any(strategy.decide(board) != (rule, squares) for _ in range(2)):
            raise InputError(say("strategy.changes_its_mind", board=quoted(repr(board), 80)))
        sides = {square: onward(board.play(square)) for square in squares}
        lost_games = [
            (Turn(square, is_mine, rule, tuple(squares)), *side.shortest_loss)
            for square, side in sides.items()
            if side.shortest_loss is not None
        ]
        return Side(
            wins=sum(side.wins for side in sides.values()),
            draws=sum(side.draws for side in sides.values()),
            losses=sum(side.losses for side in sides.values()),
            shortest_loss=min(lost_games, key=len, default=None),
        )

    return onward(TicTacToe())


def try_strategy(rules: Rules) -> Trial:
    """Play a strategy against every opponent, over every choice that its rules leave open.

    Give rule names in order, such as ["win", "block", "centre"], or a function that takes
    a board and returns a square or a list of squares. A function may be a rule in the list too.
    The result has `.never_loses`, and for `.as_first` and `.as_second` the `.losses` and the
    `.shortest_loss`. Raises InputError for an unknown rule, or one that fails or picks at random.
    """
    strategy = Strategy(rules)
    return Trial(tuple(strategy.labels), _every_game(strategy, True), _every_game(strategy, False))
