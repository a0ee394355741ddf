"""A web page whose widgets keep a student's answers in the browser."""

from pathlib import Path

from gametree.language import say
from gametree.widgets.hosts.page import Page

STORE = Path(__file__).with_name("page_store.js")


def keeping_answers(page: Page, title: str, body: str) -> str:
    """The HTML of a page that has no Python."""
    return page.html(title, body, STORE, say("pages.no_storage"))


def answers_place(sheet_html: str) -> str:
    return f'<div id="answers"></div>{sheet_html}'


def link_to_answers() -> str:
    link = f'<a href="#answers">↑ {say("pages.to_answers")}</a>'
    return f'<div class="gt-prose gt-by-hand"><p>{link}</p></div>'
