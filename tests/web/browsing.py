"""What a user does on the page. Each helper waits for the page's own signs, never for a time."""

import base64
import shutil
import zlib

PATIENCE = 180_000  # ms; on a loaded machine Python is slow to start in a browser
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# Asks for verdicts as the page does, by the transport that the page has loaded.
VERDICTS = """async requests => {
    const {send} = await import(new URL("transport.js", document.querySelector("script").src));
    const results = [], {signal} = new AbortController();
    for (const fields of requests) results.push((await send("view", fields, signal)).verdict);
    return results;
}"""


def expect(page, selector):
    from playwright import sync_api

    return sync_api.expect(page.locator(selector))


def settled(page):
    expect(page, "#looking").to_have_attribute("aria-busy", "false")


def paste(page, text, becomes=None):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.focus("#post")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+v")
    expect(page, "#post").to_have_value(becomes or text.replace("\r\n", "\n"))
    settled(page)


def choose(page, example):
    page.select_option("#examples", label=example)
    settled(page)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def copied(page, button):
    press(page, button)
    expect(page, "#taken").to_contain_text("Copied.")
    return page.evaluate("navigator.clipboard.readText()")


def downloaded(page, button):
    with page.expect_download() as waiting:
        press(page, button)
    return waiting.value.path().read_text(encoding="utf-8")


def drop(page, name, text):
    carrying = """([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
    }"""
    page.dispatch_event("main", "drop", {"dataTransfer": page.evaluate_handle(carrying, [name, text])})


def click_candidate(page, name, **how):
    page.click(f'[data-candidate="{name}"] .spot', **how)
    settled(page)


def packed(post):
    return base64.urlsafe_b64encode(zlib.compress(post.encode())).decode().rstrip("=")
