"""`gametree tournament`."""

from pathlib import Path
from typing import Annotated

import typer

from gametree.cli.options import AsJson, Force, Language, tell, tell_json
from gametree.language import say


def tournament(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help=say("tournament.help_folder"))],
    game: Annotated[str, typer.Option(help="four_in_a_row, tic_tac_toe")] = "four_in_a_row",
    seconds: Annotated[float, typer.Option(help=say("tournament.help_seconds"))] = 1,
    openings: Annotated[int | None, typer.Option(help=say("tournament.help_openings"))] = None,
    seed: Annotated[int, typer.Option(help=say("tournament.help_seed"))] = 1,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help=say("tournament.help_output"))
    ] = None,
    as_json: AsJson = False,
    force: Force = False,
    lang: Language = None,
) -> None:
    from gametree.classroom.tournament import tournament as play
    from gametree.course.tournament.results import page_path

    if output is not None:
        page_path(output)
    results = play(folder, game, seconds=seconds, openings=openings, seed=seed)
    # The table first: minutes of play are not lost if the page cannot be written.
    if as_json:
        tell_json(results.as_data())
    else:
        tell(results.description)
    tell(say("cli.wrote", name=results.save(output, replace=force)), is_error=as_json)
