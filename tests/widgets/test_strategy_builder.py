import re

import pytest
from playwright.sync_api import expect

import gametree as gt


def press(builder, *names):
    for name in names:
        builder.get_by_role("button", name=name, exact=True).press("Enter")


def test_from_a_beaten_strategy_to_one_that_never_loses(host):
    builder = host.show("gt.build_strategy()")
    status, run = builder.get_by_role("status"), "Try it against every opponent"
    press(builder, "Add: Centre", "Add: Corner", "Add: Corner", run)
    expect(status).to_contain_text("can be beaten")
    expect(builder.get_by_role("img")).to_have_accessible_name(re.compile("X 5 +Centre"))
    assert host.faults() == []
    press(builder, "Remove: Centre", "Add: Block", "Add: Win", "Add: Stop a fork", "Add: Centre")
    expect(builder.get_by_role("img")).to_have_count(0)  # the old verdict is gone
    press(builder, "Move up: Win", "Move down: Corner")
    for _ in range(5):  # the focus follows the rule, and the last place is the end
        host.page.keyboard.press("Enter")
    expect(builder.locator("ol li")).to_have_text(
        ["1. Win", "2. Block", "3. Stop a fork", "4. Centre", "5. Corner"]
    )
    press(builder, run)
    expect(status).to_contain_text("Never loses")


@pytest.mark.parametrize(("rules", "cause"), [(["middle"], "no rule"), ([len], "names of rules")])
def test_bad_input(rules, cause):
    with pytest.raises(gt.InputError, match=cause):
        gt.build_strategy(rules)
