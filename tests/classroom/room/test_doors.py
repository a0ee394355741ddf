"""What the room lets each device read and write, asked without a browser."""

import gzip
import http.client
import io
import json
import shutil
import socket
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from openpyxl import load_workbook

import gametree as gt
from gametree.classroom.room import handlers, seats, server
from gametree.cli import main
from gametree.course.work import folder
from tests.classroom.room.serving import Device
from tests.questions import lesson_question, right_answer
from tests.scripted_class import answers_text, entry, handin, mistaken_answers, stored_key

CLASS = ["01 Ann", "02 Ben", "03 Cy"]
ANN, BEN = ("01", "Ann"), ("02", "Ben")


@pytest.fixture
def serve(tmp_path):
    opened = []

    def start(roster=None):
        opened.append(gt.serve(roster, tmp_path, host="127.0.0.1", port=0))
        return opened[-1]

    yield start
    for room in opened:
        room.stop()


def joined(room, *student):
    device = Device(room.students)
    assert device.join(*student)
    return device


def essay(student, text):
    return answers_text(
        "strategy", student, [entry(lesson_question("strategy.mine"), {"text": text})]
    )


def work_of(device):
    return str(device.ask("api/read", seat=device.seat, known={}))


def test_one_student_cannot_read_or_write_anothers_work(serve, tmp_path):
    room = serve(CLASS)
    ann, ben = joined(room, *ANN), joined(room, "2")
    assert ann.save(essay(ANN, "Her own")) == 200 and "Her own" in work_of(ann)
    assert "Ann" not in work_of(ben)
    assert ben.ask("api/read", seat=ann.seat, known={})[0] == 403
    assert ben.save(essay(ANN, "forged")) == 400
    for name in (f"../{ann.seat}/work", "..\\work", "/work", "con", "a\0", "a" * 300, ".x"):
        assert ben.save(essay(BEN, "astray"), f"{name}.answers.json") == 400
    assert ben.save(essay(BEN, "astray"), "work.py") == 400

    # Picking her name gets him nothing, even at her own PC once she has left it.
    assert not ben.join("", "ann")
    ann.ask("api/leave")
    assert not ann.join(*ANN)
    for device in (ann, ben):
        device.seat = ann.seat
        assert "Her own" not in work_of(device) and device.save(essay(ANN, "forged")) == 403
    [file] = tmp_path.rglob("*.answers.json")
    assert "Her own" in file.read_text(encoding="utf-8")


def test_the_teacher_moves_a_name_to_a_new_device_and_is_warned_of_doubt(serve):
    room = serve()
    teacher, first = Device(room.teacher), joined(room, "07", "학생07")
    first.save(essay(("07", "학생07"), "mine"))
    second, third = Device(room.students), Device(room.students)

    def doubts():
        return [each["doubt"][:16] for each in teacher.ask("class")[1]["waiting"]]

    assert not second.join("7") and doubts() == [""]
    first.save(essay(("07", "학생07"), "still mine"))
    assert doubts() == ["This student is "]
    assert not third.join("", "학생 07") and doubts() == ["Two devices ask "] * 2
    teacher.let_in(teacher.ask("class")[1]["waiting"][:1])
    assert second.join("7") and "still mine" in work_of(second)
    assert first.save(essay(("07", "학생07"), "late")) == 403 and not third.join("07")

    again = serve()  # another day
    second.address = again.students
    assert "still mine" in work_of(second)
    assert urlsplit(again.teacher).query == urlsplit(room.teacher).query


def test_only_the_pages_are_served_and_the_teachers_need_the_secret(serve, tmp_path):
    gt.make_sheets(CLASS, "alpha_beta", tmp_path)
    room = serve()
    ann, teacher = joined(room, *ANN), Device(room.teacher)
    secret = room.teacher.rpartition("=")[2]
    assert secret not in ann.door + ann.page + teacher.door
    for path in ("", "?secret=", "?secret=x", "?secret=%ED%95%9C", "marks.xlsx", "mistake?key=a"):
        assert ann.get(f"teacher/{path}")[0] == 403
    for action in ("class", "admit", "close"):
        assert ann.ask(f"teacher/{action}")[0] == 403 and ann.ask(f"api/{action}")[0] == 404
    files = [path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")]
    for path in [*files, "../x", "%2e%2e/teacher/key.json", "04_alpha_beta.html", "python.js"]:
        assert ann.get(path.encode("unicode_escape").decode())[0] in (403, 404), path
    assert teacher.get("key.json")[0] == 404
    assert b"gametree-room" not in Device(room.students).get("index.html")[1].split(b"<title>")[0]


def test_a_worksheet_is_each_students_own_and_can_be_closed(serve, tmp_path):
    gt.make_sheets(CLASS, "alpha_beta", tmp_path, tree="min(max(3,5),max(2,9))", level=1)
    room, (anns, bens, _) = serve(CLASS), stored_key(tmp_path)["students"]
    ann, teacher = joined(room, *ANN), Device(room.teacher)
    [printed] = (tmp_path / "handout" / "pages").glob("01-*")
    assert ann.page.split("<title>")[1] == printed.read_text(encoding="utf-8").split("<title>")[1]
    assert ann.save(handin(bens, student=ANN)) == 400 and ann.save(handin(anns)) == 200
    states = {cell[0] for cell in teacher.ask("class")[1]["students"][0]["cells"]}
    assert states == {"right", "written"}
    teacher.ask("close", closed=True)
    ann.address = serve().students  # it stays closed through a restart
    assert ann.save(handin(anns, lambda _: {})) == 423 and ann.get("index.html")[0] == 423
    assert "1 of 3" in str(gt.mark(tmp_path, output=tmp_path / "marks.csv"))
    with pytest.raises(gt.InputError, match="another list"):
        serve(["09 Dee"])


def test_unnamed_versions_go_round_the_class(serve, tmp_path):
    gt.make_sheets(2, "minimax", tmp_path)
    room, versions = serve(), stored_key(tmp_path)["students"]
    for number in (1, 2, 3):
        version = versions[(number - 1) % 2]
        signed = (version["id"], f"{number} Kim")
        assert joined(room, str(number), "Kim").save(handin(version, student=signed)) == 200
    assert "3 of 3" in str(gt.mark(tmp_path, output=tmp_path / "marks.csv"))


def test_the_class_as_the_teacher_sees_it(serve):
    room, question = serve(CLASS), lesson_question("alpha_beta.prune1")
    other, teacher = lesson_question("alpha_beta.prune1", 1), Device(room.teacher)
    tries = {
        ANN: [entry(question, right_answer(question)), entry(other, {"value:": "1"})],
        BEN: [entry(other, mistaken_answers(other)["never_cuts"])],
        ("03", "Cy"): [entry(question, {"value:": "1"}, checks=4)],
    }
    for student, entries in tries.items():
        joined(room, *student).save(answers_text("alpha_beta", student, entries))
    table = teacher.ask("class")[1]
    assert [student["cells"][1:3] for student in table["students"]] == [
        [["left", "", 0], ["right", "", 0]],
        [["left", "", 0], ["mistake", table["mistakes"][0]["text"].partition(" (")[0], 0]],
        [["left", "", 0], ["working", "", 4]],
    ]
    assert teacher.get("mistake?key=never_cuts")[0] == 200
    assert b"any longer" in teacher.get("mistake?key=swapped")[1]
    book = load_workbook(io.BytesIO(teacher.get("marks.xlsx?lesson=alpha_beta")[1]))
    assert [row[1] for row in book["Marks"].values][1:] == ["Ann", "Ben", "Cy"]


def test_an_entry_arrives_under_its_students_name_and_is_not_run(serve, tmp_path):
    ann = joined(serve(), "", "../Ann")
    stored = json.loads(answers_text("four_in_a_row", ("../Ann", "../Ann"), []))

    def send(program):
        designs = [{"design": "entry", "value": program, "title": "", "shown": ""}]
        assert ann.save(json.dumps(stored | {"format": 2, "designs": designs})) == 200

    send("raise SystemExit")
    [file] = (tmp_path / "entries").glob("*.py")
    file.write_text("mended", encoding="utf-8")
    send("raise SystemExit")
    assert file.read_text(encoding="utf-8") == "mended"
    send("new")
    texts = {each.read_text(encoding="utf-8") for each in tmp_path.rglob("*.py")}
    assert texts == {"mended", "new"} and file.read_text(encoding="utf-8") == "new"


def test_limits(serve, monkeypatch):
    monkeypatch.setattr(seats, "MOST_STUDENTS", 2)
    room = serve()
    ann, _ = joined(room, *ANN), joined(room, *BEN)
    assert Device(room.students).ask("api/join", name="Cy") == (
        400,
        "A room holds at most 2 students.",
    )
    assert ann.save(essay(ANN, "a" * 1_000_000)) == 400
    assert [ann.save(essay(ANN, "a"), f"{n}.answers.json") for n in range(21)] == [200] * 20 + [400]
    for nonsense in ({"known": 3}, {"more": 1}, {}):
        assert ann.ask("api/read", seat=ann.seat, **nonsense)[0] == 400
    huge = http.client.HTTPConnection(urlsplit(room.students).netloc, timeout=20)
    huge.request("POST", "/api/write", headers={"Content-Length": str(10**9)})
    assert huge.getresponse().status == 400  # with none of it sent
    monkeypatch.setattr(handlers, "RATE", 0)
    monkeypatch.setattr(handlers, "BURST", 3)
    assert [ann.ask("api/here", seat=ann.seat)[0] for _ in range(5)] == [200, 200, 200, 429, 429]
    with pytest.raises(gt.InputError, match="at most 2"):
        serve(CLASS)


def test_a_save_that_misses_the_disk_is_not_confirmed(serve, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    ann = joined(serve(), *ANN)
    monkeypatch.setattr(folder, "write_file", full)
    assert ann.save(essay(ANN, "lost")) == 400 and "lost" not in work_of(ann)


def test_the_runtime_is_sent_compressed_and_may_be_kept(serve):
    device = Device(serve().students)
    _, packed = device.get("python.js?1")
    assert len(packed) < 0.8 * len(gzip.decompress(packed))
    assert (
        device.headers["Content-Encoding"] == "gzip"
        and "immutable" in device.headers["Cache-Control"]
    )


def test_seats_of_format_1_open_and_others_are_named(serve, tmp_path):
    file = tmp_path / seats.SEATS_FILE
    file.parent.mkdir()
    shutil.copy(Path(__file__).with_name("format_1.seats.json"), file)
    room = serve()
    assert room.teacher.endswith("only-for-tests")
    assert [Device(room.students).join(number) for number in "12"] == [False, True]
    assert "not on the class list" in Device(room.students).ask("api/join", id="3")[1]
    room.stop()
    for text, cause in (
        ("{", "damaged"),
        (file.read_text("utf-8").replace(": 1,", ": 2,"), "newer"),
    ):
        file.write_text(text, encoding="utf-8")
        with pytest.raises(gt.InputError, match=cause):
            serve()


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
