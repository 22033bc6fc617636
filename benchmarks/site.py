"""What the static site costs in Chromium: a first visit's bytes, the wait for a verdict, and a check.

The browser's side is the CPU time of all its processes, which other work on the machine disturbs least.
"""

import json
import shutil
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from logic_aic import find
from logic_aic.web import tasks
from logic_aic.web.site import parts
from logic_aic.web.site.folder import write_site
from tests.puzzles import PUZZLES, stuck
from tests.web.browsing import CHROMIUM, PATIENCE, QUIET, VERDICTS, packed
from tests.web.running import POSTS, gzipped_size, hosting

# Pyodide as its makers publish it, started in a worker that does nothing else.
_BARE = {
    "index.html": """<script>new Worker("bare.js", {type: "module"}).onmessage = ({data}) =>
        document.body.innerHTML = `<p id="verdict" class="valid">${data}`</script><body>""",
    "bare.js": 'import {loadPyodide} from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"))',
}


def run(quick):
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as scratch, hosting(scratch) as host, sync_playwright() as playwright:
        root = Path(scratch)
        write_site(root / "site")
        shutil.copytree(parts.fetch_pyodide(print), root / "bare")
        for name, text in _BARE.items():
            (root / "bare" / name).write_text(text)
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        link = f"{host.url}site/#v=1&post={packed(POSTS['A chain'])}"
        yield _size(browser, host, link)
        yield from _start(browser, link, f"{host.url}bare/", 1 if quick else 5)
        yield from _check(browser, link, 1 if quick else 3)


def _opened(browser, url, **options):
    """A page in a new profile, at its first verdict."""
    page = browser.new_page(**options)
    page.goto(url)
    page.wait_for_selector("#verdict.valid", timeout=PATIENCE)
    return page


def _timed(browser, work):
    """The work's result, its CPU seconds in the browser, and its seconds by the clock."""
    session = browser.new_browser_cdp_session()

    def used():
        return {one["id"]: one["cpuTime"] for one in session.send("SystemInfo.getProcessInfo")["processInfo"]}

    before, start = used(), time.perf_counter()
    result = work()
    clock = time.perf_counter() - start
    return result, sum(seconds - before.get(process, 0) for process, seconds in used().items()), clock


def _size(browser, host, link):
    page = _opened(browser, link)
    page.wait_for_selector("#news:has-text('Works offline')", timeout=PATIENCE)
    page.close()
    return "a first visit, offline copy included, gzipped", f"{gzipped_size(host.sent) / 1e6:.1f} MB"


def _start(browser, link, bare, rounds):
    def once(url):
        page, *seconds = _timed(browser, lambda: _opened(browser, url))
        page.close()
        return seconds

    pairs = [(once(link), once(bare)) for _ in range(rounds)]
    for index, kind in enumerate(("CPU", "clock")):
        ours, own = (statistics.median(pair[side][index] for pair in pairs) for side in (0, 1))
        figure = f"{ours / own:.2f}x ({ours:.1f} s against {own:.1f} s)"
        yield f"time to a first verdict against Pyodide's own start, {kind}", figure


def _check(browser, link, rounds):
    """The page's request for a post, which is its check and a picture. The first round warms up."""
    grids = [stuck(puzzle) for puzzle in PUZZLES]
    texts = [f"{grid}\n\n{chain.text}" for grid in grids for chain in find(grid, best=2).chains]
    page = _opened(browser, link, service_workers="block")
    for step, drawn in ((2, "the grid after it"), (1, "the chain")):
        posts, pairs = [{"post": text, "step": step} for text in texts], []
        for _ in range(rounds + 1):
            verdicts, there, _ = _timed(browser, partial(page.evaluate, VERDICTS, posts))
            start = time.process_time()
            native = [tasks.reply("view", json.dumps(post)) for post in posts]
            pairs.append((there, time.process_time() - start))
            assert verdicts == [json.loads(view)["verdict"] for view in native]
        there, here = (statistics.median(side) / len(posts) * 1000 for side in zip(*pairs[1:], strict=True))
        figure = f"{there / here:.1f}x ({there:.0f} ms against {here:.0f} ms)"
        yield f"a check on the site against a native one, drawing {drawn}", figure
