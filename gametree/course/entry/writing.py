"""Writing a student's entry, from weights or from a function in their notebook."""

import ast
import inspect
import re
import symtable
import sys
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import gametree
from gametree.course.tournament.entries import plain_name
from gametree.files import is_safe_name, put_aside, user_path, write_file
from gametree.games.four_in_a_row.weights import LineWeights
from gametree.language import InputError, quoted, say

LONGEST_NAME = 60


@dataclass(frozen=True, repr=False)
class Written:
    """Reads as a sentence at the end of a cell. `path` is None if no name was given."""

    path: Path | None
    sentence: str

    def __repr__(self) -> str:
        return self.sentence


def _outside_names(table: symtable.SymbolTable) -> Iterator[str]:
    """The names that this code uses and does not make."""
    yield from (s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced())
    for child in table.get_children():
        yield from _outside_names(child)


def _literal(value: object) -> str | None:
    if type(value) is LineWeights:
        return f"gt.{value!r}"
    try:
        return repr(value) if ast.literal_eval(repr(value)) == value else None
    except (ValueError, SyntaxError, TypeError, RecursionError):
        if type(value) is float:  # inf, which has no literal
            return f'float("{value}")'
        return repr(value) if type(value) is range else None


def _import(name: str, value: object) -> str | None:
    """The statement that brings a module, or a function or class of one, in under this name."""
    if isinstance(value, ModuleType):
        return f"import {name}" if value.__name__ == name else f"import {value.__name__} as {name}"
    own_name = str(getattr(value, "__name__", ""))
    home = str(getattr(value, "__module__", None) or type(getattr(value, "__self__", 0)).__module__)
    package = home.partition(".")[0]
    if package == "gametree" and own_name in dir(gametree):
        home = package
    file = str(getattr(sys.modules.get(home), "__file__", ""))
    # A module of the student's own would not be on the teacher's computer.
    is_installed = package in (*sys.stdlib_module_names, "gametree") or "-packages" in file
    if not is_installed or home == "__main__":
        return None
    if getattr(sys.modules.get(home), own_name, None) != value:
        return None
    return f"from {home} import {own_name}" + (f" as {name}" if name != own_name else "")


class _Program:
    """The text of a file that defines a function, and first everything that the function uses."""

    def __init__(self) -> None:
        self.imports = {"import gametree as gt"}
        self.parts: list[str] = []
        self._values: dict[str, object] = {}

    def define(self, name: str, value: Any) -> None:
        if name in self._values:
            if self._values[name] is not value:
                raise InputError(say("entry.two_meanings", name=name))
            return
        self._values[name] = value
        if statement := _import(name, value):
            self.imports.add(statement)
        elif literal := _literal(value):
            self.parts.append(f"{name} = {literal}")
        elif isinstance(function := inspect.unwrap(value), FunctionType):
            if function.__name__ == name:
                self._define_function(function)
            elif function.__name__.isidentifier():
                self.define(function.__name__, value)
                self.parts.append(f"{name} = {function.__name__}")
            else:
                raise InputError(say("entry.no_source", name=name))
        else:
            raise InputError(say("entry.cannot_copy", name=name, kind=type(value).__name__))

    def _define_function(self, function: FunctionType) -> None:
        try:
            source = textwrap.dedent(inspect.getsource(function)).strip()
            used = _outside_names(symtable.symtable(source, "entry", "exec"))
        except (OSError, SyntaxError):
            raise InputError(say("entry.no_source", name=function.__name__)) from None
        known = {**function.__globals__, **inspect.getclosurevars(function).nonlocals}
        for name in dict.fromkeys(used):
            if name in known and name != function.__name__ and not name.startswith("__"):
                self.define(name, known[name])
        self.parts.append(source)

    def text(self) -> str:
        return "\n\n\n".join(["\n".join(sorted(self.imports)), *self.parts]) + "\n"


def role_of(evaluate: object, choose: object) -> tuple[str, Any]:
    """The one player that was given, after its name in an entry: "evaluate" or "choose"."""
    if (evaluate is None) == (choose is None):
        raise InputError(say("entry.one_player"))
    role, function = ("evaluate", evaluate) if choose is None else ("choose", choose)
    if not callable(function) or isinstance(function, type):
        raise InputError(say("entry.not_a_function", role=role, given=quoted(function)))
    return "choose" if getattr(function, "__name__", "") == "choose" else role, function


def program_text(role: str, function: object) -> str:
    """An entry in which `role` is this function. Raises InputError if it cannot be copied."""
    program = _Program()
    program.define(role, function)
    return program.text()


def write_entry(
    name: str,
    evaluate: Callable[[Any], float] | None = None,
    *,
    choose: Callable[[Any], int] | None = None,
    folder: str | Path = "entries",
) -> Written:
    """Write NAME.py for the tournament, from `LineWeights`, an `evaluate` or a `choose`.

    A function takes along the helpers, numbers and imports that it uses. A different entry of
    the same name moves to the folder `earlier`. With an empty name, nothing is written.
    Raises InputError for a function that could not run on the teacher's computer.
    """
    if not isinstance(name, str | int):
        raise InputError(say("entry.how_to_write"))
    role, function = role_of(evaluate, choose)
    name = re.sub(r"(?i)\.py$", "", plain_name(str(name)))
    if not name:
        return Written(None, say("entry.name_needed"))
    if not is_safe_name(name) or len(name) > LONGEST_NAME or name == "__init__":
        raise InputError(say("entry.bad_name", name=quoted(name), most=LONGEST_NAME))

    content = program_text(role, function).encode("utf-8")
    folder = user_path(folder)
    same = (f for f in folder.glob("*.py") if plain_name(f.stem).lower() == name.lower())
    file = min(same, default=folder / f"{name}.py")
    earlier = put_aside(file, unless=content)
    write_file(file, content, replace=True)
    sentence = say("entry.written", file=file.as_posix())
    if earlier:
        sentence += " " + say("entry.kept_earlier", file=earlier.as_posix())
    return Written(file, sentence)
