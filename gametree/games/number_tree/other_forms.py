"""Text that has brackets and numbers like ours, but may mean another tree."""

import re

from gametree.language import InputError, say

_NUMBER = r"[+-]?\d+\.?\d*"
_TUPLE = rf"\(\s*{_NUMBER}(?:\s*,\s*{_NUMBER})+\s*,?\s*\)"


def refuse_labels_inside(text: str) -> None:
    """LaTeX's forest and qtree write a node's label inside its own bracket, with no commas."""
    if "," in text or text.count("[") < 2:
        return
    words = re.findall(r"(\[?)\s*([^\s\[\]]+)", text)
    labels = [word for bracket, word in words if bracket]
    all_labelled = len(labels) == text.count("[")
    is_qtree = all_labelled and all(label[0] == "." for label in labels)
    is_forest = all_labelled and len(labels) == len(words) and re.search(r"\]\s*\[", text)
    names_the_root = re.match(r"\s*\[\s*[^\W\d]\w*\s+\[", text) and re.search(r"\]\s*\[", text)
    if is_qtree or is_forest or names_the_root:
        raise InputError(say("trees.labels_inside"))


def has_tuple_leaves(text: str) -> bool:
    """Lists that end in tuples, as books write the scores of a game with three players."""
    rest, count = re.subn(rf"(?<!\w){_TUPLE}", "", text)
    return count > 0 and "[" in rest and not re.search(r"[\d(]", rest)
