"""Exported pages, opened from a file with no network."""

import nbformat
import pytest
from playwright.sync_api import expect

import gametree as gt
from gametree.cli import main
from gametree.course.lessons import LESSONS
from gametree.course.work.answers_file import read_answers
from gametree.language import using_language
from gametree.language.catalogue import languages
from tests.browsing import download, serious_faults, sign_in
from tests.trees import POST

# Whatever a mouse can work must be a control that keys can reach.
MOUSE_ONLY = """() => [...document.querySelectorAll(".gt-widget *")]
  .filter((part) => part.checkVisibility() && getComputedStyle(part).cursor === "pointer")
  .filter((part) => !part.closest("button, label, summary, input, [tabindex], [data-edge]"))
  .filter((part) => !part.closest(".gt-tuning")) // its board repeats the buttons above it
  .map((part) => part.outerHTML.slice(0, 120))"""
OUT_OF_TAB_ORDER = """() => [...document.querySelectorAll(".gt-widget")]
  .filter((widget) => ![...widget.querySelectorAll("*")].some((part) => part.tabIndex >= 0))
  .map((widget) => widget.textContent.slice(0, 120))"""


def open_page(page, file):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(file.as_uri())
    page.wait_for_selector("body[data-ready]")
    assert [url for url in requests if not url.startswith(("data:", "blob:"))] == [file.as_uri()]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("lesson", LESSONS)
def test_a_students_edition_runs_clean_and_its_page_works_alone(page, tmp_path, lesson, language):
    with using_language(language):
        [file] = gt.export(lesson, tmp_path / "lesson.html").files
    assert file.stat().st_size < 2_000_000
    page.emulate_media(color_scheme="dark" if language == "ko" else "light")
    open_page(page, file)
    count = page.locator("[data-widget]").count()
    expect(page.locator(".gt-widget")).to_have_count(count)
    assert count >= 6 and page.locator(".gt-error:not(:empty)").count() == 0
    assert "▸" not in page.locator("main").inner_text()  # no advice about Jupyter's menus
    assert serious_faults(page) == []
    assert page.evaluate(MOUSE_ONLY) == []

    assert page.evaluate(OUT_OF_TAB_ORDER) == []


def test_one_stepper_for_a_slide(page, tmp_path):
    with pytest.raises(SystemExit):
        main(["show", str(POST), "-o", str(tmp_path / "a.html")])
    open_page(page, tmp_path / "a.html")
    page.get_by_role("button", name="Last step").click()
    expect(page.get_by_role("status")).to_contain_text("Pruned: 9, 0, −1")


def notebook_file(folder, *cells):
    nbformat.write(nbformat.v4.new_notebook(cells=list(cells)), folder / "mine.ipynb")
    return folder / "mine.ipynb"


@pytest.fixture(scope="module")
def own_page(tmp_path_factory):
    """A teacher's own notebook, with one exercise and no answer sheet."""
    folder, new = tmp_path_factory.mktemp("own"), nbformat.v4
    gt.draw(gt.TicTacToe()).save(folder / "my board.png")
    prose = "# Mine\n<script>window.ran = 1</script>\n\n"
    prose += "![a](my%20board.png) ![b](https://x.invalid/b.png)"
    source = notebook_file(
        folder,
        new.new_markdown_cell(prose),
        new.new_markdown_cell("The answer is d.", metadata={"tags": ["teacher"]}),
        new.new_code_cell('import gametree as gt\ngt.set_language("en")\nprint("<i>")'),
        new.new_code_cell('gt.exercise("alpha_beta.needed")'),
    )
    return gt.export(source, folder / "mine.html").files[0]


def test_a_teachers_notebook_keeps_its_pictures_and_loses_its_notes_and_scripts(page, own_page):
    open_page(page, own_page)
    assert page.title() == "Mine" and page.evaluate("window.ran") is None
    assert page.get_by_alt_text("a", exact=True).evaluate("img => img.naturalWidth") > 0
    expect(page.locator("samp")).to_have_text("<i>")
    assert "The answer is d" not in own_page.read_text(encoding="utf-8")


def test_a_notebook_that_fails_or_is_damaged_is_refused(tmp_path):
    new = nbformat.v4
    source = notebook_file(tmp_path, new.new_markdown_cell("Text"), new.new_code_cell("1 / 0"))
    with pytest.raises(gt.InputError, match=r"Cell 2 of mine\.ipynb fails with .ZeroDivisionError"):
        gt.export(source, tmp_path / "out.html")
    for text in ("{", "[]", '{"nbformat": 4}'):
        source.write_text(text, encoding="utf-8")
        with pytest.raises(gt.InputError, match="not a Jupyter notebook"):
            gt.export(source, tmp_path / "out.html")
    assert not (tmp_path / "out.html").exists()


def test_a_notebook_with_no_answer_sheet_gets_one(page, own_page):
    open_page(page, own_page)
    sheet = page.locator(".gt-answer-sheet")
    sign_in(sheet, "007", "<b>학생</b>")
    page.get_by_role("radio", name="9", exact=True).check()
    file = download(sheet)
    assert file.suggested_filename == "alpha_beta-007-b_학생_b.answers.json"
    answers = read_answers(file.path().read_bytes(), "")
    assert (answers.student, answers.entries[0].answer) == (("007", "<b>학생</b>"), {"choice": "d"})
