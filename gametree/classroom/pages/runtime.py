"""The one script that brings Python to a page: Pyodide, this package, and the code editor."""

import base64
import gzip
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import charset_normalizer
import lazy_loader

from gametree.files import write_file
from gametree.language import InputError, say
from gametree.widgets.hosts.linking import PACKAGE, linked_script

FETCHED = Path(__file__).with_name("runtime.txt")  # by .runtime/fetch.py; empty if that failed
WORKER = PACKAGE / "course" / "page" / "worker.js"
LIBRARIES = (charset_normalizer, lazy_loader)  # all that gametree imports in a page
_PACKED = (".py", ".pyi", ".toml", ".json", ".js", ".css")


def is_fetched() -> bool:
    return FETCHED.is_file() and FETCHED.stat().st_size > 0


def fetch_runtime(proxy: str | None) -> None:
    """Do what the install could not. Raises InputError if the network still does not allow it."""
    installed = Path(__file__).with_name(".runtime")
    script = (installed if installed.is_dir() else PACKAGE.parent / ".runtime") / "fetch.py"
    environment = {**os.environ, "PIP_PROXY": proxy} if proxy else None
    with tempfile.TemporaryDirectory() as scratch:
        made = Path(scratch, FETCHED.name)
        if subprocess.run([sys.executable, script, made], env=environment).returncode:
            raise InputError(say("pages.fetch_failed"))
        write_file(FETCHED, made.read_bytes(), replace=True)


def _packages() -> bytes:
    """A zip that is the same each time. Model answers and the teacher's tools stay out."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for package in (PACKAGE, *(Path(library.__path__[0]) for library in LIBRARIES)):
            for file in sorted(file for file in package.rglob("*") if file.suffix in _PACKED):
                if file.is_relative_to(PACKAGE / "classroom"):
                    continue
                text = file.read_text(encoding="utf-8")
                if file.suffix == ".toml" and file.parent.name == "lessons":
                    text = re.sub(r"(?m)^model\..*", "", text)
                zipped.writestr(zipfile.ZipInfo(file.relative_to(package.parent).as_posix()), text)
    return archive.getvalue()


def _notice(library: str) -> str:
    """A comment with a library's licence."""
    files = [file for file in distribution(library).files or [] if file.stem == "LICENSE"]
    return f"/*! {library}\n\n{''.join(file.read_text(encoding='utf-8') for file in files)}*/\n"


def runtime_files() -> dict[str, bytes]:
    """Pyodide's files and our packages, by name. Raises OSError if they were not fetched."""
    if not is_fetched():
        raise FileNotFoundError(FETCHED)
    listed = FETCHED.read_text(encoding="utf-8").rpartition("files: ")[2]
    packed, _ = json.JSONDecoder().raw_decode(listed)
    files = {name: gzip.decompress(base64.b64decode(text)) for name, text in packed.items()}
    return files | {"packages.zip": _packages()}


def runtime_script() -> str:
    """JavaScript that hands the runtime to python.js. Raises InputError if it was not fetched."""
    if not is_fetched():
        raise InputError(say("pages.no_runtime"))
    packages = base64.b64encode(gzip.compress(_packages(), 6, mtime=0)).decode("ascii")
    worker = json.dumps(linked_script(WORKER))
    return (
        f"{''.join(_notice(library.__name__) for library in LIBRARIES)}"
        f'{{{FETCHED.read_text(encoding="utf-8")}runtime.files["packages.zip"] = "{packages}";\n'
        f"runtime.worker = {worker};\n"
        'dispatchEvent(new CustomEvent("gametree-runtime", { detail: runtime }));}\n'
    )
