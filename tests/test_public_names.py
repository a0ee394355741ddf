"""What an editor and `help` show for `gt.*`."""

import inspect
import subprocess
import sys
from pathlib import Path

import pytest

import gametree as gt

FUNCTIONS = [name for name in dir(gt) if inspect.isfunction(getattr(gt, name))]


def test_a_type_checker_knows_every_name(tmp_path):
    program = "import gametree as gt\n" + "".join(f"reveal_type(gt.{name})\n" for name in dir(gt))
    command = [sys.executable, "-m", "mypy", "-c", program, "--config-file=", "--cache-dir"]
    options = [str(tmp_path), "--follow-imports=silent", "--no-site-packages"]
    checkout = Path(gt.__file__).parents[1]
    said = subprocess.run([*command, *options], cwd=checkout, capture_output=True, text=True).stdout
    assert said.count("Revealed type") == len(dir(gt)) and 'is "Any"' not in said


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_docstring_says_what_is_refused(name):
    assert "InputError" in inspect.getdoc(getattr(gt, name))


def test_the_library_loads_without_the_course_or_jupyter():
    program = (
        "import sys, gametree as gt\n"
        "gt.play(); gt.step_through(gt.alphabeta, gt.NumberTree([1, 2]))\n"
        "sys.exit(str({'gametree.course', 'anywidget', 'IPython'} & set(sys.modules) or '') or 0)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_the_list_of_names_reads_the_same_in_every_code_page():
    assert Path(gt.__file__).with_suffix(".pyi").read_bytes().isascii()
