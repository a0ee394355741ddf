"""Workbooks from before the class record, as forms. Their columns go by their places."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gametree.classroom.excel.reading import Book, Cell
from gametree.classroom.labels import Label, former_labels
from gametree.classroom.marking.questions import Column, rounded
from gametree.classroom.marking.workbook.form import Form, FormRow, fingerprint
from gametree.classroom.record.versions import digest_of

_NUMBERED = re.compile(r"(\d+)\. (.*?)(?: \(([\d.]+)\))?", re.DOTALL)


def _key(old: str) -> str:
    """ "mark:0" for "q0", and "cuts:2" for "cuts2"."""
    return re.sub(r"^(\D+)(\d+)$", r"\1:\2", re.sub(r"^q(?=\d)", "mark", old))


def from_format_1(head: dict[str, Any], students: Sequence[dict[str, Any]]) -> Form:
    """It has a fingerprint of each cell that was written, and none of a cell that was typed."""
    columns = [Column(str(place), *each) for place, each in enumerate(head["questions"])]
    sheets = {
        kind: [title, {_key(key): heading for key, heading in heads.items()}]
        for kind, (title, heads) in head["sheets"].items()
    }
    rows = []
    for student in students:
        label = Label.from_json(student)
        prints = {kind: {_key(k): mark for k, mark in student[kind].items()} for kind in sheets}
        rows.append(FormRow(label, prints=prints, former=former_labels(student)))
        if head["versions"]:
            rows[-1].worksheet = label.number
    id = digest_of(json.dumps([head, students]))
    return Form(
        id,
        work=head["work"],
        title=head["title"],
        is_worksheet=head["is_worksheet"],
        columns=columns,
        sheets=sheets,
        rows=rows,
    )


def from_first_release(book: Book) -> Form:
    """It remembers nothing. But a mark that is not the sum of its parts was typed."""
    titles = dict(zip(("marks", "parts", "written"), book.titles, strict=False))
    tables = {kind: book.rows(title) for kind, title in titles.items()}
    keys = {kind: {1: "id", 2: "name"} for kind in titles}
    columns: dict[int, Column] = {}
    for kind, table in tables.items():
        for place, cell in table[1].items():
            if found := _NUMBERED.fullmatch(book.text(cell)):
                keys[kind][place] = _read_heading(kind, found, keys[kind], columns)
    marks = [place for place, key in keys["marks"].items() if key.startswith("mark:")]
    keys["marks"] |= {min(marks) - 2: "status", min(marks) - 1: "total"}
    keys["marks"] |= dict(enumerate(("mistakes", "earlier_mistakes", "notes"), max(marks) + 1))
    sheets = {}
    for kind, title in titles.items():
        heads = {key: book.text(tables[kind][1][place]) for place, key in keys[kind].items()}
        sheets[kind] = [title, {key: [text[:40], fingerprint(text)] for key, text in heads.items()}]
    named = {kind: _by_student(book, tables[kind], keys[kind]) for kind in titles}
    rows = []
    for who, parts in named["parts"].items():
        written = {k: v for k, v in named["written"].get(who, {}).items() if k.startswith("text:")}
        cells = {"marks": _as_written(named["marks"].get(who, {}), parts), "written": written}
        prints = {k: {key: fingerprint(v) for key, v in row.items()} for k, row in cells.items()}
        rows.append(FormRow(Label.from_json({"id": who[0], "name": who[1]}), prints=prints))
    id = digest_of(json.dumps([sheets, list(named["parts"].values())], default=str))
    listed = [columns[place] for place in sorted(columns)]
    return Form(
        id,
        work=f"workbook {id}",
        title=Path(str(book.name)).stem,
        is_worksheet=True,
        columns=listed,
        sheets=sheets,
        rows=rows,
    )


def _read_heading(
    kind: str, heading: re.Match[str], keys: dict[int, str], columns: dict[int, Column]
) -> str:
    """The key of a numbered heading. The question that it tells of is added to `columns`."""
    place = int(heading[1]) - 1
    if kind == "parts":
        return f"part{len(keys)}:{place}" if heading[3] else f"comment:{place}"
    if kind == "marks":
        title = f"{heading[1]}. {heading[2]}"
        columns[place] = Column(str(place), title, rounded(float(heading[3])), False, False)
    elif f"text:{place}" not in keys.values():
        return f"text:{place}"
    else:  # it lists the rubric, at a mark a point
        columns[place] = Column(
            str(place), f"{heading[1]}.", heading[0].count("; ") + 1, True, False
        )
    return f"mark:{place}"


def _by_student(
    book: Book, table: dict[int, dict[int, Cell]], keys: dict[int, str]
) -> dict[tuple[str, str], dict[str, Any]]:
    return {
        (book.text(cells.get(1)), book.text(cells.get(2))): {
            key: cells[place].value for place, key in keys.items() if place in cells
        }
        for row, cells in table.items()
        if row > 1
    }


def _as_written(marks: dict[str, Any], parts: dict[str, Any]) -> dict[str, Any]:
    """A row of the first sheet, before anything was typed in it."""
    sums: dict[str, float] = {}
    for key, points in parts.items():
        if key.startswith("part") and isinstance(points, int | float):
            mark = f"mark:{key.partition(':')[2]}"
            sums[mark] = rounded(sums.get(mark, 0) + points)
    words = {key: marks.get(key) for key in ("mistakes", "earlier_mistakes")}
    return words | sums | ({"total": rounded(sum(sums.values()))} if sums else {})


def have_same_places(old: Sequence[Column], now: Sequence[Column]) -> bool:
    """Whether a first release's columns are these questions. A lesson may have gained one since."""
    shapes = [[(column.out_of, column.is_written) for column in each] for each in (old, now)]
    return shapes[0] == shapes[1][: len(old)]


def fit_to(form: Form, now: Sequence[Column]) -> None:
    """Give each column the id of the question that stands at its place, if that is its kind."""
    ids = {
        old.id: new.id
        for old, new in zip(form.columns, now, strict=False)
        if old.is_written == new.is_written
    }

    def by_id(cells: dict[str, Any]) -> dict[str, Any]:
        parts = (key.partition(":") for key in cells)
        keys = (f"{what}{colon}{ids.get(place, place)}" for what, colon, place in parts)
        return dict(zip(keys, cells.values(), strict=True))

    form.columns = [old._replace(id=ids.get(old.id, old.id)) for old in form.columns]
    form.sheets = {kind: [title, by_id(heads)] for kind, (title, heads) in form.sheets.items()}
    for row in form.rows:
        row.prints = {kind: by_id(prints) for kind, prints in row.prints.items()}
