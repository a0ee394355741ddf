"""Joining a widget's scripts and styles into one text each, with no bundler.

A widget's module reaches the browser as text, where it cannot import its neighbours. So
each script becomes a function that returns its exports. Scripts keep to two forms:
`import { a, b } from "./name.js";` and `export function|class|const name`.
"""

import re
from functools import cache
from pathlib import Path

from gametree.drawing.picture import STYLE_FILE

FOLDER = Path(__file__).parent
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./(\w+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function|class|const) (\w+))", re.MULTILINE)


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def _with_imports(names: tuple[str, ...]) -> list[str]:
    """These scripts and all that they import, each after what it needs."""
    needed: list[str] = []
    for name in names:
        imports = tuple(match[2] for match in _IMPORT.finditer(_read(FOLDER / f"{name}.js")))
        needed += [*_with_imports(imports), name]
    return list(dict.fromkeys(needed))


@cache
def linked_script(*names: str) -> str:
    """JavaScript in which `scripts.NAME` holds the exports of each script."""
    parts = ["const scripts = {};"]
    for name in _with_imports(names):
        source = _read(FOLDER / f"{name}.js")
        body = _EXPORT.sub("", _IMPORT.sub(r"const \1 = scripts.\2;", source))
        exports = ", ".join(_EXPORT.findall(source))
        parts.append(f"scripts.{name} = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();")
    return "\n".join(parts)


@cache
def linked_style(*names: str) -> str:
    """The pictures' style, and the .css file beside each script that has one."""
    files = [STYLE_FILE, *(FOLDER / f"{name}.css" for name in _with_imports(names))]
    return "\n".join(_read(file) for file in files if file.exists())
