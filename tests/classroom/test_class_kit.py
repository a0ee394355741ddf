"""The teacher's notebook with its blanks filled in, and a worksheet page in a browser."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

import gametree as gt
from gametree.classroom.record import RECORD_FILE
from gametree.language.catalogue import languages
from notebooks import build
from tests.browsing import serious_faults
from tests.scripted_class import handin, stored_key, write_files


def run_all(language, **values):
    """Run the notebook's code, after typing these values between its empty quotation marks."""
    notebook = build.edition_of(build.FOLDER / "src" / "class_kit.py", language, "teacher")
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    for name, value in values.items():
        code, count = re.subn(
            rf"""(?m)^({name} = r?['"])(?=['"])""", lambda m, v=value: m[1] + v, code
        )
        assert count == 1
    exec(code, {})


@pytest.mark.parametrize("language", languages())
def test_the_notebook_prints_and_marks_and_can_be_run_again(
    tmp_path, monkeypatch, capsys, language
):
    monkeypatch.chdir(tmp_path)
    run_all(language)
    key = stored_key(tmp_path / "example")
    write_files(tmp_path / "in", {"a.answers.json": handin(key["students"][0])})
    shown = []
    capsys.readouterr()
    for _ in range(2):
        run_all(language, handins=f'"{tmp_path / "in"}"', exam="mid", workbooks="marks*.xlsx")
        shown.append(capsys.readouterr().out)
    assert stored_key(tmp_path / "example") == key
    assert shown[1].splitlines() == [x for x in shown[0].splitlines() if RECORD_FILE not in x]
    assert "marks-report.pdf" in shown[0]
    assert "gradebook.xlsx" in shown[0] and stored_key(tmp_path / "mid")["exam"]
    assert "sheets.pdf" in zipfile.ZipFile(tmp_path / "example" / "handout.zip").namelist()


def test_an_unnamed_versions_page_is_signed_answered_and_marked(page, tmp_path):
    gt.make_sheets(1, "alpha_beta", tmp_path)
    [file] = (tmp_path / "handout" / "pages").iterdir()
    page.goto(file.as_uri())
    page.get_by_label("Name").fill("Student A")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("radio", name="9", exact=True).check()
    page.get_by_role("radio", name="B is at least 5").check()
    page.reload()
    expect(page.get_by_text("Student A").first).to_be_visible()
    expect(page.get_by_role("radio", checked=True)).to_have_count(2)
    assert not serious_faults(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my answers").click()
    download.value.save_as(tmp_path / "in" / download.value.suggested_filename)
    gt.mark(tmp_path, tmp_path / "in", tmp_path / "marks.csv")
    row = (tmp_path / "marks.csv").read_text(encoding="utf-8-sig").splitlines()[1].split(",")
    assert row[1:6] == ["Student A", "marked", "1", "1", "0"]
