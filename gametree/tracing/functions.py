"""Telling a search function from its helpers, without running either.

A search function is one that can come to call itself. So a `min_value` that happens to
meet only leaves is one, and a helper that scores children to sort them is not.
"""

import dis
import functools
import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from gametree.search import textbook

AnySearch = Callable[..., Any]
Options = dict[str, Any]  # its arguments beside the position

TEXTBOOK_FILE = textbook.minimax.__code__.co_filename
_PACKAGE = str(Path(TEXTBOOK_FILE).parents[1] / "_")[:-1]
_STANDARD_LIBRARY = str(Path(inspect.getfile.__code__.co_filename).parent)  # a zip, in a page
CACHE = type(functools.cache(len))


def is_ours(code: CodeType) -> bool:
    """Whether this is the package's own machinery, which is never shown as a search."""
    return code.co_filename.startswith(_PACKAGE) and code.co_filename != TEXTBOOK_FILE


def is_users(code: CodeType) -> bool:
    """Whether this is neither our machinery nor a library's. The textbook searches count."""
    file = code.co_filename
    is_installed = re.search("(site|dist)-packages|^<frozen", file)
    return file == TEXTBOOK_FILE or not (
        is_installed or file.startswith((_PACKAGE, _STANDARD_LIBRARY))
    )


@functools.lru_cache(maxsize=256)
def names_in(code: CodeType) -> set[str]:
    inner = (names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)


def _may_call(code: CodeType, globals_: Mapping[str, Any], nearby: list[Any]) -> Iterator[Any]:
    """What code may call: globals and methods by name, and the objects that it holds."""
    names = names_in(code)
    things = nearby + [globals_[name] for name in names if name in globals_]
    for thing in things:
        yield thing
        if type(thing) is dict and len(thing) < 10:  # such as {True: max_value, False: min_value}
            yield from thing.values()
        elif not isinstance(thing, FunctionType | int | float | str):
            if isinstance(thing, ModuleType) and thing.__name__.startswith("gametree"):
                continue
            is_made = isinstance(thing, type) and thing.__name__ in names
            for name in {"__init__", *names} if is_made else names:
                found = inspect.getattr_static(thing, name, None)
                if isinstance(found, FunctionType | staticmethod | classmethod | CACHE):
                    yield found


def function_behind(thing: Any) -> FunctionType | None:
    """The Python function behind a method, a partial or a cache."""
    while not isinstance(thing, FunctionType):
        if isinstance(thing, functools.partial):
            thing = thing.func
        elif isinstance(thing, CACHE | staticmethod | classmethod):
            thing = thing.__wrapped__
        elif inspect.ismethod(thing):
            thing = thing.__func__
        else:
            return None
    return thing


def _held(function: FunctionType) -> list[Any]:
    """A function's defaults and closure; and a method's class, where its `self.…` are found."""
    held = list(function.__defaults__ or ())
    if "self" in function.__code__.co_varnames:
        held.append(function.__globals__.get(function.__qualname__.split(".")[0]))
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # a variable that has no value yet
            held.append(cell.cell_contents)
    return held


def _reachable(things: list[Any], owners: list[Any]) -> Iterator[FunctionType]:
    """Every function that calling these may lead to, but not into libraries."""
    seen: set[FunctionType] = set()
    while things:
        function = function_behind(things.pop())
        if function is None or function in seen:
            continue
        seen.add(function)
        yield function
        code = function.__code__
        if code is _SEE_THROUGH or is_users(code):
            things += _may_call(code, function.__globals__, _held(function) + owners)


def own_functions(search: AnySearch) -> list[FunctionType]:
    """The functions, neither ours nor a library's, that a search may come to run."""
    owners = [getattr(search, "__self__", search)]
    reachable = _reachable([search, type(search).__call__], owners)
    return [f for f in reachable if is_users(f.__code__)]


def variables_of(search: AnySearch) -> Iterator[tuple[Any, Any]]:
    """The globals and closures that a search uses: a function that sets each, and its value."""
    for function in own_functions(search):
        scope = function.__globals__
        for name in names_in(function.__code__) & scope.keys():
            yield functools.partial(scope.__setitem__, name), scope[name]
        for cell in function.__closure__ or ():
            with suppress(ValueError):  # a variable that has no value yet
                yield functools.partial(setattr, cell, "cell_contents"), cell.cell_contents


def is_search(frame: FrameType) -> bool:
    """Whether the function that is starting in this frame can come to call itself."""
    code = frame.f_code
    if code is _SEE_THROUGH:
        return True
    if not is_users(code):
        return False
    if code.co_flags & inspect.CO_GENERATOR or code.co_name.endswith("comp>"):
        return False  # part of the function that it stands in
    values = list(frame.f_locals.values())
    callees = list(_may_call(code, frame.f_globals, values))
    return any(function.__code__ is code for function in _reachable(callees, values[:1]))


@functools.lru_cache(maxsize=256)
def jumps_on_the_spot(code: CodeType) -> bool:
    """Whether code jumps on the spot, as `while True: pass` does: 3.11 reports no line for it."""
    jumps = (step for step in dis.get_instructions(code) if step.opname == "JUMP_BACKWARD")
    return any(step.argval == step.offset for step in jumps)


def see_through(cached: AnySearch) -> AnySearch:
    """A cache answers in C, where no tracer sees it, and its hits would look like pruning."""

    def call(*arguments: Any, **keywords: Any) -> Any:
        return cached(*arguments, **keywords)

    return call


_SEE_THROUGH = see_through(len).__code__
