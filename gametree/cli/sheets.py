"""`gametree sheets`: each student's worksheet, and the key."""

from pathlib import Path
from typing import Annotated

import typer

from gametree.cli.options import Language, tell, typed_or_file
from gametree.exercises.bank import LESSONS
from gametree.games import NumberTree
from gametree.language import say
from gametree.search import SEARCHES

Paper = Annotated[str, typer.Option(metavar="A4|Letter", help=say("sheets.help_paper"))]
_CONVENTIONS = ", ".join(name for name in SEARCHES if name != "minimax")


def sheets(
    roster: Annotated[str, typer.Argument(metavar="ROSTER|COUNT", help=say("sheets.help_roster"))],
    lesson: Annotated[str, typer.Option(help=", ".join(LESSONS))],
    output: Annotated[Path, typer.Option("--output", "-o", help=say("sheets.help_output"))],
    seed: Annotated[int | None, typer.Option(help=say("sheets.help_seed"))] = None,
    level: Annotated[int, typer.Option(help=say("sheets.help_level"))] = 2,
    convention: Annotated[str, typer.Option(help=_CONVENTIONS)] = "alphabeta",
    paper: Paper = "A4",
    tree: Annotated[str | None, typer.Option(help=say("sheets.help_tree"))] = None,
    force: Annotated[bool, typer.Option("--force", help=say("sheets.help_force"))] = False,
    lang: Language = None,
) -> None:
    from gametree.classroom.sheets import make_sheets

    made = make_sheets(
        roster,
        lesson,
        output,
        seed=seed,
        level=level,
        convention=convention,
        paper=paper,
        tree=None if tree is None else NumberTree(typed_or_file(tree)),
        replace=force,
    )
    tell(str(made))
