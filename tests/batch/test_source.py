import json

import pytest

from logic_aic.batch.answers import Job, answer_line
from logic_aic.batch.source import Line, read_lines
from logic_aic.errors import InputError

REQUESTS = [{"id": "é1", "chain": "(1)r1c1 – r1c5"}, {"id": 2, "grid": "1 2"}]
TEXT = "".join(json.dumps(request, ensure_ascii=False) + "\n" for request in REQUESTS)
FIRST, SECOND = TEXT.splitlines(keepends=True)
SAVED = {
    **{
        name: TEXT.encode(name)
        for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "no last line end": TEXT.strip().encode(),
    "end-of-file mark": TEXT.encode() + b"\x1a",
    "tabs": TEXT.replace(": ", ":\t").replace("{", "\t{").encode(),
    "empty lines": ("\n \n" + TEXT.replace("\n", "\n\t\n")).encode(),
    "title": ("Chains of 3 May\n[draft]\n# as posted\n\n" + TEXT).encode("utf-16"),
    "fenced": f"```jsonl\n{TEXT}```\n".encode(),
    "joined files": FIRST.encode("cp1252") + SECOND.encode("utf-8-sig"),
}


def lines_of(tmp_path, data, limit=1_000_000, told=None):
    (tmp_path / "in").write_bytes(data)
    return list(read_lines(str(tmp_path / "in"), limit, ([] if told is None else told).append))


@pytest.mark.parametrize("name", SAVED)
def test_saved_in_any_ordinary_way(tmp_path, name):
    assert [line.decoded() for line in lines_of(tmp_path, SAVED[name])] == REQUESTS


def test_a_title_is_not_left_out_in_silence(tmp_path):
    told = []
    assert lines_of(tmp_path, SAVED["title"], told=told)[0].number == 5
    assert told == ["note: lines 1 to 3 taken as a title and left out"]


@pytest.mark.parametrize(
    "top", ['{"id": 1', '"id": 1}', "[1, 2", "[1]", "null", "7", "words\n" * 10 + "words"]
)
def test_a_bad_first_line_is_no_title(tmp_path, top):
    assert lines_of(tmp_path, f"{top}\n{TEXT}".encode())[0].number == 1


def test_words_alone_are_bad_lines(tmp_path):
    assert len(lines_of(tmp_path, b"one\ntwo\n")) == 2


def test_a_raw_tab_in_a_string_and_a_bare_puzzle():
    assert Line(1, '{"grid": "1\t2"}').decoded() == {"grid": "1\t2"}
    assert Line(1, "1" + "0" * 80 + " # easy").decoded() == {"grid": "1" + "0" * 80}


@pytest.mark.parametrize("shape", ['{{"id": 7, "post": "{}"}}', '{{"post": "{}", "id": 7}}'])
@pytest.mark.parametrize("filling", ["x" * 200_000, "é" * 6_000], ids=["characters", "bytes"])
def test_a_long_line_is_not_held_but_keeps_its_id(tmp_path, shape, filling):
    long, after, _ = lines_of(tmp_path, f"{shape.format(filling)}\n{TEXT}".encode(), limit=10_000)
    assert (long.too_long, long.identity(), after.decoded()) == (True, {"id": 7}, REQUESTS[0])
    assert len(long.text) < 3_000


def test_the_limit_itself_is_allowed(tmp_path):
    assert [line.too_long for line in lines_of(tmp_path, b"{123}\r\n{1234}\n{123}", limit=5)] == [
        False,
        True,
        False,
    ]


def test_only_certificates_may_be_large():
    assert (Job("verify", {}).limit, Job("check", {}).limit) == (50_000_000, 1_000_000)


def test_a_missing_file_is_refused_at_once(tmp_path):
    with pytest.raises(InputError, match="cannot read"):
        read_lines(str(tmp_path / "none"), 10, print)


@pytest.mark.parametrize(
    ("text", "identity", "code"),
    [
        ('{"id": "a", "grid": "12', "a", "bad-line"),
        ("[1]", None, "bad-line"),
        ('{"id": 3, "x": ' + "[" * 200_000, 3, "limit"),
        ('{"id": 3, "x": ' + "9" * 9_000 + "}", 3, "bad-line"),
        ('{"id": NaN}', None, "bad-field"),
        ('{"id": [1], "grid": 5}', [1], "bad-field"),
        ('{"id": "\\ud800\\u001b", "grid": ""}', "\ud800\x1b", "bad-grid"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_line_gets_its_own_error(text, identity, code):
    answer = answer_line(Job("grid", {}), Line(1, text))
    result = json.loads(answer.line)
    assert (result.get("id"), result["error"]["code"], answer.outcome) == (identity, code, "error")
    assert answer.line.isascii() and b"\x1b" not in answer.line
