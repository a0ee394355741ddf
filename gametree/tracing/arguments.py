"""Starting a search whose further parameters have no defaults, as many books write it."""

import inspect
import re
from collections.abc import Collection
from inspect import Parameter
from math import inf
from typing import Any

from gametree.games import Position
from gametree.search.evaluation import usual_estimate
from gametree.tracing.functions import AnySearch, Options, own_functions, variables_of

TO_THE_END = 100  # a depth that no typed tree exceeds; whole, so that range(depth) works

_ROLES = {
    "alpha": r"a|α|.*alpha.*|알파.*|lo|low|lower.*|하한",
    "beta": r"b|β|.*beta.*|베타.*|hi|high|upper.*|상한",
    "depth": r"d|.*depth.*|.*깊이.*|ply|plies|limit|levels?",
    "evaluate": r"eval.*|heuristic.*|estimate.*|평가.*",
    "is_max": r"(is_?)?max.*|최대.*",
    "sign": r"colou?r|sign|부호",
    "agent": r"agent.*",
    "turn": r".*turn|.*차례.*|.*player|side|플레이어",  # True and False, or 1 and −1
}
TURNS = {"is_max": (True, False), "sign": (1, -1), "agent": (0, 1), "turn": (True, False)}
_TURNS_IN_WORDS = ("max min", "MAX MIN", "Max Min", "X O", "x o")
_LIMIT = re.compile("max|limit|최대|한계|제한", re.IGNORECASE)


def parameters(search: AnySearch) -> list[Parameter]:
    """The parameters after the position that can be given by name."""
    try:
        found = list(inspect.signature(search).parameters.values())
    except (TypeError, ValueError):  # some built-in functions do not say
        return []
    return [p for p in found[1:] if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]


def roles(search: AnySearch) -> dict[str, str]:
    """What each parameter is for, where its name tells. A "level" counts up to a "depth"."""
    offered = parameters(search)
    found = {
        p.name: role
        for p in offered
        for role, usual in reversed(_ROLES.items())
        if re.fullmatch(usual, p.name.lower())
    }
    unknown = [p.name for p in offered if p.default is p.empty and p.name not in found]
    if len(unknown) == 2 and not {"alpha", "beta"} & set(found.values()):
        found.update(zip(unknown, ("alpha", "beta"), strict=True))
    depths = [p for p in offered if found.get(p.name) == "depth"]
    has_limit = any(_LIMIT.search(p.name) for p in depths)
    levels = (p for p in depths if p.default == 0 or (has_limit and not _LIMIT.search(p.name)))
    return found | {p.name: "level" for p in levels}


def score_or_estimate(position: Position) -> float:
    return position.score() if position.is_over() else usual_estimate(position)


def _turn_words(search: AnySearch) -> list[str] | None:
    """The words for the two sides, if the code has some."""
    things = [value for _, value in variables_of(search)]
    for function in own_functions(search):
        things += function.__code__.co_consts
    words = {thing for thing in things if type(thing) is str}
    return next((pair for pair in map(str.split, _TURNS_IN_WORDS) if words & set(pair)), None)


def start_of(
    search: AnySearch,
    role: str,
    position: Position,
    other_way: Collection[str] = (),
    depth: int = TO_THE_END,
) -> Any:
    """The first call's argument. A "depth" or a "turn" may be meant the `other_way`."""
    if role in TURNS:
        turns: Any = TURNS["sign" if role in other_way else role]
        return ((role == "turn" and _turn_words(search)) or turns)[not position.max_to_move]
    starts = {"alpha": -inf, "beta": inf, "level": 0, "depth": 0 if role in other_way else depth}
    return starts.get(role, score_or_estimate)


def completed(search: AnySearch, position: Position, options: Options) -> Options:
    """The options, with a starting value for each other parameter that must have one."""
    needed = [p.name for p in parameters(search) if p.default is p.empty and p.name not in options]
    known = roles(search) if needed else {}
    return {n: start_of(search, known[n], position) for n in needed if n in known} | options


def can_start(search: AnySearch, position: Position, options: Options) -> bool:
    """Whether the position, the options and the usual starting values fill its parameters."""
    try:
        inspect.signature(search).bind(position, **completed(search, position, options))
    except (TypeError, ValueError):
        return False
    return True


def call_text(name: str, arguments: Options) -> str:
    """Such as "mine(position, depth=100)"."""
    shown = (f"{key}={getattr(v, '__name__', repr(v))}" for key, v in arguments.items())
    return f"{name}({', '.join(['position', *shown])})"
