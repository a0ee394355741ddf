"""What a teacher's command reports, in a terminal or at the end of a cell."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from gametree.drawing.picture import svg_text
from gametree.language import say


def some_of(names: Sequence[str], most: int) -> str:
    listed = ", ".join(names[:most])
    more = len(names) - most
    return say("sheets.and_more", names=listed, more=more) if more > 0 else listed


@dataclass(frozen=True, repr=False)
class Summary:
    lines: list[str]
    files: dict[Path, str]  # each file that was written, and what it is for

    def __repr__(self) -> str:
        files = (f"  {path.as_posix()}: {use}" for path, use in self.files.items())
        return "\n".join([*self.lines, *files])

    def _details_html(self) -> str:
        return ""

    def _repr_html_(self) -> str:
        lines = "".join(f"<p>{svg_text(line)}</p>" for line in self.lines)
        uses = {path: use and f": {svg_text(use)}" for path, use in self.files.items()}
        files = (f"<li>{_link(path)}{use}</li>" for path, use in uses.items())
        body = f"{lines}<ul>{''.join(files)}</ul>{self._details_html()}"
        return f'<div class="mathjax_ignore">{body}</div>'  # a $ in a name is only a dollar sign


def _link(path: Path) -> str:
    """Jupyter reaches only what lies in its own folder. What it cannot show is downloaded."""
    name = svg_text(path.as_posix())
    if path.is_absolute() or path.is_dir():
        return name
    download = "" if path.suffix == ".pdf" else " download"
    return f'<a href="{quote(path.as_posix())}"{download}>{name}</a>'
