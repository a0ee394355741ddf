"""The exported course, from a folder with no network: each lesson's own tasks are done."""

import nbformat
import pytest
from playwright.sync_api import expect

import gametree as gt
from gametree.course.lessons import LESSONS, shipped_folder
from gametree.language import using_language
from tests.browsing import (
    PATIENCE,
    SCREEN,
    download,
    open_page,
    open_tool,
    press,
    run_code,
    serious_faults,
    sign_in,
    wait_for_python,
)

pytestmark = pytest.mark.xdist_group("course")  # which is exported once

OPENINGS = ("board", "path_game", "hidden_leaves", "random_games")
# Whatever a mouse can work must be a control that keys can reach.
MOUSE_ONLY = """() => [...document.querySelectorAll(".gt-widget *")]
  .filter((part) => part.checkVisibility() && getComputedStyle(part).cursor === "pointer")
  .filter((part) => !part.closest("button, label, summary, input, [tabindex], [data-edge]"))
  .filter((part) => !part.closest(".gt-tuning")) // its board repeats the buttons above it
  .map((part) => part.outerHTML.slice(0, 120))"""
OUT_OF_TAB_ORDER = """() => [...document.querySelectorAll(".gt-widget")]
  .filter((widget) => !widget.matches(".gt-verdict.is-waiting")) // which is only a sentence
  .filter((widget) => ![...widget.querySelectorAll("*")].some((part) => part.tabIndex >= 0))
  .map((widget) => widget.textContent.slice(0, 120))"""
# Each widget asks for something that does not exist, as only its own Python object can say that.
ASK_ALL = """() => Promise.all([...document.querySelectorAll("[data-widget] > .gt-widget")]
  .filter((root) => !root.querySelector(".gt-work textarea"))
  .map((root) => root.host.ask("nothing").catch((error) => error.message)))"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    with using_language("en"):
        gt.export("all", folder)
    return folder


def start(page, file):
    """Open a lesson, and hold it to what every page must be."""
    requests = []
    page.on("request", lambda request: requests.append(request.url.partition("?")[0]))
    open_page(page, file)
    count = page.locator("[data-widget]").count()
    assert count >= 6 and page.locator("[data-widget] > .gt-widget").count() == count
    assert "▸" not in page.locator("main").inner_text()  # no advice about Jupyter's menus
    game = page.locator("[data-widget]").first
    expect(game).to_be_in_viewport(ratio=1)
    assert game.get_attribute("data-widget") in OPENINGS
    page.set_viewport_size({"width": 390, "height": 800})
    page.wait_for_function("document.documentElement.scrollWidth <= 390")
    page.set_viewport_size(SCREEN)
    wait_for_python(page)
    assert all("on_nothing" in reply for reply in page.evaluate(ASK_ALL))
    assert page.locator(".gt-error:not(:empty)").count() == 0
    assert serious_faults(page) == []
    assert page.evaluate(MOUSE_ONLY) == page.evaluate(OUT_OF_TAB_ORDER) == []
    files = {url for url in requests if not url.startswith(("data:", "blob:"))}
    assert files <= {file.as_uri(), file.with_name("python.js").as_uri()}


def cell_with(page, code):
    index = page.locator("[data-cell]", has_text=code).first.get_attribute("data-cell")
    return page.locator(f'[data-cell="{index}"]')


def solution(lesson, code):
    """The cell of the teacher's edition that has this in it."""
    notebook = nbformat.read(shipped_folder() / "teacher" / f"{LESSONS[lesson]}.ipynb", 4)
    return next(c.source for c in notebook.cells if c.cell_type == "code" and code in c.source)


def solve(page, lesson, code):
    return run_code(cell_with(page, code), solution(lesson, code))


def change(page, code, old, new):
    cell = cell_with(page, code)
    cell.locator(".cm-content").click()
    return run_code(cell, "\n".join(cell.locator(".cm-line").all_text_contents()).replace(old, new))


def cell_to_edit(page):
    """The first cell whose stepper opens with its editor."""
    cells = page.locator("[data-cell]", has=page.locator(".gt-typing:not([hidden])"))
    return page.locator(f'[data-cell="{cells.first.get_attribute("data-cell")}"]')


def change_leaf(stepper, leaf, number):
    stepper.get_by_role("button", name=f"leaf {leaf}", exact=True).click()
    stepper.page.keyboard.type(f"{number}\n")
    expect(stepper.get_by_role("button", name=f"leaf {number}", exact=True)).to_be_visible()
    press(stepper, "Last step")
    return stepper.get_by_role("status")


def test_the_pages_link_to_each_other_and_share_one_python(page, course):
    sizes = {file.name: file.stat().st_size for file in course.iterdir()}
    runtime = sizes.pop("python.js")
    assert len(sizes) == 1 + len(LESSONS) and runtime + max(sizes.values()) < 12_000_000
    open_page(page, course / "index.html")
    for link, title in (("Minimax", "3. Minimax"), ("← 2. Game trees", "2. Game trees")):
        page.get_by_role("link", name=link).first.click()
        expect(page).to_have_title(title)
    page.get_by_role("link", name="Contents").last.click()
    expect(page.get_by_role("link")).to_have_count(len(LESSONS))


def test_lesson_1_any_order_of_rules_and_a_rule_in_code(page, course):
    start(page, course / "01_strategy.html")
    for rule in ("Win", "Block", "Stop a fork", "Centre", "Corner"):
        press(page, f"Add: {rule}")
    press(page, "Try it against every opponent")
    expect(page.locator(".gt-trying")).to_contain_text("Never loses")
    exercise, boards = page.locator(".gt-exercise").nth(1), set()
    for _ in range(12):
        old = exercise.locator(".gt-work > *").first.element_handle()
        press(exercise, "Another like this")
        old.wait_for_element_state("hidden")
        boards.add(exercise.locator(".gt-work").inner_html())
    assert len(boards) > 8
    verdict = solve(page, "strategy", "def my_rule").get_by_role("img")
    assert "never loses" in verdict.get_attribute("alt").lower()


@pytest.mark.thorough
def test_lesson_2_a_line_to_its_end_and_a_game_of_ones_own(page, course):
    start(page, course / "02_game_trees.html")
    explorer = page.locator('[data-widget="explorer"]').nth(1)
    explorer.locator("[data-node='0']").focus()
    for depth in range(6):
        page.keyboard.press("Enter")
        expect(explorer.locator("strong")).to_have_text(str(1 + sum(range(9 - depth, 10))))
        page.keyboard.press("ArrowDown")
    change(page, "class Nim", "(1, 2)", "(1, 2, 3)")
    lines = [
        f"A pile of {n}: the {'first' if n % 4 else 'second'} player wins" for n in range(1, 10)
    ]
    expect(change(page, "gt.solve(Nim", "", "")).to_have_text(" ".join(lines))
    graph = run_code(cell_with(page, "gt.solve(Nim"), "gt.position_graph(Nim(5))")
    expect(graph).to_contain_text("takes the notebook")


@pytest.mark.thorough
def test_lesson_3_changing_leaves_and_writing_minimax(page, course):
    start(page, course / "03_minimax.html")
    cell = cell_to_edit(page)
    expect(change_leaf(cell, 12, 7)).to_contain_text("The value is 3")
    press(cell, "Run again")
    expect(cell.get_by_label("Type a tree")).to_have_value("[[3,12,8],[2,4,6],[14,5,2]]")
    cell.get_by_label("Root").select_option("min")
    expect(cell.get_by_role("status")).to_contain_text("MIN wants")
    expect(change_leaf(cell, 6, 9)).to_contain_text("The value is 9")
    expect(solve(page, "minimax", "def my_minimax")).to_contain_text("✓ my_minimax is right")


def test_lesson_4_writing_checking_and_stepping_alpha_beta(page, course, tmp_path):
    start(page, course / "04_alpha_beta.html")
    sheet = page.locator(".gt-answer-sheet").last  # the one at the end will do as well
    sign_in(sheet, "07", "학생07")
    expect(page.locator(".gt-answer-sheet").first).to_contain_text("학생07")
    stepper = cell_to_edit(page)
    expect(change_leaf(stepper, 6, 4)).to_contain_text("Leaves pruned: 2")

    own_order = "gt.charts.pruning_map(gt.TicTacToe(), [5, 1, 3, 7, 9])"
    discs = run_code(cell_with(page, "order = [2, 4"), own_order).get_by_role("img")
    assert "7,275 nodes" in discs.last.get_attribute("alt")

    cell, right = cell_with(page, "def my_alphabeta"), solution("alpha_beta", "def my_alphabeta")
    results = run_code(cell, right.replace("break", "pass"))
    expect(results).to_contain_text("✗")
    expect(results.locator("mark")).to_contain_text("pass")
    expect(run_code(cell, right)).to_contain_text("✓ my_alphabeta is right")
    press(results, "Step through it")
    open_tool(results, "Code")
    press(results, "Next cut")
    expect(results.locator(".gt-line [aria-current]")).to_contain_text("if alpha >= beta")

    # After a reload, the next cell still knows the function, and a typed tree runs through it.
    page.reload()
    expect(cell.locator(".cm-content")).to_contain_text("if alpha >= beta")
    results = run_code(cell_with(page, "print(gt.trace"), "gt.step_through(my_alphabeta, tree)")
    open_tool(results, "Edit")
    results.get_by_label("Type a tree").fill("[[4,8],[1,77]]")
    results.get_by_label("Type a tree").press("Enter")
    expect(results.get_by_role("button", name="leaf 77")).to_be_visible()
    press(results, "Last step")
    expect(results.get_by_role("status")).to_contain_text("Leaves pruned: 1")
    download(sheet).save_as(tmp_path / "in" / "a.answers.json")
    gt.mark(tmp_path / "in", output=tmp_path / "marks.csv")
    assert right in (tmp_path / "marks.csv").read_text(encoding="utf-8-sig")


@pytest.mark.thorough
def test_lesson_5_luck_constants_and_players(page, course):
    start(page, course / "05_monte_carlo.html")
    luck = page.locator("[data-widget=random_games]").first
    press(luck, "1,000 games")
    expect(luck.get_by_role("status")).to_contain_text("After 1,000 random games")
    stepper = page.locator("[data-widget=monte_carlo]").last
    press(stepper, "Last step")
    stepper.get_by_role("slider", name="Exploration c").fill("0")
    visits = gt.mcts(gt.TicTacToe("X.O/.../..."), 1000, seed=1, exploration=0).visits
    expect(stepper.get_by_role("status")).to_contain_text(f"visits, {max(visits.values())}.")
    match = change(page, "rounds=100, improved", "100", "10")
    own = solve(page, "monte_carlo", "def my_player")
    for experiment, name in ((match, "rounds=10,"), (own, "my_player")):
        press(experiment, "Run the experiment")
        assert name in experiment.get_by_role("img").get_attribute("alt")


def test_lesson_6_in_korean_as_one_file_from_a_game_to_an_entry(page, tmp_path):
    with using_language("ko"):
        [file] = gt.export("four_in_a_row", tmp_path / "lesson.html").files
    assert file.stat().st_size < 12_000_000
    page.emulate_media(color_scheme="dark")
    start(page, file)
    board = page.locator("[data-widget=board]").first
    board.locator(".gt-slots button").nth(3).click()
    expect(board.get_by_role("button", name="○")).to_have_count(1)
    nodes = gt.analyse(gt.FourInARow("4453"), 6, table=False, deepening=False, threats=False).nodes
    quicker = change(page, "centre_first=False", "centre_first=False", "centre_first=True")
    expect(quicker).to_contain_text(f"{nodes:,}")

    page.locator(".gt-weights").last.get_by_role("spinbutton").nth(1).fill("7")
    # The page's games are those of the teacher's tournament.
    rows = change(page, "gt.practise(tuner", "(tuner)", "(tuner, seconds=30)").locator("tr")
    with using_language("ko"):
        standings = gt.practise(gt.LineWeights(two=7), seconds=30).standings
    for place, row in enumerate(standings, 1):
        expect(rows.nth(place)).to_contain_text(f"{row['name']}{row['points']:g}", timeout=PATIENCE)

    entry = page.locator(".gt-entry").first
    press(entry, "이름 적고 참가하기")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("이름", exact=True).fill("김")
    for name in ("저장", "내가 쓴 것입니다", "닫기"):
        press(dialog, name)
    press(entry, "이것으로 참가하기")
    page.reload()
    with page.expect_download() as started:
        press(entry, "김.py 내려받기")
    assert "two=7" in started.value.path().read_text(encoding="utf-8")


@pytest.mark.thorough
def test_one_period_recalls_its_own_strategy_and_stops_at_four_cuts(page, course):
    start(page, course / "one_period.html")
    page.locator(".gt-exercise textarea").first.fill("Centre first.")
    expect(page.locator(".gt-recalled:visible")).to_contain_text("Centre first.")
    stepper = page.locator("[data-widget=stepper]")
    for _ in range(4):
        press(stepper, "Next cut")
    expect(stepper.get_by_role("button", name="Next cut")).to_be_disabled()
