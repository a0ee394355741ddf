"""What the releases asked, and what their users stored.

The folders 98a2675 and e684ae3 were written by those commits; all else here, by the first.
"""

import csv
import json
import shutil
from pathlib import Path

import pytest

import gametree as gt
from gametree.cli import main
from tests.classroom.room.serving import Device, Teacher, serving, signed_in
from tests.classroom.teaching import csv_rows, sheet_rows, totals, type_in
from tests.questions import lesson_question

HERE = Path(__file__).parent


def stored(name):
    return json.loads((HERE / name).read_text(encoding="utf-8"))


QUESTIONS, FULL_MARKS = stored("questions.json"), stored("full_marks.json")
WORKSHEETS = [name for name in FULL_MARKS if name.startswith("worksheets/")]


@pytest.mark.parametrize("id", QUESTIONS)
def test_an_exercise_gives_the_same_questions(id):
    assert gt.exercise(id).data["card"]["question"] == QUESTIONS[id][0]
    for variant, question in enumerate(QUESTIONS[id]):
        assert lesson_question(id, variant).to_json() == question


@pytest.mark.parametrize("name", FULL_MARKS)
def test_right_answers_keep_their_full_marks(name, tmp_path):
    key = [HERE / f"{name}.key.json"] if name in WORKSHEETS else []
    gt.mark(*key, HERE / f"{name}.answers.json", output=tmp_path / "marks.csv")
    text = (tmp_path / "marks.csv").read_text(encoding="utf-8-sig")
    [row] = csv.DictReader(text.splitlines())
    # An optional exercise has since left the total, and still shows its marks, if it had any.
    optional = sum(float(row[head] or 0) for head in row if ", optional (" in head)
    full = f"{FULL_MARKS[name] - optional:g}"
    assert (row["Name"], row[f"Total ({full})"], row["Notes"]) == ("학생07", full, "")
    assert "내 생각" in row.values()


@pytest.mark.parametrize("name", WORKSHEETS)
def test_a_late_joiner_can_be_added_to_a_released_key(name, tmp_path):
    key = stored(f"{name}.key.json")
    (tmp_path / "teacher").mkdir()
    shutil.copy(HERE / f"{name}.key.json", tmp_path / "teacher" / "key.json")
    options = {option: key[option] for option in ("level", "convention") if option in key}
    tree = gt.NumberTree(key["tree"], root=key["root"]) if "tree" in key else None
    gt.make_sheets(["07 학생07", "08 학생08"], key["lesson"], tmp_path, tree=tree, **options)
    now = json.loads((tmp_path / "teacher" / "key.json").read_text(encoding="utf-8"))
    assert now["students"][0] == key["students"][0]


def test_its_entries_play_the_same_tournament(tmp_path, capsys):
    options = ["--openings", "1", "--seconds", "30", "--json", "-o", str(tmp_path / "a.html")]
    with pytest.raises(SystemExit):
        main(["tournament", str(HERE / "entries"), *options])
    assert json.loads(capsys.readouterr().out) == stored("tournament.json")


@pytest.fixture
def second(tmp_path, monkeypatch):
    """A copy of what e684ae3 left: a room, an exam, hand-ins, and workbooks with typed marks."""
    monkeypatch.chdir(shutil.copytree(HERE / "e684ae3", tmp_path / "then"))


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize("folders", [[], ["3B"]])
def test_the_gradebook_is_the_one_that_the_release_made(second, folders):
    before = files_in(".")
    gt.gradebook([*folders, "lesson.xlsx", "quiz.xlsx"], "now.csv")
    then, now = (
        [dict(zip(rows[0], r, strict=True)) for r in rows[1:]]
        for rows in map(csv_rows, ("term.csv", "now.csv"))
    )
    for row in (*then, *now) if folders else ():  # the room has one more lesson
        del row["Total"], row["Out of"]
    assert all(old.items() <= new.items() for old, new in zip(then, now, strict=True))
    assert before.items() <= files_in(".").items()


@pytest.mark.parametrize("handins", ["handins", "handins/d.answers.json"])
def test_marking_again_keeps_all_that_was_typed_and_all_that_was_shown(second, handins):
    before = Path("quiz.xlsx").read_bytes()
    for _ in range(2):
        said = str(gt.mark("3B/quiz", handins, "quiz.xlsx"))
        assert totals("quiz.xlsx") == [8.5, "absent", 10, 12] and "changed" not in said
    first = sheet_rows("quiz.xlsx")[0]
    assert (first["Seat"], first["Notes"]) == ("front", "Changed her choice")
    assert first["Mistakes"] == "Never cutting"
    assert "Good moves first" in sheet_rows("quiz.xlsx", "Written answers")[0].values()
    assert Path("earlier/quiz-1.xlsx").read_bytes() == before


def test_paper_marks_and_an_older_copy(second):
    shutil.copy("quiz.xlsx", "quiz-replaced-1.xlsx")
    type_in("quiz.xlsx", "Marks", "4", q1=0)
    assert "older copy" in str(gt.gradebook("quiz*.xlsx", "a.csv"))
    assert [row[-2:] for row in csv_rows("a.csv")[3:]] == [["10", "15"], ["5", "15"]]
    gt.mark("3B/quiz", output="paper.xlsx")
    assert totals("paper.xlsx") == ["missing", "missing", 11, "missing"]


def test_a_rooms_students_find_their_work(second):
    before = files_in("3B")
    with serving("3B") as room:
        assert json.loads(before[Path("3B/.room/seats.json")])["secret"] in room.teacher
        assert list(Teacher(room.teacher).ids()) == ["1 학생가", "2 학생나", "3 학생가", "4 학생라"]
        first, namesake = signed_in(room, "1 학생가"), signed_in(room, "3 학생가")
        assert "LineWeights(two=7)" in str(first.read()) and "minimax.reflect" in str(first.read())
        assert "open_lines" in str(namesake.read()) and "reflect" not in str(namesake.read())
        assert "room c8f34b0b 1-6b86b273" in first.page  # where a browser holds unsent changes
        assert Device(room.students).ask("api/sign_up", number="9", name="A")[0] == 403
    gt.mark("3B", output="lesson.xlsx")
    assert totals("lesson.xlsx") == [10, "absent", 1, "missing"]
    assert before.items() <= files_in("3B").items()
    gt.mark("no_list", output="no_list.xlsx")
    assert totals("no_list.xlsx") == [2, 1]


@pytest.mark.parametrize(("change", "cause"), [(": 2,", "newer"), (": [", "damaged")])
def test_seats_that_cannot_be_read_are_named(second, change, cause):
    file = Path("3B/.room/seats.json")
    file.write_text(file.read_text("utf-8").replace(": 1,", change, 1), encoding="utf-8")
    with pytest.raises(gt.InputError, match=f"seats.json.*{cause}"):
        gt.mark("3B")


def test_the_first_releases_workbooks_open_with_their_typed_marks(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE / "98a2675", tmp_path / "then"))
    gt.gradebook("*.xlsx", "term.csv")
    assert csv_rows("term.csv") == [
        ["Number", "Name", "lesson (26)", "worksheet (21)", "Total", "Out of"],
        ["07", "학생07", str(23 + 1), str(18 - 4 + 1.5 + 2), "41.5", "47"],
    ]
    said = gt.mark(HERE / "answers" / "alpha_beta.answers.json", output="lesson.xlsx")
    assert "07 학생07 23 → 16" in str(said) and totals("lesson.xlsx") == [16 + 1]
    sheet = HERE / "worksheets" / "minimax-2"
    gt.mark(f"{sheet}.key.json", f"{sheet}.answers.json", "worksheet.xlsx")
    assert totals("worksheet.xlsx") == [17.5] and sheet_rows("worksheet.xlsx")[0]["Seat"] == "front"
