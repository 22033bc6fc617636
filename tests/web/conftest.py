import shutil
from pathlib import Path

import pytest

from tests.support import missing
from tests.web.running import serving

AXE = Path.home() / ".cache/logic-aic/node_modules/axe-core/axe.min.js"
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    """For one module only: Playwright keeps an event loop running, which other tests cannot have."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        missing("Chromium")
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        missing('Playwright (the extra "browser")')
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def visit(browser, server):
    """Opens the page in a new profile. Any script error, breach of the policy or outside request fails."""
    contexts, faults = [], []

    def opened(url=server.url, **options):
        contexts.append(browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: server.url[:-1] in request.url or faults.append(request.url))
        page.goto(url)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(visit):
    return visit()


@pytest.fixture(scope="session")
def axe():
    if not AXE.is_file():
        missing("axe-core (see docs/page.md)")
    return AXE.read_text(encoding="utf-8")
