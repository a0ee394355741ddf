import re

import pytest
from playwright.sync_api import expect

import gametree as gt
from gametree.engines.engine import Engine
from gametree.widgets.board.replies import varied_choice
from tests.browsing import offline_page, press, serious_faults, show_widget
from tests.worded_nim import Nim


def slot(board, number):
    return board.locator(".gt-slots button").nth(number - 1)


def status(board):
    return board.get_by_role("status").first


def test_a_whole_game_between_friends_and_the_move_that_lost_it(host):
    board = host.show('gt.play(opponent="friend")')
    slot(board, 5).click()
    expect(status(board)).to_have_text("X played square 5. O is to move.")
    slot(board, 5).click(force=True)  # taken: nothing changes, and O keeps the turn
    for square in (2, 1, 9, 7, 4, 3):
        slot(board, square).click()
    expect(status(board)).to_have_text(
        "X has won. O lost the game with square 2 (dashed): "
        "square 1, 3, 7 or 9 would have kept a draw."
    )
    expect(slot(board, 5)).to_have_accessible_name("square 5, X")
    expect(slot(board, 8)).to_be_disabled()
    assert host.faults() == []
    press(board, "Go back to that move")
    expect(slot(board, 1)).to_have_accessible_name("square 1, Draw")
    expect(slot(board, 2)).to_have_accessible_name("square 2, Loss, in 6")


def test_the_perfect_level_wins_by_keyboard(host):
    board = host.show("gt.play(gt.TicTacToe('.../.X./...'), 'perfect', values=True)", dark=True)
    slot(board, 1).focus()
    host.page.keyboard.press("ArrowRight")
    expect(slot(board, 2)).to_be_focused()
    host.page.keyboard.press("Enter")
    for turn in range(2):
        expect(status(board)).to_contain_text(re.compile("X played.*Your turn"))
        free = board.get_by_role("button", name="Loss").first
        host.page.keyboard.press(re.search(r"\d", free.get_attribute("aria-label"))[0])
        expect(board.get_by_role("button", name=re.compile(r"\d, X"))).to_have_count(3 + turn)
        expect(status(board)).not_to_contain_text("thinking")
        if "won" in status(board).inner_text():
            break
    expect(status(board)).to_contain_text("X has won. O lost the game with square 2")
    assert host.faults() == []


def test_the_computer_begins_explains_itself_and_undo_takes_back_both_moves(host):
    board = host.show("gt.play(second=True)")
    expect(status(board)).to_have_text("X played square 5. O is to move. Your turn.")
    expect(board.get_by_role("button", name="Undo")).to_be_disabled()
    press(board, "Why that move?")
    expect(board.locator(".gt-reason")).to_contain_text("square 5 because, 2 moves ahead")
    expect(board.locator(".gt-why [aria-current]")).to_contain_text("square 5")
    expect(board.locator(".gt-expected")).to_have_text(["1", "O2"])
    assert host.faults() == []
    press(board, "Step through the search")
    press(board, "Last step")
    expect(board.locator(".gt-why-search").get_by_role("status")).to_contain_text("best move is 5")
    slot(board, 1).click()
    expect(board.get_by_role("button", name=re.compile(r"square \d, X"))).to_have_count(2)
    expect(board.locator(".gt-why > *, .gt-why-search > *, .gt-expected")).to_have_count(0)
    press(board, "Undo")
    expect(board.get_by_role("button", name=re.compile(r"square \d, [XO]"))).to_have_count(1)


def test_a_game_against_weights_is_explained_and_no_control_moves(page):
    board = show_widget(page, gt.play(gt.FourInARow(), gt.LineWeights(three=50)), width=360)
    controls = board.locator("button, select, input")
    places = "all => all.map((each) => [each.offsetLeft, each.offsetTop])"
    before = controls.evaluate_all(places)
    slot(board, 4).click()
    press(board, "Why that move?")
    expect(board.locator(".gt-why")).to_contain_text("Best for ○, and drawn on the board")
    expect(board.locator(".gt-favoured")).to_have_count(3)
    assert controls.evaluate_all(places)[: len(before)] == before
    assert board.evaluate("board => board.scrollWidth <= board.clientWidth")


def test_a_search_that_cannot_be_shown_says_why(page):
    board = show_widget(page, gt.play(opponent="perfect", second=True))
    press(board, "Why that move?")
    played = re.search(r"square \d", status(board).inner_text())[0]
    expect(board.locator(".gt-reason")).to_contain_text(f"X played {played} because")
    expect(board.get_by_role("button", name="Step through the search")).to_be_disabled()
    expect(board.locator(".gt-why")).to_contain_text("too large to step through")


def test_a_new_game_drops_the_move_that_the_computer_was_thinking_of(page):
    board = show_widget(page, gt.play())
    slot(board, 1).click()
    expect(status(board)).to_contain_text("thinking")
    press(board, "New game")
    page.wait_for_timeout(600)  # longer than the computer's pause: nothing must happen
    expect(status(board)).to_have_text("X is to move. Your turn.")


def test_four_in_a_row_by_touch(browser):
    with offline_page(browser, has_touch=True) as page:
        board = show_widget(page, gt.play(gt.FourInARow("111111727"), "easy"), width=700)
        assert "Perfect" not in board.get_by_role("combobox", name="Opponent").inner_text()
        slot(board, 1).tap(force=True)  # full
        slot(board, 7).tap()
        expect(status(board)).to_contain_text("Your turn")
        expect(slot(board, 7)).to_have_accessible_name(re.compile("column 7, ●●○"))
        assert serious_faults(page) == []
        board = show_widget(page, gt.play(gt.FourInARow("12121"), "medium"))
        slot(board, 7).tap()
        expect(status(board)).to_contain_text("● has won")
        expect(status(board)).to_contain_text(re.compile(r"column 7 \(dashed\).*column 1"))


def test_a_game_of_ones_own(page):
    board = show_widget(page, gt.play(Nim(4), "perfect", values=True))
    press(board, "two, Loss, in 2")
    expect(status(board)).to_contain_text("move <one> would have won")


def test_a_guests_failure_is_shown_and_the_game_goes_on(host):
    board = host.show("gt.play(opponent=lambda position: 1)")
    slot(board, 1).click()
    expect(board.get_by_role("alert")).to_contain_text("cannot be played")
    board.get_by_role("combobox", name="Opponent").select_option("medium")
    expect(slot(board, 5)).to_have_accessible_name("square 5, O")


def test_in_jupyter_keys_stay_inside_and_work_outlives_run_all(page, jupyter):
    jupyter.write(
        "board.ipynb",
        "import gametree as gt\ngt.set_language('en')\ngt.play(gt.TicTacToe('X.X/O../O..'))",
        "gt.build_strategy()",
        "gt.tune_weights()",
        "gt.step_through(gt.mcts, gt.TicTacToe(), rounds=20)",
    )
    jupyter.open(page, "board.ipynb")
    board, stepper = page.locator(".gt-widget").first, page.locator(".gt-widget").last
    slot(board, 5).focus()
    page.keyboard.press("2")  # Jupyter would make the cell a heading
    expect(status(board)).to_contain_text("X has won")
    press(stepper, "+1 round")
    expect(status(stepper)).to_contain_text("Backpropagation")

    builder, tuner = (page.locator(".gt-widget").nth(place) for place in (1, 2))
    press(builder, "Add: Block")
    tuner.get_by_role("spinbutton", name="2 stones").fill("7")
    expect(tuner).not_to_contain_class("gt-stale")
    jupyter.run_all(page)
    expect(status(stepper)).not_to_contain_text("Backpropagation")
    expect(builder.locator("ol li")).to_have_text(["1. Block"])
    expect(tuner).to_contain_text("two=7")


def test_easy_and_medium_can_be_beaten():
    easy, medium = (
        gt.try_strategy(lambda b, d=d: varied_choice(Engine(), b, d).moves) for d in (1, 2)
    )
    assert easy.as_second.losses > medium.as_second.losses > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((gt.TicTacToe("XXX/OO./..."),), "already over"),
        ((gt.NumberTree("[1,2]"),), "path_game"),
        ((gt.FourInARow(), "perfect"), "one of friend, random, easy, medium, hard"),
        ((None, 3), "not a player"),
        ((None, gt.LineWeights()), "for four in a row"),
        (("perfect",), "not a position"),
    ],
)
def test_bad_input(arguments, cause):
    with pytest.raises(gt.InputError, match=cause):
        gt.play(*arguments)
