"""Draw the tree of a tic-tac-toe position, then score its boards.

Fields: "board:PATH" is "1" for each board made, and "value:PATH" is its score. A path
lists the squares played. With "back_up" false, only finished games are scored.
"""

from collections.abc import Callable, Iterator
from typing import Any

from gametree.exercises.kinds.best_move import marks
from gametree.exercises.kinds.named_tree import listed
from gametree.exercises.mistakes import MISTAKEN_MINIMAX
from gametree.exercises.question import Answer, Question, damaged, field, nodes
from gametree.exercises.scheme import Accepted, Check, Scheme, add_mistake, new_scheme
from gametree.games import Path, TicTacToe
from gametree.language import number_text, say
from gametree.search.textbook import minimax


def _board(question: Question) -> TicTacToe:
    board = TicTacToe(question.data["board"])
    if not 1 <= len(board.moves()) <= 4:
        raise damaged(question.id)
    return board


def pose(question: Question) -> dict[str, Any]:
    board, back_up = _board(question), question.data["back_up"]
    rules = [say("exercises.rule_scores"), say("exercises.rule_every_move")]
    return {
        "prompt": say(f"exercises.draw_{'all' if back_up else 'ends'}", me=marks(board)["me"]),
        "rules": [*rules, say("exercises.rule_x_is_max")] if back_up else rules,
        "squares": board.squares,
        "turn": marks(board)["me"],
    }


def _where(path: Path) -> str:
    if not path:
        return say("exercises.top_board")
    return say("exercises.board_after", squares=" → ".join(map(str, path)))


def _past_the_end(path: Path, board: TicTacToe) -> Iterator[Path]:
    """The boards that a student would add under a game that is already won."""
    if board.is_over():
        yield from ((*path, n) for n, mark in enumerate(board.squares, 1) if mark == ".")


def _score_check(path: Path, board: TicTacToe) -> Check:
    if board.is_over():
        result = {1: "x_won", 0: "drawn", -1: "o_won"}[board.score()]
        wrong = say(f"exercises.{result}", where=_where(path))
    else:
        values = listed(minimax(board.play(move)) for move in board.moves())
        side = "max" if board.max_to_move else "min"
        wrong = say(f"exercises.board_{side}", where=_where(path), values=values)
    return Check(
        field=field("value", path),
        accept=[number_text(minimax(board))],
        part="ends" if board.is_over() else "values",
        wrong=wrong,
        why={"": say("exercises.board_empty", where=_where(path))},
    )


def scheme(question: Question) -> Scheme:
    root = _board(question)
    boards: dict[Path, TicTacToe] = dict(nodes(root))
    ends = [path for path, board in boards.items() if board.is_over()]
    inner = sorted(boards.keys() - ends, key=lambda path: (-len(path), path))
    scored = ends + inner if question.data["back_up"] else ends
    checks = []
    for path, board in boards.items():
        for move in board.moves():
            me = marks(board)["me"]
            wrong = say("exercises.move_missing", where=_where(path), me=me, move=move)
            name = field("board", (*path, move))
            checks.append(Check(field=name, accept=["1"], part="boards", wrong=wrong))
        for extra in _past_the_end(path, board):
            wrong = say("exercises.game_is_over", where=_where(path))
            checks.append(
                Check(field=field("board", extra), accept=[""], part="boards", wrong=wrong)
            )
    checks += [_score_check(path, boards[path]) for path in scored]
    drawn = {field("board", path): "1" for path in boards if path}

    def answer(search: Callable[[TicTacToe], float]) -> Answer:
        return drawn | {field("value", path): number_text(search(boards[path])) for path in scored}

    counts = {"boards": len(boards), "ends": len(ends)}
    hints = [
        say("exercises.hint_children", count=len(root.moves()), me=marks(root)["me"]),
        say("exercises.hint_stop"),
        say("exercises.tree_counts", **counts),
    ]
    solution = [say("exercises.tree_counts", **counts)]
    if question.data["back_up"]:
        solution.append(say("exercises.tree_value", value=minimax(root)))
    points = {"boards": 3, "ends": 1, "values": 2}
    prepared = new_scheme(checks, points, answer(minimax), hints, solution, " ".join(solution))

    extras = {field("board", extra): "1" for p in ends for extra in _past_the_end(p, boards[p])}
    played_on: dict[str, Accepted] = {name: ["1"] for name in drawn | extras}
    add_mistake(prepared, "past_win", answer(minimax) | extras, played_on)
    for key in ("swapped", "always_max", "wrong_side"):
        add_mistake(prepared, key, answer(MISTAKEN_MINIMAX[key]))
    any_win = answer(lambda board: minimax(board, evaluate=lambda end: abs(end.score())))
    add_mistake(prepared, "wrong_side", any_win)
    return prepared
