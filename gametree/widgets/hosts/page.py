"""The host for a web page in one file, which runs the widgets' own scripts and makes no request."""

import base64
import gzip
import json
from pathlib import Path
from typing import Any

from gametree.drawing.picture import svg_text
from gametree.language import get_language, say, using_language
from gametree.widgets.hosts.linking import linked_script, linked_style, mount_of, script_name
from gametree.widgets.widget import Widget

SCRIPT = Path(__file__).with_suffix(".js")
PAGE_DATA = "application/vnd.gametree.widget+json"
# Whatever a teacher's notebook holds, the browser itself refuses to fetch anything.
_POLICY = (
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; "
    "script-src 'unsafe-inline' 'unsafe-eval'; base-uri 'none'; form-action 'none'"
)


def page_data(widget: Widget) -> dict[str, Any]:
    """What a page needs to run a widget without Python."""
    with using_language(widget.language):
        scripts = [str(script) for script in widget.scripts()]
        return {"scripts": scripts, "data": widget.data, "prepared": widget.prepared()}


def show(widget: Widget) -> dict[str, Any]:
    return {PAGE_DATA: page_data(widget), "text/plain": widget.description}


class Page:
    """`place` each widget somewhere in a body of HTML, then ask for the whole `html`."""

    def __init__(self) -> None:
        self._mounts: dict[tuple[Path, ...], int] = {}

    def place(self, widget: Widget | dict[str, Any], plain: str = "") -> str:
        """The HTML for a widget, or for its `page_data`. page.js unpacks and starts it.

        `plain` is text to show where scripts do not run, as in a mail program's preview.
        """
        data = page_data(widget) if isinstance(widget, Widget) else dict(widget)
        scripts = tuple(map(Path, data.pop("scripts")))
        data["mount"] = self._mounts.setdefault(scripts, len(self._mounts))
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
        packed = base64.b64encode(gzip.compress(text.encode("utf-8"), 6, mtime=0)).decode("ascii")
        instead = f"<pre>{svg_text(plain)}</pre>" if plain else ""
        return (
            f'<div data-widget="{svg_text(scripts[0].stem)}" data-packed="{packed}">'
            f"{instead}<p>{say('widgets.needs_browser')}</p></div>"
        )

    def html(self, title: str, body: str, helper: Path | None = None, settings: Any = None) -> str:
        """The page. A `helper` script's `requests(settings)` answers in place of Python."""
        scripts = [SCRIPT, *(script for mount in self._mounts for script in mount)]
        scripts += [helper] if helper else []
        given = json.dumps(settings).replace("<", "\\u003c")  # a name cannot end the script
        requests = f"{script_name(helper)}.requests({given})" if helper else "{}"
        mounts = ", ".join(mount_of(*mount) for mount in self._mounts)
        return f"""<!doctype html>
<html lang="{get_language()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<link rel="icon" href="data:,">
<title>{svg_text(title)}</title>
<style>{linked_style(*scripts)}</style>
</head>
<body class="gt">
<main>
{body}
</main>
<script type="module">
{linked_script(*scripts)}
{script_name(SCRIPT)}.startPage([{mounts}], {requests});
</script>
</body>
</html>
"""


def widget_page(widget: Widget, title: str, plain: str = "") -> str:
    """A page of one widget."""
    page = Page()
    with using_language(widget.language):
        return page.html(title, page.place(widget, plain))
