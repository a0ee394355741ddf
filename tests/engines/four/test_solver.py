import pytest

import gametree as gt
from gametree import FourInARow
from gametree.engines.four import solver
from gametree.engines.four.follow_up import first_player_limit, second_player_limit
from gametree.engines.four.solver import FourSolver
from gametree.engines.four.table import TranspositionTable
from gametree.engines.solver import Solution, Solver
from gametree.games.four_in_a_row.bits import BOARD, playable_cells, winning_cells
from gametree.search.limits import OutOfBudget


def test_it_agrees_with_minimax_that_prunes_nothing(quiet_positions):
    values = set()
    for start in quiet_positions(60, 30, 41):
        brute = Solver()
        for position in (start, *map(start.play, start.moves())):
            found, truth = gt.solve(position), brute.solve(position)
            assert (found.value, found.plies) == (truth.value, truth.plies), position
            assert found == brute.solve_moves(position).get(found.move, truth)
            values.add(found.value)
    assert values == {-1, 0, 1}


def test_it_agrees_with_the_engine_searching_to_the_end(quiet_positions, monkeypatch):
    monkeypatch.setattr(solver, "MOST_ENTRIES", 100)  # forgetting must not change an answer
    for position in quiet_positions(50, 21, 27):
        found, report = gt.solve(position), gt.analyse(position, 42)
        assert found.value == (report.value > 0) - (report.value < 0), position
        assert found.plies == (report.plies or 42 - len(position.history))
        after = gt.solve(position.play(found.move))
        assert (after.value, after.plies + 1) == (found.value, found.plies)


def test_following_up_never_promises_too_much(quiet_positions):
    proved = set()
    for position in quiet_positions(400, 22, 36):
        sign = 1 if position.max_to_move else -1
        mine, theirs = position.bitboards[::sign]
        playable, wins = playable_cells(mine | theirs), winning_cells(theirs)
        later = BOARD & ~(mine | theirs | playable)
        if position.max_to_move:
            limit = first_player_limit(mine, theirs, wins, playable, later)
        else:
            limit = second_player_limit(mine, wins, playable, later)
        if limit is not None:
            value = sign * gt.analyse(position, 42).value
            assert value < 0 if limit < 0 else value <= 0, position
            proved.add((sign, limit))
    assert proved == {(1, 0), (1, -1), (-1, -1)}


def test_wins_at_once_and_finished_games():
    assert gt.solve(FourInARow("121212")) == Solution(1, 1, 1)
    assert gt.solve(FourInARow("4455")) == Solution(1, 3, 3)
    assert gt.solve(FourInARow("7171717")) == Solution(1, 0, None)


def test_past_its_budget_it_refuses_and_stays_right(quiet_positions):
    with pytest.raises(OutOfBudget, match="1,000"):
        gt.solve(FourInARow("444444171"), nodes=1000)
    for position in quiet_positions(10, 18, 22):
        interrupted, found = FourSolver(0), None
        while found is None:
            interrupted.most_nodes += 200
            try:
                found = interrupted.solve(position)
            except OutOfBudget:
                assert interrupted.nodes == interrupted.most_nodes + 1
        truth = gt.solve(position)
        assert (found.value, found.plies) == (truth.value, truth.plies)


def test_a_full_table_forgets_the_fullest_boards_first():
    table = TranspositionTable(most=20)
    for empty in (5, 10, 30):
        table.levels[empty].update(dict.fromkeys(range(8), 0))
        table.trim()
    assert len(table) == len(table.levels[30]) == 8
