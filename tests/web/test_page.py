import base64
import re
import time
import zlib
from urllib.parse import parse_qs, urlsplit
from xml.etree.ElementTree import fromstring

import pytest

from logic_aic import check
from logic_aic.api.convert import TARGETS
from logic_aic.api.verify import verify
from tests.web.running import CHAIN, GRID, POSTS

pytestmark = pytest.mark.browser

TYPO = POSTS["A chain with a typo"]
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def expect(page, selector):
    from playwright import sync_api

    return sync_api.expect(page.locator(selector))


def settled(page):
    expect(page, "#looking").to_have_attribute("aria-busy", "false")


def paste(page, text):
    settled(page)
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.focus("#post")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+v")
    expect(page, "#post").to_have_value(text.replace("\r\n", "\n"))
    settled(page)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def copied(page, button):
    press(page, button)
    expect(page, "#taken").to_have_text("Copied.")
    return page.evaluate("navigator.clipboard.readText()")


def downloaded(page, button):
    with page.expect_download() as waiting:
        press(page, button)
    return waiting.value.path().read_text(encoding="utf-8")


def click_candidate(page, name, **how):
    page.click(f'[data-candidate="{name}"] .spot', **how)
    settled(page)


def lit(page):
    """The link that is lit in the picture, and the text that is lit in the box."""
    links = [link.get_attribute("data-link") for link in page.locator("#picture .link.lit").all()]
    return links, "".join(page.locator("#mirror .lit").all_text_contents())


def packed(post):
    return base64.urlsafe_b64encode(zlib.compress(post.encode())).decode().rstrip("=")


def test_paste_failure_fix_and_undo(page):
    paste(page, "😀 my try:\r\n" + TYPO.replace("\n", "\r\n"))
    expect(page, "#verdict").to_have_text("invalid")
    expect(page, "#mirror .error").to_have_text("r8c7")
    expect(page, "#picture .link.fails").to_have_count(2)
    press(page, "Fix: r8c7 → r9c7")
    expect(page, "#verdict").to_have_text("valid")
    expect(page, "#post").to_have_value("😀 my try:\n" + TYPO.replace("r8c7", "r9c7"))
    expect(page, "#picture .link.fails").to_have_count(0)
    page.keyboard.press("ControlOrMeta+z")
    expect(page, "#verdict").to_have_text("invalid")


def test_the_verdict_follows_typing(page):
    paste(page, f"{GRID}\n\n{CHAIN}")
    expect(page, "#verdict").to_have_text("valid")
    page.keyboard.type(", r1c1<>2")
    expect(page, "#verdict").to_have_text("invalid")


def test_text_and_picture_are_tied(page):
    paste(page, POSTS["A chain"])
    sign = page.locator("#mirror span", has_text=re.compile("^-$")).first.bounding_box()
    page.mouse.move(sign["x"] + sign["width"] / 2, sign["y"] + sign["height"] / 2)
    assert lit(page) == (["1"], "r2c4-(7=2)r2c8")
    expect(page, "#reason").to_contain_text("row 2 has room for only one 7")
    halfway = """path => {
        const {x, y} = path.getPointAtLength(path.getTotalLength() / 2).matrixTransform(path.getScreenCTM());
        return [x, y];
    }"""
    page.mouse.move(*page.locator('[data-link="0"] .line').evaluate(halfway))
    assert lit(page) == (["0"], "(7)r4c4=r2c4")
    page.mouse.move(1, 1)
    assert lit(page) == ([], "")


def test_arrow_keys_step_through_links_and_buttons_through_steps(page):
    page.select_option("#examples", label="A whole solution")
    expect(page, "#summary").to_have_text("2 steps: 2 valid")
    page.focus("#picture")
    for key, index in (("ArrowRight", "0"), ("ArrowDown", "1"), ("ArrowLeft", "0"), ("ArrowLeft", "2")):
        page.keyboard.press(key)
        assert lit(page)[0] == [index]
    press(page, "Next step")
    expect(page, "#chain").to_contain_text("(3)r4c1 = r3c1")


def test_convert_and_copy(page):
    paste(page, POSTS["A chain"])
    offered = page.locator("#notation option").evaluate_all("options => options.map(one => one.value)")
    assert sorted(offered) == sorted(["forum", *TARGETS])
    forum = copied(page, "Copy")
    assert forum.startswith("[code]") and check(forum).verdict == "valid"
    page.select_option("#notation", "sudokuwiki")
    text = copied(page, "Copy")
    assert text.startswith("-7[D4]+7[B4]") and check(text, GRID).verdict == "valid"


def test_download_and_verify(page):
    paste(page, POSTS["A chain"])
    assert downloaded(page, "Picture") == check(POSTS["A chain"])._repr_svg_()
    assert "theorem" in downloaded(page, "Lean proof")
    certificate = downloaded(page, "Certificate")
    assert "r4c4<>8" in verify(certificate).proves
    carrying = """text => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "proof.json"));
        return transfer;
    }"""
    page.dispatch_event("main", "drop", {"dataTransfer": page.evaluate_handle(carrying, certificate)})
    expect(page, "#verified .badge").to_have_text("verified")
    expect(page, "#verified").to_contain_text("r4c4<>8")
    forged = certificate.replace("r4c4<>8", "r4c4<>7").encode("utf-16")
    page.set_input_files("#certificate", {"name": "b.json", "mimeType": "application/json", "buffer": forged})
    expect(page, "#verified .badge").to_have_text("not verified")
    expect(page, "#verified").not_to_contain_text("JSON")
    paste(page, TYPO)
    press(page, "Certificate")
    expect(page, "#taken").to_contain_text("Only a valid chain gets a certificate")


def test_share_reload_and_back(page, visit):
    page.select_option("#examples", label="A Windoku")
    expect(page, "#verdict").to_have_text("valid")
    link = copied(page, "Copy the link")
    fields = parse_qs(urlsplit(link).fragment)
    assert (fields["v"], fields["variant"]) == (["1"], ["windoku"])
    assert zlib.decompress(base64.urlsafe_b64decode(fields["post"][0] + "==")).decode() == POSTS["A Windoku"]
    page.wait_for_url(link)
    other = visit(link)
    expect(other, "#verdict").to_have_text("valid")
    expect(other, "#picture .house").to_have_count(4)
    other.focus("#post")
    other.keyboard.press("ControlOrMeta+End")
    other.keyboard.type("héllo")
    other.reload()
    expect(other, "#post").to_have_value(POSTS["A Windoku"] + "héllo")
    page.select_option("#examples", label="A loop")
    page.wait_for_url(lambda url: "windoku" not in url)
    page.go_back()
    expect(page, "#post").to_have_value(POSTS["A Windoku"])


def test_a_slow_reload_keeps_what_was_typed(page, server):
    """The address catches up with the typing while the reload, of the older address, is under way."""

    def slowly(route):
        time.sleep(1)
        route.continue_()

    paste(page, TYPO)
    page.route(server.url, slowly)
    page.keyboard.type("at last")
    page.reload()
    expect(page, "#post").to_have_value(TYPO + "at last")


def test_links_made_elsewhere_and_bad_links(page, server):
    post = packed(POSTS["A whole solution"])
    page.goto(f"{server.url}#v=1&step=2&post={post}")
    expect(page, "#chain").to_contain_text("(3)r4c1 = r3c1")
    for fragment, message in (
        (f"v=2&post={post}", "newer logic-aic"),
        (f"v=1&post={post[:-9]}", "damaged or cut short"),
        (f"v=1&post={packed(' ' * 2_000_000)}", "limit of 1 MB"),
    ):
        page.goto(f"{server.url}#{fragment}")
        expect(page, "#summary").to_contain_text(message)
        expect(page, "#verdict").to_be_hidden()
        assert page.url.endswith(fragment)


def test_markup_stays_text(page):
    markup = '<img src=x onerror="alert(1)"></text></svg><script>alert(2)</script>'
    paste(page, f"{markup}\n{GRID}\n\n(7)r4c4 = r2c4 - {markup} = (2)r7c8 => r1c1<>2")
    expect(page, "#verdict").to_have_text("unreadable")
    expect(page, "#mirror").to_contain_text(markup)
    picture = fromstring(downloaded(page, "Picture"))
    assert "<script>alert(2)</script>" in "".join(picture.itertext())
    assert not [element for element in picture.iter() if re.search("script|img", element.tag)]
    paste(page, f"{GRID}\n\n<svg onload> <marquee>: {CHAIN}")
    expect(page, "#chain").to_contain_text("<svg onload> <marquee>")
    page.set_input_files("#certificate", {"name": "<img src=x>", "mimeType": "text/plain", "buffer": b"{}"})
    expect(page, "#verified").to_contain_text("<img src=x>")
    expect(page, "body :is(img, script, marquee, [onload])").to_have_count(0)


def test_click_a_candidate_for_a_chain_and_add_it(page):
    paste(page, GRID)
    click_candidate(page, "7r4c4")
    expect(page, "#note").to_contain_text("No chain removes (7)r4c4")
    click_candidate(page, "8r4c4")
    expect(page, '[data-candidate="8r4c4"] .removed').to_have_count(1)
    press(page, "Add to the post")
    expect(page, "#verdict").to_have_text("valid")
    assert "r4c4<>8" in check(page.input_value("#post")).proves


def test_build_a_chain_by_clicks_and_keys(page):
    paste(page, POSTS["Groups"].split("\n\n")[0])
    page.check("#mode-build")
    for name in ("8r1c5", "8r1c3", "8r3c2", "8r3c8", "8r2c8", "8r2c8", "8r4c8"):
        click_candidate(page, name)
    page.select_option("#cells", label="r4c5")
    page.focus("#cells")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page, "#draft-status").to_contain_text("1 of 5 links fails")
    click_candidate(page, "8r4c6", modifiers=["Shift"])
    chain = "(8)r1c5 = r1c3 - r3c2 = r3c8 - r4c8 = (8)r4c56 => r56c5<>8"
    expect(page, "#chain").to_have_text(chain)
    page.reload()
    expect(page, "#chain").to_have_text(chain)


def test_the_solution_is_hidden_until_asked_for(page):
    paste(page, GRID)
    expect(page, "#picture .solution").to_have_count(0)
    expect(page, "#solution").to_be_empty()
    page.check("#spoil")
    expect(page, '[data-candidate="7r4c4"] .solution').to_have_count(1)
    assert "spoil" not in copied(page, "Copy the link")
    paste(page, POSTS["Groups"])
    expect(page, "#picture .solution").to_have_count(0)


def test_a_late_answer_never_overwrites_a_newer_one(page):
    """Here no request can be called off, and the first answer is held back until the second is shown."""
    settled(page)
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
    page.fill("#post", TYPO)
    expect(page, "body").to_have_attribute("data-held", "yes")
    page.fill("#post", POSTS["A chain"])
    expect(page, "#verdict").to_have_text("valid")
    page.evaluate("() => { release(); return new Promise(done => setTimeout(done, 50)); }")
    assert page.text_content("#verdict") == "valid"


def test_a_slow_check_can_be_stopped_and_a_lost_server_is_named(page):
    paste(page, POSTS["A chain"])
    held = []
    page.route("**/page/view", lambda route: held.append(route))
    page.fill("#post", TYPO)
    expect(page, "#stop").to_be_visible()
    expect(page, "#verdict").to_be_hidden()
    with page.expect_event("requestfailed"):
        press(page, "Stop")
    expect(page, "#summary").to_contain_text("Stopped")
    page.route("**/page/view", lambda route: route.abort())
    page.fill("#post", GRID)
    expect(page, "#summary").to_contain_text("The server does not answer")


def test_on_a_phone_nothing_overflows_and_a_finger_picks_the_cell_first(visit):
    page = visit(**PHONE)
    page.select_option("#examples", label="A long chain")
    expect(page, "#verdict").to_have_text("valid")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert page.locator("#post").evaluate("box => box.scrollHeight <= box.clientHeight + 1")
    page.tap('[data-candidate="9r6c2"] .spot')
    page.get_by_role("button", name="9 in r6c2").tap()
    expect(page, "#chain-heading").to_have_text("The chain found")


@pytest.mark.parametrize("options", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}])
def test_axe_finds_nothing(visit, axe, options):
    page = visit(**options)
    page.evaluate(axe)

    def faults():
        settled(page)
        found = page.evaluate("axe.run()")["violations"]
        return [(fault["id"], node["html"][:120]) for fault in found for node in fault["nodes"]]

    assert not faults()
    page.select_option("#examples", label="A chain with a typo")
    settled(page)
    press(page, "Next link")
    copied(page, "Copy")
    page.set_input_files("#certificate", {"name": "a.json", "mimeType": "text/plain", "buffer": b"{}"})
    expect(page, "#verified .badge").to_be_visible()
    assert not faults()
    page.check("#spoil")
    page.check("#zoom")
    page.select_option("#cells", label="r4c3")
    press(page, "4 in r4c3")
    assert not faults()
