"""The built notebooks are fresh, complete and run."""

import json
import os
import re
import shutil
import subprocess
import sys

import nbformat
import pytest

from gametree.classroom.launcher import WIDGET_VIEW
from gametree.course.lessons import LESSONS
from notebooks import build
from tests.questions import IDS

BUILT = [(source, *target) for source in build.SOURCES for target in build.targets(source)]


def each(edition=None):
    chosen = [built for built in BUILT if edition in (None, built[3])]
    names = [file.relative_to(build.FOLDER).as_posix() for _, file, _, _ in chosen]
    return pytest.mark.parametrize(("source", "file", "language", "edition"), chosen, ids=names)


def test_there_are_no_other_notebooks():
    found = {file for file in build.FOLDER.rglob("*.ipynb") if "checkpoints" not in str(file)}
    assert found == {file for _, file, _, _ in BUILT}


@each()
def test_not_stale(source, file, language, edition):
    def written(notebook):
        return [(cell.id, cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]

    notebook, fresh = nbformat.read(file, 4), build.edition_of(source, language, edition)
    assert written(notebook) == written(fresh), "run python notebooks/build.py"
    assert notebook.metadata == fresh.metadata
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert all(bool(cell.execution_count) == (edition == "teacher") for cell in code)
    text = file.read_text(encoding="utf-8")
    assert WIDGET_VIEW not in text
    assert '"stderr"' not in text
    assert not re.search(r'[\s"(](/tmp/|/home/|/root/|/Users/|[A-Z]:\\\\)', text)
    assert json.dumps(str(build.FOLDER))[1:-1] not in text


@each("student")
def test_a_students_edition_holds_no_solution(source, file, language, edition):
    cells = nbformat.read(file, 4).cells
    assert not any(
        cell.get("outputs") or "teacher" in cell.metadata.get("tags", ()) for cell in cells
    )
    hangul = [bool(re.search("[가-힣]", c.source)) for c in cells if c.cell_type == "markdown"]
    assert set(hangul) == {language == "ko"}


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_its_four_stages_and_all_its_exercises(lesson):
    text = (build.FOLDER / "src" / f"{LESSONS[lesson]}.py").read_text(encoding="utf-8")
    assert re.findall(r"## 생각 (\w+)", text) == ["열기", "키우기", "펼치기", "다지기"]
    assert re.findall(r"## (Open|Build|Apply|Reflect)\b", text) == [
        "Open",
        "Build",
        "Apply",
        "Reflect",
    ]
    assert sorted(re.findall(r'gt\.exercise\("(.+?)"\)', text)) == sorted(
        id for id in IDS if id.startswith(lesson)
    )


def test_a_cell_that_lacks_its_other_language_is_refused(tmp_path):
    source = tmp_path / "07_new.py"
    for text in ('# %% [markdown] tags=["en"]\n# Hello\n', "# %% [markdown]\n# Hello\n"):
        source.write_text(text, encoding="utf-8")
        with pytest.raises(ValueError, match="cell 1 lacks its other language"):
            build.read_cells(source)


@pytest.mark.parametrize("language", ["ko", pytest.param("en", marks=pytest.mark.thorough)])
def test_the_teachers_editions_pass_strict_nbval(language, tmp_path):
    """All in one run, as starting nbval takes as long as a lesson."""
    for file in (build.FOLDER / language / "teacher").glob("*.ipynb"):
        (tmp_path / file.stem).mkdir()
        shutil.copy(file, tmp_path / file.stem)
    command = [sys.executable, "-m", "pytest", "-p", "nbval.plugin", "--nbval", "-q"]
    quickly = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    options = {"capture_output": True, "encoding": "utf-8", "errors": "replace"}
    run = subprocess.run([*command, "--nbval-current-env"], cwd=tmp_path, env=quickly, **options)
    assert run.returncode == 0, run.stdout[-4000:]
