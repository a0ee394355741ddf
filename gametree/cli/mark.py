"""`gametree mark`: marks and a class report, from the answers that were handed in."""

from pathlib import Path
from typing import Annotated

import typer

from gametree.cli.options import Force, Language, tell
from gametree.cli.sheets import Paper
from gametree.language import say


def mark(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help=say("marks.help_folder"))],
    handins: Annotated[
        Path | None, typer.Argument(metavar="HANDINS", help=say("marks.help_handins"))
    ] = None,
    output: Annotated[Path, typer.Option("--output", "-o", help=say("marks.help_output"))] = Path(
        "marks.xlsx"
    ),
    lesson: Annotated[str | None, typer.Option(help=say("marks.help_lesson"))] = None,
    paper: Paper = "A4",
    force: Force = False,
    lang: Language = None,
) -> None:
    from gametree.classroom import marking

    tell(str(marking.mark(folder, handins, output, lesson=lesson, paper=paper, replace=force)))
