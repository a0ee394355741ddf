"""Joining a widget's scripts and styles into one text each, with no bundler.

A widget's module reaches the browser as text, where it cannot import its neighbours. So
each script becomes a function that returns its exports. Scripts keep to two forms:
`import { a, b as c } from "./near.js";` (or from "gametree/…"), and
`export function|class|const name`.
"""

import json
import re
from functools import cache
from pathlib import Path

from gametree.drawing.picture import STYLE_FILE

PACKAGE = Path(__file__).resolve().parents[2]
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function|class|const) (\w+))", re.MULTILINE)
_TYPES = re.compile(r"^ */\*\*.*?\*/\n", re.MULTILINE | re.DOTALL)  # JSDoc, on lines of its own


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def _imported(address: str, by: Path) -> Path:
    return ((by.parent if address.startswith(".") else PACKAGE.parent) / address).resolve()


def script_name(script: Path) -> str:
    """The JavaScript for a script's exports. It names no folder of this computer."""
    script = script.resolve()
    inside = script.relative_to(PACKAGE) if script.is_relative_to(PACKAGE) else Path(script.name)
    return f"scripts[{json.dumps(inside.as_posix())}]"


def mount_of(script: Path, *parts: Path) -> str:
    """The JavaScript for a function that mounts a widget with these `Widget.scripts()`."""
    more = "".join(f", {script_name(part)}" for part in parts)
    return f"(root, data, host) => {script_name(script)}.mount(root, data, host{more})"


@cache
def _with_imports(*scripts: Path) -> tuple[Path, ...]:
    """These scripts and all that they import, each after what it needs."""
    needed: list[Path] = []
    for script in scripts:
        imports = (_imported(match[2], script) for match in _IMPORT.finditer(_read(script)))
        needed += [*_with_imports(*imports), script.resolve()]
    return tuple(dict.fromkeys(needed))


def _as_function(script: Path) -> str:
    def lookup(match: re.Match[str]) -> str:
        names = match[1].replace(" as ", ": ")
        return f"const {names} = {script_name(_imported(match[2], script))};"

    source = _TYPES.sub("", _read(script))
    body = _EXPORT.sub("", _IMPORT.sub(lookup, source))
    exports = ", ".join(_EXPORT.findall(source))
    return f"{script_name(script)} = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();"


@cache
def linked_script(*scripts: Path) -> str:
    """JavaScript in which each script's `script_name` holds its exports."""
    return "\n".join(["const scripts = {};", *map(_as_function, _with_imports(*scripts))])


@cache
def linked_style(*scripts: Path) -> str:
    """The pictures' style, and the .css file beside each script that has one."""
    files = [STYLE_FILE, *(script.with_suffix(".css") for script in _with_imports(*scripts))]
    return "\n".join(_read(file) for file in files if file.exists())
