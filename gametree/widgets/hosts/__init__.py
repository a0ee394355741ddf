"""The Host protocol: where a widget runs.

In Python a host turns a widget into a cell's output. In the browser it gives the widget's
script `host.ask(name, payload)`, and a place to keep work: see `Host` in shared/frame.js.
"""

import importlib
import os
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from gametree.widgets.widget import Widget

EXPORTING = "GAMETREE_EXPORTING"  # set in a kernel whose outputs are to become a web page


class Host(Protocol):
    def show(self, widget: "Widget") -> Any:
        """The widget as an output, in the form that `_repr_mimebundle_` gives."""


def current_host() -> Host:
    """Each host is a module, loaded only when it is needed."""
    name = "page" if os.environ.get(EXPORTING) else "jupyter"
    host: Any = importlib.import_module(f"{__name__}.{name}")
    return host  # type: ignore[no-any-return]
