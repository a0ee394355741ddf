import itertools
import json
from dataclasses import asdict

import gametree as gt
from gametree import FourInARow
from gametree.engines.four import book, make_book
from gametree.language import using_language

OPENINGS = [FourInARow(c) for n in range(3) for c in itertools.product(range(1, 8), repeat=n)]


def test_the_book_covers_three_moves_and_says_that_it_is_no_proof():
    for position in OPENINGS:
        report = gt.analyse(position, book=True)
        assert report.from_book and report.nodes == 0
        assert report.move == gt.best_move(position)
    assert not gt.analyse(FourInARow("444"), 2, book=True).from_book
    with using_language("en"):
        assert "not a proof" in repr(gt.analyse(FourInARow(), book=True))


def test_it_opens_in_the_centre_which_is_the_only_winning_move():
    assert gt.best_move(FourInARow()) == 4


def test_the_saved_book_was_made_with_todays_settings():
    saved = json.loads(book.BOOK_FILE.read_text(encoding="utf-8"))
    assert saved["format"] == book.BOOK_FORMAT
    assert saved["depth"] == make_book.DEPTH
    assert saved["weights"] == asdict(gt.LineWeights())


def test_a_book_reads_back_as_its_search_and_mirrors_too(monkeypatch):
    shallow = json.loads(make_book.book_text(3))
    monkeypatch.setattr(book, "_book", lambda: shallow)
    for position in OPENINGS:
        report = book.look_up(position)
        truth = {column: gt.alphabeta(position.play(column), 2) for column in position.moves()}
        assert report.value == truth[report.move] == gt.alphabeta(position, 3)
        assert all(s.least <= truth[column] <= s.most for column, s in report.scores.items())
