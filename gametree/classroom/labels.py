"""How a list, a file or a workbook names a student: by number, name and class."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from gametree.course.work.answers_file import Student


@dataclass(frozen=True)
class Label:
    """In a list with no numbers, `student.id` is made from the name: "Kim", then "Kim (2)"."""

    student: Student
    group: str = ""  # their class
    columns: Mapping[str, str] = field(default_factory=dict)  # the list's own, for a gradebook
    other_numbers: Sequence[str] = ()  # that they may sign with

    def to_json(self) -> dict[str, Any]:
        more = {"class": self.group, "columns": self.columns, "numbers": list(self.other_numbers)}
        return self.student._asdict() | {key: part for key, part in more.items() if part}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Label":
        columns = {str(head): str(cell) for head, cell in stored.get("columns", {}).items()}
        numbers = tuple(map(str, stored.get("numbers", ())))
        return cls(Student.from_json(dict(stored)), str(stored.get("class", "")), columns, numbers)

    @classmethod
    def typed(cls, number: str, name: str) -> "Label":
        return cls.from_json({"id": number.strip() or name, "name": name})

    @property
    def name(self) -> str:
        return self.student.name

    @cached_property
    def number(self) -> str:
        """Empty where the id was made from the name."""
        plain_id = re.sub(r" \(\d+\)$", "", self.student.id)
        is_name = unicodedata.normalize("NFKC", self.name) in (self.student.id, plain_id)
        return "" if is_name else self.student.id

    @property
    def text(self) -> str:
        """Such as "07 Kim", or "Kim (2)"."""
        if self.number:
            return f"{self.number} {self.name}".strip()
        return self.student.id or self.name

    @property
    def text_with_class(self) -> str:
        return f"[{self.group}] {self.text}" if self.group else self.text

    @cached_property
    def plain_number(self) -> str:
        return _plain_number(self.number)

    @cached_property
    def plain_name(self) -> str:
        return "".join(self.name.casefold().split())

    @property
    def signature(self) -> tuple[str, str]:
        """The same for 7 and 07, and for a name in any case and spacing."""
        return self.plain_number, self.plain_name

    @cached_property
    def numbers(self) -> set[str]:
        return {self.plain_number, *map(_plain_number, self.other_numbers)} - {""}

    @cached_property
    def spellings(self) -> set[str]:
        """Of the name: in any case and spacing, and with the surname first or last."""
        parts = self.name.casefold().replace(",", " ").split()
        return {"".join(parts), " ".join(sorted(parts))}

    @cached_property
    def order(self) -> list[str]:
        """For sorting by class, number and name, with 9 before 10."""
        texts = (self.group, self.number, self.name, self.student.id)
        return [re.sub(r"\d+", lambda digits: digits[0].zfill(20), text) for text in texts]


def _plain_number(number: str) -> str:
    """7 for 07, and 2-1-3 for "2학년 1반 03번"."""
    if re.fullmatch(r"(\d+\s*(학년|반|번|[-/. ])\s*)+\d*", number):
        return "-".join(str(int(part)) for part in re.findall(r"\d+", number))
    return number.casefold().lstrip("0") or number[:1]


def former_labels(stored: Mapping[str, Any]) -> list[Label]:
    """The names that a key or a workbook from before the class record had corrected."""
    return [Label.from_json({**stored, "name": name}) for name in stored.get("former", ())]
