"""What every command does with its files and streams."""

import io
import os
import shutil
import subprocess
import sys

import pytest

from logic_aic.cli import build_parser, main
from tests.read.grids.samples import PUZZLE
from tests.support import ROOT

CHAIN = "(7)r1c3 = r2c1 - r2c8 = r4c8"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    shutil.copy(ROOT / "examples/chain.txt", tmp_path / "post.txt")
    shutil.copy(ROOT / "examples/chain.txt", tmp_path / "post.cnf")
    shutil.copy(ROOT / "examples/solution.txt", tmp_path / "steps-2.svg")
    (tmp_path / "grid.txt").write_text(PUZZLE)
    (tmp_path / "in.jsonl").write_text("{}\n")
    (tmp_path / "soft").symlink_to("post.txt")
    os.link(tmp_path / "post.txt", tmp_path / "hard")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    "command",
    [
        "check post.txt --svg ./post.txt",
        "check post.txt --svg soft",
        "check soft --svg hard",
        "check steps-2.svg --svg steps.svg",
        "certify post.txt -o soft",
        "certify post.cnf --format lrat -o post.lrat",
        "find --grid post.txt --best 1 --svg post.txt",
        "grid --batch in.jsonl -o in.jsonl",
        "find --grid grid.txt --batch in.jsonl -o grid.txt",
        "certify --grid grid.txt --batch in.jsonl -o grid.txt --resume",
    ],
)
def test_an_input_is_never_overwritten(folder, capsys, command):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert main(command.split()) == 2
    assert "write to another file" in capsys.readouterr().err
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_nor_is_the_file_behind_standard_input(folder):
    with open("post.txt") as post:
        command = [sys.executable, "-m", "logic_aic", "certify", "-o", str(folder / "post.txt")]
        assert subprocess.run(command, stdin=post, cwd=ROOT).returncode == 2


def test_another_file_is_overwritten(folder):
    assert main(["certify", "post.txt", "-o", "grid.txt"]) == 0
    assert "logic-aic-proof" in (folder / "grid.txt").read_text()


@pytest.mark.parametrize("held", [b"", b"\xef\xbb\xbf \r\n"])
@pytest.mark.parametrize("command", [["check", CHAIN], ["convert", CHAIN], ["check", "--batch", "in.jsonl"]])
def test_an_empty_grid_file_is_an_error(folder, capsys, command, held):
    (folder / "grid.txt").write_bytes(held)
    assert main([*command, "--grid", "grid.txt"]) == 2
    assert "grid.txt should hold the grid, but is empty" in capsys.readouterr().err


def test_redirected_output_is_utf_8_whatever_the_code_page(monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "stderr", stream)
    assert main(["check", "цепь.txt"]) == 2
    stream.flush()
    assert "цепь.txt".encode() in stream.buffer.getvalue()


@pytest.mark.parametrize(("words", "name"), [([], None), (["--variant", "Windoku,X"], "x,windoku")])
def test_variants_combine_and_may_be_left_to_the_grid(words, name):
    assert build_parser(["grid"]).parse_args(["grid", *words]).variant == name


def test_a_bad_variant_is_explained(capsys):
    with pytest.raises(SystemExit):
        main(["grid", PUZZLE, "--variant", "jigsaw:123"])
    assert "needs 81 region numbers" in capsys.readouterr().err


def test_completion_offers_variants(capsys):
    assert main(["completion", "bash"]) == 0
    assert "x,windoku" in capsys.readouterr().out


@pytest.mark.parametrize("command", ["grid", "find", "solve"])
def test_a_grid_is_an_argument_an_option_or_piped_in(folder, capsys, monkeypatch, command):
    with open("post.txt") as piped:
        monkeypatch.setattr(sys, "stdin", piped)
        ways = (["post.txt"], ["--grid", "post.txt"], [])
        [(status, _)] = {(main([command, *words]), capsys.readouterr().out) for words in ways}
    assert status == 0


@pytest.mark.parametrize("command", ["check", "convert", "certify", "verify"])
def test_standard_input_holds_one_thing(capsys, command):
    assert main([command, "-", "--grid", "-"]) == 2
    assert "or the grid, but not both" in capsys.readouterr().err


def test_a_file_beside_a_batch_is_the_default_of_its_lines(folder):
    for command in ("check", "convert"):
        assert main([command, "post.txt", "--batch", "in.jsonl", "--fail-on", "conditional"]) == 0
