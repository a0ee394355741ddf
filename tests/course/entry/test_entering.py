"""Which entry counts, and who it belongs to."""

import json

import pytest
from playwright.sync_api import expect

import gametree as gt
from tests.browsing import download, press, show_widget, sign_in

LESSON = """def centre(position):
    return position.cell(4, 1) == "X"
tuner = gt.tune_weights()
display(gt.answer_sheet("four_in_a_row"), tuner, gt.enter(tuner), gt.enter(centre))"""


def downloaded(entry, name):
    """The evaluation in the file that an entry's button gives."""
    with entry.page.expect_download() as started:
        press(entry, f"Download {name}")
    assert started.value.suggested_filename == name
    names = {}
    exec(started.value.path().read_text(encoding="utf-8"), names)
    return names["evaluate"]


def test_only_a_students_own_press_changes_their_entry(host):
    sheet = host.show(LESSON)
    sliders, function = (host.page.locator(".gt-entry").nth(number) for number in (0, 1))
    two = host.page.get_by_role("spinbutton", name="2 stones")
    expect(sliders.get_by_role("status")).to_contain_text("sign in first")
    press(sliders, "Sign in to enter")
    sign_in(host.page.get_by_role("dialog"), "01", "Ann/..")
    press(host.page.get_by_role("dialog"), "Close")
    expect(sliders.get_by_role("status")).to_contain_text("no entry yet")
    two.fill("7")
    press(sliders, "Make this my entry")
    expect(sliders.get_by_role("status")).to_contain_text("is what the sliders show")
    two.fill("8")
    expect(sliders.get_by_role("status")).to_contain_text("The sliders differ")
    assert downloaded(sliders, "01 Ann.py") == gt.LineWeights(two=7)
    assert host.faults() == []

    press(sheet, "I am someone else")
    sign_in(sheet, "02", "Ben")
    expect(sliders).to_contain_text("None yet")
    press(function, "Make this my entry")
    expect(sliders).to_contain_text("centre(position)")
    assert downloaded(sliders, "02 Ben.py")(gt.FourInARow("4")) is True

    press(sheet, "I am someone else")
    press(sheet, "01 Ann/..")
    designs = json.loads(download(sheet).path().read_bytes())["designs"]
    [entry] = [each for each in designs if each["design"] == "entry"]
    assert entry["shown"] == "gt.LineWeights(one=1, two=7, three=10, bottom=1)"
    assert entry["value"].endswith(f"evaluate = {entry['shown']}\n")
    expect(sliders.locator(".gt-saved")).to_have_text("Saved")


def test_with_no_answer_sheet_it_says_so(page):
    widget = show_widget(page, gt.enter(gt.LineWeights()))
    expect(widget.get_by_role("status")).to_contain_text("gt.answer_sheet")
    expect(widget.get_by_role("button", name="Sign in")).to_be_disabled()


def test_practice_plays_the_sliders_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tuner = gt.tune_weights()
    tuner.on_score("", {"one": 1, "two": 4, "three": 256, "bottom": 2})
    points = {row["name"]: row["points"] for row in gt.practise(tuner, openings=1).standings}
    assert points["mine (1, 4, 256, 2)"] == points["post"] and len(points) == 3
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("call", [gt.enter, gt.practise])
def test_what_is_no_player_is_refused(call):
    for given, cause in (((), "one player"), (("Ann",), "function or weights")):
        with pytest.raises(gt.InputError, match=cause):
            call(*given)
