"""A web page whose widgets keep a student's answers in the browser."""

from pathlib import Path

from gametree.course.work.answers_file import FORMAT, NOBODY, SUFFIX, Student
from gametree.language import say, words
from gametree.widgets.hosts.page import Page

HELPER = Path(__file__).with_name("page_answers.js")


class AnswersPage(Page):
    def keeping_answers(
        self, title: str, body: str, worksheet: str = "", owner: Student = NOBODY
    ) -> str:
        """The page's HTML. A worksheet's answers are kept under its id, and for its owner."""
        settings = {"format": FORMAT, "suffix": SUFFIX, "words": words("pages")}
        whose = {"worksheet": worksheet, "owner": owner._asdict()}
        return self.html(title, body, HELPER, settings | whose)


def answers_place(sheet_html: str) -> str:
    return f'<div id="answers"></div>{sheet_html}'


def link_to_answers() -> str:
    return f'<div class="gt-prose"><p><a href="#answers">↑ {say("pages.to_answers")}</a></p></div>'
