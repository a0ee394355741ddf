"""What all widgets share: data for the script, answers to its requests, and a still picture."""

import os
from collections.abc import Hashable
from typing import Any, ClassVar

import anywidget
import traitlets
from IPython.core.getipython import get_ipython

from gametree.drawing.picture import Picture, svg_text
from gametree.language import InputError, get_language, say, using_language, words
from gametree.widgets.linking import linked_script, linked_style

# While this variable is set, a widget also gives what a page needs to run it without Python.
EXPORTING = "GAMETREE_EXPORTING"
PAGE_DATA = "application/vnd.gametree.widget+json"


_memories: dict[Hashable, dict[str, Any]] = {}


def cell_memory(*call: Hashable) -> dict[str, Any]:
    """A dict that comes back whenever the same notebook cell makes the same call.

    Work kept in it survives "Run All Cells". Outside a notebook it is always new.
    """
    kernel = getattr(get_ipython(), "kernel", None)
    cell = kernel.get_parent().get("metadata", {}).get("cellId") if kernel else None
    return _memories.setdefault((cell, *call), {}) if cell else {}


class Widget(anywidget.AnyWidget):
    """Runs `mount(root, data, host)` from the .js file that `script` names.

    `host.ask("name", {...})` in the browser calls `on_name(...)` here, in the widget's own
    language, and gets its result; an InputError arrives there as a rejection.
    """

    script: ClassVar[str]
    topics: ClassVar[tuple[str, ...]] = ()  # of the catalogue; their labels become data.words
    data = traitlets.Dict().tag(sync=True)

    def __init__(self, data: dict[str, Any], description: str) -> None:
        self.language, self.description = get_language(), description
        self._esm = (
            f"{linked_script('frame', self.script)}\n"
            f"export default scripts.frame.inJupyter(scripts.{self.script}.mount);"
        )
        self._css = linked_style("frame", self.script)
        labels = words("widgets", *self.topics)
        super().__init__(data={**data, "words": labels, "language": self.language})
        self.on_msg(self._on_request)

    def picture(self) -> Picture | None:
        """What stands in for the widget where it cannot run; its description, if None."""
        return None

    def prepared(self) -> dict[str, Any]:
        """What the script gets as `host.prepared` on a page that has no Python."""
        return {}

    def page_data(self) -> dict[str, Any]:
        with using_language(self.language):
            return {"script": self.script, "data": self.data, "prepared": self.prepared()}

    def respond(self, name: str, payload: dict[str, Any]) -> dict[str, Any]:
        with using_language(self.language):
            try:
                return {"reply": getattr(self, f"on_{name}")(**payload)}
            except InputError as error:
                return {"error": str(error)}
            except Exception as error:  # a student's own function may raise anything
                problem = f"{type(error).__name__}: {error}"
                return {"error": say("widgets.python_error", problem=problem)}

    def _on_request(self, _: object, request: dict[str, Any], buffers: object) -> None:
        self.send({"id": request["id"], **self.respond(request["name"], request["payload"])})

    def _repr_mimebundle_(self, **options: Any) -> Any:
        if os.environ.get(EXPORTING):
            return {PAGE_DATA: self.page_data(), "text/plain": self.description}
        live: Any = super()._repr_mimebundle_(**options)
        with using_language(self.language):
            picture = self.picture()
            still = picture.html() if picture else f"<p>{svg_text(self.description)}</p>"
            still += f"<p><em>{svg_text(say('widgets.run_the_cell'))}</em></p>"
        return {**live[0], "text/html": still, "text/plain": self.description}, live[1]

    def __repr__(self) -> str:
        return self.description
