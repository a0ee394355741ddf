import math
import re
import string
import tomllib
from pathlib import Path

import pytest

import gametree as gt
from gametree.course.lessons import LESSONS, built_in, shipped_folder
from gametree.course.questions.question import KINDS
from gametree.language import catalogue, get_language, number_text, using_language
from gametree.language.grammar import fill

PACKAGE = Path(gt.__file__).parent
ENTRIES = {
    f"{file.stem}.{name}": entry
    for file in PACKAGE.rglob("*.toml")
    if file.parent.name != "lessons"
    for name, entry in tomllib.loads(file.read_text(encoding="utf-8")).items()
}


def blanks(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


def test_every_entry_has_both_languages_with_the_same_blanks():
    for key, entry in ENTRIES.items():
        assert set(entry) - {"ko_exam"} == {"en", "ko"}, key
        assert all(blanks(text) == blanks(entry["en"]) for text in entry.values()), key


def test_a_question_that_is_put_politely_has_an_exams_form_too():
    for key, entry in ENTRIES.items():
        topic, name = key.split(".")
        if topic in (*KINDS, "exercises") and name.startswith(("prompt", "rule_", "step_")):
            assert not re.search("봅시다|까요|니다", entry.get("ko_exam", entry["ko"])), key


def test_korean_is_korean_and_chooses_its_particles():
    for key, entry in ENTRIES.items():
        assert not re.search(
            r"을\(를\)|이\(가\)|은\(는\)|와\(과\)|과\(와\)|\(으\)로", entry["ko"]
        ), key
        assert not re.search(r"(?<!symbol)\}(을|를|이|가|은|는|와|과|으로|로)[ .,]", entry["ko"]), (
            key
        )
        if len(re.findall(r"(?<![{:\w])[a-z]{3,} ", entry["en"])) > 2:
            assert re.search("[가-힣]", entry["ko"]), key


# One word for one thing: what must not be written, and what to write in its place.
BANNED = {
    "국면": "상태",
    "양수 ?겸장": "이중 공격",
    "어림값": "평갓값, 추정값",
    "평가값": "평갓값",
    "깊이 ?한계": "깊이 제한",
    "(?<!학생에게 )돌려 ?[주줍준줄줘]": "반환하다",
    "단추": "버튼",
    "보너스|가산점": "탐험 항",
    "무작위 게임": "무작위 대국",
    "잎": "단말 노드",
    r"을\(를\)|이\(가\)|은\(는\)": "one particle",
    r"(니까|나요|인가요)\?": "-ㄹ까요?",
}
# The worksheet's word for a leaf may be quoted or bracketed in a line that has ours.
GLOSS = re.compile(r"""(?<=[(‘“'"*])잎|잎(?=(?: 노드)?이?라고)""")
KOREAN_SOURCES = [
    *sorted(PACKAGE.rglob("*.toml")),
    *sorted((Path(__file__).parents[2] / "notebooks" / "src").glob("*.py")),
]


def banned_terms(line):
    if "단말 노드" in line:
        line = GLOSS.sub("", line)
    return [(found[0], ours) for term, ours in BANNED.items() if (found := re.search(term, line))]


@pytest.mark.parametrize("file", KOREAN_SOURCES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_korean_has_no_banned_term(file):
    lines = enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
    assert not {number: terms for number, line in lines if (terms := banned_terms(line))}


def test_a_leaf_may_only_be_glossed():
    assert not banned_terms("**단말 노드**(잎)") and not banned_terms(
        "단말 노드는 잎이라고도 합니다."
    )
    assert banned_terms("읽은 잎") and banned_terms("단말 노드(잎)가 있고, 잎은 네 개입니다.")


@pytest.mark.parametrize(
    ("template", "value", "text"),
    [
        ("{x:을}", 3, "3을"),
        ("{x:을}", 5, "5를"),
        ("{x:을}", 20, "20을"),
        ("{x:을}", -math.inf, "−∞를"),
        ("{x:이}", "B", "B가"),
        ("{x:이}", "L", "L이"),
        ("{x:으로}", 1, "1로"),
        ("{x:으로}", 6, "6으로"),
        ("{x:은}", "경로", "경로는"),
        ("{x:은}", "자식", "자식은"),
        ("{x:leaf|leaves}", 1, "1 leaf"),
        ("{x:leaf|leaves}", 1200, "1,200 leaves"),
    ],
)
def test_grammar(template, value, text):
    assert fill(template, {"x": value}) == text


def test_numbers_print_as_in_a_textbook():
    assert [number_text(n) for n in (5.0, -1, 0.9, -0.0, math.inf)] == ["5", "−1", "0.9", "0", "∞"]


@pytest.mark.parametrize(
    ("ours", "system", "language"),
    [
        ("ko", "en_US", "ko"),
        ("", "ko_KR.UTF-8", "ko"),
        ("", "Korean_Korea.949", "ko"),
        ("", "fr", "en"),
    ],
)
def test_the_default_language(monkeypatch, ours, system, language):
    monkeypatch.setattr(catalogue, "_chosen", None)
    monkeypatch.setenv("GAMETREE_LANG", ours)
    monkeypatch.setenv("LANG", "C")
    monkeypatch.setattr("locale.setlocale", lambda _: system)
    assert get_language() == language


def test_a_locale_that_is_named_but_not_installed_still_counts(monkeypatch):
    monkeypatch.setattr(catalogue, "_chosen", None)
    monkeypatch.setenv("GAMETREE_LANG", "")
    monkeypatch.setenv("LANG", "ko_KR.UTF-8")
    monkeypatch.setattr("locale.setlocale", lambda _: "C.UTF-8")
    assert get_language() == "ko"


def test_errors_are_in_the_users_language():
    with using_language("ko"), pytest.raises(gt.InputError, match="닫히지 않았습니다"):
        gt.NumberTree("[[3,5],[2,9]")
    with pytest.raises(gt.InputError, match="no language"):
        gt.set_language("fr")


def test_a_third_language_can_be_added_a_file_at_a_time(monkeypatch):
    monkeypatch.setitem(catalogue._topic("languages")["spellings"], "eo", "esperanto")
    monkeypatch.setitem(catalogue._topic("drawing")["to_move"], "eo", "Vico de {side}")
    with using_language("eo"):
        assert "Vico de X" in gt.draw(gt.TicTacToe()).description
        assert gt.exercise("strategy.mine").data["title"] == "My strategy"
        assert shipped_folder().name == "en"


def test_the_lessons_have_every_text_in_both_languages():
    def tables(item):
        if isinstance(item, dict) and item.keys() & {"en", "ko"}:
            yield item
        elif isinstance(item, dict | list):
            for inner in item.values() if isinstance(item, dict) else item:
                yield from tables(inner)

    texts = [text for name in LESSONS for text in tables(tomllib.loads(built_in(name).source))]
    assert len(texts) > 150 and all(set(text) - {"ko_exam"} == {"en", "ko"} for text in texts)
