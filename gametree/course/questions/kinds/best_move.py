"""Choose the best move. Fields: "move"; on a number tree also "value", what it secures."""

from collections.abc import Mapping
from functools import cached_property, partial
from math import inf
from typing import ClassVar

from gametree.course.questions.answer import Answer
from gametree.course.questions.boards import GAMES, board_data, board_in, marks
from gametree.course.questions.fair_trees import minimax_tree
from gametree.course.questions.kinds.back_up import BackUp, working
from gametree.course.questions.mistakes import MISTAKEN_MINIMAX
from gametree.course.questions.puzzles import PUZZLES, best_moves, board_scheme, make_puzzle
from gametree.course.questions.question import (
    Block,
    Data,
    Keys,
    Maker,
    Question,
    Solved,
    damaged,
    only_one,
    still,
)
from gametree.course.questions.scheme import Check, Scheme, add_mistake, new_scheme
from gametree.course.questions.tree_question import NamedTree, TreeQuestion, read_tree
from gametree.drawing.boards import board_art, board_picture
from gametree.drawing.picture import Picture
from gametree.games import Move, Position, traits
from gametree.games.board import board_rows, moves_by_cell
from gametree.language import InputError, number_text, one_of, say
from gametree.search.textbook import alphabeta, alphabeta_soft


class BestMove(Question, kind="best_move"):
    keys: ClassVar[Mapping[str, object]] = {
        **TreeQuestion.keys,
        **dict.fromkeys(GAMES, object),
        "puzzle": str,
    }

    @classmethod
    def read(cls, keys: Keys) -> Data | Maker:
        if only_one(keys, "puzzle", "tree", "level", *GAMES) == "puzzle":
            return partial(make_puzzle, one_of("puzzle", keys["puzzle"], PUZZLES))
        if (board := board_in(keys)) is None:
            return read_tree(keys, minimax_tree)
        only_one(keys, "root", *GAMES)
        if board.is_over():
            raise InputError(say("search.no_move_to_choose"))
        return board_data(keys)

    @cached_property
    def on_tree(self) -> BackUp | None:
        """If it is about a tree, the question of backing that tree up, which draws it."""
        return BackUp(self.id, self.data) if "tree" in self.data else None

    @cached_property
    def position(self) -> Position:
        position = self.on_tree.tree.root if self.on_tree else board_in(self.data)
        if position is None or position.is_over():
            raise damaged(self.id)
        return position

    def _labels(self) -> dict[Move, str]:
        moves = self.position.moves()
        word = traits(self.position).move_word
        if self.on_tree:
            return {move: self.on_tree.tree.label((move,)) for move in moves}
        return {move: say(f"best_move.{word}", move=move) for move in moves}

    def pose(self) -> Data:
        if self.on_tree:
            tree = self.on_tree.tree
            prompt = say("best_move.prompt_tree", side=tree.side(()).upper(), node=tree.names[()])
            rule = tree.sides_rule()
        else:
            word = traits(self.position).move_word
            prompt = say(f"best_move.prompt_{word}", me=marks(self.position)["me"])
            rule = say(f"best_move.rule_{word}")
        options = [{"value": str(move), "label": label} for move, label in self._labels().items()]
        return {"prompt": prompt, "rules": [rule, say("best_move.rule_ties")], "options": options}

    def scheme(self) -> Scheme:
        return _tree_scheme(self.on_tree.tree) if self.on_tree else board_scheme(self.position)

    def picture(self, answer: Answer | None = None) -> Picture:
        return self.on_tree.picture() if self.on_tree else board_picture(self.position)

    def screen(self) -> Data:
        if self.on_tree:
            return self.on_tree.screen()
        rows = board_rows(self.position)
        by_column = traits(self.position).move_word == "column"
        width, height = 100 / len(rows[0]), 100 if by_column else 100 / len(rows)
        spots = {  # in hundredths of the board
            str(move): {"left": c * width, "top": 0 if by_column else r * height}
            | {"width": width, "height": height}
            for (r, c), move in moves_by_cell(self.position).items()
        }
        drawn = Picture(*board_art(self.position, scale=3.6), str(self.position))
        return {"still": still(drawn), "spots": spots, "byColumn": by_column}

    def paper(self) -> list[Block]:
        word = traits(self.position).move_word
        drawn = self.picture()
        blanks = {"type": "blanks", "labels": say(f"best_move.blanks_{word}").splitlines()}
        if self.on_tree:
            return [*self.on_tree.paper(), blanks]
        scale = 0.21 if word == "column" else 0.155
        return [blanks, {"type": "beside", "picture": drawn, "scale": scale}]

    def short_answer(self, scheme: Scheme) -> str:
        best = ", ".join(self._labels()[move] for move in best_moves(self.position))
        return f"{best} ({scheme['answer']['value']})" if self.on_tree else best

    def key_answer(self, scheme: Scheme) -> str:
        return f"{self.short_answer(scheme)}\n{scheme['solution'][-1]}"

    def solved(self, scheme: Scheme) -> Solved:
        if not self.on_tree:
            return super().solved(scheme)
        filled_in = self.on_tree.picture(self.on_tree.working()["answer"])
        return Solved(filled_in, scheme["solution"][-1:], [])

    def search(self) -> tuple[str, Position] | None:
        return self.on_tree.search() if self.on_tree else None


def _tree_scheme(tree: NamedTree) -> Scheme:
    root = tree.root
    best = best_moves(tree.root)
    value = alphabeta(tree.root)
    side = root.root.upper()
    why = {
        str(move): say(
            "best_move.worse_child", node=tree.label((move,)), value=alphabeta(root.play(move))
        )
        for move in root.moves()
        if move not in best
    }
    checks = [
        Check(
            field="move",
            accept=[str(move) for move in best],
            part="move",
            wrong=say("best_move.choose_move"),
            why=why,
        ),
        Check(
            field="value",
            accept=[number_text(value)],
            part="root",
            wrong=say("best_move.wrong_value", side=side),
            why={"": say("best_move.value_empty")},
        ),
    ]
    hints = [say("best_move.hint_opponent")]
    hints += [say("exercises.hint_bottom_up"), say("exercises.hint_sides")]
    praise = say("best_move.secures", node=tree.label((best[0],)), value=value, side=side)
    answer = {"move": str(best[0]), "value": number_text(value)}
    points = {"move": 2, "root": 1}
    prepared = new_scheme(
        "best_move",
        checks,
        points=points,
        answer=answer,
        hints=hints,
        solution=[*working(tree), praise],
        praise=praise,
    )
    for key in ("best_leaf", "swapped"):
        search = MISTAKEN_MINIMAX[key]
        holding = [move for move in root.moves() if _holds(tree, key, move, search(root))]
        add_mistake(prepared, key, {"move": str(holding[0]), "value": number_text(search(root))})
    alpha, beta = (value, inf) if root.max_to_move else (-inf, value)
    for move in root.moves():  # a pruned move whose bound happens to equal the value
        if move > best[0] and alphabeta_soft(root.play(move), alpha, beta) == value:
            add_mistake(prepared, "bound_as_exact", answer | {"move": str(move)}, evidence=1)
    return prepared


def _holds(tree: NamedTree, key: str, move: Move, value: float) -> bool:
    """Whether a mistaken search would find its value behind this move."""
    if key == "best_leaf":
        return any(tree.nodes[leaf].score() == value for leaf in tree.leaves if leaf[0] == move)
    return MISTAKEN_MINIMAX[key](tree.root.play(move)) == value
