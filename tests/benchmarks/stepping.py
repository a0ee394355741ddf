"""One step in the browser at 255 nodes, beside drawing the whole picture again."""

import random
import statistics

from benchmarks._timing import verdict

import gametree as gt
from gametree.search.nested_lists import random_tree
from tests.browsing import launch_browser, offline_page, show_widget

# From the start of a frame, through the work, to just after that frame's style, layout and paint.
TIMES = """async (widget, picture) => {
  const holder = widget.appendChild(document.createElement("div"));
  const next = widget.querySelector(".gt-next");
  const work = picture ? () => (holder.innerHTML = picture) : () => next.click();
  const times = [];
  for (let step = 0; step < 200; step++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    work();
    const channel = new MessageChannel();
    await new Promise((done) => ((channel.port1.onmessage = done), channel.port2.postMessage(0)));
    times.push(performance.now() - start);
  }
  return times;
}"""


def run(options):
    tree = gt.NumberTree(random_tree([2] * 7, random.Random(1)))
    stepper = gt.step_through(gt.alphabeta, tree)
    with launch_browser() as browser, offline_page(browser) as page:
        widget = show_widget(page, stepper)
        widget.get_by_label("Show the whole tree").click()
        steps = widget.evaluate(TIMES, None)
        redraws = widget.evaluate(TIMES, stepper.picture().svg)
    median, slow = statistics.median(steps), statistics.quantiles(steps, n=20)[-1]
    ratio = statistics.median(redraws) / median
    print(f"a step: median {median:.1f} ms, 95th percentile {slow:.1f} ms: {verdict(slow <= 16)}")
    print(f"drawing the whole picture again takes {ratio:.1f} times as long")
