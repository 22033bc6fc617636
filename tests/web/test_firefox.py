"""The page in a stock Firefox, which Playwright cannot drive. Marionette is its own remote control."""

import json
import shutil
import socket
import subprocess
import time

import pytest

from tests.support import missing
from tests.web.browsing import PATIENCE
from tests.web.running import POSTS

pytestmark = pytest.mark.browser

CONTROL, ELEMENT = "\ue009", "element-6066-11e4-a52e-4f735466cecf"  # as WebDriver spells them


def until(probe):
    deadline = time.monotonic() + PATIENCE / 1000
    while not (found := probe()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


class Firefox:
    def __init__(self, stream):
        self.stream = stream
        self._read()
        self.send("NewSession", timeouts={"implicit": PATIENCE})

    def _read(self):
        size = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(size)))

    def send(self, command, **fields):
        message = json.dumps([0, 1, f"WebDriver:{command}", fields]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self._read()
        assert not error
        return result.get("value")

    def on(self, selector, command, **fields):
        element = self.send("FindElement", using="css selector", value=selector)
        return self.send(command, id=element[ELEMENT], **fields)

    def read(self, selector, name="textContent"):
        return self.on(selector, "GetElementProperty", name=name)


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        missing("Firefox")
    profile = tmp_path_factory.mktemp("firefox")
    (profile / "user.js").write_text('user_pref("marionette.port", 0);\n')
    note = profile / "MarionetteActivePort"
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", str(profile)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = int(until(lambda: note.exists() and note.read_text()))
            with socket.create_connection(("127.0.0.1", port)) as line, line.makefile("rwb") as stream:
                yield Firefox(stream)
        finally:
            process.terminate()


def test_paste_check_fix_and_share(firefox, url):
    wrong = POSTS["A chain with a typo"]
    firefox.send("Navigate", url=url)
    firefox.on("#post", "ElementSendKeys", text=wrong)
    for key in "axv":  # cut it all, and paste it
        firefox.on("#post", "ElementSendKeys", text=CONTROL + key)
        assert firefox.read("#post", "value") == ("" if key == "x" else wrong)
    until(lambda: firefox.read("#looking", "ariaBusy") == "false")
    assert firefox.read("#verdict") == "invalid"
    firefox.on("#problems .primary", "ElementClick")
    until(lambda: firefox.read("#verdict") == "valid")
    firefox.on("#share", "ElementClick")
    link = until(lambda: firefox.read("#copied", "value"))
    firefox.send("Navigate", url="about:blank")
    firefox.send("Navigate", url=link)
    until(lambda: firefox.read("#verdict") == "valid")
    assert firefox.read("#post", "value") == wrong.replace("r8c7", "r9c7")
