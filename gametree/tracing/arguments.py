"""Starting a search whose further parameters have no defaults, as many books write it."""

import inspect
import re
from collections.abc import Callable
from inspect import Parameter
from math import inf
from typing import Any

from gametree.games import Position
from gametree.search.evaluation import usual_estimate

TO_THE_END = 100  # a depth that no typed tree exceeds; whole, so that range(depth) works

_ROLES = {
    "alpha": r"a|α|.*alpha.*|알파.*|lo|low|lower.*|하한",
    "beta": r"b|β|.*beta.*|베타.*|hi|high|upper.*|상한",
    "depth": r"d|.*depth.*|.*깊이.*|ply|plies|limit|levels?",
    "evaluate": r"eval.*|heuristic.*|estimate.*|평가.*",
    "is_max": r"(is_?)?max.*|.*turn|최대.*|.*차례.*",
    "sign": r"colou?r|sign|부호",
}


def parameters(search: Callable[..., Any]) -> list[Parameter]:
    """The parameters after the position that can be given by name."""
    try:
        found = list(inspect.signature(search).parameters.values())
    except (TypeError, ValueError):  # some built-in functions do not say
        return []
    return [p for p in found[1:] if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]


def role_of(name: str) -> str | None:
    return next((role for role, usual in _ROLES.items() if re.fullmatch(usual, name.lower())), None)


def _score_or_estimate(position: Position) -> float:
    return position.score() if position.is_over() else usual_estimate(position)


def completed(
    search: Callable[..., Any], position: Position, options: dict[str, Any]
) -> dict[str, Any]:
    """The options, with a starting value for each other parameter that must have one."""
    needed = [p.name for p in parameters(search) if p.default is p.empty and p.name not in options]
    roles = {name: role_of(name) for name in needed}
    unknown = [name for name in needed if roles[name] is None]
    if len(unknown) == 2 and not {"alpha", "beta"} & set(roles.values()):
        roles.update(zip(unknown, ("alpha", "beta"), strict=True))
    starts = {
        "alpha": -inf,
        "beta": inf,
        "depth": TO_THE_END,
        "evaluate": _score_or_estimate,
        "is_max": position.max_to_move,
        "sign": 1 if position.max_to_move else -1,
    }
    return {name: starts[role] for name, role in roles.items() if role} | options
