import json
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from gametree import InputError
from gametree.course.questions.marking import judge
from gametree.course.work.answers_file import Entry, Student, file_name, read_answers
from gametree.course.work.folder import NOBODY, AnswerFolder
from tests.questions import lesson_question

SAMPLE = Path(__file__).with_name("format_1.answers.json").read_text(encoding="utf-8")
A, B = Student("01", "학생01"), Student("02", "Student B")


def write(folder, text, variant=0):
    question = replace(lesson_question("strategy.mine"), variant=variant)
    folder.save("strategy", Entry(question, {"text": text}, done=True))


def texts(folder):
    return [entry.answer["text"] for entry in folder.open("strategy").answers.entries]


def names(path):
    return sorted(file.name for file in path.iterdir() if file.suffix != ".lock")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_file_of_format_1_is_read_and_marked_without_the_generator(encoding):
    answers = read_answers(SAMPLE.replace("\n", "\r\n").encode(encoding), "sample")
    assert answers.student == ("07", "학생07")
    pruned, written = answers.entries
    assert judge(pruned.question, pruned.answer).right
    assert judge(pruned.question, pruned.first).mistake == "never_cuts"
    assert written.answer["text"].splitlines()[1] == "값은 그대로입니다."
    assert json.loads(answers.to_text()) == json.loads(SAMPLE)


def test_looking_writes_nothing(tmp_path):
    assert texts(AnswerFolder(tmp_path)) == []
    assert names(tmp_path) == []


def test_answers_follow_the_name_and_come_back_after_a_restart(tmp_path):
    folder = AnswerFolder(tmp_path)
    write(folder, "before any name")
    assert texts(AnswerFolder(tmp_path)) == ["before any name"]
    folder.sign_in("minimax", A)
    write(folder, "a second", variant=1)
    assert "strategy.answers.json" not in names(tmp_path)
    restarted = AnswerFolder(tmp_path)
    assert (restarted.student, texts(restarted)) == (A, ["before any name", "a second"])


def test_two_students_share_a_folder(tmp_path):
    folder = AnswerFolder(tmp_path)
    for student in (A, B):
        folder.sign_in("strategy", student)
        assert texts(folder) == []
        write(folder, student.name)
    restarted = AnswerFolder(tmp_path)
    assert (restarted.student, restarted.students(), texts(restarted)) == (NOBODY, [A, B], [])
    write(restarted, "typed before saying who")
    decomposed = {"id": "０１", "name": unicodedata.normalize("NFD", " 학생01 ")}
    restarted.sign_in("strategy", Student.from_json(decomposed))
    assert texts(restarted) == [A.name]
    assert "typed before" in (tmp_path / "strategy.answers.json").read_text(encoding="utf-8")


def test_unnamed_answers_never_replace_a_students_own(tmp_path):
    folder, question = AnswerFolder(tmp_path), lesson_question("strategy.block")
    folder.sign_in("strategy", A)
    folder.save("strategy", Entry(question, {"move": "1"}))
    folder.sign_in("strategy", NOBODY)
    folder.save("strategy", Entry(question, {"move": "2"}))
    folder.sign_in("strategy", A)
    assert [entry.answer for entry in folder.open("strategy").answers.entries] == [{"move": "1"}]


def test_correcting_a_name_keeps_the_answers(tmp_path):
    folder = AnswerFolder(tmp_path)
    folder.sign_in("strategy", Student("2", "Studnet B"))
    write(folder, "mine")
    folder.sign_in("strategy", B, correction=True)
    assert texts(folder) == ["mine"]
    assert names(tmp_path) == ["strategy-02-Student_B.answers.json"]


def test_two_notebooks_keep_each_others_answers(tmp_path):
    def work(notebook):
        folder = AnswerFolder(tmp_path)
        for step in range(10):
            write(folder, f"{notebook} {step}", variant=10 * notebook + step)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(work, range(2)))
    assert len(set(texts(AnswerFolder(tmp_path)))) == 20


def test_a_lock_ends_with_the_kernel_that_held_it(tmp_path):
    stopped = (
        "import os, pathlib\nfrom gametree.course.work.folder import AnswerFolder\n"
        "with AnswerFolder(pathlib.Path())._locked():\n    os._exit(7)"
    )
    assert subprocess.run([sys.executable, "-c", stopped], cwd=tmp_path).returncode == 7
    write(AnswerFolder(tmp_path), "saved")
    assert names(tmp_path) == ["strategy.answers.json"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SAMPLE[:200].encode(), "damaged"),
        (b"", "damaged"),
        (b"\xff\x00\x81", "damaged"),
        (b"[" * 100_000, "damaged"),
        (b'{"format": 1, "lesson": "strategy", "student": {}, "answers": [3]}', "damaged"),
        (b'{"format": "1"}', "damaged"),
        (SAMPLE.replace("[3, 5]", "[NaN, 5]").encode(), "damaged"),
        (b'{"format": 2, "work": []}', "newer"),
    ],
    ids=range(8),
)
def test_a_damaged_or_newer_file_is_reported_and_kept(tmp_path, content, cause):
    path = tmp_path / "strategy.answers.json"
    path.write_bytes(content)
    folder = AnswerFolder(tmp_path)
    write(folder, "still saved")
    opened = folder.open("strategy")
    [problem] = opened.problems
    assert cause in problem and path.name in problem
    assert (opened.path.name, texts(folder)) == ("strategy(2).answers.json", ["still saved"])
    folder.sign_in("strategy", A)
    assert path.read_bytes() == content


def test_names_that_make_one_file_name_stay_apart(tmp_path):
    folder = AnswerFolder(tmp_path)
    for name in ("../a", "<a>", "=a"):
        folder.sign_in("strategy", Student("1", name))
        write(folder, name)
        assert texts(folder) == [name]
    assert len(names(tmp_path)) == 3
    assert len(file_name("four_in_a_row", Student("𠀀" * 60, "𠀀" * 60), 99).encode()) < 255


def test_a_renamed_file_is_still_found(tmp_path):
    (tmp_path / "my copy.answers.json").write_text(SAMPLE, encoding="utf-8")
    assert len(AnswerFolder(tmp_path).open("alpha_beta").answers.entries) == 2


def test_what_cannot_be_saved_is_refused_and_the_rest_is_kept(tmp_path):
    folder = AnswerFolder(tmp_path)
    write(folder, "kept")
    with pytest.raises(InputError, match="5 MB"):
        write(folder, "x" * 5_000_000)
    assert texts(folder) == ["kept"]
    with pytest.raises(InputError, match="cannot be written"):
        write(AnswerFolder(tmp_path / "strategy.answers.json" / "no folder"), "lost")
