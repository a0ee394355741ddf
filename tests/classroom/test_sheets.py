import base64
import gzip
import json
import re
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
from pypdf import PdfReader

import gametree as gt
from gametree.classroom import printing
from gametree.classroom.sheets import lesson_plan
from gametree.classroom.sheets.plans import Options, asked, plan, questions_for
from gametree.course.lessons import LESSONS, built_in
from gametree.course.questions.kinds.draw import SPARE_BOARDS
from gametree.course.questions.marking import scheme_for
from gametree.games import nodes
from gametree.language import using_language
from gametree.search.random_play import RandomPlay
from tests.classroom.teaching import command, read_key
from tests.questions import asking
from tests.scripted_class import handin, stored_key, write_files

SEED = 918273645
AWKWARD = ["=1+1", "#x", "<b>", "../a", "__a", "CON", "a", "A", "a", "#panic()", "$]*"]


def page_texts(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def questions(lesson, student, level=2, convention="alphabeta"):
    return questions_for(
        asked(*plan(Options(built_in(lesson), level, convention))), lesson, 1, student
    )


@pytest.mark.parametrize("lesson", LESSONS)
@pytest.mark.parametrize(
    ("language", "paper", "level"), [("ko", "A4", 2), ("en", "Letter", 3), ("en", "A4", 1)]
)
def test_each_lesson_prints(tmp_path, lesson, language, paper, level):
    with using_language(language):
        gt.make_sheets("01 학생가\n02 학생나", lesson, tmp_path, level=level, paper=paper, seed=1)
        stages = [s.keys["title"][language] for s in built_in(lesson).stages if "title" in s.keys]
    assert len(stages) == 4
    pages = page_texts(tmp_path / "handout" / "sheets.pdf")
    second = next(number for number, text in enumerate(pages) if "학생나" in text)
    assert second in (2, 4)  # on a new piece of paper, after two to four pages
    assert all(stage in "".join(pages[:second]) for stage in stages)
    assert all("학생가" in text or not text for text in pages[:second])
    key = PdfReader(tmp_path / "teacher" / "key.pdf")
    assert round(key.pages[0].mediabox.height) == {"A4": 842, "Letter": 792}[paper]
    assert "학생나" in key.pages[-1].extract_text()


def test_a_large_class_is_joined_from_parts(tmp_path, monkeypatch):
    monkeypatch.setattr(printing, "AT_A_TIME", 1)
    gt.make_sheets(2, "four_in_a_row", tmp_path)
    pages = page_texts(tmp_path / "handout" / "sheets.pdf")
    assert ["Version 02" in text for text in pages].index(True) == 4
    key = "".join(page_texts(tmp_path / "teacher" / "key.pdf"))
    assert key.count("Answers and rubric") == 1
    assert key.count("Version 02") == 2


def test_trees_differ_but_are_equally_hard_and_one_has_a_deep_cut():
    trees = [questions("alpha_beta", str(student))[3].tree.root for student in range(30)]
    assert len(set(trees)) == 30
    for tree in trees:
        assert tree.max_to_move
        assert len(gt.trace(gt.alphabeta, tree).leaves) == 11
        assert len(gt.trace(gt.alphabeta_shallow, tree).leaves) == 12


def test_level_three_has_an_equally_fair_tree_for_min():
    for student in "abcde":
        tree = questions("alpha_beta", student, level=3)[2].tree.root
        assert not tree.max_to_move
        assert len(gt.trace(gt.alphabeta, tree).leaves) == 9


def test_there_are_enough_blank_boards():
    for student in range(25):
        for question in questions("game_trees", str(student), level=3)[2:4]:
            levels = Counter(len(path) for path, _ in nodes(question.board))
            spare = [1, *SPARE_BOARDS[levels[1]]]
            assert all(count <= spare[level] for level, count in levels.items())


def short_answer(question):
    return question.short_answer(scheme_for(question))


def test_the_short_answers():
    tree = gt.NumberTree([[[3, 5], [6, 9]], [[1, 2], [0, -1]]])
    assert short_answer(asking("prune", tree=tree)) == "Cut: 9, G\nA=5  B=5  C≤2  D=5  E≥6  F=2"
    assert short_answer(asking("back_up", tree=tree)) == "A=5  B=5  C=0  D=5  E=9  F=2  G=0"


def test_what_the_key_says_of_the_activities():
    dice, _ = built_in("monte_carlo").stages[0].items[0]
    assert RandomPlay().for_max(gt.TicTacToe(dice["board"])).win == Fraction(17, 30)
    assert gt.solve(gt.TicTacToe("X.O/.O./..X")).value == 1
    assert all(gt.FourInARow(f"334451{column}").is_over() for column in (2, 6))


def test_the_handout_holds_no_answer_and_no_seed(tmp_path):
    gt.make_sheets(["Student A"], "alpha_beta", tmp_path, seed=SEED)
    pdf = tmp_path / "handout" / "sheets.pdf"
    [page] = (tmp_path / "handout" / "pages").iterdir()
    html = page.read_text(encoding="utf-8")
    packed = re.findall(r'data-packed="([^"]+)"', html)
    unpacked = [gzip.decompress(base64.b64decode(text)).decode() for text in packed]
    assert sum('"help":null' in text for text in unpacked) == 6
    given = " ".join([*page_texts(pdf), pdf.read_text("latin-1"), page.name, html, *unpacked])
    given = "".join(given.split())
    assert str(SEED) not in given
    assert not re.search(r'"(value|cut):[\d.]*":"', "".join(unpacked))
    for question in read_key(tmp_path / "teacher" / "key.json").sheets[0].questions:
        assert not any("".join(s.split()) in given for s in scheme_for(question)["solution"])
    assert str(SEED) in page_texts(tmp_path / "teacher" / "key.pdf")[0]


def test_questions_depend_on_the_seed_and_the_student_alone(tmp_path):
    def made(name, roster, **options):
        gt.make_sheets(roster, "strategy", tmp_path / name, **options)
        return {s["id"]: s for s in stored_key(tmp_path / name)["students"]}

    first = made("a", ["B", "A", "B"])
    seed = stored_key(tmp_path / "a")["seed"]
    assert seed > 10**12
    later = made("b", ["A", "C", "B", "B"], seed=seed)
    assert all(later[id] == student for id, student in first.items())
    assert made("c", ["B", "A", "B"]) != first


def test_names_stay_text_and_get_files_of_their_own(tmp_path):
    made = gt.make_sheets([*AWKWARD, "ก"], "strategy", tmp_path)
    text = "".join(page_texts(tmp_path / "handout" / "sheets.pdf"))
    assert all(name in text for name in AWKWARD)
    names = [path.name.lower() for path in (tmp_path / "handout" / "pages").iterdir()]
    assert len(set(names)) == len(AWKWARD) + 1 == len(contents(tmp_path)) - 5
    assert all(re.fullmatch(r"[\w-]+\.html", name) for name in names)
    assert "boxes in ก;" in str(made)
    assert "<b>" not in made._repr_html_()


def test_a_teachers_tree_and_convention(tmp_path):
    tree = "min(max(3,5), max(5,9))"
    gt.make_sheets(2, "4", tmp_path, tree=tree, convention="alphabeta-strict", level=1)
    for student in stored_key(tmp_path)["students"]:
        own = student["questions"][-2]
        assert (own["tree"], own["root"]) == ([[3, 5], [5, 9]], "min")
    text = " ".join("".join(page_texts(tmp_path / "handout" / "sheets.pdf")).split())
    assert "a tie does not cut" in text
    assert "as soon as" not in text


def test_a_second_run_changes_nothing_or_adds_a_late_joiner(tmp_path):
    first = gt.make_sheets(["A", "B"], "strategy", tmp_path)
    before, students = contents(tmp_path), stored_key(tmp_path)["students"]
    assert gt.make_sheets(["A", "B"], "strategy", tmp_path).lines == first.lines
    assert contents(tmp_path) == before
    assert "added.pdf" in str(gt.make_sheets(["A", "B", "Late"], "strategy", tmp_path))
    assert stored_key(tmp_path)["students"][:2] == students
    assert ["Late" in text for text in page_texts(tmp_path / "handout" / "added.pdf")] == [True] * 2


def test_another_key_is_refused_and_when_replaced_is_kept(tmp_path):
    gt.make_sheets(["A", "B"], "strategy", tmp_path, seed=1)
    (tmp_path / "handout" / "pages" / "mine.html").write_bytes(b"mine")
    before = contents(tmp_path)
    same = {"roster": ["A", "B"], "lesson": "strategy", "output": tmp_path}
    for change in ({"seed": 2}, {"level": 1}, {"lesson": "minimax"}, {"roster": 2}):
        with pytest.raises(gt.InputError, match="key to other sheets"):
            gt.make_sheets(**same | change)
    assert contents(tmp_path) == before
    gt.make_sheets(["C"], "strategy", tmp_path, seed=2, replace=True, yes=True)
    kept = tmp_path / "teacher" / "key-replaced-1.json"
    assert kept.read_bytes() == before[tmp_path / "teacher" / "key.json"]
    assert sorted(path.name[0] for path in (tmp_path / "handout" / "pages").iterdir()) == ["C", "m"]

    (tmp_path / "teacher" / "key.json").write_bytes(b"{")
    with pytest.raises(gt.InputError, match="damaged"):
        gt.make_sheets(**same)
    (tmp_path / "teacher" / "key.json").unlink()
    with pytest.raises(gt.InputError, match=r"sheets\.pdf is already there"):
        gt.make_sheets(**same)


def test_a_name_is_corrected_and_the_keys_options_hold(tmp_path):
    trees = ["--tree", "[[1,2],[0,5]]", "--tree", "min(max(3,5),max(7,9))"]
    (tmp_path / "a.txt").write_text("01 Ann\n02 Bne", encoding="utf-8")
    arguments = ["sheets", tmp_path / "a.txt", "--lesson", "alpha_beta", "-o", tmp_path]
    assert command(*arguments, "--level", 3, "--convention", "alphabeta_soft", *trees) == 0
    before = stored_key(tmp_path)["students"][1]
    assert [q.get("root") for q in before["questions"][-3:-1]] == ["max", "min"]
    for names, more in (("01 Ann\n02 Ben", ["--yes"]), ("02 Ben", ["--force"])):
        (tmp_path / "a.txt").write_text(names, encoding="utf-8")
        assert command(*arguments, *more) == 0
        assert stored_key(tmp_path)["students"][-1] == before | {"name": "Ben"}
    assert [page.name[:6] for page in (tmp_path / "handout" / "pages").iterdir()] == ["02-Ben"]
    write_files(tmp_path / "in", {"a.json": handin(before)})
    assert "1 of 1" in str(gt.mark(tmp_path, tmp_path / "in", tmp_path / "m.csv"))


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_compact_layout_takes_one_piece_of_paper_and_the_plan_prints(tmp_path, lesson):
    gt.make_sheets(["A"], lesson, tmp_path, compact=True, seed=1)
    assert len(page_texts(tmp_path / "handout" / "sheets.pdf")) <= 2
    plan = " ".join(page_texts(gt.export(lesson, tmp_path / "plan.pdf").files[0]))
    assert "(estimated;" in plan and "*" not in plan
    assert plan.count("Exercise:") == len(built_in(lesson).questions)


def test_a_power_in_a_plan_stays_raised():
    [(_, runs)] = lesson_plan._paragraphs("**all b<sup>d</sup>** leaves")
    assert [run for run in runs if run[1]] == [["bold", "all b"], ["raised", "d"], ["", " leaves"]]


def test_the_table_for_paper_has_alpha_and_beta():
    said = short_answer(asking("prune", tree="[[3,5],[2,9]]", window=True))
    assert said.replace("\xa0", " ").endswith("(α, β): B(−∞, ∞)  C(3, ∞)")


@pytest.mark.parametrize(
    "option",
    [
        {"level": 4},
        {"paper": "B5"},
        {"convention": "minimax"},
        {"seed": "x"},
        {"tree": "[[1,2]"},
        {"tree": "5"},
        {"tree": list(range(60))},
    ],
)
def test_bad_options_write_nothing(tmp_path, option):
    with pytest.raises(gt.InputError):
        gt.make_sheets(1, "minimax", tmp_path / "out", **option)
    assert not (tmp_path / "out").exists()


def test_a_key_of_format_1_is_read_and_written_as_the_newest(tmp_path):
    sample = Path(__file__).with_name("format_1.key.json")
    key = read_key(sample)
    assert (key.lesson.name, key.seed, key.sheets[0].label.student) == (
        "alpha_beta",
        1,
        ("07", "학생07"),
    )
    newest = sample.with_name("format_3.key.json")
    assert key.to_text() == newest.read_text(encoding="utf-8") and read_key(newest) == key
    stored = json.loads(key.to_text())
    lost = json.loads(key.to_text().replace('"about": "', '"about": "x'))
    for change, says in (
        ({"format": 4}, "newer"),
        ({"students": []}, "damaged"),
        (lost, "damaged"),
    ):
        (tmp_path / "key.json").write_text(json.dumps(stored | change), encoding="utf-8")
        with pytest.raises(gt.InputError, match=says):
            read_key(tmp_path / "key.json")


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_sheet_stands_alone(lesson, tmp_path):
    gt.make_sheets(1, lesson, tmp_path, seed=1)
    paper = " ".join(page_texts(tmp_path / "handout" / "sheets.pdf"))
    [page] = (tmp_path / "handout" / "pages").iterdir()
    assert re.search("Example|Worked example", paper)
    assert re.search("<h3>Example|Worked example", page.read_text(encoding="utf-8"))
    assert not re.search(r"notebook|Python|slider|\bcell\b|gt\.|the post", paper, re.IGNORECASE)
