"""The commands for a class. Each loads its part of the course only when it runs."""

import gc
import os
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

import gametree.classroom  # noqa: F401 (for its messages)
from gametree.cli.options import Force, Language, tell, typed_or_file
from gametree.course.lessons import LESSONS
from gametree.course.questions.pruning import CONVENTIONS
from gametree.games import NumberTree
from gametree.language import InputError, say

Yes = Annotated[bool, typer.Option("--yes", help=say("record.help_yes"))]
Paper = Annotated[str, typer.Option(metavar="A4|Letter", help=say("sheets.help_paper"))]


def _spare_the_processor() -> None:
    """Typst's and numpy's threads, and frequent collecting, only add to the work here."""
    for name in ("RAYON_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    gc.set_threshold(50_000)


def sheets(
    roster: Annotated[str, typer.Argument(metavar="ROSTER|COUNT", help=say("sheets.help_roster"))],
    output: Annotated[Path, typer.Option("--output", "-o", help=say("sheets.help_output"))],
    lesson: Annotated[str, typer.Option(help=", ".join([*LESSONS, "FILE.toml"]))] = "",
    questions: Annotated[
        str, typer.Option(metavar="FILE.toml", help=say("sheets.help_questions"))
    ] = "",
    seed: Annotated[int | None, typer.Option(help=say("sheets.help_seed"))] = None,
    level: Annotated[int | None, typer.Option(help=say("sheets.help_level"))] = None,
    convention: Annotated[str | None, typer.Option(help=", ".join(CONVENTIONS))] = None,
    paper: Paper = "A4",
    tree: Annotated[list[str] | None, typer.Option(help=say("sheets.help_tree"))] = None,
    compact: Annotated[bool, typer.Option("--compact", help=say("sheets.help_compact"))] = False,
    force: Annotated[bool, typer.Option("--force", help=say("sheets.help_force"))] = False,
    yes: Yes = False,
    lang: Language = None,
) -> None:
    _spare_the_processor()
    from gametree.classroom.sheets import make_sheets

    if bool(lesson) == bool(questions):
        raise InputError(say("sheets.lesson_or_questions"))
    made = make_sheets(
        roster,
        lesson or questions,
        output,
        seed=seed,
        level=level,
        convention=convention,
        paper=paper,
        replace=force,
        tree=[NumberTree(typed_or_file(each)) for each in tree] if tree else None,
        exam=bool(questions),
        compact=compact,
        yes=yes,
    )
    tell(str(made))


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
    _spare_the_processor()
    from gametree.classroom import marking

    tell(str(marking.mark(folder, handins, output, lesson=lesson, paper=paper, replace=force)))


def gradebook(
    marks: Annotated[
        list[str], typer.Argument(metavar="DIR|MARKS.xlsx…", help=say("gradebook.help_marks"))
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", help=say("gradebook.help_output"))
    ] = Path("gradebook.xlsx"),
    ask_again: Annotated[
        bool, typer.Option("--ask-again", help=say("gradebook.help_ask_again"))
    ] = False,
    force: Force = False,
    lang: Language = None,
) -> None:
    _spare_the_processor()
    from gametree.classroom.gradebook import gradebook as join

    tell(str(join(marks, output, replace=force, ask_again=ask_again)))


def export(
    lesson: Annotated[str, typer.Argument(metavar="LESSON", help=say("cli.export_lesson"))],
    output: Annotated[Path, typer.Option("--output", "-o", help=say("cli.export_output"))],
    force: Force = False,
    lang: Language = None,
) -> None:
    from gametree.classroom.pages import exporting

    tell(repr(exporting.export(lesson, output, replace=force)))


def serve(
    output: Annotated[Path, typer.Option("--output", "-o", help=say("room.help_output"))],
    roster: Annotated[
        str | None, typer.Argument(metavar="[ROSTER]", help=say("room.help_roster"))
    ] = None,
    lesson: Annotated[
        str | None, typer.Option(metavar="NAME|FILE.ipynb", help=say("room.help_lesson"))
    ] = None,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help=say("room.help_host"))] = "0.0.0.0",
    port: Annotated[int, typer.Option(help=say("room.help_port"))] = 8400,
    no_browser: Annotated[bool, typer.Option("--no-browser", help=say("cli.no_browser"))] = False,
    yes: Yes = False,
    lang: Language = None,
) -> None:
    from gametree.classroom.room import server

    served = server.serve(roster, output, lesson=lesson, host=host, port=port, yes=yes)
    with suppress(KeyboardInterrupt):
        tell(f"{served}\n{say('room.how_to_stop')}")
        if not no_browser:
            webbrowser.open(served.teacher)
        while True:
            time.sleep(1)  # which Ctrl+C interrupts on every system
    tell(say("room.stopping"))  # a page that is being made is finished first
    served.stop()
