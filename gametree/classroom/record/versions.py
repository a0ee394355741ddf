"""The versions of an answer or a design, and the one rule for which of them stand.

A version that was made from another replaces it. Of two that were made apart, both stand. A
version's `time` only counts up along the changes that led to it, so no clock decides anything.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gametree.course.questions.answer import clean_text
from gametree.course.work.answers_file import StoredAnswer

LATEST_TIME = 2**53  # the largest whole number in a browser


def digest_of(content: str | bytes) -> str:
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()[:20]


@dataclass
class Version:
    arrival: str  # the file or the sitting in which it came
    item: str  # a question's id, or a design's name
    slot: str  # what it is a version of: one tree of that question, or that design
    began: int  # tells one run of changes from another
    time: int
    is_settled: bool  # its student has chosen another in its place
    digest: str
    text: str

    @classmethod
    def of(cls, piece: dict[str, Any], arrival: str) -> "Version":
        """From one of an answers file's answers, designs or earlier versions."""
        kept = {key: value for key, value in piece.items() if key != "aside"}
        times = [kept.get("began"), kept.get("time")]
        if not all(type(time) is int and 0 <= time < LATEST_TIME for time in times):
            # Format 1 has none. Such a version was made apart from all but its own copies.
            kept["began"] = kept["time"] = int(digest_of(json.dumps(kept))[:7], 16)
        text = json.dumps(kept, separators=(",", ":"))
        asked = {key: value for key, value in kept.get("question", {}).items() if key != "points"}
        item = clean_text(kept.get("design") or asked["id"])
        slot = digest_of(json.dumps(asked, sort_keys=True)) if asked else item
        is_settled = piece.get("aside") == "settled"
        digest = digest_of(f"{is_settled} {text}")
        return cls(
            arrival,
            item,
            slot,
            began=kept["began"],
            time=kept["time"],
            is_settled=is_settled,
            digest=digest,
            text=text,
        )

    @cached_property
    def piece(self) -> dict[str, Any]:
        return dict(json.loads(self.text))

    @cached_property
    def entry(self) -> StoredAnswer:
        return StoredAnswer.from_json(self.piece)

    @property
    def is_design(self) -> bool:
        return self.slot == self.item

    def replaces(self, other: "Version") -> bool:
        if self.began == other.began:
            return self.time > other.time or (self.is_settled and self.time == other.time)
        past = self.piece.get("past")
        reached = past.get(str(other.began)) if isinstance(past, dict) else None
        grew_from_it = type(reached) is int and reached >= other.time
        return self.time > other.time and (grew_from_it or self.piece.get("origin") == other.time)


def standing(versions: Iterable[Version]) -> list[Version]:
    """Those that nothing has replaced, in an order that does not depend on how they came."""
    slots: dict[str, dict[str, Version]] = defaultdict(dict)
    for version in versions:
        slots[version.slot].setdefault(version.digest, version)
    kept = [
        version
        for rivals in slots.values()
        for version in rivals.values()
        if not any(other.replaces(version) for other in rivals.values())
    ]
    return sorted(kept, key=lambda version: (version.time, version.digest))
