"""Whatever "Why that move?" claims is held to brute force, at every level."""

import json
import re
from functools import cache
from math import inf
from random import Random

import pytest

import gametree as gt
from gametree.games.board import move_name
from gametree.search.evaluation import usual_estimate, with_results
from gametree.widgets.board.replies import unpacked
from gametree.widgets.board.search import search_trace
from tests.test_own_game import Coins, Five
from tests.worded_nim import Nim

WEIGHTS = gt.LineWeights(-0.5, 3, 40, 2)


def last_move(position):
    return position.moves()[-1]


def ask(board, request, **payload):
    answer = json.loads(json.dumps(board.respond(request, payload), allow_nan=False))
    assert "error" not in answer, answer
    return answer["reply"]


def explained(position, opponent, pick=min):
    """The move that is played, its explanation, and the request for that."""
    level = opponent if isinstance(opponent, str) else "guest"
    reply = ask(gt.play(position, opponent), "reply", path=[], level=level)
    place = pick(reply["places"])
    request = {"path": [], "level": level, "place": place, "grounds": reply["grounds"]}
    restarted = gt.play(position, opponent)
    return position.moves()[place], ask(restarted, "why", **request), request


def random_position(start, length, rng):
    """Nobody takes a win on the way, so that threats pile up."""
    position = start
    for _ in range(length):
        open_ended = [p for p in map(position.play, position.moves()) if not p.is_over()]
        position = rng.choice(open_ended or [position])
    return position


@cache
def forces_win(position, for_max, plies):
    if position.is_over():
        return position.score() > 0 if for_max else position.score() < 0
    wins = (forces_win(position.play(move), for_max, plies - 1) for move in position.moves())
    return plies > 0 and (any if position.max_to_move == for_max else all)(wins)


@cache
def final(position):
    if position.is_over():
        return position.score()
    return (max if position.max_to_move else min)(final(position.play(m)) for m in position.moves())


def number(text):
    return float(text.lstrip("≤≥").replace("−", "-"))


def check_value(position, move, shown, depth, evaluate):
    after, is_max, text = position.play(move), position.max_to_move, shown["text"]
    kind, sign = shown["kind"], 1 if is_max else -1
    if kind in ("win", "loss"):
        winner, plies = is_max == (kind == "win"), re.search(r"\d+", text)
        assert forces_win(after, winner, int(plies[0]) - 1 if plies else (depth or 11) - 1)
        assert not plies or plies[0] == "1" or not forces_win(after, winner, int(plies[0]) - 2)
    elif kind == "draw":
        assert sign * final(after) <= 0 if "at best" in text else final(after) == 0
    elif kind == "points":
        assert number(text) == final(after)
    elif kind in ("guess", "bound"):
        judge = with_results(evaluate, position)
        true = gt.alphabeta.__wrapped__(after, depth=depth - 1, evaluate=judge)
        holds = {"≤": true <= number(text), "≥": true >= number(text)}
        assert holds.get(text[0], true == pytest.approx(number(text)))


def check_reason(position, move, reason, values):
    is_max, after = position.max_to_move, position.play(move)
    others = [position.play(other) for other in position.moves() if other != move]
    if re.search("and wins|wins at once", reason):
        assert forces_win(after, is_max, 0)
    if "block" in reason:
        assert all(forces_win(other.play(move), not is_max, 0) for other in others)
    if found := re.search(r"force a win within (\d+)", reason):
        assert forces_win(after, is_max, int(found[1]) - 1)
    if found := re.search(r"holds out longer: (\d+)", reason):
        assert all(forces_win(p, not is_max, int(found[1]) - 1) for p in [after, *others])
        assert not forces_win(after, not is_max, int(found[1]) - 2)
    if "keeps a draw" in reason:
        assert final(after) == final(position) == 0
    if found := re.search(r"(largest|smallest) .*: (−?[\d.]+)\.", reason):
        numbers = [number(v["text"]) for v in values if v["kind"] in ("guess", "bound", "points")]
        assert (found[1] == "largest") == is_max
        assert number(found[2]) == (max if is_max else min)(numbers)


LEVELS = ["random", "easy", "medium", last_move]
CASES = [
    (gt.TicTacToe(), range(9), [*LEVELS, "perfect", gt.player(gt.best_move, depth=3)], 25),
    (gt.FourInARow(), range(22), [*LEVELS, WEIGHTS], 16),
    (gt.FourInARow(), range(32, 40), ["medium", "hard"], 25),
    (Five(), range(8, 20), LEVELS, 3),
    (Nim(8), range(6), [*LEVELS, "perfect"], 6),
    (Coins((2, 7, 3, 1, 9, 4)), range(5), [*LEVELS, "perfect"], 6),
]


@pytest.mark.parametrize(("start", "lengths", "opponents", "count"), CASES)
def test_it_explains_the_move_played_and_says_only_what_is_so(start, lengths, opponents, count):
    rng = Random(1)
    for turn in range(count):
        position = random_position(start, rng.choice(lengths), rng)
        for opponent in opponents:
            move, why, request = explained(position, opponent, rng.choice)
            name, grounds = move_name(position, move), request["grounds"]
            evaluate = WEIGHTS if opponent is WEIGHTS else usual_estimate
            stated = re.search(r"(\d+) moves? ahead", why["key"])
            depth = int(stated[1]) if stated else None
            assert name in why["reason"]
            assert [value["name"] for value in why["values"] if value["isPlayed"]] == [name]
            check_reason(position, move, why["reason"], why["values"])
            for each, value in zip(position.moves(), why["values"], strict=True):
                check_value(position, each, value, depth, evaluate)
            assert grounds or why["noSearch"]
            if not why["noSearch"] and turn % 3 == 0:
                choice = unpacked(position, request["place"], grounds)
                trace = search_trace(position, choice, evaluate)
                assert trace.move == move and trace.is_sound
                value = choice.outcomes[move].value
                assert trace.value == pytest.approx(value) or trace.value * value == inf


@pytest.mark.parametrize("columns", ["45", "44444123", "434232443321", "4444466122236625"])
def test_the_hard_level_plays_best_move_and_its_results_are_the_solvers(columns):
    position = gt.FourInARow(columns)
    move, why, _ = explained(position, "hard")
    assert move == gt.best_move(position)
    for column, shown in zip(position.moves(), why["values"], strict=True):
        if len(columns) > 8 and (plies := re.search(r"in (\d+)", shown["text"])):
            end = gt.solve(position.play(column))
            assert end.plies + 1 == int(plies[1])
            assert (shown["kind"] == "win") == ((end.value > 0) == position.max_to_move)


def test_a_win_is_explained_as_the_move_that_made_it():
    board, path = gt.play(gt.FourInARow(), "medium"), [0, 1, 0, 1, 0, 0, 6, 1, 6]
    reply = ask(board, "reply", path=path, level="medium")
    request = {"path": path, "level": "medium", "place": 1, "grounds": reply["grounds"]}
    assert reply["places"] == [1]
    assert "column 2 because it makes 4 in a row" in ask(board, "why", **request)["reason"]
    assert "The best move is 2" in json.dumps(ask(board, "search", **request))


@pytest.mark.parametrize(
    ("position", "level", "reason"),
    [
        (gt.FourInARow("12121"), "easy", "○ played column 1 to block"),
        (gt.FourInARow("4455"), "medium", "● can force a win within 3 moves"),
        (gt.FourInARow(), "hard", "opening book"),
        (gt.TicTacToe(), "perfect", "keeps a draw"),
        (gt.TicTacToe(), "random", "at random"),
    ],
)
def test_the_plainest_reason_is_given(position, level, reason):
    assert reason in explained(position, level)[1]["reason"]


@pytest.mark.parametrize("columns", ["4", "4453", "42344372"])
def test_weights_name_the_lines_that_they_favour_where_the_expected_line_ends(columns):
    position = gt.FourInARow(columns)
    move, why, _ = explained(position, WEIGHTS)
    assert move == gt.best_move(position, 4, evaluate=WEIGHTS) == gt.player(WEIGHTS)(position)
    end = gt.FourInARow(columns + "".join(str(mark["cell"][1] + 1) for mark in why["marks"]))
    assert WEIGHTS(end) == number(why["values"][move - 1]["text"])
    scores = {f"{cells[0]}–{cells[-1]}": score for cells, score in WEIGHTS.lines(end)}
    named = re.findall(r"(\(.{4}\)–\(.{4}\)): ([+−][\d.]*\d)", why["favoured"])
    best = sorted(scores.values(), reverse=position.max_to_move)[:3]
    assert [scores[line] for line, _ in named] == [number(score) for _, score in named] == best
