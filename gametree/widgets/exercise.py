"""`exercise`: a question to answer on the screen, with diagnoses and hints."""

from typing import Any

from gametree.drawing.boards import board_art
from gametree.drawing.picture import Picture
from gametree.exercises import bank
from gametree.exercises.marking import pose, scheme_for
from gametree.exercises.pictures import picture, tree_figure
from gametree.exercises.question import Question, path_text
from gametree.games import FourInARow, TicTacToe
from gametree.games.four_in_a_row import COLUMNS
from gametree.widgets.answer_requests import SavingWidget

STOCK = 8  # variants on a page that has no Python to make more


class Exercise(SavingWidget):
    """With `marked` false it only records, and holds no answer: that is for a handout."""

    script = "exercise"

    def __init__(self, question: Question, title: str = "", marked: bool = True) -> None:
        self.question, self.marked = question, marked
        first = self._card(question)
        self.has_variants = (
            marked and bank.has_variants(question.id) and question == bank.question(question.id)
        )
        data = {
            "lesson": question.lesson,
            "title": title or first["pose"]["title"],
            "card": first,
            "hasVariants": self.has_variants,
        }
        super().__init__(data, f"{data['title']}: {first['pose']['prompt']}")

    def _card(self, question: Question) -> dict[str, Any]:
        # A model answer to free text is for the teacher's key only.
        is_marked = self.marked and question.kind != "text"
        return {
            "question": question.to_json(),
            "pose": pose(question),
            "scheme": scheme_for(question) if is_marked else None,
            **_drawing(question),
        }

    def on_card(self, variant: int) -> dict[str, Any]:
        return self._card(bank.question(self.question.id, variant))

    def prepared(self) -> dict[str, Any]:
        more = range(1, STOCK) if self.has_variants else ()
        return {"cards": [self.on_card(variant) for variant in more]}

    def picture(self) -> Picture | None:
        return picture(self.question)


def _drawing(question: Question) -> dict[str, Any]:
    """A tree to write in, a board to pick a move on, or a picture only to look at."""
    position = question.position()
    if question.kind == "draw":
        return {}
    if "tree" in question.data and question.kind != "choice":
        figure = tree_figure(question)
        paths = [path_text(node.path) for node in figure.nodes]
        return {"figure": figure.data(), "paths": paths, "spoken": figure.spoken()}
    if question.kind == "best_move" and isinstance(position, TicTacToe | FourInARow):
        body, width, height = board_art(position, scale=3.6)
        still = Picture(body, width, height, str(position))
        return {"still": _still(still), "spots": _spots(position)}
    drawn = picture(question)
    return {"still": _still(drawn)} if drawn else {}


def _still(drawn: Picture) -> dict[str, Any]:
    return {name: getattr(drawn, name) for name in ("body", "width", "height", "description")}


def _spots(board: TicTacToe | FourInARow) -> dict[str, list[float]]:
    """Each move's left, top, width and height, as shares of the board."""
    if isinstance(board, FourInARow):
        return {str(move): [(move - 1) / COLUMNS, 0, 1 / COLUMNS, 1] for move in board.moves()}
    return {str(m): [(m - 1) % 3 / 3, (m - 1) // 3 / 3, 1 / 3, 1 / 3] for m in board.moves()}


def exercise(question: str | Question) -> Exercise:
    """One of the lessons' exercises, such as "alpha_beta.prune1", or a Question of your own."""
    if isinstance(question, Question):
        return Exercise(question)
    return Exercise(bank.question(question), bank.title(question))
