"""A verdict as a widget, which also hands what was checked to the student's work."""

import os
import time
from pathlib import Path

from gametree.course.questions.question import Data
from gametree.drawing import draw
from gametree.drawing.picture import svg_text
from gametree.games import Position
from gametree.tracing import Trace
from gametree.widgets.hosts import EXPORTING
from gametree.widgets.stepper import TraceViewer
from gametree.widgets.widget import Widget

FRESH_SECONDS = 120  # after which whoever is at the screen may not be who ran the check
_MARKS = {"right": "✓", "wrong": "✗", "waiting": "✎"}


class VerdictView(Widget):
    script = Path(__file__).with_name("verdict.js")
    topics = ("verdict",)

    def __init__(
        self,
        description: str,
        shown: Data,
        *,
        failing: Position | None,
        watched: Trace | None,
        work: Data | None,
        made: float,
    ) -> None:
        """`shown` has the "state", the "sentences", the "step" and the "blame", for verdict.js."""
        self._made = made
        # What a page stores was checked by the teacher's computer, and by no student.
        self._work = None if os.environ.get(EXPORTING) else work
        data = shown | {
            "mark": _MARKS[shown["state"]],
            "picture": draw(watched or failing).html() if failing else "",
            "stepper": watched and TraceViewer([watched], tools="code").data,
            "hasWork": self._work is not None,
        }
        super().__init__(data, description)

    def on_work(self) -> Data | None:
        """What was checked, but only once: a later view may be another student's."""
        work = self._work
        self._work = None
        return work if time.time() - self._made < FRESH_SECONDS else None

    def still_html(self) -> str:
        """Only such tags as Jupyter keeps in a notebook that it does not trust."""
        text = svg_text(f"{self.data['mark']} {self.description}")
        # MathJax would take a student's $…$ for a formula.
        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            f'<p style="white-space:pre-wrap">{text}</p>{self.data["picture"]}</div>'
        )
