"""What the worksheets, the key and the class report share on their way to Typst."""

import base64
import io
import json
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from gametree.classroom.record.key import Sheet
from gametree.drawing.picture import Picture, svg_text
from gametree.drawing.typesetting import forget_typesetting, korean_fonts, typeset
from gametree.language import get_language, say, words

PAPERS = {"A4": "a4", "Letter": "us-letter"}
AT_A_TIME = 32
_COMMON = Path(__file__).with_name("common.typ")
# White inside the nodes, for a pencil, and nothing so faint that a photocopier loses it.
_ON_PAPER = """
.gt-svg .gt-max, .gt-svg .gt-min, .gt-svg .gt-ring { fill: #fff; stroke: #000; }
.gt-svg .gt-cross, .gt-svg .gt-nought, .gt-svg .gt-cut, .gt-svg .gt-edge { stroke: #000; }
.gt-svg .gt-disc, .gt-svg .gt-max-mark, .gt-svg .gt-min-mark { fill: #000; }
.gt-svg .gt-name, .gt-svg .gt-note, .gt-svg .gt-level { fill: #000; }
.gt-svg .gt-grid { stroke: #777; }
.gt-svg .gt-paper { fill: none; }
"""


def _set(template: Path, paper: str, data: Any, topics: tuple[str, ...], **options: Any) -> Any:
    source = _COMMON.read_text(encoding="utf-8") + template.read_text(encoding="utf-8")
    setup = {"paper": PAPERS[paper], "language": get_language(), "words": words(*topics)}
    return typeset(source, {"setup": json.dumps(setup), "data": json.dumps(data)}, **options)


def print_pdf(template: Path, paper: str, data: dict[str, Any], *topics: str) -> bytes:
    """A template's pages. It reads `data`, and the topics' labels as `words`."""
    # Tags are for screen readers, which the offline pages serve; they treble the file's size.
    return bytes(_set(template, paper, data, topics, pdf_tags=False))


def print_pictures(template: Path, paper: str, data: dict[str, Any], *topics: str) -> list[bytes]:
    """The same pages, each as a PNG."""
    pages = _set(template, paper, data, topics, format="png", ppi=80)
    return pages if isinstance(pages, list) else [pages]


@dataclass(frozen=True, repr=False)
class Pages:
    """Pictures of printed pages, which show themselves in a notebook."""

    title: str
    pictures: list[bytes]

    def __repr__(self) -> str:
        return say("sheets.pages", title=self.title, count=len(self.pictures))

    def _repr_html_(self) -> str:
        look = f'alt="{svg_text(self)}" style="max-width:100%;border:1px solid #888;margin:4px"'
        encoded = (base64.b64encode(picture).decode("ascii") for picture in self.pictures)
        return "".join(f'<img src="data:image/png;base64,{data}" {look}>' for data in encoded)


def print_class(
    template: Path,
    paper: str,
    sheets: list[Sheet],
    data_for: Callable[[list[Sheet]], dict[str, Any]],
    *topics: str,
) -> bytes:
    """One PDF, set a class at a time: Typst needs some 5 MB for each student that it holds."""

    def part(start: int, first_page: int) -> bytes:
        data = data_for(sheets[start : start + AT_A_TIME]) | {"first_page": first_page}
        return print_pdf(template, paper, data, *topics)

    if len(sheets) <= AT_A_TIME:
        return part(0, 1)
    from pypdfium2 import PdfDocument

    file = io.BytesIO()
    with closing(PdfDocument.new()) as whole:
        for start in range(0, len(sheets), AT_A_TIME):
            if len(whole) % 2:
                whole.new_page(*whole.get_page_size(0)).close()
            with closing(PdfDocument(part(start, len(whole) + 1))) as pages:
                whole.import_pages(pages)
            forget_typesetting()
        whole.save(file)
    return file.getvalue()


def printed(drawn: Picture | None) -> dict[str, Any] | None:
    if drawn is None:
        return None
    svg = replace(drawn, css=drawn.css + _ON_PAPER).svg
    return {"svg": svg, "width": drawn.width, "height": drawn.height}


def unprintable(text: str) -> bool:
    """Whether the fonts lack a letter, as they do all Thai ones. Typst prints a box."""
    unusual = {c for c in text if not (c.isascii() or "가" <= c <= "힣")}
    if not unusual:
        return False
    import matplotlib
    from matplotlib.font_manager import get_font

    latin = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans-Bold.ttf")
    fonts = [get_font(file) for file in (latin, korean_fonts() / "NanumGothicBold.ttf")]
    return not all(any(font.get_char_index(ord(c)) for font in fonts) for c in unusual)
