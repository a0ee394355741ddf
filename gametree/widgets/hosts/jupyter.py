"""The host for a notebook, where requests go to the kernel. Nothing else imports anywidget."""

from pathlib import Path
from typing import Any

import anywidget
import traitlets

from gametree.widgets.hosts.linking import linked_script, linked_style, mount_of, script_name
from gametree.widgets.widget import Widget

SCRIPT = Path(__file__).with_suffix(".js")


class View(anywidget.AnyWidget):
    data = traitlets.Dict().tag(sync=True)

    def __init__(self, widget: Widget) -> None:
        self._widget, scripts = widget, widget.scripts()
        self._esm = (
            f"{linked_script(SCRIPT, *scripts)}\n"
            f"export default {script_name(SCRIPT)}.inJupyter({mount_of(*scripts)});"
        )
        self._css = linked_style(SCRIPT, *scripts)
        super().__init__(data=widget.data)
        self.on_msg(self._answer)

    def _answer(self, _: object, request: dict[str, Any], buffers: object) -> None:
        reply = self._widget.respond(request["name"], request["payload"])
        self.send({"id": request["id"], **reply})


def show(widget: Widget) -> Any:
    live: Any = View(widget)._repr_mimebundle_()
    still = {"text/html": widget.still_html(), "text/plain": widget.description}
    return live[0] | still, live[1]
