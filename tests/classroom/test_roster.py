import io
import unicodedata
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook

from gametree.classroom import roster
from gametree.classroom.labels import Label
from gametree.classroom.roster import MOST_STUDENTS
from gametree.language import InputError
from tests.classroom.teaching import as_hancom_saves

CLASS = [("007", "학생가"), ("012", "학생나"), ("103", "학생가")]
CSV = "학번,이름\r\n007,학생가\r\n012,학생나\r\n103,학생가\r\n"


def read_roster(given):
    return [label.student for label in roster.read_roster(given).labels]


def saved(tmp_path, data):
    (tmp_path / "class.csv").write_bytes(data)
    return tmp_path / "class.csv"


def workbook(tmp_path, *sheets, formats=None):
    book = Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"S{number}")
        for row in rows:
            sheet.append(row)
        for cell, code in (formats or {}).items():
            sheet[cell].number_format = code
    book.save(tmp_path / "class.xlsx")
    return tmp_path / "class.xlsx"


@pytest.mark.parametrize("encoding", ["cp949", "utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_every_encoding_gives_the_same_class(tmp_path, encoding):
    assert read_roster(saved(tmp_path, CSV.encode(encoding))) == CLASS


def test_decomposed_hangul_is_the_same_name(tmp_path):
    assert read_roster(saved(tmp_path, unicodedata.normalize("NFD", CSV).encode())) == CLASS


@pytest.mark.parametrize(
    "text",
    [
        CSV.replace(",", ";"),
        CSV.replace(",", "\t"),
        CSV.replace(",", " "),
        CSV.replace("\r\n", "\r"),
        "sep=;\n" + CSV.replace(",", ";"),
        "2학년 3반, 정보\n담임: 교사\n,\n\n" + CSV.replace("\r\n", "\r\n,\r\n") + "합계,3명\n",
        CSV.replace("103", "학번,이름\n103"),
        CSV.replace("학번,이름", "STUDENT ID, name "),
        CSV.replace("학번,이름", '"번 호","성 명"'),
        CSV.replace("학번,이름", "No.,이름(Name)"),
        CSV.replace("007", '"=""007"""').replace("012", "'012").replace("103", "１０３"),
        CSV.replace("학생나", " 학생나\u200b\u00a0"),
        "번호,반,성명,보호자 성명,학번\n1,3,학생가,x,007\n2,3,학생나,,012\n3,3,학생가,,103\n",
        "학번,성,이름\n007,학,생가\n012,학,생나\n103,학,생가\n",
        "007,학생가\n012,학생나\n103,학생가\n",
        "학생가\t007\n학생나\t012\n학생가\t103\n",
        "3반 명단\n007. 학생가\n012 학생나\n103번 학생가\n",
    ],
)
def test_lists_as_people_save_them(text):
    assert read_roster(text) == CLASS


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Student A\n\nStudent B\n", ["Student A", "Student B"]),
        ("Name\nA, Student\nStudent B\n", ["A, Student", "Student B"]),
        ('Family, A\n"Family, B"\n', ["Family, A", "Family, B"]),
        ("Students\nName,Email\nStudent A,a@example.org\n", ["Student A"]),
        ("Student name\nStudent A\n", ["Student A"]),
        ("Surname,First name,Email\nA,Student,a@example.org\n", ["Student A"]),
        ("=1+1\n#x\n<b>\n../a\n", ["=1+1", "#x", "<b>", "../a"]),
        (["Student A", "Student B"], ["Student A", "Student B"]),
    ],
)
def test_names_alone(text, names):
    assert [student.name for student in read_roster(text)] == names


def test_ids_made_from_names_survive_sorting_and_late_joiners():
    before = read_roster(["Student B", "Student A", "Student B"])
    after = read_roster(["Student A", "Student C", "Student B", "Student B", "Student A"])
    assert len({student.id for student in after}) == 5
    assert set(before) < set(after)
    assert not any(Label(student).number for student in after)
    assert [Label(student).text for student in before] == [
        "Student B",
        "Student A",
        "Student B (2)",
    ]


def test_a_number_makes_unnamed_versions():
    assert read_roster("3") == read_roster(3) == [("01", ""), ("02", ""), ("03", "")]
    assert read_roster(120)[:3] == read_roster(3)


def test_a_workbook_keeps_zeros_and_text(tmp_path):
    rows = [["명렬표"], [], [None, "학번", "성명"], [None, 7, "=1+1"], [None, "012", "학생나"]]
    path = workbook(tmp_path, [["notes"]], [*rows, [None, 103.0, "학생가"]], formats={"B4": "000"})
    assert read_roster(path) == [("007", "=1+1"), *CLASS[1:]]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("ID,Name\n1,A\n\n1,B\n", "row 4 .* also on row 2"),
        ("ID,Name,Note\n1,A,\n2,,new\n", "row 3 .* no name"),
        ("ID,Name\n1,A\n,B\n", "row 3 .* no number"),
        ("ID,Name\n1,A, Student\n", "row 2 .* more cells"),
        ("ID,Name\n2.02E+09,A\n", "row 2 .* rounded"),
        ("ID,Name,Student\n1,A,B\n", "row 1 .* two columns"),
        ("3,1,A\n3,2,B\n", "row 1 .* header"),
        ("01,A,Student\n02,B,Student\n", "row 1 .* header"),
        ("01 A\nB\n", "row 2 .* no number"),
        ("A\n" + "B" * 61, "row 2 .* at most 60"),
        ("ID,Name\n", "no students"),
        ("", "no students"),
        ("A\n" * (MOST_STUDENTS + 1), "limit of 2,000"),
        (0, "at least 1"),
        ("2001", "at most 2,000"),
        ("absent.csv", "no file"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_unclear_is_refused_with_its_row(text, says):
    with pytest.raises(InputError, match=says):
        read_roster(text)


def test_workbooks_that_cannot_be_used(tmp_path):
    with pytest.raises(InputError, match="several sheets"):
        read_roster(workbook(tmp_path, [["Name"], ["A"]], [["Name"], ["B"]]))
    with pytest.raises(InputError, match=r"row 2 .* date"):
        read_roster(workbook(tmp_path, [["ID", "Name"], [date(2020, 3, 1), "A"]]))
    whole = workbook(tmp_path, [["Name"], ["A"]]).read_bytes()
    for data in (whole[:900], b"\xd0\xcf\x11\xe0" + bytes(500)):
        with pytest.raises(InputError, match="save it again"):
            read_roster(saved(tmp_path, data))
    huge = io.BytesIO()
    with zipfile.ZipFile(huge, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", bytes(50_000_001))
    with pytest.raises(InputError, match="50 MB"):
        read_roster(saved(tmp_path, huge.getvalue()))


@pytest.mark.parametrize(
    ("text", "students"),
    [
        ("| Name | ID |\n|---|---|\n| Student A | 1 |\n", [("1", "Student A")]),
        ("```csv\nID,Name\n1,Student A\n```\n", [("1", "Student A")]),
        ("sep=,\n학생가\n", [("학생가", "학생가")]),
        ("Year 9 Computing\n- Student A\n", [("Student A", "Student A")]),
        (
            "1.학생가\n10102학생나\n3번학생다\n",
            [("1", "학생가"), ("10102", "학생나"), ("3", "학생다")],
        ),
        ("ID,Surname,Name\n1,A,Pupil\n2,B,Pupil B\n", [("1", "Pupil A"), ("2", "Pupil B")]),
    ],
)
def test_what_stands_around_the_names_is_no_student(text, students):
    assert read_roster(text) == students


EXPORTS = {  # each student's id, name and class; then the rows that are left out
    "학년,반,번호,성명\n2,1,1,학생가\n2,1,2,학생나\n2,2,1,학생다\n": (
        [("20101", "학생가", "2-1"), ("20102", "학생나", "2-1"), ("20201", "학생다", "2-2")],
        [],
    ),
    "학년도,학년,반/번호,학생개인번호,성명,과목명\n"
    "2026,1,5/1,901,학생가,정보\n2026,1,6/1,903,학생가,정보\n": (
        [("10501", "학생가", "1-5"), ("10601", "학생가", "1-6")],
        [],
    ),
    "Student,ID,SIS User ID,Section,Trees (1)\n  Points Possible,,,,10.00\n"
    '"A, Pupil",501,S1,AI 1,\n"Student, Test",999,,AI 1,\n': (
        [("501", "A, Pupil", "AI 1")],
        [2, 4],
    ),
    "Last Name,First Name,Email Address,Trees\n"
    "Date,,,3 Mar\nPoints,,,100\nA,Pupil,a@example.org,\n": (
        [("Pupil A", "Pupil A", "")],
        [2, 3],
    ),
    '"First name","Last name","ID number","Email address",Groups\nPupil,A,,a@example.org,9B\n': (
        [("Pupil A", "Pupil A", "9B")],
        [],
    ),
    "Class,No,Name\n9A,1,A\n9B,1,B\n": ([("9A-01", "A", "9A"), ("9B-01", "B", "9B")], []),
    "2학년 3반\n번호,성명\n1001.0,학생가\n2,\n3,\n": ([("1001", "학생가", "2-3")], [1, 4, 5]),
    "Computing 9B\nA\nB\n2 students\n": ([("A", "A", ""), ("B", "B", "")], [1, 4]),
    "1. A\n2. B\n3.\n": ([("1", "A", ""), ("2", "B", "")], [3]),
    "Name,Surname\nLeeann,Lee\n": ([("Leeann Lee", "Leeann Lee", "")], []),
    "Student Full Name\nA\nB\n": ([("A", "A", ""), ("B", "B", "")], []),
    "username\nada\nbo\n": ([("ada", "ada", ""), ("bo", "bo", "")], [1]),
    "3B\nA\nClass 3C\nB\n": ([("A", "A", "3B"), ("B", "B", "3C")], [1, 3]),
    "No,Name\n1,A\nClass 3C\n2,B\n": ([("1", "A", ""), ("2", "B", "3C")], [3]),
    "번호,성명,번호,성명\n1,학생가,3,학생다\n2,학생나,4,\n": (
        [("1", "학생가", ""), ("2", "학생나", ""), ("3", "학생다", "")],
        [],
    ),
    "Legal Surname,Legal Forename\nA,Pupil\n": ([("Pupil A", "Pupil A", "")], []),
    "학년/반/번호,성명\n2/1/5,학생가\n2/2/5,학생가\n": (
        [("20105", "학생가", "2-1"), ("20205", "학생가", "2-2")],
        [],
    ),
    "반/번호,성명,1,2\n,정답,3,4\n,배점,5,5\n1/1,학생가,.,2\n,,1 / 2,가나고등학교\n"
    "2026.03.02.,,,\n1/2,학생나,1,.\n": (
        [("1", "학생가", "1"), ("2", "학생나", "1")],
        [2, 3, 5, 6],
    ),
    "Student,ID,Section,Task (5)\n,,,Manual Posting\n  Points Possible,,,10\nPupil A,7,S1,9\n": (
        [("7", "Pupil A", "S1")],
        [2, 3],
    ),
}


@pytest.mark.parametrize("text", EXPORTS, ids=range(len(EXPORTS)))
def test_lists_as_schools_systems_export_them(text):
    read, (students, left_out) = roster.read_roster(text), EXPORTS[text]
    assert [(*label.student, label.group) for label in read.labels] == students
    assert [row.number for row in read.left_out] == left_out
    said = " ".join(read.lines())
    assert f"{len(students)} student" in said and all(f"row {row} " in said for row in left_out)


def test_rows_that_a_filter_hides_are_left_out_and_named(tmp_path):
    book = Workbook()
    for row in (["ID", "Name"], [1, "A"], [2, "B"], [3, "C"]):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    book.save(tmp_path / "a.xlsx")
    read = roster.read_roster(tmp_path / "a.xlsx")
    assert [label.name for label in read.labels] == ["A", "C"]
    assert "row 3 “2, B”, which is hidden" in read.lines()[-1]


@pytest.mark.parametrize("merged", [",1", "2,", ","])
def test_a_blank_class_is_refused_where_it_tells_students_apart(merged):
    listed = f"학년,반,번호,성명\n2,1,1,학생가\n{merged},2,학생나\n"
    assert [student.id for student in read_roster(listed)] == ["1", "2"]
    with pytest.raises(InputError, match=r"row 3 .*class is blank"):
        read_roster(listed + "2,2,1,학생다\n")


def answering(*answers):
    left = list(answers)
    return lambda question, choices, about: left.pop(0)


@pytest.mark.parametrize(
    ("text", "answers", "students"),
    [
        ("ID,Name\n1,A\n,B\n", [0], [("1", "A")]),
        ("ID,Name\n1,A\n,B\n", [1], [("1", "A"), ("B", "B")]),
        ("3,1,A\n3,2,B\n", [2, 1], [("1", "A"), ("2", "B")]),
        ("ID,Name,Student\n1,A,B\n", [2, 3], [("B", "B")]),
    ],
)
def test_the_teacher_says_what_an_unclear_row_or_column_is(text, answers, students):
    read = roster.read_roster(text, answering(*answers))
    assert [label.student for label in read.labels] == students


def test_a_sheet_with_prefixed_tags_and_styles_given_twice(tmp_path):
    book = Workbook()
    for row in (["ID", "Name"], [7, "A"], [8, "B"]):
        book.active.append(row)
    book.active["A2"].number_format = "000"
    book.active.row_dimensions[3].hidden = True
    book.save(tmp_path / "a.xlsx")
    read = roster.read_roster(as_hancom_saves(tmp_path / "a.xlsx"))
    assert [label.text for label in read.labels] == ["007 A"]
    assert "row 3 “8, B”, which is hidden" in read.lines()[-1]
