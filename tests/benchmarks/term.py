"""A term of 40 worksheets for 30 and for 300 students: marking the last, and the gradebook.

The peer of the larger class is the smaller. Making the terms takes some minutes.
"""

import tempfile
from pathlib import Path
from unittest.mock import patch

from benchmarks._timing import verdict
from benchmarks.sheets import seconds_of

import gametree as gt
from gametree.classroom import marking, sheets
from tests.classroom.teaching import type_in
from tests.scripted_class import class_list, handin, stored_key, write_files

PIECES = 40
MOST_SECONDS = 5
LESSON = "strategy"  # whose questions are the quickest to make


def _term(top, count):
    """Without the PDFs and pages, which only take time here."""
    with (
        patch.multiple(sheets, key_pdf=lambda *_: b"", handout_pdf=lambda *_: b""),
        patch.object(sheets, "worksheet_page", lambda *_: ""),
        patch.multiple(marking, report_pdf=lambda *_: b"Typst", slips_pdf=lambda *_: b"Typst"),
    ):
        for piece in range(PIECES):
            folder = top / "3B" / str(piece) if piece else top / "3B"
            gt.make_sheets(class_list(count), LESSON, folder, seed=piece)
            files = {f"{s['id']}.json": handin(s) for s in stored_key(folder)["students"]}
            handins = write_files(top / f"in{piece}", files)
            if piece < PIECES - 1:
                gt.mark(folder, handins, top / f"marks{piece}.xlsx")
    return folder, handins


def _times(count):
    with tempfile.TemporaryDirectory() as name:
        top = Path(name)
        times = {"mark": seconds_of("mark", *_term(top, count), "-o", top / "marks-last.xlsx")}
        output = ("-o", top / "term.xlsx", "--force")
        times["gradebook 3B"] = seconds_of("gradebook", top / "3B", *output)
        times["gradebook *.xlsx"] = seconds_of("gradebook", top / "marks*.xlsx", *output)
        for piece in range(PIECES - 1):
            type_in(top / f"marks{piece}.xlsx", "Marks", "001", Status="absent")
        times["with 39 newly typed in"] = seconds_of("gradebook", top / "3B", *output)
    return times


def run(options):
    small, large = _times(30), _times(300)
    for job in small:
        growth = large[job] / small[job]
        is_met = growth <= 10 and (job == "mark" or large[job] < MOST_SECONDS)
        print(
            f"{job:24} 30: {small[job]:4.1f} s  300: {large[job]:4.1f} s  x{growth:.1f}", end="  "
        )
        print(verdict(is_met))
