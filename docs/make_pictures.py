"""Make the README's pictures from the product itself: `python -m docs.make_pictures`."""

import tempfile
from contextlib import chdir
from pathlib import Path

import pypdfium2
from PIL import ImageOps

import gametree as gt
from tests.browsing import launch_browser, offline_page, show_widget

FOLDER = Path(__file__).resolve().parent / "pictures"


def stepper(page):
    tree = gt.NumberTree("[[[3,5],[6,9]],[[1,2],[0,-1]]]")
    widget = show_widget(page, gt.step_through(gt.alphabeta, tree))
    for _ in range(2):
        widget.get_by_role("button", name="Next cut").click()
    return widget


def diagnosis(page):
    """An answer that backs every value up rightly, but never cuts."""
    exercise = gt.exercise("alpha_beta.prune1")
    widget = show_widget(page, exercise)
    for path, known in gt.trace(gt.minimax, exercise.question.tree.root).known.items():
        if len(path) < 2:
            widget.locator(f"[data-field='value:{''.join(map(str, path))}']").fill(str(known))
    widget.get_by_role("button", name="Check").click()
    return widget


def sheet(scratch):
    gt.set_language("ko")
    gt.make_sheets(1, "alpha_beta", scratch, seed=1)
    pages = pypdfium2.PdfDocument((scratch / "handout" / "sheets.pdf").read_bytes())
    left, right = (pages[number].render(scale=1, grayscale=True).to_pil() for number in (0, 1))
    both = ImageOps.expand(left, (2, 2, right.width + 4, 2), "grey")
    both.paste(right, (left.width + 4, 2))
    both.save(FOLDER / "sheet.png")


def main():
    gt.set_language("en")
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):  # the exercise saves there
        with launch_browser() as browser, offline_page(browser) as page:
            for scene in (stepper, diagnosis):
                scene(page).screenshot(path=FOLDER / f"{scene.__name__}.png")
        sheet(Path(scratch))


if __name__ == "__main__":
    main()
