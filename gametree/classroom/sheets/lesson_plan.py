"""A lesson's plan on paper, from its teacher's edition: the timings, each step, and the notes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt

from gametree.classroom.printing import print_pdf
from gametree.course.lessons.outline import Outline
from gametree.language import say

TEMPLATE = Path(__file__).with_suffix(".typ")


def _paragraphs(markdown: str) -> Iterator[tuple[str, list[list[str]]]]:
    """Each one's tag, and its runs of text, each with its look."""
    tokens = MarkdownIt("commonmark").enable("table").parse(markdown)
    for opening, token in pairwise(tokens):
        if token.content.startswith("<button"):  # it starts the lesson in Jupyter
            continue
        is_item = opening.hidden  # of a list
        runs = [["", "• "]] if is_item and token.children else []
        looks = [""]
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


def plan_pdf(outline: Outline, aims: Sequence[str] = (), paper: str = "A4") -> bytes:
    """A row of its table holds what students do, up to and beside the notes that follow that."""
    steps: list[dict[str, Any]] = []

    def begin(heading: list[list[str]], *, is_stage: bool = False) -> None:
        steps.append({"heading": heading, "is_stage": is_stage, "tasks": [], "notes": []})

    begin([["", outline.stages[0]]], is_stage=True)
    for section in outline.sections:
        for cell in section.cells:
            for listed in cell.exercises:
                steps[-1]["tasks"].append([["bold", say("sheets.exercise", title=listed.title)]])
            if cell.kind != "markdown" or "plan" in cell.tags:  # which has the minutes as they were
                continue
            for tag, runs in _paragraphs(section.text(cell, is_timed=True)):
                if cell.is_teachers:
                    steps[-1]["notes"].append(runs)
                elif tag in ("h2", "h3", "h4"):
                    begin(runs, is_stage=tag == "h2")
                elif tag == "p":
                    if steps[-1]["notes"]:
                        begin([])
                    steps[-1]["tasks"].append(runs)
    timings = [runs for _, runs in _paragraphs("\n\n".join(outline.timings()))]
    data = {"title": outline.title, "aims": aims, "timings": timings, "steps": steps}
    return print_pdf(TEMPLATE, paper, data, "worksheets", "sheets")
