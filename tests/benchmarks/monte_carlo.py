"""Monte Carlo tree search on the empty four-in-a-row board, beside OpenSpiel's two."""

import math

import numpy
import pyspiel
from benchmarks._timing import cpu_seconds, verdict
from open_spiel.python.algorithms import mcts

import gametree as gt

ROUNDS = 10_000
# OpenSpiel's results run from −1 to 1 and ours from 0 to 1, so this is our √2.
EXPLORATION = 2 * math.sqrt(2)


def run(options):
    game, rng = pyspiel.load_game("connect_four"), numpy.random.RandomState(1)
    in_python = mcts.MCTSBot(
        game, EXPLORATION, ROUNDS, mcts.RandomRolloutEvaluator(1, rng), False, rng
    )
    in_cpp = pyspiel.MCTSBot(
        game, pyspiel.RandomRolloutEvaluator(1, 1), EXPLORATION, ROUNDS, 1000, False, 1, False
    )
    ours, python, cpp = (
        ROUNDS / cpu_seconds(search, repeats=3)
        for search in (
            lambda: gt.mcts(gt.FourInARow(), rounds=ROUNDS, seed=1),
            lambda: in_python.step(game.new_initial_state()),
            lambda: in_cpp.step(game.new_initial_state()),
        )
    )
    print(
        f"Rounds a second: ours {ours:,.0f}, OpenSpiel's Python {python:,.0f}, its C++ {cpp:,.0f}"
    )
    print(f"  {ours / python:.1f} times the Python one; target 4: {verdict(ours >= 4 * python)}")
    print(f"  {ours / cpp:.2f} times the C++ one")
