import os

import pytest

from gametree.language import using_language
from tests import browsing


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Tests read English, whatever the machine speaks."""
    monkeypatch.setenv("GAMETREE_LANG", "en")
    with using_language("en"):
        yield


@pytest.fixture(scope="module")
def browser():
    # Not for the whole session: Playwright's event loop would get in the way of nbclient's.
    if browsing.find_browser() is None:
        reason = "no Chromium or Chrome on PATH; install one, or set GAMETREE_BROWSER to its path"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    with browsing.launch_browser() as launched:
        yield launched


@pytest.fixture
def page(browser):
    with browsing.offline_page(browser) as opened:
        yield opened


@pytest.fixture(scope="session")
def jupyter(tmp_path_factory):
    with browsing.run_gametree(tmp_path_factory.mktemp("jupyter")) as server:
        yield server


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
