"""A tidy layout: parents centred over their children, children in order, nothing overlapping."""

from collections.abc import Sequence

GAP = 8  # between neighbours in a level


def tidy_xs(parents: Sequence[int], extents: Sequence[tuple[float, float]]) -> list[float]:
    """Each node's x, with the root at 0.

    Node 0 is the root, and a parent comes before its children. A node's extent is how far
    it reaches to the left and to the right. Subtrees are pushed together until their
    outlines, taken level by level, would touch.
    """
    children: list[list[int]] = [[] for _ in parents]
    for node in range(1, len(parents)):
        children[parents[node]].append(node)
    xs = [0.0] * len(parents)  # at first, from the parent
    outlines: dict[int, tuple[list[float], list[float]]] = {}
    for node in reversed(range(len(parents))):
        lefts: list[float] = []
        rights: list[float] = []
        x = 0.0
        for child in children[node]:
            child_lefts, child_rights = outlines.pop(child)
            if rights:
                x = GAP + max(r - left for r, left in zip(rights, child_lefts, strict=False))
            xs[child] = x
            lefts += [left + x for left in child_lefts[len(lefts) :]]
            rights[: len(child_rights)] = [right + x for right in child_rights]
        middle = x / 2
        for child in children[node]:
            xs[child] -= middle
        outlines[node] = (
            [-extents[node][0], *(left - middle for left in lefts)],
            [extents[node][1], *(right - middle for right in rights)],
        )
    for node in range(1, len(parents)):
        xs[node] += xs[parents[node]]
    return xs
