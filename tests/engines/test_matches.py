import sys
import time

import pytest

import gametree as gt


def test_perfect_players_draw_and_never_lose():
    assert gt.match("perfect", "perfect", games=20, seed=1).total == (0, 20, 0)
    result = gt.match("random", "perfect", games=60, seed=1)
    assert result.total.wins == 0 < result.as_first.losses <= result.as_second.losses


def test_each_side_begins_half_of_the_games_whoever_is_to_move():
    for board in ("XX./OO./...", "XX./OO./X.."):  # whoever begins wins at once
        result = gt.match("perfect", ["win"], gt.TicTacToe(board), games=5)
        assert (result.as_first, result.as_second) == ((3, 0, 0), (0, 0, 2))
    assert "Going second: 0 won, 0 drawn, 2 lost" in repr(result)


def test_a_seed_repeats_a_match():
    searcher = gt.player(gt.mcts, rounds=5)
    once, again, other = (gt.match(searcher, "random", games=80, seed=s) for s in (1, 1, 2))
    assert once == again != other


def test_improved_playouts_lose_less_as_second_player():
    plain, improved = (
        gt.match(gt.player(gt.mcts, rounds=20, improved=on), "perfect", games=1000, seed=1)
        for on in (False, True)
    )
    # Chance alone moves the difference between two counts out of 500 by about 13.
    assert plain.as_second.losses - improved.as_second.losses > 3 * 13


@pytest.mark.parametrize(
    ("how", "options"),
    [
        ("Perfect", {}),
        ("win, block", {}),
        ("mcts", {"rounds": 200}),
        (gt.flat_monte_carlo, {}),
        (gt.alphabeta, {"depth": 2}),
        (gt.best_move, {"depth": 1, "evaluate": gt.open_lines}),
        (lambda board: board.moves()[0], {}),
        (gt.player("perfect"), {}),
    ],
)
def test_every_kind_of_player_takes_a_win(how, options):
    assert gt.player(how, **options)(gt.TicTacToe("XX./OO./...")) == 3


def test_four_in_a_row():
    looker = gt.player(gt.best_move, name="Two ahead", depth=2)
    result = gt.match(looker, "random", gt.FourInARow(), games=4, seed=1)
    assert result.names == ("Two ahead", "Random")
    assert result.total.wins >= 3


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: gt.match("random", "random", games=0), "at least 1"),
        (lambda: gt.match("random", "random", gt.TicTacToe("XXX/OO./...")), "already over"),
        (lambda: gt.match("random", "clever"), "not a player"),
        (lambda: gt.match("random", 3), "not a player"),
        (lambda: gt.match(lambda board: 5, "random"), "cannot be played"),
        (lambda: gt.match(["win"], "random", gt.FourInARow()), "for tic-tac-toe"),
        (lambda: gt.player(gt.mcts, depth=3), "no option “depth”.*rounds"),
        (lambda: gt.player("random", rounds=3), "no options"),
    ],
)
def test_bad_input(attempt, cause):
    with pytest.raises(gt.InputError, match=cause):
        attempt()


def test_a_bar_shows_only_to_a_person(monkeypatch, capsys):
    def slow(board):
        time.sleep(0.2)
        return board.moves()

    board = gt.TicTacToe("XOX/XOO/OX.")
    gt.match(slow, slow, board, games=4)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    gt.match(slow, slow, board, games=4)
    assert "Playing" in capsys.readouterr().err
