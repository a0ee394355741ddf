"""The host for a notebook, where requests go to the kernel. Nothing else imports anywidget."""

import os
from functools import cache
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from gametree.widgets.hosts import Hosted, compact_json, place_of
from gametree.widgets.hosts.linking import linked_script, linked_style, mount_of, script_name

SCRIPT = Path(__file__).with_suffix(".js")
_NOTEBOOK = os.urandom(8).hex()  # a notebook has one kernel
REMEMBERED_REPLIES = 8


class View(anywidget.AnyWidget):
    """Requests and replies go by way of `layout`, the plain ipywidgets model that every view has.

    anywidget's own model stops passing messages on, for good, if its script takes more than two
    seconds to load, as it does on a slow PC.
    """

    # As JSON: a dict would be walked through, item by item, by each library on its way.
    data = traitlets.Bytes().tag(sync=True)
    whereabouts = traitlets.Dict().tag(sync=True)

    def __init__(self, widget: Hosted) -> None:
        self._widget = widget
        scripts = widget.scripts()
        self._replies: dict[str, dict[str, Any]] = {}
        self._esm = (
            f"{linked_script(SCRIPT, *scripts)}\n"
            f"export default {script_name(SCRIPT)}.inJupyter({mount_of(*scripts)});"
        )
        self._css = linked_style(SCRIPT, *scripts)
        whereabouts = {"place": place_of(Path.cwd()), "notebook": _NOTEBOOK}
        super().__init__(data=compact_json(widget.data), whereabouts=whereabouts)
        self.layout.on_msg(self._answer)

    def _answer(self, _: object, request: dict[str, Any], buffers: object) -> None:
        id = request["id"]
        if id not in self._replies:  # one that was sent again is not carried out again
            recent = list(self._replies.items())[-REMEMBERED_REPLIES:]
            reply = self._widget.respond(request["name"], request["payload"])
            self._replies = dict([*recent, (id, reply)])
        self.layout.send({"id": id, **self._replies[id]})


@cache
def _view_class(scripts: tuple[Path, ...]) -> type[View]:
    """anywidget keeps one style sheet for each name of a class, so each look needs its own."""
    return type("_".join(script.stem for script in scripts), (View,), {})


def show(widget: Hosted) -> Any:
    live: Any = _view_class(widget.scripts())(widget)._repr_mimebundle_()
    still = {"text/html": widget.still_html(), "text/plain": widget.description}
    return live[0] | still, live[1]
