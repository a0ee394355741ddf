"""Do one round of Monte Carlo tree search by hand.

"counts" maps each path in the search tree to [wins, visits], and "result" is the
playout's: 1, 0.5 or 0 for X, who is to move. A teacher's own counts come with "c", and with
no "result" the question ends after the selection.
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
    WorkedRound,
    descendants,
    exploration,
    greatest_ucb,
    grow,
    lead,
    letters,
    mover,
    result_text,
    round_scheme,
)
from gametree.course.questions.question import (
    TEXTS,
    Block,
    Data,
    Keys,
    Maker,
    Question,
    Solved,
    Table,
    needed,
    only_one,
)
from gametree.course.questions.scheme import Scheme
from gametree.drawing.figure import Figure
from gametree.drawing.nodes import Look
from gametree.drawing.picture import Picture
from gametree.games import (
    NumberTree,
)
from gametree.language import InputError, number_text, one_of, quoted, say, whole_number
from gametree.language.typed import read_number
from gametree.search.monte_carlo import (
    SearchNode,
    backpropagate,
    check_exploration,
    most_visited,
    select,
)
from gametree.tracing.node_names import NodeNames

MOST_CHILDREN = 6
RESULTS = {"win": 1, "draw": 0.5, "loss": 0}  # for X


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


def _read_count(text: str) -> list[float]:
    """The wins and the visits in "10/15"."""
    typed_wins, _, typed_visits = text.partition("/")
    wins = read_number(typed_wins)
    visits = read_number(typed_visits)
    if wins is None or not isinstance(visits, int) or not 0 <= wins <= visits > 0:
        raise InputError(say("round.bad_count", given=quoted(text)))
    return [wins, visits]


def _own_round(keys: Keys) -> Data:
    """The teacher's own counts for the root's children, and perhaps c, N and a playout's result."""
    given = needed(keys, "counts", '["10/15", "5/15", "10/20"]')
    if not isinstance(given, list) or not 2 <= len(given) <= MOST_CHILDREN:
        raise InputError(say("round.bad_counts", most=MOST_CHILDREN))
    children = [_read_count(text) for text in given]
    total = int(sum(visits for _, visits in children))
    losses = sum(visits - wins for wins, visits in children)
    root = [losses, whole_number("visits", keys.get("visits", total), least=total)]
    counts = {"": root} | {str(move): child for move, child in enumerate(children, 1)}
    data: Data = {"counts": counts, "c": check_exploration(keys.get("c", EXPLORATION))}
    if lead(grow(RoundByHand("", data))[()], data["c"]) < 0.01:
        raise InputError(say("round.too_close"))
    if "result" in keys:
        data["result"] = RESULTS[one_of("result", keys["result"], RESULTS)]
    return data


class RoundByHand(Question, kind="round"):
    keys: ClassVar[Mapping[str, object]] = {
        "drawn": bool,
        "counts": TEXTS,
        "c": object,
        "visits": int,
        "result": str,
    }

    @classmethod
    def read(cls, keys: Keys) -> Data | Maker:
        if keys.keys().isdisjoint(("counts", "c", "visits", "result")):
            return partial(_clear_round, keys.get("drawn", False))
        only_one(keys, "counts", "drawn")
        return _own_round(keys)

    @property
    def _is_whole(self) -> bool:
        """Whether the round goes on after the selection."""
        return "result" in self.data

    def _nodes(self) -> list[Data]:
        tree = grow(self)
        return [
            {"path": path_text(path), "name": name, "mover": mover(tree[path])}
            | {"wins": number_text(tree[path].wins), "visits": tree[path].visits}
            for path, name in letters(tree).items()
        ]

    def pose(self) -> Data:
        prompt = say("round.prompt_own" if "c" in self.data else "round.prompt")
        steps = {"stop": say("round.step_select")}
        if self._is_whole:
            steps = {
                step: say(f"round.step_{step}", moves=PLAYOUT_MOVES, result=result_text(self))
                for step in ("stop", "counts", "size", "final")
            }
        return {
            "prompt": prompt if self._is_whole else say("round.prompt_select"),
            "rules": [say("round.rule_counts"), say("round.rule_ucb", c=exploration(self))],
            "nodes": self._nodes(),
            "steps": steps,
        }

    def scheme(self) -> Scheme:
        return round_scheme(self)

    def picture(self, answer: Answer | None = None) -> Picture:
        shown = {read_path(node["path"]): node for node in self._nodes()}
        # Any tree deep enough will do for the shapes; only the nodes in `shown` are drawn.
        width = sum(len(path) == 1 for path in shown)
        frame = NumberTree([0] * width ** (1 + max(map(len, shown))), branching=width)
        names = NodeNames(frame)
        names.labels = {path: node["name"] for path, node in shown.items()}
        looks = {
            p: Look("", f"{n['wins']}/{n['visits']}", tag=n["mover"]) for p, n in shown.items()
        }
        widest = max("00.0/0", *(look.value or "" for look in looks.values()), key=len)
        figure = Figure(frame, shown, names=names, widest=widest)
        movers = {len(p): say("round.level", mover=node["mover"]) for p, node in shown.items()}
        figure.levels = [(y, movers[level]) for level, (y, _) in enumerate(figure.levels)]
        listing = ", ".join(f"{node['name']} {looks[path].value}" for path, node in shown.items())
        return figure.picture(looks, say("exercises.tree_picture", tree=listing))

    def _names(self) -> dict[str, str]:
        """Each node's heading, by its place in the fields' names."""
        new = {"new": say("round.new")} if self._is_whole else {}
        return {node["path"]: node["name"] for node in self._nodes()} | new

    def _table(self, answer: Answer) -> Table:
        names = self._names()
        counts = {node["path"]: f"{node['wins']}/{node['visits']}" for node in self._nodes()}
        return [
            [say("worksheets.node"), *names.values()],
            ["w/n", *(counts.get(place, "–") for place in names)],
            *(
                [say(f"round.row_{what}"), *(answer.get(f"{what}:{p}", "") for p in names)]
                for what in (("ucb", "wins", "visits") if self._is_whole else ("ucb",))
            ),
        ]

    def paper(self) -> list[Block]:
        stop, *later = (
            {"type": "step", "text": f"({number}) {text}", "blank": step != "counts"}
            for number, (step, text) in enumerate(self.pose()["steps"].items(), 1)
        )
        visits = [self.data["counts"][""][1]] if "c" in self.data else range(2, 10)
        logs = ",  ".join(f"ln {n} = {math.log(n):.2f}" for n in visits)
        return [
            {"type": "picture", "picture": self.picture(), "scale": 0.19, "height": 56},
            {"type": "note", "text": logs},
            stop,
            {"type": "working"},
            *later[:1],
            {"type": "table", "rows": self._table({}), "size": 9},
            *later[1:],
        ]

    def short_answer(self, scheme: Scheme) -> str:
        answer = scheme["answer"]
        names = self._names()
        if not self._is_whole:
            sums = (f"{names[p]}\u00a0{answer[f'ucb:{p}']}" for p in names if p)
            return f"{answer['stop']} ({', '.join(sums)})"
        changed = [place for place in names if f"wins:{place}" in answer]
        counts = (f"{names[p]}\u00a0{answer[f'wins:{p}']}/{answer[f'visits:{p}']}" for p in changed)
        steps = (answer["stop"], ", ".join(counts), answer["size"], answer["final"])
        return "   ".join(f"({number})\u00a0{text}" for number, text in enumerate(steps, 1))

    def solved(self, scheme: Scheme) -> Solved:
        # The picture has the counts, and the table has the sums.
        head, _, *rows = self._table(scheme["answer"])
        return Solved(self.picture(), WorkedRound(self).summary, [head, *rows])

    def teach_again(self, scheme: Scheme) -> list[str]:
        asked = [text for step, text in self.pose()["steps"].items() if step in ("stop", "counts")]
        return [*asked, *scheme["solution"]]
