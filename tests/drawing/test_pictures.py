import io
import itertools
import json
import os
import random
import subprocess
import warnings
from xml.etree import ElementTree

import pygraphviz
import pypdf
import pytest
from hypothesis import given, settings

import gametree as gt
from gametree.charts.chart import NumberTable, new_chart
from gametree.drawing.figure import Figure, whole_tree
from gametree.drawing.graphviz_export import label, new_graph
from gametree.drawing.picture import text_width
from gametree.search.nested_lists import random_tree
from tests.strict_python import STRICT_PYTHON
from tests.trees import POST, nested_lists

SVG = "{http://www.w3.org/2000/svg}"


def texts(picture, state=""):
    groups = ElementTree.fromstring(picture.svg).iter(f"{SVG}g")
    chosen = (g for g in groups if "class" in g.attrib and state in g.get("class"))
    return [text.text for group in chosen for text in group.findall(f"{SVG}text")]


@settings(max_examples=60, deadline=None)
@given(nested_lists)
def test_parents_are_centred_children_ordered_and_nothing_overlaps(lists):
    tree = gt.NumberTree(lists)
    figure = Figure(
        tree, whole_tree(tree, 1000), notes=dict.fromkeys(whole_tree(tree, 1000), "α=−∞")
    )
    for number, node in enumerate(figure.nodes):
        if children := [child.x for child in figure.nodes if child.parent == number]:
            assert node.x == pytest.approx((children[0] + children[-1]) / 2, abs=0.2)
        assert node.x - node.shape.left >= 0 and node.x + node.shape.right <= figure.width
    for left, right in itertools.pairwise(figure.nodes):
        if left.y == right.y:
            assert left.x + left.shape.right < right.x - right.shape.left


def test_a_trace_shows_its_cuts_bounds_and_best_line():
    picture = gt.draw(gt.trace(gt.alphabeta, gt.NumberTree(POST)))
    assert sorted(texts(picture, "is-pruned")) == ["0", "9", "G", "−1"]
    assert {"≥6", "≤2"} <= set(texts(picture))
    assert [text for text in texts(picture, "is-best") if "=" not in text] == list("5A5B5D5")


def test_a_large_trace_is_folded_into_counts_that_add_up():
    tree = gt.NumberTree(random_tree([3] * 6, random.Random(1)))
    trace = gt.trace(gt.alphabeta, tree)
    folded = [int(text.split()[0]) for text in texts(gt.draw(trace), "is-cut")]
    assert len(trace.visited) + sum(folded) == (3**7 - 1) // 2


def test_a_huge_trace_still_makes_a_picture_that_accounts_for_every_node():
    trace = gt.trace(gt.minimax, gt.TicTacToe(), depth=4)
    picture = gt.draw(trace)
    below = sum(int(text) for text in texts(picture) if text.startswith("+"))
    assert picture.svg.count('class="gt-art"') + below == len(trace.visited)


def test_the_position_graph_joins_transpositions_and_symmetries():
    def size(picture):
        graph = pygraphviz.AGraph(string=picture.to_graphviz().source)
        return graph.number_of_nodes(), graph.number_of_edges()

    assert size(gt.position_graph(gt.TicTacToe("XOX/.../OXO"))) == (1 + 3 + 6 + 3, 3 + 6 + 6)
    assert size(gt.position_graph(gt.TicTacToe(), depth=2, symmetry=True)) == (1 + 3 + 12, 15)


def test_text_stays_text_in_svg_and_dot():
    class Odd:
        max_to_move, moves, play, is_over, score = True, list, None, lambda _: True, int

        def __str__(self):
            return '<b>"&\\N</b>'

    assert str(Odd()) in "".join(ElementTree.fromstring(gt.draw(Odd()).svg).itertext())
    graph = new_graph()
    graph.node("n", label(str(Odd())))
    assert str(Odd()) in "".join(ElementTree.fromstring(graph.pipe("svg")).itertext())


def test_hangul_and_the_minus_sign_come_from_our_own_fonts(tmp_path):
    tree = gt.NumberTree("최댓값(가(1,2),나(0,4))")
    gt.draw(gt.trace(gt.alphabeta, tree), step=1).save(tmp_path / "tree.pdf")
    with new_chart("", NumberTable("", [], [])) as chart:
        chart.figure.subplots().set_title("최댓값 α=−∞")
    with warnings.catch_warnings():
        warnings.filterwarnings("error", "Glyph")
        charted = chart.to_bytes("pdf")
    for pdf in ((tmp_path / "tree.pdf").read_bytes(), charted):
        text = "".join(pypdf.PdfReader(io.BytesIO(pdf)).pages[0].extract_text().split())
        assert "최댓값" in text and "α=−∞" in text
        assert b"NanumGothic" in pdf


def test_every_picture_draws_with_an_empty_path(tmp_path):
    program = """
import json, gametree as gt
picture = gt.draw(gt.trace(gt.alphabeta, gt.NumberTree("[[3,5],[2,9]]")))
files = [picture.save("tree." + ending) for ending in ("svg", "png", "pdf", "dot")]
files.append(gt.position_graph(gt.TicTacToe(), depth=1).save("graph.png"))
starts = [file.read_bytes()[:4] for file in files] + [picture.to_graphviz().pipe("png")[:4]]
print(json.dumps([start.decode("latin-1") for start in starts]))
"""
    command = [*STRICT_PYTHON, "-c", program]
    run = subprocess.run(command, cwd=tmp_path, env={**os.environ, "PATH": ""}, capture_output=True)
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout) == ["<svg", "\x89PNG", "%PDF", "digr", "\x89PNG", "\x89PNG"]


def test_a_texts_width_has_no_rounding_to_differ_between_python_versions():
    assert [text_width("x" * count, 10) for count in range(90)] == [7 * n for n in range(90)]


def test_charts_state_their_figures():
    assert "1, 9, 72, 504, 3,024" in repr(gt.charts.growth(gt.TicTacToe(), depth=4))
    assert repr(gt.charts.move_order(2, 4)).endswith("best order 7")
