"""The host for a web page, which runs the widgets' own scripts and fetches nothing."""

import base64
import gzip
import json
import pickle
import zlib
from pathlib import Path
from typing import Any

from gametree import __version__
from gametree.drawing.picture import svg_text
from gametree.language import get_language, say, using_language
from gametree.widgets.hosts import Hosted, compact_json
from gametree.widgets.hosts.linking import linked_script, linked_style, mount_of, script_name

SCRIPT = Path(__file__).with_suffix(".js")
PAGE_DATA = "application/vnd.gametree.widget+json"
OWN_SCRIPT = 'script nonce="gametree"'
# Whatever a notebook or a student's code puts on the page, the browser runs none of it,
# and asks no other computer for anything.
_POLICY = (
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; worker-src data:; "
    "script-src 'nonce-gametree' 'unsafe-eval' data:; connect-src 'self' data:; "
    "base-uri 'none'; form-action 'none'"
)

# Chrome 110, Safari 16.4 and Firefox 115 are the first with both. An older browser may fail to read
# the page's script, so its sentence has one of its own. With only the second, most of a page works.
_IS_NEW_ENOUGH = "[].toSorted && window.DecompressionStream"


def page_data(widget: Hosted) -> dict[str, Any]:
    return {"scripts": [str(script) for script in widget.scripts()], "data": widget.whole_data()}


def stamp(widget: Hosted) -> int:
    """The same for a widget that was made again only if it came out the same."""
    return zlib.crc32(json.dumps(widget.whole_data(), sort_keys=True).encode("ascii"))


def show(widget: Hosted) -> dict[str, Any]:
    """Its page data, with what the page's own Python needs in order to find or make it."""
    pickled = base64.b64encode(pickle.dumps(widget, 5)).decode() if widget.travels else None
    origin = {"stamp": stamp(widget), "pickled": pickled}
    return {PAGE_DATA: page_data(widget) | {"origin": origin}, "text/plain": widget.description}


class Page:
    """`place` each widget somewhere in a body of HTML, then ask for the whole `html`."""

    def __init__(self) -> None:
        self._mounts: dict[tuple[Path, ...], int] = {}

    def place(self, widget: Hosted | dict[str, Any], plain: str = "") -> str:
        """The HTML for a widget, or for its `page_data`. page.js unpacks and starts it.

        `plain` is text to show where scripts do not run, as in a mail program's preview.
        """
        data = dict(widget) if isinstance(widget, dict) else page_data(widget)
        scripts = tuple(map(Path, data.pop("scripts")))
        data["mount"] = self._mounts.setdefault(scripts, len(self._mounts))
        packed = base64.b64encode(gzip.compress(compact_json(data), 6, mtime=0)).decode("ascii")
        instead = f"<pre>{svg_text(plain)}</pre>" if plain else ""
        return (
            f'<div data-widget="{svg_text(scripts[0].stem)}" data-packed="{packed}">'
            f"{instead}<p>{say('widgets.needs_browser')}</p></div>"
        )

    def html(
        self, title: str, body: str, starter: Path = SCRIPT, settings: Any = None, end: str = ""
    ) -> str:
        """The page, which the script `starter` brings to life by its `start(mounts, settings)`.

        `end` is HTML that need not be read before the widgets start.
        """
        scripts = [starter, *(script for mount in self._mounts for script in mount)]
        given = json.dumps(settings).replace("<", "\\u003c")  # a name cannot end the script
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
<p id="gt-too-old" role="alert" hidden>{say("widgets.too_old")}</p>
<{OWN_SCRIPT}>document.getElementById("gt-too-old").hidden = !!({_IS_NEW_ENOUGH});</script>
<main>
{body}
</main>
<footer class="gt-version">gametree {__version__}</footer>
<{OWN_SCRIPT}>
"use strict";
{linked_script(*scripts)}
if (window.DecompressionStream) {script_name(starter)}.start([{mounts}], {given});
</script>{end}
</body>
</html>
"""


def widget_page(widget: Hosted, title: str, plain: str = "") -> str:
    """A page of one widget."""
    page = Page()
    with using_language(widget.language):
        return page.html(title, page.place(widget, plain))
