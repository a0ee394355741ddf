"""What each lesson's worksheet holds, stage by stage."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from gametree.exercises import bank, makers
from gametree.exercises.fair_trees import NUMBERS
from gametree.exercises.question import Question
from gametree.games import NumberTree
from gametree.language import say

STAGES = ("open", "build", "apply", "reflect")
_STEPS = {"minimax": 5, "alphabeta": 7}  # the searches that narration.toml has in words

Maker = Callable[[str, str], Question]  # takes an id and a seed


class Options(NamedTuple):
    """With the seed and the student, all that the questions depend on."""

    lesson: str
    level: int
    convention: str
    tree: NumberTree | None  # the teacher's own


class Activity(NamedTuple):
    """Something to do on paper, which earns no marks. Its words are in worksheets.toml."""

    name: str
    game: str = ""  # the board to print, as TicTacToe reads it, or "four"
    boards: int = 0
    columns: tuple[str, ...] = ()  # of a table to fill in


# A Question is the same for everyone, and a Maker gives each student their own.
Item = Activity | Question | Maker


class Stage(NamedTuple):
    heading: str
    intro: list[str]  # paragraphs
    steps: list[str]  # of the procedure, where the stage teaches one
    items: list[Item]


EMPTY = ".../.../..."
DICE_BOARD = "XO./.X./..O"


def _for_min(maker: Maker) -> Maker:
    """The same puzzle from the other side: MIN at the root, and the leaves' order reversed."""

    def flipped(tree: Any) -> Any:
        return list(map(flipped, tree)) if isinstance(tree, list) else NUMBERS.stop - tree

    def make(id: str, seed: str) -> Question:
        question = maker(id, seed)
        tree = flipped(question.data["tree"])
        return replace(question, data={**question.data, "tree": tree, "root": "min"})

    return make


def _strategy(options: Options) -> list[list[Item]]:
    block, fork = makers.block, makers.fork
    puzzles: dict[int, list[Item]] = {1: [block, block], 2: [block, fork], 3: [fork, fork]}
    return [
        [Activity("play", EMPTY, boards=6), bank.question("strategy.mine")],
        puzzles[options.level],
        [
            bank.question("strategy.reply"),
            bank.question("strategy.opening"),
            Activity("swap", EMPTY, boards=6),
        ],
        [bank.question("strategy.reflect")],
    ]


def _game_trees(options: Options) -> list[list[Item]]:
    empty_squares = {1: [3], 2: [3, 3], 3: [3, 4]}[options.level]
    return [
        [Activity("openings", EMPTY, boards=6), Activity("sequences", columns=tuple("1234"))],
        [
            bank.question("game_trees.terms"),
            Activity("heights", columns=tuple("1234k")),
            bank.question("game_trees.height"),
        ],
        [partial(makers.draw, empty=empty) for empty in empty_squares],
        [bank.question("game_trees.reflect")],
    ]


def _minimax(options: Options) -> list[list[Item]]:
    small, middle, large = (partial(makers.back_up, level=level) for level in (1, 2, 3))
    trees: dict[int, list[Item]] = {
        1: [small, middle],
        2: [middle, large],
        3: [large, _for_min(large)],
    }
    return [
        [partial(makers.best_move, level=min(options.level, 2))],
        trees[options.level],
        [partial(makers.draw, back_up=True), bank.question("minimax.open_lines")],
        [bank.question("minimax.reflect")],
    ]


def _alpha_beta(options: Options) -> list[list[Item]]:
    small, middle, deep = (
        partial(makers.prune, level=level, convention=options.convention) for level in (1, 2, 3)
    )
    trees: dict[int, tuple[Item, Item]] = {
        1: (small, middle),
        2: (small, deep),
        3: (_for_min(middle), deep),
    }
    first, second = trees[options.level]
    return [
        [bank.question("alpha_beta.needed")],
        [bank.question("alpha_beta.bound"), first],
        [second, makers.order],
        [bank.question("alpha_beta.invent")],
    ]


def _monte_carlo(options: Options) -> list[list[Item]]:
    drawn: list[Item] = [partial(makers.monte_carlo_round, drawn=True)] if options.level > 1 else []
    return [
        [Activity("dice", DICE_BOARD, boards=6), bank.question("monte_carlo.estimate")],
        [makers.monte_carlo_round],
        [*drawn, bank.question("monte_carlo.final_move")],
        [bank.question("monte_carlo.compare"), bank.question("monte_carlo.trees_and_ai")],
    ]


def _four_in_a_row(options: Options) -> list[list[Item]]:
    win, block = makers.four_win, makers.four_block
    puzzles: dict[int, list[Item]] = {1: [win], 2: [win, block], 3: [win, block, block]}
    return [
        [Activity("drop", "four", boards=3), *puzzles[options.level]],
        [
            Activity("sevens", columns=tuple("123456")),
            bank.question("four_in_a_row.lines"),
            bank.question("four_in_a_row.guarantee"),
            bank.question("four_in_a_row.horizon"),
        ],
        [
            Activity("weights", columns=("A", "B", "C")),
            Activity("trap", "four", boards=3),
        ],
        [bank.question("four_in_a_row.reflect")],
    ]


_PLANS = {
    "strategy": _strategy,
    "game_trees": _game_trees,
    "minimax": _minimax,
    "alpha_beta": _alpha_beta,
    "monte_carlo": _monte_carlo,
    "four_in_a_row": _four_in_a_row,
}


def plan(options: Options) -> list[Stage]:
    """The four stages, in the current language."""
    lesson, tree = options.lesson, options.tree
    items = dict(zip(STAGES, _PLANS[lesson](options), strict=True))
    if tree is not None and lesson == "alpha_beta":
        items["apply"].append(makers.prune_on(lesson, tree, options.convention))
    elif tree is not None:
        items["apply"].append(makers.back_up_on(lesson, tree))
    search = options.convention if lesson == "alpha_beta" else lesson
    steps = [say(f"narration.{search}_rule_{n + 1}") for n in range(_STEPS.get(search, 0))]
    return [
        Stage(
            say(f"worksheets.{stage}"),
            say(f"worksheets.{lesson}_{stage}").splitlines(),
            steps if stage == "build" else [],
            items[stage],
        )
        for stage in STAGES
    ]


def asked(items: list[Item]) -> list[Question | Maker]:
    return [item for item in items if not isinstance(item, Activity)]


def all_asked(stages: list[Stage]) -> list[Question | Maker]:
    return [item for stage in stages for item in asked(stage.items)]


def questions_for(stages: list[Stage], lesson: str, seed: int, student_id: str) -> list[Question]:
    """One student's questions, which nobody else on the list has any part in."""
    questions: list[Question] = []
    for number, item in enumerate(all_asked(stages), 1):
        id = f"{lesson}.q{number}"
        if isinstance(item, Question):
            questions.append(replace(item, id=id))
        else:
            # A maker that is used twice must not give the same board twice.
            drawn: Iterator[Question] = (item(id, f"{seed} {n} {student_id}") for n in count())
            questions.append(next(q for q in drawn if all(q.data != o.data for o in questions)))
    return questions
