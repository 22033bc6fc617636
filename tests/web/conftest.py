import shutil
from pathlib import Path

import pytest

from logic_aic.cli import main
from tests.support import missing
from tests.web.browsing import CHROMIUM, PATIENCE, QUIET, settled
from tests.web.running import hosting, serving

AXE = Path.home() / ".cache/logic-aic/node_modules/axe-core/axe.min.js"


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder that `aic site` has written."""
    if shutil.which("npm") is None:
        missing("npm")
    folder = tmp_path_factory.mktemp("host") / "a sub" / "folder"
    assert main(["site", str(folder)]) == 0
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    with hosting(site.parents[1]) as host:
        yield f"{host.url}a%20sub/folder/"


@pytest.fixture(params=["served", "site"])
def url(request):
    """The page, both ways."""
    is_served = request.param == "served"
    return request.getfixturevalue("server").url if is_served else request.getfixturevalue("site_url")


@pytest.fixture(scope="module")
def browser():
    """For one module only: Playwright keeps an event loop running, which other tests cannot have."""
    if CHROMIUM is None:
        missing("Chromium")
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        missing('Playwright (the extra "browser")')
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens a page in a new profile. A script error, a breach of the policy, or a request for anything
    outside the page's folder fails the test."""
    contexts, faults = [], []

    def opened(url, **options):
        context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        homes = (url.partition("#")[0], "blob:")
        context.on("request", lambda request: request.url.startswith(homes) or faults.append(request.url))
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.goto(url)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(visit, url):
    page = visit(url)
    settled(page)
    return page


@pytest.fixture(scope="session")
def axe():
    if not AXE.is_file():
        missing("axe-core (see docs/page.md)")
    return AXE.read_text(encoding="utf-8")
