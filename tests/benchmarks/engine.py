"""The four-in-a-row engine beside easyAI's Negamax."""

from benchmarks._timing import cpu_seconds, verdict
from easyAI import AI_Player, Negamax
from easyAI.games import ConnectFour

import gametree as gt

OPENING = "4453"


def easyai_search(depth):
    search = Negamax(depth)
    game = ConnectFour([AI_Player(search), AI_Player(search)])
    for column in OPENING:
        game.play_move(int(column) - 1)
    return lambda: search(game)


def run(options):
    position = gt.FourInARow(OPENING)
    ours = cpu_seconds(lambda: gt.analyse(position, depth=9))  # the first run, with cold caches
    theirs = cpu_seconds(easyai_search(6), repeats=3)
    print(f"From {OPENING}: ours to depth 9 {ours:.3f} s, easyAI to depth 6 {theirs:.3f} s")
    print(f"  {theirs / ours:.0f} times quicker; target 8: {verdict(theirs >= 8 * ours)}")
    print("  (easyAI scores only wins; ours also scores the 69 lines)")

    print("Depth 9, with the speed-ups switched on one at a time:")
    switches = dict.fromkeys(("centre_first", "table", "deepening", "threats"), False)
    for name in ("none", *switches):
        if name in switches:
            switches[name] = True
        reports = []
        seconds = cpu_seconds(lambda to=reports: to.append(gt.analyse(position, 9, **switches)))
        print(f"  {name:<13}{reports[0].nodes:>10,} nodes {seconds:7.3f} s")
