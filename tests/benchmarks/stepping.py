"""One step in the browser, in a small tree and in large ones, beside drawing a picture again."""

import random
import statistics

from benchmarks._timing import verdict

import gametree as gt
from gametree.search.nested_lists import random_tree
from tests.browsing import launch_browser, offline_page, press, show_widget

# From the start of a frame, through the work, to just after that frame's style, layout and paint.
TIMES = """async (widget, [picture, count]) => {
  const holder = widget.appendChild(document.createElement("div"));
  const next = widget.querySelector(".gt-next");
  const work = picture ? () => (holder.innerHTML = picture) : () => next.click();
  const times = [];
  for (let step = 0; step < count; step++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    work();
    const channel = new MessageChannel();
    await new Promise((done) => ((channel.port1.onmessage = done), channel.port2.postMessage(0)));
    times.push(performance.now() - start);
  }
  return times;
}"""


def summary(times):
    slow = statistics.quantiles(times, n=20)[-1]
    median = statistics.median(times)
    return f"median {median:.1f} ms, 95th percentile {slow:.1f} ms ({verdict(slow <= 16)})"


def run(options):
    traces = [
        gt.trace(gt.alphabeta, gt.NumberTree(random_tree([2] * 5, random.Random(1)))),
        gt.trace(gt.minimax, gt.NumberTree(random_tree([10] * 4, random.Random(1)))),
        gt.trace(gt.alphabeta, gt.FourInARow("4453"), depth=6),
        gt.trace(gt.alphabeta, gt.TicTacToe()),
    ]
    with launch_browser() as browser, offline_page(browser) as page:
        rounds = show_widget(page, gt.step_through(gt.mcts, gt.TicTacToe()))
        press(rounds, "More")
        rounds.get_by_role("slider").fill("4000")
        print(f"Monte Carlo, 1,000 rounds: {summary(rounds.evaluate(TIMES, [None, 200]))}")
        for trace in traces:
            widget = show_widget(page, gt.step_through(trace))
            press(widget, "More")
            widget.get_by_role("slider").fill(
                str(len(trace.steps) // 2 * (len(trace.steps) > 999) + 1)
            )
            steps = widget.evaluate(TIMES, [None, min(200, len(trace.steps) - 1)])
            redraws = widget.evaluate(TIMES, [gt.draw(trace).svg, 20])
            ratio = statistics.median(redraws) / statistics.median(steps)
            print(
                f"{len(trace.visited):,} nodes: {summary(steps)}; "
                f"its still picture takes {ratio:.1f} times as long"
            )
