"""Options and printing that the subcommands share."""

import json
import os
import re
import sys
from typing import Annotated

import typer

from gametree.files import decode, read_text
from gametree.games.number_tree.node import MOST_BYTES
from gametree.games.tic_tac_toe.text import looks_like_board
from gametree.language import say

# `main` has acted on --lang already; a command takes it so that it is accepted and listed.
Language = Annotated[str | None, typer.Option("--lang", metavar="ko|en", help=say("cli.lang"))]
Force = Annotated[bool, typer.Option("--force", help=say("cli.force"))]
AsJson = Annotated[bool, typer.Option("--json", help=say("cli.json"))]

_FILE_NAME = re.compile(r"[^\[\](){},\n]*\w\.[A-Za-z]{2,5}")
_PLAINER = {"−": "-", "∞": "inf", "≥": ">=", "≤": "<=", "→": ">", "“": '"', "”": '"', "…": "..."}


def typed_or_file(argument: str) -> str:
    """A tree's text: the argument itself, the file that it names, or standard input for "-"."""
    if argument == "-":
        return decode(sys.stdin.buffer.read(2 * MOST_BYTES + 4), "stdin")
    # os.path, as it answers False where pathlib would raise on a very long "name"
    is_there = os.path.exists(os.path.expanduser(argument))  # noqa: PTH110, PTH111
    is_name = _FILE_NAME.fullmatch(argument) and not looks_like_board(argument)  # "....x.oxo"
    return read_text(argument, MOST_BYTES) if is_there or is_name else argument


def tell(text: str, is_error: bool = False) -> None:
    """Print, with plainer signs where the console's code page lacks ours."""
    stream = sys.stderr if is_error else sys.stdout
    for sign, plain in _PLAINER.items():
        if not sign.encode(stream.encoding or "utf-8", "ignore"):
            text = text.replace(sign, plain)
    print(text, file=stream, flush=True)


def tell_json(data: object) -> None:
    """JSON in ASCII, which reads the same in every code page."""
    print(json.dumps(data, allow_nan=False))
