import pytest

from gametree.language import using_language
from tests import browsing, hosts

HOSTS = ["in_a_page", "in_jupyter"]


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Tests read English, whatever the machine speaks."""
    monkeypatch.setenv("GAMETREE_LANG", "en")
    with using_language("en"):
        yield


@pytest.fixture
def no_line(monkeypatch):
    """For tests of the rest of a verdict: looking for its line is most of a check's time."""
    monkeypatch.setattr("gametree.course.checking.judging.find_mend", lambda *_: None)


@pytest.fixture(scope="session")
def browser():
    if browsing.find_browser() is None:
        browsing.lacking("no Chromium or Chrome on PATH; install one, or set GAMETREE_BROWSER")
    with browsing.launch_browser(browsing.QUICK) as launched:
        yield launched


@pytest.fixture
def page(browser):
    with browsing.offline_page(browser) as opened:
        yield opened


@pytest.fixture(scope="session")
def jupyter(tmp_path_factory):
    with browsing.run_gametree(tmp_path_factory.mktemp("jupyter")) as server:
        yield server


@pytest.fixture(scope="session")
def in_a_page(browser, tmp_path_factory):
    with browsing.offline_page(browser) as opened:
        with using_language("en"):
            made = hosts.PageHost(opened, tmp_path_factory.mktemp("host"))
        yield made


@pytest.fixture(scope="session")
def in_jupyter(browser, jupyter):
    with browsing.offline_page(browser) as opened:
        yield hosts.JupyterHost(opened, jupyter)


@pytest.fixture(params=HOSTS)
def host(request, browser):
    return request.getfixturevalue(request.param)


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups
def pytest_collection_modifyitems(items):
    for item in items:
        used = [item.callspec.params["host"]] if "host" in item.fixturenames else item.fixturenames
        for name in HOSTS:
            if name in used:  # so that only one worker starts each
                item.add_marker(pytest.mark.xdist_group(name))
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
