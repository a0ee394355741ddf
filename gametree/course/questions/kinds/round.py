"""Do one round of Monte Carlo tree search by hand.

"counts" maps each path in the search tree to [wins, visits], and "result" is the
playout's: 1, 0.5 or 0 for X, who is to move.
Fields: "ucb:PATH", "stop" (a node's letter), "wins:PATH" and "visits:PATH" (the new node's
path is "new"; a blank means unchanged), "size" and "final" (a letter).
"""

import math
from collections.abc import Mapping
from functools import partial
from random import Random
from typing import ClassVar

from gametree.course.questions.answer import Answer, path_text, read_path
from gametree.course.questions.one_round import (
    EXPLORATION,
    PLAYOUT_MOVES,
    AnyGame,
    descendants,
    greatest_ucb,
    grow,
    lead,
    letters,
    mover,
    result_text,
    round_scheme,
)
from gametree.course.questions.question import (
    Block,
    Data,
    Keys,
    Maker,
    Question,
    Solved,
    Table,
)
from gametree.course.questions.scheme import Scheme
from gametree.drawing.figure import Figure, Look
from gametree.drawing.picture import Picture
from gametree.games import (
    NumberTree,
)
from gametree.language import number_text, say
from gametree.search.monte_carlo import SearchNode, backpropagate, most_visited, select
from gametree.tracing.node_names import NodeNames


def _clear_round(drawn: bool, rng: Random) -> Data:
    """Selection goes down two levels, by clear margins, to a node with one move untried.

    The counts come from real rounds, so they add up. With `drawn`, the playout is a draw.
    """
    while True:
        root = SearchNode(AnyGame())
        for _ in range(9):
            stop = select(root, EXPLORATION)
            backpropagate(stop.add_child(stop.untried[0]), rng.choice((0, 0.5, 1)))
        counts = {path_text(node.path): [node.wins, node.visits] for node in descendants(root)}
        stop = select(root, EXPLORATION)
        if len(stop.path) != 2 or len(stop.children) != 1 or stop.parent is None:
            continue
        is_clear = min(lead(root), lead(stop.parent)) > 0.1
        result = 0.5 if drawn else rng.choice((0, 1))
        backpropagate(stop.add_child(stop.untried[0]), result)
        visits = {child.visits for child in root.children}
        ucb_misleads = greatest_ucb(root) is not most_visited(root)
        if is_clear and len(visits) == 2 and (drawn or ucb_misleads):
            return {"counts": counts, "result": result}


class Round(Question, kind="round"):
    keys: ClassVar[Mapping[str, object]] = {"drawn": bool}

    @classmethod
    def read(cls, keys: Keys) -> Maker:
        return partial(_clear_round, keys.get("drawn", False))

    def _nodes(self) -> list[Data]:
        tree = grow(self)
        return [
            {"path": path_text(path), "name": name, "mover": mover(tree[path])}
            | {"wins": number_text(tree[path].wins), "visits": tree[path].visits}
            for path, name in letters(tree).items()
        ]

    def pose(self) -> Data:
        return {
            "prompt": say("round.prompt"),
            "rules": [say("round.rule_counts"), say("round.rule_ucb", c=EXPLORATION)],
            "nodes": self._nodes(),
            "steps": {
                step: say(f"round.step_{step}", moves=PLAYOUT_MOVES, result=result_text(self))
                for step in ("stop", "counts", "size", "final")
            },
        }

    def scheme(self) -> Scheme:
        return round_scheme(self)

    def picture(self, answer: Answer | None = None) -> Picture:
        shown = {read_path(node["path"]): node for node in self._nodes()}
        # Any tree deep enough will do for the shapes; only the nodes in `shown` are drawn.
        frame = NumberTree([0] * 2 ** (1 + max(map(len, shown))), branching=2)
        names = NodeNames(frame)
        names.labels = {path: node["name"] for path, node in shown.items()}
        figure = Figure(frame, shown, names=names, widest="00.0/0")
        looks = {
            p: Look("", f"{n['wins']}/{n['visits']}", tag=n["mover"]) for p, n in shown.items()
        }
        movers = {len(p): say("round.level", mover=node["mover"]) for p, node in shown.items()}
        figure.levels = [(y, movers[level]) for level, (y, _) in enumerate(figure.levels)]
        listing = ", ".join(f"{node['name']} {looks[path].value}" for path, node in shown.items())
        return figure.picture(looks, say("exercises.tree_picture", tree=listing))

    def _names(self) -> dict[str, str]:
        """Each node's heading, by its place in the fields' names."""
        return {node["path"]: node["name"] for node in self._nodes()} | {"new": say("round.new")}

    def _table(self, answer: Answer) -> Table:
        names = self._names()
        return [
            [say("worksheets.node"), *names.values()],
            ["w/n", *(f"{node['wins']}/{node['visits']}" for node in self._nodes()), "–"],
            *(
                [say(f"round.row_{what}"), *(answer.get(f"{what}:{p}", "") for p in names)]
                for what in ("ucb", "wins", "visits")
            ),
        ]

    def paper(self) -> list[Block]:
        stop, counts, size, final = (
            {"type": "step", "text": f"({number}) {text}", "blank": step != "counts"}
            for number, (step, text) in enumerate(self.pose()["steps"].items(), 1)
        )
        logs = ",  ".join(f"ln {n} = {math.log(n):.2f}" for n in range(2, 10))
        return [
            {"type": "picture", "picture": self.picture(), "scale": 0.19, "height": 56},
            {"type": "note", "text": logs},
            stop,
            {"type": "working"},
            counts,
            {"type": "table", "rows": self._table({}), "size": 9},
            size,
            final,
        ]

    def short_answer(self, scheme: Scheme) -> str:
        answer, names = scheme["answer"], self._names()
        changed = [place for place in names if f"wins:{place}" in answer]
        counts = (f"{names[p]}\u00a0{answer[f'wins:{p}']}/{answer[f'visits:{p}']}" for p in changed)
        steps = (answer["stop"], ", ".join(counts), answer["size"], answer["final"])
        return "   ".join(f"({number})\u00a0{text}" for number, text in enumerate(steps, 1))

    def solved(self, scheme: Scheme) -> Solved:
        # The picture has the counts, and the table has the sums.
        head, _, *rows = self._table(scheme["answer"])
        working = [line for line in scheme["solution"] if "/" not in line]
        return Solved(self.picture(), working, [head, *rows])

    def teach_again(self, scheme: Scheme) -> list[str]:
        working = "; ".join(line.rstrip(".") for line in scheme["solution"])
        return [self.pose()["steps"]["counts"], f"{say('marks.right_way')}: {working}"]
