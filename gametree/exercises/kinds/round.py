"""Do one round of Monte Carlo tree search by hand.

"counts" maps each path in the search tree to [wins, visits], and "result" is the
playout's: 1, 0.5 or 0 for X, who is to move.
Fields: "ucb:PATH", "stop" (a node's letter), "wins:PATH" and "visits:PATH" (the new node's
path is "new"; a blank means unchanged), "size" and "final" (a letter).
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from string import ascii_uppercase
from typing import Any

from gametree.exercises.question import Answer, Question, damaged, field, path_text, read_path
from gametree.exercises.scheme import Accepted, Check, Scheme, add_mistake, new_scheme
from gametree.games import Path
from gametree.language import number_text, say
from gametree.search.monte_carlo import Node, backpropagate, most_visited, select, ucb

EXPLORATION = 1.4
PLAYOUT_MOVES = 3
TOLERANCE = 0.03  # for rounding to two places at each stage of the sum


@dataclass(frozen=True)
class AnyGame:
    """A game with two moves everywhere. A round needs to know nothing more about it."""

    max_to_move: bool = True

    def moves(self) -> list[int]:
        return [1, 2]

    def play(self, move: int) -> "AnyGame":
        return AnyGame(not self.max_to_move)

    def is_over(self) -> bool:
        return False

    def score(self) -> float:
        return 0


def descendants(node: Node) -> Iterator[Node]:
    yield node
    for child in node.children:
        yield from descendants(child)


def _grow(question: Question) -> dict[Path, Node]:
    """The search tree before the round, level by level."""
    counts = question.data["counts"]
    if len(counts) > len(ascii_uppercase):
        raise damaged(question.id)
    tree: dict[Path, Node] = {(): Node(AnyGame())}
    paths = {read_path(text): text for text in counts}
    for path in sorted(paths, key=lambda path: (len(path), path)):
        if path:
            tree[path] = tree[path[:-1]].add_child(path[-1])
        tree[path].wins, tree[path].visits = counts[paths[path]]
    return tree


def letters(tree: dict[Path, Node]) -> dict[Path, str]:
    return dict(zip(tree, ascii_uppercase, strict=False))


def _mover(node: Node) -> str:
    return "X" if node.for_max else "O"


def _result(question: Question) -> str:
    return say("rounds." + {1: "x_wins", 0.5: "draw", 0: "o_wins"}[question.data["result"]])


def pose(question: Question) -> dict[str, Any]:
    tree = _grow(question)
    names = letters(tree)
    return {
        "prompt": say("rounds.prompt"),
        "rules": [say("rounds.rule_counts"), say("rounds.rule_ucb", c=EXPLORATION)],
        "nodes": [
            {
                "path": path_text(path),
                "name": names[path],
                "mover": _mover(node),
                "wins": number_text(node.wins),
                "visits": node.visits,
            }
            for path, node in tree.items()
        ],
        "steps": {
            "stop": say("rounds.step_stop"),
            "counts": say("rounds.step_counts", moves=PLAYOUT_MOVES, result=_result(question)),
            "size": say("rounds.step_size"),
            "final": say("rounds.step_final"),
        },
    }


def _line(node: Node) -> list[Node]:
    """The nodes from the root down to this one."""
    return [*_line(node.parent), node] if node.parent else [node]


def _sums(parent: Node, formula: Callable[[float, int, int], float]) -> dict[str, float]:
    return {field("ucb", c.path): formula(c.wins, c.visits, parent.visits) for c in parent.children}


def _ucb(wins: float, visits: int, parent_visits: int) -> float:
    return ucb(wins, visits, parent_visits, EXPLORATION)


def _near(value: float) -> Accepted:
    return [[round(value - TOLERANCE, 3), round(value + TOLERANCE, 3)]]


def _rounded(sums: dict[str, float]) -> Answer:
    return {name: f"{value:.2f}" for name, value in sums.items()}


def greatest_ucb(parent: Node) -> Node:
    return max(parent.children, key=lambda child: _ucb(child.wins, child.visits, parent.visits))


def lead(parent: Node) -> float:
    """By how much the greatest UCB among a node's children beats the next."""
    *_, second, first = sorted(_sums(parent, _ucb).values())
    return first - second


def _ucb_sum(child: Node, parent: Node) -> str:
    wins, visits = number_text(child.wins), child.visits
    return f"{wins}/{visits} + {EXPLORATION} × √(ln {parent.visits} / {visits})"


def scheme(question: Question) -> Scheme:
    before, after = _grow(question), _grow(question)
    names, root, share = letters(before), before[()], question.data["result"]
    stop = select(root, EXPLORATION)
    forks = _line(stop)[:-1]
    new = after[stop.path].add_child(stop.untried[0])
    backpropagate(new, share)
    checks, answer, solution = [], {}, []

    def step(name: str, right: str, accept: Accepted, part: str, wrong: str, empty: str) -> None:
        checks.append(Check(field=name, accept=accept, part=part, wrong=wrong, why={"": empty}))
        answer[name] = right

    for parent in forks:
        for child in parent.children:
            value, node = _ucb(child.wins, child.visits, parent.visits), names[child.path]
            blanks = {"node": node, "parent": names[parent.path], "sum": _ucb_sum(child, parent)}
            wrong, empty = say("rounds.ucb_wrong", **blanks), say("rounds.ucb_empty", **blanks)
            step(field("ucb", child.path), f"{value:.2f}", _near(value), "selection", wrong, empty)
            solution.append(f"{node}: {blanks['sum']} = {value:.2f}")
    letter, empty = names[stop.path], say("rounds.stop_empty")
    step("stop", letter, [letter], "selection", say("rounds.stop_wrong"), empty)
    for child in stop.children:
        checks[-1]["why"][names[child.path]] = say("rounds.stop_earlier", node=letter)
    solution.append(say("rounds.stops_at", line=" → ".join(names[n.path] for n in _line(stop))))

    updated = {node: "new" if node is new else path_text(node.path) for node in _line(new)[::-1]}
    for node, place in updated.items():
        name = say("rounds.new_node") if node is new else names[node.path]
        old = before.get(node.path, Node(node.position))
        wins, empty = number_text(node.wins), say("rounds.counts_empty", node=name)
        wrong = say("rounds.wins_wrong", node=name, mover=_mover(node), result=_result(question))
        same = [""] if node is not new and node.wins == old.wins else []
        step(f"wins:{place}", wins, [wins, *same], "counts", wrong, empty)
        wrong = say("rounds.visits_wrong", node=name)
        step(f"visits:{place}", str(node.visits), [str(node.visits)], "counts", wrong, empty)
        solution.append(f"{name}: {number_text(old.wins)}/{old.visits} → {wins}/{node.visits}")
    for path, node in before.items():
        if after[path] not in updated:
            wrong = say("rounds.off_the_path", node=names[path])
            for what, count in (("wins", node.wins), ("visits", node.visits)):
                accept = ["", number_text(count)]
                checks.append(
                    Check(field=field(what, path), accept=accept, part="counts", wrong=wrong)
                )

    size, final = str(len(before) + 1), most_visited(after[()])
    wrong = say("rounds.size_wrong", count=len(before))
    step("size", size, [size], "ending", wrong, say("rounds.size_empty"))
    tied = [names[child.path] for child in after[()].children if child.visits == final.visits]
    wrong, empty = say("rounds.final_wrong"), say("rounds.final_empty")
    step("final", names[final.path], tied, "ending", wrong, empty)
    solution.append(say("rounds.ending", size=size, node=names[final.path], visits=final.visits))

    hints = [say(f"rounds.hint_{name}") for name in ("select", "stop", "counts")]
    points = {"selection": 2, "counts": 2, "ending": 1}
    prepared = new_scheme(checks, points, answer, hints, solution, solution[-1])
    _add_selection_mistakes(prepared, stop, names)
    gains: dict[str, Callable[[Node], float]] = {
        "one_view": lambda node: share,
        "draw_as_loss": lambda node: math.floor(share if node.for_max else 1 - share),
    }
    for key, gain in gains.items():
        had = {node: 0 if node is new else before[node.path].wins for node in updated}
        wins_now = {f"wins:{updated[n]}": number_text(had[n] + gain(n)) for n in updated}
        blank_too: dict[str, Accepted] = {
            name: [text] if gain(node) else [text, ""]
            for node, (name, text) in zip(updated, wins_now.items(), strict=True)
        }
        add_mistake(prepared, key, answer | wins_now, blank_too)
    for key, name, text in (
        ("playout_added", "size", str(len(before) + 1 + PLAYOUT_MOVES)),
        ("final_by_ucb", "final", names[greatest_ucb(after[()]).path]),
    ):
        # Only when all else is right: one field alone is thin evidence.
        all_else = {check["field"]: check["accept"] for check in checks} | {name: [text]}
        add_mistake(prepared, key, answer | {name: text}, all_else, evidence=1)
    return prepared


def _add_selection_mistakes(prepared: Scheme, stop: Node, names: dict[Path, str]) -> None:
    line, right = _line(stop), prepared["answer"]
    root = line[0]
    slips = {
        "no_exploration": _sums(root, lambda w, n, total: ucb(w, n, total, 0)),
        "log_ten": _sums(
            root, lambda w, n, total: ucb(w, n, total, EXPLORATION / math.log(10) ** 0.5)
        ),
        "root_visits": {
            name: value
            for parent, _ in pairwise(line)
            for name, value in _sums(parent, lambda w, n, _: _ucb(w, n, root.visits)).items()
        },
    }
    for key, sums in slips.items():
        add_mistake(prepared, key, right | _rounded(sums), {f: _near(v) for f, v in sums.items()})
    beyond = stop
    while beyond.children:  # an untried move that scores 0 never beats a tried one
        beyond = greatest_ucb(beyond)
    passed = names[beyond.path]
    add_mistake(
        prepared, "unvisited_zero", right | {"stop": passed}, {"stop": [passed]}, evidence=1
    )
