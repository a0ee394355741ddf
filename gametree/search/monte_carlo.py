"""Monte Carlo search: judging moves by random games instead of an evaluation function.

Every count takes the view of the player who made the move into that node, because that
is the player who has to choose between the node and its siblings. A draw is half a win.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from gametree.games import Move, Path, Position, check_unfinished, legal_moves
from gametree.language import InputError, is_number, quoted, say, whole_number
from gametree.search.playouts import Playout, scoring, simulate, simulate_quickly

EXPLORATION = math.sqrt(2)
MOST_ROUNDS = 200_000


class SearchNode:
    """A position in the search tree, and what the playouts through it have shown."""

    __slots__ = ("children", "for_max", "move", "parent", "position", "untried", "visits", "wins")

    def __init__(self, position: Position, parent: "SearchNode | None" = None, move: Move = None):
        self.position = position
        self.parent = parent
        self.move = move
        # Whose wins are counted here. The root follows a move of the side that is not to move.
        self.for_max: bool = parent.position.max_to_move if parent else not position.max_to_move
        self.children: list[SearchNode] = []
        self.untried = legal_moves(position)
        self.wins = 0.0
        self.visits = 0

    def add_child(self, move: Move) -> "SearchNode":
        self.untried.remove(move)
        self.children.append(SearchNode(self.position.play(move), self, move))
        return self.children[-1]

    def line(self) -> list["SearchNode"]:
        """The nodes from the root down to this one."""
        return [*self.parent.line(), self] if self.parent else [self]

    @property
    def path(self) -> Path:
        return (*self.parent.path, self.move) if self.parent else ()


def ucb(wins: float, visits: int, parent_visits: int, exploration: float = EXPLORATION) -> float:
    """The win rate, plus a bonus that is large for a move that has seldom been tried."""
    return wins / visits + exploration * math.sqrt(math.log(parent_visits) / visits)


def select(node: SearchNode, exploration: float) -> SearchNode:
    """Go down by the greatest UCB, to a node with an untried move or the end of a game."""
    while node.children and not node.untried:
        total = node.visits
        sums = [ucb(child.wins, child.visits, total, exploration) for child in node.children]
        node = node.children[sums.index(max(sums))]
    return node


def expand(node: SearchNode, rng: Random) -> SearchNode:
    """Add one untried move to the tree. A finished game has none, and stays as it is."""
    return node.add_child(rng.choice(node.untried)) if node.untried else node


def backpropagate(node: SearchNode | None, share_for_max: float) -> None:
    """Count the result at each node on the way back up, from that node's own view."""
    while node:
        node.visits += 1
        node.wins += share_for_max if node.for_max else 1 - share_for_max
        node = node.parent


class Round(NamedTuple):
    """What one round did."""

    selected: SearchNode
    leaf: SearchNode  # the new node, or the selected one if the game is over there
    moves: list[Move]  # of the playout
    share_for_max: float  # 1, ½ or 0


def tree_rounds(
    root: SearchNode,
    rng: Random,
    exploration: float,
    improved: bool,
    simulate: Callable[[Position, Random, bool], Playout] = simulate,
) -> Iterator[Round]:
    """Grow the tree, one round after another, for as long as more are asked for."""
    share = scoring(root.position)
    while True:
        selected = select(root, exploration)
        leaf = expand(selected, rng)
        score, moves = simulate(leaf.position, rng, improved)
        backpropagate(leaf, share(score))
        yield Round(selected, leaf, moves, share(score))


@dataclass(frozen=True, repr=False)
class Estimate:
    """The chosen move, and each tried move's counts from the view of the side to move."""

    position: Position
    move: Move
    wins: dict[Move, float]
    visits: dict[Move, int]

    def __repr__(self) -> str:
        lines = [say("monte_carlo.estimate_heading", move=self.move)]
        for move, visits in self.visits.items():
            wins = round(self.wins[move], 1)
            rate = self.wins[move] / visits
            lines.append(
                say("monte_carlo.estimate_row", move=move, wins=wins, visits=visits, rate=rate)
            )
        return "\n".join(lines)


def most_visited(root: SearchNode) -> SearchNode:
    """The final choice. UCB would be wrong here: its bonus favours the least known move."""
    return max(root.children, key=lambda child: (child.visits, child.wins))


def mcts(
    position: Position,
    rounds: int = 1000,
    seed: int | None = None,
    exploration: float = EXPLORATION,
    improved: bool = False,
) -> Estimate:
    """Monte Carlo tree search (UCT) from `position`, for this many `rounds`.

    A `seed` repeats a search. `exploration` is the constant in UCB. An `improved` playout takes
    a win and blocks a loss. The result has `.move`, the most visited, and `.wins` and `.visits`
    by move. Raises InputError for a finished game or a bad argument.
    """
    rounds = check_search(position, rounds, improved)
    rng = seeded(seed)
    root = SearchNode(position)
    growing = tree_rounds(root, rng, check_exploration(exploration), improved, simulate_quickly)
    for _ in range(rounds):
        next(growing)
    return estimate_of(root, most_visited(root))


def flat_monte_carlo(
    position: Position, rounds: int = 1000, seed: int | None = None, improved: bool = False
) -> Estimate:
    """Share `rounds` playouts evenly among the moves, with no tree.

    The arguments and the result are those of `mcts`, but `.move` has the best win rate.
    Raises InputError for a finished game or a bad argument.
    """
    rounds = check_search(position, rounds, improved)
    rng = seeded(seed)
    root = SearchNode(position)
    share = scoring(position)
    # Shuffled, so that neither a tie nor a short budget favours the first moves.
    order = rng.sample(root.untried, len(root.untried))
    for child in islice(cycle(map(root.add_child, order)), rounds):
        backpropagate(child, share(simulate_quickly(child.position, rng, improved)[0]))
    return estimate_of(root, max(root.children, key=lambda child: child.wins / child.visits))


def estimate_of(root: SearchNode, choice: SearchNode) -> Estimate:
    tried = {child.move: child for child in root.children}
    children = [tried[move] for move in root.position.moves() if move in tried]
    wins = {child.move: child.wins for child in children}
    visits = {child.move: child.visits for child in children}
    return Estimate(root.position, choice.move, wins, visits)


def seeded(seed: int | None) -> Random:
    """The same seed gives the same games; with none, they are new each time."""
    return Random(None if seed is None else whole_number("seed", seed, least=0))


def check_search(position: Position, rounds: int, improved: bool, most: int = MOST_ROUNDS) -> int:
    check_unfinished(position)
    if improved not in (True, False):
        raise InputError(say("monte_carlo.improved", given=quoted(improved)))
    return whole_number("rounds", rounds, least=1, most=most)


def check_exploration(given: float) -> float:
    if not is_number(given) or not 0 <= given < math.inf:
        raise InputError(say("monte_carlo.exploration_range", given=quoted(given)))
    return float(given)
