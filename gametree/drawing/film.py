"""Frames for a stepper: what changes in a figure from each step to the next."""

from typing import Any, Generic, TypeVar

from gametree.drawing.figure import Figure
from gametree.drawing.nodes import Look
from gametree.drawing.path_figure import PathFigure, numbered
from gametree.games import Path

Drawn = TypeVar("Drawn", Figure, PathFigure)


class Film(Generic[Drawn]):
    """Change nodes with `set`, then take a frame with `shoot`. film.js replays the frames."""

    def __init__(self, figure: Drawn, start: Look) -> None:
        self.figure: Drawn = figure
        self.start = start
        self.looks = dict.fromkeys(figure.index, start)  # as of now
        self.frames: list[dict[str, Any]] = []
        self._changed: dict[Path, None] = {}
        self._numbers = {start: 0}  # equal looks are sent once

    def set(self, path: Path, **parts: Any) -> None:
        """Change parts of a node's Look. A node that is not drawn is passed over."""
        if (look := self.looks.get(path)) is not None:
            self.put(path, look._replace(**parts))

    def put(self, path: Path, look: Look) -> None:
        self.looks[path] = look
        self._changed[path] = None

    def add_frame(self, focus: Path = (), **details: Any) -> None:
        """End a frame. The view follows `focus`; `details` go to the browser as they are."""
        changes = []
        for path in self._changed:
            changes.append(self.figure.index[path])
            changes.append(numbered(self._numbers, self.looks[path]))
        self._changed.clear()
        self.frames.append(
            {"changes": changes, "focus": self.figure.index.get(focus, 0), **details}
        )

    def data(self) -> dict[str, Any]:
        looks = dict(zip(Look._fields, zip(*self._numbers, strict=True), strict=True))
        return {"figure": self.figure.data(), "looks": looks, "frames": self.frames}
