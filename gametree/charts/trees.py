"""Charts of how trees grow, and of how much of them alpha-beta reads."""

import math
import random

from gametree.charts.chart import SERIES, Chart, NumberTable, log_scale, new_chart
from gametree.games import Position
from gametree.language import InputError, say, whole_number
from gametree.notebook import Steps, in_steps
from gametree.search.counting import count_levels
from gametree.search.nested_lists import leaves_read, ordered, random_tree

MOST_LEAVES = 20_000


def growth(position: Position, depth: int | None = None) -> Chart:
    """The nodes and the different positions at each depth of a game's tree.

    It goes to `depth`, or to the end. Raises InputError for a tree too large to count.
    """
    levels = count_levels(position, depth)
    nodes = [sum(level.values()) for level in levels]
    positions = [len(level) for level in levels]
    listed = ", ".join(f"{count:,}" for count in nodes)
    table = NumberTable(
        say("charts.growth"),
        [say(f"charts.{head}") for head in ("depth", "nodes", "positions")],
        zip(range(len(nodes)), nodes, positions, strict=True),
    )
    with new_chart(say("charts.growth_description", nodes=listed), table) as chart:
        axes = chart.figure.subplots()
        axes.plot(nodes, label=say("charts.nodes"), **SERIES[0])
        axes.plot(positions, label=say("charts.positions"), **SERIES[1])
        for level, count in enumerate(nodes):
            place = {"xytext": (0, 9), "textcoords": "offset points", "ha": "center", "size": 11}
            axes.annotate(f"{count:,}", (level, count), **place)
        log_scale(axes)
        axes.margins(x=0.06, y=0.12)
        axes.set(title=say("charts.growth"), xlabel=say("charts.depth"), xticks=range(len(nodes)))
        axes.set_ylabel(say("charts.count_log"))
        axes.legend(loc="lower right")
    return chart


@in_steps
def move_order(branching: int = 3, depth: int = 6, seed: int = 1) -> Steps[Chart]:
    """The leaves that alpha-beta reads when children come in the best, any or the worst order.

    The trees are random, with `branching` children a node, up to `depth` levels deep.
    Raises InputError past 20,000 leaves.
    """
    branching = whole_number("branching", branching, least=2, most=100)
    depths = range(1, whole_number("depth", depth, least=1, most=20) + 1)
    if branching**depth > MOST_LEAVES:
        raise InputError(say("charts.too_many_leaves", most=MOST_LEAVES))
    rng = random.Random(seed)
    read: dict[str, list[float]] = {"worst": [], "random": [], "best": []}
    for levels in depths:
        yield branching ** (levels - 1 - depth)
        trees = [random_tree([branching] * levels, rng) for _ in range(8)]
        read["worst"].append(len(leaves_read(ordered(trees[0], best_first=False))))
        read["random"].append(sum(len(leaves_read(tree)) for tree in trees) / len(trees))
        read["best"].append(len(leaves_read(ordered(trees[0], best_first=True))))
    fewest = [branching ** math.ceil(d / 2) + branching ** (d // 2) - 1 for d in depths]
    last = {order: round(counts[-1]) for order, counts in read.items()}
    table = NumberTable(
        say("experiment.leaves_read", branching=branching),
        [say("charts.depth"), *(say(f"charts.order_{order}") for order in [*read, "formula"])],
        zip(depths, *(map(round, counts) for counts in read.values()), fewest, strict=True),
    )
    with new_chart(say("charts.order_description", depth=depth, **last), table) as chart:
        axes = chart.figure.subplots()
        for style, (order, counts) in zip(SERIES, read.items(), strict=False):
            axes.plot(depths, counts, label=say(f"charts.order_{order}"), **style)
            place = {"xytext": (12, 0), "textcoords": "offset points", "va": "center"}
            axes.annotate(f"{last[order]:,}", (depth, counts[-1]), **place)
        formula = {"linestyle": "", "marker": "o", "ms": 15, "mfc": "none", "color": "black"}
        axes.plot(depths, fewest, label=say("charts.order_formula"), **formula)
        log_scale(axes)
        axes.margins(x=0.1)
        axes.set(title=say("charts.order", branching=branching), xticks=depths)
        axes.set(xlabel=say("charts.depth"), ylabel=say("charts.leaves_log"))
        axes.legend(loc="upper left")
    return chart
