"""What a teacher's command reports, in a terminal or at the end of a cell."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from gametree.drawing.picture import svg_text
from gametree.language import say


def some_of(names: Sequence[str], most: int) -> str:
    listed, more = ", ".join(names[:most]), len(names) - most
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
        files = (f"<li>{_link(path)}: {svg_text(use)}</li>" for path, use in self.files.items())
        body = f"{lines}<ul>{''.join(files)}</ul>{self._details_html()}"
        return f'<div class="mathjax_ignore">{body}</div>'  # a $ in a name is only a dollar sign


def _link(path: Path) -> str:
    """Jupyter can open only what lies in its own folder, and shows no workbook."""
    name = svg_text(path.as_posix())
    opens = path.suffix == ".pdf" and not path.is_absolute()
    return f'<a href="{quote(path.as_posix())}">{name}</a>' if opens else name
