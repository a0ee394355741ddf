"""A teacher and a class in browsers, at an address that is not a secure context."""

import csv
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

import gametree as gt
from gametree.course.questions.marking import judge
from gametree.course.questions.mistakes import mistake_name
from tests.browsing import offline_page, press, run_code, serious_faults
from tests.classroom.room.serving import serving
from tests.course.test_exercise import enter
from tests.questions import lesson_question, right_answer
from tests.scripted_class import mistaken_answers

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
FITS = "document.documentElement.scrollWidth <= innerWidth && innerWidth < 400"


@pytest.fixture
def device(browser):
    with ExitStack() as stack:

        def opened(address, **options):
            page = stack.enter_context(offline_page(browser, **options))
            page.on("dialog", lambda leaving: leaving.accept())
            page.goto(address.replace("127.0.0.1", "room.test"))
            assert page.evaluate("isSecureContext") is False
            return page

        yield opened


def pick(page, name, lesson=None):
    page.get_by_role("combobox").select_option(label=name)
    press(page, "Join")
    if lesson:
        page.get_by_role("link", name=lesson).click()
    return page


def exercise(page, title):
    found = page.locator(".gt-exercise", has_text=title)
    expect(found).to_be_visible(timeout=90_000)
    expect(found.locator("[inert]")).to_have_count(0)
    return found


def test_a_lesson_through_a_crash_to_the_marks(device, tmp_path):
    roster = tmp_path / "class.csv"
    roster.write_text("No,Name\n01,Ann\n02,<i>Ben</i>\n03,Cy\n04,Dee\n", encoding="utf-8")
    question = lesson_question("alpha_beta.prune1")
    planted, mistake = mistaken_answers(question)["never_cuts"], mistake_name("never_cuts")
    with serving(tmp_path / "3B", roster) as room:
        teacher = device(room.teacher)
        assert "secret" not in teacher.url
        press(teacher, "Show the address")
        expect(teacher.get_by_role("dialog")).to_contain_text(room.students.rstrip("/"))
        assert teacher.get_by_alt_text("QR").evaluate("code => code.naturalWidth") > 0
        press(teacher, "Close")
        ann, ben = (pick(device(room.students), n, "Alpha") for n in ("01 Ann", "02 <i>Ben</i>"))
        cy = device(room.students, **PHONE)
        assert serious_faults(cy) == []
        pick(cy, "03 Cy", "Alpha")

        enter(exercise(cy, "Pruning, level 1"), question, planted)
        press(exercise(cy, "Pruning, level 1"), "Check")
        expect(cy.locator(".gt-status", has_text="✗")).to_be_visible(timeout=90_000)
        assert cy.evaluate(FITS)
        expect(teacher.get_by_role("row", name="03 Cy")).to_contain_text(mistake)
        with teacher.expect_popup() as opened:
            teacher.get_by_role("link", name=f"{mistake} (1 student)").click()
        press(opened.value, "Last step")
        expect(opened.value.get_by_role("status")).to_contain_text(right_answer(question)["value:"])
        opened.value.close()
        exercise(ann, "The leaf not needed").get_by_role("radio", name="9").check()
        expect(teacher.get_by_role("row", name="01 Ann")).to_contain_text("✓")

        room.kill()
        essay = exercise(ben, "My own improvement")
        essay.get_by_role("textbox").fill("<b>Best</b> move first")
        enter(exercise(ann, "Pruning, level 1"), question, planted)
        bound = lesson_question("alpha_beta.bound")
        enter(exercise(ann, "What is known so far?"), bound, right_answer(bound))
        expect(essay).to_contain_text("Not saved yet")
        for page in (ann, cy):
            expect(page.locator(".gt-room-notice")).to_contain_text("Keep working")
        expect(teacher.get_by_role("alert")).to_contain_text("not answering")
        room.start()
        expect(essay.locator(".gt-saved")).to_have_text("Saved")
        expect(teacher.locator(".gt-cards")).to_have_text("02 <i>Ben</i><b>Best</b> move first")
        expect(teacher.get_by_role("link", name=f"{mistake} (2 students)")).to_be_visible()
        expect(teacher.get_by_role("row", name="01 Ann").get_by_text("✓")).to_have_count(2)
        expect(ann.locator(".gt-room-notice")).to_be_empty()
        assert serious_faults(teacher) == []
        teacher.get_by_label("Hide names").check()
        assert not {"Ann", "Cy", "Dee"} & set(teacher.locator("main").inner_text().split())

        # Ann moves to Ben's PC. She waits for the teacher, and then finds her work and none of his.
        ben.get_by_role("link", name="I am someone else").click()
        press(ben, "I am someone else")
        expect(pick(ben, "01 Ann").get_by_role("status")).to_contain_text("Ask your teacher")
        press(teacher, "Let all in (1)")
        ben.get_by_role("link", name="Alpha").click()
        expect(exercise(ben, "The leaf not needed").get_by_role("radio", name="9")).to_be_checked()
        expect(essay.get_by_role("textbox")).to_have_value("")
        expect(ann.locator(".gt-room-notice")).to_contain_text("no longer signed in")

    gt.mark(tmp_path / "3B", output=tmp_path / "marks.csv")
    _, *rows = csv.reader((tmp_path / "marks.csv").read_text(encoding="utf-8-sig").splitlines())
    part = judge(question, planted).points
    assert 0 < part < 5 and [row[3] for row in rows] == [f"{2 + part:g}", "0", f"{part:g}", ""]


def test_an_exam_gives_no_feedback_and_closes(device, tmp_path):
    gt.make_sheets(["01 Ann"], "alpha_beta", tmp_path)
    with serving(tmp_path) as room:
        teacher, ann = device(room.teacher), pick(device(room.students), "01 Ann")
        first = exercise(ann, "1. ").first
        first.get_by_role("radio", name="9", exact=True).check()
        expect(teacher.get_by_role("row", name="01 Ann")).to_contain_text("✓")
        expect(ann.get_by_role("button", name="Check")).to_have_count(0)
        press(teacher, "Close the worksheet")
        expect(ann.locator(".gt-room-notice")).to_contain_text("has closed")
        expect(first).to_have_attribute("inert", "")
        with teacher.expect_download() as download:
            teacher.get_by_role("link", name="Download the marks").click()
        assert download.value.suggested_filename == "marks.xlsx"
        press(teacher, "Closed: open it again")
        expect(ann.locator(".gt-exercise[inert]")).to_have_count(0)


def test_an_entry_goes_from_the_page_to_the_teachers_folder(device, tmp_path):
    with serving(tmp_path) as room:
        page = device(room.students)
        page.get_by_label("Name").fill("김")
        press(page, "Join")
        page.get_by_role("link", name="Four").click()
        cell = page.locator("[data-cell]", has_text="gt.write_entry").first
        run_code(cell, 'gt.write_entry("post", gt.LineWeights(two=7))')
        expect(cell.locator(".gt-saved")).to_have_text("Saved")
    assert "two=7" in (tmp_path / "entries" / "김.py").read_text(encoding="utf-8")
