"""A lesson's page from a file, beside a bare Pyodide, and beside the same page with no Python.

The bare Pyodide is the one that npm gives: run `npm ci --prefix .runtime` first.
"""

import re
import statistics
import tempfile
from pathlib import Path

from benchmarks._timing import verdict

import gametree as gt
from gametree.language import using_language
from tests.browsing import launch_browser, offline_page, served

PYODIDE = Path(__file__).parents[2] / ".runtime" / "node_modules" / "pyodide"
RUNS = 5
# Each time is in milliseconds since the page was asked for.
WATCH = """{
  const times = (window.times = {});
  new MutationObserver(() => {
    if (document.body?.dataset.ready) times.widgets ??= performance.now();
    if (document.querySelector(".gt-python[data-state=ready]")) times.python ??= performance.now();
  }).observe(document, { attributes: true, subtree: true });
}"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
BARE = """async () => {
  const script = `const { loadPyodide } = await import("${location.origin}/pyodide.mjs");
    await loadPyodide();
    postMessage(0);`;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const began = performance.now();
  const worker = new Worker(address, { type: "module" });
  await new Promise((done) => (worker.onmessage = done));
  return performance.now() - began;
}"""
TYPED_TREE = """async () => {
  const [box, panes] = [".gt-editor textarea", ".gt-panes"].map((s) => document.querySelector(s));
  box.value = "[[[5,6],[7,4,5]],[[3],[6,6,9]],[[7],[5,9,8]]]";
  const began = performance.now();
  box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  await new Promise((done) => new MutationObserver(done).observe(panes, { childList: true }));
  return performance.now() - began;
}"""
# The longest that the page's own thread is kept from a timer, while the last cell traces a game.
LONGEST_PAUSE = """async () => {
  const cell = [...document.querySelectorAll("[data-cell]")].at(-1);
  cell.querySelector(".gt-main").click();
  let longest = 0;
  while (cell.querySelector("[aria-busy=true]")) {
    const began = performance.now();
    await new Promise((done) => setTimeout(done, 10));
    longest = Math.max(longest, performance.now() - began - 10);
  }
  return longest;
}"""


def measure(browser, folder, address):
    times = {}
    for name in ("without", "with"):
        with offline_page(browser) as page:
            page.add_init_script(WATCH)
            page.goto((folder / f"{name}.html").as_uri())
            page.wait_for_function(
                f"times.{'python' if name == 'with' else 'widgets'}", polling=200
            )
            found = page.evaluate("times") | {"paint": page.evaluate(FIRST_PAINT)}
            if name == "with":
                found |= {"tree": page.evaluate(TYPED_TREE), "pause": page.evaluate(LONGEST_PAUSE)}
            times |= {f"{key} {name}": time for key, time in found.items()}
    with offline_page(browser) as page:
        page.goto(f"{address}/package.json")
        return times | {"bare": page.evaluate(BARE)}


def run(options):
    if not PYODIDE.is_dir():
        return print(__doc__)
    with tempfile.TemporaryDirectory() as scratch, using_language("en"):
        folder = Path(scratch)
        page = gt.export("alpha_beta", folder / "with.html").files[0].read_text(encoding="utf-8")
        without = re.sub(r'(?s)<script type="text/plain">.*</script>', "", page)
        (folder / "without.html").write_text(without, encoding="utf-8")
        with launch_browser() as browser, served(PYODIDE) as address:
            runs = [measure(browser, folder, address) for _ in range(RUNS)]
    ms = {key: statistics.median(times[key] for times in runs) for key in runs[0]}
    for key, name in (("paint", "first paint"), ("widgets", "widgets step")):
        print(f"{name}: {ms[f'{key} with']:.0f} ms; with no Python {ms[f'{key} without']:.0f} ms")
    ratio = ms["python with"] / ms["bare"]
    print(
        f"Python is ready: {ms['python with']:.0f} ms, {ratio:.2f} times a bare Pyodide's", end=""
    )
    print(f" {ms['bare']:.0f} ms: {verdict(ratio <= 1.5)}")
    print(f"the first typed tree: {ms['tree with']:.0f} ms: {verdict(ms['tree with'] <= 300)}")
    print(f"the page's longest pause while Python works: {ms['pause with']:.0f} ms")
