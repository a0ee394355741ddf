"""Fresh questions of each kind. Those from one maker are equally hard.

A maker takes the question's id, a seed and perhaps a level. The same arguments give the
same question; the seed is not kept in it.
"""

from collections.abc import Callable
from functools import cache
from random import Random

from gametree.exercises.fair_trees import LEVELS, minimax_tree, pruning_tree, random_tree
from gametree.exercises.kinds.best_move import best_moves, outcomes, wins_at_once
from gametree.exercises.kinds.prune import CONVENTIONS
from gametree.exercises.kinds.round import EXPLORATION, AnyGame, descendants, greatest_ucb, lead
from gametree.exercises.question import Question, nodes, path_text, tree_data
from gametree.exercises.runs import leaves_read
from gametree.games import FourInARow, NumberTree, Position, TicTacToe
from gametree.games.position import AnyPosition
from gametree.language import one_of, whole_number
from gametree.search.monte_carlo import Node, backpropagate, most_visited, select
from gametree.search.textbook import alphabeta

Seed = int | str


def _rng(id: str, seed: Seed) -> Random:
    return Random(f"{id} {seed}")


def _level(level: int) -> int:
    return whole_number("level", level, least=1, most=len(LEVELS))


def back_up_on(id: str, tree: NumberTree) -> Question:
    return Question(id, "back_up", tree_data(tree))


def prune_on(
    id: str, tree: NumberTree, convention: str = "alphabeta", window: bool = False
) -> Question:
    convention = one_of("convention", convention, CONVENTIONS)
    # In the shallow form a node is handed one bound only, so there is no window to ask for.
    asks = {"convention": convention, "window": window and convention != "alphabeta_shallow"}
    return Question(id, "prune", tree_data(tree) | asks)


def back_up(id: str, seed: Seed, level: int = 2) -> Question:
    return back_up_on(id, NumberTree(minimax_tree(_level(level), _rng(id, seed))))


def prune(id: str, seed: Seed, level: int = 2, convention: str = "alphabeta") -> Question:
    """Level 3 has a deep cut-off, and also asks for α and β."""
    tree = NumberTree(pruning_tree(_level(level), _rng(id, seed)))
    return prune_on(id, tree, convention, window=level == 3)


def best_move(id: str, seed: Seed, level: int = 2) -> Question:
    tree = NumberTree(minimax_tree(_level(level), _rng(id, seed)))
    return Question(id, "best_move", tree_data(tree))


def order(id: str, seed: Seed) -> Question:
    """Three moves with three replies each, so ordered that nothing is cut."""
    rng = _rng(id, seed)
    while True:
        tree = random_tree((3, 3), rng)
        value = max(map(min, tree))
        if len(leaves_read(alphabeta, tree)) == 9 and all(row[0] > value for row in tree):
            return Question(id, "order", tree_data(NumberTree(tree)))


def _reach(
    start: AnyPosition, moves: int, rng: Random, wanted: Callable[[AnyPosition], bool]
) -> AnyPosition:
    """A position of the wanted kind, after this many random moves."""
    while True:
        position = start
        for _ in range(moves):
            if not position.is_over():
                position = position.play(rng.choice(position.moves()))
        if not position.is_over() and wanted(position):
            return position


def _must_block(position: Position) -> bool:
    safe = (move for move in position.moves() if not wins_at_once(position.play(move)))
    if wins_at_once(position) or len(list(safe)) != 1:
        return False
    return max(outcomes(position).values()) == 0


@cache
def _can_fork(board: TicTacToe) -> bool:
    """One move wins, and it does so by making two threats."""
    if wins_at_once(board) or any(wins_at_once(board.play(move)) for move in board.moves()):
        return False
    best = best_moves(board)
    after = board.play(best[0])
    return len(best) <= 2 and all(wins_at_once(after.play(reply)) for reply in after.moves())


def _win_or_block(position: FourInARow) -> bool:
    """One move wins at once, on a diagonal, while the opponent's threat tempts a block."""
    wins = wins_at_once(position)
    if len(wins) != 1:
        return False
    (column, row), (next_column, next_row), *_ = position.play(wins[0]).winning_line()
    others = (position.play(move) for move in position.moves() if move not in wins)
    is_threatened = sum(bool(wins_at_once(after)) for after in others) >= 5
    return column != next_column and row != next_row and is_threatened


def block(id: str, seed: Seed) -> Question:
    board = _reach(TicTacToe(), 4, _rng(id, seed), _must_block)
    return Question(id, "best_move", {"board": str(board)})


def fork(id: str, seed: Seed) -> Question:
    board = _reach(TicTacToe(), 4, _rng(id, seed), _can_fork)
    return Question(id, "best_move", {"board": str(board)})


def four_win(id: str, seed: Seed) -> Question:
    position = _reach(FourInARow(), 16, _rng(id, seed), _win_or_block)
    return Question(id, "best_move", {"columns": position.history})


def four_block(id: str, seed: Seed) -> Question:
    position = _reach(FourInARow(), 14, _rng(id, seed), _must_block)
    return Question(id, "best_move", {"columns": position.history})


@cache
def _size_and_results(board: TicTacToe) -> tuple[int, int]:
    boards = [node for _, node in nodes(board)]
    return len(boards), len({node.score() for node in boards if node.is_over()})


def draw(id: str, seed: Seed, empty: int = 3, back_up: bool = False) -> Question:
    """With three empty squares, 11 boards (14 to back up) that end in all three ways.

    With four, 24 boards, which is the fewest there can be.
    """
    shape = (24, 2) if whole_number("empty", empty, 3, 4) == 4 else (14 if back_up else 11, 3)

    def wanted(board: TicTacToe) -> bool:
        return _size_and_results(board) == shape

    board = _reach(TicTacToe(), 9 - empty, _rng(id, seed), wanted)
    return Question(id, "draw", {"board": str(board), "back_up": back_up})


def monte_carlo_round(id: str, seed: Seed, drawn: bool = False) -> Question:
    """Selection goes down two levels, by clear margins, to a node with one move untried.

    The counts come from real rounds, so they add up. With `drawn`, the playout is a draw.
    """
    rng = _rng(id, seed)
    while True:
        root = Node(AnyGame())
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
            return Question(id, "round", {"counts": counts, "result": result})
