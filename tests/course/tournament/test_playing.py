"""Whole tournaments, in real sandboxes."""

import gc
import json
import os
import subprocess
import unicodedata
import weakref
import zipfile
from itertools import combinations
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import gametree as gt
from gametree.classroom.tournament import sandbox
from gametree.cli import main
from gametree.course.tournament import contestant, play_folder, program, rules, schedule
from gametree.course.tournament.entries import read_folder
from gametree.games import follow
from gametree.language import using_language
from tests.browsing import serious_faults
from tests.strict_python import STRICT_PYTHON

pytestmark = pytest.mark.xdist_group("tournament")  # Python's snapshot is made once

LEFTMOST = "def choose(position):\n    return position.moves()[0]\n"
RANDOM = "import random\ndef choose(position):\n    return random.choice(position.moves())\n"
USUAL = "import gametree as gt\nevaluate = gt.LineWeights()\n"
POST = "import gametree as gt\nw = gt.LineWeights.post()\ndef evaluate(p):\n    return w(p)\n"
PERFECT = "import gametree as gt\ndef choose(position):\n    return gt.best_move(position)\n"
PATIENT = {"seconds": 60}  # a busy computer must not turn these games into forfeits


def folder_of(folder, sources):
    for name, source in sources.items():
        (folder / f"{name}.py").write_bytes(source.encode() if isinstance(source, str) else source)
    return folder


def by_name(results):
    return {row["name"]: row for row in results.standings}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    sources = {"usual": USUAL, "twin": USUAL, "post": POST, "a&amp;b '$1'": LEFTMOST}
    folder = folder_of(tmp_path_factory.mktemp("entries"), sources)
    (folder / "late.py.txt").write_text(USUAL, encoding="utf-8")
    with using_language("en"):
        return gt.tournament(folder, openings=1, **PATIENT)


def test_everyone_plays_everyone_with_both_colours_from_one_opening(results):
    games = {game["players"]: game for game in results.as_data()["games"]}
    assert len(games) == len(results.as_data()["games"]) == 12
    for (first, second), game in games.items():
        assert game["moves"][:2] == games[second, first]["moves"][:2]
        score = gt.FourInARow(game["moves"]).score()
        assert game["points"] == {1: (1, 0), 0: (0.5, 0.5), -1: (0, 1)}[score]
    for row in results.standings:
        own = [g["points"][ns.index(row["name"])] for ns, g in games.items() if row["name"] in ns]
        assert row["points"] == sum(own) == row["wins"] + row["draws"] / 2
    points = [row["points"] for row in results.standings]
    assert points == sorted(points, reverse=True)


def test_evaluations_all_get_the_documented_search(results):
    weights = {"usual": gt.LineWeights(), "post": gt.LineWeights.post()}
    game = next(g for g in results.as_data()["games"] if g["players"] == ("usual", "post"))
    for turn, move in list(enumerate(game["moves"]))[2:]:
        position, evaluate = gt.FourInARow(game["moves"][:turn]), weights[game["players"][turn % 2]]
        assert move == gt.analyse(position, 4, evaluate=evaluate, deepening=False).move


def test_equal_entries_share_a_rank_and_a_stray_file_is_named(results):
    rows = by_name(results)
    assert rows["usual"]["rank"] == rows["twin"]["rank"]
    assert "not .py files: late.py.txt" in repr(results)
    assert "a&amp;amp;b" in results.picture().svg


def test_the_seed_alone_decides_the_games(tmp_path, monkeypatch):
    remembering = (
        "import random\ncount = 0\ndef choose(p):\n    global count\n"
        "    count += hash('a') + random.randrange(2)\n"
        "    return p.moves()[count % len(p.moves())]\n"
    )
    folder_of(tmp_path, {"a": remembering, "b": USUAL, "c": USUAL, "d": USUAL})

    def games(seed, cores):
        monkeypatch.setattr("loky.cpu_count", lambda: cores)
        return gt.tournament(tmp_path, seed=seed, openings=1, **PATIENT).as_data()["games"]

    assert games(5, cores=1) == games(5, cores=4) != games(6, cores=2)


@pytest.mark.parametrize("entries", [2, 7, 13, 30])
def test_stages_hold_every_pair_once(entries):
    pairs = [pair for stage in schedule.stages(entries) for pair in stage]
    assert sorted(pairs) == list(combinations(range(entries), 2))


@pytest.mark.parametrize(("programs", "most_starts"), [(30, 90), (9, 9)])
def test_few_programs_run_at_once_and_weights_need_none(
    tmp_path, monkeypatch, programs, most_starts
):
    running, counts = set(), []

    class Leftmost:
        def __init__(self):
            running.add(self)
            counts.append(len(running))

        def ask(self, request):
            return {"move": gt.FourInARow(request.get("moves", [])).moves()[0]}

        def stop(self):
            running.remove(self)

    monkeypatch.setattr(rules.GameSetup, "choose", lambda _, position, weights: position.moves()[0])
    places = range(0, 30, 30 // programs)[:programs]
    folder_of(tmp_path, {f"{n:02}": LEFTMOST if n in places else USUAL for n in range(30)})
    venue = schedule.Venue(Leftmost, lambda: 1, iter)
    results = play_folder(venue, tmp_path, "four_in_a_row", seconds=60, openings=1, seed=1)
    assert len(results.as_data()["games"]) == 870
    assert max(counts) == 9 and len(counts) <= most_starts and not running


FAULTY = {  # the source, the line and a part of the reason
    "syntax": ("x = 1\ndef choose(p)\n    return 1\n", 2, "did not load"),
    "empty": ("", None, "neither choose"),
    "binary": (b"\x81\x00\xff", None, "not a text file"),
    "raises": ("def half(n):\n    return n / 0\ndef choose(p):\n    return half(1)\n", 2, "Zero"),
    "arguments": ("\ndef choose():\n    return 1\n", 2, "TypeError"),
    "asks": ("def choose(p):\n    return int(input())\n", 2, "EOFError"),
    "exits": ("import sys\ndef choose(p):\n    sys.exit()\n", 3, "exited"),
    "dies": ("import os\ndef choose(p):\n    os._exit(0)\n", 3, "exited"),
    "from_zero": ("def choose(p):\n    if p:\n        return 0\n    return 1\n", 3, "move “0”"),
    "true": ("def choose(p):\n    return True\n", 2, "illegal"),
    "numpy": ("\nimport numpy\n", 2, "only gametree and Python’s standard library"),
    "recurses": ("def choose(p):\n    return max(choose(p) for _ in 'a')\n", 2, "RecursionError"),
    "floods": ("def choose(p):\n    while True: print('x' * 9999)\n", 2, "printed more than"),
    "nan": ("def evaluate(p):\n    return float('nan')\n", 2, "not a number"),
}


def test_a_faulty_entry_forfeits_with_its_reason_and_line(tmp_path):
    with sandbox.Sandboxes() as sandboxes:
        shared = sandboxes.start()  # one for them all in turn, as starting is most of the time
        venue = schedule.Venue(lambda: SimpleNamespace(ask=shared.ask, stop=list), lambda: 1, iter)
        try:
            for name, (source, line, reason) in FAULTY.items():
                folder_of(tmp_path, {"good": USUAL, "faulty": source})
                rows = by_name(
                    play_folder(venue, tmp_path, "four_in_a_row", seconds=60, openings=1, seed=1)
                )
                assert (rows["good"]["points"], rows["faulty"]["forfeits"]) == (2, 2), name
                [problem] = rows["faulty"]["problems"]
                assert problem["line"] == line and reason in problem["reason"], problem
        finally:
            shared.stop()


STUBBORN = """def choose(p):
    while True:
        try:
            while True: pass
        except: pass
"""


def test_loops_and_a_lack_of_memory_are_not_waited_for_in_every_game(tmp_path, monkeypatch):
    monkeypatch.setattr(contestant, "MOST_RESTARTS", 1)
    monkeypatch.setattr(contestant, "LOADING_SECONDS", 60)
    monkeypatch.setattr(sandbox, "GRACE_SECONDS", 60)
    sources = {
        "good": USUAL,
        "loops": STUBBORN,
        "one_step": "import re\ndef choose(p): re.match('(a+)+b', 'a' * 99)\n",
        "hungry": "kept = []\nwhile True: kept.append(bytes(10**7))\n",
    }
    rows = by_name(gt.tournament(folder_of(tmp_path, sources), seconds=0.5))
    assert rows["good"]["points"] == 24
    for name, reason in (
        ("loops", "Line 4: It was still running"),
        ("loops", "retired"),
        ("one_step", "Line 2: It was still running"),
        ("hungry", "Line 2: It ran out of memory"),
    ):
        assert rows[name]["forfeits"] == 24
        assert any(reason in problem["reason"] for problem in rows[name]["problems"]), rows[name]


def test_a_fault_in_one_game_costs_only_that_game(tmp_path):
    once = "import itertools\nc = itertools.count()\ndef choose(p):\n    1 / next(c)\n"
    sources = {"once": once + "    return p.moves()[0]\n", "good": USUAL}
    assert by_name(gt.tournament(folder_of(tmp_path, sources), **PATIENT))["once"]["forfeits"] == 1


def test_the_command_prints_only_json_whatever_entries_print_or_are_called(tmp_path):
    noisy = (
        "import os, sys\nfrom gametree import *\nsys.stdout.reconfigure(encoding='utf-8')\n"
        "print('😀', sys.stdin.read())\nopen('litter', 'w').close()\n"
        "def choose(p):\n    os.write(1, b'{\"move\": 0}\\n' * 9000)\n"
        "    print('x' * 99999, file=sys.stderr)\n    return p.moves()[0]\n"
        "if __name__ == '__main__':\n    raise ValueError\n"
    )
    hangul = unicodedata.normalize("NFD", "학생01")
    sources = {"json": noisy, "random": RANDOM, hangul: f"# 완벽\n{PERFECT}".encode("cp949")}
    folder = tmp_path / "우리 반"
    folder.mkdir()
    folder_of(folder, sources)
    command = ["tournament", folder.name, "--game", "tic-tac-toe", "--json", "--seconds", "60"]
    run = subprocess.run(
        [*STRICT_PYTHON, "-m", "gametree", *command],
        cwd=tmp_path,
        env={**os.environ, "PYTHONIOENCODING": "cp949"},
        capture_output=True,
    )
    assert run.returncode == 0, run.stderr
    data = json.loads(run.stdout)
    assert not [problem for row in data["standings"] for problem in row["problems"]]
    assert (data["standings"][0]["name"], data["standings"][0]["losses"]) == ("학생01", 0)
    assert all(follow(gt.TicTacToe(), game["moves"]).is_over() for game in data["games"])
    assert [f.name for f in tmp_path.rglob("*") if f.suffix != ".py"] == ["우리 반", "results.html"]


def test_files_read_the_same_however_they_were_saved(tmp_path):
    text = f"# 가운데부터\n{LEFTMOST}"
    encodings = ("utf-8", "utf-8-sig", "cp949", "utf-16")
    folder_of(tmp_path, {e: text.replace("\n", "\r\n").encode(e) for e in encodings})
    folder_of(tmp_path, {unicodedata.normalize(form, "학생"): text for form in ("NFC", "NFD")})
    folder_of(tmp_path, {"pasted": text.replace(" ", "\xa0")})
    folder_of(tmp_path, {"._utf-8": b"\0\5\x16\7", "__init__": ""})
    entries, others = read_folder(tmp_path)
    assert {e.name: e.source for e in entries} == dict.fromkeys(
        [*encodings, "학생", "pasted"], text
    )
    assert others == []


def test_different_work_under_one_name_all_plays(tmp_path):
    folder_of(tmp_path, {"a b": LEFTMOST, "a  b": RANDOM})
    assert [entry.name for entry in read_folder(tmp_path)[0]] == ["a b", "a b (2)"]


@pytest.mark.parametrize(
    ("entries", "options", "cause"),
    [
        (1, [], "at least 2"),
        (101, [], "limit is 100"),
        (None, [], "not a folder"),
        (2, ["--game", "chess"], "four_in_a_row, tic_tac_toe"),
        (2, ["--seconds", "0"], "seconds"),
        (2, ["--seconds", "1e9"], "at most 600"),
        (2, ["--openings", "50"], "at most 49"),
        (2, ["-o", "0.py"], ".html"),
    ],
)
def test_bad_input_is_one_sentence(tmp_path, capsys, entries, options, cause):
    folder_of(tmp_path, dict.fromkeys(range(entries or 0), LEFTMOST))
    with pytest.raises(SystemExit) as exit:
        main(["tournament", str(tmp_path if entries else tmp_path / "nowhere"), *options])
    printed = capsys.readouterr()
    assert (exit.value.code, printed.out) == (2, "")
    assert cause in printed.err and printed.err.count("\n") == 1


def test_a_different_page_is_never_replaced_unasked(results, tmp_path):
    page = tmp_path / "results.html"
    page.write_text("last week", encoding="utf-8")
    assert results.save(page) == results.save(page) == tmp_path / "results-2.html"
    assert page.read_text(encoding="utf-8") == "last week"
    assert results.save(page, replace=True).read_bytes() == results.save(page).read_bytes()
    assert len(list(tmp_path.iterdir())) == 2


def test_the_page_replays_a_game_by_keyboard(results, page, tmp_path):
    page.goto(results.save(tmp_path / "page.html").as_uri())
    names = [row["name"] for row in results.standings]
    expect(page.locator(".gt-standings tbody th")).to_have_text(names)
    games = [g for g in results.as_data()["games"] if set(g["players"]) == {names[0], names[3]}]
    points = sum(game["points"][game["players"].index(names[0])] for game in games)
    cell = page.locator(".gt-crossed tbody tr").first.locator("td").nth(3)
    expect(cell).to_have_text(f"{points:g}")
    cell.click()
    stones = page.locator(".gt-replay :is(.gt-disc, .gt-ring)")
    expect(stones).to_have_count(2)
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("status")).to_contain_text(f"column {games[0]['moves'][2]}")
    page.keyboard.press("End")
    expect(stones).to_have_count(len(games[0]["moves"]))
    winner = games[0]["players"][games[0]["points"].index(1)]
    expect(page.get_by_role("status")).to_contain_text(f"{winner} won.")
    page.get_by_label("Game", exact=True).select_option(index=1)
    expect(page.locator(".gt-sides span")).to_contain_text(list(games[1]["players"]))
    assert serious_faults(page) == []


@pytest.mark.parametrize("given", ["in.zip", "in"])
def test_entries_with_a_folder_for_each_student(tmp_path, given):
    files = ["a/Ann.py", "b/deep/Ben.py", "Cho/entry.py", "Dan/entry.py", "Dan/notes.txt"]
    skipped = ["__MACOSX/a/._Ann.py", "earlier/Ann-1.py", "a/earlier/Ann-2.py", ".venv/site.py"]
    with zipfile.ZipFile(tmp_path / "in.zip", "w") as archive:
        for name in files + skipped:
            archive.writestr(name, USUAL)
        archive.extractall(tmp_path / "in")
    results = gt.tournament(tmp_path / given, openings=1)
    assert set(by_name(results)) == {"Ann", "Ben", "Cho/entry", "Dan/entry"}
    assert results.as_data()["left_out"] == ["notes.txt"]
    assert results.save().parent == (tmp_path if given == "in.zip" else tmp_path / "in")


def test_an_entrys_variables_go_when_it_returns():
    entry, kept = program.Program(), []
    entry.load("def choose(p):\n    large = set()\n    note(large)\n    return 1", "tic_tac_toe")
    entry.names["note"] = lambda large: kept.append(weakref.ref(large))
    gc.disable()
    try:
        assert entry.move([], "tic_tac_toe") == {"move": 1} and kept[0]() is None
    finally:
        gc.enable()
