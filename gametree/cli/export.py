"""`gametree export`: a lesson as one web page."""

from pathlib import Path
from typing import Annotated

import typer

from gametree.cli.options import Force, Language, tell
from gametree.language import say


def export(
    lesson: Annotated[str, typer.Argument(metavar="LESSON", help=say("cli.export_lesson"))],
    output: Annotated[Path, typer.Option("--output", "-o", help=say("cli.export_output"))],
    force: Force = False,
    lang: Language = None,
) -> None:
    from gametree.classroom import exporting

    tell(repr(exporting.export(lesson, output, replace=force)))
