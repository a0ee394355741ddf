"""Charts of random play: exact chances, estimates closing in on them, and strength by budget."""

import math
from collections.abc import Sequence
from itertools import accumulate, product
from typing import Any

from gametree.charts.chart import SERIES, Chart, NumberTable, new_chart
from gametree.engines.matches import MOST_GAMES, play_game
from gametree.engines.players import player
from gametree.engines.solver import Solver
from gametree.games import Move, Position, TicTacToe, check_unfinished
from gametree.games.board import move_name, side_name
from gametree.games.tic_tac_toe import check_tic_tac_toe
from gametree.language import InputError, quoted, say, whole_number
from gametree.notebook import Steps, in_steps, with_progress
from gametree.search.monte_carlo import MOST_ROUNDS, mcts, seeded
from gametree.search.playouts import simulate, win_share
from gametree.search.random_play import RandomPlay

Z95 = 1.96  # standard errors on either side that hold 95% of estimates
MOST_WORK = 5_000_000  # rounds × games in one chart: several minutes


def _board_axes(
    axes: Any, board: TicTacToe, title: str, cells: dict[Move, tuple[float, str]]
) -> None:
    """Shade each empty square by a number from 0 to 1, and write on it."""
    shades = [cells[square][0] if square in cells else math.nan for square in range(1, 10)]
    axes.imshow([shades[:3], shades[3:6], shades[6:]], cmap="Blues", vmin=-0.1, vmax=1.1)
    for index, mark in enumerate(board.squares):
        row, column = divmod(index, 3)
        shade, text = cells.get(index + 1, (0, mark))
        look = {"color": "white" if shade > 0.6 else "black", "ha": "center", "va": "center"}
        axes.text(column, row, text, size=14 if mark == "." else 34, **look)
        axes.text(column - 0.39, row - 0.37, index + 1, size=10, **look)
    for line in (-0.5, 0.5, 1.5, 2.5):
        axes.axhline(line, color="black", linewidth=1.2, clip_on=False)
        axes.axvline(line, color="black", linewidth=1.2, clip_on=False)
    axes.set_title(title, size=14)
    axes.set(xticks=[], yticks=[], frame_on=False)  # hidden ticks would still be laid out


def _spread(numbers: dict[Move, Any]) -> dict[Move, float]:
    """Stretched from 0 to 1, as the differences are small."""
    low, high = min(numbers.values()), max(numbers.values())
    return {m: float((n - low) / (high - low)) if high > low else 0.5 for m, n in numbers.items()}


def first_moves(position: Position | None = None) -> Chart:
    """Heat maps of a tic-tac-toe board's moves: exactly, under random and under perfect play.

    `position` is the empty board unless given. Raises InputError for any other game.
    """
    given = TicTacToe() if position is None else position
    board = check_tic_tac_toe(given, "first_moves", "gt.flat_monte_carlo(position)")
    check_unfinished(board)
    chances = RandomPlay().by_move(board)
    sign = 1 if board.max_to_move else -1
    wins = {move: each.win for move, each in chances.items()}
    rates = {move: each.win_rate for move, each in chances.items()}
    values = {move: sign * end.value for move, end in Solver().solve_moves(board).items()}
    results = {m: say(f"board.{('draw', 'win', 'loss')[int(v)]}") for m, v in values.items()}
    panels = {
        "wins": {m: (s, f"{float(wins[m]):.1%}\n{wins[m]}") for m, s in _spread(wins).items()},
        "rates": {m: (s, f"{float(rates[m]):.1%}") for m, s in _spread(rates).items()},
        "perfect": {m: ((value + 1) / 2, results[m]) for m, value in values.items()},
    }
    side = side_name(board, board.max_to_move)
    listed = "; ".join(f"{m}: {wins[m]}, {float(rates[m]):.1%}, {results[m]}" for m in wins)
    table = NumberTable(
        say("chance_charts.moves", side=side),
        [say("experiment.square"), *(say(f"chance_charts.{key}") for key in panels)],
        [(m, f"{float(wins[m]):.1%}", f"{float(rates[m]):.1%}", results[m]) for m in wins],
    )
    with new_chart(
        say("chance_charts.moves_description", side=side, moves=listed), table, (9.6, 4.3)
    ) as chart:
        for axes, (key, cells) in zip(
            chart.figure.subplots(1, 3, gridspec_kw={"wspace": 0.08}), panels.items(), strict=True
        ):
            _board_axes(axes, board, say(f"chance_charts.{key}"), cells)
        chart.figure.suptitle(say("chance_charts.moves", side=side), size=16, weight="bold")
    return chart


def convergence(
    position: Position, *moves: Move, playouts: int = 1000, seed: int | None = 1
) -> Chart:
    """Each move's estimated win rate as playouts add up, in the band around its exact rate.

    Takes one to three `moves`, and plays `playouts` games after each. Raises InputError for a
    game that is too large for its exact rates to be worked out.
    """
    check_unfinished(position)
    if len(moves) == 1 and isinstance(moves[0], list):
        moves = tuple(moves[0])
    if not 1 <= len(moves) <= 3:
        raise InputError(say("chance_charts.how_many_moves"))
    afters = {move: position.play(move) for move in moves}
    counts = range(1, whole_number("playouts", playouts, least=10, most=20_000) + 1)
    rng = seeded(seed)
    chances = RandomPlay().by_move(position)
    curves = {}
    sign = 1 if position.max_to_move else -1
    for move, after in afters.items():
        totals = accumulate(win_share(sign * simulate(after, rng, False)[0]) for _ in counts)
        curves[move] = [total / count for count, total in enumerate(totals, 1)]
    exact = {move: float(chances[move].win_rate) for move in afters}
    labels = {
        move: say(
            "chance_charts.curve",
            move=move_name(position, move),
            estimate=curve[-1],
            exact=exact[move],
        )
        for move, curve in curves.items()
    }
    title = say("chance_charts.convergence", side=side_name(position, position.max_to_move))
    shown = [*(10**power for power in range(1, 5) if 10**power < len(counts)), len(counts)]
    table = NumberTable(
        title,
        [say("experiment.playouts"), *(move_name(position, move) for move in curves)],
        [
            *((n, *(f"{curve[n - 1]:.1%}" for curve in curves.values())) for n in shown),
            (say("experiment.exact"), *(f"{rate:.1%}" for rate in exact.values())),
        ],
    )
    with new_chart(f"{title}: {'; '.join(labels.values())}", table, (8.6, 4.6)) as chart:
        axes = chart.figure.subplots()
        for style, (move, curve) in zip(SERIES, curves.items(), strict=False):
            variance = chances[move].win + chances[move].draw / 4 - exact[move] ** 2
            errors = [Z95 * math.sqrt(max(0, variance) / count) for count in counts]
            band = [[exact[move] + way * error for error in errors] for way in (-1, 1)]
            axes.fill_between(counts, *band, color=style["color"], alpha=0.15, linewidth=0)
            axes.axhline(exact[move], color=style["color"], linewidth=1)
            axes.plot(counts, curve, label=labels[move], markevery=[-1], clip_on=False, **style)
        axes.set(title=title, xscale="log", xlim=(1, playouts), ylim=(0, 1))
        axes.set(xlabel=say("chance_charts.playouts"), ylabel=say("chance_charts.win_rate"))
        axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.yaxis.set_major_formatter("{x:.0%}")
        axes.legend(loc="best", title=say("chance_charts.band"), alignment="left")
    return chart


def _margins(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, below and above: unlike the usual one it is not 0 wide at 0%."""
    pull = Z95**2 / games
    middle = (share + pull / 2) / (1 + pull)
    half = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(0, share - middle + half), max(0, middle + half - share)


def _with_range(share: float, games: int) -> str:
    below, above = _margins(share, games)
    return f"{share:.0%} ({share - below:.0%} – {share + above:.0%})"


def _budgets(rounds: object, games: int) -> list[int]:
    given = rounds if isinstance(rounds, list | tuple | range) else [rounds]
    if not 1 <= len(given) <= 12:
        raise InputError(say("chance_charts.how_many_budgets", given=quoted(rounds)))
    budgets = sorted({whole_number("rounds", each, least=1, most=MOST_ROUNDS) for each in given})
    if sum(budgets) * games > MOST_WORK:
        raise InputError(say("chance_charts.too_much_work", most=MOST_WORK))
    return budgets


@in_steps
def strength(
    rounds: Sequence[int] = (10, 30, 100), games: int = 300, seed: int | None = 1
) -> Steps[Chart]:
    """How often tree search loses tic-tac-toe as O to perfect play: plain and improved playouts.

    It plays `games` at each number of `rounds`. Raises InputError if that would take too long.
    """
    games = whole_number("games", games, least=1, most=MOST_GAMES)
    budgets = _budgets(rounds, games)
    rng = seeded(seed)
    perfect = player("perfect")
    kinds = {"plain": False, "improved": True}
    searchers = {
        (kind, budget): player(mcts, rounds=budget, improved=kinds[kind])
        for kind, budget in product(kinds, budgets)
    }
    losses = dict.fromkeys(searchers, 0)
    for game in with_progress(range(games), say("matches.playing")):
        for key, searcher in searchers.items():
            yield game / games
            losses[key] += play_game(perfect, searcher, TicTacToe(), rng) > 0
    listed = "; ".join(f"{n}: {losses['plain', n]} → {losses['improved', n]}" for n in budgets)
    table = NumberTable(
        say("experiment.losses", games=games),
        [say("experiment.rounds"), *(say(f"chance_charts.{kind}") for kind in kinds)],
        [(n, *(_with_range(losses[kind, n] / games, games) for kind in kinds)) for n in budgets],
    )
    with new_chart(
        say("chance_charts.strength_description", games=games, losses=listed), table, (8.6, 4.6)
    ) as chart:
        axes = chart.figure.subplots()
        for style, kind in zip(SERIES, kinds, strict=False):
            shares = [losses[kind, budget] / games for budget in budgets]
            errors = list(zip(*(_margins(share, games) for share in shares), strict=True))
            label = say(f"chance_charts.{kind}")
            axes.errorbar(budgets, shares, errors, label=label, capsize=4, elinewidth=1.2, **style)
            offset = (-9, -14) if kinds[kind] else (9, 6)
            place = {"xytext": offset, "textcoords": "offset points", "color": style["color"]}
            for point in zip(budgets, shares, strict=True):
                axes.annotate(
                    f"{point[1]:.0%}", point, ha="right" if kinds[kind] else "left", **place
                )
        axes.set(title=say("chance_charts.strength"), xscale="log", ylim=(0, 1))
        axes.set(xlabel=say("chance_charts.budget"), ylabel=say("chance_charts.lost"))
        axes.set_xticks(budgets, [f"{budget:,}" for budget in budgets])
        axes.minorticks_off()
        axes.margins(x=0.12)
        axes.yaxis.set_major_formatter("{x:.0%}")
        axes.grid(axis="y")
        axes.legend(loc="best", title=say("chance_charts.bars", games=games), alignment="left")
    return chart
