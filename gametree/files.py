"""Reading text however it was saved, and writing without losing anyone's work."""

import codecs
import os
from pathlib import Path

from gametree.language import InputError, say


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
        if "\0" not in text:
            return text
    raise InputError(say("common.not_text", name=name))


def read_bytes(path: str | Path, most_bytes: int) -> bytes:
    """A file's bytes. One that is too large is refused without being read whole."""
    try:
        with Path(path).open("rb") as file:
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


def write_file(path: str | Path, content: str | bytes, *, replace: bool = False) -> Path:
    """Write a whole file or nothing; text is UTF-8.

    A file that is there with other content is refused, unless `replace` is true.
    """
    path = Path(path)
    data = content.encode("utf-8") if isinstance(content, str) else content
    draft = path.parent / f".gametree-{os.urandom(6).hex()}.tmp"
    try:
        if path.exists() and not replace:
            if path.stat().st_size == len(data) and path.read_bytes() == data:
                return path
            raise InputError(say("common.file_exists", name=path))
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(say("common.cannot_write", name=path, reason=error.strerror)) from None
    return path
