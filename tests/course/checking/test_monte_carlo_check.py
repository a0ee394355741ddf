"""gt.check(mine, like=gt.mcts) passes sound searches, and tells three faults apart."""

import random

import pytest

import gametree as gt
from tests.course.checking.wrong_searches import changed, compiled

UCT = """
import math, random

class Node:
    def __init__(self, position):
        self.position, self.children, self.wins, self.visits = position, {}, 0, 0

def playout(position):
    while not position.is_over():
        position = position.play(random.choice(position.moves()))
    return position.score()

def visit(node):
    here = node.position
    if here.is_over():
        result = here.score()
    elif node.visits == 0:
        result = playout(here)
    else:
        def ucb(move):
            child = node.children.setdefault(move, Node(here.play(move)))
            if not child.visits:
                return math.inf
            share = child.wins / child.visits
            mine = share if here.max_to_move else 1 - share
            return mine + 1.4 * math.sqrt(math.log(node.visits) / child.visits)
        result = visit(node.children[max(here.moves(), key=ucb)])
    node.visits += 1
    node.wins += (result + 1) / 2
    return result

def mine(position, rounds):
    root = Node(position)
    for _ in range(rounds):
        visit(root)
    return max(root.children, key=lambda move: root.children[move].visits)
"""
FLAT = """
import random

def mine(position):
    def total(move):
        ends = [position.play(move)] * 50
        while not all(end.is_over() for end in ends):
            ends = [end if end.is_over() else end.play(random.choice(end.moves())) for end in ends]
        return sum(end.score() for end in ends)
    return (max if position.max_to_move else min)(position.moves(), key=total)
"""


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ("1.4", "1.4", None),
        ("1.4", "0.7", None),
        ("position, rounds", "position, n=100, *, rounds=5", None),
        ("if here.max_to_move", "if not here.max_to_move", "wrong_side"),
        ("share if here.max_to_move else 1 - share", "share", "wrong_side"),
        ("1.4", "0", "no_exploration"),
        ("result = here.score()", "result = 0", "misses_win"),
        ("return max(root.children,", "return min(root.children,", "wrong_side"),
        ("return max(root.children,", "return 9 + max(root.children,", "wrong_move"),
        ("visit(root)", "visit(rot)", "raises"),
        ("visit(root)", "...", "not_attempted"),
    ],
)
def test_a_tree_search(old, new, mistake):
    verdict = gt.check(compiled(changed(UCT, old, new)), like=gt.mcts)
    assert verdict.mistake == mistake, verdict
    assert "random replies" not in str(verdict) and verdict._view.still_html()


def test_every_node_counting_for_the_root_player_is_the_wrong_side():
    source = changed(
        UCT, "if here.max_to_move", "if SIDE", "    root =", "    global SIDE\n    root ="
    )
    source = changed(source, "    for _ in", "    SIDE = position.max_to_move\n    for _ in")
    assert gt.check(compiled(source), like=gt.mcts).mistake == "wrong_side"


def test_flat_playouts_pass_and_are_told_what_they_miss():
    verdict = gt.check(compiled(FLAT), like=gt.mcts)
    assert verdict.ok and "best only against random replies" in str(verdict)


def test_ours_passes_and_the_students_own_chance_is_left_as_it_was():
    before = random.getstate()
    assert gt.check(gt.mcts, like=gt.mcts).ok
    assert random.getstate() == before
