"""Checking, and stepping through, code that was typed into a cell of a real kernel."""

import nbformat
from nbclient import NotebookClient

TYPED = """

def mine(p):
    if p.is_over():
        return p.score()
    values = [mine(p.play(m)) for m in p.moves()]
    return max(values) if p.max_to_move else min(valeus)
v = gt.check(mine, like=gt.minimax)
v"""
STEPPED = """
scene = v._view.data["stepper"]["scene"]["searches"][0]
last = {name: column[-1] for name, column in scene["events"].items()}
print(scene["code"][last["line"]], last["say"])
"""


def test_lines_are_the_cells_own_and_the_kernel_lives():
    cells = [
        "import gametree as gt",
        TYPED,
        STEPPED,
        "def leaves(p):\n    exit()\ngt.check(leaves)",
        "def asks(p):\n    return input()\ngt.check(asks)",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
    NotebookClient(notebook, timeout=120, kernel_name="python3").execute()
    [verdict], [stepped], [leaves], [asks] = (c.outputs for c in notebook.cells[1:])
    assert "at line 7 (“return max(values)" in verdict.data["text/plain"]
    assert "<img" in verdict.data["text/html"]
    assert "min(valeus) mine stopped with an error at line 7" in stepped.text
    assert "end the whole program at line 2" in leaves.data["text/plain"]
    assert "waits for typing at line 2" in asks.data["text/plain"]
    assert "A small change to line 7 makes it right" in verdict.data["text/plain"]
