"""The Host protocol: where a widget runs.

In Python a host turns a widget into a cell's output. In the browser it gives the widget's
script `host.ask(name, payload)`, and a place to keep work: see `Host` in shared/frame.js.
"""

import hashlib
import importlib
import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from gametree.widgets.widget import Widget

EXPORTING = "GAMETREE_EXPORTING"  # set in a kernel whose outputs are to become a web page


class Host(Protocol):
    def show(self, widget: "Widget") -> Any:
        """The widget as an output, in the form that `_repr_mimebundle_` gives."""


def compact_json(data: object) -> bytes:
    """A widget's data as it is sent. A game of one's own may have put NumPy's numbers in it."""
    options: dict[str, Any] = {"ensure_ascii": False, "allow_nan": False, "separators": (",", ":")}
    return json.dumps(data, default=lambda odd: odd.item(), **options).encode("utf-8", "replace")


def place_of(folder: Path) -> str:
    """What a browser calls a folder of answers. On a hub, every user's may have the same path."""
    whole = f"{os.environ.get('JUPYTERHUB_USER')} {folder}"
    return hashlib.sha256(os.fsencode(whole)).hexdigest()[:16]


def current_host() -> Host:
    """Each host is a module, loaded only when it is needed."""
    name = "page" if os.environ.get(EXPORTING) else "jupyter"
    host: Any = importlib.import_module(f"{__name__}.{name}")
    return host  # type: ignore[no-any-return]
