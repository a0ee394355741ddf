"""What all widgets share: data for the script, answers to its requests, and a still picture."""

import os
from pathlib import Path
from typing import Any, ClassVar

from gametree.drawing.picture import Picture, svg_text
from gametree.language import InputError, get_language, say, using_language, words
from gametree.widgets.hosts import EXPORTING


class Widget:
    """A plain object, which a host shows by running `mount(root, data, host)` from its `script`.

    `host.ask("name", {...})` in the browser calls `on_name(...)` here, in the widget's own
    language, and gets its result; an InputError arrives there as a rejection.
    """

    script: Path
    topics: ClassVar[tuple[str, ...]] = ()  # of the catalogue; their labels become data.words
    travels = False  # whether a page may take it pickled, instead of running its cell again

    def __init__(self, data: dict[str, Any], description: str) -> None:
        self.language = get_language()
        self.description = description
        labels = words("widgets", *self.topics)
        self.data = {**data, "words": labels, "language": self.language}

    def scripts(self) -> tuple[Path, ...]:
        """Its script, then any whose exports `mount` gets as its further arguments."""
        return (self.script,)

    def whole_data(self) -> dict[str, Any]:
        """Its data with nothing left to ask for, as a page may have no Python."""
        return self.data

    def picture(self) -> Picture | None:
        """What stands in for the widget where it cannot run; its description, if None."""
        return None

    def still_html(self) -> str:
        with using_language(self.language):
            picture = self.picture()
            still = picture.html() if picture else f"<p>{svg_text(self.description)}</p>"
            return f"{still}<p><em>{svg_text(say('widgets.run_the_cell'))}</em></p>"

    def respond(self, name: str, payload: dict[str, Any]) -> dict[str, Any]:
        with using_language(self.language):
            try:
                return {"reply": getattr(self, f"on_{name}")(**payload)}
            except InputError as error:
                return {"error": str(error)}
            except Exception as error:  # a student's own function may raise anything
                problem = f"{type(error).__name__}: {error}"
                return {"error": say("widgets.python_error", problem=problem)}

    def _repr_mimebundle_(self, **_: Any) -> Any:
        if os.environ.get(EXPORTING):
            from gametree.widgets.hosts import page

            return page.show(self)
        from gametree.widgets.hosts import jupyter  # only now, as anywidget is slow to load

        return jupyter.show(self)

    def __repr__(self) -> str:
        return self.description
