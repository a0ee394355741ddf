"""`analyse`: running the engine under a limit of depth, time or nodes."""

import time
from math import inf

from gametree.engines.engine import check_request
from gametree.engines.four.alphabeta import FastSearch, Interrupted
from gametree.engines.four.book import look_up
from gametree.engines.four.judges import LineJudge, judge_for
from gametree.engines.four.report import Report, Score
from gametree.games import FourInARow
from gametree.games.four_in_a_row.bits import CELLS
from gametree.games.four_in_a_row.weights import bitboards
from gametree.language import InputError, say, whole_number
from gametree.search.evaluation import Evaluate, check_evaluate
from gametree.search.limits import MOST_SEARCHED, OutOfBudget

MOST_FAST_NODES = 10_000_000  # for a depth alone, with LineWeights: some twenty seconds

Ratings = dict[int, tuple[float, bool]]


def analyse(
    position: FourInARow,
    depth: int | None = None,
    seconds: float | None = None,
    evaluate: Evaluate | None = None,
    *,
    nodes: int | None = None,
    centre_first: bool = True,
    table: bool = True,
    deepening: bool = True,
    threats: bool = True,
    book: bool = False,
) -> Report:
    """Search a four-in-a-row position and report the move, its value and the work done.

    The search stops at the first of `depth`, `seconds` and `nodes`; with none, after a second.
    Four speed-ups can be switched off, and none of them changes the value:

    centre_first  try the middle columns first
    table         remember the positions already searched
    deepening     search 1 move deep, then 2, …, trying the earlier best moves first
    threats       take a win at once, and skip moves that lose at once

    With `book=True` the game's first nine moves come from the opening book instead, whatever
    the limits and the evaluation. Its values are exact: ∞, 0 for a draw, or −∞.

    The result has `.move`, `.value`, `.depth`, `.nodes`, `.seconds`, `.plies` and `.scores`.
    Raises InputError for another game, a finished one, or a depth too great to finish.
    """
    bitboards(position, "analyse")
    check_request(position, depth, seconds)
    if nodes is not None:
        nodes = whole_number("nodes", nodes, least=1)
    if depth is None and not deepening:
        raise InputError(say("four.depth_needed"))
    judge = judge_for(check_evaluate(evaluate), position)
    if book and (entry := look_up(position)):
        return entry

    started = time.perf_counter()
    if depth is None and seconds is None and nodes is None:
        seconds = 1
    may_stop_short = deepening and (seconds is not None or nodes is not None)
    if seconds is None and nodes is None:
        nodes = MOST_FAST_NODES if isinstance(judge, LineJudge) else MOST_SEARCHED
    search = FastSearch(position, judge, centre_first, table, threats)
    search.most_nodes = nodes or inf
    search.deadline = started + (seconds or inf)
    last = min(int(depth or CELLS), CELLS - len(position.history))
    try:
        if deepening:
            reached, ratings = _deepen(search, last, may_stop_short)
        else:
            reached = last
            ratings = search.rate_columns(last, deepening=False)
            if abs(_best(ratings)) == inf:  # only shallower searches can tell how soon
                reached, ratings = _deepen(search, last, may_stop_short)
    except Interrupted:
        raise OutOfBudget(say("four.too_deep", depth=last, nodes=search.nodes)) from None

    def for_max(rating: float) -> float:
        return judge.shown(rating if position.max_to_move else 0 - rating)

    scores = {}
    for column, (rating, exact) in sorted(ratings.items()):
        scores[column] = Score(*sorted([for_max(rating if exact else -inf), for_max(rating)]))
    return Report(
        move=next(iter(ratings)),
        value=for_max(_best(ratings)),
        depth=reached,
        nodes=search.nodes,
        seconds=time.perf_counter() - started,
        scores=scores,
        plies=reached if abs(_best(ratings)) == inf else None,
    )


def _best(ratings: Ratings) -> float:
    return next(iter(ratings.values()))[0]


def _deepen(search: FastSearch, last: int, may_stop_short: bool) -> tuple[int, Ratings]:
    """The deepest search that finishes, or the first that sees how the game ends.

    The first win seen is the quickest. When every column turns out to lose, the leader of
    the depth before stays in front, and that is the slowest loss.
    """
    depth = 1
    ratings = search.rate_columns(1, deepening=True)
    try:
        while depth < last and abs(_best(ratings)) < inf:
            depth, ratings = depth + 1, search.rate_columns(depth + 1, deepening=True)
    except Interrupted:
        if not may_stop_short:
            raise
    return depth, ratings
