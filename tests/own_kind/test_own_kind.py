import json
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

import gametree as gt
from tests.own_kind.count_leaves import CountLeaves


def test_it_is_printed_answered_on_a_page_and_marked(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    question = f'[[question]]\nkind = "{CountLeaves.kind}"\ntree = "[[3,5],[2,9],4]"'
    Path("leaves.toml").write_text(question, encoding="utf-8")
    gt.set_language("ko")  # in which it has no messages
    gt.make_sheets(["01 A"], "leaves.toml", "out")
    assert "How many leaves" in PdfReader("out/handout/sheets.pdf").pages[0].extract_text()
    assert "Number of leaves" in PdfReader("out/teacher/key.pdf").pages[0].extract_text()

    [worksheet] = (tmp_path / "out" / "handout" / "pages").iterdir()
    assert str(Path(__file__).parent) not in worksheet.read_text(encoding="utf-8")
    page.goto(worksheet.as_uri())
    page.get_by_label("How many leaves").fill("5")
    expect(page.locator(".gt-saved")).to_have_text("저장했습니다")
    with page.expect_download() as download:
        page.locator(".gt-answer-sheet .gt-main").click()
    download.value.save_as("a.json")
    assert json.loads(Path("a.json").read_bytes())["answers"][0]["answer"] == {"count": "5"}
    gt.set_language("en")
    assert "mean 2," in str(gt.mark("out", "a.json", "marks.csv"))
