"""Searches that do not fit, and the stepper on a projector and on a phone."""

import json
import random

import pytest
from playwright.sync_api import expect

import gametree as gt
from gametree.language import using_language
from gametree.search.nested_lists import random_tree
from gametree.tracing.narration import Narrator
from gametree.widgets.hosts.page import page_data
from gametree.widgets.stepper import TraceViewer
from tests.browsing import press, serious_faults, show_widget
from tests.course.checking import wrong_searches as wrong
from tests.tracing.test_recorder import cached, negamax
from tests.trees import POST, WORKSHEET

FOUR, BOARD = gt.FourInARow("4453"), gt.TicTacToe("X../.O./...")
AVERAGES = wrong.compiled(wrong.WRONG_VALUES["averaging"][1])


def go_to(widget, step):
    widget.get_by_role("slider").fill(str(step + 1))


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(
    ("search", "position", "options"),
    [
        (gt.alphabeta, BOARD, {}),
        (gt.alphabeta_shallow, FOUR, {"depth": 3}),
        (gt.minimax, BOARD, {"depth": 3}),
        (negamax, BOARD, {}),
        (cached, BOARD.play(9), {}),
        (AVERAGES, BOARD.play(9).play(2), {}),
    ],
)
def test_steps_that_share_a_sentence_each_get_their_own_back(search, position, options, language):
    with using_language(language):
        trace = gt.trace(search, position, **options)
        [scene] = TraceViewer([trace]).data["scene"]["searches"]
        narrator, events = Narrator(trace), scene["events"]
        assert len(events["say"]) < len(trace.steps)
        for number, (step, event) in enumerate(
            zip(trace.steps, scene["steps"]["event"], strict=True)
        ):
            above = ["".join(f"{m}→" for m in step.path[:n]) for n in range(len(step.path), -1, -1)]
            names = dict(enumerate(above, 0xE000))
            assert events["say"][event].translate(names) == narrator.sentence(step)
            asked, sent = (
                number and narrator.prediction(trace.steps[number - 1], step),
                events["ask"][event],
            )
            sent = sent and sent | {"prompt": sent["prompt"].translate(names)}
            assert sent == (vars(asked) if asked else None)


def test_a_page_gets_all_of_tic_tac_toe_in_under_2_mb():
    sent = page_data(gt.step_through(gt.alphabeta, gt.TicTacToe()))["data"]
    [search] = sent["scene"]["searches"]
    assert len(search["tree"]["nodes"]["parent"]) == 18_297
    assert len(json.dumps(sent)) < 2_000_000


@pytest.mark.parametrize("search", [gt.alphabeta, gt.minimax])
def test_a_long_search_opens_with_the_very_steps_that_the_whole_begins_with(search):
    def told(data):
        [scene] = data["scene"]["searches"]
        events = list(zip(*scene["events"].values(), strict=True))
        return [events[event][:3] for event in scene["steps"]["event"]], scene["steps"]["node"]

    widget = gt.step_through(search, gt.TicTacToe(".../.X./..."))
    [*start, last], start_nodes = told(widget.data)
    whole, nodes = told(widget.whole_data())
    assert 2000 < len(start) < len(whole) and "on its way" in last[1]
    assert start == whole[: len(start)] and start_nodes[:-1] == nodes[: len(start)]


def test_the_rest_of_a_long_search_comes_without_disturbing_the_student(page):
    stepper = gt.step_through(gt.alphabeta, gt.TicTacToe(), predict=True)
    answer = stepper.respond
    counter, asking = page.locator(".gt-counter"), page.locator(".gt-asking")
    whole_tree = page.locator(".gt-outline")
    meanwhile = []

    def slowly(*request):
        while not asking.inner_text():
            press(page, "Next step")
        meanwhile.extend([counter.inner_text(), asking.inner_text(), whole_tree.is_visible()])
        return answer(*request)

    stepper.respond = slowly
    show_widget(page, stepper)
    expect(counter).to_contain_text("/ 51798", timeout=30_000)
    step, length = meanwhile[0].split(" / ")
    assert 1 < int(step) < int(length) < 5000
    assert [counter.inner_text(), asking.inner_text()] == [f"{step} / 51798", meanwhile[1]]
    assert whole_tree.is_visible() and not meanwhile[2]


def test_a_students_search_that_skips_nothing_is_refused_long_before_the_limit():
    calls = []

    def mine(p):
        calls.append(p)
        return p.score() if p.is_over() else max([mine(p.play(m)) for m in p.moves()])

    with pytest.raises(gt.InputError, match="depth="):
        gt.trace(mine, gt.TicTacToe())
    assert len(calls) < 6_000
    assert len(gt.trace(cached, gt.TicTacToe()).visited) == 16_168  # 1 + the edges of its graph


# Each card that can be seen, by rows: its name, value, count and whether it is wholly in view.
CARDS = """(widget) => [...widget.querySelectorAll(".gt-level-row:not([hidden])")].map((row) =>
  [...row.querySelectorAll(".gt-card:not([hidden])")].map((card) => {
    const [box, all] = [card, card.closest(".gt-path")].map((e) => e.getBoundingClientRect());
    const text = (part) => card.querySelector(part).textContent;
    const fits = box.left >= all.left && box.right <= all.right
      && box.top >= all.top && box.bottom <= all.bottom;
    return [text(".gt-card-name"), text("strong"), text(".gt-card-lower"), fits];
  }))"""


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080), (375, 740)])
def test_the_path_and_its_children_are_in_view_and_true_at_every_step_sampled(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    trace = gt.trace(gt.alphabeta, FOUR, depth=4)
    viewer = TraceViewer([trace])
    viewer.respond = None  # any request would now fail the test
    widget = show_widget(page, viewer)
    press(widget, "More")
    for number in random.Random(1).sample(range(len(trace.steps) - 1), 12):
        go_to(widget, number)
        step, so_far = trace.steps[number], trace.steps[: number + 1]
        expect(widget.get_by_role("status")).to_have_text(Narrator(trace).sentence(step))
        known = {each.path: str(each.known or "") for each in so_far}
        cut = {(*s.path, move) for s in so_far if s.kind == "cut" for move in s.moves}
        _, *rows = widget.evaluate(CARDS)
        assert len(rows) >= len(step.path)
        for depth, row in enumerate(rows):
            assert [name for name, *_ in row] == list(
                map(str, trace.positions[step.path[:depth]].moves())
            )
            for name, value, count, fits in row:
                path = (*step.path[:depth], int(name))
                assert fits and value == ("//" if path in cut else known.get(path, ""))
                below = sum(other[: depth + 1] == path for other in known) - 1
                assert count == (
                    f"+{below}" if below > 0 and path != step.path[: depth + 1] else ""
                )


def test_stepping_over_the_first_moves_gives_nilssons_figures(host):
    widget = host.show("gt.step_through(gt.minimax, gt.TicTacToe(), depth=2)")
    press(widget, "More")
    told = []
    for _ in range(9):
        press(widget, "Step over")
        told.append(widget.get_by_role("status").inner_text())
        press(widget, "Next step")
    values = [str(v).replace("-", "−") for v in (-1, -2, -1, -2, 1, -2, -1, -2, -1)]
    assert told == [f"Position {m} is worth {v}. It returns {v}." for m, v in enumerate(values, 1)]
    assert [value for _, value, *_ in widget.evaluate(CARDS)[1]] == values
    assert host.faults() == []


def test_a_large_number_tree_and_a_search_that_breaks_off(page):
    tree = gt.NumberTree(random_tree([4] * 5, random.Random(1)))
    widget = show_widget(page, gt.step_through(gt.alphabeta, tree))
    press(widget, "Last step")
    expect(widget.locator(".gt-card.is-best strong")).to_have_text([str(gt.minimax(tree))] * 6)
    assert serious_faults(page) == []
    breaks = wrong.compiled(wrong.changed(wrong.LISTED, "p.score()", "1 / p.score()"))
    widget = show_widget(page, gt.step_through(breaks, gt.TicTacToe()))
    press(widget, "Last step")
    expect(widget.get_by_role("status")).to_contain_text("ZeroDivisionError")
    expect(widget.locator(".gt-card.is-current")).to_be_visible()


PLACES = """(widget) => {
  const [next, places] = [widget.querySelector(".gt-next"), new Set()];
  for (let step = 0; step < 400; step++) {
    const { x, y } = next.getBoundingClientRect();
    places.add(`${x} ${y + scrollY}`);
    next.click();
  }
  return [...places];
}"""


@pytest.mark.parametrize("language", ["en", "ko"])
def test_on_a_phone_the_controls_stay_where_they_are(page, language):
    page.set_viewport_size({"width": 360, "height": 740})
    with using_language(language):
        steppers = [
            gt.step_through(gt.alphabeta, gt.NumberTree(WORKSHEET)),
            gt.step_through([gt.minimax, gt.alphabeta], gt.NumberTree(POST)),
            gt.step_through(gt.alphabeta, FOUR, depth=3),
            gt.step_through(gt.mcts, BOARD, rounds=60),
        ]
    for stepper in steppers:
        widget = show_widget(page, stepper)
        page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        assert len(widget.evaluate(PLACES)) == 1


def test_a_clicker_steps_with_no_click_first_and_passes_predict(page):
    widget = show_widget(page, gt.step_through(gt.alphabeta, gt.NumberTree(POST), predict=True))
    for _ in range(4):
        page.keyboard.press("PageDown")
    expect(widget.locator(".gt-asking")).to_contain_text("What will its α be")
    page.keyboard.press("PageDown")
    expect(widget.locator(".gt-asking")).to_have_text("The answer: 3")
    expect(widget.locator(".gt-counter")).to_contain_text("5 /")


def test_in_full_screen_the_words_grow_and_the_side_panel_can_be_hidden(page):
    page.set_viewport_size({"width": 1920, "height": 1080})
    widget = show_widget(page, gt.step_through(gt.alphabeta, gt.NumberTree(POST), tools="words"))
    press(widget, "Full screen")
    page.wait_for_function("document.fullscreenElement !== null")
    size = "(element) => parseFloat(getComputedStyle(element).fontSize)"
    assert widget.get_by_role("status").evaluate(size) > 30
    assert widget.locator(".gt-rule li").first.evaluate(size) > 25
    expect(widget.get_by_role("button", name="Next step")).to_be_in_viewport(ratio=1)
    press(widget, "More")
    press(widget, "In words")
    expect(widget.locator(".gt-side")).to_be_hidden()
