"""What a teacher does in the tests: answering questions, and typing in workbooks."""

import csv
import io
import re
import zipfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest
from openpyxl import load_workbook

from gametree.classroom import asking
from gametree.classroom.record.key import key_from
from gametree.cli import main


def command(*arguments):
    with pytest.raises(SystemExit) as stop:
        main(list(map(str, arguments)))
    return stop.value.code


@contextmanager
def replying(*replies):
    """A notebook in which the teacher types these, and is asked nothing more."""
    left = list(replies)
    request = {"content": {"allow_stdin": True}}
    with (
        patch.object(asking, "cell_request", lambda: request),
        patch("builtins.input", lambda _: left.pop(0)),
    ):
        yield
    assert not left


def sheet_rows(path, name="Marks"):
    head, *rows = load_workbook(path, data_only=True)[name].values
    return [dict(zip(head, row, strict=True)) for row in rows]


def totals(path):
    return [next(row[head] for head in row if head.startswith("Total")) for row in sheet_rows(path)]


def csv_rows(path):
    return list(csv.reader(io.StringIO(Path(path).read_text(encoding="utf-8-sig"))))


@contextmanager
def editing(path):
    book = load_workbook(path)
    yield book
    book.save(path)


def type_in(path, sheet, number, **cells):
    """In the row with this number, under headings that begin so; q2 stands for "2."."""
    with editing(path) as book:
        heads, *rows = book[sheet].rows
        row = next(row for row in rows if row[0].value == number)
        for start, value in cells.items():
            start = start.replace("q", "") + "." if start[0] == "q" else start
            place = max(n for n, head in enumerate(heads) if head.value.startswith(start))
            row[place].value = value


def rewritten(path, change):
    """The workbook, with `change(name, text)` applied to each of its parts."""
    with zipfile.ZipFile(path) as source:
        parts = {name: source.read(name).decode() for name in source.namelist()}
    with zipfile.ZipFile(path, "w") as target:
        for name, text in parts.items():
            target.writestr(name, change(name, text))
    return path


def as_hancom_saves(path):
    """A mock: each cell style is given twice, and the sheets' tags have a prefix."""
    compatible = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'

    def twice(style):
        own = f'<mc:Choice Requires="hs">{style[0]}</mc:Choice>'
        usual = f"<mc:Fallback>{style[0]}</mc:Fallback>"
        return f"<mc:AlternateContent {compatible}>{own}{usual}</mc:AlternateContent>"

    def change(name, text):
        if name == "xl/styles.xml":
            before, styles = text.split("<cellXfs")
            return before + "<cellXfs" + re.sub(r"<xf [^>]*/>|<xf .*?</xf>", twice, styles)
        if name.startswith("xl/worksheets/"):
            return re.sub(r"<(/?)(?=\w)", r"<\1x:", text).replace("xmlns=", "xmlns:x=")
        return text

    return rewritten(path, change)


def read_key(path):
    return key_from(path.read_text(encoding="utf-8"), path)
