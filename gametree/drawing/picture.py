"""A still picture: one SVG, which also becomes the PNG and the PDF."""

import base64
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gametree.drawing.typesetting import typeset
from gametree.files import format_of, write_file
from gametree.language import InputError, say

if TYPE_CHECKING:
    import graphviz

STYLE_FILE = Path(__file__).with_name("picture.css")
LONGEST_SIDE = 8_000  # of a PNG in pixels and of a PDF in points; viewers refuse much more


def svg_text(text: object) -> str:
    """Text that is safe inside SVG or HTML, and in their attributes."""
    return escape(re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "", str(text)))


def text_width(text: str, size: float) -> float:
    """About how wide bold text is, in the widest of our fonts."""
    # In whole tenths: Python versions differ in how they sum floats, and a pixel would too.
    return size * sum(10 if unicodedata.east_asian_width(c) in "WF" else 7 for c in text) / 10


@cache
def _still_style(extra: str) -> str:
    style = re.sub(r"/\*.*?\*/", "", STYLE_FILE.read_text(encoding="utf-8") + extra, flags=re.S)
    colours = dict(re.findall(r"(--gt-[\w-]+):\s*([^;]+);", style))
    style = re.sub(r"\.gt \{.*?\}", "", style, flags=re.S)
    return re.sub(r"\s+", " ", re.sub(r"var\((--gt-[\w-]+)\)", lambda m: colours[m[1]], style))


@dataclass(frozen=True, repr=False)
class Picture:
    """Shows itself in a notebook, and saves as SVG, PNG, PDF or, for a tree, DOT."""

    body: str  # SVG elements, in the classes of picture.css
    width: float
    height: float
    description: str  # for screen readers, and for a terminal
    css: str = ""  # further rules, which may use picture.css's colours
    graph: Callable[[], "graphviz.Digraph"] | None = field(default=None, compare=False)

    @property
    def svg(self) -> str:
        size = f'width="{self.width:.0f}" height="{self.height:.0f}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" class="gt-svg" role="img" {size} '
            f'viewBox="0 0 {self.width:.0f} {self.height:.0f}">'
            f"<title>{svg_text(self.description)}</title><style>{_still_style(self.css)}</style>"
            f'<rect class="gt-paper" {size}/>{self.body}</svg>'
        )

    def to_graphviz(self) -> "graphviz.Digraph":
        if self.graph is None:
            raise InputError(say("drawing.not_a_graph"))
        return self.graph()

    def save(self, path: str | Path, replace: bool = False) -> Path:
        """Write the picture in the format that the file's ending names, and give its path.

        Raises InputError if a different file is there, unless `replace` is true.
        """
        ending = format_of(path, ("svg", "png", "pdf", "dot"))
        if ending in ("png", "pdf"):
            return write_file(path, self._typeset(ending), replace=replace)
        text = self.svg if ending == "svg" else self.to_graphviz().source
        return write_file(path, text, replace=replace)

    def _typeset(self, ending: str) -> bytes:
        pixels_per_point = 2
        longest = max(self.width, self.height) * (pixels_per_point if ending == "png" else 1)
        width = self.width * min(1, LONGEST_SIDE / longest)
        source = (
            "#set document(date: none)\n#set page(width: auto, height: auto, margin: 0pt)\n"
            f'#image(bytes(sys.inputs.svg), format: "svg", width: {width:.0f}pt)'
        )
        return bytes(typeset(source, {"svg": self.svg}, format=ending, ppi=72.0 * pixels_per_point))

    def html(self) -> str:
        """An <img>, which Jupyter shows even in a notebook that it does not trust."""
        data = base64.b64encode(self.svg.encode("utf-8")).decode("ascii")
        return (
            f'<img src="data:image/svg+xml;base64,{data}" alt="{svg_text(self.description)}" '
            'style="max-width:100%;height:auto">'
        )

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"text/html": self.html(), "text/plain": self.description}

    def __repr__(self) -> str:
        return self.description
