"""The stepper for minimax, alpha-beta and a student's own search, with its editor."""

import random
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

from gametree.drawing import Picture, draw
from gametree.drawing.figure import Figure
from gametree.drawing.trace_figure import small_tree
from gametree.games import NumberTree, Position, follow, optional, traits
from gametree.games.number_tree.reading import reading_notes
from gametree.language import InputError, number_text, quoted, say, using_language
from gametree.language.typed import read_number
from gametree.search import SEARCHES
from gametree.search.monte_carlo import mcts
from gametree.tracing import Trace
from gametree.tracing.functions import AnySearch
from gametree.tracing.recorder import MOST_TRACED, collector_paused, is_textbook, trace_so_far
from gametree.widgets.monte_carlo import MonteCarloStepper
from gametree.widgets.stepper.latest import Latest
from gametree.widgets.stepper.scene import search_scene
from gametree.widgets.tools import Tools, chosen_tools
from gametree.widgets.widget import Widget

FIRST_NODES = 1000  # of a longer search, with which the stepper opens while it asks for the rest


class TraceViewer(Widget):
    """Steps through finished traces, one or two, with no editor."""

    script = Path(__file__).with_name("stepper.js")
    topics = ("stepper",)
    tools: ClassVar[tuple[str, ...]] = ("words", "code", "window")

    def __init__(
        self, traces: Sequence[Trace], predict: bool = False, tools: Tools = (), **more: Any
    ) -> None:
        """`more` goes to stepper.js, which opens at `step` (from 0) if that is given."""
        self.traces = list(traces)
        titles = " / ".join(each.title for each in traces)
        data = {"predict": predict, "tools": chosen_tools(tools, self.tools), **more}
        if "scene" not in data:
            data["scene"] = _scene(traces)[0]
        super().__init__(data, say("stepper.description", searches=titles))

    def picture(self) -> Picture:
        """The finished tree; or, where that could not be read anyway, the position."""
        last = self.traces[-1]
        return (
            draw(last)
            if small_tree(last)
            else draw(last.position, 1 if _tree(last.position) else None)
        )


class Stepper(TraceViewer):
    """Traces searches on a position, and again whenever the student edits it."""

    tools = (*TraceViewer.tools, "edit", "searches")

    @collector_paused()
    def __init__(
        self,
        searches: Sequence[AnySearch],
        position: Position,
        predict: bool,
        tools: Tools,
        **options: Any,
    ) -> None:
        tools = chosen_tools(tools, self.tools)  # before a search that may take seconds
        # Only ours can be run again unnoticed, and only a board's search is ever long.
        can_pause = all(map(is_textbook, searches)) and not traits(position).is_tree
        pause_at = FIRST_NODES if can_pause else MOST_TRACED
        traces = [trace_so_far(each, position, options, pause_at=pause_at) for each in searches]
        self.position = position
        self.options = options
        self.searches = {name: Latest(search) for name, search in SEARCHES.items()}
        titles = {name: say(f"search.{name}") for name in SEARCHES}
        chosen = []
        for number, (search, traced) in enumerate(zip(searches, traces, strict=True)):
            chosen.append(traced.name if traced.is_textbook else f"own{number}")
            self.searches[chosen[-1]] = Latest(search)
            titles[chosen[-1]] = traced.title
        if not options.keys() <= {"depth", "evaluate"}:  # ours would not take the others
            titles = {name: titles[name] for name in chosen}
        depth = options.get("depth")
        depths = sorted({1, 2, 3, 4, depth}) if type(depth) is int else []
        editor = {
            "isTree": _tree(position) is not None,
            "hasText": optional(position, "typed_form") is not None,
            "searches": list(titles.items()),
            "depths": [[str(each), str(each)] for each in depths],
        }
        scene = _editable_scene(traces, chosen, str(depth) if depths else "")
        scene["isPaused"] = any(each.failure and each.failure.kind == "paused" for each in traces)
        super().__init__(traces, predict, tools, scene=scene, editor=editor)

    def whole_data(self) -> dict[str, Any]:
        if self.data["scene"].get("isPaused"):
            with using_language(self.language):
                self.data["scene"] = self.on_scene(self.data["scene"]["settings"], None)
        return self.data

    @collector_paused()
    def on_scene(self, settings: dict[str, Any], change: dict[str, Any] | None) -> dict[str, Any]:
        with reading_notes() as notes:
            position = self._read(settings["text"], settings["root"])
            picked = None
        if change and (tree := _tree(position)):
            position, picked = _changed(tree, **change)
        depth = {"depth": int(settings["depth"])} if settings["depth"] else {}
        searches = [self.searches[name].get() for name in settings["searches"]]
        traces = [trace_so_far(search, position, self.options | depth) for search in searches]
        scene = _editable_scene(traces, settings["searches"], settings["depth"], picked)
        return scene | {"note": " ".join(dict.fromkeys(str(note.message) for note in notes))}

    def _read(self, text: str, root: str) -> Position:
        if not _tree(self.position):
            game: Any = type(self.position)
            # Unchanged text is not read again, as it may not say who began.
            return self.position if text == _text(self.position) else game(text)
        with suppress(InputError):
            return NumberTree(text, root=root)
        return NumberTree(text)  # text such as min(…) names its own root, or is wrong anyway


def _scene(traces: Sequence[Trace]) -> tuple[dict[str, Any], Figure | None]:
    searches, figures = zip(*map(search_scene, traces), strict=True)
    return {"searches": list(searches)}, figures[0]


def _text(position: Position) -> str:
    typed_form = optional(position, "typed_form")
    return str(typed_form()) if typed_form else ""


def _tree(position: Position) -> NumberTree | None:
    """The position, if it is one whose leaves and order the editor can change."""
    return position if isinstance(position, NumberTree) else None


def _editable_scene(
    traces: Sequence[Trace], searches: list[str], depth: str, picked: tuple[int, ...] | None = None
) -> dict[str, Any]:
    scene, figure = _scene(traces)
    position = traces[0].position
    root = "max" if position.max_to_move else "min"
    scene["settings"] = {
        "text": _text(position),
        "root": root,
        "searches": searches,
        "depth": depth,
    }
    scene["picked"] = None if picked is None or figure is None else figure.index.get(picked)
    scene["nodes"] = []
    if _tree(position) and figure:  # a large tree is edited as text
        for node, name in zip(figure.nodes, figure.spoken(), strict=True):
            parent = figure.nodes[node.parent].position
            if not node.path or node.position is None or parent is None:
                scene["nodes"].append(None)
                continue
            value = number_text(node.position.score()) if node.position.is_over() else None
            siblings = len(parent.moves())
            scene["nodes"].append(
                {"name": name, "path": node.path, "value": value, "siblings": siblings}
            )
    return scene


def _changed(
    tree: NumberTree, action: str, path: Sequence[int] = (), value: str = ""
) -> tuple[NumberTree, tuple[int, ...] | None]:
    """The tree after one of the editor's actions, and where the node acted on now is."""
    if action == "random":
        return tree.with_leaves(lambda _: random.randint(0, 20)), None
    if action == "leaf":
        number = read_number(value)
        if number is None:
            raise InputError(say("stepper.not_a_number", text=quoted(value)))
        return tree.with_leaves(lambda _: number, tuple(path)), tuple(path)
    parent = tuple(path[:-1])
    move = path[-1]
    other = move - 1 if action == "left" else move + 1
    order = [{move: other, other: move}.get(m, m) for m in follow(tree, parent).moves()]
    return tree.with_order(parent, order), (*parent, other)


def step_through(
    search: AnySearch | Sequence[AnySearch] | Trace,
    position: Position | None = None,
    predict: bool = False,
    *,
    tools: Tools = (),
    **options: Any,
) -> Widget:
    """Step through a search, a pair of searches side by side, `gt.mcts`, or a finished trace.

    With `predict` it stops before each decision and asks. `tools` names the parts to open from
    the start, which are otherwise behind More: "words", "code", "window", "edit" and "searches",
    or for `gt.mcts` "sums" and "exploration". Other keywords, such as `depth`, go to the search.
    Gives a widget. Raises InputError for a bad argument, or a search too large to show.
    """
    if isinstance(search, Trace):
        return TraceViewer([search], predict, tools)
    if position is None:
        raise InputError(say("stepper.needs_position"))
    if search is mcts:
        return MonteCarloStepper(position, predict=predict, tools=tools, **options)
    searches = list(search) if isinstance(search, list | tuple) else [search]
    if not 1 <= len(searches) <= 2:
        raise InputError(say("stepper.one_or_two", count=len(searches)))
    return Stepper(searches, position, predict, tools, **options)  # type: ignore[arg-type]
