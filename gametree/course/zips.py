"""Reading a zip as platforms and students make them. Nothing is written to the disk."""

import io
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from gametree.files import decode
from gametree.language import InputError, say

# Python unpacks the other methods without a limit on their size.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OSError)
_HAS_UTF8_NAME = 0x800


def members(data: bytes, name: str, inside: str = "") -> list[tuple[str, Callable[[int], bytes]]]:
    """Each file's place, after `inside`, and a way to read it that takes the most bytes to give."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _ZIP_ERRORS:
        raise InputError(say("answers.not_a_zip", name=name)) from None
    files = [(inside + _name_of(each), each) for each in archive.infolist() if not each.is_dir()]
    files.sort(key=lambda pair: pair[0].split("/"))
    return [(place, partial(_unpack, archive, member, place)) for place, member in files]


def _name_of(member: zipfile.ZipInfo) -> str:
    """Korean Windows writes names in cp949, and a Mac in UTF-8, both without saying so."""
    name = member.filename
    if not member.flag_bits & _HAS_UTF8_NAME:
        with suppress(InputError, UnicodeError):
            name = decode(name.encode("cp437"), name)
    return name.replace("\\", "/")


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str, most: int) -> bytes:
    if member.file_size > most:
        raise InputError(say("common.file_too_large", name=name, megabytes=most // 10**6))
    if member.compress_type in _METHODS:
        with suppress(*_ZIP_ERRORS), archive.open(member) as file:
            return file.read(member.file_size + 1)
    raise InputError(say("answers.cannot_unpack", name=name))
