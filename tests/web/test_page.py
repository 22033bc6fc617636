"""The page in Chromium. A test that takes `page` or `url` runs on the served page and on the built site."""

import base64
import json
import re
import zlib
from pathlib import Path
from urllib.parse import parse_qs, urlsplit
from xml.etree.ElementTree import fromstring

import pytest

from logic_aic import check, verify
from logic_aic.api.convert import TARGETS
from tests.puzzles import PUZZLES
from tests.web.browsing import (
    PHONE,
    choose,
    click_candidate,
    copied,
    downloaded,
    drop,
    expect,
    packed,
    paste,
    press,
    settled,
)
from tests.web.running import CHAIN, GRID, POSTS

pytestmark = pytest.mark.browser

TYPO = POSTS["A chain with a typo"]
RELEASED_LINKS = json.loads((Path(__file__).parent / "frozen/links-401b77a.json").read_text("utf-8"))


def lit(page):
    """The link that is lit in the picture, and the text that is lit in the box."""
    links = [link.get_attribute("data-link") for link in page.locator("#picture .link.lit").all()]
    return links, "".join(page.locator("#mirror .lit").all_text_contents())


def fields_of(link):
    return {name: values[0] for name, values in parse_qs(urlsplit(link).fragment).items()}


def test_paste_fix_type_and_undo(page):
    wrong = "😀 my try:\n" + TYPO
    paste(page, wrong.replace("\n", "\r\n"))
    expect(page, "#verdict").to_have_text("invalid")
    expect(page, "#mirror .error").to_have_text("r8c7")
    expect(page, "#picture .link.fails").to_have_count(2)
    press(page, "Fix: r8c7 → r9c7")
    expect(page, "#verdict").to_have_text("valid")
    expect(page, "#post").to_have_value(wrong.replace("r8c7", "r9c7"))
    choose(page, "A Windoku")
    page.focus("#post")
    for whole in (wrong.replace("r8c7", "r9c7"), wrong):
        page.keyboard.press("ControlOrMeta+z")
        expect(page, "#post").to_have_value(whole)
        expect(page, "#variant").to_have_value("")
    paste(page, f"{GRID}\n\n{CHAIN}")
    expect(page, "#verdict").to_have_text("valid")
    page.keyboard.type(", r1c1<>2")
    expect(page, "#verdict").to_have_text("invalid")

    markup = '<img src=x onerror="alert(1)"></text></svg><script>alert(2)</script>'
    paste(page, f"{markup}\n{GRID}\n\n(7)r4c4 = r2c4 - {markup} = (2)r7c8 => r1c1<>2")
    expect(page, "#mirror").to_contain_text(markup)
    expect(page, "#problems code >> nth=0").to_be_visible()
    expect(page, "#problems").not_to_contain_text("`")
    assert not [
        one for one in fromstring(downloaded(page, "Picture")).iter() if re.search("script|img", one.tag)
    ]
    page.set_input_files("#certificate", {"name": "<img src=x>", "mimeType": "text/plain", "buffer": b"{}"})
    expect(page, "#verified").to_contain_text("<img src=x>")
    expect(page, "body :is(img, script, [onerror])").to_have_count(0)


def test_pointing_and_arrow_keys(page):
    paste(page, POSTS["A chain"])
    sign = page.locator("#mirror span", has_text=re.compile("^-$")).first.bounding_box()
    page.mouse.move(sign["x"] + sign["width"] / 2, sign["y"] + sign["height"] / 2)
    assert lit(page) == (["1"], "r2c4-(7=2)r2c8")
    expect(page, "#reason").to_contain_text("because row 2")
    page.mouse.move(1, 1)
    assert lit(page) == ([], "")
    choose(page, "A whole solution")
    for place, key, index in (
        ("#examples", "ArrowRight", "0"),
        ("#mode-find", "ArrowRight", "1"),
        ("#steps", "ArrowLeft", "0"),
        ("#picture", "ArrowDown", "1"),
        ("#copy", "ArrowRight", "2"),
    ):
        page.press(place, key)
        assert lit(page)[0] == [index]
    page.keyboard.press("ArrowRight")
    expect(page, "#chain").to_contain_text("(3)r4c1 = r3c1")

    paste(page, POSTS["A whole solution"].replace("r3c1", "r3c4") + "\nor\nSingles: r1c1=1")
    expect(page, "#steps").to_have_value("2")


def test_convert_certify_verify_and_dropped_files(page):
    post = POSTS["A chain"]
    paste(page, post)
    offered = page.locator("#notation option").evaluate_all("options => options.map(one => one.value)")
    assert sorted(offered) == sorted(["forum", *TARGETS])
    assert check(copied(page, "Copy")).verdict == "valid"
    page.select_option("#notation", "sudokuwiki")
    assert copied(page, "Copy").startswith("-7[D4]+7[B4]")
    expect(page, "#pad").to_have_attribute("href", re.compile("^https://sudokupad.app/"))

    picture, lean, certificate = (downloaded(page, name) for name in ("Picture", "Lean proof", "Certificate"))
    assert (
        picture == check(post)._repr_svg_() and "theorem" in lean and "r4c4<>8" in verify(certificate).proves
    )
    for name, text in (("chain.svg", picture), ("proof.lean", lean), ("shopping.txt", "eggs and milk")):
        drop(page, name, text)
        expect(page, "#verified").to_contain_text(f"not opened {name}")
        expect(page, "#post").to_have_value(post)
    forged = certificate.replace("r4c4<>8", "r4c4<>7").encode("utf-16")
    page.set_input_files("#certificate", {"name": "b.json", "mimeType": "application/json", "buffer": forged})
    expect(page, "#verified .badge").to_have_text("not verified")
    expect(page, "#verified").not_to_contain_text("JSON")
    drop(page, "proof.json", certificate)
    expect(page, "#verified .badge").to_have_text("verified")
    page.press("#post", "x")
    expect(page, "#verified").to_be_empty()
    drop(page, "post.txt", TYPO)
    expect(page, "#post").to_have_value(TYPO)
    press(page, "Certificate")
    expect(page, "#taken").to_contain_text("Only a valid chain gets a certificate")


def test_variants_links_reload_and_back(page, url):
    post = POSTS["A Windoku"]
    paste(page, post)
    press(page, "Check as Windoku")
    expect(page, "#verdict").to_have_text("valid")
    assert check(copied(page, "Copy")).verdict == "valid"  # so the forum text names its variant
    link = copied(page, "Copy the link")
    fields = fields_of(link)
    assert zlib.decompress(base64.urlsafe_b64decode(fields.pop("post") + "==")).decode() == post
    assert fields == {"v": "1", "variant": "windoku", "step": "1"}
    page.wait_for_url(link)

    choose(page, "A jigsaw")
    expect(page, "#verdict").to_have_text("valid")
    page.wait_for_url(lambda address: "jigsaw" in address)
    page.get_by_label("Diagonals").check()
    page.wait_for_url(lambda address: fields_of(address)["variant"].startswith("x,jigsaw:"))
    page.go_back()
    expect(page, "#post").to_have_value(post)
    expect(page, "#variant").to_have_value("windoku")

    for old in RELEASED_LINKS:
        page.goto(f"{url}#{urlsplit(old['link']).fragment}")
        expect(page, "#post").to_have_value(old["post"])
        settled(page)
        expect(page, "#verdict").to_have_text(old["verdict"])
        if "find" in old["link"]:
            expect(page, '[data-candidate="8r4c4"] .removed').to_have_count(1)
        else:
            expect(page, "#chain").to_have_text(old["chain"])
    paste(page, RELEASED_LINKS[1]["link"], becomes=post)
    for fragment, message in (
        (f"v=2&post={packed(post)}", "newer logic-aic"),
        (f"v=1&post={packed(post)[:-9]}", "damaged or cut short"),
        (f"v=1&post={packed(' ' * 2_000_000)}", "limit of 1 MB"),
    ):
        page.goto(f"{url}#{fragment}")
        expect(page, "#summary").to_contain_text(message)
        expect(page, "#verdict").to_be_hidden()

    page.press("#post", "ControlOrMeta+End")
    page.keyboard.type("héllo")
    page.reload()
    expect(page, "#post").to_have_value(post + "héllo")


def test_a_save_in_hand_does_not_undo_a_link(visit, server):
    page = visit(server.url)
    settled(page)
    # The link is followed just as the old post has been packed, and before "hashchange" can come.
    follow = """fragment => {
        const real = window.btoa;
        window.btoa = (text) => ((window.btoa = real), (location.hash = fragment), real(text));
    }"""
    page.evaluate(follow, f"v=1&post={packed(TYPO)}")
    page.fill("#post", "the old post")
    expect(page, "#post").to_have_value(TYPO, timeout=30_000)


def test_hint_step_add_back_and_solve(page):
    paste(page, PUZZLES[0])
    press(page, "Hint for the next step")
    expect(page, "#note").to_contain_text("Single")
    expect(page, "#picture .target").to_have_count(0)
    press(page, "Show the step")
    expect(page, "#draft-status .badge").to_have_text("valid")
    expect(page, "#picture .placed >> nth=0").to_be_visible()
    before = page.locator("[data-candidate]").count()
    page.evaluate("""() => {
        document.getElementById("advance").click();
        document.getElementById("spoil").dispatchEvent(new Event("change"));  // a refresh must not cancel it
    }""")
    expect(page, "#steps").to_have_value("2")
    expect(page, "#verdict").to_have_text("valid")
    assert page.locator("[data-candidate]").count() < before
    press(page, "Back")
    expect(page, "#post").to_have_value(PUZZLES[0])
    press(page, "Forward")
    press(page, "Hint for the next step")
    press(page, "All singles")
    expect(page, "#summary").to_have_text("2 steps: 2 valid")
    expect(page, "#picture .solution").to_have_count(0)
    page.check("#spoil")
    expect(page, "#picture .solution >> nth=0").to_be_attached()
    press(page, "Solve it")
    expect(page, "#search").to_contain_text("Added")
    settled(page)
    expect(page, "#verdict").to_have_text("valid")
    expect(page, "#steps").to_have_value("3")

    paste(page, GRID)
    expect(page, "#spoil").not_to_be_checked()
    page.evaluate("() => ['fewest', 'cancel'].forEach(id => document.getElementById(id).click())")
    expect(page, "#search").to_have_text("Cancelled.")
    press(page, "Solve in fewest steps")
    expect(page, "#verdict").to_have_text("valid")
    expect(page, "#search").to_contain_text("step")


def test_find_and_build(page):
    paste(page, GRID)
    click_candidate(page, "7r4c4")
    expect(page, "#note").to_contain_text("No chain removes (7)r4c4")
    click_candidate(page, "8r4c4")
    found = page.text_content("#chain")
    page.click("#picture .candidate:has(.disc):not(:has(.target)) .spot >> nth=0")
    settled(page)
    expect(page, "#chain").to_have_text(found)
    press(page, "Add to the post")
    expect(page, "#verdict").to_have_text("valid")
    expect(page, '[data-candidate="8r4c4"]').to_have_count(0)

    paste(page, POSTS["Groups"].split("\n\n")[0])
    page.check("#mode-build")
    for name in ("8r1c5", "8r1c3", "8r3c2", "8r3c8", "8r2c8", "8r2c8", "8r4c8"):
        click_candidate(page, name)
    page.select_option("#cells", label="r4c5")
    page.get_by_role("button", name="8 in r4c5").press("Enter")
    expect(page, "#draft-status").to_contain_text("1 of 5 links fails")
    click_candidate(page, "8r4c6", modifiers=["Shift"])
    chain = "(8)r1c5 = r1c3 - r3c2 = r3c8 - r4c8 = (8)r4c56 => r56c5<>8"
    expect(page, "#chain").to_have_text(chain)
    page.check("#mode-find")
    expect(page, "#reading").to_be_hidden()
    press(page, "Back")
    expect(page, "#chain").to_have_text(chain)


@pytest.mark.parametrize("options", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}])
def test_axe_finds_nothing_and_nothing_overflows(visit, url, axe, options):
    page = visit(url, **options)
    page.evaluate(axe)

    def faults():
        settled(page)
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
        found = page.evaluate("axe.run()")["violations"]
        return [(fault["id"], node["html"][:120]) for fault in found for node in fault["nodes"]]

    assert not faults()
    choose(page, "A chain with a typo")
    press(page, "Next link")
    copied(page, "Copy")
    page.select_option("#variant", "other")
    page.set_input_files("#certificate", {"name": "a.json", "mimeType": "text/plain", "buffer": b"{}"})
    expect(page, "#verified .badge").to_be_visible()
    assert not faults()
    choose(page, "A long chain")
    if "has_touch" in options:  # a finger picks the cell first
        page.tap('[data-candidate="9r6c2"] .spot')
        page.get_by_role("button", name="9 in r6c2").tap()
    else:
        click_candidate(page, "9r6c2")
    expect(page, "#chain-heading").to_have_text("The chain found")
    page.check("#spoil")
    page.check("#zoom")
    assert not faults()


def test_a_late_answer_a_slow_check_and_a_lost_server(visit, server):
    page, held = visit(server.url), []
    paste(page, POSTS["A chain"])
    page.route("**/page/view", lambda route: held.append(route))
    page.fill("#post", TYPO)
    expect(page, "#stop").to_be_visible()
    expect(page, "#verdict").to_be_hidden()
    with page.expect_event("requestfailed"):
        press(page, "Stop")
    expect(page, "#summary").to_contain_text("Stopped")
    page.route("**/page/view", lambda route: route.abort())
    press(page, "Try again")
    expect(page, "#summary").to_contain_text("The server does not answer")
    page.unroute_all(behavior="ignoreErrors")
    press(page, "Try again")
    expect(page, "#verdict").to_have_text("invalid")

    # From here no request can be called off, and an answer "invalid" is held back until it is released.
    page.evaluate("""() => {
        const real = window.fetch;
        window.fetch = async (route, options) => {
            const result = await (await real(route, {...options, signal: null})).json();
            if (result.verdict === "invalid") await new Promise(go => {
                window.release = go;
                document.body.dataset.held = "yes";
            });
            return {json: async () => result};
        };
    }""")
    page.fill("#post", TYPO + "\n")
    expect(page, "body").to_have_attribute("data-held", "yes")
    page.fill("#post", POSTS["A chain"])
    expect(page, "#verdict").to_have_text("valid")
    page.evaluate("() => { release(); return new Promise(done => setTimeout(done)); }")
    assert page.text_content("#verdict") == "valid"
