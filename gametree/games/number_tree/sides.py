"""Who moves at each node of a typed tree: MAX, MIN, or chance with its odds."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from gametree.games.number_tree.node import TreeNode, check_size, node_place
from gametree.language import InputError, number_text, quoted, say

_SIDES = {"max": "max", "min": "min", "chance": "chance"}
_SIDES |= {"최대": "max", "최소": "min", "확률": "chance"}
_SIDE_NAME = re.compile(
    rf"({'|'.join(_SIDES)})(?:_?node|imi[sz]er|imum|노드|화)?(?:[\d_]\w*)?", re.IGNORECASE
)
# Names that mean something, and would give a wrong tree if they were taken as mere labels.
_FIELD = re.compile(r"children|kids|자식|odds|prob(ability)?", re.IGNORECASE)
_OWN_VALUE = re.compile(r"value|score|utility|값", re.IGNORECASE)
_OTHER_CHANCE = re.compile(
    r"(exp|expect\w*|avg|average|mean|random|dice|die|기댓값|평균|우연|주사위)[\d_]*", re.IGNORECASE
)
# These may be mere labels in a tree for two players, but not in one for expectimax.
LIKE_CHANCE = re.compile(
    r"(coin|ran|rand|rnd|roll|flip|toss|spin|luck|nature|lottery|gamble|prob|chn|chanc?e|ave|ev"
    r"|동전|랜덤|무작위|운|기대|기대값|확율|찬스)(_?(node|toss|flip|노드|던지기))?[\d_]*"
)
ODDS = r"[+-]?(?:\d{1,9} *[/⁄] *[1-9]\d{0,8}|(?:\d{1,9}\.?\d{0,20}|\.\d{1,20})%?)"

Path = tuple[int, ...]


def read_odds(text: str) -> Fraction | None:
    """The number in "1/4", "0.25" or "25%"."""
    if not re.fullmatch(ODDS, text):
        return None
    share = Fraction(text.replace(" ", "").replace("⁄", "/").removesuffix("%"))
    return share / 100 if text.endswith("%") else share


def side_in(name: str) -> str:
    """The side that a name such as "min" or "MAX2" states; "" if it states none."""
    match = _SIDE_NAME.fullmatch(name)
    return _SIDES[match[1].casefold()] if match and match[1].casefold() in _SIDES else ""


def with_sides_named(node: TreeNode, path: Path = ()) -> TreeNode:
    """Take max(…), min(…) and chance(…) for sides. A bare word is then no longer a name."""
    is_upper = any(child.children for child in node.children)
    for child in node.children:
        is_own_value = is_upper and not child.children and _OWN_VALUE.fullmatch(child.name)
        if is_own_value or _FIELD.fullmatch(child.name):
            raise InputError(say("trees.fields", text=quoted(child.name), place=node_place(path)))
    if not node.children:
        return node
    if _OTHER_CHANCE.fullmatch(node.name):
        raise InputError(say("trees.other_chance", text=quoted(node.name), place=node_place(path)))
    children = tuple(with_sides_named(c, (*path, m)) for m, c in enumerate(node.children, 1))
    is_bare = node.name.lower() in _SIDES and node.estimate is None
    return replace(
        node, children=children, name="" if is_bare else node.name, side=side_in(node.name)
    )


def _implied(node: TreeNode, is_even: bool = True) -> Iterator[bool]:
    """For each topmost side that is written, whether alternating makes the root MAX."""
    if node.side in ("max", "min"):
        yield (node.side == "max") == is_even
    elif not node.side:
        for child in node.children:
            yield from _implied(child, not is_even)


def max_at_root(root: TreeNode, asked: bool | None) -> bool:
    implied = set(_implied(root))
    if asked is None and len(implied) > 1:
        raise InputError(say("trees.root_unknown"))
    if asked is not None and root.side and implied - {asked}:
        raise InputError(say("trees.root_disagrees", side=root.side))
    return implied != {False} if asked is None else asked


def _with_odds(node: TreeNode, path: Path) -> tuple[TreeNode, ...]:
    """A node's children, with odds if and only if it is a chance node."""
    odds = [c.odds for c in node.children if c.odds is not None]
    place = node_place(path)
    if not odds:
        equal = Fraction(1, len(node.children))
        is_chance = node.side == "chance"
        return tuple(replace(c, odds=equal) for c in node.children) if is_chance else node.children
    if node.side != "chance":
        raise InputError(say("trees.odds_without_chance", place=place))
    if len(odds) < len(node.children):
        raise InputError(say("trees.odds_missing", place=place))
    if min(odds) < 0:
        raise InputError(say("trees.odds_negative", place=place))
    if sum(odds) != 1:
        raise InputError(say("trees.odds_sum", place=place, total=number_text(float(sum(odds)))))
    return node.children


def settled(root: TreeNode, is_max: bool) -> TreeNode:
    """The tree with its odds checked, and with a side only where alternating would not give it."""
    count = 0

    def settle(node: TreeNode, path: Path, is_max: bool, after_chance: bool) -> TreeNode:
        nonlocal count
        count += 1
        check_size(count, len(path))
        if not node.children:
            if after_chance and abs(node.value or 0) == math.inf:
                raise InputError(say("trees.infinite_average", place=node_place(path)))
            return node
        usual = "max" if is_max else "min"
        side = node.side or usual
        is_chance = side == "chance"
        next_is_max = is_max if is_chance else side == "min"  # chance takes nobody's turn
        children = tuple(
            settle(child, (*path, move), next_is_max, after_chance or is_chance)
            for move, child in enumerate(_with_odds(node, path), 1)
        )
        has_chance = is_chance or any(child.has_chance for child in children)
        kept = "" if side == usual and node.odds is None else side
        return TreeNode(
            None,
            children,
            name=node.name,
            side=kept,
            odds=node.odds,
            has_chance=has_chance,
            estimate=node.estimate,
        )

    return settle(replace(root, odds=None), (), is_max, False)


def leaves_side_open(node: TreeNode) -> bool:
    """Whether some player's node under a chance node does not say whose it is."""
    return any(
        (node.side == "chance" and child.children and not child.side) or leaves_side_open(child)
        for child in node.children
    )
