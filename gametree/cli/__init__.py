"""The `gametree` command. Each subcommand is a function in this folder."""

import io
import re
import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from gametree.language import InputError, say, set_language

_NO_OPTION = re.compile(r"-(\d|\.\d|∞|inf).*|-[-XO/ ]{8,}", re.DOTALL)  # "-3 5 2 9", "-X-/-O-/---"


def _choose_language(arguments: Sequence[str]) -> None:
    """--lang is read first, wherever it stands, as the help texts depend on it."""
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", nargs="?")
    if language := parser.parse_known_args(arguments)[0].lang:
        set_language(language)


def _run(arguments: list[str]) -> int:
    import typer

    from gametree.cli import classroom, lessons, show, tournament

    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True, help=say("cli.gametree"))(lessons.open_lessons)
    for_a_class = (classroom.sheets, classroom.mark, classroom.gradebook, tournament.tournament)
    for command in (show.show, *for_a_class, classroom.export, classroom.serve, lessons.fetch):
        app.command(help=say(f"cli.{command.__name__}"))(command)
    if "show" in arguments:  # a space in front keeps the parser from taking a tree for an option
        arguments = [f" {given}" if _NO_OPTION.fullmatch(given) else given for given in arguments]
    try:
        return app(arguments, prog_name="gametree", standalone_mode=False) or 0
    except typer.Abort:
        return 130
    except Exception as error:
        if not hasattr(error, "format_message"):  # only the parser's own errors have it
            raise
        raise InputError(say("cli.usage", problem=error.format_message().rstrip(".?"))) from None


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console's code page may lack a letter
    try:
        _choose_language(arguments)
        status = _run(arguments)
    except InputError as error:
        from gametree.cli.options import tell

        tell(str(error), is_error=True)
        status = 2
    except KeyboardInterrupt:
        status = 130
    sys.exit(status)
