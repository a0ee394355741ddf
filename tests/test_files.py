"""Reading text however it was saved, and writing without losing anyone's work."""

from pathlib import Path

import pytest

import gametree as gt
from gametree.files import decode, read_text, write_file


@pytest.mark.parametrize("text", ["학생가\n학생나", "똠방\r\n", "A반,Student A", "[[α,∞],[2,9]]"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp949"])
def test_each_usual_encoding_reads_back(text, encoding):
    assert decode(f"{text}\n".encode(encoding), "a.txt") == f"{text}\n"


@pytest.mark.parametrize("text", ["Student O’Brien\n", "Lição\n", "[[3,–5],[2,9]]"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig"])
def test_western_text_reads_back(text, encoding):
    assert decode(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0", b"Student A\0\nB\n"])
def test_bytes_that_are_no_text_are_refused(data):
    with pytest.raises(gt.InputError, match="save it again as UTF-8"):
        decode(data, "a.txt")


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    gt.draw(gt.TicTacToe()).save("~/a.svg")
    gt.write_entry("A", gt.LineWeights(), folder="~/entries")
    assert [path.name for path in tmp_path.iterdir()] == ["home"]
    assert "LineWeights" in read_text("~/entries/A.py", 1000)


@pytest.mark.parametrize(
    "call",
    [
        lambda: gt.mark(None),
        lambda: gt.export("minimax", None),
        lambda: gt.make_sheets(2, "minimax", None),
        lambda: gt.tournament(None),
    ],
)
def test_what_is_no_path_is_refused(call):
    with pytest.raises(gt.InputError, match="not the name of a file"):
        call()


def test_a_file_that_is_held_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    file, replace, refusals = write_file(tmp_path / "a", "old"), Path.replace, [PermissionError]

    def as_on_windows(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    assert write_file(file, "new", replace=True).read_bytes() == b"new"
    assert list(tmp_path.iterdir()) == [file]
