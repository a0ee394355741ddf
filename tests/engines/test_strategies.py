import random

import pytest

import gametree as gt
from gametree.engines.rules import RULES
from gametree.engines.strategies import Strategy
from gametree.games import follow

FULL = ["win", "block", "fork", "stop_fork", "centre", "opposite_corner", "corner", "edge"]


def all_games(strategy, is_first, board=None, moves=()):
    """Brute force, with no memory: each game's moves and its result for the strategy."""
    board = board or gt.TicTacToe()
    if board.is_over():
        yield moves, board.score() * (1 if is_first else -1)
    mine = board.max_to_move == is_first
    for move in strategy.decide(board)[1] if mine and board.moves() else board.moves():
        yield from all_games(strategy, is_first, board.play(move), (*moves, move))


def test_the_full_list_never_loses():
    trial = gt.try_strategy(FULL)
    assert trial.never_loses
    assert trial.as_first.shortest_loss is trial.as_second.shortest_loss is None
    assert repr(trial).count("never loses") == 2


def test_taking_the_fork_square_loses_as_second_player():
    trial = gt.try_strategy([r.replace("stop_fork", "take_fork_square") for r in FULL])
    assert trial.as_first.losses == 0
    assert "Take a fork square" in map(trial.reason, trial.as_second.shortest_loss)


@pytest.mark.parametrize("rules", [["centre", "corner"], ["win", "block", "edge"], FULL[::-1]])
@pytest.mark.parametrize("is_first", [True, False])
def test_counts_and_shortest_loss_agree_with_brute_force(rules, is_first):
    trial, strategy = gt.try_strategy(rules), Strategy(rules)
    side = trial.as_first if is_first else trial.as_second
    games = dict(all_games(strategy, is_first))
    assert list(side[:3]) == [list(games.values()).count(result) for result in (1, 0, -1)]
    moves = tuple(turn.square for turn in side.shortest_loss)
    assert games[moves] == -1
    assert len(moves) == min(len(game) for game, result in games.items() if result < 0)
    for number, turn in enumerate(side.shortest_loss):
        board = follow(gt.TicTacToe(), moves[:number])
        assert turn.is_mine == (board.max_to_move == is_first)
        if turn.is_mine:
            assert strategy.decide(board) == (turn.rule, list(turn.allowed))


def test_no_rules_allow_every_game():
    assert gt.try_strategy([]).as_first[:3] == (131_184, 46_080, 77_904)


@pytest.mark.parametrize(
    ("rule", "board", "squares"),
    [
        ("win", "XX./OO./...", [3]),
        ("block", "XX./OO./...", [6]),
        ("fork", "XO./.X./..O", [4, 7]),
        ("take_fork_square", "X../.O./..X", [3, 7]),
        ("stop_fork", "X../.O./..X", [2, 4, 6, 8]),
        ("stop_fork", "X../.../...", []),
        ("opposite_corner", "X../.O./..X", []),
        ("opposite_corner", "..O/.X./...", [7]),
    ],
)
def test_each_rule(rule, board, squares):
    assert RULES[rule](gt.TicTacToe(board)) == squares


def test_rules_may_be_typed_in_many_ways():
    for typed in ("Win, stop a fork, center", ["이기기", "양수겸장막기", " CENTRE "]):
        assert Strategy(typed).rules == ["win", "stop_fork", "centre"]
    for fork in ("이중 공격", "포크", "양수겸장"):
        typed = f"{fork}, {fork} 막기, {fork} 자리 뺏기"
        assert Strategy(typed).rules == ["fork", "stop_fork", "take_fork_square"]


def test_a_function_is_a_strategy_or_one_rule():
    assert not gt.try_strategy(lambda board: board.moves()[0]).never_loses
    assert gt.try_strategy(lambda board: board.moves()).as_first.wins == 131_184
    assert gt.try_strategy(
        [*FULL[:4], lambda b: 5 if 5 in b.moves() else None, *FULL[5:]]
    ).never_loses


@pytest.mark.parametrize(
    ("strategy", "cause"),
    [
        (lambda board: 5, r"O\.\./\.X\./\.\.\..*gave “5”.*one of 2, 3, 4, 6, 7, 8, 9"),
        (lambda board: 0, r"\.\.\./\.\.\./\.\.\..*gave “0”"),
        (lambda board: "5", "gave “'5'”"),
        (lambda board: True, "gave “True”"),
        (lambda board: None, "no move"),
        (lambda board: 1 / 0, r"\.\.\./\.\.\./\.\.\..*line \d+.*ZeroDivisionError"),
        (lambda: 5, "TypeError"),
        (lambda board: random.choice(board.moves()), "different answers"),
        (["win", "middle"], "no rule “middle”"),
        ({"win", "block"}, "in order"),
        (5, "not a strategy"),
    ],
)
def test_a_bad_strategy_gets_the_board_and_the_cause(strategy, cause):
    with pytest.raises(gt.InputError, match=cause):
        gt.try_strategy(strategy)
