"""What the room lets each device read and write, asked without a browser."""

import gzip
import http.client
import io
import json
import re
import socket
import sqlite3
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

import gametree as gt
from gametree.classroom.record import store
from gametree.classroom.room import for_students, saving, server, signing_in
from gametree.classroom.room import room as rooms
from gametree.classroom.room.handlers import Allowance
from gametree.cli import main
from tests.classroom.room.serving import Device, Teacher, signed_in
from tests.classroom.teaching import sheet_rows, totals, type_in
from tests.questions import lesson_question, right_answer
from tests.scripted_class import (
    answers_text,
    entry,
    handin,
    mistaken_answers,
    stored_key,
    write_files,
)

CLASS = ["01 Ann", "02 Ben", "03 Cy"]
ANN, BEN = ("01", "Ann"), ("02", "Ben")


@pytest.fixture
def serve(tmp_path):
    opened = []

    def start(roster=None, folder=tmp_path, **options):
        opened.append(gt.serve(roster, folder, host="127.0.0.1", port=0, **options))
        return opened[-1]

    yield start
    for room in opened:
        room.stop()


def essay(text, student=ANN):
    question = lesson_question("strategy.mine")
    return answers_text("strategy", student, [entry(question, {"text": text})])


def work_of(device):
    return str(device.read())


def with_design(name, value, time, shown=""):
    design = {
        "design": name,
        "value": value,
        "title": "T",
        "shown": shown,
        "began": 1,
        "time": time,
    }
    stored = json.loads(answers_text("four_in_a_row", ANN, []))
    return json.dumps(stored | {"format": 2, "designs": [design]})


def states(teacher, student=0):
    return [cell[0] for cell in teacher.ask("class")[1]["students"][student]["cells"]]


def test_a_code_opens_one_students_work_and_nothing_opens_without(serve):
    room = serve(CLASS)
    stranger, ann, ben = Device(room.students), signed_in(room, "01 Ann"), signed_in(room, "02 Ben")
    assert not re.search("Ann|Ben", stranger.door + stranger.get("index.html")[1].decode())
    assert stranger.ask("api/sign_up", number="01", name="Ann")[0] == 403
    assert ann.save(essay("Her own")) == 200 and "Her own" in work_of(ann)
    assert ben.save(essay("In her name")) == 200 and "In her name" not in work_of(ann)
    ann_elsewhere = signed_in(room, "01 Ann")
    assert "Her own" in work_of(ann_elsewhere) and "Her own" in work_of(ann)
    ann.ask("api/sign_out")
    for device in (ann, ben, stranger):
        device.sitting, device.closings = ann.sitting, 0
        assert device.read() == {} and device.save(essay("forged")) == 401


def test_a_sign_in_outlasts_a_restart_but_not_the_day_or_its_code(serve, monkeypatch):
    room = serve(CLASS)
    ann, ben = signed_in(room, "01 Ann"), signed_in(room, "02 Ben")
    ann.save(essay("mine"))
    again = serve()
    teacher, ann.address, ben.address = Teacher(again.teacher), again.students, again.students
    assert "mine" in work_of(ann) and urlsplit(again.teacher).query == urlsplit(room.teacher).query
    old = teacher.code("01 Ann")
    assert re.fullmatch("[2-9]{4} [2-9]{4}", old)
    teacher.mend("new_code", student=teacher.ids()["01 Ann"])
    assert ann.read() == {} and ann.ask("api/sign_in", code=old)[0] == 403
    assert "mine" in work_of(ann.sign_in(teacher.code("01 Ann")))
    assert ben.ask("api/here", sitting=ben.sitting)[0] == 200
    tomorrow = time.time() + 9 * 3600
    monkeypatch.setattr(signing_in.time, "time", lambda: tomorrow)
    assert ben.ask("api/here", sitting=ben.sitting)[0] == 401


def test_guessing_is_cut_short_and_keeps_nobody_from_their_work(serve, monkeypatch):
    monkeypatch.setattr(for_students, "WRONG_CODES", Allowance(0, 3))
    room = serve(CLASS)
    ann, guesser = signed_in(room, "01 Ann"), Device(room.students)
    codes = ["1", "2", "3", "4", Teacher(room.teacher).code("02 Ben")]
    assert [guesser.ask("api/sign_in", code=code)[0] for code in codes] == [403] * 3 + [429] * 2
    assert ann.save(essay("on")) == 200


def test_each_card_has_its_students_code(serve):
    teacher = Teacher(serve(["01 #panic()", "02 학생나"]).teacher)
    text = PdfReader(io.BytesIO(teacher.get("cards.pdf")[1])).pages[0].extract_text()
    cards = re.findall(r"(0\d \S+).*?(\d{4} \d{4})", text, re.DOTALL)
    assert cards == [(name, teacher.code(name)) for name in ("01 #panic()", "02 학생나")]


def test_with_no_list_each_first_visit_is_a_student_and_the_teacher_joins_two(serve):
    room = serve()
    teacher = Teacher(room.teacher)
    first, second = (Device(room.students).sign_up("7", "김민수") for _ in range(2))
    first.save(essay("first"))
    assert second.read() == {} and second.save(essay("second")) == 200
    students = teacher.ask("students")[1]["students"]
    assert [(each["text"], each["hasLookalike"]) for each in students] == [
        ("7 김민수", True),
        ("7 김민수 (2)", True),
    ]
    teacher.mend("join", student=students[1]["id"], into=students[0]["id"])
    assert (
        "first" in work_of(Device(room.students).sign_in(second.code)) and len(teacher.ids()) == 1
    )
    teacher.undo()
    assert "second" not in work_of(first) and "first" not in work_of(second)


def test_one_sitting_is_moved_with_its_mark_and_moved_back(serve, tmp_path):
    room = serve(CLASS)
    teacher, ben = Teacher(room.teacher), signed_in(room, "02 Ben")
    block = lesson_question("strategy.block")
    ben.save(answers_text("strategy", BEN, [entry(block, right_answer(block))]))
    ann_as_ben = signed_in(room, "02 Ben")
    ann_as_ben.save(essay("by Ann"))
    marks = tmp_path / "marks.xlsx"
    gt.mark(tmp_path, output=marks)
    type_in(marks, "Written answers", "02", q1=3)
    sitting = teacher.details("02 Ben")["arrivals"][0]
    assert sitting["sample"] == "by Ann"
    teacher.mend("give", work="strategy", arrival=sitting["id"], student=teacher.ids()["01 Ann"])
    assert ann_as_ben.save(essay("more")) == 401 and "by Ann" not in work_of(ben)
    gt.mark(tmp_path, output=marks)
    assert totals(marks) == [3, 2, "missing"]
    teacher.undo()
    gt.mark(tmp_path, output=marks)
    assert totals(marks) == ["missing", 5, "missing"]


def test_what_follows_a_pause_can_be_moved_though_nobody_signed_out(serve, monkeypatch):
    room = serve(CLASS)
    pc, teacher = signed_in(room, "01 Ann"), Teacher(room.teacher)
    for text in ("by Ann", "more by Ann"):
        pc.save(essay(text))
    monkeypatch.setattr(saving, "PAUSE", -1)
    pc.save(essay("by Ben"))
    later, _ = teacher.details("01 Ann")["arrivals"]
    teacher.mend("give", work="strategy", arrival=later["id"], student=teacher.ids()["02 Ben"])
    anns, bens = (work_of(signed_in(room, student)) for student in CLASS[:2])
    assert "more by Ann" in anns and "Ben" not in anns and "by Ben" in bens and "Ann" not in bens


def test_a_late_joiner_and_a_corrected_name_outlast_the_old_list(serve, tmp_path):
    gt.make_sheets(CLASS, "strategy", tmp_path)
    room = serve()
    teacher = Teacher(room.teacher)
    teacher.mend("add", number="04", name="Dee")
    teacher.mend("rename", student=teacher.ids()["01 Ann"], number="01", name="Anne")
    assert "gt-exercise" in signed_in(room, "04 Dee").page
    teacher = Teacher(serve(CLASS).teacher)
    assert list(teacher.ids()) == ["01 Anne", "02 Ben", "03 Cy", "04 Dee"]
    teacher.undo()
    teacher.undo()
    assert [each["name"] for each in teacher.ask("class")[1]["students"]] == CLASS
    type_in(tmp_path / "teacher" / "marks.xlsx", "Marks", "01", Total=1)
    assert "1 of 3" in str(gt.mark(tmp_path, output=tmp_path / "m.xlsx"))


def test_a_doubtful_file_is_settled_on_the_page(serve, tmp_path):
    teacher = Teacher(serve(CLASS, tmp_path / "3B").teacher)
    write_files(tmp_path / "in", {"a.json": essay("whose?", ("01", "Ben"))})
    said = gt.mark(tmp_path / "3B", tmp_path / "in", tmp_path / "m.xlsx")
    assert "counts for nobody" in str(said) and teacher.ask("class")[1]["doubts"] == 1
    [doubt] = teacher.ask("students")[1]["doubts"]
    assert doubt["likely"] == [teacher.ids()["02 Ben"], teacher.ids()["01 Ann"]]
    teacher.mend("give", work="strategy", arrival=doubt["id"], student=doubt["likely"][0])
    assert states(teacher, 1)[0] == "written"
    gt.mark(tmp_path / "3B", tmp_path / "in", tmp_path / "m.xlsx")
    assert totals(tmp_path / "m.xlsx") == ["missing", 0, "missing"]
    teacher.undo()
    assert teacher.ask("class")[1]["doubts"] == 1 and states(teacher, 1)[0] == "left"
    teacher.mend("rename", student=teacher.ids()["03 Cy"], number="01", name="Ben")
    assert teacher.ask("class")[1]["doubts"] == 0
    teacher.undo()
    assert teacher.ask("class")[1]["doubts"] == 1


def test_a_newer_list_brings_its_newcomer_a_sheet(serve, tmp_path):
    gt.make_sheets(CLASS, "strategy", tmp_path)
    assert "gt-exercise" in signed_in(serve([*CLASS, "04 Dee"]), "04 Dee").page


def test_work_follows_a_renumbered_student_and_another_class_is_refused(serve):
    room = serve(CLASS)
    signed_in(room, "02 Ben").save(essay("his"))
    with pytest.raises(gt.InputError, match="not the class"):
        serve(["01 Dee", "02 Eve", "03 Cy"], yes=True)
    with pytest.raises(gt.InputError, match="--yes"):
        serve(["01 Ben", "02 Cy"])
    room = serve(["01 Ben", "02 Cy"], yes=True)
    assert "his" in work_of(signed_in(room, "01 Ben")) and signed_in(room, "02 Cy").read() == {}


def test_only_the_pages_are_served_and_the_teachers_need_the_secret(serve, tmp_path):
    gt.make_sheets(CLASS, "alpha_beta", tmp_path)
    room = serve()
    ann, teacher = signed_in(room, "01 Ann"), Device(room.teacher)
    secret = room.teacher.rpartition("=")[2]
    assert secret not in ann.door + ann.page + teacher.door
    for path in ("", "?secret=", "?secret=x", "?secret=%ED%95%9C", "marks.xlsx", "cards.pdf"):
        assert ann.get(f"teacher/{path}")[0] == 403
    for action in ("class", "students", "student", "mend", "close"):
        assert ann.ask(f"teacher/{action}")[0] == 403 and ann.ask(f"api/{action}")[0] == 404
    files = [path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")]
    for path in [*files, "../x", "%2e%2e/teacher/key.json", "04_alpha_beta.html", "python.js"]:
        assert ann.get(path.encode("unicode_escape").decode())[0] in (403, 404), path
    assert teacher.get("key.json")[0] == 404
    assert b"gametree-room" not in Device(room.students).get("index.html")[1].split(b"<title>")[0]
    teacher.ask("new_address")
    assert teacher.ask("class")[0] == 200 and Device(room.teacher).ask("class")[0] == 403


def test_a_worksheet_is_each_students_own_and_what_comes_late_is_a_question(serve, tmp_path):
    gt.make_sheets(CLASS, "alpha_beta", tmp_path, tree="min(max(3,5),max(2,9))", level=1)
    room, (anns, bens, _) = serve(CLASS), stored_key(tmp_path)["students"]
    ann, ben, teacher = signed_in(room, "01 Ann"), signed_in(room, "02 Ben"), Teacher(room.teacher)
    [printed] = (tmp_path / "handout" / "pages").glob("01-*")
    assert ann.page.split("<title>")[1] == printed.read_text(encoding="utf-8").split("<title>")[1]
    assert ann.save(handin(bens, student=ANN)) == 400 and ann.save(handin(anns)) == 200
    assert set(states(teacher)) == {"right", "written"}
    assert teacher.ask("class")[1]["columns"][0]["title"].startswith("1. ")
    teacher.ask("close", closed=True)
    room = serve()  # it stays closed through a restart
    teacher, ben.address = Teacher(room.teacher), room.students
    assert 'data-widget="exercise"' not in signed_in(room, "03 Cy").page
    teacher.ask("close", closed=False)
    assert ben.save(handin(bens)) == 200  # his page has not heard of the closing
    said = str(gt.mark(tmp_path, output=tmp_path / "marks.xlsx"))
    assert "1 of 3" in said and "Answers from 02 Ben arrived late" in said
    [late] = teacher.ask("students")[1]["doubts"]
    teacher.mend("give", work=late["work"], arrival=late["id"], student=late["likely"][0])
    assert "2 of 3" in str(gt.mark(tmp_path, output=tmp_path / "marks.xlsx"))

    teacher.ask("close", closed=True)
    gt.make_sheets(CLASS, "strategy", tmp_path, replace=True)
    assert not Teacher(serve().teacher).ask("class")[1]["isClosed"]


def test_unnamed_versions_go_round_the_class(serve, tmp_path):
    gt.make_sheets(2, "minimax", tmp_path)
    room, versions = serve(), stored_key(tmp_path)["students"]
    for number in (1, 2, 3):
        device = Device(room.students).sign_up(str(number), "Kim")
        assert device.save(handin(versions[(number - 1) % 2])) == 200
    shown = Teacher(room.teacher).ask("class")[1]["students"]
    assert [student["name"] for student in shown] == ["1 Kim", "2 Kim", "3 Kim"]
    assert "3 of 3" in str(gt.mark(tmp_path, output=tmp_path / "marks.csv"))


def test_the_class_as_the_teacher_sees_it(serve):
    room, question = serve(CLASS), lesson_question("alpha_beta.prune1")
    other, teacher = lesson_question("alpha_beta.prune1", 1), Device(room.teacher)
    tries = {
        "01 Ann": [entry(question, right_answer(question)), entry(other, {"value:": "1"})],
        "02 Ben": [entry(other, mistaken_answers(other)["never_cuts"])],
        "03 Cy": [entry(question, {"value:": "1"}, checks=4)],
    }
    for student, entries in tries.items():
        signed_in(room, student).save(answers_text("alpha_beta", ANN, entries))
    table = teacher.ask("class")[1]
    assert [student["cells"][1:3] for student in table["students"]] == [
        [["left", "", 0], ["right", "", 0]],
        [["left", "", 0], ["mistake", table["mistakes"][0]["text"].partition(" (")[0], 0]],
        [["left", "", 0], ["working", "", 4]],
    ]
    assert teacher.get("mistake?key=never_cuts")[0] == 200
    assert b"any longer" in teacher.get("mistake?key=swapped")[1]


def test_the_download_is_empty_at_first_and_then_has_the_paper_marks(serve, tmp_path):
    teacher = Device(serve(CLASS).teacher)
    book = load_workbook(io.BytesIO(teacher.get("marks.xlsx?lesson=alpha_beta")[1]))
    assert [row[1:3] for row in book["Marks"].values][1] == ("Ann", "missing")
    assert Device(serve(None, tmp_path.with_suffix(".other")).teacher).get("marks.xlsx")[0] == 200
    gt.make_sheets(CLASS, "strategy", tmp_path / "quiz")
    type_in(tmp_path / "quiz" / "teacher" / "marks.xlsx", "Marks", "02", Total=4)
    teacher = Device(serve(None, tmp_path / "quiz").teacher)
    (tmp_path / "downloaded.xlsx").write_bytes(teacher.get("marks.xlsx")[1])
    assert totals(tmp_path / "downloaded.xlsx") == ["missing", 4, "missing"]
    type_in(tmp_path / "downloaded.xlsx", "Marks", "03", Total=5)
    gt.mark(tmp_path / "quiz", output=tmp_path / "m.xlsx")
    assert totals(tmp_path / "m.xlsx") == ["missing", 4, 5]
    gt.gradebook(tmp_path, tmp_path / "term.xlsx")
    assert [row["Total"] for row in sheet_rows(tmp_path / "term.xlsx", "Gradebook")] == [0, 4, 5]


def test_an_entry_arrives_under_its_students_name_and_is_not_run(serve, tmp_path):
    room = serve()
    ann, teacher = Device(room.students).sign_up("", "../Ann"), Teacher(room.teacher)
    assert ann.save(with_design("entry", "raise SystemExit", 1)) == 200
    [file] = (tmp_path / "entries").glob("*.py")
    file.write_text("mended", encoding="utf-8")
    ann.save(with_design("entry", "raise SystemExit", 2))
    assert file.read_text(encoding="utf-8") == "mended"
    ann.save(with_design("entry", "new", 3, shown="two=7"))
    assert teacher.ask("class")[1]["students"][0]["cells"][-1] == ["written", "two=7", 0]
    teacher.mend("rename", student=teacher.ids()["../Ann"], number="", name="Ann")
    texts = {each.read_text(encoding="utf-8") for each in tmp_path.rglob("*.py")}
    assert texts == {"mended", "new"}
    assert [each.name for each in (tmp_path / "entries").glob("*.py")] == ["Ann.py"]


def test_checked_code_shows_in_the_grid_and_in_the_marks(serve, tmp_path):
    room = serve(CLASS)
    for student, ok in (("01 Ann", True), ("02 Ben", False)):
        checked = with_design("check alphabeta", {"ok": ok}, 1, shown="def mine")
        signed_in(room, student).save(checked)
    table = Teacher(room.teacher).ask("class")[1]
    assert table["columns"][-1]["note"] == "on their device"
    assert [student["cells"][-1][0] for student in table["students"]] == ["right", "wrong", "left"]
    gt.mark(tmp_path, output=tmp_path / "m.xlsx")
    code = sheet_rows(tmp_path / "m.xlsx", "Written answers")[0]["Rules, weights and code"]
    assert code == "T, checked on their device: def mine"


def test_limits(serve, monkeypatch):
    monkeypatch.setattr(rooms, "MOST_STUDENTS", 2)
    room = serve()
    ann, _ = (Device(room.students).sign_up(*student) for student in (ANN, BEN))
    refusal = Device(room.students).ask("api/sign_up", number="", name="Cy")
    assert refusal == (400, "A room holds at most 2 students.")
    assert ann.save(essay("a" * 1_000_000)) == 400
    assert ann.save(answers_text("chess", ANN, [])) == 400
    for nonsense in ({"known": 3}, {"more": 1}, {}):
        assert ann.save(essay("a")) == 200
        assert ann.ask("api/read", sitting=ann.sitting, **nonsense)[0] == 400
    huge = http.client.HTTPConnection(urlsplit(room.students).netloc, timeout=20)
    huge.request("POST", "/api/write", headers={"Content-Length": str(10**9)})
    assert huge.getresponse().status == 400  # with none of it sent
    monkeypatch.setattr(for_students, "AT_WORK", Allowance(0, 3))
    statuses = [ann.ask("api/here", sitting=ann.sitting)[0] for _ in range(5)]
    assert statuses == [200, 200, 200, 429, 429]
    with pytest.raises(gt.InputError, match="at most 2"):
        serve(CLASS)


def test_a_save_that_misses_the_disk_is_not_confirmed_and_the_teacher_is_told(serve, monkeypatch):
    def full(*_):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorname = "SQLITE_FULL"
        raise error

    room = serve(CLASS)
    ann, teacher = signed_in(room, "01 Ann"), Teacher(room.teacher)
    with monkeypatch.context() as disk:
        disk.setattr(store, "_insert", full)
        assert [ann.save(essay("kept")) for _ in range(2)] == [507, 507]
        assert "The disk is full" in teacher.ask("class")[1]["trouble"]
    assert ann.save(essay("kept")) == 200 and not teacher.ask("class")[1]["trouble"]
    assert "kept" in work_of(signed_in(serve(), "01 Ann"))


def test_the_runtime_is_sent_compressed_and_may_be_kept(serve):
    device = Device(serve().students)
    _, packed = device.get("python.js?1")
    assert len(packed) < 0.8 * len(gzip.decompress(packed))
    assert (
        device.headers["Content-Encoding"] == "gzip"
        and "immutable" in device.headers["Cache-Control"]
    )


def test_the_command_refuses_in_one_sentence(serve, tmp_path, capsys):
    def refusal(output, port=0):
        with pytest.raises(SystemExit, match="2"):
            main(["serve", "-o", str(output), "--host", "127.0.0.1", "--port", str(port)])
        [sentence] = capsys.readouterr().err.splitlines()
        return sentence

    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in refusal(tmp_path / "new", taken.getsockname()[1])
    assert not (tmp_path / "new").exists()
    assert "cannot be written" in refusal(Path(__file__) / "work")
    serve()
    server._open.clear()  # as if it were another window's
    assert "being served already" in refusal(tmp_path)


def test_it_says_when_it_listens_beyond_this_computer(tmp_path, monkeypatch):
    class Everywhere(socket.socket):
        def getsockname(self):
            return server.EVERYWHERE, super().getsockname()[1]

    def on_loopback(host, port):
        listening = Everywhere(fileno=socket.create_server(("127.0.0.1", 0)).detach())
        listening.setblocking(False)
        return [listening]

    monkeypatch.setattr(server, "_listen", on_loopback)
    monkeypatch.setattr(server, "_own_address", lambda: "10.1.2.3")
    room = gt.serve(None, tmp_path)
    room.stop()
    students, teacher, *notes = str(room).splitlines()
    assert "http://10.1.2.3:" in students and "http://127.0.0.1:" in teacher
    assert "beyond your computer" in " ".join(notes)
