"""From whatever was given as a number tree to its nodes and the side at its root."""

import math
import warnings
from collections.abc import Mapping
from dataclasses import replace
from numbers import Integral, Real

from gametree.games.number_tree import sides
from gametree.games.number_tree.node import TreeNode, check_size, node_place
from gametree.games.number_tree.other_forms import has_tuple_leaves
from gametree.games.number_tree.text import is_name, read_tree_text
from gametree.language import InputError, one_of, quoted, say, whole_number
from gametree.language.typed import plain_number, read_number


class HowItWasRead(UserWarning):
    """A tree that could be meant in two ways was read in one of them."""


def reading_notes() -> "warnings.catch_warnings[list[warnings.WarningMessage]]":
    """For `with`: gathers the notes on how trees were read, to be shown in some better way."""
    return warnings.catch_warnings(record=True, action="always", category=HowItWasRead)


def read_tree(given: object, root: str | None, branching: int | None) -> tuple[TreeNode, bool]:
    """The root node, and whether MAX moves there."""
    if isinstance(given, str):
        node, is_bare_row = read_tree_text(given)
    else:
        node = given if isinstance(given, TreeNode) else _from_lists(given)
        is_bare_row = False
    if branching is not None:
        node = _from_row(node, whole_number("branching", branching, least=2))
    elif is_bare_row:
        raise InputError(say("trees.needs_branching"))
    notes = {}
    if not isinstance(given, TreeNode):
        node = sides.with_sides_named(node)
        notes = {"tuples": has_tuple_leaves(str(given)), "side": sides.leaves_side_open(node)}
        if node.odds is not None:
            raise InputError(say("trees.odds_without_chance", place=node_place(())))
    asked = None if root is None else one_of("root", root, ("max", "min")) == "max"
    is_max = sides.max_at_root(node, asked)
    node = sides.settled(node, is_max)
    for note in filter(notes.get, notes):
        warnings.warn(say(f"trees.note_{note}"), HowItWasRead, stacklevel=3)
    return node, is_max


def _from_lists(given: object) -> TreeNode:
    count = 0

    def convert(item: object, path: tuple[int, ...], name: str = "") -> TreeNode:
        nonlocal count
        count += 1
        check_size(count, len(path))
        if hasattr(item, "tolist"):  # NumPy's arrays and numbers
            item = item.tolist()
        if isinstance(item, Mapping) and len(item) == 1 and not name:  # {"A": …} names this node
            [(key, inside)] = item.items()
            if not path or is_name(str(key)):
                return convert(inside, path, str(key))
        if isinstance(item, Mapping):
            named = [(str(key), child) for key, child in item.items()]
        elif isinstance(item, list | tuple | range):
            check_size(len(item), 0)
            named = [("", child) for child in item]
        else:
            return TreeNode(_leaf_value(item, path), (), name)
        if not named:
            raise InputError(say("trees.no_children", place=node_place(path)))
        children = (convert(child, (*path, m), key) for m, (key, child) in enumerate(named, 1))
        if sides.side_in(name) == "chance":  # {"chance": {"1/4": 4, "3/4": 8}}
            children = (_with_key_as_odds(child) for child in children)
        return TreeNode(None, tuple(children), name)

    return convert(given, ())


def _with_key_as_odds(child: TreeNode) -> TreeNode:
    odds = sides.read_odds(child.name)
    if odds is None:
        return child
    [only, *others] = child.children or (child,)
    return replace(only if only.children and not others else replace(child, name=""), odds=odds)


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
    key = "other_form" if isinstance(item, str) and is_name(item) else "not_a_number"
    raise InputError(say(f"trees.{key}", text=quoted(item), place=node_place(path)))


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
