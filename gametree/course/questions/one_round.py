"""One round of Monte Carlo tree search by hand: its search tree, and its marking scheme."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from string import ascii_uppercase

from gametree.course.questions.answer import Answer, field, path_text, read_path
from gametree.course.questions.question import (
    Question,
    damaged,
)
from gametree.course.questions.scheme import Accepted, Check, Scheme, add_mistake, new_scheme
from gametree.games import (
    Path,
)
from gametree.language import number_text, say
from gametree.search.monte_carlo import SearchNode, backpropagate, most_visited, select, ucb

EXPLORATION = 1.4
PLAYOUT_MOVES = 3
TOLERANCE = 0.03  # for rounding to two places at each stage of the sum


@dataclass(frozen=True)
class AnyGame:
    """A game with as many moves everywhere. A round needs to know nothing more about it."""

    width: int = 2
    max_to_move: bool = True

    def moves(self) -> list[int]:
        return list(range(1, self.width + 1))

    def play(self, move: int) -> "AnyGame":
        return AnyGame(self.width, not self.max_to_move)

    def is_over(self) -> bool:
        return False

    def score(self) -> float:
        return 0


def descendants(node: SearchNode) -> Iterator[SearchNode]:
    yield node
    for child in node.children:
        yield from descendants(child)


def grow(question: Question) -> dict[Path, SearchNode]:
    """The search tree before the round, level by level."""
    counts = question.data["counts"]
    if "" not in counts or len(counts) > len(ascii_uppercase) or max(map(len, counts)) > 15:
        raise damaged(question.id)
    paths = {read_path(text): text for text in counts}
    width = max(2, sum(len(path) == 1 for path in paths))
    tree: dict[Path, SearchNode] = {(): SearchNode(AnyGame(width))}
    for path in sorted(paths, key=lambda path: (len(path), path)):
        if path:
            tree[path] = tree[path[:-1]].add_child(path[-1])
        tree[path].wins, tree[path].visits = counts[paths[path]]
    return tree


def exploration(question: Question) -> float:
    return float(question.data.get("c", EXPLORATION))


def letters(tree: dict[Path, SearchNode]) -> dict[Path, str]:
    return dict(zip(tree, ascii_uppercase, strict=False))


def mover(node: SearchNode) -> str:
    return "X" if node.for_max else "O"


def result_text(question: Question) -> str:
    return say("round." + {1: "x_wins", 0.5: "draw", 0: "o_wins"}[question.data["result"]])


def _sums(parent: SearchNode, formula: Callable[[float, int, int], float]) -> dict[str, float]:
    return {field("ucb", c.path): formula(c.wins, c.visits, parent.visits) for c in parent.children}


def _accepted_nearly(value: float, c: float) -> Accepted:
    tolerance = TOLERANCE * max(1, c / EXPLORATION)  # c multiplies what rounding has lost
    return [[round(value - tolerance, 3), round(value + tolerance, 3)]]


def _rounded(sums: dict[str, float]) -> Answer:
    return {name: f"{value:.2f}" for name, value in sums.items()}


def greatest_ucb(parent: SearchNode, c: float = EXPLORATION) -> SearchNode:
    return max(parent.children, key=lambda child: ucb(child.wins, child.visits, parent.visits, c))


def lead(parent: SearchNode, c: float = EXPLORATION) -> float:
    """By how much the greatest UCB among a node's children beats the next."""
    *_, second, first = sorted(_sums(parent, partial(ucb, exploration=c)).values())
    return first - second


def _ucb_sum(child: SearchNode, parent: SearchNode, c: float) -> str:
    wins = number_text(child.wins)
    visits = child.visits
    return f"{wins}/{visits} + {number_text(c)} × √(ln {parent.visits} / {visits})"


class WorkedRound:
    """The checks, the answer and the working, phase by phase."""

    def __init__(self, question: Question) -> None:
        self.before = grow(question)
        self.after = grow(question)
        self.names = letters(self.before)
        self.c = exploration(question)
        self.stop = select(self.before[()], self.c)
        self.checks: list[Check] = []
        self.answer: Answer = {}
        self.solution: list[str] = []
        self.summary: list[str] = []  # the solution's sentences, without its sums
        self._select("round.stops_at" if "result" in question.data else "round.selects")
        if "result" in question.data:
            self.share = question.data["result"]
            self.new = self.after[self.stop.path].add_child(self.stop.untried[0])
            backpropagate(self.new, self.share)
            self._count(result_text(question))
            self._end()

    def place(self, node: SearchNode) -> str:
        return "new" if node is self.new else path_text(node.path)

    def old(self, node: SearchNode) -> SearchNode:
        """The node as it was before the round."""
        return self.before.get(node.path) or SearchNode(node.position)

    def _step(
        self, name: str, right: str, accept: Accepted, part: str, key: str, **blanks: object
    ) -> None:
        wrong, empty = (say(f"round.{key}_{end}", **blanks) for end in ("wrong", "empty"))
        self.checks.append(
            Check(field=name, accept=accept, part=part, wrong=wrong, why={"": empty})
        )
        self.answer[name] = right

    def _select(self, ending: str) -> None:
        names = self.names
        line = self.stop.line()
        for parent in line[:-1]:
            for child in parent.children:
                value = ucb(child.wins, child.visits, parent.visits, self.c)
                sum_text = _ucb_sum(child, parent, self.c)
                blanks = {"node": names[child.path], "parent": names[parent.path], "sum": sum_text}
                name = field("ucb", child.path)
                self._step(
                    name,
                    f"{value:.2f}",
                    _accepted_nearly(value, self.c),
                    "selection",
                    "ucb",
                    **blanks,
                )
                self.solution.append(f"{names[child.path]}: {sum_text} = {value:.2f}")
        letter = names[self.stop.path]
        self._step("stop", letter, [letter], "selection", "stop")
        for child in self.stop.children:
            self.checks[-1]["why"][names[child.path]] = say("round.stop_earlier", node=letter)
        self._conclude(say(ending, line=" → ".join(names[n.path] for n in line)))

    def _conclude(self, sentence: str) -> None:
        self.solution.append(sentence)
        self.summary.append(sentence)

    def _count(self, result: str) -> None:
        line = self.new.line()
        for node in reversed(line):
            name = say("round.new_node") if node is self.new else self.names[node.path]
            old = self.old(node)
            wins = number_text(node.wins)
            visits = str(node.visits)
            same = [""] if node is not self.new and node.wins == old.wins else []
            blanks = {"node": name, "mover": mover(node), "result": result}
            self._step(f"wins:{self.place(node)}", wins, [wins, *same], "counts", "wins", **blanks)
            self._step(
                f"visits:{self.place(node)}", visits, [visits], "counts", "visits", node=name
            )
            self.solution.append(f"{name}: {number_text(old.wins)}/{old.visits} → {wins}/{visits}")
        for path, node in self.after.items():
            if node not in line:
                wrong = say("round.off_the_path", node=self.names[path])
                self.checks += [
                    Check(field=field(what, path), accept=["", str(n)], part="counts", wrong=wrong)
                    for what, n in (("wins", node.wins), ("visits", node.visits))
                ]

    def _end(self) -> None:
        root = self.after[()]
        size = str(len(self.before) + 1)
        self._step("size", size, [size], "ending", "size", count=len(self.before))
        final = most_visited(root)
        tied = [self.names[child.path] for child in root.children if child.visits == final.visits]
        letter = self.names[final.path]
        self._step("final", letter, tied, "ending", "final")
        self._conclude(say("round.ending", size=size, node=letter, visits=final.visits))


def round_scheme(question: Question) -> Scheme:
    work = WorkedRound(question)
    hints = [say(f"round.hint_{name}") for name in ("select", "stop", "counts")]
    if "c" in question.data:  # the teacher's own counts, for A's children alone
        hints[:2] = [say("round.hint_own", visits=work.before[()].visits)]
    if "result" not in question.data:
        hints.pop()
    points = {"selection": 2, "counts": 2, "ending": 1}
    prepared = new_scheme(
        "round",
        work.checks,
        points=points,
        answer=work.answer,
        hints=hints,
        solution=work.solution,
        praise=work.solution[-1],
    )
    _add_selection_mistakes(prepared, work)
    if "result" not in question.data:
        return prepared
    _add_counting_mistakes(prepared, work)
    for key, name, text in (
        ("playout_added", "size", str(len(work.before) + 1 + PLAYOUT_MOVES)),
        ("final_by_ucb", "final", work.names[greatest_ucb(work.after[()], work.c).path]),
    ):
        # Only when all else is right: one field alone is thin evidence.
        all_else = {check["field"]: check["accept"] for check in work.checks} | {name: [text]}
        add_mistake(prepared, key, work.answer | {name: text}, all_else, evidence=1)
    return prepared


def _add_selection_mistakes(prepared: Scheme, work: WorkedRound) -> None:
    root = work.before[()]
    with_log_ten = work.c / math.sqrt(math.log(10))
    mistaken = {
        "no_exploration": _sums(root, partial(ucb, exploration=0)),
        "log_ten": _sums(root, partial(ucb, exploration=with_log_ten)),
        "root_visits": {
            name: value
            for parent in work.stop.line()[:-1]
            for name, value in _sums(parent, lambda w, n, _: ucb(w, n, root.visits, work.c)).items()
        },
    }
    for key, sums in mistaken.items():
        accept = {name: _accepted_nearly(value, work.c) for name, value in sums.items()}
        add_mistake(prepared, key, work.answer | _rounded(sums), accept)
    beyond = work.stop
    while beyond.children:  # an untried move that scores 0 never beats a tried one
        beyond = greatest_ucb(beyond)
    letter = work.names[beyond.path]
    answer = work.answer | {"stop": letter}
    add_mistake(prepared, "unvisited_zero", answer, {"stop": [letter]}, evidence=1)


def _add_counting_mistakes(prepared: Scheme, work: WorkedRound) -> None:
    gains: dict[str, Callable[[SearchNode], float]] = {
        "one_view": lambda node: work.share,
        "draw_as_loss": lambda node: math.floor(node.wins - work.old(node).wins),
    }
    for key, gain in gains.items():
        answer = dict(work.answer)
        accept: dict[str, Accepted] = {}
        for node in work.new.line():
            name = f"wins:{work.place(node)}"
            answer[name] = number_text(work.old(node).wins + gain(node))
            accept[name] = [answer[name]] if gain(node) else [answer[name], ""]
            # A blank w may mean "no change" only once the round has been counted at that node.
            accept[f"visits:{work.place(node)}"] = [str(node.visits)]
        add_mistake(prepared, key, answer, accept)
