"""Reading text however it was saved, and writing without losing anyone's work."""

import codecs
import os
import re
import time
from pathlib import Path

from gametree.language import InputError, quoted, say


def user_path(given: object) -> Path:
    """A path as a user gave it. Neither Python nor Windows's shells expand its "~" for us."""
    if not isinstance(given, str | os.PathLike) or "\0" in str(given):
        raise InputError(say("common.not_a_path", given=quoted(given)))
    # os.path, as pathlib raises on a name such as Excel's "~$class.xlsx"
    return Path(os.path.expanduser(given))  # noqa: PTH111


def name_part(typed: str) -> str:
    """Whatever was typed, as a short piece of a file's name that every system allows."""
    return re.sub(r"\W+", "_", typed)[:24].strip("_")


def _is_misread(data: bytes, encoding: str, text: str) -> bool:
    """Whether bytes that were saved in another way only happened to decode."""
    if encoding == "cp949":  # Western Windows's "O’Brien" would get a rare syllable in it
        has_common_hangul = re.search(rb"[\xb0-\xc8][\xa1-\xfe]", data)
        return not has_common_hangul and bool(re.search("(?i)[a-z][一-힣]|[一-힣][a-z]", text))
    if encoding in ("utf-16-le", "utf-16-be"):  # UTF-8 with a stray zero byte
        return data.count(0) < len(data) / 10 and "\ufffd" not in data.decode("utf-8", "replace")
    return False


def decode(data: bytes, name: str) -> str:
    """The text in UTF-8, UTF-16 or cp949 (Korean Windows) bytes; `name` is for the error."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data:  # UTF-16 with no mark: the zero bytes tell which end comes first
        encodings = ["utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp949"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text and not _is_misread(data, encoding, text):
            return text
    raise InputError(say("common.not_text", name=name))


def read_bytes(path: str | Path, most_bytes: int) -> bytes:
    """A file's bytes. One that is too large is refused without being read whole."""
    try:
        with user_path(path).open("rb") as file:
            data = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise InputError(say("common.no_file", name=path)) from None
    except OSError as error:
        raise InputError(say("common.cannot_read", name=path, reason=error.strerror)) from None
    if len(data) > most_bytes:
        raise InputError(say("common.file_too_large", name=path, megabytes=most_bytes // 10**6))
    return data


def read_text(path: str | Path, most_bytes: int) -> str:
    return decode(read_bytes(path, most_bytes), str(path))


def is_taken(path: Path, data: bytes) -> bool:
    """Whether something other than this very content is there."""
    try:
        return path.stat().st_size != len(data) or path.read_bytes() != data
    except OSError:
        return os.path.lexists(path)


def check_free(path: Path, data: bytes) -> None:
    if is_taken(path, data):
        raise InputError(say("common.file_exists", name=path))


def _put_in_place(draft: Path, path: Path) -> None:
    """Windows refuses while anything has the file open, as a virus scanner does for a moment."""
    for pause in (0.02, 0.1, 0.3):
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(pause)
    draft.replace(path)


def write_file(path: str | Path, content: str | bytes, *, replace: bool = False) -> Path:
    """Write a whole file or nothing; text is UTF-8.

    A file that is there with other content is refused, unless `replace` is true.
    """
    path = user_path(path)
    data = content.encode("utf-8") if isinstance(content, str) else content
    draft = path.parent / f".gametree-{os.urandom(6).hex()}.tmp"
    try:
        if not replace and os.path.lexists(path):
            check_free(path, data)
            return path
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            _put_in_place(draft, path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(say("common.cannot_write", name=path, reason=error.strerror)) from None
    return path
