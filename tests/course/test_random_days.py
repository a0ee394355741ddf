"""Random days at one PC, against a simple model: no answer is lost, and none changes hands.

GAMETREE_DAYS=20 plays more of them, and longer ones; with `-m thorough`, those in Jupyter.
"""

import json
import os
from collections import defaultdict
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browsing import press, sign_in
from tests.course.shared_pc import ESSAYS, JupyterRoom, PageRoom

DAYS = int(os.environ.get("GAMETREE_DAYS", 0))
DEEDS = {"write": 10, "change": 5, "correct": 2, "tab": 3, "reload": 1, "restart": 1}


class Day:
    """A person is a number. Someone with no name is a new object each time."""

    def __init__(self, room, seed):
        self.room, self.rng = room, Random(seed)
        self.tabs = [room.tab(), room.tab()]
        self.tab = self.tabs[0]
        self.at = {tab: object() for tab in self.tabs}
        self.names = {1: "Ann", 2: "Ben", 3: "학생"}
        self.work = defaultdict(dict)  # each person's latest (time, text), by question
        self.clock, self.gone = 0, []  # unnamed work that nobody claimed

    def settle(self):
        """Let both tabs' saving end, and tell the other tab that its student is still there."""
        for tab in self.tabs:
            expect(tab.page.locator(".gt-saved", has_text="Saving")).to_have_count(0)
        for tab in self.tabs:
            tab.page.evaluate("dispatchEvent(new Event('focus'))")
        other = next(tab for tab in self.tabs if tab is not self.tab)
        if self.at[other] in self.names and self.at[other] != self.at[self.tab]:
            press(other.page.get_by_role("dialog"), f"I am {self.label(self.at[other])}")

    def label(self, person):
        return f"{person} {self.names[person]}"

    def write(self):
        self.clock += 1
        number, text = self.rng.randrange(len(ESSAYS)), f"text {self.clock}."
        self.tab.write(text, number, wait=False)
        self.work[self.at[self.tab]][number] = (self.clock, text)

    def change(self):
        before, tab = self.at[self.tab], self.tab
        if before in self.names:
            tab.sign_out()
            self.at[tab] = object()
            return
        person = self.at[tab] = self.rng.choice([*self.names])
        sign_in(tab.sheet, str(person), self.names[person])
        if unnamed := self.work.pop(before, None):
            if self.rng.random() < 0.6:
                press(tab.sheet, "Yes, it is mine")
                for number, piece in unnamed.items():
                    self.work[person][number] = max(piece, self.work[person].get(number, piece))
            else:
                press(tab.sheet, "No, it is not mine")
                self.gone += [text for _, text in unnamed.values()]
        self.settle()

    def correct(self):
        person = self.at[self.tab]
        if person in self.names and [*self.at.values()].count(person) == 1:
            self.names[person] += "e"
            press(self.tab.sheet, "Correct my name")
            sign_in(self.tab.sheet, str(person), self.names[person])
            self.settle()

    def play(self, deed):
        if deed == "tab":
            self.tab = next(tab for tab in self.tabs if tab is not self.tab)
            self.tab.page.bring_to_front()
        elif deed == "reload":
            self.tab.reload()
        elif deed == "restart":
            self.room.restart(self.tab)
        else:
            getattr(self, deed)()
        for number in range(len(ESSAYS)):
            _, text = self.work[self.at[self.tab]].get(number, (0, ""))
            expect(self.tab.boxes.nth(number)).to_have_value(text)

    def check_what_is_stored(self):
        for tab in self.tabs:
            expect(tab.page.locator(".gt-saved", has_text="Saving")).to_have_count(0)
        self.tab.page.wait_for_function("!Object.keys(localStorage).join().includes('unsaved')")
        found = defaultdict(set)
        for file in map(json.loads, self.room.stored(self.tab).values()):
            found[file["student"]["id"]] |= {each["answer"]["text"] for each in file["answers"]}
        for person, pieces in self.work.items():
            texts = {text for _, text in pieces.values()}
            assert found[str(person)] == texts if person in self.names else texts <= found[""]
        assert set(self.gone) <= found[""]


def live(room, seed, length):
    day = Day(room, seed)
    deeds = [*DEEDS, *day.rng.choices([*DEEDS], [*DEEDS.values()], k=length)]
    day.rng.shuffle(deeds)
    for deed in deeds:
        print(deed)
        day.play(deed)
    day.check_what_is_stored()


@pytest.mark.parametrize("seed", range(DAYS or 1))
def test_on_a_page(page, tmp_path, seed):
    live(PageRoom(page.context, tmp_path), seed, 60 if DAYS else 40)


@pytest.mark.parametrize("seed", range(DAYS or 1))
@pytest.mark.thorough
def test_in_jupyter(page, jupyter, seed):
    live(JupyterRoom(page.context, jupyter, f"day{seed}"), seed, 40 if DAYS else 15)
