"""The cells of a notebook that has been run, as HTML which fetches nothing and runs nothing."""

import base64
import mimetypes
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import nh3
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from gametree.classroom.launcher import WIDGET_VIEW
from gametree.drawing.picture import svg_text
from gametree.files import read_bytes
from gametree.language import InputError, say

LARGEST_IMAGE = 5_000_000
_MATH_TAGS = (
    "math mrow mi mn mo mtext mspace mfrac msqrt mroot msub msup msubsup munder mover munderover "
    "mtable mtr mtd mstyle mpadded mphantom menclose"
)
_MATH_ATTRIBUTES = (
    "display displaystyle scriptlevel mathvariant stretchy fence form accent largeop movablelimits "
    "linethickness width minsize maxsize lspace rspace columnalign notation"
)


def _formula(latex: str, is_block: bool) -> str:
    """MathML, which browsers typeset by themselves. What cannot be read stays as it was typed."""
    latex = re.sub(r"\\(begin|end)\{equation\*?\}", "", latex)
    latex = re.sub(r"\\(begin|end)\{(align|aligned|gather\*?)\}", r"\\\1{align*}", latex)
    try:
        return convert(latex, display="block" if is_block else "inline")
    except Exception:  # it has a dozen errors of its own, with no common kind
        return f"<code>{svg_text(latex)}</code>"


_MARKDOWN = (
    MarkdownIt("commonmark")
    .enable(["table", "strikethrough"])
    .use(amsmath_plugin, renderer=lambda latex: _formula(latex, True))
    .use(
        dollarmath_plugin,
        double_inline=True,
        renderer=lambda latex, options: _formula(latex, options["display_mode"]),
    )
)


def _data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode('ascii')}"


def _image(source: str, folder: Path | None, attachments: dict[str, Any]) -> str | None:
    """An image as data. One on the web is left out, and its description shows."""
    if source.startswith("data:image/"):
        return source
    name = unquote(source)
    if bundle := attachments.get(name.removeprefix("attachment:")):
        kind, content = next(iter(bundle.items()))
        return f"data:{kind};base64,{content}"
    kind = mimetypes.guess_type(name)[0] or ""
    if folder is None or re.match(r"\w+:|[/\\]{2}", name) or not kind.startswith("image/"):
        return None
    return _data_url(kind, read_bytes(folder / name, LARGEST_IMAGE))


def _cleaned(html: str, folder: Path | None = None, attachments: Any = None) -> str:
    problems: list[InputError] = []  # nh3 would print one that was raised, and carry on

    def keep(tag: str, attribute: str, value: str) -> str | None:
        if attribute != "src":
            return None if value.lstrip().lower().startswith("data:") else value
        try:
            return _image(value, folder, attachments or {})
        except InputError as error:
            problems.append(error)
            return None

    schemes = {*nh3.ALLOWED_URL_SCHEMES, "data", "attachment"}
    math = {tag: set(_MATH_ATTRIBUTES.split()) for tag in _MATH_TAGS.split()}
    tags = {*nh3.ALLOWED_TAGS, *math}
    attributes = nh3.ALLOWED_ATTRIBUTES | math
    cleaned = nh3.clean(
        html, tags, attributes=attributes, attribute_filter=keep, url_schemes=schemes
    )
    if problems:
        raise problems[0]
    return cleaned


def prose_html(markdown: str, folder: Path | None = None, attachments: Any = None) -> str:
    return (
        f'<div class="gt-prose">{_cleaned(_MARKDOWN.render(markdown), folder, attachments)}</div>'
    )


def output_html(output: dict[str, Any]) -> str:
    """One of a cell's results that is not a widget of ours."""
    data = output.get("data", {})
    text = svg_text(output.get("text") or output.get("evalue") or data.get("text/plain", ""))
    if WIDGET_VIEW in data:  # ours give their page data instead
        return f'<p class="gt-hint">{say("pages.other_widget")}</p>'
    if "text/html" in data:
        return _cleaned(data["text/html"])
    for kind in ("text/markdown", "text/latex"):
        if kind in data:
            return prose_html(data[kind])
    if "image/svg+xml" in data:
        source = _data_url("image/svg+xml", data["image/svg+xml"].encode("utf-8"))
        return f'<img src="{source}" alt="{text}">'
    for kind in ("image/png", "image/jpeg"):
        if kind in data:
            return f'<img src="data:{kind};base64,{svg_text(data[kind].strip())}" alt="{text}">'
    return f'<pre class="gt-printed" tabindex="0"><samp>{text}</samp></pre>'
