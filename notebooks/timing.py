"""How long a lesson takes, from its source. These are estimates, not measurements.

A section runs from one heading to the next. It takes the time to read what a student sees, and the
`minutes=` of each of its cells, such as `# %% minutes=3`. Allow 8 s for a step watched, 20 s for
a prediction, 1.5 min for a choice, 3 min for a game or a few sentences, and 25 s for a node worked
by hand. An English heading tagged "optional" takes its section off the main path, and one tagged
"period" starts another period.
"""

import math
import re
from dataclasses import dataclass, field

from gametree.language import say

PERIOD = 40  # minutes, of 50; the rest go on starting up and handing in
WORDS_A_MINUTE = {"en": 120, "ko": 90}


@dataclass
class Section:
    period: int
    stage: int  # the number of its ## heading; 0 for the lesson's opening
    is_optional: bool
    cells: list = field(default_factory=list)

    @property
    def minutes(self):
        """For the slower of the two languages, to the half minute above."""
        seen = [cell for cell in self.cells if "teacher" not in tags(cell)]
        reading = max(
            sum(len(re.findall(r"\S*\w\S*", c.source)) for c in seen if language in tags(c)) / speed
            for language, speed in WORDS_A_MINUTE.items()
        )
        return math.ceil(2 * (reading + sum(c.metadata.get("minutes", 0) for c in seen))) / 2


def tags(cell):
    return set(cell.metadata.get("tags", ()))


def sections(cells):
    found, period, stage = [], 1, 0
    for cell in cells:
        if "en" in tags(cell) and "teacher" not in tags(cell) and cell.source.startswith("#"):
            period += "period" in tags(cell)
            stage += cell.source.startswith("## ")
            found.append(Section(period, stage, "optional" in tags(cell)))
        found[-1].cells.append(cell)
    return found


def main_path(cells):
    """The minutes of each stage in each period, without what is optional."""
    periods = {}
    for section in (each for each in sections(cells) if not each.is_optional):
        stages = periods.setdefault(section.period, {})
        stages[section.stage] = stages.get(section.stage, 0) + section.minutes
    return periods


def plan_text(cells, language):
    """Such as "Main path, 38 min: Start 1 · Open 7 · …", a paragraph for each period."""
    headings = (c.source for c in cells if language in tags(c) and c.source.startswith("## "))
    names = [say("lessons.opening"), *(re.split("[:\n]", text[3:])[0] for text in headings)]
    periods = main_path(cells)
    return "\n>\n> ".join(
        say(
            "lessons.plan_of_period" if len(periods) > 1 else "lessons.plan",
            period=period,
            minutes=sum(stages.values()),
            stages=" · ".join(f"{names[stage]} {minutes:g}" for stage, minutes in stages.items()),
        )
        for period, stages in periods.items()
    )


def timed_heading(text, section, edition):
    """A heading that says if its section is optional, and to a teacher how long it takes."""
    marks = [say("lessons.optional")] * section.is_optional
    marks += [say("lessons.minutes", minutes=section.minutes)] * (edition == "teacher")
    heading, *rest = text.split("\n", 1)
    return "\n".join([f"{heading} ({', '.join(marks)})" if marks else heading, *rest])
