"""Players: every way of choosing a move, in the one form that a match needs."""

import inspect
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from random import Random
from typing import Any

from gametree.engines.engine import Engine
from gametree.engines.moves import best_move, engine_for
from gametree.engines.strategies import Strategy
from gametree.engines.user_functions import allowed_moves, name_of
from gametree.games import LineWeights, Move, Position, check_unfinished, legal_moves
from gametree.language import InputError, quoted, say
from gametree.search import SEARCHES
from gametree.search.evaluation import Evaluate
from gametree.search.monte_carlo import flat_monte_carlo, mcts

Choose = Callable[[Position, Random], Move]

WEIGHTS_DEPTH = 4  # on a board, by the sliders and in a tournament alike


@dataclass(frozen=True)
class Player:
    """A name and a way of choosing. Chance comes from `rng`, so that a match can be repeated."""

    name: str
    choose: Choose = field(repr=False)
    # Its depth and evaluation, if it is a search to a fixed depth; a board can then explain it.
    search: tuple[int, Evaluate | None] | None = field(default=None, repr=False)

    def __call__(self, position: Position) -> Move:
        check_unfinished(position)
        return self.choose(position, Random())


def _perfect() -> Choose:
    engines: dict[type, Engine] = {}  # kept, so that no position is solved twice

    def choose(position: Position, rng: Random) -> Move:
        engine = engines.setdefault(type(position), engine_for(position))
        return rng.choice(engine.perfect_moves(position))

    return choose


def _named(word: str) -> Any:
    """What a word such as "mcts" stands for; rule names stand for themselves."""
    known = {"random": "random", "무작위": "random", "perfect": "perfect", "완벽": "perfect"}
    searches = {"mcts": mcts, "flat_monte_carlo": flat_monte_carlo, "best_move": best_move}
    try:
        return {**known, **searches, **SEARCHES}.get(word.strip().lower()) or Strategy(word).rules
    except InputError:
        raise InputError(say("matches.not_a_player", given=quoted(word))) from None


def _check_options(options: dict[str, Any], search: Callable[..., Any] | None) -> None:
    taken = set(inspect.signature(search).parameters) - {"position", "seed"} if search else set()
    for option in options.keys() - taken:
        key = "matches.unknown_option" if taken else "matches.takes_no_options"
        raise InputError(say(key, option=quoted(option), options=", ".join(sorted(taken))))


def _searcher(name: str, options: dict[str, Any]) -> Player:
    is_fixed = options.get("depth") is not None and options.get("seconds") is None
    search = (options["depth"], options.get("evaluate")) if is_fixed else None
    return Player(name, lambda position, _: best_move(position, **options), search)


def _player_for(how: Any, options: dict[str, Any]) -> Player:
    if how is mcts or how is flat_monte_carlo:
        _check_options(options, how)
        return Player(
            say(f"matches.{how.__name__}"),
            lambda position, rng: how(position, seed=rng.getrandbits(32), **options).move,
        )
    if how is best_move or how in SEARCHES.values():  # they all agree on which move is best
        _check_options(options, best_move)
        return _searcher(say("matches.look_ahead"), options)
    _check_options(options, None)
    if isinstance(how, Player):
        return how
    if isinstance(how, LineWeights):
        name = say("board.weights_player", **asdict(how))
        return _searcher(name, {"depth": WEIGHTS_DEPTH, "evaluate": how})
    if how == "random":
        return Player(
            say("matches.random"), lambda position, rng: rng.choice(legal_moves(position))
        )
    if how == "perfect":
        return Player(say("matches.perfect"), _perfect())
    if callable(how):
        return Player(name_of(how), lambda position, rng: rng.choice(allowed_moves(how, position)))
    if not isinstance(how, list | tuple):
        raise InputError(say("matches.not_a_player", given=quoted(how)))
    strategy = Strategy(how)
    name = " > ".join(strategy.labels) or say("matches.random")
    return Player(name, lambda position, rng: rng.choice(strategy.decide(position)[1]))


def player(how: object, name: str | None = None, **options: Any) -> Player:
    """A player for `match` or `play`, called `name` if one is given. `options` go to a search.

    player("random")                          player("perfect")
    player(mcts, rounds=100, improved=True)   player(best_move, depth=4)
    player(["win", "block", "centre"])        player(my_function)
    player(LineWeights(three=50)), which looks four moves ahead with those weights

    Raises InputError for what is no player, and for an option that it does not take.
    """
    made = _player_for(_named(how) if isinstance(how, str) else how, options)
    usual_name = made.name
    if options:
        shown = (f"{key}={name_of(v) if callable(v) else v}" for key, v in options.items())
        usual_name += f" ({', '.join(shown)})"
    return replace(made, name=usual_name if name is None else str(name))
