"""The class kit's forms, in a real Jupyter and without one; and a worksheet page in a browser."""

import re
import zipfile
from html import unescape
from pathlib import Path
from urllib.parse import unquote
from urllib.request import ProxyHandler, build_opener

import ipywidgets
import pytest
from playwright.sync_api import expect

import gametree as gt
from gametree.classroom.kit.picked import SCRATCH
from gametree.classroom.launcher.editions import copy_lessons
from gametree.classroom.record import RECORD_FILE, Record
from gametree.course.questions.marking import full_marks
from gametree.language import say
from tests import browsing
from tests.browsing import press, serious_faults
from tests.classroom.teaching import sheet_rows, totals, type_in
from tests.questions import lesson_question, right_answer
from tests.scripted_class import answers_text, entry, handin, stored_key, write_files

CLASS = "No,Name\n01,Ann\n02,Ben\n03,Cy\n04,Dee\n"
QUIZ = """title = "Quiz"
[[question]]
kind = "back_up"
tree = "[[3,5],[2,9]]"
points = 4
[[question]]
kind = "text"
prompt = "Why?"
points = 2
"""
WORKBOOK = "Choose the workbook that you typed in"


def term_totals(path):
    return {row["Name"]: row["Quiz (6)"] for row in sheet_rows(path, "Gradebook")}


@pytest.mark.thorough
def test_a_class_goes_from_its_list_to_its_gradebook_by_clicks(page, tmp_path, monkeypatch):
    def tab(name):
        kit.get_by_role("tab", name=name).click()

    def pick(button, *files):
        with page.expect_file_chooser() as chooser:
            kit.get_by_role("button", name=button).click()
        chooser.value.set_files(files)
        expect(kit.get_by_text(files[-1].name).filter(visible=True)).to_be_visible()

    def link(name):
        return kit.get_by_role("link", name=name).and_(kit.locator('[href*="/files/"]'))

    def download(name):
        with page.expect_download() as started:
            link(name).click()
        started.value.save_as(tmp_path / started.value.suggested_filename)
        return tmp_path / started.value.suggested_filename

    monkeypatch.chdir(write_files(tmp_path, {"list.csv": CLASS, "quiz.toml": QUIZ}))
    kit = page.locator(".gt-kit")
    with browsing.run_gametree(tmp_path, "en", "--teacher") as jupyter:
        jupyter.open(page, "teacher/class_kit.ipynb", run=False, view="notebooks")
        press(page, "Open the kit")
        kit.get_by_label("New class").fill("3B #1")
        press(kit, "Make the class")
        expect(kit).to_contain_text("3B #1 has 0 students.")
        pick("Choose the list", tmp_path / "list.csv")
        press(kit, "Read the list")
        expect(kit.get_by_role("alert")).to_contain_text("01 Ann · 02 Ben · 03 Cy · 04 Dee")
        press(kit, "Go on")
        expect(kit).to_contain_text("3B #1 has 4 students.")

        kit.get_by_label("Class", exact=True).press("m")  # which Jupyter must not take as a command

        tab("Files")
        pick("Choose a file", tmp_path / "quiz.toml")
        press(kit, "Add it")
        tab("Exams")
        expect(kit.get_by_label("Question file")).to_have_value("quiz.toml")
        press(kit, "Make the exam")
        with page.context.expect_event("response", lambda got: "/files/" in got.url) as opened:
            link("sheets.pdf").click()
        assert opened.value.ok and opened.value.headers["content-type"] == "application/pdf"

        ann, ben, *_ = stored_key(jupyter.folder / "teacher" / "3B #1" / "quiz")["students"]
        with zipfile.ZipFile(tmp_path / "handins.zip", "w") as handins:
            handins.writestr("a.answers.json", handin(ann))
            handins.writestr("b.answers.json", handin(ben, student=("02", "Benny")))
            handins.writestr("photo.jpg", bytes(11 * 2**20))  # more than Jupyter usually takes
        tab("Marks")
        pick("Choose the hand-ins", tmp_path / "handins.zip")
        press(kit, "Mark")
        expect(kit.get_by_role("radio", name="02 Ben")).to_be_checked()
        press(kit, "Go on")

        workbook = download("teacher/marks.xlsx")
        type_in(workbook, "Written answers", "01", q2=1.5)
        type_in(workbook, "Marks", "03", q1=3)
        type_in(workbook, "Marks", "04", Status="absent")
        pick(WORKBOOK, workbook)
        kit.get_by_role("button", name="Mark", exact=True).dblclick()
        expect(link("earlier/marks-2.xlsx")).to_be_visible()

        tab("Gradebook")
        press(kit, "Update the gradebook")
        gradebook = download("gradebook.xlsx")
        assert term_totals(gradebook) == {"Ann": 5.5, "Ben": 4, "Cy": 3, "Dee": "absent"}


class Teacher:
    """Works the kit's widgets with no browser."""

    def __init__(self):
        self.kit = gt.class_kit()
        self.top, self.tabs, _ = self.kit.children

    def tab(self, title):
        self.tabs.selected_index = self.tabs.titles.index(title)

    def shown(self, *within):
        for widget in within or (self.top, self.tabs.children[self.tabs.selected_index]):
            yield widget
            for child in getattr(widget, "children", ()):
                yield from self.shown(child)

    def find(self, label):
        return next(each for each in self.shown() if getattr(each, "description", "") == label)

    def press(self, label):
        self.find(label).click()
        return self.text()

    def fill(self, label, value):
        field = self.find(label)
        setattr(field, "label" if isinstance(field, ipywidgets.Dropdown) else "value", value)

    def pick(self, label, files):
        about = {"type": "", "size": 0, "last_modified": 0}
        self.find(label).set_state(
            {"value": [{**about, "name": n, "content": c} for n, c in files]}
        )

    def answer(self, choice):
        next(w for w in self.shown() if isinstance(w, ipywidgets.RadioButtons)).value = choice
        return self.press("Go on")

    def text(self):
        texts = [each.value for each in self.shown() if isinstance(each, ipywidgets.HTML)]
        outputs = [output for each in self.shown() for output in getattr(each, "outputs", ())]
        return unescape(" ".join(texts + [out["data"].get("text/html", "") for out in outputs]))

    def links(self):
        return [unquote(link) for link in re.findall(r'href="(.+?)"', self.text())]

    def make_class(self, name):
        self.fill("New class", name)
        return self.press("Make the class")

    def read_list(self, text):
        self.tab("Students")
        self.pick("Choose the list", [("list.csv", text.encode())])
        return self.press("Read the list")

    def give_back(self, workbook):
        self.tab("Marks")
        self.pick(WORKBOOK, [("marks (1).xlsx", Path(workbook).read_bytes())])
        return self.press("Mark")


@pytest.fixture
def teacher(tmp_path, monkeypatch):
    """With the class 3B, which has no list yet."""
    monkeypatch.chdir(write_files(tmp_path / "teacher", {"quiz.toml": QUIZ}))
    teacher = Teacher()
    teacher.make_class("3B")
    return teacher


@pytest.fixture
def after_quiz(teacher):
    teacher.read_list(CLASS)
    teacher.press("Go on")
    teacher.tab("Exams")
    teacher.press("Make the exam")
    Path("copy.xlsx").write_bytes(Path("3B/quiz/teacher/marks.xlsx").read_bytes())
    return teacher


def names_in(folder):
    return [person.label.text for person in Record(Path(folder, RECORD_FILE)).students.in_class()]


def test_nothing_is_kept_until_each_question_about_a_list_is_answered(teacher):
    before = Path("3B", RECORD_FILE).read_bytes()
    asked = teacher.read_list("No,Name\n1,<b>Ann\n,Mr Roe\n")
    assert ">list.csv, row 3" in asked and "Mr Roe" in asked
    assert "Is this your class?" in teacher.press("Go on")
    assert Path("3B", RECORD_FILE).read_bytes() == before and not SCRATCH.exists()
    assert "3B has 0 students" in teacher.press("Cancel")
    teacher.fill("Or paste it", "Ann")
    teacher.press("Read the list")
    teacher.press("Go on")
    assert names_in("3B") == ["Ann"]


def test_the_likeliest_reading_of_a_changed_list_can_be_changed(after_quiz):
    teacher = after_quiz
    first = stored_key(Path("3B/quiz"))["students"]
    assert "“04 Eve” is a new student." in teacher.read_list(CLASS.replace("Dee", "Eve"))
    assert "Who is “04 Eve”?" in teacher.answer("No, change line 1")
    assert "“04 Eve” is 04 Dee, and keeps" in teacher.answer("04 Dee")
    teacher.press("Go on")
    teacher.read_list(CLASS.replace("Dee", "Eve") + "05,Fay\n")
    teacher.tab("Exams")
    teacher.press("Make the exam")
    now = stored_key(Path("3B/quiz"))["students"]
    assert [sheet["name"] for sheet in now] == ["Ann", "Ben", "Cy", "Eve", "Fay"]
    assert [sheet["worksheet"] for sheet in now[:4]] == [sheet["worksheet"] for sheet in first]
    assert "3B/quiz/handout/added.pdf" in teacher.links()
    assert len(zipfile.ZipFile("3B/quiz/handout/pages.zip").namelist()) == 5


def test_other_questions_replace_an_exam_only_when_forced_each_time(after_quiz):
    after_quiz.fill("Its questions", QUIZ.replace("[2,9]", "[7,9]"))
    assert "is the key to other sheets" in after_quiz.press("Make the exam")
    force = after_quiz.find(say("kit.replace_questions"))
    force.value = True
    after_quiz.press("Make the exam")
    assert "3B/quiz/teacher/key-replaced-1.json" in after_quiz.links() and not force.value


def test_a_question_is_not_answered_for_another_class(teacher):
    teacher.read_list(CLASS)
    assert "Is this your class?" not in teacher.make_class("3C")
    assert "No file has been chosen" in teacher.press("Read the list")
    assert names_in("3B") == names_in("3C") == []


def test_a_workbook_can_be_given_back_again_and_again(after_quiz):
    for mark in (3, 1, 3):
        type_in("copy.xlsx", "Marks", "01", q1=mark)
        after_quiz.give_back("copy.xlsx")
        assert totals("3B/quiz/teacher/marks.xlsx")[0] == mark
    assert len(list(Path("3B/quiz/teacher/returned").rglob("*.xlsx"))) == 3


def test_a_refused_workbook_changes_nothing(after_quiz):
    def files():
        return {file: file.read_bytes() for file in Path("3B").rglob("*") if file.is_file()}

    before = files()
    type_in("copy.xlsx", "Marks", "01", q1=166)
    assert "166" in after_quiz.give_back("copy.xlsx")
    assert "refusal" in after_quiz.give_back("quiz.toml")
    gt.make_sheets(["Zoe"], "minimax", "3C")
    assert "for other work or another class" in after_quiz.give_back("3C/teacher/marks.xlsx")
    assert files() == before


def test_a_lessons_answers_are_marked_and_corrected(after_quiz):
    question = lesson_question("minimax.back_up")
    text = answers_text("minimax", ("01", "Ann"), [entry(question, right_answer(question))])
    after_quiz.tab("Marks")
    after_quiz.pick("Choose the hand-ins", [("a.answers.json", text.encode())] * 2)
    after_quiz.fill("Piece of work", "Lesson 3: Minimax")
    after_quiz.press("Mark")
    after_quiz.press("Get the workbook")
    [workbook] = after_quiz.links()
    Path("copy.xlsx").write_bytes(Path(workbook).read_bytes())
    type_in("copy.xlsx", "Marks", "02", Total=2)
    after_quiz.give_back("copy.xlsx")
    assert totals(workbook)[:2] == [full_marks(question), 2]


def test_a_gradebook_is_updated_after_a_restart_and_the_old_one_kept(after_quiz):
    for mark in (3, 4, 4):
        teacher = Teacher()
        type_in("copy.xlsx", "Marks", "01", q1=mark)
        teacher.give_back("copy.xlsx")
        teacher.tab("Gradebook")
        teacher.press("Update the gradebook")
        assert term_totals("3B/gradebook.xlsx")["Ann"] == mark
    assert [term_totals(old)["Ann"] for old in Path("3B/earlier").iterdir()] == [3]
    teacher.tab("Files")
    assert {"3B/gradebook.xlsx", "3B/quiz/handout/sheets.pdf"} <= {*teacher.links()}


def test_the_room_prints_cards_and_can_be_stopped_from_a_kit_opened_later(after_quiz):
    after_quiz.tab("Room")
    after_quiz.fill("Students get", "Printed: quiz")
    after_quiz.fill("Address (--host)", "127.0.0.1")
    after_quiz.fill("Port (--port)", 0)
    after_quiz.press("Start the room")
    later = Teacher()
    later.tab("Room")
    page, cards = later.links()
    fetch = build_opener(ProxyHandler({})).open
    assert "“Quiz” is being served" in later.text()
    assert fetch(page).status == 200 and fetch(cards).read().startswith(b"%PDF")
    assert "The room is not running." in later.press("Stop the room")
    with pytest.raises(OSError) as failure:
        fetch(page)
    assert isinstance(failure.value.reason, ConnectionRefusedError)


def test_a_tournaments_results_are_saved(teacher):
    teacher.tab("Tournament")
    assert "No entry has come in" in teacher.press("Run the tournament")
    for name in ("Ann", "Ben"):
        gt.write_entry(name, gt.LineWeights(), folder="in")
    teacher.pick("Choose the entries", [(f.name, f.read_bytes()) for f in Path("in").glob("*.py")])
    teacher.press("Run the tournament")
    assert teacher.links() == ["3B/results.html"]
    assert "2 entries" in Path("3B/results.html").read_text(encoding="utf-8")


def test_an_added_file_or_an_export_keeps_the_one_that_it_replaces(teacher):
    teacher.tab("Files")
    teacher.pick("Choose a file", [("quiz.toml", b"other")])
    teacher.press("Add it")
    assert Path("earlier/quiz-1.toml").read_text(encoding="utf-8") == QUIZ
    write_files(Path("exports"), {"one_period-plan.pdf": "with my notes"})
    teacher.tab("Export")
    teacher.fill("As", "A lesson plan to print")
    teacher.press("Export")
    new, old = (Path(link).read_bytes() for link in teacher.links())
    assert new.startswith(b"%PDF") and old == b"with my notes"


def test_questions_are_saved_as_they_are_edited_each_in_its_own_file(teacher):
    teacher.tab("Exams")
    teacher.press("New question file")
    teacher.fill("Its questions", QUIZ.replace("Quiz", "Mine"))
    assert 'alt="Mine: 1 page"' in teacher.press("See one paper")
    later = Teacher()
    later.tab("Exams")
    assert "Mine" in later.find("Its questions").value
    later.fill("Question file", "quiz.toml")
    assert later.find("Its questions").value.splitlines() == QUIZ.splitlines()
    assert Path("quiz.toml").read_text("utf-8") == QUIZ


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_example_exam_can_be_set(language):
    gt.set_language(language)
    assert gt.preview_exam(say("kit.example")).pictures


def test_only_edited_notebooks_are_offered(tmp_path, monkeypatch):
    monkeypatch.chdir(copy_lessons(tmp_path, teacher=True) / "teacher")
    edited = Path("03_minimax.ipynb")
    edited.write_bytes(edited.read_bytes().replace(b"import gametree", b"import  gametree"))
    teacher = Teacher()
    teacher.tab("Export")
    offered = [label for label, _ in teacher.find("Lesson").options]
    assert [label for label in offered if label.endswith(".ipynb")] == [edited.name]


def test_classes_stay_where_students_do_not_see_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    teacher = Teacher()
    assert "There is no class yet" in teacher.press("Read the list")
    for name in ("../3B", "", "..", "con", "exports"):
        assert "That cannot name a folder" in teacher.make_class(name)
    teacher.make_class("3B")
    assert [*Path().rglob("*.*")] == [Path("teacher/3B", RECORD_FILE)]


def test_an_unforeseen_error_is_a_sentence_too(teacher, monkeypatch):
    monkeypatch.setattr(gt, "gradebook", lambda *_, **__: 1 / 0)
    teacher.tab("Gradebook")
    assert "stopped with ZeroDivisionError" in teacher.press("Update the gradebook")
    assert not teacher.find("Update the gradebook").disabled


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
