"""From whatever was given as a number tree to its nodes and the side at its root."""

import math
from collections.abc import Mapping
from numbers import Integral, Real

from gametree.games.number_tree.node import TreeNode, check_size
from gametree.games.number_tree.text import read_tree_text
from gametree.language import InputError, one_of, quoted, say, whole_number
from gametree.language.typed import plain_number, read_number

_SIDES = {"max": True, "min": False, "최대": True, "최소": False}


def read_tree(given: object, root: str | None, branching: int | None) -> tuple[TreeNode, bool]:
    """The root node, and whether MAX moves there."""
    if isinstance(given, str):
        node, is_bare_row = read_tree_text(given)
    else:
        node, is_bare_row = given if isinstance(given, TreeNode) else _from_lists(given), False
    if branching is not None:
        node = _from_row(node, whole_number("branching", branching, least=2))
    elif is_bare_row:
        raise InputError(say("trees.needs_branching"))
    asked = None if root is None else one_of("root", root, ("max", "min")) == "max"
    return _settle_sides(node, asked)


def _place(path: tuple[int, ...]) -> str:
    if not path:
        return say("trees.place_root")
    return say("trees.place_path", path="-".join(map(str, path)))


def _from_lists(given: object) -> TreeNode:
    count = 0

    def convert(item: object, path: tuple[int, ...], name: str = "") -> TreeNode:
        nonlocal count
        count += 1
        check_size(count, len(path))
        if hasattr(item, "tolist"):  # NumPy's arrays and numbers
            item = item.tolist()
        if isinstance(item, Mapping):
            named = [(str(key), child) for key, child in item.items()]
        elif isinstance(item, list | tuple | range):
            check_size(len(item), 0)
            named = [("", child) for child in item]
        else:
            return TreeNode(_leaf_value(item, path), (), name)
        if not named:
            raise InputError(say("trees.no_children", place=_place(path)))
        children = (convert(child, (*path, m), key) for m, (key, child) in enumerate(named, 1))
        return TreeNode(None, tuple(children), name)

    if isinstance(given, Mapping) and len(given) == 1:  # {"A": …} names the root
        [(root_name, inside)] = given.items()
        return convert(inside, (), str(root_name))
    return convert(given, ())


def _leaf_value(item: object, path: tuple[int, ...]) -> float:
    if isinstance(item, str) and (number := read_number(item)) is not None:
        return number
    if isinstance(item, Real) and not isinstance(item, bool):
        if isinstance(item, Integral):
            if abs(int(item)) < 10**30:
                return int(item)
            item = "…"  # too long to print
        elif not math.isnan(item):
            return plain_number(float(item))
    raise InputError(say("trees.not_a_number", text=quoted(item), place=_place(path)))


def _from_row(row: TreeNode, branching: int) -> TreeNode:
    level = row.children or (row,)
    if any(node.children for node in level):
        raise InputError(say("trees.branching_needs_row"))
    leaves = len(level)
    while len(level) > 1:
        if len(level) % branching:
            sizes = ", ".join(str(branching**power) for power in (1, 2, 3))
            raise InputError(
                say("trees.row_length", count=leaves, branching=branching, sizes=sizes)
            )
        starts = range(0, len(level), branching)
        level = tuple(TreeNode(None, level[start : start + branching]) for start in starts)
    return level[0]


def _settle_sides(root: TreeNode, max_at_root: bool | None) -> tuple[TreeNode, bool]:
    """Hold names such as max(…) and min(…) to alternate levels, and then drop them."""
    asked, count = max_at_root, 0

    def settle(node: TreeNode, path: tuple[int, ...]) -> TreeNode:
        nonlocal max_at_root, count
        count += 1
        check_size(count, len(path))
        if not node.children:
            return node
        is_max = _SIDES.get(node.name.lower())
        if is_max is not None:
            implied = is_max == (len(path) % 2 == 0)
            if max_at_root not in (None, implied):
                key = (
                    "trees.root_disagrees" if asked is not None and not path else "trees.alternate"
                )
                raise InputError(say(key, side=node.name, place=_place(path)))
            max_at_root = implied
        children = tuple(settle(child, (*path, m)) for m, child in enumerate(node.children, 1))
        return TreeNode(None, children, node.name if is_max is None else "")

    settled = settle(root, ())
    return settled, max_at_root is not False
