"""A round with the teacher's own counts, and ordering a tree that is three moves deep."""

import random
from itertools import permutations, product

import pytest
from playwright.sync_api import expect

import gametree as gt
from gametree.course.questions.marking import judge, scheme_for
from gametree.course.questions.question import Question
from gametree.search.nested_lists import leaves_read, random_tree
from tests.browsing import press, show_widget
from tests.questions import asking, right_answer

COUNTS = ["10/15", "5/15", "10/20"]
# 10/15 + 2 × √(ln 50 / 15), and so on.
SUMS = {"ucb:1": "1.69", "ucb:2": "1.35", "ucb:3": "1.38"}
DEEP = "[[[3,5],[6,9]],[[1,2],[0,-1]],[[7,8],[12,10]]]"


def test_which_child_is_selected():
    question = Question.from_json(asking("round", counts=COUNTS, c=2).to_json())
    assert right_answer(question) == SUMS | {"stop": "B"}
    assert judge(question, SUMS | {"stop": "B"}).right
    assert not judge(question, SUMS | {"stop": "D"}).right
    rates = {"ucb:1": "0.67", "ucb:2": "0.33", "ucb:3": "0.5", "stop": "B"}
    assert judge(question, rates).mistake == "no_exploration"
    assert right_answer(asking("round", counts=["10/15", "0/1"], c=2, visits=20))["stop"] == "C"


def test_with_a_result_the_round_goes_on():
    answer = right_answer(asking("round", counts=COUNTS, c=2, result="win"))
    after = {"wins:1": "11", "visits:1": "16", "wins:new": "0", "visits:": "51", "final": "D"}
    assert answer.items() >= (SUMS | after).items()


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"c": 2}, "counts"),
        ({"counts": ["1/2"]}, "2 to 6"),
        ({"counts": ["3/2", "1/2"]}, "is no count"),
        ({"counts": ["0/0", "1/2"]}, "is no count"),
        ({"counts": [3, 2]}, "is no count"),
        ({"counts": ["1/2", "1/2"]}, "cannot tell them apart"),
        ({"counts": COUNTS, "visits": 49}, "50"),
        ({"counts": COUNTS, "c": "two"}, "two"),
        ({"counts": COUNTS, "result": "won"}, "win"),
    ],
)
def test_bad_counts(keys, cause):
    with pytest.raises(gt.InputError, match=cause):
        asking("round", **keys)


def every_order(lists, path=()):
    """Each way to order a tree: the answer's fields, and the tree as it then stands."""
    if not isinstance(lists, list):
        return [({}, lists)]
    below = [every_order(child, (*path, move)) for move, child in enumerate(lists, 1)]
    found = []
    for order, children in product(permutations(range(len(lists))), product(*below)):
        fields = {name: text for own, _ in children for name, text in own.items()}
        fields[f"order:{'.'.join(map(str, path))}"] = ",".join(str(n + 1) for n in order)
        found.append((fields, [children[n][1] for n in order]))
    return found


@pytest.mark.parametrize(("shape", "seed"), [*product([(2, 2, 2)], range(8)), ((3, 2, 2), 0)])
def test_an_order_is_right_if_and_only_if_no_other_reads_fewer_leaves(shape, seed):
    tree = random_tree(shape, random.Random(seed))
    question, orders = asking("order", tree=str(tree)), every_order(tree)
    least = min(len(leaves_read(lists)) for _, lists in orders)
    for answer, lists in orders:
        assert judge(question, answer).right == (len(leaves_read(lists)) == least)
    assert f"only {least} of" in scheme_for(question)["praise"]


def test_on_the_screen(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # where the answers are saved
    exercise = show_widget(page, gt.exercise(kind="round", counts=COUNTS, c=2))
    for name, text in SUMS.items():
        exercise.locator(f"[data-field='{name}']").fill(text)
    exercise.get_by_role("radio", name="B").check()
    press(exercise, "Check")
    expect(exercise).to_contain_text("Selection goes A → B")
    exercise = show_widget(page, gt.exercise(kind="order", tree="[[[1,2],[4,3]],[[7,8],[5,6]]]"))
    for pair in ("B, C", "F, G", "leaf 7, leaf 8"):
        exercise.get_by_role("button", name=pair).click()
    press(exercise, "Check")
    expect(exercise).to_contain_text("reads only 5 of the 8")


def test_on_paper(tmp_path):
    tables = (f"round'\ncounts = {COUNTS}\nc = 2", f"round'\ncounts = {COUNTS}\nresult = 'draw'")
    tables += (f"order'\ntree = '{DEEP}'",)
    text = "".join(f"[[question]]\nkind = '{table}\n" for table in tables)
    (tmp_path / "quiz.toml").write_text(f"title = 'Quiz'\n{text}", encoding="utf-8")
    gt.make_sheets(1, tmp_path / "quiz.toml", tmp_path / "out", exam=True)
    pdfium = pytest.importorskip("pypdfium2")
    pages = (p for file in tmp_path.rglob("*.pdf") for p in pdfium.PdfDocument(file.read_bytes()))
    printed = " ".join(page.get_textpage().get_text_range() for page in pages)
    assert "ln 50 = 3.91" in printed and "1.69" in printed and "Reorder the children" in printed
