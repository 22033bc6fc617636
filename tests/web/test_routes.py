import json
import os
import re
import signal

import pytest

from logic_aic import check
from logic_aic.api import lines
from logic_aic.cli import main
from logic_aic.web.guard import Hosts
from tests.web.running import CHAIN, GRID, POSTS, serving

LINE = {"id": 7, "grid": GRID, "chain": CHAIN}
# Valid steps, enough of them to outlast any short limit.
SLOW = {"post": GRID + f"\n\nor\n{CHAIN}" * 4000}


@pytest.mark.parametrize("command", ["check", "convert", "certify", "find", "solve", "grid"])
def test_a_route_gives_what_a_batch_gives(server, command):
    status, result = server.post(f"/api/{command}", LINE)
    assert (status, result) == (200, lines.answer(command, LINE))
    assert result["id"] == 7 and "error" not in result


def test_a_certificate_verifies_even_past_the_limit_of_a_post(server):
    line = server.post("/api/certify", LINE)[1]
    assert server.post("/api/verify", {**line, "padding": "x" * 2_000_000})[1]["verified"] is True


def test_bad_input_is_a_result(server):
    status, result = server.post("/api/check", {"chain": 5})
    assert (status, result["verdict"], result["error"]["code"]) == (200, "unreadable", "bad-field")


@pytest.mark.parametrize("body", [b"", b"{", b"[1]", b"\xff\xfe\x00"])
def test_a_body_that_is_no_object_is_refused(server, body):
    status, result = server.post("/api/check", body)
    assert (status, result["verdict"]) == (400, "unreadable")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_body_may_be_a_file_as_windows_saves_it(server, encoding):
    assert server.post("/api/check", json.dumps(LINE, indent=1).encode(encoding))[1]["verdict"] == "valid"


def test_size_is_capped_whether_or_not_it_is_declared(server):
    declared = server.fetch("POST", "/api/check", None, {"Content-Length": "1000001"})
    chunked = server.fetch("POST", "/api/check", iter([b" " * 1_000_000, b"{}"]))
    for response, data in (declared, chunked):
        assert (response.status, json.loads(data)["error"]["code"]) == (413, "limit")


def test_time_is_capped():
    with serving("--timeout", "0.5") as server:
        status, result = server.post("/api/check", {"id": "slow", **SLOW})
        assert (status, result["id"], result["error"]["code"]) == (504, "slow", "timeout")
        assert result["verdict"] == "unreadable"
        assert server.fetch("POST", "/api/check", b"{", {"Content-Length": "9"})[0].status == 408
        assert server.post("/api/grid", LINE)[0] == 200


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C as a signal")
def test_ctrl_c_stops_the_server_in_mid_request(capfd):
    with serving() as server:
        connection = server.connect()
        connection.request("POST", "/api/check", json.dumps(SLOW))
        assert server.fetch("GET", "/")[0].status == 200
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 130
        connection.close()
    assert "Traceback" not in capfd.readouterr().err


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Host": "other.example"}, "foreign-host"),
        ({"Host": "localhost.other.example"}, "foreign-host"),
        ({"Origin": "http://other.example"}, "foreign-origin"),
        ({"Origin": "http://127.0.0.1:1"}, "foreign-origin"),
        ({"Origin": "null"}, "foreign-origin"),
    ],
)
def test_foreign_headers_are_refused(server, headers, code):
    status, result = server.post("/api/check", LINE, **headers)
    assert (status, result["error"]["code"]) == (403, code)
    assert server.fetch("GET", "/", None, headers)[0].status == 403


def test_own_headers_are_accepted(server):
    host = f"localhost:{server.port}"
    assert server.post("/api/grid", LINE, Host=host, Origin=f"http://{host}")[0] == 200


def test_a_public_server_takes_addresses_but_no_foreign_names():
    public, private = Hosts("0.0.0.0", is_public=True), Hosts("127.0.0.1", is_public=False)
    assert "192.0.2.7:8729" in public and "192.0.2.7:8729" not in private
    assert "[::1]:8729" in private
    assert not any(name in public for name in ("other.example", "", "localhost@other.example"))


def test_the_page_and_its_files_come_with_a_strict_policy(server):
    assert server.url.startswith("http://127.0.0.1:")
    files = re.findall(r'(?:href|src)="([^"]+)"', server.fetch("GET", "/")[1].decode())
    assert "static/main.js" in files
    for path in ("", *files):
        response, _ = server.fetch("GET", f"/{path}")
        policy = response.getheader("Content-Security-Policy")
        assert response.status == 200
        assert policy.startswith("default-src 'none'") and "unsafe" not in policy


@pytest.mark.parametrize(
    ("path", "status"), [("/static/../app.py", 404), ("/api/x", 404), ("/api/check", 405)]
)
def test_there_is_no_other_route(server, path, status):
    response, data = server.fetch("GET", path)
    assert (response.status, json.loads(data)["error"]["code"]) == (status, "no-route")


def test_a_port_in_use_is_an_error(server, capsys):
    assert main(["serve", "--port", str(server.port), "--no-browser"]) == 2
    assert "cannot listen" in capsys.readouterr().err


def test_the_examples_are_what_their_titles_say(server):
    listed = json.loads(server.fetch("GET", "/page/examples")[1])
    verdicts = {one["title"]: check(one["post"], variant=one["variant"]).verdict for one in listed}
    assert {title: verdict for title, verdict in verdicts.items() if verdict != "valid"} == {
        "A chain with a typo": "invalid",
        "A link that is not strong": "invalid",
        "A grid to try yourself": "unreadable",
    }
    assert len(check(POSTS["A long chain"]).steps[0].links) >= 20
