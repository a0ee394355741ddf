"""A student's worksheet page, from the class list to the marks."""

import base64
import gzip
import json
import re

from openpyxl import load_workbook
from playwright.sync_api import expect

import gametree as gt
from gametree.course.questions.answer import field
from gametree.course.questions.mistakes import mistake_name
from gametree.course.questions.question import Question
from gametree.games import nodes
from tests.browsing import serious_faults
from tests.scripted_class import class_list, stored_key


def answer_pruning(page, tree, search):
    """Fill in question 3 as `search` would."""
    exercise, traced = page.locator(".gt-exercise").nth(2), gt.trace(search, tree)
    spots = [path for path, _ in nodes(tree)]
    for path in traced.pruned:
        exercise.locator(f"[data-node='{spots.index(path)}']").press("Space")
    for path, known in traced.known.items():
        if not traced.positions[path].is_over():
            exercise.locator(f"[data-field='{field('value', path)}']").fill(str(known))
    expect(exercise.get_by_text("Saved")).to_be_visible()
    return exercise.locator("[data-field='value:']"), str(traced.value)


def test_two_students_share_a_pc_answer_reload_download_and_are_marked(page, tmp_path):
    (tmp_path / "class.csv").write_text(class_list(3), encoding="cp949")
    gt.make_sheets(tmp_path / "class.csv", "alpha_beta", tmp_path, seed=5)
    files = sorted((tmp_path / "handout" / "pages").iterdir())
    students = stored_key(tmp_path)["students"]
    for file, student, search in zip(files, students, (gt.alphabeta, gt.minimax), strict=False):
        packed = re.findall(r'data-packed="(.+?)"', file.read_text(encoding="utf-8"))
        widgets = [json.loads(gzip.decompress(base64.b64decode(text))) for text in packed]
        assert [widget["data"]["card"]["help"] for widget in widgets[1:]] == [None] * 6

        assert file.stat().st_size < 200_000 and not any("origin" in each for each in widgets)

        page.goto(file.as_uri())
        expect(page.locator(".gt-student")).to_contain_text(student["name"])
        expect(page.get_by_role("radio", checked=True)).to_have_count(0)
        page.get_by_role("radio", name="9", exact=True).check()
        root, value = answer_pruning(
            page, Question.from_json(student["questions"][2]).tree.root, search
        )
        page.reload()
        expect(root).to_have_value(value)
        with page.expect_download() as started:
            page.get_by_role("button", name="Download my answers").click()
        started.value.save_as(tmp_path / "in" / started.value.suggested_filename)
    assert serious_faults(page) == []

    gt.mark(tmp_path, tmp_path / "in", tmp_path / "marks.xlsx")
    head, *rows = load_workbook(tmp_path / "marks.xlsx", data_only=True)["Marks"].values
    total = next(number for number, name in enumerate(head) if name.startswith("Total"))
    right, uncut, missing = rows
    assert (right[total], missing[total]) == (
        1 + 3 + 2,
        "missing",
    )  # the choice, the cuts, the values
    assert 1 <= uncut[total] <= 1 + 2 and mistake_name("never_cuts") in str(uncut)
