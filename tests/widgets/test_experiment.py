"""An experiment waits for its button, and then gives what the plain call gives."""

import pytest
from playwright.sync_api import expect

import gametree as gt
from gametree.charts import chart
from gametree.widgets import experiment
from tests.browsing import PATIENCE, export_notebook, open_page, press
from tests.hosts import PageHost

CHARTS = {
    "convergence": (gt.TicTacToe(), 5, 2),
    "depth_time": (gt.FourInARow("4444443333336666"),),
    "first_moves": (gt.TicTacToe("X.O/.../..."),),
    "growth": (gt.TicTacToe(), 3),
    "horizon": (gt.FourInARow(), 3),
    "move_order": (2, 4),
    "speed_ups": (gt.FourInARow(), 3),
    "strength": ([5], 4),
}


def replies(widget):
    heard = [widget.on_advance(afresh=True)]
    while "result" not in heard[-1]:
        heard.append(widget.on_advance(afresh=False))
    return heard


def test_nothing_is_called_until_the_button_is_pressed():
    calls = []
    widget = gt.experiment(calls.append, 7)
    widget.still_html()
    assert not calls
    assert replies(widget) == [{"result": {}, "printed": ""}]
    assert calls == [7]


def test_a_match_in_steps_is_the_plain_match(monkeypatch):
    monkeypatch.setattr(experiment, "SECONDS_A_REQUEST", 0)
    widget = gt.experiment(gt.match, "random", "perfect", games=4, seed=1)
    widget.on_advance(afresh=True)  # a run that was stopped
    *steps, last = replies(widget)
    assert [step["done"] for step in steps] == [0, 0.25, 0.5, 0.75]
    assert last["result"]["html"] == gt.draw(gt.match("random", "perfect", games=4, seed=1)).html()


@pytest.mark.parametrize("name", sorted(set(gt.charts.__all__) - {"pruning_map"}))
def test_with_no_matplotlib_every_chart_gives_its_figures(name, monkeypatch):
    monkeypatch.setattr(chart, "find_spec", lambda _: None)
    monkeypatch.setattr(experiment, "SECONDS_A_REQUEST", 0)
    *steps, last = replies(gt.experiment(getattr(gt.charts, name), *CHARTS[name]))
    shares, table = [step["done"] for step in steps], last["result"]["table"]
    assert [0, *shares, 1] == sorted([0, *shares, 1])
    assert {len(row) for row in table["rows"]} == {len(table["heads"])}
    if name == "growth":
        assert table["rows"][-1] == ["3", "504", "252"]


def test_bad_input_gets_a_sentence():
    with pytest.raises(gt.InputError, match="function's name"):
        gt.experiment(gt.match("random", "random", games=1))
    with pytest.raises(gt.InputError, match="gmes"):
        gt.experiment(gt.match, "random", "random", gmes=3)
    assert "cell of its own" in gt.experiment(gt.play).respond("advance", {"afresh": True})["error"]


def test_a_chart_is_drawn_or_else_tabled(host):
    widget = host.show("gt.experiment(gt.charts.strength, rounds=[5, 10], games=20)")
    expect(widget.locator("img, table")).to_have_count(0)
    press(widget, "Run the experiment")
    expect(widget.get_by_role("status")).to_have_text("Finished.", timeout=PATIENCE)
    plain = gt.charts.strength(rounds=[5, 10], games=20)
    if isinstance(host, PageHost):
        expect(widget).to_contain_text("takes the notebook")
        shares = [text.get_text() for text in plain.figure.axes[0].texts]
        cells = [cell.split()[0] for cell in widget.locator("td").all_inner_texts()]
        assert cells[::2] + cells[1::2] == shares
    else:
        expect(widget.get_by_role("img")).to_have_attribute("alt", plain.description)
    assert not host.faults()


def test_a_long_match_shows_its_progress_and_can_be_stopped(host):
    widget = host.show("gt.experiment(gt.match, gt.mcts, 'random', games=5000)")
    for label in ("Run the experiment", "Run it again"):
        press(widget, label)
        expect(widget.locator("progress[value]")).to_be_visible(timeout=PATIENCE)
        press(widget, "Stop")
        expect(widget.get_by_role("status")).to_have_text("Stopped.")
        expect(widget.locator("progress")).to_be_hidden()


def test_printing_results_and_errors_are_shown(host):
    code = "left = [0, 4]\ndef mine():\n    print('<b>')\n    return 1 / left.pop()\n"
    widget = host.show(f"{code}gt.experiment(mine)")
    press(widget, "Run the experiment")
    expect(widget.locator("pre")).to_have_text(["<b>", "0.25"], timeout=PATIENCE)
    press(widget, "Run it again")
    expect(widget.get_by_role("alert")).to_contain_text("ZeroDivisionError", timeout=PATIENCE)


def test_an_exported_experiment_runs_without_its_cell_being_run(page, tmp_path):
    cell = "import gametree as gt\ngt.experiment(gt.charts.growth, gt.TicTacToe(), depth=3)"
    open_page(page, export_notebook(tmp_path, cell))
    press(page, "Run the experiment")
    expect(page.get_by_role("cell", name="504")).to_be_visible(timeout=PATIENCE)
