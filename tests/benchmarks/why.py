"""The first answer to "Why that move?", beside the move that it explains."""

import statistics
import tempfile
from functools import partial
from random import Random

from benchmarks._timing import cpu_seconds, verdict

import gametree as gt
from tests.browsing import launch_browser, offline_page, run_gametree

TARGET = 0.5  # seconds
LEVELS = {
    "TicTacToe": ("random", "easy", "medium", "perfect"),
    "FourInARow": ("random", "easy", "medium", "hard", gt.LineWeights.post()),
}
# From the click to the frame in which the reason stands.
WAIT = """async (widget) => {
  const start = performance.now();
  widget.querySelector("[aria-expanded]").click();
  do await new Promise(requestAnimationFrame); while (!widget.querySelector(".gt-reason"));
  return (performance.now() - start) / 1000;
}"""


def turns(game, opponent):
    """For each move of four games: the seconds to explain it and to play it, and the position."""
    rng, level = Random(1), opponent if isinstance(opponent, str) else "guest"
    for second in (False, True) * 2:
        position, path = game(), []
        while not position.is_over():
            place = rng.randrange(len(position.moves()))
            if position.max_to_move == second:
                # New boards, so that neither request gains from what an engine has remembered.
                playing, explaining = (gt.play(game(), opponent) for _ in range(2))
                reply = {}
                played = cpu_seconds(lambda: reply.update(playing.on_reply(path, level)))  # noqa: B023
                place = rng.choice(reply["places"])
                why = partial(explaining.on_why, path, level, place, reply["grounds"])
                yield cpu_seconds(why), played, position
            position, path = position.play(position.moves()[place]), [*path, place]


def run(options):
    slowest = []
    for name, opponents in LEVELS.items():
        for opponent in opponents:
            whys, plays, positions = zip(*turns(getattr(gt, name), opponent), strict=True)
            print(
                f"{name}, {opponent}: {len(whys)} moves; median {statistics.median(whys):.3f} s, "
                f"at most {max(whys):.3f} s; {sum(whys) / sum(plays):.2f} times the moves' own time"
            )
            position = positions[whys.index(max(whys))]
            given = repr(opponent) if isinstance(opponent, str) else f"gt.{opponent!r}"
            slowest.append(f"import gametree as gt\ngt.play(gt.{position!r}, {given}, second=True)")
    with (
        tempfile.TemporaryDirectory() as scratch,
        run_gametree(scratch) as jupyter,
        launch_browser() as browser,
        offline_page(browser) as page,
    ):
        jupyter.write("why.ipynb", *slowest)
        jupyter.open(page, "why.ipynb", run=False)
        waits = []
        for index in range(len(slowest)):
            jupyter.run_cell(page, index)
            widget = page.locator(".jp-CodeCell").nth(index).locator(".gt-widget")
            widget.locator("[aria-expanded][aria-disabled=false]").wait_for()
            waits.append(widget.evaluate(WAIT))
    print(f"in JupyterLab, each level's slowest: {', '.join(f'{wait:.2f}' for wait in waits)} s")
    print(f"the longest wait is {max(waits):.2f} s: {verdict(max(waits) <= TARGET)}")
