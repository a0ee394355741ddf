"""A teacher's workbook, whose hand-in is whose, and a term's marks in one table."""

import csv
import json
from pathlib import Path

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

import gametree as gt
from gametree.classroom.labels import Label
from gametree.classroom.record.students import fits
from gametree.classroom.roster import read_roster
from gametree.course.questions.mistakes import mistake_name
from gametree.course.work.answers_file import Student
from tests.classroom.teaching import command, read_key, replying, sheet_rows, totals, type_in
from tests.questions import IDS, lesson_question, right_answer
from tests.scripted_class import answers_text, entry, handin, stored_key, write_files
from tests.test_own_lesson import CUTS, QUIZ

NEIS = (
    "학년,반/번호,학생개인번호,성명\n"
    "2,1/1,0901,학생가\n2,1/2,0902,학생나\n2,2/1,0903,학생가\n2,2/2,0904,학생라\n"
)


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("quiz.toml").write_text(QUIZ, encoding="utf-8")


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


def exam_file(sheet, **changed):
    answers = {question.id: right_answer(question) for question in sheet.questions}
    answers |= {"quiz.q4": {"text": "Good moves first"}}
    answers |= {f"quiz.{name}": answer for name, answer in changed.items()}
    entries = [entry(question, answers[question.id]) for question in sheet.questions]
    return answers_text("quiz", sheet.label.student, entries, sheet.worksheet)


def lesson_file(student, lesson, names):
    questions = [lesson_question(f"{lesson}.{name}") for name in names.split()]
    return answers_text(lesson, student, [entry(q, right_answer(q)) for q in questions])


def test_two_classes_through_two_lessons_and_an_exam_to_a_gradebook(capsys):
    Path("neis.csv").write_text(NEIS, encoding="cp949")
    assert command("sheets", "neis.csv", "--questions", "quiz.toml", "-o", "exam") == 0
    assert "4 students read from the class list. (2-1: 2, 2-2: 2)" in capsys.readouterr().out
    paper = text_of("exam/handout/sheets.pdf")
    assert "15 marks in all" in paper and "[7 marks]" in paper and "Class 2-2" in paper
    assert "[2-2] 20201 학생가" in text_of("exam/teacher/key.pdf")

    # Lesson 3 in the notebook, signed as students do. Nobody does the optional board.
    signed = {
        "a.json": lesson_file(("20101", "학생가"), "minimax", "worksheet back_up open_lines"),
        "b.json": lesson_file(("2-2-1", "학생가"), "minimax", "back_up"),
        "c.json": lesson_file(("1", "학생가"), "minimax", "worksheet"),  # either of them
        "d.json": lesson_file(("2102", "학생나"), "minimax", ""),
    }
    marked = gt.mark("exam", write_files(Path("three"), signed), "three.xlsx", lesson="minimax")
    assert "c.json is signed “1 학생가”, and it is not clear" in str(marked)

    # Lesson 1's worksheet, all on paper.
    gt.make_sheets("neis.csv", "strategy", "one")
    for number, total in (("20101", 7), ("20102", 5.5), ("20202", 0)):
        type_in("one/teacher/marks.xlsx", "Marks", number, Total=total)
    type_in("one/teacher/marks.xlsx", "Marks", "20201", Status="absent")

    # The exam: one slip, one on paper, one absent, and one that comes late.
    first, second, _, late = read_key(Path("exam/teacher/key.json")).sheets
    type_in("exam/teacher/marks.xlsx", "Marks", "20201", q1=6, q2=4, q3=0, q4=1)
    uncut = {"value:": "3", "value:1": "3", "value:2": "2", "value:3": "2"}
    write_files(Path("in"), {"a.json": exam_file(first, q1=uncut)})
    assert command("mark", "exam", "in", "-o", "exam.xlsx") == 0
    type_in("exam.xlsx", "Written answers", "20101", q4=2.5)
    type_in("exam.xlsx", "Marks", "20101", q3=0, Notes="Changed her choice afterwards")
    type_in("exam.xlsx", "Marks", second.label.number, Status="absent")
    write_files(Path("late"), {"d.json": exam_file(late, q1=CUTS)})
    assert command("mark", "exam", "late", "-o", "exam.xlsx") == 0
    assert totals("exam.xlsx") == [2 + 4 + 0 + 2.5, "absent", 11, 7 + 4 + 1]
    assert sheet_rows("exam.xlsx")[0]["Notes"] == "Changed her choice afterwards"
    slips = text_of("exam-slips.pdf")
    assert "[2-1] 20101 학생가 8.5 / 15" in slips and mistake_name("never_cuts") in slips
    assert "학생나" not in slips and len(PdfReader("exam-slips.pdf").pages) == 1
    assert "[2-2] 2 of 2 marked" in text_of("exam-report.pdf")

    workbooks = ["one/teacher/marks.xlsx", "three.xlsx", "exam.xlsx"]
    capsys.readouterr()
    for output in ("term.csv", "term.xlsx"):
        assert command("gradebook", *workbooks, "-o", output) == 0
    assert "Mid-term <b>: 1 written answer has no mark yet" in capsys.readouterr().out
    head, *rows = csv.reader(Path("term.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (
        head[:4] == ["학년", "반/번호", "학생개인번호", "성명"] and head[6] == "Mid-term <b> (15)"
    )
    one, three = (int(each[each.index("(") + 1 : -1]) for each in head[4:6])
    assert rows == [
        ["2", "1/1", "0901", "학생가", "7", "9", "8.5", "24.5", str(one + three + 15)],
        ["2", "1/2", "0902", "학생나", "5.5", "0", "absent", "5.5", str(one + three)],
        ["2", "2/1", "0903", "학생가", "absent", "4", "11", "15", str(three + 15)],
        ["2", "2/2", "0904", "학생라", "0", "missing", "12", "12", str(one + three + 15)],
    ]
    assert [[f"{cell}" for cell in row] for row in load_workbook("term.xlsx").active.values][
        1:
    ] == rows


@pytest.fixture
def marked():
    """Ann has handed in the quiz, and Ben has not."""
    gt.make_sheets(["01 Ann", "02 Ben"], "quiz.toml", "out", exam=True)
    ann, ben = read_key(Path("out/teacher/key.json")).sheets
    gt.mark("out", write_files(Path("in"), {"a.json": exam_file(ann)}), "m.xlsx")
    return ann, ben


def test_the_teacher_may_sort_and_add_and_take_a_correction_back(marked):
    type_in("m.xlsx", "Marks", "01", q1="2", q2=4)
    book = load_workbook("m.xlsx")
    sheet = book["Marks"]
    sheet.move_range("A2:Z2", rows=2)
    sheet.delete_rows(2)
    sheet.insert_cols(3)
    sheet["C1"], sheet["C3"] = "Seat", "front"
    sheet["A4"], sheet["B4"], sheet["F4"] = "77", "Visitor", 5
    sheet["B6"], sheet["F6"] = "평균", "=AVERAGE(F2:F4)"
    book.create_sheet("Mine")["A1"] = "=1+1"
    book.save("m.xlsx")
    before = Path("m.xlsx").read_bytes()
    write_files(Path("in"), {"b.json": exam_file(marked[1])})
    with replying("3"):  # the visitor is a new student
        said = str(gt.mark("out", "in", "m.xlsx"))
    assert "earlier/m-1.xlsx" in said and Path("earlier/m-1.xlsx").read_bytes() == before
    assert totals("m.xlsx") == [2 + 4 + 1, 12, 5] and sheet_rows("m.xlsx")[0]["Seat"] == "front"
    type_in("m.xlsx", "Marks", "01", q1=None)
    gt.set_language("ko")
    gt.mark("out", "in", "m.xlsx")
    assert [row["총점 (15)"] for row in sheet_rows("m.xlsx", "점수")] == [12, 12, 5]


@pytest.mark.parametrize("typed", ["six", 8, -1])
def test_what_is_no_mark_is_named_and_nothing_changes(marked, typed):
    type_in("m.xlsx", "Marks", "02", q1=typed)
    before = Path("m.xlsx").read_bytes()
    for job in (lambda: gt.mark("out", "in", "m.xlsx"), lambda: gt.gradebook("m.xlsx")):
        with pytest.raises(gt.InputError, match=r"cell Marks!E3.*from 0 to 7"):
            job()
    assert Path("m.xlsx").read_bytes() == before


def test_another_classs_workbook_is_refused_or_set_aside(marked):
    before, seed = Path("m.xlsx").read_bytes(), stored_key(Path("out"))["seed"]
    gt.make_sheets(["01 Cy", "02 Dee"], "quiz.toml", "other", exam=True, seed=seed)
    assert "not clear whose" in str(
        gt.mark("other", "in", "other.xlsx")
    )  # the same seed and numbers
    assert totals("other.xlsx") == ["missing"] * 2
    cy = read_key(Path("other/teacher/key.json")).sheets[0]
    write_files(Path("theirs"), {".hidden/c.json": exam_file(cy)})
    with pytest.raises(gt.InputError, match="another class"):
        gt.mark("other", "theirs", "m.xlsx")
    gt.mark("other", "theirs", "m.xlsx", replace=True)
    assert Path("earlier/m-1.xlsx").read_bytes() == before
    gt.mark("other", "theirs", "m.csv")
    gt.gradebook(["out", "m*.xlsx"], "both.csv")
    lines = Path("both.csv").read_text(encoding="utf-8-sig").splitlines()
    assert lines[1:] == [
        "01,Ann,12,12,15",
        "02,Ben,missing,0,15",
        "01,Cy,12,12,15",
        "02,Dee,missing,0,15",
    ]


def test_a_student_on_no_list_goes_under_the_lists_own_columns():
    gt.make_sheets("No.,Name\n01,Ann\n", "strategy", "paper")
    type_in("paper/teacher/marks.xlsx", "Marks", "01", Total=3)
    gt.mark(write_files(Path("in"), {"a.json": lesson_file(("09", "Zoe"), "minimax", "")}))
    gt.gradebook(["paper/teacher/marks.xlsx", "marks.xlsx"], "term.csv")
    rows = [line.split(",") for line in Path("term.csv").read_text("utf-8-sig").splitlines()]
    assert [row[:2] for row in rows] == [["No.", "Name"], ["01", "Ann"], ["09", "Zoe"]]
    assert rows[0][2].startswith("Lesson 1")


def test_a_workbook_of_format_1_opens():
    gt.gradebook(Path(__file__).with_name("format_1.marks.xlsx"), "a.csv")
    assert "01,Ann,14.5,14.5,15" in Path("a.csv").read_text(encoding="utf-8-sig")
    for name in ("a.csv", "quiz.toml"):
        with pytest.raises(gt.InputError, match="not a marks workbook"):
            gt.gradebook(name)


@pytest.mark.parametrize(
    ("roster", "signed", "credited"),
    [
        ("학년,반,번호,성명\n2,2,1,학생가\n2,2,3,학생가\n", ("20203", "학생가"), "3"),
        ("학년,반,번호,성명\n2,1,15,학생가\n", ("20215", "학생가"), None),
        ("학번,성명\n20107,학생가\n", ("20215", "학생가"), None),
        ("번호,성명\n7,학생가\n", ("20107", "학생가"), "7"),
        ("번호,성명\n7,학생가\n", ("7", "학생나"), None),
        ('Student,ID,SIS User ID\n"A, Pupil",501,S1001\n', ("s1001", "Pupil A"), "501"),
    ],
)
def test_a_hand_in_is_credited_only_when_the_evidence_agrees(roster, signed, credited):
    labels = read_roster(roster).labels
    fitting = [label.student.id for label in labels if fits(Label(Student(*signed)), label)]
    assert fitting == ([credited] if credited else [])


def test_of_two_days_files_the_finished_one_is_marked():
    gt.make_sheets(["01 Ann"], "alpha_beta", "out")
    [ann] = stored_key(Path("out"))["students"]
    begun = handin(ann, lambda question: dict([next(iter(right_answer(question).items()))]))
    write_files(Path("in"), {"monday/a.json": begun, "friday/a.json": handin(ann)})
    gt.mark("out", "in", "m.xlsx")
    assert totals("m.xlsx") == [18]


def test_a_skipped_optional_exercise_costs_nothing_and_a_changed_one_is_marked_as_posed():
    names = " ".join(id[11:] for id in IDS if id.startswith("alpha") and "prune3" not in id)
    stored = json.loads(lesson_file(("1", "Ann"), "alpha_beta", names))
    older = lesson_question("alpha_beta.prune1", 5)
    stored["answers"][2] = entry(older, right_answer(older))
    stored["answers"][2]["question"]["variant"] = 0
    gt.mark(write_files(Path("in"), {"a.json": json.dumps(stored)}), output="m.xlsx")
    [row] = sheet_rows("m.xlsx")
    assert row["Automatic (16)"] == 16 and "as the file has it" in row["Notes"]
