"""A verdict on the screen, and what it keeps of the student's work."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import gametree as gt
from gametree.widgets.hosts import EXPORTING
from tests.browsing import press, sign_in
from tests.course.checking import wrong_searches as wrong

WITH_A_HELPER = """def pick(p, values):
    return max(values) if p.max_to_move else max(values)

def mine(p):
    if p.is_over():
        return p.score()
    return pick(p, [mine(p.play(m)) for m in p.moves()])"""


def checks(host):
    """Each student's kept checks, by their number."""
    files = [json.loads(text) for text in host.stored()]
    return {
        file["student"]["id"]: kept
        for file in files
        if (kept := [each for each in file["designs"] if each["design"].startswith("check")])
    }


def test_a_check_is_kept_for_the_student_who_ran_it_and_for_nobody_else(host):
    shows = "display(gt.answer_sheet('minimax'), v, v)"
    sheet = host.show(f"{WITH_A_HELPER}\nv = gt.check(mine, like=gt.minimax)\n{shows}")
    verdicts = host.page.locator(".gt-verdict")
    expect(verdicts).to_have_count(2)
    expect(verdicts.locator(".gt-saved")).to_contain_text(["Saved"])
    [[kept]] = checks(host).values()
    assert (kept["design"], kept["title"]) == ("check minimax", "Checked code: minimax")
    value = {"code": WITH_A_HELPER, "like": "minimax", "ok": False, "mistake": "always_max"}
    assert kept["value"] == value
    headline = verdicts.first.locator(".gt-title").inner_text()
    assert f"✗ {kept['shown']}" == f"{headline}\n{WITH_A_HELPER}"

    verdict = verdicts.first
    expect(verdict.locator("mark")).to_have_text(WITH_A_HELPER.splitlines()[1])
    expect(verdict).not_to_contain_text("else min(values)")
    press(verdict, "Show the mended line")
    expect(verdict).to_contain_text("return max(values) if p.max_to_move else min(values)")
    expect(verdict).to_contain_text("at A (MIN): its children returned 2, 1, and it returned 2.")
    press(verdict, "Go to that step")
    expect(verdict.get_by_role("status")).to_contain_text("finished with A. It returns 2.")
    assert host.faults() == []

    sign_in(sheet, "31", "학생31")
    expect(verdicts.locator(".gt-saved")).to_have_count(0)
    assert "31" not in checks(host)


def work_of(verdict):
    return verdict._view.respond("work", {})["reply"]


def test_work_is_given_once_and_only_while_it_is_fresh():
    verdict = gt.check(wrong.compiled(wrong.ALPHA_BETA))
    assert work_of(replace(verdict, _made=verdict._made - 600)) is None
    value = {"code": wrong.ALPHA_BETA.strip(), "like": "alphabeta", "ok": True, "mistake": None}
    assert work_of(verdict)["value"] == value
    assert work_of(verdict) is None


@pytest.mark.parametrize("mine", [wrong.compiled("def mine(p): ..."), gt.minimax, gt.best_move, 5])
def test_a_stub_and_what_is_ours_are_no_work(mine):
    verdict = gt.check(mine, like=gt.minimax)
    assert not verdict._view.data["hasWork"] and work_of(verdict) is None


def test_what_a_page_stores_is_no_work(monkeypatch, no_line):
    monkeypatch.setenv(EXPORTING, "1")
    assert not gt.check(wrong.compiled(wrong.LISTED))._view.data["hasWork"]
