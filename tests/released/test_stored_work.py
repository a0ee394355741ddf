"""What release 0.1 (commit 98a2675) asked, and what its users stored."""

import csv
import json
import shutil
from pathlib import Path

import pytest

import gametree as gt
from gametree.cli import main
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
