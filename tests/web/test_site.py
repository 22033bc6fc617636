"""What only the static site has: its folder, its loading, its offline copy, and Python in the browser."""

import random
import shutil

import pytest

from logic_aic import check
from logic_aic.cli import main
from logic_aic.web.site import folder as site_folder
from logic_aic.web.site import parts
from tests.support import shared_lines
from tests.web.browsing import (
    PHONE,
    VERDICTS,
    choose,
    copied,
    downloaded,
    drop,
    expect,
    packed,
    press,
    settled,
)
from tests.web.running import CHAIN, GRID, POSTS, gzipped_size, hosting

SLOW = GRID + f"\n\nor\n{CHAIN}" * 4000
browser_test = pytest.mark.browser


def test_a_missing_tool_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["site", str(tmp_path / "site")]) == 2
    assert "needs node" in capsys.readouterr().err and not (tmp_path / "site").exists()


def test_a_part_that_cannot_be_fetched_is_named_and_not_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    with pytest.raises(ValueError, match="pip could not fetch lark"):
        parts.unpack_wheel("lark==0.0.0", tmp_path / "unpacked", print)
    assert not list((tmp_path / "logic-aic/site").iterdir())


def test_another_site_is_not_overwritten(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["site", str(tmp_path)]) == 2
    assert "another site's" in capsys.readouterr().err and (tmp_path / "index.html").read_text() == "mine"


@browser_test
def test_first_visit_then_offline(visit, site):
    with hosting(site.parents[1]) as host:
        page = visit(f"{host.url}a%20sub/folder/")
        expect(page, "#news").to_contain_text("Works offline")
        assert not [path for path in host.sent if "sympy" in path.name]
        assert gzipped_size(host.sent) < 10_000_000
        session = page.context.new_cdp_session(page)
        faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    page.context.set_offline(True)
    page = page.context.new_page()
    page.goto(f"{host.url}a%20sub/folder/")
    choose(page, "A chain with a typo")
    press(page, "Fix: r8c7 → r9c7")
    expect(page, "#verdict").to_have_text("valid")
    drop(page, "proof.json", downloaded(page, "Certificate"))
    expect(page, "#verified .badge").to_have_text("verified")
    press(page, "Hint for the next step")
    press(page, "Show the step")
    expect(page, "#draft-status .badge").to_have_text("valid")
    press(page, "Discard")
    page.select_option("#notation", "formula")
    press(page, "Copy")
    expect(page, "#taken").to_contain_text("not on this device")
    page.select_option("#notation", "eureka")
    assert "r9c7" in copied(page, "Copy")


@browser_test
def test_it_takes_text_while_it_loads_and_a_long_check_can_be_stopped(visit, site):
    with hosting(site) as host:
        host.open.clear()
        page = visit(host.url)
        expect(page, "#loading").to_contain_text(" MB")
        page.fill("#post", POSTS["A chain"])
        expect(page, "#verdict").to_be_hidden()
        host.open.set()
        expect(page, "#verdict").to_have_text("valid")
        expect(page, "#loading").to_be_hidden()
        page.select_option("#notation", "formula")
        assert "&" in copied(page, "Copy")  # by sympy, which is fetched now

        page.goto(f"{host.url}#v=1&post={packed(SLOW)}")
        with page.workers[-1].expect_event("close"):
            press(page, "Stop")
        choose(page, "A chain with a typo")
        expect(page, "#verdict").to_have_text("invalid")


@browser_test
def test_an_update_replaces_the_copy(visit, site, tmp_path):
    (old,) = site.glob("logic-aic-*")
    files = {**{path.name: path.read_bytes() for path in old.iterdir()}, **site_folder.page_files()}
    files["index.html"] = files["index.html"].replace(b"<h1>logic-aic", b"<h1>the new one")
    shutil.copytree(site, tmp_path, dirs_exist_ok=True)
    with hosting(tmp_path) as host:
        page = visit(host.url, **PHONE)
        choose(page, "A loop")
        expect(page, "#news").to_contain_text("Works offline")
        header = page.locator("header").bounding_box()["height"]
        site_folder.publish(tmp_path, files, [tmp_path / old.name])
        page.reload()
        expect(page, "#news").to_contain_text("new version")
        assert page.locator("header").bounding_box()["height"] == header
        page.locator("#certificate").scroll_into_view_if_needed()
        expect(page, "#news button").to_be_in_viewport()
        press(page, "Reload")
        expect(page, "h1").to_have_text("the new one")
        expect(page, "#verdict").to_have_text("valid")
        (new,) = tmp_path.glob("logic-aic-*")
        assert page.evaluate("caches.keys()") == [f"{host.url} {new.name}"]


@browser_test
def test_the_site_gives_the_native_verdict_on_200_corpus_posts(visit, site_url):
    cases, pick = [], random.Random(1).sample
    for name, count in (
        ("posted", 80),
        ("generated", 30),
        ("faults", 30),
        ("worded", 20),
        ("solver-steps", 40),
    ):
        cases += pick(shared_lines(f"corpus/{name}.jsonl"), count)
    posts = [
        {
            "post": case.get("post") or f"{case.get('grid') or ''}\n\n{case['chain']}",
            "variant": case.get("variant"),
            "step": 999,  # the last grid, which is the quickest to draw
        }
        for case in cases
    ]
    page = visit(site_url)
    settled(page)
    shown = [verdict or "unreadable" for verdict in page.evaluate(VERDICTS, posts)]  # a grid alone has none
    native = [check(post["post"], variant=post["variant"], fixes=False).verdict for post in posts]
    assert shown == native and {"valid", "invalid"} <= set(native)
