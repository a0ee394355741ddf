"""A lesson's plan on paper, from its teacher's edition: the aims, each step, and the notes."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt

from gametree.classroom.printing import print_pdf
from gametree.course.lessons import LESSONS, built_in, find_recipe, shipped_folder
from gametree.language import say, translated

TEMPLATE = Path(__file__).with_suffix(".typ")


def _paragraphs(markdown: str) -> Iterator[tuple[str, list[list[str]]]]:
    """Each one's tag, and its runs of text, each with its look."""
    tokens = MarkdownIt("commonmark").enable("table").parse(markdown)
    for opening, token in pairwise(tokens):
        runs, looks = [], [""]
        for part in token.children or ():
            if part.type == "strong_open" or part.content == "<sup>":
                looks.append("raised" if part.content else "bold")
            elif part.type == "strong_close" or part.content == "</sup>":
                looks.pop()
            elif part.type != "html_inline":
                look = "code" if part.type == "code_inline" else looks[-1]
                runs.append([look, " " if part.type == "softbreak" else part.content])
        if runs:
            yield opening.tag, runs


def plan_pdf(name: str, paper: str = "A4") -> bytes:
    lesson, file = built_in(name), shipped_folder() / "teacher" / f"{LESSONS[name]}.ipynb"
    steps: list[dict[str, Any]] = [{"heading": [], "tasks": [], "notes": []}]
    for cell in json.loads(file.read_bytes())["cells"][1:]:
        source, is_note = "".join(cell["source"]), "teacher" in cell["metadata"].get("tags", ())
        if cell["cell_type"] == "code":
            titles = (find_recipe(id).title for id in re.findall(r'exercise\("(.+?)"', source))
            steps[-1]["tasks"] += [
                [["bold", say("sheets.exercise", title=each)]] for each in titles
            ]
            continue
        for tag, runs in _paragraphs(source):
            if tag in ("h2", "h3") or (steps[-1]["notes"] and not is_note and tag == "p"):
                steps.append({"heading": runs if tag != "p" else [], "tasks": [], "notes": []})
                steps[-1]["is_stage"] = tag == "h2"
            if tag == "p":
                steps[-1]["notes" if is_note else "tasks"].append(runs)
    data = {"title": lesson.heading, "aims": translated(lesson.keys["aims"]), "steps": steps}
    return print_pdf(TEMPLATE, paper, data, "worksheets", "sheets")
