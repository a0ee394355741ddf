"""Watching Monte Carlo tree search: one plain record for each round."""

from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import NamedTuple

from gametree.games import Move, Path, Position, follow
from gametree.search.monte_carlo import Node, most_visited, tree_rounds, ucb


class Count(NamedTuple):
    wins: float  # of the player who moved into the node
    visits: int
    for_max: bool  # whether that player is MAX


class Candidate(NamedTuple):
    """One child, as selection saw it."""

    move: Move
    counts: Count
    ucb: float


class Choice(NamedTuple):
    """One level of selection."""

    parent_visits: int
    candidates: list[Candidate]  # in the order of the moves
    chosen: Path


@dataclass(frozen=True)
class RoundRecord:
    choices: list[Choice]
    selected: Path
    leaf: Path  # the new node; the selected one if the game is over there
    playout: list[Move]
    end: Position  # of the playout
    share_for_max: float
    counts: dict[Path, Count]  # after the round, from the leaf up to the root
    favourite: Move  # the move that the search would play if it stopped now


def record_rounds(
    position: Position, rounds: int, rng: Random, exploration: float, improved: bool
) -> list[RoundRecord]:
    root, records = Node(position), []
    known: dict[Path, Count] = {}  # as they stood before the round that is being read

    def choice(parent: Node, chosen: Node) -> Choice:
        path, candidates = parent.path, []
        total = known[path].visits
        for move in parent.position.moves():
            count = known[(*path, move)]
            candidates.append(Candidate(move, count, ucb(*count[:2], total, exploration)))
        return Choice(total, candidates, chosen.path)

    for done in islice(tree_rounds(root, rng, exploration, improved), rounds):
        descent = _upwards(done.selected)
        record = RoundRecord(
            choices=[choice(node.parent, node) for node in reversed(descent) if node.parent],
            selected=done.selected.path,
            leaf=done.leaf.path,
            playout=done.moves,
            end=follow(done.leaf.position, done.moves),
            share_for_max=done.share_for_max,
            counts={n.path: Count(n.wins, n.visits, n.for_max) for n in _upwards(done.leaf)},
            favourite=most_visited(root).move,
        )
        known |= record.counts
        records.append(record)
    return records


def _upwards(node: Node) -> list[Node]:
    return [node, *_upwards(node.parent)] if node.parent else [node]
