"""The worksheet's path game on a number tree, against a computer that plays perfectly."""

from pathlib import Path
from typing import Any

from gametree.drawing import Picture, draw
from gametree.drawing.figure import Figure, whole_tree
from gametree.engines.solver import Solver
from gametree.games import NumberTree, check_no_chance, follow
from gametree.language import InputError, number_text, say
from gametree.widgets.widget import Widget

MOST_SHOWN = 400


class PathGame(Widget):
    script = Path(__file__).with_name("path_game.js")
    topics = ("path_game",)

    def __init__(self, tree: NumberTree) -> None:
        check_no_chance(tree)
        self.tree = tree
        paths = whole_tree(tree, MOST_SHOWN)
        if paths is None:
            raise InputError(say("path_game.too_large", most=MOST_SHOWN))
        solver = Solver()
        widest = max(
            (number_text(solver.solve(follow(tree, path)).value) for path in paths), key=len
        )
        figure = Figure(tree, paths, widest=widest)
        best = solver.solve(tree).value
        nodes = []
        for path, name in zip(paths, figure.spoken(), strict=True):
            here = follow(tree, path)
            solution = solver.solve(here)
            side = here.root
            node: dict[str, Any] = {"name": name, "value": number_text(solution.value)}
            if here.is_over():
                ending = "best" if solution.value == best else "worse"
                node["say"] = say(f"path_game.ended_{ending}", value=solution.value)
            else:
                node["side"] = side
                node["reply"] = figure.index[(*path, solution.move)]
                node["say"] = say(f"path_game.your_turn_{side}", node=name)
            node["chosen"] = say("path_game.computer_chose", node=name)
            nodes.append(node)
        data = {"figure": figure.data(), "nodes": nodes, "side": tree.root}
        super().__init__(data, say("path_game.description", tree=str(tree)[:200]))

    def picture(self) -> Picture:
        return draw(self.tree)


def path_game(tree: NumberTree | str) -> PathGame:
    """Walk down a number tree in turns: MAX wants the largest leaf and MIN the smallest.

    `tree` is a NumberTree or its text. Raises InputError for chance, or over 400 nodes.
    """
    return PathGame(NumberTree(tree))
