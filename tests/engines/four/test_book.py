"""The opening book, against published results, our own solver, and itself a move later."""

import json
import random
import sys
from math import inf

import pytest

import gametree as gt
from gametree import FourInARow
from gametree.engines.four import book, make_book
from gametree.engines.four.book import look_up
from gametree.language import using_language


@pytest.fixture(scope="module")
def by_stones():
    levels = [[] for _ in range(9)]
    for position in make_book.openings():
        levels[len(position.history)].append(position)
    return levels


def some(positions, count):
    return random.Random(0).sample(positions, min(count, len(positions)))


def test_the_centre_wins_with_the_last_stone_its_neighbours_draw_and_the_rest_lose():
    report = gt.analyse(FourInARow(), book=True)
    assert (report.move, report.value, report.plies, report.depth) == (4, inf, 41, 42)
    assert [score.value for score in report.scores.values()] == [-inf, -inf, 0, inf, 0, -inf, -inf]
    assert report.from_book and report.nodes == report.seconds == 0
    ends = [look_up(FourInARow(column)).plies for column in range(1, 8)]
    assert ends == [39, 41, None, 40, None, 41, 39]  # lost on move 40 or 42


def test_every_position_has_a_place_that_only_its_mirror_image_shares(by_stones):
    # The published numbers of positions, less the finished games.
    counts = [1, 7, 49, 238, 1120, 4263, 16422, 54859 - 728, 184275 - 1892]
    assert [len(level) for level in by_stones] == counts
    owners = {}
    for stones in book.STORED_STONES:
        for position in by_stones[stones]:
            owner = owners.setdefault(book.place(position.history)[0], position)
            assert owner is position or owner == position.symmetries()[1]


@pytest.mark.parametrize("stones", range(8))
def test_each_report_is_the_minimax_of_the_next(stones, by_stones):
    for position in some(by_stones[stones], 100):
        report, sign = look_up(position), 1 if position.max_to_move else -1
        ends = {}
        for column in position.moves():
            after = look_up(position.play(column))
            ends[column] = (after.value, after.plies) if after else (sign * inf, 0)
        assert {c: s.value for c, s in report.scores.items()} == {c: e[0] for c, e in ends.items()}
        assert (
            report.value == ends[report.move][0] == sign * max(sign * e[0] for e in ends.values())
        )
        if report.value:
            lengths = [plies + 1 for value, plies in ends.values() if value == report.value]
            best = min(lengths) if sign * report.value > 0 else max(lengths)
            assert report.plies == ends[report.move][1] + 1 == best


def test_at_eight_stones_it_agrees_with_our_solver(by_stones):
    soon = [p for p in some(by_stones[8], 500) if (look_up(p).plies or inf) <= 12]
    assert len(soon) > 100
    for position in soon:
        report, truth = look_up(position), gt.solve(position)
        after = gt.solve(position.play(report.move))
        assert report.value == truth.value * inf == after.value * inf
        assert report.plies == truth.plies == after.plies + 1


def test_at_eight_stones_the_other_columns_have_only_a_bound(by_stones):
    for position in [FourInARow("44444412"), *some(by_stones[8], 300)]:
        report = look_up(position)
        assert list(report.scores) == position.moves()
        assert report.scores.pop(report.move).value == report.value
        assert all((s.least, s.most) == (-inf, report.value) for s in report.scores.values())


def test_best_move_follows_the_book_for_nine_moves():
    position = FourInARow()
    for _ in range(9):
        move = look_up(position).move
        assert gt.best_move(position) == gt.best_move(position, seconds=5) == move
        position = position.play(move)
    assert not gt.analyse(position, 2, book=True).from_book
    assert look_up(FourInARow("1212121")) is None


def test_a_report_says_what_is_proved():
    with using_language("en"):
        first, last = (repr(look_up(FourInARow(columns))) for columns in ("", "44444326"))
    assert "proved" in first and "41 moves" in first and "only a best column" not in first
    assert "only a best column" in last


def test_lesson_6s_short_search_throws_away_a_win():
    opening = FourInARow("45")
    report = gt.analyse(opening, book=True)
    assert (gt.best_move(opening, depth=4), report.scores[5].value, report.move) == (5, 0, 2)
    assert [column for column, score in report.scores.items() if score.value == inf] == [1, 2]


def test_the_file_is_small_and_names_its_format():
    data = book.BOOK_FILE.read_bytes()
    assert len(data) <= 100_000
    assert json.loads(data)["format"] == book.BOOK_FORMAT


def test_without_bitbully_the_command_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "bitbully", None)
    with pytest.raises(SystemExit, match="2"):
        make_book.main()
    assert "pip install bitbully" in capsys.readouterr().err
