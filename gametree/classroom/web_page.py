"""A web page in one file, which runs the widgets' own scripts and makes no request."""

import base64
import gzip
import json
import re
from typing import Any

from gametree.drawing.picture import svg_text
from gametree.exercises.answers_file import FORMAT, NOBODY, SUFFIX, Student
from gametree.language import get_language, say, words
from gametree.widgets.linking import linked_script, linked_style

# Whatever a teacher's notebook holds, the browser itself refuses to fetch anything.
_POLICY = (
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; "
    "script-src 'unsafe-inline' 'unsafe-eval'; base-uri 'none'; form-action 'none'"
)


def widget_html(page_data: dict[str, Any], plain: str = "") -> str:
    """The place of one widget, from its `page_data()`. page.js unpacks and starts it.

    `plain` is text to show where scripts do not run, as in a mail program's preview.
    """
    text = json.dumps(page_data, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    packed = base64.b64encode(gzip.compress(text.encode("utf-8"), 6, mtime=0)).decode("ascii")
    instead = f"<pre>{svg_text(plain)}</pre>" if plain else ""
    return (
        f'<div data-widget="{svg_text(page_data["script"])}" data-packed="{packed}">'
        f"{instead}<p>{say('pages.needs_browser')}</p></div>"
    )


def web_page(title: str, body: str, worksheet: str = "", owner: Student = NOBODY) -> str:
    """`body` is HTML. A worksheet's answers are kept under its id, and for its owner."""
    scripts = ("page", *sorted(set(re.findall(r'<div data-widget="(\w+)"', body))))
    settings = {
        "format": FORMAT,
        "suffix": SUFFIX,
        "words": words("pages"),
        "worksheet": worksheet,
        "owner": owner._asdict(),
    }
    start = json.dumps(settings).replace("<", "\\u003c")  # a name cannot end the script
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
scripts.page.startPage(scripts, {start});
</script>
</body>
</html>
"""
