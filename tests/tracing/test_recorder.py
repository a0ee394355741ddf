"""The recorder follows functions that the package did not write."""

import copy
import functools
import io
import pickle
import runpy
import sys
from math import inf

import pytest
from hypothesis import given, settings

import gametree as gt
from gametree.games import follow
from gametree.search import SEARCHES
from gametree.tracing import record
from gametree.tracing.listing import Listing
from gametree.tracing.recorder import trace_so_far
from tests.published_trees import PUBLISHED
from tests.trees import POST, WORKSHEET, nested_lists, sides, true_value


def fail_hard(p, a=-inf, b=inf):
    if p.is_over():
        return p.score()
    for m in p.moves():
        v = fail_hard(p.play(m), a, b)
        if p.max_to_move:
            if v >= b:
                return b
            a = max(a, v)
        else:
            if v <= a:
                return a
            b = min(b, v)
    return a if p.max_to_move else b


def negamax(p):
    def inner(node, lo, hi):
        if node.is_over():
            return node.score() if node.max_to_move else -node.score()
        best = -inf
        for m in node.moves():
            best = max(best, -inner(node.play(m), -hi, -lo))
            lo = max(lo, best)
            if lo >= hi:
                break
        return best

    return inner(p, -inf, inf) * (1 if p.max_to_move else -1)


def pair(p):
    return (max_value if p.max_to_move else min_value)(p, -inf, inf)


def max_value(p, alpha, beta):
    if p.is_over():
        return p.score()
    v = -inf
    for m in p.moves():
        v = max(v, min_value(p.play(m), alpha, beta))
        if v >= beta:
            return v
        alpha = max(alpha, v)
    return v


def min_value(p, alpha, beta):
    if p.is_over():
        return p.score()
    v = inf
    for m in p.moves():
        v = min(v, max_value(p.play(m), alpha, beta))
        if v <= alpha:
            return v
        beta = min(beta, v)
    return v


def 탐색(국면, 아래=-inf, 위=inf):
    if 국면.is_over():
        return 국면.score()
    자식들 = [국면.play(수) for 수 in 국면.moves()]
    for 자식 in 자식들:
        값 = 탐색(자식, 아래, 위)
        아래, 위 = (max(아래, 값), 위) if 국면.max_to_move else (아래, min(위, 값))
        if 아래 >= 위:
            break
    return 아래 if 국면.max_to_move else 위


def move_then_value(p, alpha=-inf, beta=inf):
    if p.is_over():
        return None, p.score()
    best = None
    for m in p.moves():
        _, v = move_then_value(p.play(m), alpha, beta)
        if p.max_to_move and v > alpha:
            best, alpha = m, v
        if not p.max_to_move and v < beta:
            best, beta = m, v
        if alpha >= beta:
            break
    return best, alpha if p.max_to_move else beta


def scores_leaves_itself(p, alpha=-inf, beta=inf):
    for m in p.moves():
        child = p.play(m)
        v = child.score() if child.is_over() else scores_leaves_itself(child, alpha, beta)
        alpha, beta = (max(alpha, v), beta) if p.max_to_move else (alpha, min(beta, v))
        if alpha >= beta:
            break
    return alpha if p.max_to_move else beta


class Searcher:
    def search(self, p, alpha=-inf, beta=inf):
        if p.is_over():
            return p.score()
        return self.children(p, alpha, beta)

    def children(self, p, alpha, beta):
        for m in p.moves():
            v = self.search(p.play(m), alpha, beta)
            alpha, beta = (max(alpha, v), beta) if p.max_to_move else (alpha, min(beta, v))
            if alpha >= beta:
                break
        return alpha if p.max_to_move else beta


def calls_ours(p):
    return gt.alphabeta(p)


FOREIGN = [
    fail_hard,
    negamax,
    pair,
    탐색,
    move_then_value,
    scores_leaves_itself,
    Searcher().search,
    calls_ours,
]


@pytest.mark.parametrize("case", PUBLISHED, ids=lambda case: case.source)
@pytest.mark.parametrize("name", SEARCHES)
def test_published_trees(case, name):
    tree = gt.NumberTree(case.tree, root=case.root)
    trace = gt.trace(SEARCHES[name], tree)
    assert trace.value == SEARCHES[name](tree) == case.value
    if name in ("minimax", "expectimax"):
        assert trace.pruned == []
    else:
        assert trace.leaves == case.leaves(name)


@pytest.mark.parametrize("search", FOREIGN, ids=lambda search: search.__name__)
def test_other_peoples_alpha_beta_traces_like_ours(search):
    for case in PUBLISHED:
        tree = gt.NumberTree(case.tree, root=case.root)
        ours, theirs = gt.trace(gt.alphabeta, tree), gt.trace(search, tree)
        assert theirs.value == case.value
        assert (theirs.visited, theirs.leaves) == (ours.visited, ours.leaves)
        assert (theirs.pruned, theirs.known) == (ours.pruned, ours.known)
        entered = [[s.window for s in t.steps if s.kind == "enter"][1:] for t in (ours, theirs)]
        assert entered[0] == entered[1]


@settings(max_examples=60, deadline=None)
@given(nested_lists, sides)
def test_every_label_is_true_and_the_best_line_is_best(lists, root):
    tree = gt.NumberTree(lists, root=root)
    for search in SEARCHES.values():
        trace = gt.trace(search, tree)
        for step in trace.steps:
            if step.known is not None:
                node = follow(tree, step.path)
                truth, number = true_value(node.to_list(), node.max_to_move), step.known.number
                holds = {"": truth == number, "≤": truth <= number, "≥": truth >= number}
                assert holds[step.known.relation]
        assert follow(tree, trace.best_line).score() == true_value(lists, root == "max")


def test_the_posts_tree():
    trace = gt.trace(gt.alphabeta, gt.NumberTree(POST))
    assert trace.pruned == [(1, 2, 2), (2, 2)]
    labels = {path: str(known) for path, known in trace.known.items()}
    assert [labels[path] for path in [(), (1, 2), (2, 1), (2,)]] == ["5", "≥6", "2", "≤2"]


def test_the_worksheets_tree_has_a_deep_cut():
    tree = gt.NumberTree(WORKSHEET)
    trace = gt.trace(gt.alphabeta, tree)
    assert (trace.value, len(trace.leaves)) == (11, 8)
    assert len(gt.trace(gt.alphabeta_shallow, tree).leaves) == 10
    assert any(s.kind == "cut" and len(s.path) - len(s.cause) == 3 for s in trace.steps)


def test_a_pruned_bound_is_not_a_tie():
    trace = gt.trace(gt.alphabeta, gt.NumberTree("[[1,1],[5,3],[4,3,2]]"))
    assert (trace.move, str(trace.known[(3,)])) == (2, "≤3")


def test_alpha_beta_enters_18297_nodes_of_tic_tac_toe():
    assert len(gt.trace(gt.alphabeta, gt.TicTacToe()).visited) == 18_297


def test_a_depth_limit_gives_estimates_and_no_pruning():
    trace = gt.trace(gt.minimax, gt.TicTacToe(), depth=2)
    assert (trace.value, trace.move, len(trace.leaves), trace.pruned) == (1, 5, 72, [])


def test_a_helper_that_orders_moves_is_no_visit():
    def peek(child):
        return child.score() if child.is_over() else 0

    def first_only(p):
        if p.is_over():
            return p.score()
        return first_only(max((p.play(m) for m in p.moves()), key=peek))

    trace = gt.trace(first_only, gt.NumberTree("[1,7,3]"))
    assert (trace.visited, trace.pruned) == ([(), (2,)], [(1,), (3,)])


def test_leaves_that_only_a_helper_reads_are_visits():
    def worth(leaf):
        return leaf.score()

    def search(p):
        values = [worth(c) if c.is_over() else search(c) for c in map(p.play, p.moves())]
        return max(values) if p.max_to_move else min(values)

    tree = gt.NumberTree("[4,[3,5],1]")
    assert gt.trace(search, tree).visited == gt.trace(gt.minimax, tree).visited


def test_a_search_may_be_called_score_and_may_copy_positions():
    def score(p):
        if p.is_over():
            return p.score()
        values = [score(copy.deepcopy(p).play(m)) for m in p.moves()]
        return max(values) if p.max_to_move else min(values)

    tree = gt.NumberTree(POST)
    assert gt.trace(score, tree).visited == gt.trace(gt.minimax, tree).visited


def test_parameters_without_defaults_get_their_usual_start():
    tree = gt.NumberTree(POST)
    assert gt.trace(max_value, tree).leaves == gt.trace(gt.alphabeta, tree).leaves
    assert gt.trace(max_value, tree, beta=4).pruned == [(1, 2, 2), (2,)]


def test_a_run_that_fails_part_way_keeps_its_steps():
    def search(p):
        return 1 / p.score() if p.is_over() else max(search(p.play(m)) for m in p.moves())

    trace = trace_so_far(search, gt.NumberTree("[1,[2,0],3]"), {})
    assert trace.visited == [(), (1,), (2,), (2, 1), (2, 2)]
    assert (trace.pruned, trace.failure.line[1]) == ([], search.__code__.co_firstlineno + 1)


def test_printing_is_capped_and_exit_ends_only_the_search(capsys):
    def search(p):
        for _ in range(50_000):
            print("thinking")
        sys.exit()

    with pytest.raises(gt.InputError, match="end the whole program"):
        gt.trace(search, gt.NumberTree("[1,2]"))
    printed = capsys.readouterr().out
    assert printed.startswith("thinking\n") and len(printed) < 21_000


def test_a_min_value_that_sees_only_leaves_is_a_visit():
    def top(p):
        return max(min_value(p.play(m), -inf, inf) for m in p.moves())

    assert gt.trace(top, gt.NumberTree("[1,7]")).leaves == [(1,), (2,)]


def test_a_search_without_recursion():
    def two_levels(p):
        children = [p.play(m) for m in p.moves()]
        return max(min(c.play(m).score() for m in c.moves()) for c in children)

    tree = gt.NumberTree("[[3,5],[2,9]]")
    assert gt.trace(two_levels, tree).visited == gt.trace(gt.minimax, tree).visited


@functools.cache
def cached(p):
    if p.is_over():
        return p.score()
    return (max if p.max_to_move else min)(cached(p.play(m)) for m in p.moves())


def test_a_cache_hit_is_a_visit_and_not_a_cut():
    tree = gt.NumberTree("[[3,5],[3,5]]")
    for _ in range(2):
        trace = gt.trace(cached, tree)
        assert trace.visited == [(), (1,), (1, 1), (1, 2), (2,)]
        assert (trace.leaves, trace.pruned) == ([(1, 1), (1, 2)], [])
    assert hasattr(cached, "cache_info")


def swallows_everything(p):
    while True:
        try:
            while True:
                pass
        except:  # noqa: E722
            continue


def recurses(p):
    try:
        return recurses(p)
    except:  # noqa: E722
        return recurses(p)


@pytest.mark.parametrize(
    ("search", "kind"), [(swallows_everything, "loops"), (recurses, "recurses")]
)
def test_a_bare_except_cannot_keep_a_run_alive(search, kind):
    before = sys.gettrace()
    failure = record(search, gt.NumberTree("[1,2]")).failure
    assert failure.kind == kind
    assert 0 < failure.line[1] - search.__code__.co_firstlineno < 5
    assert sys.gettrace() is before


def test_a_functions_own_error_reaches_its_author():
    with pytest.raises(ZeroDivisionError):
        gt.trace(lambda p: 1 / 0, gt.NumberTree("[1,2]"))


@pytest.mark.parametrize("position", [gt.FourInARow(), gt.TicTacToe()])
def test_too_large_a_search_says_how_to_limit_it(position):
    with pytest.raises(gt.InputError, match="depth="):
        gt.trace(gt.minimax, position)


def test_lines_point_into_the_listing_and_missing_source_is_no_error():
    trace = gt.trace(gt.alphabeta, gt.NumberTree(POST))
    listing = Listing(trace)
    lit = [(s.kind, listing.lines[listing.rows.get(s.line)].strip()) for s in trace.steps[:-1]]
    assert ("update", "alpha = max(alpha, value)") in lit
    assert [text for kind, text in lit if kind == "cut"] == ["if alpha >= beta:"] * 2
    assert ("return", "return beta") in lit

    scope = {}
    exec("def f(p):\n return p.score() if p.is_over() else f(p.play(1))", scope)
    trace = gt.trace(scope["f"], gt.NumberTree("[[4],2]"))
    assert (trace.value, Listing(trace).lines) == (4, [])


def test_what_is_no_depth_first_search_and_a_mistyped_option_are_refused():
    board = gt.TicTacToe("XOX/OO./.X.")
    for other in (gt.mcts, gt.flat_monte_carlo, gt.best_move, gt.solve):
        with pytest.raises(gt.InputError, match="cannot be traced"):
            gt.trace(other, board)
    with pytest.raises(gt.InputError, match="one of depth, evaluate"):
        gt.trace(gt.alphabeta, board, deepth=3)
    assert len(gt.trace(functools.partial(gt.minimax, depth=1), board).leaves) == 3


@pytest.mark.parametrize("folder", ["site-packages", "dist-packages"])
def test_a_failure_inside_an_installed_library_is_blamed_on_the_students_line(folder):
    library = {}
    exec(compile("def write():\n    1 / 0", f"/opt/{folder}/stream.py", "exec"), library)

    def mine(position):
        library["write"]()

    failure = record(mine, gt.NumberTree([1, 2])).failure
    assert failure.line == (__file__, mine.__code__.co_firstlineno + 1)


@pytest.mark.parametrize("search", [fail_hard, negamax, pair, 탐색], ids=lambda s: s.__name__)
def test_a_cut_lights_the_test_that_made_it(search):
    trace = gt.trace(search, gt.NumberTree(POST))
    listing = Listing(trace)
    lit = [
        listing.lines[listing.rows.get(step.line)].split()
        for step in trace.steps
        if step.kind == "cut"
    ]
    assert len(lit) == 2 and all(words[0] == "if" and words[2] in (">=", "<=") for words in lit)


def yields(p):
    yield p.score()


async def awaits(p):
    return p.score()


@pytest.mark.parametrize(("search", "cause"), [(yields, "generator"), (awaits, "async")])
def test_a_function_that_does_not_run_when_called_is_refused(search, cause):
    for tool in (gt.trace, gt.step_through):
        with pytest.raises(gt.InputError, match=cause):
            tool(search, gt.NumberTree("[1,2]"))
    assert cause in str(gt.check(search))


@pytest.mark.parametrize("position", [gt.NumberTree(POST), gt.TicTacToe("XOX/OO./...")])
@pytest.mark.parametrize("search", [gt.alphabeta, gt.expectimax, negamax])
def test_a_trace_is_plain_data_and_pickles(search, position):
    class OnlyData(pickle.Pickler):
        def reducer_override(self, thing):
            is_ours = getattr(thing, "__module__", "copyreg") != "copyreg"
            assert not (isinstance(thing, type(negamax)) and is_ours), thing
            return NotImplemented

    trace, file = gt.trace(search, position), io.BytesIO()
    OnlyData(file).dump(trace)
    again = pickle.loads(file.getvalue())
    assert again.steps == trace.steps and again.pruned == trace.pruned
    assert gt.step_through(again).data == gt.step_through(trace).data
    assert gt.step_through(again).data["scene"]["searches"][0]["code"]


def test_the_code_beside_the_tree_follows_an_edit_of_its_file(tmp_path):
    file = tmp_path / "mine.py"
    for remark in ("first", "mended"):
        body = "p.score() if p.is_over() else max(mine(p.play(m)) for m in p.moves())"
        file.write_text(f"def mine(p):\n    return {body}  # {remark}\n", encoding="utf-8")
        mine = runpy.run_path(str(file))["mine"]
        assert Listing(gt.trace(mine, gt.NumberTree([3, 5]))).lines[-1].endswith(remark)
