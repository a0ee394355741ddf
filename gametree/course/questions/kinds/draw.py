"""Draw the tree of a tic-tac-toe position, then score its boards.

Fields: "board:PATH" is "1" for each board made, and "value:PATH" is its score. A path
lists the squares played. With "back_up" false, only finished games are scored.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from random import Random
from typing import ClassVar

from gametree.course.questions.answer import Answer, field
from gametree.course.questions.boards import board_data, marks, reach
from gametree.course.questions.mistakes import (
    MISTAKEN_MINIMAX,
)
from gametree.course.questions.question import (
    Block,
    Data,
    Keys,
    Maker,
    Question,
    damaged,
    only_one,
)
from gametree.course.questions.scheme import (
    Accepted,
    Check,
    Follows,
    Scheme,
    add_mistake,
    new_scheme,
)
from gametree.course.questions.tree_question import (
    listed,
)
from gametree.drawing.boards import board_picture
from gametree.drawing.figure import Figure
from gametree.drawing.nodes import Look
from gametree.drawing.picture import Picture
from gametree.games import (
    Path,
    TicTacToe,
    nodes,
)
from gametree.language import InputError, number_text, say, whole_number
from gametree.search.textbook import minimax

# Spare boards for drawing a tree on paper, level by level, by the number of empty squares.
SPARE_BOARDS = {1: [1], 2: [2, 2], 3: [3, 6, 6], 4: [4, 12, 12, 12]}


@cache
def _size_and_results(board: TicTacToe) -> tuple[int, int]:
    boards = [node for _, node in nodes(board)]
    return len(boards), len({node.score() for node in boards if node.is_over()})


class Draw(Question, kind="draw"):
    keys: ClassVar[Mapping[str, object]] = {"board": object, "empty": int, "back_up": bool}

    @classmethod
    def read(cls, keys: Keys) -> Data | Maker:
        more = {"back_up": keys.get("back_up", False)}
        if only_one(keys, "board", "empty") == "board":
            if len(TicTacToe(keys["board"]).moves()) not in SPARE_BOARDS:
                raise InputError(say("draw.bad_board", most=max(SPARE_BOARDS)))
            return board_data(keys) | more
        # With three empty squares, 11 boards (14 to back up) that end in all three ways.
        # With four, 24 boards, which is the fewest there can be.
        empty = whole_number("empty", keys.get("empty", 3), least=3, most=4)
        shape = (24, 2) if empty == 4 else (14 if more["back_up"] else 11, 3)

        def maker(rng: Random) -> Data:
            board = reach(TicTacToe(), 9 - empty, rng, lambda b: _size_and_results(b) == shape)
            return {"board": str(board), **more}

        return maker

    @property
    def board(self) -> TicTacToe:
        board = TicTacToe(self.data["board"])
        if len(board.moves()) not in SPARE_BOARDS:
            raise damaged(self.id)
        return board

    def pose(self) -> Data:
        back_up = self.data["back_up"]
        me = marks(self.board)["me"]
        rules = [say("draw.rule_scores"), say("draw.rule_every_move")]
        return {
            "prompt": say("draw.prompt_all" if back_up else "draw.prompt_ends", me=me),
            "rules": [*rules, say("draw.rule_x_is_max")] if back_up else rules,
            "squares": self.board.squares,
            "turn": me,
        }

    def scheme(self) -> Scheme:
        return _scheme(self.board, self.data["back_up"])

    def picture(self, answer: Answer | None = None) -> Picture:
        if not answer:
            return board_picture(self.board)
        figure = Figure(self.board, dict(nodes(self.board)))
        looks = {path: Look(value=answer.get(field("value", path), "")) for path in figure.index}
        return figure.picture(looks, say("exercises.tree_picture", tree=self.board))

    def screen(self) -> Data:
        return {}

    def paper(self) -> list[Block]:
        counts = SPARE_BOARDS[len(self.board.moves())]
        return [
            {"type": "note", "text": say("draw.spare_boards")},
            {"type": "boards", "squares": self.board.squares, "counts": counts},
        ]

    def search(self) -> tuple[str, TicTacToe]:
        return "minimax", self.board

    def short_answer(self, scheme: Scheme) -> str:
        boards = [board for _, board in nodes(self.board)]
        ends = Counter(board.score() for board in boards if board.is_over())
        text = say("draw.short", boards=len(boards), x=ends[1], drawn=ends[0], o=ends[-1])
        top = scheme["answer"].get(field("value", ()))
        return text if top is None else f"{text}\n{say('draw.short_top', value=top)}"


def _where(path: Path) -> str:
    if not path:
        return say("draw.top_board")
    return say("draw.board_after", squares=" → ".join(map(str, path)))


def _past_the_end(path: Path, board: TicTacToe) -> Iterator[Path]:
    """The boards that a student would add under a game that is already won."""
    if board.is_over():
        yield from ((*path, n) for n, mark in enumerate(board.squares, 1) if mark == ".")


def _score_check(path: Path, board: TicTacToe) -> Check:
    if board.is_over():
        result = {1: "x_won", 0: "drawn", -1: "o_won"}[board.score()]
        wrong = say(f"draw.{result}", where=_where(path))
    else:
        values = listed(minimax(board.play(move)) for move in board.moves())
        side = "max" if board.max_to_move else "min"
        wrong = say(f"draw.board_{side}", where=_where(path), values=values)
    below = {(*path, move): minimax(board.play(move)) for move in board.moves()}
    children = [(field("value", child), number_text(value)) for child, value in below.items()]
    return Check(
        field=field("value", path),
        accept=[number_text(minimax(board))],
        part="ends" if board.is_over() else "values",
        wrong=wrong,
        why={"": say("draw.board_empty", where=_where(path))},
        follows=Follows(take="max" if board.max_to_move else "min", inputs=children),
    )


def _scheme(root: TicTacToe, back_up: bool) -> Scheme:
    boards: dict[Path, TicTacToe] = dict(nodes(root))
    ends = [path for path, board in boards.items() if board.is_over()]
    inner = sorted(boards.keys() - ends, key=lambda path: (-len(path), path))
    scored = ends + inner if back_up else ends
    checks = []
    for path, board in boards.items():
        for move in board.moves():
            me = marks(board)["me"]
            wrong = say("draw.move_missing", where=_where(path), me=me, move=move)
            name = field("board", (*path, move))
            checks.append(Check(field=name, accept=["1"], part="boards", wrong=wrong))
        for extra in _past_the_end(path, board):
            wrong = say("draw.game_is_over", where=_where(path))
            checks.append(
                Check(field=field("board", extra), accept=[""], part="boards", wrong=wrong)
            )
    checks += [_score_check(path, boards[path]) for path in scored]
    drawn = {field("board", path): "1" for path in boards if path}

    def answer(search: Callable[[TicTacToe], float]) -> Answer:
        return drawn | {field("value", path): number_text(search(boards[path])) for path in scored}

    counts = {"boards": len(boards), "ends": len(ends)}
    hints = [
        say("draw.hint_children", count=len(root.moves()), me=marks(root)["me"]),
        say("draw.hint_stop"),
        say("draw.tree_counts", **counts),
    ]
    solution = [say("draw.tree_counts", **counts)]
    if back_up:
        solution.append(say("exercises.tree_value", value=minimax(root)))
    points = {"boards": 3, "ends": 1, "values": 2}
    prepared = new_scheme(
        "draw",
        checks,
        points=points,
        answer=answer(minimax),
        hints=hints,
        solution=solution,
        praise=" ".join(solution),
    )

    extras = {field("board", extra): "1" for p in ends for extra in _past_the_end(p, boards[p])}
    played_on: dict[str, Accepted] = {name: ["1"] for name in drawn | extras}
    add_mistake(prepared, "past_win", answer(minimax) | extras, played_on)
    for key in ("swapped", "always_max", "wrong_side"):
        add_mistake(prepared, key, answer(MISTAKEN_MINIMAX[key]))
    any_win = answer(lambda board: minimax(board, evaluate=lambda end: abs(end.score())))
    add_mistake(prepared, "wrong_side", any_win)
    return prepared
