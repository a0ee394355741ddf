"""The teacher serves their own lesson, paces it and asks the class."""

import json
import re
import time
from contextlib import ExitStack
from urllib.parse import urlsplit

import nbformat
import pytest
from playwright.sync_api import expect

import gametree as gt
from gametree.classroom.room import lessons
from gametree.course.lessons import LESSONS
from gametree.course.lessons.outline import shipped_outline
from gametree.course.questions.marking import scheme_for
from gametree.course.questions.mistakes import mistake_name
from gametree.course.questions.question import Question
from tests.browsing import press, serious_faults
from tests.classroom.editions import SIDES, add_after, place_of, saved, small_edition
from tests.classroom.room.serving import Device, Teacher, signed_in
from tests.classroom.room.test_a_period import FITS, PHONE, device, exercise  # noqa: F401
from tests.classroom.teaching import sheet_rows
from tests.questions import IDS, lesson_question, right_answer
from tests.scripted_class import mistaken_answers

CLASS = ["01 Ann", "02 Ben", "03 Cy"]


@pytest.fixture
def serve(tmp_path):
    """Opens the room, and again on the same port as if after a restart."""
    with ExitStack() as stack:
        ports = [0]

        def start(**options):
            room = gt.serve(CLASS, tmp_path / "3B", host="127.0.0.1", port=ports[-1], **options)
            ports.append(urlsplit(room.students).port)
            stack.callback(room.stop)
            return room

        yield start


def until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found


def test_an_edited_lesson_is_served_paced_asked_about_and_marked(device, serve, tmp_path):  # noqa: F811
    mine = small_edition(tmp_path)
    del mine.cells[place_of(mine, "prune1")]
    mine.cells[0].source = mine.cells[0].source.replace("Bags", "Bags for 3B")
    add_after(mine, "by hand", SIDES)
    add_after(mine, "needed", 'gt.exercise(kind="text", prompt="Why?", points=2, model="SECRET")')
    room = serve(lesson=saved(mine, tmp_path / "mine.ipynb"))
    teacher = device(room.teacher)
    teacher.get_by_label("Open as far as").select_option(label="Open: two bags")
    ann, ben, cy = students = [device(room.students, **look) for look in ({}, {}, PHONE)]
    for page, student in zip(students, CLASS, strict=True):
        page.route("**/python.js*", lambda route: route.abort())  # nothing here needs it
        page.get_by_label("Your code").fill(Teacher(room.teacher).code(student))
        expect(page.get_by_role("heading", name="Bags for 3B")).to_be_visible()
        expect(page.get_by_text("as far as it goes")).to_be_visible()
        expect(page.get_by_role("heading", name="Apply")).to_be_hidden()
        assert "SECRET" not in page.content() and "return ..." in page.content()
    exercise(ann, "The leaf not needed").get_by_role("radio", name="9").check()

    essay = exercise(ben, "Why?").get_by_role("textbox")
    essay.press_sequentially("It can")
    press(teacher, "Pause every screen")
    for page in students:
        expect(page.get_by_role("dialog")).to_contain_text("Look up")
    for key in ("Space", "Enter", "Escape", "Escape"):
        ben.keyboard.press(key)
    room.stop()
    expect(cy.get_by_role("dialog")).to_contain_text("cannot be reached")
    room = serve()
    cy.reload()
    expect(cy.get_by_role("dialog")).to_contain_text("Look up")
    expect(ben.get_by_role("dialog")).to_contain_text("Look up")
    press(teacher, "Paused: go on")
    expect(essay).to_be_focused()
    ben.keyboard.type("not matter")
    expect(essay).to_have_value("It cannot matter")
    expect(cy.get_by_role("heading", name="Apply")).to_be_hidden()
    teacher.get_by_label("Open as far as").select_option(label="The end")
    for page in (ann, cy):
        exercise(page, "Sides").get_by_label("MIN", exact=True).check()

    with teacher.expect_popup() as opened:
        teacher.get_by_role("link", name="Ask the class").click()
    projector = opened.value
    step = projector.get_by_role("group", name="next step")
    step.get_by_label("Tree").fill("[[3,5],[2,9]]")
    step.get_by_label("Search").select_option("minimax")
    press(step, "Ask")
    cy.context.set_offline(True)
    ann.get_by_role("dialog").get_by_role("radio", name="3").check()
    expect(ben.get_by_role("dialog")).to_be_visible()
    ben.context.set_offline(True)
    ben.get_by_role("dialog").get_by_role("radio", name="5").check()
    for page in (ben, cy):
        page.context.set_offline(False)
    cy.get_by_role("dialog").get_by_role("radio", name="3").check()
    expect(projector.get_by_role("row")).to_have_text(["3(2)", "5(1)"])
    assert cy.evaluate(FITS) and serious_faults(cy, "dialog") == []
    press(projector, "Reveal the answer")
    expect(projector.get_by_role("row")).to_have_text(["✓ 3(2)", "✗ 5(1)"])
    expect(projector.get_by_role("status")).to_contain_text("3")
    expect(projector.get_by_role("button", name="Next step", exact=True)).to_be_visible()
    assert not re.search("Ann|Ben|Cy", projector.locator("body").inner_text())
    assert serious_faults(projector) == []
    expect(ann.get_by_role("dialog")).to_contain_text("You were right")
    expect(ben.get_by_role("dialog").get_by_role("radio", name="3")).to_be_checked()
    press(projector, "End the question")
    expect(ann.get_by_role("dialog")).to_have_count(0)

    expect(teacher.get_by_role("row", name="01 Ann").get_by_text("✓")).to_have_count(2)
    expect(teacher.get_by_role("row", name="03 Cy")).to_contain_text("✓")
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Download the marks").click()
    download.value.save_as(tmp_path / "marks.xlsx")
    # 1 for the leaf, 2 for the written answer and 3 for the sides; the tree to prune has gone.
    assert [row["Total (6)"] for row in sheet_rows(tmp_path / "marks.xlsx")] == [4, 0, 3]


@pytest.mark.thorough
def test_a_notebook_is_followed_and_the_last_good_one_stays(serve, tmp_path):
    mine, file = small_edition(tmp_path), tmp_path / "mine.ipynb"
    room = serve(lesson=saved(mine, file))
    teacher, ann = Teacher(room.teacher), signed_in(room, "01 Ann")

    def pacing(key):
        return teacher.ask("class")[1]["pacing"].get(key)

    def page():
        return ann.get("today")[1].decode()

    add_after(mine, "two bags", "1 / 0")
    saved(mine, file)
    assert "Cell 6 of mine.ipynb fails" in until(lambda: pacing("problem"))
    assert "1 / 0" not in page() and "two bags" in page()

    mine.cells[5].source = "6 * 7"
    saved(mine, file)
    assert "cell 6, “6 * 7”" in until(lambda: pacing("question"))
    assert "6 * 7" not in page() and not pacing("problem")
    teacher.ask("serve_changes")
    assert "6 * 7" in page()

    room.stop()
    file.write_text("{", encoding="utf-8")
    for made in (tmp_path / "3B" / ".room").glob("*.html"):  # as an upgrade would
        made.unlink()
    assert "“Bags” is from your own notebook" in repr(serve())
    with pytest.raises(gt.InputError, match="not a Jupyter notebook"):
        serve(lesson=file)
    assert "6 * 7" in page()
    serve(lesson="alpha_beta")
    assert len(teacher.ask("class")[1]["columns"]) > 2


@pytest.mark.thorough
def test_notebooks_from_nothing_keep_their_marks_apart(serve, tmp_path):
    def notebook(name, *code):
        cells = map(nbformat.v4.new_code_cell, ["import gametree as gt", *code, SIDES])
        return saved(nbformat.v4.new_notebook(cells=list(cells)), tmp_path / name)

    room = serve(lesson=notebook("monday.ipynb"))
    empty = {"format": 2, "lesson": "own", "worksheet": "", "student": {}, "answers": []}
    assert signed_in(room, "01 Ann").save(json.dumps(empty)) == 200
    with pytest.raises(gt.InputError, match="name of its own"):
        serve(lesson=notebook("화요일.ipynb"))
    with pytest.raises(gt.InputError, match=r"cell 2 of late\.ipynb would not count"):
        serve(lesson=notebook("late.ipynb", SIDES, 'gt.answer_sheet("minimax")'))
    room = serve(lesson=notebook("화요일.ipynb", 'gt.answer_sheet("화요일.ipynb")'))
    ann = signed_in(room, "01 Ann")
    assert ann.get("today")[0] == ann.save(json.dumps(empty | {"lesson": "화요일"})) == 200
    assert Teacher(room.teacher).ask("class")[1]["columns"][0]["title"] == "1. Sides"


def test_a_room_makes_its_pages_ahead_and_todays_first(serve, monkeypatch):
    made = []

    def run(name):
        made.append(name)
        return shipped_outline(name)

    monkeypatch.setattr(lessons, "run_built_in", run)
    room = serve(lesson="minimax")
    until(lambda: not Teacher(room.teacher).ask("class")[1]["pacing"]["making"])
    assert signed_in(room, "01 Ann").get("05_monte_carlo.html")[0] == 200
    assert made[0] == "minimax" and sorted(made) == sorted(LESSONS)


def news_for(student):
    return student.ask("api/here", sitting=student.sitting)[1]["question"]


def reply(student, answer):
    asked = {"sitting": student.sitting, "question": news_for(student)["id"]}
    return student.ask("api/reply", **asked, answer=answer)[0]


def test_a_question_gives_nothing_away_and_outlasts_a_restart(serve):
    room = serve(lesson="alpha_beta")
    teacher, (ann, ben, cy) = Teacher(room.teacher), (signed_in(room, name) for name in CLASS)
    teacher.ask("ask_exercise", exercise="alpha_beta.prune1")
    told = news_for(ann)
    question = Question.from_json(told["widget"]["data"]["card"]["question"])
    assert question.data != lesson_question("alpha_beta.prune1").data
    assert told.keys() == {"id", "state", "widget", "answer"}
    text = json.dumps(told, ensure_ascii=False)
    assert not any(line in text for line in scheme_for(question)["solution"])
    right = right_answer(question)
    reply(ann, {"value:": "1"})
    reply(ann, right)
    reply(ben, mistaken_answers(question)["never_cuts"])
    reply(cy, {"value:": "Ann smells"})
    assert reply(cy, {"value:": "x" * 6000}) == 400
    serve()
    shown = teacher.ask("question")[1]["question"]
    assert shown["bars"] == [[f"Root: {right['value:']}", 2, False], ["Other answers", 1, False]]
    assert shown["answered"] == "3 of 3 have answered" and news_for(ann)["answer"] == right
    teacher.ask("reveal")
    reply(cy, right)
    assert teacher.ask("question")[1]["question"]["bars"] == [
        ["Right", 1, True],
        [mistake_name("never_cuts"), 1, False],
        ["Other answers", 1, False],
    ]
    assert news_for(cy)["revealed"] == {"right": right, "isRight": False}


@pytest.mark.parametrize("lesson", [pytest.param(n, marks=pytest.mark.thorough) for n in LESSONS])
def test_every_exercise_with_a_right_answer_can_be_asked(serve, lesson):
    room = serve(lesson=lesson)
    teacher, ann = Teacher(room.teacher), signed_in(room, "01 Ann")
    offered = dict(teacher.ask("question")[1]["exercises"])
    ours = (id for id in IDS if id.startswith(lesson))
    assert offered.keys() == {id for id in ours if not lesson_question(id).is_written}
    for id in offered:
        assert teacher.ask("ask_exercise", exercise=id)[0] == reply(ann, {"x": "1"}) == 200
        assert teacher.ask("question")[0] == teacher.ask("reveal")[0] == 200
        assert any(bar[2] for bar in teacher.ask("question")[1]["question"]["bars"]), id


def test_each_decision_of_a_search_is_asked_in_turn(serve):
    room = serve()
    teacher, ann = Teacher(room.teacher), signed_in(room, "01 Ann")
    for tree, said in (("[[3,5]", "closed"), ("[1,1]", "nothing to"), ([1] * 25, "too large")):
        status, sentence = teacher.ask("ask_step", tree=str(tree), search="minimax")
        assert status == 400 and said in sentence and news_for(ann) is None
    teacher.ask("pace", is_paused=True)
    teacher.ask("ask_step", tree="[[3,5],[2,9]]", search="minimax")
    assert not teacher.ask("class")[1]["pacing"]["isPaused"]
    answers = []
    for _ in range(3):
        teacher.ask("reveal")
        shown = teacher.ask("question")[1]["question"]
        answers += [label for label, _, is_right in shown["bars"] if is_right]
        teacher.ask("ask_next")
    assert answers == ["3", "2", "3"] and not shown["hasNext"]


def test_only_the_teacher_steers_and_a_worksheet_has_its_own_pause(serve, tmp_path):
    room = serve()
    stranger = Device(room.teacher.partition("?")[0])
    assert stranger.ask("pace", is_paused=True)[0] == stranger.get("ask")[0] == 403
    teacher = Teacher(room.teacher)
    for faulty in ({"lesson": "chess"}, {"lesson": "minimax", "stage": -1}, {"speed": 2}):
        assert teacher.ask("pace", **faulty)[0] == 400
    teacher.ask("pace", is_paused=True)
    gt.make_sheets(1, "minimax", tmp_path / "3B" / "quiz")
    with pytest.raises(gt.InputError, match="serves its worksheet"):
        gt.serve(None, tmp_path / "3B" / "quiz", lesson="minimax", host="127.0.0.1", port=0)
    quiz = gt.serve(None, tmp_path / "3B" / "quiz", host="127.0.0.1", port=0)
    is_paused = Teacher(quiz.teacher).ask("class")[1]["pacing"]["isPaused"]
    quiz.stop()
    assert not is_paused
