"""Charts of the four-in-a-row engine: what depth costs, what saves work, and the horizon."""

import math
import time
from itertools import zip_longest
from typing import Any

from gametree.charts.chart import SERIES, Chart, NumberTable, log_scale, new_chart
from gametree.engines.four import analyse
from gametree.games import FourInARow
from gametree.language import number_text, say, whole_number
from gametree.notebook import Steps, in_steps
from gametree.search import minimax

_SWITCHES = ("centre_first", "table", "deepening", "threats")
_ALL_OFF: dict[str, Any] = dict.fromkeys(_SWITCHES, False)
_MINIMAX_DEPTH = 5
_ENOUGH_NODES = 60_000  # a line of the time chart ends with the first search this large


@in_steps
def depth_time(position: FourInARow) -> Steps[Chart]:
    """The seconds that each depth takes on this computer, for three searches.

    Raises InputError for any game but four in a row.
    """
    analyse(position, 4)  # refuses other games, and builds the engine's tables off the clock
    seconds: dict[str, list[float]] = {"minimax": [], "plain": [], "engine": []}
    for depth in range(1, _MINIMAX_DEPTH + 1):
        yield (depth - 1) / _MINIMAX_DEPTH / 3
        started = time.perf_counter()
        minimax(position, depth=depth)
        seconds["minimax"].append(time.perf_counter() - started)
    for done, name, switches in ((1, "plain", _ALL_OFF), (2, "engine", {})):
        for depth in range(1, 21):
            report = analyse(position, depth, **switches)
            seconds[name].append(report.seconds)
            if report.nodes > _ENOUGH_NODES or report.depth < depth:
                break
            yield (done + report.nodes / _ENOUGH_NODES) / 3
    columns = ([f"{each:.4f}" for each in times] for times in seconds.values())
    table = NumberTable(
        say("experiment.seconds"),
        [say("charts.depth"), *(say(f"four_charts.{name}") for name in seconds)],
        [(depth, *row) for depth, row in enumerate(zip_longest(*columns, fillvalue="–"), 1)],
    )
    with new_chart(say("four_charts.time_description"), table) as chart:
        axes = chart.figure.subplots()
        for style, (name, times) in zip(SERIES, seconds.items(), strict=False):
            axes.plot(range(1, len(times) + 1), times, label=say(f"four_charts.{name}"), **style)
        log_scale(axes)
        axes.set(title=say("four_charts.time"), ylabel=say("four_charts.seconds_log"))
        axes.set(xlabel=say("charts.depth"), xticks=range(1, max(map(len, seconds.values())) + 1))
        axes.legend(loc="lower right")
    return chart


@in_steps
def speed_ups(position: FourInARow, depth: int = 8) -> Steps[Chart]:
    """The nodes that one search takes, as its speed-ups are switched on one after another.

    Raises InputError for any game but four in a row, and for a `depth` past 10.
    """
    depth = whole_number("depth", depth, least=1, most=10)
    switches = dict(_ALL_OFF)
    reports = {"plain": analyse(position, depth, **switches)}
    for name in _SWITCHES:
        yield len(reports) / (len(_SWITCHES) + 1)
        switches[name] = True
        reports[name] = analyse(position, depth, **switches)
    nodes = [report.nodes for report in reports.values()]
    counts = [f"{count:,}" for count in nodes]
    description = say("four_charts.speed_ups_description", depth=depth, nodes=" → ".join(counts))
    names = [say(f"four_charts.{name}") for name in reports]
    table = NumberTable(
        say("four_charts.speed_ups", depth=depth, value=reports["plain"].value),
        [say("experiment.search"), say("four_charts.nodes")],
        zip(names, nodes, strict=True),
    )
    with new_chart(description, table, size=(8, 3.4)) as chart:
        axes = chart.figure.subplots()
        axes.bar_label(axes.barh(names, nodes, color=SERIES[0]["color"]), counts, padding=5)
        axes.invert_yaxis()
        axes.margins(x=0.16)
        axes.set_title(table.title)
        axes.set(xlabel=say("four_charts.nodes"), xticks=[])
    return chart


def horizon(position: FourInARow, depth: int = 8) -> Chart:
    """A position's value at each depth: an estimate, until the search sees how the game ends.

    Raises InputError for any game but four in a row, and for a `depth` past 12.
    """
    depths = range(1, whole_number("depth", depth, least=1, most=12) + 1)
    values = {level: analyse(position, level).value for level in depths}
    listed = ", ".join(map(number_text, values.values()))
    estimates = {level: value for level, value in values.items() if math.isfinite(value)}
    edge = 1.3 * max([1, *map(abs, estimates.values())])  # where ∞ is drawn
    table = NumberTable(
        say("four_charts.horizon"),
        [say("charts.depth"), say("four_charts.value")],
        [(level, number_text(value)) for level, value in values.items()],
    )
    with new_chart(say("four_charts.horizon_description", values=listed), table) as chart:
        axes = chart.figure.subplots()
        axes.axhline(0, color="#6f7784", linewidth=1)
        axes.plot(estimates.keys(), estimates.values(), **SERIES[0])
        axes.lines[-1].set_label(say("four_charts.estimate"))
        for sign, name, marker in ((1, "max_wins", "^"), (-1, "min_wins", "v")):
            if seen := [level for level in depths if values[level] == sign * math.inf]:
                style = {**SERIES[1], "marker": marker, "markersize": 12, "linestyle": ""}
                axes.plot(
                    seen, [sign * edge] * len(seen), label=say(f"four_charts.{name}"), **style
                )
        for level, value in values.items():
            place = {"xytext": (0, 10), "textcoords": "offset points", "ha": "center"}
            axes.annotate(number_text(value), (level, max(-edge, min(value, edge))), **place)
        axes.set(title=say("four_charts.horizon"), xlabel=say("charts.depth"), xticks=depths)
        axes.set(ylabel=say("four_charts.value"), yticks=[0], ylim=(-1.2 * edge, 1.3 * edge))
        axes.legend()
    return chart
