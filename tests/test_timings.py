"""Each lesson's main path fits its period, by the timings in its source."""

import re

import pytest

from gametree.course.lessons import find_recipe
from gametree.course.questions.marking import scheme_for
from notebooks import build, timing

LESSONS = [source for source in build.SOURCES if source.stem != "class_kit"]
each_lesson = pytest.mark.parametrize("source", LESSONS, ids=lambda source: source.stem)


def code_in(section):
    code = (cell for cell in section.cells if cell.cell_type == "code")
    return [cell for cell in code if not timing.tags(cell) & {"teacher", "ko"}]


def least_minutes(question):
    """3 for a few sentences, 1.5 for a choice, and 25 s for each number that is worked out."""
    if question.is_written:
        return 3
    fields = {name.partition(":")[2] for name in scheme_for(question)["answer"] if ":" in name}
    return max(1.5, len(fields) * 25 / 60)


@each_lesson
def test_the_main_path_takes_at_most_40_minutes_a_period(source):
    periods = timing.main_path(build.read_cells(source))
    assert len(periods) == (2 if "four_in_a_row" in source.stem else 1)
    for stages in periods.values():
        assert 25 <= sum(stages.values()) <= timing.PERIOD, stages
    assert source.read_text(encoding="utf-8").count("{plan}") == 2


@each_lesson
def test_all_that_a_student_does_on_it_is_timed(source):
    for section in timing.sections(build.read_cells(source)):
        for cell in code_in(section):
            minutes, text = cell.metadata.get("minutes", 0), cell.source
            if re.search(r"gt\.(step_through|play|path_game|explore|build_|tune_)", text):
                assert minutes >= 1, text
            for name in re.findall(r'gt\.exercise\("(.+?)"\)', text):
                recipe = find_recipe(name)
                assert minutes >= least_minutes(recipe.question()) - 0.01, name
                assert recipe.is_optional == section.is_optional, name
            if not section.is_optional and "answer_sheet" not in text:
                assert minutes or "gt." not in text.splitlines()[-1], text
                assert not re.search(r"\b(for|lambda|def|print|len)\b", text), text


@each_lesson
def test_the_main_path_needs_no_name_from_an_optional_part(source):
    optional, needed = set(), set()
    for section in timing.sections(build.read_cells(source)):
        for cell in code_in(section):
            made = set(
                re.findall(r"^(?:def |class )?(\w+)(?: =|\(.*:$|:$)", cell.source, re.MULTILINE)
            )
            if section.is_optional:
                optional |= made - needed
            else:
                optional, needed = optional - made, needed | made
                assert not optional & set(re.findall(r"(?<![.\w\"])\w+(?![\w=\"])", cell.source))
