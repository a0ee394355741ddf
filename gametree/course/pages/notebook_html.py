"""The cells of a notebook that has been run, as HTML which fetches nothing and runs nothing."""

import base64
import mimetypes
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import nh3
from markdown_it import MarkdownIt

from gametree.course.launcher import WIDGET_VIEW
from gametree.drawing.picture import svg_text
from gametree.files import read_bytes
from gametree.language import InputError, say
from gametree.widgets.hosts.page import PAGE_DATA

LARGEST_IMAGE = 5_000_000
_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_DEFINES = re.compile(r"^(def|class) ", re.MULTILINE)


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
    cleaned = nh3.clean(html, attribute_filter=keep, url_schemes=schemes)
    if problems:
        raise problems[0]
    return cleaned


def prose_html(markdown: str, folder: Path | None = None, attachments: Any = None) -> str:
    return (
        f'<div class="gt-prose">{_cleaned(_MARKDOWN.render(markdown), folder, attachments)}</div>'
    )


def _output_html(output: dict[str, Any]) -> str:
    data = output.get("data", {})
    text = svg_text(output.get("text") or data.get("text/plain", ""))
    if WIDGET_VIEW in data:  # ours give their page data instead
        return f'<p class="gt-hint">{say("widgets.needs_python")}</p>'
    if "text/html" in data:
        return _cleaned(data["text/html"])
    if "text/markdown" in data:
        return prose_html(data["text/markdown"])
    if "image/svg+xml" in data:
        source = _data_url("image/svg+xml", data["image/svg+xml"].encode("utf-8"))
        return f'<img src="{source}" alt="{text}">'
    for kind in ("image/png", "image/jpeg"):
        if kind in data:
            return f'<img src="data:{kind};base64,{svg_text(data[kind].strip())}" alt="{text}">'
    return f"<pre><samp>{text}</samp></pre>"


def code_html(cell: dict[str, Any]) -> str:
    """A cell's results, apart from its widgets. Its code shows only where the code is the point."""
    outputs = [output for output in cell["outputs"] if output.get("name") != "stderr"]
    results = [
        _output_html(output) for output in outputs if PAGE_DATA not in output.get("data", {})
    ]
    is_plain = bool(results) and all(result.startswith("<pre>") for result in results)
    if _DEFINES.search(cell["source"]) or is_plain:
        code = f"<pre><code>{svg_text(cell['source'])}</code></pre>"
        results = [f'<p class="gt-hint">{say("pages.code_needs_python")}</p>', code, *results]
    return f'<div class="gt-output">{"".join(results)}</div>' if results else ""
