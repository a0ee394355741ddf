"""Hosts: where a widget runs.

In Python a host's `show` turns a widget into a cell's output. In the browser it gives the widget's
script `host.ask(name, payload)`, and a place to keep work: see `Host` in shared/frame.js.
"""

import hashlib
import json
import os
from pathlib import Path
from typing import Any, Protocol

EXPORTING = "GAMETREE_EXPORTING"  # set in a kernel whose outputs are to become a web page


class Hosted(Protocol):
    """All that a host knows of a widget. `Widget` says what each part is."""

    language: str
    description: str
    data: dict[str, Any]
    travels: bool

    def scripts(self) -> tuple[Path, ...]: ...
    def whole_data(self) -> dict[str, Any]: ...
    def still_html(self) -> str: ...
    def respond(self, name: str, payload: dict[str, Any]) -> dict[str, Any]: ...


def compact_json(data: object) -> bytes:
    """A widget's data as it is sent. A game of one's own may have put NumPy's numbers in it."""
    options: dict[str, Any] = {"ensure_ascii": False, "allow_nan": False, "separators": (",", ":")}
    return json.dumps(data, default=lambda odd: odd.item(), **options).encode("utf-8", "replace")


def place_of(folder: Path) -> str:
    """What a browser calls a folder of answers. On a hub, every user's may have the same path."""
    whole = f"{os.environ.get('JUPYTERHUB_USER')} {folder}"
    return hashlib.sha256(os.fsencode(whole)).hexdigest()[:16]
