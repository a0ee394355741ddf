"""What every chart shares: fonts that have Hangul, lines that survive a photocopier, saving."""

import base64
import io
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from gametree.drawing.typesetting import FONT_FAMILIES, korean_fonts
from gametree.files import format_of, write_file
from gametree.language import InputError, say

# Pass one of these to each plot call: the series then differ in dashes and markers too.
SERIES: tuple[dict[str, Any], ...] = (
    {"color": "#0b57b8", "linestyle": "-", "marker": "o"},
    {"color": "#a84300", "linestyle": "--", "marker": "s"},
    {"color": "#0d6b33", "linestyle": "-.", "marker": "^"},
    {"color": "#16191f", "linestyle": ":", "marker": "D"},
    {"color": "#7a3ea1", "linestyle": (0, (6, 1, 1, 1, 1, 1)), "marker": "v"},
)
_STYLE: Any = {
    "font.family": list(FONT_FAMILIES),
    "font.size": 13,
    "axes.titlesize": 15,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": "#dde1e7",
    "lines.linewidth": 2.4,
    "legend.frameon": False,
    "text.parse_math": False,  # a $ in a player's name is only a dollar sign
    "svg.hashsalt": "gametree",
    "pdf.fonttype": 42,
}
_UNDATED: dict[str, Any] = {"png": {}, "svg": {"Date": None}, "pdf": {"CreationDate": None}}


@cache
def _load_fonts() -> None:
    # The first import ever builds a font cache, and opens a file without naming an encoding.
    with warnings.catch_warnings(action="ignore", category=EncodingWarning):
        from matplotlib import font_manager

    for font in sorted(korean_fonts().glob("*.ttf")):
        font_manager.fontManager.addfont(font)


@contextmanager
def _styled() -> Iterator[None]:
    _load_fonts()
    import matplotlib

    with matplotlib.rc_context(_STYLE):
        yield


class Chart:
    """A matplotlib `figure` that shows itself in a notebook, and saves as PNG, SVG or PDF."""

    def __init__(self, figure: Any, description: str) -> None:
        self.figure = figure
        self.description = description

    def to_bytes(self, ending: str) -> bytes:
        buffer = io.BytesIO()
        with _styled():
            self.figure.savefig(buffer, format=ending, dpi=100, metadata=_UNDATED[ending])
        return buffer.getvalue()

    def save(self, path: str | Path, replace: bool = False) -> Path:
        """As a picture's `save`: the file's ending names the format."""
        return write_file(path, self.to_bytes(format_of(path, _UNDATED)), replace=replace)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        image = base64.b64encode(self.to_bytes("png")).decode("ascii")
        return {"image/png": image, "text/plain": self.description}

    def __repr__(self) -> str:
        return self.description


class NotDrawnError(InputError):
    """There is no matplotlib, as in a page. It brings the chart's figures instead."""

    def __init__(self, table: "NumberTable") -> None:
        super().__init__(say("experiment.not_drawn"))
        self.table = table


class NumberTable(NamedTuple):
    """A chart's figures. The first cell of each row names it."""

    title: str
    heads: Sequence[str]
    rows: Iterable[Sequence[object]]


@contextmanager
def new_chart(
    description: str, table: NumberTable, size: tuple[float, float] = (8, 4.2)
) -> Iterator[Chart]:
    """Draw inside the block, on `chart.figure.subplots()`. `description` says what it shows."""
    if not find_spec("matplotlib"):
        raise NotDrawnError(table)
    with _styled():
        from matplotlib.figure import Figure

        yield Chart(Figure(figsize=size, layout="constrained"), description)


def log_scale(axes: Any) -> None:
    """A logarithmic y axis, labelled 1,000 rather than 10³."""
    axes.set_yscale("log")
    axes.yaxis.set_major_formatter(lambda y, _: f"{y:,.0f}" if y >= 1 else f"{y:g}")
    axes.yaxis.set_minor_formatter(lambda *_: "")
    axes.grid(axis="y")
