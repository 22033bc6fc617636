import json
import os
import subprocess
import sys

import pytest

from logic_aic.cli import COMMANDS, main
from tests.puzzles import example
from tests.support import ROOT

GRID, CHAIN = example("chain")
POST = ROOT / "examples/chain.txt"


def aic(*arguments, **options):
    return subprocess.run([sys.executable, "-m", "logic_aic", *arguments], cwd=ROOT, check=False, **options)


def test_standard_input_in_utf_16():
    done = aic("check", "-", input=POST.read_text().encode("utf-16"), capture_output=True)
    assert (done.returncode, done.stdout[:6], done.stderr) == (0, b"valid:", b"")


def test_the_grid_may_be_a_file_or_the_text(tmp_path):
    (tmp_path / "grid").write_text(GRID)
    assert [main(["check", "--grid", grid, CHAIN]) for grid in (GRID, str(tmp_path / "grid"))] == [0, 0]


def test_a_chain_may_start_with_a_minus():
    assert main(["check", "--grid", GRID, "-5[J1]+6[J1]-6[J2]+7[J2]"]) == 0


def test_json_has_the_documented_fields(capsys):
    main(["check", "--json", str(ROOT / "examples/wrong-typo.txt")])
    result = json.loads(capsys.readouterr().out)
    assert set(result) == {"verdict", "claims", "proves", "assumes", "problems", "steps"}
    assert set(result["problems"][0]) >= {"code", "severity", "message", "line", "column", "length", "fixes"}
    step = {"text", "verdict", "technique", "state", "links", "claims", "derived", "finish"}
    assert set(result["steps"][0]) >= step
    assert set(result["steps"][0]["links"][0]) >= {"kind", "holds", "truths", "reason"}


def test_explain_gives_a_sentence_and_a_reason_for_each_link(capsys):
    main(["check", "--explain", str(ROOT / "examples/als.txt")])
    lines = [line.strip() for line in capsys.readouterr().out.splitlines()]
    assert lines[:2] == [
        "1. If r2c7 is not 2, then 6 and 8 are both in r27c7",
        "because the 2 cells r27c7 hold only 2, 6 and 8",
    ]
    assert sum(line.startswith("because") for line in lines) == 3


@pytest.mark.parametrize("name", ["no-such-post.txt", "./no-such-post"])
def test_a_missing_file_is_named(capsys, name):
    assert main(["check", name]) == 2
    assert f"cannot read {name}" in capsys.readouterr().err


def test_solution_digits_are_shown_only_on_request(capsys):
    arguments = ["check", "--grid", GRID, "(5=6)r9c1 - (6=7)r9c2 => r3c2=1"]
    for extra in ([], ["--spoil"]):
        main(arguments + extra)
        assert ("it has" in capsys.readouterr().out) == bool(extra)


def test_control_characters_never_reach_the_terminal(capsys):
    main(["check", "--grid", GRID, "Look\x1b[2J\x07\x9b: (5=6)r9c1 - \x1b]0;x\x07 (6=7)r9c2"])
    assert not set(capsys.readouterr().out) & set("\x1b\x07\x9b")


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_colour_on_a_terminal_only():
    plain = {name: value for name, value in os.environ.items() if name != "NO_COLOR"} | {"TERM": "xterm"}
    reader, terminal = os.openpty()
    aic("check", str(POST), stdout=terminal, env=plain)
    os.write(terminal, b"\n")  # so that reading cannot block
    shown = os.read(reader, 1000)
    os.close(reader), os.close(terminal)
    assert b"\x1b[1;32mvalid" in shown
    assert b"\x1b" not in aic("check", str(POST), capture_output=True, env=plain).stdout


def test_a_plain_check_imports_nothing_heavy():
    listing = "import sys, logic_aic.cli as c; c.main(['check', 'examples/chain.txt']); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", listing], cwd=ROOT, capture_output=True, text=True, check=True
    )
    heavy = {"sympy", "starlette", "charset_normalizer", "tqdm", "logic_aic.search", "logic_aic.proof"}
    assert not {*heavy, "logic_aic.model.notation_details"} & set(loaded.stdout.split())


@pytest.mark.parametrize("command", COMMANDS)
def test_help_teaches_by_example(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert f"aic {command}" in capsys.readouterr().out.partition("examples:")[2]


@pytest.mark.skipif(os.name != "posix", reason="needs bash")
def test_bash_completes_an_option(capsys):
    main(["completion", "bash"])
    ask = 'COMP_WORDS=(aic check --expl); COMP_CWORD=2; _shtab_aic; echo "${COMPREPLY[@]}"'
    done = subprocess.run(
        ["bash"], input=f"{capsys.readouterr().out}\n{ask}", capture_output=True, text=True, check=True
    )
    assert done.stdout.split() == ["--explain"]
