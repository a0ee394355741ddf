"""What `check` returns, and how it shows in a terminal and in a notebook."""

from dataclasses import dataclass, replace
from typing import Any

from gametree.drawing import draw
from gametree.drawing.picture import svg_text
from gametree.games import NumberTree
from gametree.tracing import Trace

# The text takes the notebook's own colour, so these edges only have to show on light and dark.
_LOOKS = {"right": ("✓", "#2e9e57"), "wrong": ("✗", "#e0602a"), "waiting": ("✎", "#8892a0")}
_NO_FAULT = ("not_attempted", "cannot_follow")


@dataclass(frozen=True, repr=False, eq=False)
class Verdict:
    """`ok`; a `mistake` key or None; a tiny `counterexample` or None. `str` explains."""

    ok: bool
    mistake: str | None
    counterexample: NumberTree | None
    _sentences: tuple[str, ...]  # the first is the headline
    _runs: tuple[tuple[str, Trace], ...] = ()  # to draw, each under its caption
    _next: tuple[str, ...] = ()  # a sentence, then the lines of code that it asks for
    _watched: Trace | None = None  # a run of the function that is worth stepping through

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        code = [f"    {line}" for line in self._next[1:]]
        return "\n".join([*self._sentences, *self._next[:1], *code])

    def _on_a_page(self) -> list[object]:
        """A web page has no new cell to type in, so it shows the stepper at once."""
        from gametree.widgets.stepper import TraceViewer

        return [replace(self, _next=()), *([TraceViewer([self._watched])] if self._watched else [])]

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"text/html": self._html(), "text/plain": repr(self)}

    def _html(self) -> str:
        """Only such tags and styles as Jupyter keeps in a notebook that it does not trust."""
        state = "right" if self.ok else "waiting" if self.mistake in _NO_FAULT else "wrong"
        mark, colour = _LOOKS[state]
        headline, *rest = map(svg_text, self._sentences)
        parts = [_paragraph(f"<strong>{mark} {headline}</strong>"), *map(_paragraph, rest)]
        parts += [
            '<div style="display:inline-block;vertical-align:top;max-width:100%;'
            f'margin:6px 40px 6px 0"><div><strong>{svg_text(caption)}</strong></div>'
            f"{draw(trace).html()}</div>"
            for caption, trace in self._runs
        ]
        if self._next:
            code = svg_text("\n".join(self._next[1:]))
            parts.append(_paragraph(svg_text(self._next[0])))
            parts.append(f'<pre style="margin:4px 0 4px 16px;white-space:pre-wrap">{code}</pre>')
        return (
            # MathJax would take a student's $…$ for a formula.
            '<div class="tex2jax_ignore mathjax_ignore" style="font-size:16px;line-height:1.5;'
            f'border-left:6px solid {colour};padding:4px 14px">{"".join(parts)}</div>'
        )


def _paragraph(html: str) -> str:
    return f'<div style="margin:4px 0;max-width:800px">{html}</div>'
