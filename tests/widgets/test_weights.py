import pytest
from playwright.sync_api import expect

import gametree as gt
from gametree.language import number_text
from gametree.widgets.weights import advice
from tests.browsing import press, show_widget


def signed(number):
    return ("+" if number > 0 else "") + number_text(number)


@pytest.mark.parametrize("columns", ["4453", "44654", "121212"])
@pytest.mark.parametrize("depth", [1, 2, 3])
def test_each_columns_value_is_the_textbooks(columns, depth):
    position, weights = gt.FourInARow(columns), gt.LineWeights.post()
    answer = advice(position, weights, depth)
    values = {c: gt.minimax(position.play(c), depth - 1, weights) for c in position.moves()}
    assert answer["scores"] == {str(c): number_text(value) for c, value in values.items()}
    assert values[answer["move"]] == (max if position.max_to_move else min)(values.values())


def test_other_arguments_are_refused():
    with pytest.raises(gt.InputError, match="four in a row"):
        gt.tune_weights(gt.TicTacToe())
    with pytest.raises(gt.InputError, match="LineWeights"):
        gt.tune_weights(weights=(1, 4, 256))


def test_sliders_and_board_agree_with_python(host):
    widget = host.show("gt.tune_weights()")
    widget.get_by_role("button", name="The post's weights").click()
    widget.get_by_role("slider", name="2 stones").press("ArrowRight")
    widget.get_by_role("spinbutton", name="1 stone").fill("-0.1")
    for column in "654":
        widget.get_by_role("button", name=f"Play column {column}").press("Enter")
    widget.get_by_role("button", name="Undo").click()

    position, weights = gt.FourInARow("445365"), gt.LineWeights(-0.1, 5, 256, 2)
    expect(widget.get_by_role("status")).to_have_text(advice(position, weights, 4)["sentence"])
    expect(widget.locator("tfoot td")).to_have_text(signed(weights(position)))
    parts = widget.locator("tbody td:last-child").all_inner_texts()
    assert sum(float(part.replace("−", "-")) for part in parts) == pytest.approx(weights(position))
    chips = widget.get_by_role("listbox").get_by_role("option").all_inner_texts()
    assert [chip.replace("×", "0") for chip in chips] == [
        signed(line.score) for line in weights.lines(position)
    ]

    widget.get_by_role("listbox").press("End")
    expect(widget.locator(".gt-picked")).to_have_count(1)
    expect(widget).to_contain_text("(4, 6)–(7, 3)")
    assert host.faults() == []


OVERLAPS = """(board) => {
  const boxes = (kind) => [...board.querySelectorAll(kind)].map((e) => e.getBoundingClientRect());
  const [scores, all] = [boxes(".gt-score rect"), boxes(".gt-score rect, .gt-disc, .gt-ring")];
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return scores.filter((score) => all.filter((other) => meet(score, other)).length > 1).length;
}"""


def test_scores_cover_neither_stones_nor_each_other(page):
    position, weights = gt.FourInARow("4412455564"), gt.LineWeights.post()
    widget = show_widget(page, gt.tune_weights(position, weights))
    widget.get_by_role("combobox", name="Draw lines with").select_option("1")
    scored = [line for line in weights.lines(position) if line.score]
    expect(widget.locator(".gt-score")).to_have_count(len(scored))
    assert widget.evaluate(OVERLAPS) == 0


def test_a_win_ends_the_game_even_for_clicks_that_were_on_their_way(page):
    tuner = gt.tune_weights(gt.FourInARow("121212"))
    widget = show_widget(page, tuner)
    widget.get_by_role("button", name="All equal").click()
    expect(widget.get_by_role("status")).to_contain_text("plays column 1")
    assert tuner.weights == gt.LineWeights(1, 1, 1)
    drops = widget.get_by_role("button", name="Play column")
    drops.evaluate_all("([first, second]) => (first.click(), second.click())")
    expect(widget.locator("tfoot td")).to_have_text("∞")
    expect(widget.get_by_role("status")).to_contain_text("has won")
    expect(drops.nth(2)).to_be_disabled()


def test_the_opponent_follows_the_sliders_and_explains_by_the_weights_that_it_used(host):
    start = gt.FourInARow("4234437")
    tuner = host.show(
        f"tuner = gt.tune_weights()\ndisplay(tuner, gt.play(gt.{start!r}, opponent=tuner))"
    )
    board = host.page.locator(".gt-widget:has(.gt-game)")
    presets = {"The post's weights": gt.LineWeights.post(), "All equal": gt.LineWeights(1, 1, 1)}
    reports = [gt.analyse(start.play(2), 4, evaluate=weights) for weights in presets.values()]
    assert reports[0].move != reports[1].move
    for preset, report in zip(presets, reports, strict=True):
        press(tuner, preset)
        press(board, "New game")
        board.locator(".gt-slots button").nth(1).click()
        expect(board.get_by_role("status").first).to_contain_text(f"column {report.move}")
    press(tuner, "The post's weights")
    press(board, "Why that move?")
    assert reports[1].value == 22 - 19
    expect(board).to_contain_text("add up to +22 and those for ○ to −19, which makes 3.")
